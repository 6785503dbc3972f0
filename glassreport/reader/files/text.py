"""Text tables, split by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

import numpy as np
from charset_normalizer import from_bytes

from glassreport.errors import Fault, UserError
from glassreport.reader.account import Account
from glassreport.reader.bounds import MOST_CELLS, MOST_LINES, refuse_past
from glassreport.reader.files.grid import Grid, grid_of, is_number_like
from glassreport.reader.files.workbook import damaged
from glassreport.reader.known import id_kind
from glassreport.reader.tables.headings import elements_in, heading_of
from glassreport.spec.data import Source

ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]
DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
LINES_SAMPLED = 300
LONGEST_LINE = 1_000_000

_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")
_WORD = re.compile(r'"[^"]*"|(?:[<≤] ?)?\S+(?: ?± ?\S+| [(\[]\D[^ ]*[)\]])?')
_PHRASE = re.compile(r"\S+(?: \S+)*")
_KEPT_AS_TEXT = re.compile(r'^="(.*)"$')  # how exports stop Excel from turning 007 into 7


def text_grid(content: bytes, name: str, source: Source, account: Account) -> Grid:
    text = _decode(content, name, source.encoding, account)
    refuse_past(max(text.count("\n"), text.count("\r")), 20 * MOST_LINES, "lines", name)
    sample = list(islice(_lines(text, name), LINES_SAMPLED))
    separator = source.separator or _separator(sample)
    if separator != "comma":
        account.decide(f"Cells are taken to be separated by {separator.removesuffix('s')}s.", "separator")
    if separator == "spaces":
        rows, misaligned = _split_on_spaces([line.rstrip().expandtabs() for line in _lines(text, name)], name)
        return replace(grid_of(rows, name), misaligned=misaligned)
    lengths: list[int] = []
    grid = grid_of(_records(_lines(text, name), DELIMITERS[separator], name, lengths), name)
    return _checked_against_header(grid, np.array(lengths, dtype=int)[grid.lines - 1], account)


def _decode(content: bytes, name: str, encoding: str | None, account: Account) -> str:
    if encoding:
        try:
            return content.decode(encoding)
        except UnicodeError:
            raise UserError(Fault(f"The text is not {encoding}.", "Correct data.encoding.", name)) from None
    # The matches come best first. Bytes that are valid UTF-8 are UTF-8, however odd their words.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0)
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        remedy = "If it is text, give its encoding as data.encoding; otherwise save it as .xlsx or .csv."
        raise UserError(Fault("The file is neither a workbook nor text in a usual encoding.", remedy, name))
    if "\0" in str(match).rstrip("\0"):
        raise damaged(name)
    if not any(each.startswith("utf") for each in match.could_be_from_charset):
        account.encodings[name] = match.encoding
    return str(match).rstrip("\0")


def _lines(text: str, name: str) -> Iterator[str]:
    for match in _LINE.finditer(text):
        refuse_past(match.end() - match.start(), LONGEST_LINE, "characters in a line", name)
        yield match[0]


def _separator(sample: Sequence[str]) -> str:
    """The separator that shows the most chemistry, and then the most even table."""

    def merit(rows: list[list[str]]) -> tuple[int, int]:
        rows = [row[:LINES_SAMPLED] for row in rows if len(row) > 1]
        columns = [[row[index] for row in rows if len(row) > index] for index in range(3)]
        widths = Counter(map(len, rows))
        return max(len(elements_in(line)) for line in [*rows, *columns]), max(widths.values(), default=0)

    merits = {name: merit([line.replace('"', "").split(mark) for line in sample]) for name, mark in DELIMITERS.items()}
    best = max(merits, key=lambda name: merits[name])
    spaced = [[cell.strip('"') for cell in _WORD.findall(line)[:LINES_SAMPLED]] for line in sample]
    has_numbers = any(2 * sum(map(is_number_like, row)) >= len(row) > 1 for row in spaced)
    if has_numbers and merit(spaced)[0] > max(2 * merits[best][0], 1):
        return "spaces"
    return best if merits[best][1] else "comma"


def _records(lines: Iterable[str], delimiter: str, name: str, lengths: list[int]) -> Iterator[list[str]]:
    def unclosed() -> UserError:
        place = f"{name}, row {len(lengths) + 1}"
        return UserError(Fault("A quotation mark opens a cell and is never closed.", "Remove or close it.", place))

    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            joined = "".join(row)
            if "\n" in joined or "\r" in joined:
                swallowed = re.compile(rf"(?:{re.escape(delimiter)}[\d.,]*\d){{3}}")
                if any(swallowed.search(cell) and len(cell.splitlines()) > 1 for cell in row):
                    raise unclosed()
            lengths.append(len(row))
            yield [_KEPT_AS_TEXT.sub(r"\1", cell) for cell in row] if '="' in joined else row
    except csv.Error:
        raise unclosed() from None


def _header_among(rows: Iterable[Sequence[str]]) -> int | None:
    counts = [len(elements_in(row[:LINES_SAMPLED])) for row in islice(rows, LINES_SAMPLED)]
    return counts.index(max(counts)) if max(counts, default=0) > 1 else None


def _has_row_names(header: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows one cell longer than their header start with a name, as R writes them."""
    first = next(index for index, text in enumerate(header) if heading_of(text).formula)
    counted = all(row[0].strip('"').isdigit() for row in rows) and not id_kind(header[0])
    return counted or not any(is_number_like(row[first]) for row in rows)


