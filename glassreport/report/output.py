"""Writes a run's files."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from html import escape
from pathlib import Path

from glassreport.figures.fonts import sans, serif
from glassreport.prose import count
from glassreport.report import pdf
from glassreport.report.checks import DOCX, FIGURES, HTML, INDEX_ABOVE, JSON, LEDGER, PDF, WORKBOOK
from glassreport.report.figure_files import write_for_journal
from glassreport.report.folder import put_in_place, staging
from glassreport.report.outline import Outline, outline
from glassreport.report.text import Typesetter
from glassreport.results import Results
from glassreport.spec.report import ReportSpec
from glassreport.workers import Inline, Pool, completed, renewed


class ReportWarning(UserWarning):
    """The report was written, but something about it needs the user's attention."""


@dataclass(frozen=True, repr=False)
class Report(Results):
    """A run's results, with the `files` that were written and the `notices` that the user should read."""

    options: ReportSpec = field(default_factory=ReportSpec)
    files: tuple[Path, ...] = ()
    notices: tuple[str, ...] = ()
    complete: bool = True  # false if a format that was asked for could not be written

    def html(self) -> str:
        """The text of report.html."""
        return self._page([file.name for file in self.files])

    def _page(self, beside: list[str]) -> str:
        from glassreport.report.pages import render

        return render(self, outline(self, self.options), self.options, "screen", beside)

    def __repr__(self) -> str:
        sizes = count(len(self.analyses), "analysis"), count(len(self.findings), "finding")
        return f"<Report {self.title!r}: {', '.join(sizes)}>"

    def _repr_html_(self) -> str:
        # In a frame, the report's styles and the notebook's leave each other alone.
        style = "width: 100%; height: 42rem; border: 1px solid #ddd"
        return f'<iframe title="{escape(self.title)}" style="{style}" srcdoc="{escape(self._page([]))}"></iframe>'


def prepare(formats: tuple[str, ...]) -> None:
    """Load what rendering will need. Called while the workers compute."""
    if formats:
        from glassreport.report import pages, results_json, workbook  # noqa: F401
        from glassreport.report.environment import compile_bundled

        compile_bundled()


def printer(formats: tuple[str, ...], jobs: int) -> Executor:
    """Where the PDF will be laid out. A worker kept for it loads WeasyPrint while the data are read."""
    return Pool(1, prelude=pdf.is_available) if "pdf" in formats and jobs > 1 else Inline()


def rehearse(results: Results, options: ReportSpec) -> None:
    """Raises the faults that only setting the document can show, and writes nothing."""
    document = outline(results, options)
    if options.templates:
        from glassreport.report.pages import render

        render(results, document, options, "screen")
        render(results, document, options, "paper")


def write_report(
    results: Results,
    options: ReportSpec,
    folder: Path | None,
    formats: tuple[str, ...],
    progress: Callable[[str], None],
    workers: Executor,
    printer: Executor,
    has_index: bool = False,
) -> Report:
    """With no `folder`, nothing is written. The `printer` lays out the PDF while the rest is written."""
    notices = list(options.stale_edits([*results.hidden, *(finding.key for finding in results.findings)]))
    if folder is None:
        return Report(**vars(results), options=options, notices=tuple(notices))
    from glassreport.report.pages import render

    document = outline(results, options)
    with renewed(workers, shared=(results, document)) as workers, staging(folder) as stage:
        complete = "pdf" not in formats or printer.submit(pdf.is_available).result()
        if not complete:
            formats = tuple("html" if name == "pdf" else name for name in formats)
            notices.append(pdf.NO_PANGO)
        printed = completed(list[str]())
        if "pdf" in formats:
            progress("Laying out the PDF")
            page, typefaces = render(results, document, options, "paper"), (sans(), serif())
            figures = {str(figure.number): figure.picture.svg for figure in document.figures}
            printed = printer.submit(pdf.write_pdf, page, figures, typefaces, stage / PDF, options.pdfa)
        beside = [WORKBOOK, *(f"report.{name}" for name in formats), *([INDEX_ABOVE] if has_index else [])]
        (stage / FIGURES).mkdir()
        others = [workers.submit(_write_docx, results, document, options, stage)] if "docx" in formats else []
        others.append(workers.submit(_write_workbook, results, document, stage))
        if options.figures.formats:
            write = partial(write_for_journal, options=options.figures, typeset=Typesetter.of(results, paper=True))
            others += [workers.submit(write, one.drawing, stage / FIGURES / one.file) for one in document.figures]
        _write_the_rest(results, document, options, beside, stage)
        notices += printed.result()
        for written in others:
            written.result()
        files = [folder / name for name in (PDF, DOCX, HTML, WORKBOOK, JSON, FIGURES) if (stage / name).exists()]
        notices += put_in_place(stage, folder, LEDGER)
    return Report(**vars(results), options=options, files=tuple(files), notices=tuple(notices), complete=complete)


def _write_docx(results: Results, document: Outline, options: ReportSpec, stage: Path) -> None:
    from glassreport.report.word.document import write_docx

    write_docx(results, document, options, stage / DOCX)


def _write_workbook(results: Results, document: Outline, stage: Path) -> None:
    from glassreport.report.workbook import write_workbook

    write_workbook(results, document, stage / WORKBOOK)


def _write_the_rest(results: Results, document: Outline, options: ReportSpec, beside: list[str], stage: Path) -> None:
    from glassreport.report.pages import render
    from glassreport.report.results_json import results_json

    (stage / JSON).write_bytes(results_json(results))
    for figure in document.figures:
        (stage / FIGURES / figure.file).write_text(figure.picture.svg, encoding="utf-8")
    if HTML in beside:
        (stage / HTML).write_text(render(results, document, options, "screen", beside), encoding="utf-8")
