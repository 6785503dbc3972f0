"""One region of a sheet → a table of its analyses, with the standards among them marked."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from glassreport.data.dataset import SetAside
from glassreport.errors import Fault
from glassreport.prose import with_capital
from glassreport.reader.account import Account, folded
from glassreport.reader.bounds import MOST_ANALYSES, refuse_past
from glassreport.reader.files.grid import Grid
from glassreport.reader.filling import fill_down
from glassreport.reader.known import id_kind, is_a, is_usual_header, mentions
from glassreport.reader.table import RawTable
from glassreport.reader.tables.cells import read_cells
from glassreport.reader.tables.columns import AmountColumn, holds_labels, sort_headers
from glassreport.reader.tables.headers import Header
from glassreport.reader.tables.headings import Aside, Heading, is_unit
from glassreport.reader.tables.layout import Region
from glassreport.reader.tables.rows import Kinds, RowKind, Rows, Sections, sections_of, text_rows
from glassreport.reader.tables.stages import SortedRegion, read_amounts
from glassreport.reader.tables.standards import Strength, claims_of, confirmed, is_about_standards, standard_named
from glassreport.reader.tables.summaries import summary_rows
from glassreport.spec.data import DataSpec, Source

SECTION = "Section"
TYPED, STANDARD = "typed", "standard"  # the attributes of a table of standards


@dataclass(frozen=True)
class Extract:
    table: RawTable  # samples and standards alike
    body: Grid
    names: np.ndarray  # what each row is called
    readings: np.ndarray  # bool: the row is a reading of a reference material
    is_about_standards: bool

    def samples(self) -> RawTable:
        return self.table.at(np.flatnonzero(~self.readings)) if self.readings.any() else self.table

    def all_readings(self) -> "Extract":
        return replace(self, readings=np.ones_like(self.readings))

    def standards(self, own: Collection[str]) -> RawTable:
        typed = pd.Series(self.names, dtype=object).replace("", None).ffill().fillna("Standard")
        labels = pd.DataFrame(
            {TYPED: typed, STANDARD: [standard_named(name, own) or name for name in typed]}, dtype=object
        )
        return replace(self.table, attributes=labels).at(np.flatnonzero(self.readings))

    def set_aside(self) -> list[SetAside]:
        rows, origin = np.flatnonzero(self.readings).tolist(), self.body.origin
        return [SetAside(f"{origin}, {self.body.line_name(at)}", self.names[at], "a reference material") for at in rows]


def extract(region: Region, label: str, source: Source, spec: DataSpec, account: Account) -> Extract | list[RowKind]:
    """Or, if it has no analyses, what its rows are instead. `label` is what the analyses' source is called."""
    headers = sort_headers(region.headers, source, spec, account)
    columns, rows, has_commas = _columns_and_rows(region, headers, source)
    if not columns:
        return []
    kinds, sections, told = _sorted_rows(rows, region, source, account)
    _list_rows(region, rows, kinds, account)
    if not (lines := rows.others(kinds)):
        return list(kinds.values())
    refuse_past(len(lines), MOST_ANALYSES, "analyses", region.body.origin)
    body, names = region.body.part(np.array(lines)), np.array(rows.names, dtype=object)[lines]
    _say_layout(region, has_commas, account)
    _check_alignment(body, account)

    suspects = [] if source.standards == "keep" else [line for line in lines if line not in told]
    by_line = claims_of(rows, suspects, sections.titles, spec.accepted)
    claims = {row: by_line[line] for row, line in enumerate(lines) if line in by_line}
    titles = region.caption or list(region.margins.values()) or [body.origin]
    is_subject = any(map(is_about_standards, titles[:2]))
    # A slip in a standard's row does not stop the run, and its values are no guide to the samples' units.
    checked = np.ones(len(lines), dtype=bool)
    if not is_subject and len(claims) < len(lines):
        checked[[row for row, claim in claims.items() if claim.strength >= Strength.NAMED]] = False

    found = read_amounts(SortedRegion(region, headers, rows, kinds, checked), columns, source, account)
    others = _other_columns(headers, found.read, found.left, body, account)
    attributes = attributes_of(others, body, reserved={each.formula for each in found.components.values()})
    sources = np.full(len(lines), label, dtype=object)
    table = RawTable(attributes, found.components, sources, found.assumed_units, found.unread, has_commas)
    standards = confirmed(claims, table, account)
    names[list(standards)] = list(standards.values())
    readings = np.isin(np.arange(len(lines)), list(standards))

    samples = readings if readings.all() else ~readings
    leading = [name for index, name in zip(others, attributes.columns, strict=True) if index < min(found.read)]
    if sections.name_groups:
        subheadings = pd.Series([sections.titles[line] for line in lines], dtype=object)
        attributes = _with_sections(attributes, subheadings, samples, account)
    attributes.loc[samples] = fill_down(attributes[samples], leading, rows.after_gap[lines][samples], source, account)
    return Extract(replace(table, attributes=attributes), body, names, readings, is_subject)


def _columns_and_rows(region: Region, headers: list[Header], source: Source) -> tuple[list[AmountColumn], Rows, bool]:
    """The columns of amounts, the rows, and whether there are decimal commas."""
    body, chemistry = region.body, [index for index, header in enumerate(headers) if header.heading.formula]
    cells, has_commas = read_cells(body.cells[:, chemistry], source)
    found = {at: AmountColumn(index, headers[index], cells[:, at]) for at, index in enumerate(chemistry)}
    columns = {at: column for at, column in found.items() if not holds_labels(column)}
    chemistry = [column.index for column in columns.values()]
    labels = {
        index: header.name
        for index, header in enumerate(headers)
        if index not in chemistry and not header.heading.aside and body.filled[:, index].any()
    }
    silica = next((at for at, column in enumerate(columns.values()) if column.element == "Si"), None)
    return list(columns.values()), Rows(body, labels, chemistry, cells[:, list(columns)], silica), has_commas


