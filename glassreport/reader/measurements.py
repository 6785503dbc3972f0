"""Columns of numbers that are not components: isotope ratios, densities and dates, and amounts that go unread."""

from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd

from glassreport.prose import listing
from glassreport.reader.account import Account
from glassreport.reader.known import is_a, is_id_or_group, mentions
from glassreport.reader.profiles import is_chemistry, is_usual
from glassreport.reader.table import RawTable
from glassreport.reader.tables.cells import signed_numbers
from glassreport.reader.tables.headings import Aside, heading_of

WHOLE = 2  # wt% from 100, within which a total is whole


def _names_things(header: str) -> bool:
    is_corner = header in ("Column A", "Row 1")  # what a first column without a header is called
    return is_id_or_group(header) or mentions("id.hint", header) or is_a("id.spot", header) or is_corner


def measurements_of(table: RawTable, roles: Mapping[str, str], shown: Collection[str]) -> pd.DataFrame:
    """The attributes in which whatever has a digit is a number, but for ids, totals, errors and private columns."""
    columns = {}
    for name in table.headers:
        is_private = name not in shown and mentions("header.private", name)
        is_about_amounts = is_chemistry(name) and heading_of(name).aside is not Aside.RATIO
        if not (name in roles.values() or _names_things(name) or is_private or is_about_amounts):
            columns[name] = signed_numbers(table.attributes[name], table.has_decimal_commas)
    return pd.DataFrame({name: each for name, each in columns.items() if each is not None}, table.attributes.index)


def unread_amounts(table: RawTable, measurements: pd.DataFrame, account: Account) -> tuple[str, ...]:
    """The headers of amounts that belong in a total: by their words, or because they make it whole."""
    shortfall = 100 - table.totals

    def completes_total(name: str) -> bool:
        return bool(np.median(np.abs(shortfall - measurements[name].fillna(0))) < WHOLE < np.median(shortfall))

    def is_amount(name: str) -> bool:
        is_rest = heading_of(name).aside in (Aside.BALANCE, Aside.MOISTURE) or is_a("header.unread", name)
        return is_rest or (name in unrecognised and completes_total(name))

    unrecognised = [name for name in measurements.columns if not is_usual(name)]
    if unrecognised:
        text = f"These columns hold numbers, but name no oxide or element: {listing(unrecognised, 30)}."
        account.decide(text, "rename")
    filled = [name for name in table.headers if any(table.attributes[name])]
    return (*table.unread, *filter(is_amount, filled))
