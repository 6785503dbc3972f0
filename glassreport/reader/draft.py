"""The short spec that `init` writes: what the reader found, for the analyst to correct."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from glassreport.prose import count, listing
from glassreport.reader.known import is_a
from glassreport.reader.read import Reading, read
from glassreport.reader.roles import candidates
from glassreport.spec.data import NO_COLUMN, OTHER_COLUMNS, DataSpec

_ROLE_NOTES = {
    "id": "names each analysis",
    "object": "analyses of one object are not independent",
    "group": "an empty cell is an unknown, to be identified",
    "weathering": "whether the analysed spot is weathered",
    "laboratory": "the laboratory or method",
}
MOST_CANDIDATES, MOST_LABELS = 6, 20


@dataclass(frozen=True)
class SpecDraft:
    text: str
    understood: tuple[str, ...]  # lines to print
    groupings: tuple[str, ...]  # the columns by which an example may sort the pieces, the best first


def draft_spec(data_file: Path, spec_file: Path) -> SpecDraft:
    """The spec, to be saved as `spec_file`, that reads `data_file` just as it is read with no spec."""
    reading = read(DataSpec(file=(data_file,)))
    lines = [
        "# Whatever is left out is found again on each run, and stated in the report.",
        f"# Write {NO_COLUMN} where there is no such column.",
        f"title: {scalar(f'Glass analyses from {data_file.name}')}",
        "data:",
        f"  file: {scalar(_relative(data_file, spec_file))}",
        *_sheet(reading),
        *_roles(reading),
        *_units(reading),
    ]
    return SpecDraft("\n".join(lines) + "\n", tuple(_understood(reading, data_file)), _groupings(reading))


def scalar(text: str) -> str:
    """Text as YAML on one line, quoted where it must be, in a list or out of one."""
    style = None if text.isprintable() else '"'
    return yaml.safe_dump([text], default_flow_style=True, default_style=style, allow_unicode=True, width=1e9)[1:-2]


def _relative(data_file: Path, spec_file: Path) -> str:
    # The folder is resolved and the file is not, so a link keeps its own name.
    path = data_file.parent.resolve() / data_file.name
    try:
        relative = Path(os.path.relpath(path, spec_file.parent.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
    return f"./{relative}" if relative.startswith("~") else relative


def _others(names: list[str]) -> str:
    return listing(map(scalar, names), most=MOST_CANDIDATES, last="or")


def _sheet(reading: Reading) -> Iterator[str]:
    names = [sheet.name for sheet in reading.sheets if sheet.name]
    if names:
        others = [name for name in reading.sheets[0].neighbours if name not in names]
        note = f"  # or {_others(others)}; a list reads several" if others else ""
        chosen = ", ".join(map(scalar, names))
        yield f"  sheet: {chosen if len(names) == 1 else f'[{chosen}]'}{note}"


def _roles(reading: Reading) -> Iterator[str]:
    roles, profiles = reading.dataset.roles, reading.profiles
    free = [each for each in profiles if each.name not in roles.values()]
    for role, note in _ROLE_NOTES.items():
        others = [each.answer for each in candidates(role, free)]
        if role == "group":
            others += [each.name for each in free if each.is_categorical and not (each.is_numeric or each.is_private)]
        also = f"; or {_others(list(dict.fromkeys(others)))}" if others else ""
        if role in roles:
            reason = next((each.reason for each in candidates(role, profiles) if each.answer == roles[role]), "")
            why = f" (chosen since {reason})" if reason else ""
            yield f"  {role}: {scalar(roles[role])}  # {note}{why}{also}"
        elif role != "laboratory":
            yield f"  # {role}: {NO_COLUMN}  # {note}{also}"


def _groupings(reading: Reading) -> tuple[str, ...]:
    """Naming a column shows it, so these are only such as the report would show anyway."""
    roles = {header: role for role, header in reading.dataset.roles.items()}
    names = []
    for each in reading.profiles:
        is_free = each.name in reading.dataset.described and roles.get(each.name, "group") == "group"
        has_few_labels = each.is_categorical and len(each.counts) <= MOST_LABELS
        if is_free and has_few_labels and not (each.is_private or is_a("id.spot", each.name)):
            names.append(each.name)
    return tuple(sorted(names, key=lambda name: name not in roles))


def _units(reading: Reading) -> Iterator[str]:
    units = reading.assumed_units
    if not units:
        yield "  # units: {CuO: ppm}  # overrides the units that the file gives"
        return
    (usual, _), *others = Counter(each.answer for each in units.values()).most_common()
    note = "# assumed, where the file states no unit"
    if not others:
        yield f"  units: {usual}  {note}"
        return
    yield f"  units:  {note}"
    yield f"    {OTHER_COLUMNS}: {usual}"
    yield from (f"    {scalar(name)}: {unit}  # since {why}" for name, (unit, why) in units.items() if unit != usual)


def _understood(reading: Reading, data_file: Path) -> Iterator[str]:
    dataset = reading.dataset
    components = listing(dataset.values.columns, most=20)
    yield f"{data_file.name} has {count(len(dataset.values), 'analysis')} of {components}."
    yield from (decision.text for decision in dataset.decisions)
    if dataset.set_aside:
        names = dict.fromkeys(f"{each.name[:40]} ({each.reason})".strip() for each in dataset.set_aside)
        yield f"Set aside: {listing(names)}."