def _sorted_rows(rows: Rows, region: Region, source: Source, account: Account) -> tuple[Kinds, Sections, set[int]]:
    """What each row is that is no analysis, the subheadings, and the lines that the spec keeps."""
    kinds = text_rows(rows)
    sections = sections_of(rows, kinds, region.caption[-1] if region.caption else "")
    kinds |= sections.kinds
    kinds |= summary_rows(rows, rows.others(kinds), account)
    for line, title in enumerate(sections.titles):
        if title and line not in kinds and mentions("title.accepted", title) and standard_named(rows.names[line]):
            kinds[line] = RowKind.REFERENCE_VALUES
    kept = _as_the_spec_says(rows, kinds, source, account) if source.keep_rows or source.skip_rows else set()
    return dict(sorted(kinds.items())), sections, kept


def _as_the_spec_says(rows: Rows, kinds: Kinds, source: Source, account: Account) -> set[int]:
    """Amend the kinds by `keep_rows` and `skip_rows`, and return the lines that are kept."""
    kept = set()
    for line in range(len(rows)):
        names = [rows.body.line_name(line), *rows.words_of(line)]
        if account.entry("keep_rows", source.keep_rows, names):
            kinds.pop(line, None)
            kept.add(line)
        if account.entry("skip_rows", source.skip_rows, names):
            kinds[line] = RowKind.SKIPPED
    return kept


def _other_columns(
    headers: list[Header], read: set[int], left: dict[int, str], body: Grid, account: Account
) -> dict[int, Header]:
    """The attributes. An empty column is one only if it is headed as a label: an empty Group is all unknowns."""
    others = {}
    for index in sorted(set(range(len(headers))) - read):
        header, is_filled = headers[index], body.filled[:, index].any()
        if is_filled and (reason := left.get(index) or header.heading.aside):
            account.put_aside(f"{body.origin}, {header.place}", header.name, str(reason))
        if header.heading.aside is not Aside.IGNORED and (is_filled or (header.name and header.heading == Heading())):
            others[index] = header
    return others


def attributes_of(headers: dict[int, Header], body: Grid, reserved: set[str]) -> pd.DataFrame:
    """The columns as text, under names that differ from each other and from the `reserved` ones."""
    columns: dict[str, list[str]] = {}
    used = {folded(name) for name in reserved}
    for index, header in headers.items():
        name = header.name or with_capital(header.place)
        name = f"{name} ({header.place})" if folded(name) in used else name
        used.add(folded(name))
        columns[name] = body.column_texts(index)
    return pd.DataFrame(columns, index=pd.RangeIndex(len(body.lines)), dtype=object)


def _with_sections(attributes: pd.DataFrame, titles: pd.Series, samples: np.ndarray, account: Account) -> pd.DataFrame:
    empty = (name for name in attributes.columns if id_kind(name) and (attributes.loc[samples, name] == "").all())
    if name := next(empty, None):
        account.decide("Each subheading names the sample of the rows beneath it.")
        return attributes.assign(**{name: titles})
    if titles[samples].nunique() > 1 and SECTION not in attributes:
        account.decide(f"The subheadings between the rows are kept as a column named {SECTION}.")
        return attributes.assign(**{SECTION: titles})
    return attributes


def _say_layout(region: Region, has_commas: bool, account: Account) -> None:
    if region.body.turned:
        account.decide("Each column is an analysis.", "samples_in")
    if len(region.above.lines):
        account.decide(f"The headers are in {region.place}.", "header_row")
    if region.body.merged:
        account.decide("A merged cell counts for every row and column that it covers.")
    if has_commas:
        account.decide("A comma in a number is its decimal mark.", "decimal")


def _check_alignment(body: Grid, account: Account) -> None:
    remedy = "Put quotes around any cell that holds the separator, or save the file as .xlsx."
    for row in sorted(body.misaligned.keys() & set(body.lines.tolist())):
        account.faults.append(Fault(body.misaligned[row], remedy, f"{body.origin}, row {row}"))
    if body.misaligned:
        account.stop_if_faulty()


def _unless_private(title: str) -> str:
    """A laboratory's letterhead names its client and its staff."""
    return "" if mentions("header.private", title) else title


def _list_rows(region: Region, rows: Rows, kinds: Kinds, account: Account) -> None:
    """List the rows that are set aside, by their cells in columns that may be shown."""
    origin = region.body.origin
    for line, text in enumerate(region.caption[: len(region.above.lines) - region.upper_lines]):
        account.put_aside(f"{origin}, {region.above.line_name(line)}", _unless_private(text), "above the table")
    for place, text in region.margins.items():
        account.put_aside(f"{origin}, {place}", _unless_private(text), RowKind.NOTE.value)
    shown = [index for index, header in rows.labels.items() if not header or is_usual_header(header) or is_unit(header)]
    shown = [index for index in shown if not is_a("header.person_or_place", rows.labels[index])]
    shown.sort(key=lambda index: index != rows.naming)
    for line, kind in kinds.items():
        first_label = next(filter(None, (rows.texts[index][line] for index in shown)), "")
        name = rows.joined(line, shown) if kind in (RowKind.NOTE, RowKind.SUBHEADING) else first_label
        account.put_aside(f"{origin}, {rows.body.line_name(line)}", name, kind.value)
