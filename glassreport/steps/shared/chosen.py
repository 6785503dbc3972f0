"""What the analyst's own figures and tables have in common."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Generic

import numpy as np
import pandas as pd

from glassreport.blocks import Caveat
from glassreport.data.analyses import Analyses
from glassreport.data.columns import FAMILY
from glassreport.data.derived import define
from glassreport.errors import Fault, suggest
from glassreport.figures.marks import INK, MARKERS, OTHER_COLOURS, PLAIN, UNLABELLED, Mark, marks_for
from glassreport.figures.panels import Points
from glassreport.prose import count, listing, natural_order
from glassreport.spec.base import Several
from glassreport.steps.base import Context, Needs, Result, Step
from glassreport.steps.shared import checks
from glassreport.steps.shared.rule_step import UNASSIGNED
from glassreport.steps.shared.units import Unit, Units, discordant, fresh_where_possible

NO_LABEL, OTHERS, EVERY_PIECE = "no label", "others", "all"
MOST_MARKS = 24
MOST_NAMED, MOST_NAMED_UNASKED = 150, 8


class ChosenStep(Step[Result], Generic[Result]):
    uses = ("family",)

    caption: str | None = None
    """The caption, in place of the one that is written for you."""
    unit: Unit = "object"
    """Whether each object counts once, as the mean of its analyses, or each analysis does."""

    def check(self, data: Analyses) -> Iterator[Fault | Needs]:
        for option in self.column_options:
            if (name := getattr(self, option)) is not None:
                yield from checks.columns(data, [name], option)

    @property
    def limited(self) -> str:
        """As in " (natron only)", for a caption, which may be read apart from its section."""
        labels = "; ".join(listing(labels) for labels in self.where.values())
        return f" ({labels} only)" if labels else ""

    def units(self, data: Analyses, columns: Sequence[str | None], split_unlike: bool = True) -> Units:
        """No mean mixes labels of these columns, or crust with sound glass, or (if `split_unlike`) two glasses."""
        if self.unit == "object" and not any(self._is_weathering(data, name) for name in columns if name):
            data = fresh_where_possible(data)
        apart = [data.column(name) for name in columns if name]
        if split_unlike and data.object_count < len(data):
            apart.append(data.labels["name"].where(discordant(data)))
        return Units.of(data, self.unit, apart)

    def weathering_caveat(self, data: Analyses, units: Units) -> Iterator[Caveat]:
        columns = [name for name in self.named_columns if self._is_weathering(data, name)]
        if crusts := len(data) - len(units.data):
            yield Caveat(f"Where an object has sound glass too, its weathered spots are left out ({crusts:,} in all).")
        if not columns and (altered := units.data.labels["object"][units.data.weathered].nunique()):
            yield Caveat(
                f"This includes weathered glass, which is not as it was made, from {count(altered, 'object')}."
            )

    @staticmethod
    def _is_weathering(data: Analyses, column: str) -> bool:
        return data.header(column) == data.header("weathering")


class ChosenPoints(ChosenStep[Result], Generic[Result]):
    """A figure with a mark for each piece."""

    column_options: ClassVar[tuple[str, ...]] = ("colour", "marker")

    colour: str | None = None
    """The column or verdict that sets the colour. By default the group, or else the family."""
    marker: str | None = None
    """A second column or verdict, which sets the shape."""
    label: Several[str] = ()
    """The objects or analyses whose names are written, or `all`. Eight or fewer are named unasked."""

    def check(self, data: Analyses) -> Iterator[Fault | Needs]:
        yield from super().check(data)
        known = set(data.labels[["object", "name", "id"]].to_numpy().ravel())
        for position, name in enumerate(self.label):
            if name not in known and name != EVERY_PIECE:
                remedy = suggest(name, natural_order(known))
                yield Fault(f"None of these pieces is called `{name}`.", remedy, key=("label", position))

    def coloured_by(self, data: Analyses) -> str | None:
        return self.colour or usual_grouping(data)

    def most_colours(self, data: Analyses) -> int:
        """Where the shape shows another column, the colour alone must tell the labels apart."""
        return MOST_MARKS if self.marker in (None, self.coloured_by(data)) else len(OTHER_COLOURS)

    def points(self, context: Context, units: Units) -> Points:
        colour = self.coloured_by(context.data)
        names = self._names(units)
        if self.marker in (None, colour):
            labels, marks = looks(context, units, colour)
            return Points(labels, marks, names, units.rows)
        colours, paints = looks(context, units, colour, self.most_colours(context.data))
        shapes, kinds = looks(context, units, self.marker, len(MARKERS) - 1)
        markers = dict(zip([*kinds, NO_LABEL], MARKERS, strict=False))
        pairs = {pair: ", ".join(filter(None, pair)) for pair in dict.fromkeys(zip(colours, shapes, strict=True))}
        marks = {text: Mark(paints.get(one, PLAIN).colour, markers[other]) for (one, other), text in pairs.items()}
        paints |= {NO_LABEL: PLAIN} if NO_LABEL in colours else {}
        by_colour = {label: Mark(mark.colour, "8") for label, mark in paints.items()}
        by_shape = {label: Mark(INK, markers[label]) for label in markers if label in shapes}
        key = {
            f"{column_heading(context.data, column)}: {label}": mark
            for column, entries in ((colour, by_colour), (self.marker, by_shape))
            for label, mark in entries.items()
        }
        return Points([pairs[pair] for pair in zip(colours, shapes, strict=True)], marks, names, units.rows, key)

    def _names(self, units: Units) -> dict[int, str]:
        is_wanted = units.data.labels[["object", "name", "id"]].isin(self.label).any(axis=1).to_numpy()
        are_all_wanted = EVERY_PIECE in self.label if self.label else len(units) <= MOST_NAMED_UNASKED
        wanted = np.unique(units.codes[is_wanted | are_all_wanted])
        return dict(zip(wanted.tolist()[:MOST_NAMED], units.names[wanted], strict=False))

    def coloured(self, data: Analyses) -> str:
        """As in ", by Phase", for a caption."""
        columns = dict.fromkeys(data.header(name) for name in (self.coloured_by(data), self.marker) if name)
        return (f", by {' and '.join(columns)}" if columns else "") + self.limited


def column_heading(data: Analyses, column: str | None) -> str:
    """A verdict gains a capital, to stand beside the file's own headers."""
    header = data.header(column or "")
    return header if header in data.dataset.attributes else header.capitalize()


