"""Which columns of a table are components."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from glassreport.data.chemistry import ELEMENTS, element_of
from glassreport.errors import Fault, UserError
from glassreport.prose import listing
from glassreport.reader.account import Account
from glassreport.reader.known import is_a, mentions
from glassreport.reader.tables.cells import TO_WEIGHT_PERCENT, Readings, State
from glassreport.reader.tables.headers import Header
from glassreport.reader.tables.headings import COUNTS, Aside, Heading
from glassreport.spec.data import DataSpec, Source

_NEED_A_UNIT = ("H", "N", "C", "I")


@dataclass(frozen=True)
class AmountColumn:
    index: int
    header: Header
    cells: Readings

    @property
    def heading(self) -> Heading:
        return self.header.heading

    @property
    def formula(self) -> str:
        return self.heading.formula

    @property
    def element(self) -> str:
        return element_of(self.formula)

    @cached_property
    def own_numbers(self) -> np.ndarray:
        """By row, the numbers that rely on the column's unit: its values, or else its limits."""
        own = np.isnan(self.cells.scale)
        values = np.where(own, self.cells.values, np.nan)
        return values if np.isfinite(values).any() else np.where(own, self.cells.number, np.nan)

    @cached_property
    def numbers(self) -> np.ndarray:
        return self.own_numbers[np.isfinite(self.own_numbers)]

    @cached_property
    def level(self) -> float:
        return float(np.median(self.numbers)) if self.numbers.size else 0.0

    def at(self, lines: np.ndarray) -> "AmountColumn":
        """By a mask, or by lines in order."""
        is_whole = lines.all() if lines.dtype == bool else len(lines) == len(self.cells.state)
        return self if is_whole else replace(self, cells=self.cells[lines])

    def in_weight_percent(self, scale: float) -> "AmountColumn":
        """`scale` is for the cells that state no unit of their own."""
        cells, scales = self.cells, np.where(np.isnan(self.cells.scale), scale, self.cells.scale)
        # Rounded, so that 4,200 ppm is 0.42 and not 0.42000000000000004.
        numbers = np.where(scales == 1, cells.number, np.round(cells.number * scales, 14))
        return replace(self, cells=Readings(cells.state, numbers, scales, cells.error * scales))

    def with_unit(self, unit: str) -> "AmountColumn":
        return replace(self, header=replace(self.header, heading=replace(self.header.heading, unit=unit)))


def sort_headers(headers: Sequence[Header], source: Source, spec: DataSpec, account: Account) -> list[Header]:
    """The headers, with a formula only where the column may be a component."""
    return [replace(each, heading=_heading(headers, at, source, spec, account)) for at, each in enumerate(headers)]


def _heading(headers: Sequence[Header], index: int, source: Source, spec: DataSpec, account: Account) -> Heading:
    header, heading = headers[index], headers[index].heading
    is_chosen = account.entry("components", source.components, header.names)
    if account.entry("ignore", source.ignore, header.names):
        return Heading(aside=Aside.IGNORED)
    if is_chosen and not heading.formula:
        cause = f"The header {header.name} names no oxide or element."
        remedy = f"Say which it is, as in rename: {{{header.name}: SiO2}}."
        account.faults.append(Fault(cause, remedy, key=("data", "components")))
    if is_chosen or not heading.formula:
        return replace(heading, doubtful=False)
    if source.components:
        return Heading(aside=Aside.NOT_CHOSEN)
    if heading.formula in ("O", "C") and any(each.heading.formula == "O" for each in headers):
        return Heading(aside=Aside.OXYGEN if heading.formula == "O" else Aside.COATING)
    has_role = header.name in (spec.id, spec.object, spec.group, spec.weathering, spec.laboratory)
    return Heading() if has_role or _is_no_element(headers, index) else heading


def _is_no_element(headers: Sequence[Header], index: int) -> bool:
    return _is_count(headers, index) or (headers[index].heading.doubtful and not _among_components(headers, index))


def _is_count(headers: Sequence[Header], index: int) -> bool:
    """Whether a symbol just before the oxides is short for a point, a number or a serial number."""
    if headers[index].name.rstrip(".") not in ("Pt", "Nb", "Sr", "Sn") or headers[index].heading.unit:
        return False
    first, *rest = (at for at, each in enumerate(headers) if each.heading.formula and not each.heading.doubtful)
    return first == index and bool(rest) and headers[rest[0]].heading.formula not in ELEMENTS


