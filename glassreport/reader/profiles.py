"""What each column of labels is like, and whether its values may be shown."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import pandas as pd

from glassreport.prose import listing
from glassreport.reader.account import Account, find_name, folded
from glassreport.reader.files.grid import is_number_like
from glassreport.reader.known import IdKind, group_rank, has_word, id_kind, is_a, is_usual_header, mentions, plain
from glassreport.reader.tables.headings import Aside, heading_of
from glassreport.spec.data import DataSpec

MOST_SPOTS = 25  # on the usual object
LABELS_SAMPLED = 200


@dataclass(frozen=True)
class Profile:
    """What a column's header and cells are like."""

    name: str
    counts: Counter[str]  # of each label
    rows: int
    position: int
    kind: IdKind | None
    beside_spots: bool  # another column numbers the spots
    is_of_quarries: bool  # the pieces are of obsidian, stone or clay, whose source is a place

    @cached_property
    def labels(self) -> list[str]:
        return list(islice(self.counts, LABELS_SAMPLED))

    @property
    def is_unique(self) -> bool:
        return len(self.counts) == self.rows

    @property
    def is_varied(self) -> bool:
        return 2 * len(self.counts) > self.rows

    @property
    def has_few_rows_each(self) -> bool:
        may_be_one = self.beside_spots or (self.kind is IdKind.SAMPLE and self.is_coded)
        return len(self.counts) * MOST_SPOTS >= self.rows and (len(self.counts) > 1 or may_be_one)

    @property
    def is_categorical(self) -> bool:
        return 2 <= len(set(map(folded, islice(self.counts, 1000)))) <= min(self.counts.total() / 2, 500)

    @cached_property
    def is_numeric(self) -> bool:
        return all(map(is_number_like, self.labels))

    @cached_property
    def is_coded(self) -> bool:
        """Whether the labels are codes, such as 1987.12, and not names or descriptions, such as "Beaker, blown"."""
        codes = sum(bool(re.search(r"\d", text)) and len(text.split()) < 5 for text in self.labels)
        return codes >= 0.8 * len(self.labels)

    @property
    def is_unrecognised(self) -> bool:
        return not self.kind and group_rank(self.name) is None and not mentions("header.aside", self.name)

    @property
    def is_private(self) -> bool:
        """By its header, or by labels that are coordinates or say who owned a piece."""
        if mentions("header.private", self.name):
            return True
        if self.kind or self.is_numeric:
            return False
        personal = sum(mentions("label.personal", label) for label in self.labels)
        return 4 * personal > len(self.labels) or self.may_name_people

    @property
    def may_name_people(self) -> bool:
        """Nothing tells Ann Lee from Casa Diablo, so under a header such as Source the labels must show themselves."""
        if not is_a("header.person_or_place", self.name):
            return False
        doubtful = [label for label in self.labels if not _is_no_person(label)]
        if is_a("header.source", self.name) and not self.is_of_quarries:
            return bool(doubtful)
        # A lone word is a place here, far more often than a surname.
        return 4 * sum(len(plain(label).split()) > 1 for label in doubtful) >= len(self.labels) > 0

    def is_all(self, key: str) -> bool:
        return all(is_a(key, label) for label in self.labels)

    def has_any(self, key: str) -> bool:
        return any(has_word(key, label) for label in self.labels)

    @property
    def is_description(self) -> bool:
        """Whether it may be shown unasked. Words under Name, where another column names the samples, may be people."""
        are_bare_names = self.kind in (IdKind.NAME, IdKind.COUNTER) and not self.is_coded
        return is_usual(self.name) and not (self.is_private or are_bare_names)


def _is_no_person(label: str) -> bool:
    is_code = is_number_like(label) or not plain(label)
    return is_code or is_a("label.impersonal", label) or is_a("label.unknown", label) or has_word("label.place", label)


def are_modes(header: str, labels: Collection[str]) -> bool:
    """Whether a column gives the mode of a handheld instrument."""
    return is_a("header.mode", header) or 2 * sum(is_a("label.mode", label) for label in labels) > len(labels)


def profiles_of(attributes: pd.DataFrame, is_of_quarries: bool = False) -> list[Profile]:
    has_spots = column_headed("id.spot", attributes) is not None
    profiles = []
    for position, name in enumerate(attributes.columns):
        counts = Counter(filter(None, attributes[name].tolist()))
        profiles.append(Profile(name, counts, len(attributes), position, id_kind(name), has_spots, is_of_quarries))
    if any(each.kind in (IdKind.SAMPLE, IdKind.NAME, IdKind.OBJECT) and each.labels for each in profiles):
        return profiles
    return [replace(each, kind=IdKind.SAMPLE) if _is_probe_comment(each) else each for each in profiles]


def _is_probe_comment(column: Profile) -> bool:
    """A microprobe numbers its points, and the operator types the sample's name under Comment."""
    return is_a("id.comment", column.name) and column.counts.total() >= 0.9 * column.rows and column.is_coded


def column_headed(key: str, attributes: pd.DataFrame) -> str | None:
    return next((name for name in attributes.columns if is_a(key, name)), None)


def is_chemistry(header: str) -> bool:
    heading = heading_of(header)
    return bool(heading.aside or (heading.formula and not heading.doubtful))


def is_usual(header: str) -> bool:
    return is_usual_header(header) or heading_of(header).aside is Aside.RATIO


def described(profiles: list[Profile], with_roles: list[str], spec: DataSpec, account: Account) -> tuple[str, ...]:
    """The headers whose values a report may show."""
    headers = [each.name for each in profiles]
    for position, name in enumerate(spec.describe):
        account.column(name, headers, ("data", "describe", position))
    named = [*with_roles, *spec.describe, *spec.order, *spec.translate, *spec.derive]
    shown = [each for each in profiles if find_name(each.name, named) or each.is_description]
    names = tuple(each.name for each in shown)
    hidden = [each.name for each in profiles if each.name not in names and each.labels and not is_chemistry(each.name)]
    if hidden:
        account.decide(f"The values of {listing(hidden)} are kept out of the report.", "describe")
    for name in (each.name for each in profiles if each.name in hidden and each.may_name_people):
        text = f"{name} may name people, so it is neither shown nor taken as the group unless the spec names it."
        account.decide(text, "group", notable=True)
    return names
