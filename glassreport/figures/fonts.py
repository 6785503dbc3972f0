"""The report's two typefaces. Figures are measured, and pages are drawn, with the same files."""

import logging
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CJK_SANS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "PingFang SC", "Microsoft YaHei", "SimHei")


@dataclass(frozen=True)
class Typeface:
    """`scale` is the size at which it looks as large as the preferred face of its kind does at 1."""

    family: str
    scale: float
    regular: Path
    bold: Path
    italic: Path


@cache
def sans() -> Typeface:
    """For figures, tables and captions."""
    logging.getLogger("fontTools.ttLib.tables._h_e_a_d").setLevel(logging.ERROR)  # it remarks on Lato's date
    return _installed("Lato", "Lato") or _bundled("DejaVu Sans", 0.9, "DejaVuSans", "-Bold", "-Oblique")


@cache
def serif() -> Typeface:
    """For prose and headings."""
    return _installed("Charis SIL", "CharisSIL") or _bundled("STIXGeneral", 1.1, "STIXGeneral", "Bol", "Italic")


@cache
def _system_files() -> dict[str, Path]:
    # Asked afresh, since matplotlib's own list misses any font installed after its first run.
    from matplotlib.font_manager import findSystemFonts

    return {Path(path).name: Path(path) for path in sorted(findSystemFonts())}


def _installed(family: str, stem: str) -> Typeface | None:
    names = [f"{stem}-{style}.ttf" for style in ("Regular", "Bold", "Italic")]
    files = [_system_files()[name] for name in names if name in _system_files()]
    return Typeface(family, 1, *files) if len(files) == len(names) else None


def _bundled(family: str, scale: float, stem: str, bold: str, italic: str) -> Typeface:
    from matplotlib import get_data_path

    folder = Path(get_data_path(), "fonts", "ttf")
    return Typeface(family, scale, *(folder / f"{stem}{style}.ttf" for style in ("", bold, italic)))
