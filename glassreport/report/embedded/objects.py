"""Every object, column by column. The page's script makes records, the explorer and a long catalogue from these."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from glassreport.data.order import ordered
from glassreport.data.variables import Kind
from glassreport.prose import BELOW_DETECTION
from glassreport.report.catalogue import FLAGS, catalogue, descriptions, each_once
from glassreport.report.embedded.columns import DIGITS, coded, marks, rounded, signed
from glassreport.report.flags import flagged_pieces, flags_by_object
from glassreport.report.outline import Outline
from glassreport.report.records import LONGEST_DESCRIPTION, sentences_by_object
from glassreport.report.text import Typesetter, shorten
from glassreport.results import Results

BLANK = "blank"  # an empty cell, which is only assumed to be below detection
MEASUREMENT_DIGITS = 7  # isotope ratios differ in the fifth


def objects_of(results: Results, outline: Outline, described: pd.DataFrame, typeset: Typesetter) -> dict[str, Any]:
    analyses, flags = results.analyses, flagged_pieces(results)
    owners = analyses["object"]
    names = pd.Index(owners.unique())
    spots = analyses[owners.duplicated(keep=False)]
    states = spots["weathering"].fillna("") + np.where(spots["kept"], "", " (left out)")
    texts = list(_texts(results, described, names, typeset))
    if len(flags):  # a column of the file's may have the same header, but comes earlier
        next(column for column in reversed(texts) if column["name"] == FLAGS)["areFlags"] = True
    return {
        "names": names.tolist(),
        "numberWord": results.named(["1"]).removesuffix("1"),
        "printed": [(one.name, one.anchor) for chapter in outline.chapters for one in chapter.records],
        "leftOut": np.flatnonzero(~names.isin(owners[analyses["kept"]])).tolist(),
        "texts": texts,
        "amounts": list(_amounts(results, owners[results.telling], names, typeset)),
        "sentences": _several(sentences_by_object(results, owners), names, typeset.plain),
        "flags": _several(flags_by_object(results, flags), names, lambda line: [*map(typeset.plain, line)]),
        "spots": {
            "names": spots["name"].tolist(),
            "objects": names.get_indexer(pd.Index(spots["object"])).tolist(),
            "states": coded(states.str.strip(), str),
            "values": [one["values"] for one in _amounts(results, spots["name"], pd.Index(spots["name"]), typeset)],
        },
    }


def described_catalogue(results: Results, outline: Outline) -> pd.DataFrame:
    """A screen has room for all the columns of words, which are what a reader filters by."""
    printed = [table.block for _, table in outline.tables if table.is_catalogue]
    frame = (printed[0] if printed else catalogue(results, flagged_pieces(results))).frame
    described, owners = descriptions(results), results.analyses.loc[results.telling, "object"]
    lacking = [header for header in described.columns if header not in frame.columns]
    frame, end = frame.copy(), 1 + len(described.columns) - len(lacking)
    for header in reversed(lacking):
        texts = each_once(described.loc[owners.index, header], owners)
        frame.insert(end, header, texts.reindex(frame.iloc[:, 0]).to_numpy())
    return frame


def _texts(results: Results, frame: pd.DataFrame, names: pd.Index, typeset: Typesetter) -> Iterator[dict[str, Any]]:
    frame = frame.iloc[:, 1:].set_axis(frame.iloc[:, 0]).reindex(names)
    headings = {variable.heading for variable in results.variables.values()}
    for header, texts in frame.items():
        if header in headings:
            continue
        are_groups = header == results.roles.get("group", "Group")
        present = set(texts.dropna())
        levels = ordered(present, str(header), results.groups if are_groups else ())[0]
        column = coded(texts, lambda text: typeset.plain(shorten(text, LONGEST_DESCRIPTION)), levels)
        yield {"name": typeset.plain(str(header)), "marks": marks(levels, are_groups), **column}


def _amounts(results: Results, owners: pd.Series, names: pd.Index, typeset: Typesetter) -> Iterator[dict[str, Any]]:
    """Each owner's mean where it was detected, as in the catalogue. A non-detect is text, and None is not measured."""
    held = pd.concat([results.composition, results.derived], axis="columns")
    held = held.loc[:, held.notna().any() | results.below_detection.any().reindex(held.columns, fill_value=False)]

    def by_owner(frame: pd.DataFrame, how: str) -> np.ndarray:
        cells = frame.reindex(index=owners.index, columns=held.columns).astype(float)
        return cells.groupby(owners).agg(how).reindex(names).to_numpy().T

    below, blank = results.below_detection, results.blank.reindex_like(results.below_detection).eq(True)
    parts = by_owner(held, "mean"), by_owner(results.limits.where(below), "max")
    states = by_owner(below, "max") > 0, by_owner(below & ~blank, "max") > 0
    for name, means, limits, is_below, is_stated in zip(held.columns, *parts, *states, strict=True):
        variable = results.variables[name]
        values = rounded(variable.shown(means), MEASUREMENT_DIGITS if variable.kind == Kind.MEASUREMENT else DIGITS)
        is_absent = np.isnan(means)
        values[is_absent & is_below] = BLANK
        values[is_absent & is_stated] = BELOW_DETECTION
        has_limit = is_absent & is_stated & (limits > 0)
        values[has_limit] = signed("<", rounded(variable.shown(limits[has_limit])))
        words = {key: typeset.plain(getattr(variable, key)) for key in ("name", "unit", "axis", "heading")}
        yield {**words, "values": values.tolist()}


def _several(
    texts: Mapping[str, Sequence[Hashable]], names: pd.Index, written: Callable[[Any], object]
) -> dict[str, Any]:
    """Like a coded column, but with a list of codes an object."""
    places: dict[Hashable, int] = {}
    codes = [[places.setdefault(text, len(places)) for text in texts.get(name, ())] for name in names.tolist()]
    return {"labels": [written(text) for text in places], "codes": codes}
