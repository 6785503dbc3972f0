"""What the index of sites is told of each run."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

import pandas as pd

from glassreport.data.variables import SHARE
from glassreport.methods.evidence import GRADES
from glassreport.prose import Listing, count, listing
from glassreport.report.file_names import DOCX, HTML, PDF
from glassreport.report.headlines import TOPICS
from glassreport.report.items import Statement
from glassreport.report.output import Report


@dataclass(frozen=True)
class Site:
    """What the index shows of one run. `figures` holds its row of each table, by the table's key."""

    folder: str
    title: str
    failure: str = ""
    files: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    complete: bool = False
    headlines: tuple[Statement, ...] = ()
    figures: dict[str, dict[str, object]] = field(default_factory=dict)
    means: pd.DataFrame = field(default_factory=pd.DataFrame, compare=False, repr=False)  # each kept object's wt%
    kinds: str = ""  # its objects by family, as in "3 plant-ash and 1 natron"
    lists: tuple[Listing, ...] = ()  # what the lists in its headlines stand for

    @property
    def links(self) -> dict[str, str]:
        return {name: f"{quote(self.folder)}/{name}" for name in self.files}

    @property
    def address(self) -> str:
        """Of its report, in the format that suits a browser best."""
        return next((self.links[name] for name in (HTML, PDF, DOCX) if name in self.files), "")

    @property
    def story(self) -> str:
        """The first sentence of its weightiest finding."""
        return re.split(r"(?<=\w{3}\.) (?=[A-Z])", self.headlines[0].text)[0] if self.headlines else ""

    @property
    def counts(self) -> str:
        sizes: dict[str, Any] = self.figures["sizes"]
        unlabelled = "no groups given" if sizes["Unlabelled"] is None else f"{sizes['Unlabelled']:,} unlabelled"
        at_risk = "risk not assessed" if sizes["At risk"] is None else f"{sizes['At risk']:,} at risk"
        kinds = f" ({self.kinds})" if self.kinds else ""
        return f"{count(sizes['Objects'], 'object')}{kinds}; {unlabelled}; {at_risk}."


def summarise(report: Report, folder: str) -> Site:
    kept = report.analyses[report.analyses["kept"]]
    amounts = [name for name in report.composition.columns if report.variables[name].unit != SHARE]
    composition, is_telling = report.composition.loc[kept.index, amounts], report.telling[kept.index]
    offered = sorted((one for one in report.findings if one.headline), key=lambda one: -one.weight)
    told = " ".join(one.text for one in offered)
    families = kept[is_telling].groupby("object")["family"].first().value_counts()
    return Site(
        folder,
        report.title,
        files=tuple(file.name for file in report.files if file.is_file()),
        notices=report.notices,
        complete=report.complete,
        headlines=tuple(Statement(finding, finding.text) for finding in offered),
        figures=_figures(report, kept, composition),
        means=composition[is_telling].groupby(kept["object"], sort=False).mean(),
        kinds=listing(f"{size:,} {family}" for family, size in families.items()),
        lists=tuple(one for one in report.every_list if one.shown < len(one.words) and one.text in told),
    )


def _figures(report: Report, kept: pd.DataFrame, composition: pd.DataFrame) -> dict[str, dict[Any, Any]]:
    graded = sorted((one for one in report.findings if one.evidence), key=lambda one: -GRADES.index(one.evidence))
    groups = kept.groupby("object")["group"].count()
    best = {finding.topic: finding.evidence for finding in graded}
    return {
        "sizes": {
            "Analyses": len(report.analyses),
            "Kept": len(kept),
            "Objects": kept["object"].nunique(),
            "Unlabelled": int((groups == 0).sum()) if groups.any() else None,
            "At risk": _at_risk(report),
            "Groups": kept["group"].nunique(),
            "Subgroups": kept["subgroup"].nunique() if "subgroups" in best else None,
            "Flagged": report.flags["row"].nunique(),
        },
        "families": kept["family"].value_counts().to_dict(),
        "evidence": {name: best[topic] for topic, name in TOPICS.items() if topic in best},
        "medians": composition.median().dropna().to_dict(),
    }


def _at_risk(report: Report) -> int | None:
    """None if no step assessed it. Flags would not do: a family that is all at risk has none."""
    care = [report.steps[step["id"]] for step in report.provenance["spec"]["steps"] if step["step"] == "care"]
    found: list[Any] = [values["objects"] for values in care if "objects" in values]
    return len(set().union(*found)) if found else None
