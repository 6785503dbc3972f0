"""The first page: the story of this glass, most important first, as far as one page holds it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from glassreport.blocks import Finding, Topic, Weight
from glassreport.figures.fonts import sans
from glassreport.prose import listing, without_capital
from glassreport.report.flags import Attention
from glassreport.report.items import Chapter, NumberedFigure, Part, Statement
from glassreport.report.measure import BLOCK, FOOT, HEAD, PAGE_HEIGHTS, PROSE, Ruler, serif_lines
from glassreport.report.text import paragraphs, shorten
from glassreport.results import Results
from glassreport.spec.report import SUMMARY, ReportSpec

TOPICS: dict[Topic, str] = {
    "families": "Kinds of glass",
    "context": "When and where",
    "batches": "Batches",
    "accuracy": "Accuracy",
    "groups": "Groups",
    "identification": "Identification",
    "subgroups": "Subgroups",
    "weathering": "Weathering",
    "components": "Ingredients",
    "care": "Care",
    "data": "The data",
}
OWN_LABELS = {"colourants": "What was added", "traces": "Trace elements"}  # steps that share another's topic
# Points. The style sheet takes its sizes from here; the rest is the room that it gives to what is always there.
LEADING, FINDING_GAP, SMALL = 1.36, 7.0, 8.4
MASTHEAD, BOX_FRAME, FIGURE_FRAME, SAFETY = 84.0, 22.0, 16.0, 4.0
TITLE_SIZES = ((27.0, 1), (23.0, 2), (17.0, 3))  # each with the most lines that it may take
TEXT_SIZES = (10.8, 10.2, 9.6, 9.0)
GOOD_SCALE, LEAST_SCALE = 0.8, 0.62
LONGEST_TITLE, LONGEST_FINDING, LONGEST_CAPTION = 240, 700, 420
MOST_FLAGS, LONGEST_FLAG_LINE = 4, 170
FEW_PIECES, MOST_PIECES = 3, 8
ON_PIECES: tuple[Topic, ...] = ("care", "identification")


@dataclass(frozen=True, eq=False)
class Headline:
    """`chapter` says more. `label` stands in the margin, and is empty under another of the same topic.

    Of several that lead to one chapter, only the last does so in print.
    """

    statement: Statement
    chapter: Chapter
    label: str = ""
    is_last: bool = True
    anchor: str = ""  # where the first page is a statement's only place

    @property
    def finding(self) -> Finding:
        return self.statement.finding

    @property
    def subject(self) -> str:
        return OWN_LABELS.get(self.chapter.step, TOPICS[self.finding.topic])

    @property
    def text(self) -> str:
        return shorten(self.statement.text, LONGEST_FINDING)


@dataclass(frozen=True)
class Front:
    """In the order of the page. `summary` holds the analyst's paragraphs, and `lede` says what was analysed.

    `more` counts the headlines that did not fit. `flags` pairs a flag with its pieces, whose `records` say more.
    The sizes are those at which all of it fits one page.
    """

    imprint: str
    title: str
    date: str
    byline: str
    lede: Headline | None
    summary: list[str]
    headlines: list[Headline]
    more: int
    flags: list[tuple[str, str]]
    records: Chapter | None
    figure: NumberedFigure | None
    title_size: float
    text_size: float
    figure_scale: float

    def shows_whole(self, figure: NumberedFigure) -> bool:
        """If so, paper need not have the figure again in its chapter."""
        return figure is self.figure and self.figure_scale >= GOOD_SCALE and len(figure.caption) <= LONGEST_CAPTION


def front(
    results: Results,
    story: Sequence[Statement],
    parts: Sequence[Part],
    flagged: Sequence[Attention],
    options: ReportSpec,
) -> Front:
    chapters = [chapter for part in parts for chapter in part.chapters]
    records = next((chapter for chapter in chapters if chapter.records), None)
    told = [Headline(one, records, anchor=one.anchor) for one in story if records and one.finding.key != SUMMARY]
    offered = [Headline(one, chapter) for chapter in chapters for one in chapter.findings if one.finding.headline]
    overview = next((one for one in results.findings if one.headline and one.topic == "data"), None)
    lede = next((one for one in offered if one.finding is overview), None)
    ranked = sorted((one for one in offered if one is not lede), key=lambda one: -one.finding.weight)
    headlines, summary = [*told, *ranked], paragraphs(options.summary)
    title = shorten(results.title, LONGEST_TITLE)
    title_size = next((size for size, lines in TITLE_SIZES if _sits_well(title, size, lines)), TITLE_SIZES[-1][0])
    room = PAGE_HEIGHTS[options.paper] - HEAD - FOOT - MASTHEAD - SAFETY
    room -= serif_lines(title, title_size, BLOCK) * title_size * 1.15 + (
        _small(lede.text, BLOCK) + FINDING_GAP if lede else 0
    )

    def scale(shown: Sequence[Headline], size: float, figure: NumberedFigure | None) -> float:
        """Of the figure, beneath these findings. With no figure, 1 if they fit."""
        texts = [*summary, *(f"{one.text} {one.statement.mark} Section" for one in shown)]
        left = room - sum(serif_lines(text, size, PROSE) * size * LEADING + FINDING_GAP for text in texts)
        if lines := _flags(results, flagged, shown):
            left -= BOX_FRAME + sum(_small(f"{label} {text} Section 00", PROSE - 20) + 2 for label, text in lines)
        if figure is None:
            return float(left >= 0)
        caption = _small(shorten(figure.caption, LONGEST_CAPTION), PROSE) + FIGURE_FRAME
        return min(1, (left - caption) / figure.picture.height)

    # Asides and later findings give way to the figure, and the figure to the story and each topic's first finding.
    weighty = [one for one in ranked if one.finding.weight > Weight.ASIDE]
    firsts, smallest = [*told, *_first_of_each_topic(weighty)], TEXT_SIZES[-1]
    figure = next((one for one in _figures(parts, headlines) if scale(firsts, smallest, one) >= LEAST_SCALE), None)
    shown = list(headlines)
    for spare in [one for one in reversed(headlines) if one not in firsts]:
        if scale(shown, TEXT_SIZES[-2], figure) < GOOD_SCALE:
            shown.remove(spare)
    while shown and scale(shown, smallest, figure) < LEAST_SCALE:
        shown.pop()
    size = next((size for size in TEXT_SIZES if scale(shown, size, figure) >= GOOD_SCALE), smallest)
    today = date.today()
    day = options.date or f"{today.day} {today:%B %Y}"
    return Front(
        imprint=shorten(options.institution or f"Report on the analysis of {results.material}", 110),
        title=title,
        date=day,
        byline=" · ".join(filter(None, [shorten(options.author or "", 150), shorten(day, 40)])),
        lede=lede,
        summary=summary,
        headlines=_labelled(shown),
        more=len(headlines) - len(shown),
        flags=_flags(results, flagged, shown),
        records=records,
        figure=figure,
        title_size=title_size,
        text_size=size,
        figure_scale=min(scale(shown, size, figure), GOOD_SCALE if results.object_count == 1 else 1),
    )


def _first_of_each_topic(headlines: Sequence[Headline]) -> list[Headline]:
    return list({one.subject: one for one in reversed(headlines)}.values())[::-1]


def _labelled(ranked: Sequence[Headline]) -> list[Headline]:
    """A topic's findings stand together, where its weightiest does."""
    labelled = []
    for subject in dict.fromkeys(one.subject for one in ranked):
        alike = [one for one in ranked if one.subject == subject]
        for one, following in zip(alike, [*alike[1:], None], strict=True):
            is_last = following is None or following.chapter is not one.chapter
            labelled.append(replace(one, label=subject if one is alike[0] else "", is_last=is_last))
    return labelled


