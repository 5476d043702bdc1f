"""The review page's comparison as one HTML file, which needs no script, network or other file."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
import pymupdf

from booklet2answers.output.presentation import needs_look
from booklet2answers.review.comparison import by_urgency, compare, printed_jpeg, unspoiled
from booklet2answers.review.views import summary
from ingest.source import Source
from puzzle_model.result import Booklet, Result

_HANDLERS = {
    "remember": "location.replace(this.checked ? '#shown' : '#hidden')",
    "recall": "document.getElementById('show-solutions').checked = location.hash != '#hidden'",
}
"""The report's only code. It keeps the Solutions switch in the address, which outlives a reload."""


def report_html(source: Source | None, booklet: Booklet, solutions: bool = True) -> str:
    """With no source, as for a link, there are only the redrawings. Without `solutions` it holds none, nor keys."""
    templates = jinja2.Environment(loader=jinja2.PackageLoader("booklet2answers.review"), autoescape=True)
    results = booklet.results if solutions else unspoiled(booklet.results)
    with source.as_pdf() if source else pymupdf.open() as document:
        puzzles = [_entry(document, results[index]) for index in by_urgency(results)]
    html = templates.get_template("report.html").render(
        name=Path(booklet.input).name,
        notes=booklet.notes,
        puzzles=puzzles,
        solutions=solutions,
        handlers=_HANDLERS,
        handler_hashes=[b64encode(sha256(code.encode()).digest()).decode() for code in _HANDLERS.values()],
        doubtful=sum(map(needs_look, results)),
        css=files("booklet2answers.review").joinpath("static/base.css").read_text(encoding="utf-8"),
    )
    return html.encode(errors="replace").decode()  # a file's name may hold bytes that are no text


def _entry(document: pymupdf.Document, result: Result) -> dict[str, Any]:
    reading, comparison, jpeg = result.reading, compare(result), b""
    if reading.page <= len(document) and (reading.lattice or needs_look(result)):
        jpeg = printed_jpeg(document[reading.page - 1], reading, comparison)
    return summary(result) | {"result": result, "comparison": comparison, "jpeg": b64encode(jpeg).decode()}
