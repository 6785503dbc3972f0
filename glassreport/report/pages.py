"""The report as HTML, for a screen or for paper, from one set of templates."""

import string
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from glassreport import prose
from glassreport.figures.fonts import sans, serif
from glassreport.report import assets, columns, embedded, front, measure
from glassreport.report.embedded.objects import described_catalogue
from glassreport.report.environment import blaming, environment, has_own_layout
from glassreport.report.file_names import DOCX, INDEX_ABOVE, PDF, WORKBOOK
from glassreport.report.grids import MOST_UNBROKEN_LINES
from glassreport.report.headlines import TOPICS
from glassreport.report.items import EVIDENCE, PHOTO_BOX, NumberedTable
from glassreport.report.outline import Outline
from glassreport.report.palette import COLOURS
from glassreport.report.tables import Medium, SetTable, set_table
from glassreport.report.text import Typesetter, printable
from glassreport.results import Results
from glassreport.spec.report import ReportSpec

FONT_PLACES = {"regular": "embedded:regular-font", "bold": "embedded:bold-font"}
LINKED_FILES = {PDF: "PDF", DOCX: "Word file", WORKBOOK: "Workbook", INDEX_ABOVE: "All sites"}


def render(
    results: Results, outline: Outline, options: ReportSpec, medium: Medium, beside: Collection[str] = ()
) -> str:
    """`beside` holds the addresses of the other files that were written, to which a page for the screen leads."""
    typeset = Typesetter.of(results, paper=medium == "paper")
    context = {
        "title": results.title,
        "author": options.author or "",
        "institution": options.institution or "",
        "date": outline.front.date,
        "logo": assets.logo_url(options.logo) if options.logo else "",
        "introduction": outline.introduction,
        "paper": options.paper,
        "front": outline.front,
        "outline": outline,
        "other_files": {address: name for address, name in LINKED_FILES.items() if address in beside},
    }
    if medium == "screen":
        described = described_catalogue(results, outline)
        context["study"] = partial(embedded.study, results, outline, described)
        context["set_table"] = partial(_set_on_screen, described, typeset)
    elif not (options.templates or options.tagged):  # tab stops serve neither another font nor a screen reader
        context["set_table"] = partial(set_table, typeset=typeset, medium=medium, may_tab=True)
    return fill("report.html", context, typeset, medium, options.templates)


def fill(name: str, context: dict[str, Any], typeset: Typesetter, medium: Medium, overrides: Path | None = None) -> str:
    """A template, filled in. A page for the screen carries its own font."""
    with blaming(overrides):
        templates = environment(overrides)
        templates.filters["typeset"] = typeset
        own_layout = has_own_layout(overrides)
        lay_out = partial(set_table, typeset=typeset, medium=medium, may_tab=False)
        templates.globals |= {"medium": medium, "own_layout": own_layout, "set_table": lay_out}
        templates.globals |= _house_style() | context
        page = printable(templates.get_template(name).render())
    if medium == "screen":
        used = "".join(set(page))
        characters = frozenset(used + used.upper() + string.printable)
        for weight, place in FONT_PLACES.items():
            page = page.replace(f'url("{place}")', f'url("{assets.font_url(getattr(sans(), weight), characters)}")', 1)
    return page


def _set_on_screen(described: pd.DataFrame, typeset: Typesetter, table: NumberedTable) -> SetTable:
    table = replace(table, block=replace(table.block, frame=described)) if table.is_catalogue else table
    return set_table(table, typeset, "screen", may_tab=False)


def _house_style() -> dict[str, Any]:
    return {
        "evidence": EVIDENCE,
        "topics": TOPICS,
        "colours": COLOURS,
        "count": prose.count,
        "amounts_across": columns.amounts_across,
        "paper_scale": measure.paper_scale,
        "side_margin": measure.side_margin,
        "sans": {"family": sans().family, "scale": sans().scale},
        "serif": {"family": serif().family, "scale": serif().scale},
        "sizes": {
            "margin": measure.MARGIN,
            "block": measure.BLOCK,
            "head": measure.HEAD,
            "tallest_figure": measure.TALLEST_FIGURE,
            "tallest_in_place": measure.TALLEST_IN_PLACE,
            "photo": PHOTO_BOX,
            "foot": measure.FOOT,
            "subscript": measure.SUBSCRIPT_SCALE,
            "table": columns.body_ruler().size,
            "padding": columns.PADDING,
            "inset": columns.INSET,
            "most_unbroken": MOST_UNBROKEN_LINES,
            "leading": front.LEADING,
            "title_leading": front.TITLE_LEADING,
            "finding_gap": front.FINDING_GAP,
            "small": front.SMALL,
            "longest_caption": front.LONGEST_CAPTION,
        },
    }