def _among_components(headers: Sequence[Header], index: int) -> bool:
    """Whether a header such as Y, W or CL stands where an element would."""
    own = headers[index].heading
    if any(is_a("header.size", header.name) for header in headers[max(0, index - 1) : index + 2]):
        neighbours = [header.heading for header in headers[max(0, index - 1) : index + 2]]
        return len(neighbours) == 3 and all(each.formula and each.formula != "H" for each in neighbours)

    def is_chemistry(side: Sequence[Header]) -> bool:
        skipped = (Aside.ERROR, Aside.LIMIT, Aside.TOTAL, Aside.IGNORED)
        nearest = next((each.heading for each in side if each.name and each.heading.aside not in skipped), None)
        return nearest is not None and bool(nearest.formula)

    before, after = is_chemistry(headers[:index][::-1]), is_chemistry(headers[index + 1 :])
    if own.formula in _NEED_A_UNIT:
        return not own.miscased and own.formula in "CI" and before and after
    symbols = [header.heading for header in headers if header.heading.formula in ELEMENTS]
    if own.miscased and not (len(symbols) > 1 and 2 * sum(each.miscased for each in symbols) > len(symbols)):
        return before
    return before or after


def holds_labels(column: AmountColumn) -> bool:
    """Whether the cells are words or codes, as under Co for county, or under "CoO source"."""
    states = State.MEASURED, State.OTHER_MARK, State.UNREADABLE
    numbers, marks, codes = (column.cells.are(state).sum() for state in states)
    may_be_label = column.formula in ELEMENTS or bool(column.heading.remarks)
    return may_be_label and not column.heading.unit and (codes > numbers or (marks > 0 and not numbers))


def _not_by_weight(columns: list[AmountColumn]) -> dict[int, str]:
    reasons = {COUNTS: "counts, not a concentration"}
    if any(each.element == "Si" and each.heading.unit in TO_WEIGHT_PERCENT for each in columns):
        reasons["mol%"] = "by moles, among amounts by weight"
    return {each.index: reasons[each.heading.unit] for each in columns if each.heading.unit in reasons}


def one_per_formula(
    columns: list[AmountColumn], origin: str, account: Account
) -> tuple[list[AmountColumn], dict[int, str]]:
    """The columns to read, and why each of the others is left: counts, or a second statement of the same thing."""
    left = _not_by_weight(columns)
    if not (amounts := [each for each in columns if each.index not in left]):
        raise UserError(*account.faults, counts_fault(columns, origin, is_sure=True))
    rivals: defaultdict[tuple[str, bool], list[AmountColumn]] = defaultdict(list)
    for column in amounts:
        rivals[column.formula, column.heading.total].append(column)
    second_run = sum(len(each) > 1 for each in rivals.values()) > 2
    kept = []
    for each in rivals.values():
        best, *others = sorted(each, key=_preference)
        for other in others:
            # A whole second run is the same analyses normalised, and a short column is a summary at the side.
            is_secondary = second_run or 2 * _is_filled(other).sum() <= _is_filled(best).sum()
            is_same = _meaning(best) == _meaning(other)
            if is_same and _disagree(best, other) and not is_secondary:
                cause = f"There are two {best.formula} columns, {best.header.place} ({best.header.name}) and "
                cause += f"{other.header.place} ({other.header.name}), with different values."
                remedy = f"Remove one, or name it in the spec, as in ignore: [{other.header.place}]."
                account.faults.append(Fault(cause, remedy, origin))
            elif is_same and not (_is_filled(best) & _is_filled(other)).any():
                best = _patched(best, other)
            left[other.index] = f"{best.formula} again; {best.header.place} is the one read"
        kept.append(best)
    return sorted(kept, key=lambda column: column.index), left


def counts_fault(columns: Sequence[AmountColumn], origin: str, is_sure: bool) -> Fault:
    names = listing((each.header.name for each in columns), most=5)
    cause = f"These {'are' if is_sure else 'may be'} raw counts, not concentrations: {names}."
    remedy = "If they are calibrated, give their unit in data.units. If not, ask the laboratory for wt% or ppm."
    return Fault(cause, remedy, origin)


def _is_filled(column: AmountColumn) -> np.ndarray:
    return ~column.cells.are(State.BLANK)


def _preference(column: AmountColumn) -> tuple[bool, ...]:
    heading = column.heading
    restated = mentions("heading.restated", " ".join([column.header.banner, *heading.remarks]))
    by_mass = heading.unit in ("", *TO_WEIGHT_PERCENT)
    return not _is_filled(column).any(), not by_mass, restated, bool(heading.remarks)


def _meaning(column: AmountColumn) -> tuple[object, ...]:
    return column.heading.unit or "wt%", column.heading.remarks, column.heading.signal, column.header.banner


def _disagree(one: AmountColumn, other: AmountColumn) -> bool:
    both = _is_filled(one) & _is_filled(other)
    return not np.allclose(one.cells.values[both], other.cells.values[both], rtol=1e-9, atol=0, equal_nan=True)


def _patched(column: AmountColumn, other: AmountColumn) -> AmountColumn:
    """One column from two that are never filled in the same row."""
    pairs = zip(vars(column.cells).values(), vars(other.cells).values(), strict=True)
    return replace(column, cells=Readings(*(np.where(_is_filled(column), ours, theirs) for ours, theirs in pairs)))
