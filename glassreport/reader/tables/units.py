"""The unit of each component column, and whether element symbols stand for oxides. The totals are the evidence."""

from collections import defaultdict

import numpy as np

from glassreport.data.chemistry import ELEMENTS, factor
from glassreport.data.variables import GIVEN_AS_SHARE
from glassreport.errors import UserError
from glassreport.prose import agree, listing
from glassreport.reader.account import Account, Ruling
from glassreport.reader.files.grid import Grid
from glassreport.reader.known import MAJORS
from glassreport.reader.tables.cells import TO_WEIGHT_PERCENT
from glassreport.reader.tables.columns import AmountColumn
from glassreport.reader.tables.headings import COUNTS
from glassreport.reader.tables.unit_changes import leaps, odd_blocks, rows_of_fractions
from glassreport.reader.tables.unit_rules import (
    MOST_WEIGHT_PERCENT,
    UnitClues,
    are_shares,
    inferred,
    middle,
    silica_of,
    total_one,
    unsettled,
    usual_total,
)
from glassreport.spec.data import OTHER_COLUMNS, Source

MOST_SILICON = 47.5  # wt% of the element in pure silica, and a little more
MOST_SODA = 22
_MEANINGS = {"fraction": "fractions", GIVEN_AS_SHARE: "shares of their own total, which say nothing of wt%"}


def settle_units(
    columns: list[AmountColumn], body: Grid, source: Source, clues: UnitClues, account: Account
) -> tuple[dict[int, str], dict[str, Ruling[str]]]:
    """Each column's unit by index, and by header those that the file does not state."""
    told: dict[int, str] = {
        each.index: source.units[entry]
        for each in columns
        if (entry := account.entry("units", source.units, each.header.names))
    }
    stated = {each.index: each.heading.unit for each in columns if each.heading.unit not in ("", COUNTS)}
    units = stated | told
    percentages = [each for each in columns if units.get(each.index) == "wt%" and each.index not in told]
    if unit := _truly(percentages, columns):
        account.decide(f"The columns headed as percentages are read as {_MEANINGS[unit]}, by their totals.", "units")
        units |= {each.index: unit for each in percentages}
    unstated = [each for each in columns if each.index not in stated and each.numbers.size]
    if OTHER_COLUMNS in source.units:
        units = {each.index: source.units[OTHER_COLUMNS] for each in unstated} | units
    if faults := list(leaps(columns, clues.origin)):
        raise UserError(*faults)
    verdicts = inferred([each for each in unstated if each.index not in units], columns, units, clues)
    units = {each.index: "wt%" for each in columns} | units | {index: each.answer for index, each in verdicts.items()}
    _check(columns, units, clues)
    faults = list(rows_of_fractions(columns, units, body))
    if faults := faults or list(odd_blocks(columns, units, told, clues.origin, account)):
        raise UserError(*faults)
    _say(columns, unstated, units, stated, account)
    told_so = {index: Ruling(unit, "the spec says so") for index, unit in units.items()}
    return units, {each.header.name: (told_so | verdicts)[each.index] for each in unstated}


def _truly(percentages: list[AmountColumn], columns: list[AmountColumn]) -> str | None:
    """The unit of columns that are headed as percentages, if they are not wt%. A spreadsheet shows 0.7053 as 70.53%."""
    silica = silica_of(percentages)
    if silica and 0 < silica.level < 1 and total_one(percentages):
        return "fraction"
    return GIVEN_AS_SHARE if len(percentages) == len(columns) and are_shares(columns) else None


def _check(columns: list[AmountColumn], units: dict[int, str], clues: UnitClues) -> None:
    """Refuse units, stated or not, that the values contradict."""
    hundreds = [
        each for each in columns if each.level * TO_WEIGHT_PERCENT.get(units[each.index], 1) > MOST_WEIGHT_PERCENT
    ]
    if hundreds:
        raise unsettled(
            hundreds, f"as {units[hundreds[0].index]}, the values would be more than the whole glass", clues
        )
    silica = silica_of(columns)
    if silica and units[silica.index] == "ppm" and 30 < silica.level < 100:
        raise unsettled([silica], "it is given as ppm, but the values are those of wt%", clues)
    molar = [each for each in columns if units[each.index] == "mol%"]
    if molar and not any(each is silica for each in molar):
        raise unsettled(molar, "mol% can be turned into wt% only for a whole analysis, silica included", clues)


def _say(
    columns: list[AmountColumn],
    unstated: list[AmountColumn],
    units: dict[int, str],
    stated: dict[int, str],
    account: Account,
) -> None:
    by_unit: defaultdict[str, list[str]] = defaultdict(list)
    for column in unstated:
        by_unit[units[column.index]].append(column.formula)
    for unit, names in by_unit.items():
        verb = agree(len(names), "has no stated unit, and is", "have no stated unit, and are")
        is_all = len(by_unit) == 1 and not stated
        subject = "The headers state no unit, and the values are" if is_all else f"{listing(names, most=60)} {verb}"
        account.decide(f"{subject} read as {_MEANINGS.get(unit, unit)}.", "units", notable=unit != "wt%")
    for column in columns:
        if column.index in stated and units[column.index] not in (stated[column.index], *_MEANINGS):
            account.decide(f"{column.header.name} is read as {units[column.index]}, as the spec says.", "units")


def symbols_are_oxides(columns: list[AmountColumn], source: Source, clues: UnitClues) -> bool:
    """Whether the values under element symbols are already those of oxides. `columns` hold wt%."""
    if source.symbols:
        return source.symbols == "oxides"
    if clues.has_balance or any(each.element in MAJORS - {"Fe"} and each.formula not in ELEMENTS for each in columns):
        return False
    levels = {each.formula: middle(each.cells.values) for each in columns}
    if not levels.get("Si"):
        return levels.get("Na", 0) * factor("Na", "Na2O") > MOST_SODA
    with_silicon = next(np.isfinite(each.cells.values) for each in columns if each.formula == "Si")
    whole = [each.at(with_silicon) for each in columns]
    as_they_are, as_elements = (abs(usual_total(whole, as_oxides) - 100) for as_oxides in (False, True))
    return levels["Si"] > MOST_SILICON or (as_they_are < as_elements and as_elements > 15)