def usual_grouping(data: Analyses) -> str | None:
    """The group, or else the family: the first that parts these rows, or failing that, that they have."""
    sizes = {name: data.column(name).nunique() for name in ("group", FAMILY)}
    return next((name for fewest in (2, 1) for name, size in sizes.items() if size >= fewest), None)


def coded(units: Units, column: str) -> tuple[np.ndarray, list[str]]:
    """Each unit's place among a column's labels, and those labels."""
    labels = units.first(units.data.column(column).fillna(NO_LABEL))
    present = set(labels)
    levels = [level for level in dict.fromkeys([*units.data.levels(column), NO_LABEL]) if level in present]
    return pd.Index(levels).get_indexer(pd.Index(labels)), levels


def looks(
    context: Context, units: Units, column: str | None, most: int = MOST_MARKS
) -> tuple[list[str], dict[str, Mark]]:
    """Each unit's label, and the marks of those in use. Past `most` labels, the rarest are drawn alike."""
    if column is None:
        return [""] * len(units), {}
    labels = units.first(units.data.column(column).fillna(NO_LABEL)).tolist()
    sizes = Counter(labels)
    marks = {label: mark for label, mark in context.marks(column).items() if label in sizes}
    if column == "family" and UNASSIGNED in marks:
        marks[UNASSIGNED] = UNLABELLED  # as the section on families draws it
    kept = set(sorted(marks, key=lambda label: -sizes[label])[: most if len(marks) <= most else most - 1])
    shown = _distinct({label: mark for label, mark in marks.items() if label in kept}, most <= len(OTHER_COLOURS))
    if len(kept) == len(marks):
        return labels, shown
    return [label if label in kept or label == NO_LABEL else OTHERS for label in labels], shown | {OTHERS: PLAIN}


def _distinct(marks: Mapping[str, Mark], by_colour: bool) -> dict[str, Mark]:
    """The marks that the labels keep throughout the report, unless two could not be told apart here."""
    seen = {mark.colour if by_colour else mark for mark in marks.values()}
    return dict(marks) if len(seen) == len(marks) else marks_for(list(marks))


def blank_caveat(data: Analyses, names: Sequence[str]) -> Iterator[Caveat]:
    """Where some of these variables' non-detects are only assumed."""
    operands = {operand for name in names for operand in define(data.dataset, name).operands}
    is_assumed = (data.dataset.blank & data.dataset.below_detection).loc[data.rows].any()
    if assumed := [name for name in is_assumed.index[is_assumed] if name in operands]:
        yield Caveat(f"Empty cells of {listing(assumed)} are taken to be below detection. The file does not say so.")


def point_meaning(units: Units, mark: str = "point") -> str:
    """A sentence for a caption."""
    if len(units) < len(units.data):
        return f"Each {mark} is the mean of one object's analyses."
    return f"Each {mark} is one {units.unit if units.data.object_count == len(units) else 'analysis'}."


def unit_table(units: Units, points: Points, columns: Mapping[str, Sequence[object] | np.ndarray]) -> pd.DataFrame:
    """A row a point, for the workbook."""
    shown_as = {"Shown as": points.labels} if any(points.labels) else {}
    return pd.DataFrame({units.unit.capitalize(): units.names, **shown_as, **columns})
