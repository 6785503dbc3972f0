"""From a spec's `data` key to a Dataset."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

import pandas as pd

from glassreport.data.columns import ROLES
from glassreport.data.dataset import Dataset, Material
from glassreport.data.names import analysis_names
from glassreport.errors import Fault, SpecKey, UserError, suggest
from glassreport.prose import listing
from glassreport.reader.account import Account, Ruling, find_name, folded, quoted
from glassreport.reader.blanks import with_blanks_judged
from glassreport.reader.bounds import MOST_ANALYSES, refuse_past
from glassreport.reader.combine import combined, stacked
from glassreport.reader.editing import derived, in_chosen_forms, needed_to_join, translated
from glassreport.reader.joins import with_joins
from glassreport.reader.labels import labels_of, with_spellings_merged
from glassreport.reader.materials import is_of_quarries, material_column
from glassreport.reader.measurements import measurements_of, unread_amounts
from glassreport.reader.profiles import Profile, described, profiles_of
from glassreport.reader.roles import assign_roles
from glassreport.reader.sheets import DataSheet
from glassreport.reader.sources import Sources
from glassreport.reader.table import RawTable
from glassreport.reader.tables.extract import STANDARD, TYPED
from glassreport.spec.data import NO_COLUMN, OTHER_COLUMNS, DataSpec, Source

SOURCE = "Source"
_NAMING_KEYS = {
    **dict.fromkeys(("rename", "units", "blank", "components", "ignore", "fill_down"), "column"),
    **dict.fromkeys(("keep_rows", "skip_rows"), "row"),
}


@dataclass(frozen=True)
class Reading:
    """A dataset, with what a spec would have to say to read it again."""

    dataset: Dataset
    sheets: list[DataSheet]  # of samples
    profiles: list[Profile]
    assumed_units: dict[str, Ruling[str]]


def read_dataset(spec: DataSpec, frame: pd.DataFrame | None = None) -> Dataset:
    """Read the analyses that the spec names, or the frame in place of its file."""
    return read(spec, frame).dataset


def read(spec: DataSpec, frame: pd.DataFrame | None = None) -> Reading:
    account = Account()
    sources = Sources(spec, frame, account)
    samples, standards = sources.tables()
    table = _without_empty_columns(_edited(combined(samples, spec, account), sources), account)
    profiles = profiles_of(table.attributes, is_of_quarries(table))
    roles = assign_roles(profiles, spec, account)
    materials = material_column(table.attributes, profiles, roles, spec, account)
    shown = described(profiles, [*roles.values(), "" if materials is None else str(materials.name)], spec, account)
    if spec.merge_labels:
        table = replace(table, attributes=with_spellings_merged(table.attributes, roles, shown, account))
    labels = labels_of(table, roles, materials, spec, account)
    table = with_blanks_judged(table, labels["material"], roles, account)
    if "group" in roles:
        table = table.with_column(roles["group"], labels["group"])
    measurements = measurements_of(table, roles, shown)
    unread = unread_amounts(table, measurements, account)
    _say_encodings(table, shown, account)
    account.faults += _unmatched_names(spec, account)
    account.stop_if_faulty()
    dataset = replace(
        _dataset(table, labels),
        roles=roles,
        described=shown,
        measurements=measurements,
        unread=unread,
        standards=_standards(standards, table),
        accepted=spec.accepted,
        orders=spec.order,
        decisions=tuple(dict.fromkeys([*sources.sheet_decisions(), *account.decisions])),
        set_aside=tuple({(each.place, each.name): each for each in account.set_aside}.values()),
        inputs=tuple(sources.files.digests),
    )
    return Reading(dataset, sources.sample_sheets, profiles, table.assumed_units)


def _edited(table: RawTable, sources: Sources) -> RawTable:
    """With the columns that the spec derives, joins and translates."""
    spec, account = sources.spec, sources.account
    refuse_past(len(table), MOST_ANALYSES, "analyses", "")
    # A spec may name Source, the file or sheet, as it would a column.
    named = [*(getattr(spec, role) or "" for role in ROLES), *(rule.column for rule in spec.derive.values())]
    if find_name(SOURCE, named) and not find_name(SOURCE, table.headers):
        table = table.with_column(SOURCE, table.sources)
    early = needed_to_join(spec)
    table = with_joins(derived(table, early, spec, account), sources)
    table = derived(table, [name for name in spec.derive if name not in early], spec, account)
    return in_chosen_forms(translated(table, spec, account), spec, account)


def _without_empty_columns(table: RawTable, account: Account) -> RawTable:
    for each in table.components.values():
        if each.is_empty:
            account.put_aside(table.sources[0], each.formula, "a column with no values")
    components = {element: each for element, each in table.components.items() if not each.is_empty}
    if not components:
        fault = Fault("No oxide or element column has a value.", "Check that it is whole.", table.sources[0])
        raise UserError(*account.faults or [fault])
    return replace(table, components=components)


def _say_encodings(table: RawTable, shown: Sequence[str], account: Account) -> None:
    """Only someone who knows the labels can tell whether they came out right, so show her some that may be shown."""
    if not account.encodings:
        return
    texts = chain(*(table.attributes[name].unique() for name in shown), table.headers)
    examples = quoted(islice((text for text in texts if not text.isascii()), 3))
    for file, encoding in account.encodings.items():
        shows = f", which gives {listing(examples)}. If that is garbled," if examples else ". If that is wrong,"
        text = f"{file} is not Unicode, and is read as {encoding}{shows} name the right one in data.encoding."
        account.decide(text, "encoding", notable=True)


def _unmatched_names(spec: DataSpec, account: Account) -> Iterator[Fault]:
    """A fault for each row or column that the spec names and no table has."""
    entries: list[tuple[SpecKey, Source]] = [(("data",), spec)]
    entries += [(("data", key, at), entry) for key in ("stack", "join") for at, entry in enumerate(getattr(spec, key))]
    for key, noun in _NAMING_KEYS.items():
        known = {folded(name) for name in (*account.names[key], OTHER_COLUMNS, NO_COLUMN)}
        choices = sorted(name for name in account.names[key] if not name.startswith(("row ", "column ")))
        for where, entry in entries:
            names = getattr(entry, key) or ()
            for position, name in enumerate(names):
                if folded(name) not in known:
                    at = (*where, key, name if isinstance(names, dict) else position)
                    yield Fault(f"There is no {noun} named {name}.", suggest(name, choices), key=at)


def _standards(tables: Sequence[RawTable], samples: RawTable) -> Dataset | None:
    """The readings of reference materials, in the samples' components and forms."""
    if not tables:
        return None
    table = stacked(tables, Account())
    components = {
        # An empty cell in a standard's row says nothing of its accuracy.
        element: replace(own, below=own.below & ~own.blank).as_form(each.formula)
        for element, each in samples.components.items()
        if (own := table.components.get(element)) and not own.is_empty
    }
    ids, objects = table.attributes[TYPED], table.attributes[STANDARD]
    labels = pd.DataFrame({"id": ids, "object": objects, "group": "", "weathering": "", "source": table.sources})
    labels = labels.assign(name=analysis_names(list(ids), list(objects)), material=Material.GLASS.value)
    table = replace(table, components=components, attributes=table.attributes[[]])
    return _dataset(table, labels) if components else None


def _dataset(table: RawTable, labels: pd.DataFrame) -> Dataset:
    def as_text(frame: pd.DataFrame) -> pd.DataFrame:
        return frame.mask(frame.to_numpy(dtype=object) == "").astype("str")

    errors, borrowed = table.frame("errors"), table.frame("borrowed")
    return Dataset(
        values=table.frame("values"),
        below_detection=table.frame("below"),
        limits=table.frame("limits"),
        blank=table.frame("blank"),
        labels=as_text(labels),
        attributes=as_text(table.attributes),
        roles={},
        units={each.formula: each.unit for each in table.components.values()},
        errors=errors.dropna(axis="columns", how="all"),
        borrowed=borrowed.loc[:, borrowed.any()],
    )
