"""A region's columns of amounts, taken through each stage from cells to components."""

import unicodedata
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from glassreport.data.chemistry import element_of
from glassreport.errors import Fault, UserError
from glassreport.prose import listing
from glassreport.reader.account import Account, Ruling
from glassreport.reader.components import Component
from glassreport.reader.files.grid import Grid, text_of
from glassreport.reader.known import TRACES, is_a, mentions
from glassreport.reader.tables import amounts
from glassreport.reader.tables.cells import TO_WEIGHT_PERCENT, read_cells
from glassreport.reader.tables.columns import AmountColumn, one_per_formula
from glassreport.reader.tables.errors import with_spreads_beneath, with_stated_errors
from glassreport.reader.tables.headers import Header
from glassreport.reader.tables.headings import COUNTS, Aside, is_unit, unit_in, units_in
from glassreport.reader.tables.layout import Region
from glassreport.reader.tables.rows import Kinds, RowKind, Rows
from glassreport.reader.tables.unit_rules import UnitClues, middle
from glassreport.reader.tables.units import settle_units
from glassreport.spec.data import Source


@dataclass(frozen=True)
class SortedRegion:
    """A region whose rows and columns have been told apart."""

    region: Region
    headers: list[Header]
    rows: Rows
    kinds: Kinds
    checked: np.ndarray  # for each analysis, whether a bad cell in it is a fault


@dataclass(frozen=True)
class RegionAmounts:
    components: dict[str, Component]
    read: set[int]  # the fields that they come from
    left: dict[int, str]  # why each other field of amounts is not read
    assumed_units: dict[str, Ruling[str]]
    unread: tuple[str, ...]


def read_amounts(table: SortedRegion, columns: list[AmountColumn], source: Source, account: Account) -> RegionAmounts:
    headers, rows, kinds, checked = table.headers, table.rows, table.kinds, table.checked
    lines = np.array(rows.others(kinds))
    body = rows.body.part(lines)
    checked_body, names = body.part(checked), np.array(rows.names, dtype=object)[lines[checked]]

    columns = with_spreads_beneath(columns, rows, kinds)
    columns = [_with_unit_found(each.at(lines), headers, body, source, account) for each in columns]
    columns, left = one_per_formula(columns, body.origin, account)
    _say_spellings(columns, account)

    as_typed = [each.at(checked) for each in columns]
    account.faults += amounts.unreadable_cells(as_typed, checked_body, names)
    notes = [rows.text_of(line) for line, kind in kinds.items() if kind is RowKind.NOTE]
    clues = _clues(table.region, headers, body, notes)
    units, assumed = settle_units(as_typed, checked_body, source, clues, account)
    amounts.say_marks(as_typed, checked_body, account)

    columns = amounts.in_weight_percent(columns, units, _stated_limits(rows, kinds, account))
    account.faults += amounts.overfull_cells([each.at(checked) for each in columns], units, checked_body, names)
    columns = with_stated_errors(columns, headers, body, source, account)
    components = amounts.components_of(columns, units, source, clues, account)
    read = {each.index for each in columns}
    return RegionAmounts(components, read, left, assumed, _unread(table.region, headers, body, source))


def _stated_limits(rows: Rows, kinds: Kinds, account: Account) -> dict[int, float]:
    """By field, the limit in the table's one row of detection limits; NaN without such a row."""
    lines = [line for line, kind in kinds.items() if kind is RowKind.DETECTION_LIMITS]
    if len(lines) != 1:
        return dict.fromkeys(rows.chemistry, np.nan)
    account.decide("The row of detection limits gives the limit of cells that state none.", "skip_rows")
    return dict(zip(rows.chemistry, rows.cells.number[lines[0]], strict=True))


def _with_unit_found(
    column: AmountColumn, headers: list[Header], body: Grid, source: Source, account: Account
) -> AmountColumn:
    """X-ray instruments give the unit in a column of its own: one for the row, or one after each value."""
    header = column.header
    if header.heading.unit == COUNTS and account.entry("units", source.units, [header.name, header.place]):
        return column.with_unit("")
    found = [at for at, each in enumerate(headers) if is_a("header.units", each.name) and not each.heading.aside]
    found = [at for at in found if any(unit_in(text_of(cell)) for cell in set(body.cells[:200, at]))]
    index = next((at for at in found if len(found) == 1 or at == column.index + 1), None)
    if index is None or header.heading.unit:
        return column
    codes, texts = pd.factorize(body.cells[:, index])
    units = [unit_in(text_of(text)) for text in texts]
    if len(set(units)) == 1:
        return column.with_unit(units[0])
    if odd := {"mol%", COUNTS} & set(units):
        cause = f"{headers[index].name} says that some rows are in {listing(sorted(odd))}, and others are not."
        raise UserError(Fault(cause, "Leave those rows out by their label, in data.skip_rows.", body.origin))
    scale, own = np.array([TO_WEIGHT_PERCENT.get(unit, np.nan) for unit in units])[codes], column.cells.scale
    return replace(column, cells=replace(column.cells, scale=np.where(np.isnan(own), scale, own)))


def _clues(region: Region, headers: list[Header], body: Grid, notes: list[str]) -> UnitClues:
    notes = [*notes[:50], *region.margins.values()]
    corners = [header.name for header in headers if is_unit(header.name) and not header.heading.aside]
    titles = [*region.caption[:50], *corners, *{header.banner for header in headers}]
    titles += [note for note in notes if mentions("title.about_all_values", note)]
    # A footnote that mentions mol% or counts is more often about a ratio or the method than about the values.
    mentioned = {unit for text in notes for unit in units_in(text[:500]) if unit in TO_WEIGHT_PERCENT}
    mentioned |= {unit for text in titles for unit in units_in(text[:500])}
    asides = [header.heading.aside for header in headers]
    oxygen, _ = read_cells(body.cells[:, [aside is Aside.OXYGEN for aside in asides]][:, :1], Source())
    return UnitClues(body.origin, frozenset(mentioned), middle(oxygen.values), Aside.BALANCE in asides)


def _unread(region: Region, headers: list[Header], body: Grid, source: Source) -> tuple[str, ...]:
    """The components that the spec leaves out, and that reach a whole percent."""
    found = []
    for index, (typed, header) in enumerate(zip(region.headers, headers, strict=True)):
        formula, is_left_out = typed.heading.formula, header.heading.aside in (Aside.IGNORED, Aside.NOT_CHOSEN)
        could_count = is_a("header.unread", typed.name) or (formula and element_of(formula) not in TRACES)
        if is_left_out and could_count and typed.heading.unit in ("", "wt%"):
            found += [header.name] if (read_cells(body.cells[:, [index]], source)[0].values >= 1).any() else []
    return tuple(found)


def _say_spellings(columns: list[AmountColumn], account: Account) -> None:
    respelt = [each for each in columns if each.formula not in unicodedata.normalize("NFKC", each.header.name)]
    if pairs := [f"{each.header.name} as {each.formula}" for each in respelt]:
        account.decide(f"These headers are read by their likely meaning: {listing(pairs)}.", "rename")