def _checked_against_header(grid: Grid, lengths: np.ndarray, account: Account) -> Grid:
    """Find the rows in which a stray separator has pushed the values along."""
    top = _header_among(row.tolist() for row in grid.cells)
    if top is None:
        return grid
    header, width = grid.texts(top), lengths[top]
    body = np.flatnonzero(grid.numeric.any(axis=1) & (np.arange(len(lengths)) > top))
    long = body[lengths[body] > width]
    beyond = grid.fields > width
    if len(long) == len(body) > 0 and beyond.sum() == 1 and len(set(lengths[body])) == 1:
        if _has_row_names(header, [grid.texts(line) for line in body[:LINES_SAMPLED]]):
            account.decide("The header is one cell short, so the first column is taken to hold the rows' names.")
            for layer in grid.layers:
                layer[top] = np.roll(layer[top], 1)
        return grid
    chemistry = [index for index, text in enumerate(header) if heading_of(text).formula]
    own_header = np.flatnonzero(~grid.numeric.any(axis=1) & (lengths > width) & (np.arange(len(lengths)) > top))
    usual = np.median(lengths[body]) if len(body) else width

    def slipped(line: int) -> bool:
        if len(own_header) and line > own_header[0]:
            return False
        if grid.numeric[line, beyond].any():
            return True
        cells = [grid.cells[line, index] for index in chemistry]
        split = any(a.isdigit() and b.isdigit() for a, b in pairwise(cells))
        label_first = cells[0] != "" and not is_number_like(cells[0])
        return lengths[line] > usual and (label_first or (split and "." in "".join(cells)))

    cause = "It has {} cells and the header has {}, so its values may be under the wrong headers."
    lines = [*filter(slipped, long), *_cut_short(grid, lengths, body, chemistry, width)]
    return replace(grid, misaligned={grid.lines[line]: cause.format(lengths[line], width) for line in lines})


def _cut_short(grid: Grid, lengths: np.ndarray, body: np.ndarray, chemistry: list[int], width: int) -> list[int]:
    """A lone row that lacks a component which all others have, in a file that writes out its empty cells."""
    whole, short = body[lengths[body] >= width], body[lengths[body] < width]
    if len(whole) < 5 or not len(short):
        return []
    last = max((grid.fields[index] for index in chemistry if grid.filled[whole, index].all()), default=0)
    writes_empties = not grid.filled[whole, np.searchsorted(grid.fields, width, side="right") - 1].all()
    return short[lengths[short] < last].tolist() if writes_empties and len(short) < 3 else []


def _split_on_spaces(lines: list[str], name: str) -> tuple[list[list[str]], dict[int, str]]:
    """Rows of cells. A row with too few or too many is placed by position, if the table is aligned."""
    refuse_past(sum(map(bool, lines)), MOST_LINES, "rows", name)
    refuse_past(sum(len(line.split()) for line in lines), MOST_CELLS, "cells", name)
    lines = [line.replace("#", " ", 1) if line.startswith("#") else line for line in lines]
    head = lines[:LINES_SAMPLED]
    by_words, by_phrases = ([len(elements_in(cut.findall(line))) for line in head] for cut in (_WORD, _PHRASE))
    pattern = _PHRASE if max(by_phrases, default=0) >= max(2, *by_words) else _WORD
    rows = [[cell.strip('"') for cell in pattern.findall(line)] for line in lines]
    top = _header_among(rows)
    body = [index for index, row in enumerate(rows) if sum(map(is_number_like, row)) > 1]
    width = len(rows[top]) if top is not None else int(np.median([len(rows[index]) for index in body] or [0]))
    body = [index for index in body if top is None or index > top]
    sizes = {len(rows[index]) for index in body}
    if top is not None and sizes == {width + 1} and _has_row_names(rows[top], [rows[index] for index in body]):
        rows[top].insert(0, "")
        return rows, {}
    if sizes <= {width}:
        return [row if len(row) == width else [line] for row, line in zip(rows, lines, strict=True)], {}
    table = body if top is None else [top, *body]
    spans = _aligned_spans([lines[index] for index in table])
    placed = {index: [lines[index][start:end].strip() for start, end in spans] for index in table}
    if all(len(elements_in(cell.split(), doubtful=True)) < 2 for cell in placed[table[0]]) and len(spans) >= width - 2:
        return [placed.get(index, [line]) for index, line in enumerate(lines)], {}
    cause = "It has {} cells where {} are expected, and spaces do not show which is which."
    return rows, {i + 1: cause.format(len(rows[i]), width) for i in body if len(rows[i]) != width}


def _aligned_spans(lines: Sequence[str]) -> list[tuple[int, int]]:
    """The stretches between the gutters that run down every line. Each has a word in the first line."""
    used = {position for line in lines for position, character in enumerate(line) if character != " "}
    outline = "".join("x" if position in used else " " for position in range(max(used) + 1))
    spans: list[tuple[int, int]] = []
    for match in re.finditer("x+", outline):
        if spans and not lines[0][match.start() : match.end()].strip() and match.start() - spans[-1][1] == 1:
            spans[-1] = spans[-1][0], match.end()
        else:
            spans.append(match.span())
    return spans
