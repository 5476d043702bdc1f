"""The review page's comparison as one HTML file, which needs no script, network or other file."""

from base64 import b64encode
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
import pymupdf

from booklet2answers.comparison import by_urgency, compare, printed_jpeg
from booklet2answers.presentation import needs_look
from booklet2answers.review.views import summary
from ingest.source import Source
from puzzle_model.result import Booklet, Result


def report_html(source: Source | None, booklet: Booklet) -> str:
    """With no source, as for a link, there are only the redrawings."""
    templates = jinja2.Environment(loader=jinja2.PackageLoader("booklet2answers.review"), autoescape=True)
    results = booklet.results
    with source.as_pdf() if source else pymupdf.open() as document:
        puzzles = [_entry(document, results[index]) for index in by_urgency(results)]
    html = templates.get_template("report.html").render(
        name=Path(booklet.input).name,
        notes=booklet.notes,
        puzzles=puzzles,
        doubtful=sum(map(needs_look, results)),
        css=files("booklet2answers.review").joinpath("static/base.css").read_text(encoding="utf-8"),
    )
    return html.encode(errors="replace").decode()  # a file's name may hold bytes that are no text


def _entry(document: pymupdf.Document, result: Result) -> dict[str, Any]:
    reading, comparison, jpeg = result.reading, compare(result), b""
    if reading.page <= len(document) and (reading.lattice or needs_look(result)):
        jpeg = printed_jpeg(document[reading.page - 1], reading, comparison)
    return summary(result) | {"result": result, "comparison": comparison, "jpeg": b64encode(jpeg).decode()}