def _figures(parts: Sequence[Part], headlines: Sequence[Headline]) -> list[NumberedFigure]:
    """Those that show a headline, the weightiest first; then those that steps offer, and those beside a headline."""

    def within(chapters: Iterable[Chapter]) -> list[NumberedFigure]:
        return [item for chapter in chapters for item in chapter.items if isinstance(item, NumberedFigure)]

    by_name = {figure.name: figure for part in parts for figure in within(part.chapters)}

    def showing(headline: Headline) -> list[NumberedFigure]:
        # The story's findings belong to no step, and name their figure in full.
        name = f"{headline.chapter.step}.{headline.finding.figure}".removeprefix(".")
        return [by_name[name]] if name in by_name else []

    offered = [figure for figure in by_name.values() if figure.headline]
    beside = within(one.chapter for one in headlines)
    # Of two that weigh alike, a pattern has more to show than a description.
    ranked = sorted(
        headlines, key=lambda one: (-one.finding.weight, one.finding.evidence not in ("strong", "moderate"))
    )
    return [*(figure for one in ranked for figure in showing(one)), *offered, *beside]


def _flags(results: Results, flagged: Sequence[Attention], shown: Sequence[Headline]) -> list[tuple[str, str]]:
    """No piece is named twice. A flag is only counted if the box is full, or if its step has a headline on pieces."""
    spoken_for = {one.chapter.step for one in shown if one.finding.topic in ON_PIECES}
    lines: list[tuple[str, str]] = []
    named: set[str] = set()
    counted = []
    for flag in flagged:
        is_said = any(one.chapter.step == flag.step and flag.label.casefold() in one.text.casefold() for one in shown)
        if is_said or named.issuperset(flag.names):
            continue
        heading = shorten(flag.label, 50)
        if flag.step in spoken_for or len(lines) == MOST_FLAGS or named.intersection(flag.names[:MOST_PIECES]):
            counted.append(f"{without_capital(heading)} ({len(flag.names):,})")
        else:
            size = f" ({len(flag.names):,})" if len(flag.names) > FEW_PIECES else ""
            lines.append((f"{heading}{size}:", _pieces(results, flag)))
            named.update(flag.names[:MOST_PIECES])
    if counted:
        lines.append(("Also:" if lines else "Flagged:", shorten(listing(counted, most=5), LONGEST_FLAG_LINE) + "."))
    return lines


def _pieces(results: Results, flag: Attention) -> str:
    """Each piece with its reason if there is room, or else as many names as there is room for."""
    if len(flag.names) <= FEW_PIECES:
        by_reason: dict[str, list[str]] = {}
        for name, reason in zip(flag.names, flag.reasons, strict=True):
            by_reason.setdefault(reason.rstrip("."), []).append(name)
        explained = listing(f"{results.named(names)} ({reason})" for reason, names in by_reason.items())
        if len(explained) <= LONGEST_FLAG_LINE:
            return f"{explained}."
    names = results.named(flag.names, MOST_PIECES)
    fewer = results.named(flag.names, FEW_PIECES + 1)
    return f"{names if len(names) <= LONGEST_FLAG_LINE else shorten(fewer, LONGEST_FLAG_LINE)}."


def _sits_well(title: str, size: float, lines: int) -> bool:
    return serif_lines(title, size, BLOCK) <= lines and all(
        serif_lines(word, size, BLOCK) == 1 for word in title.split()
    )


def _small(text: str, room: float) -> float:
    return Ruler(sans().regular, SMALL * sans().scale).lines(text, room) * SMALL * LEADING
