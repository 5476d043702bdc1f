"""What the page may ask for. Every change answers with the whole new state of its puzzle."""

from collections.abc import Callable
from typing import Any

import pymupdf
from flask import Blueprint, Response, abort, render_template, request

from booklet2answers.comparison import compare, page_jpeg, printed_jpeg
from booklet2answers.corrections import Correction
from booklet2answers.review import edits, views
from booklet2answers.review.session import Session
from puzzle_model.diagram import Box
from puzzle_model.errors import InputError
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading

Json = dict[str, Any]


class Routes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.document = session.source.as_pdf()

    def blueprint(self) -> Blueprint:
        routes = Blueprint("review", __name__)
        routes.get("/")(self.home)
        routes.get("/api/booklet")(self.booklet)
        routes.get("/api/pages/<int:number>.jpg")(self.page_picture)
        routes.get("/api/puzzles/<int:index>")(self.puzzle)
        routes.get("/api/puzzles/<int:index>/printed.jpg")(self.printed)
        routes.post("/api/puzzles/<int:index>/<action>")(self.edit)
        routes.post("/api/puzzles")(self.add)
        routes.post("/api/undo")(self.undo)
        return routes

    def home(self) -> str:
        return render_template("review.html", name=self.session.name.encode(errors="replace").decode())

    def booklet(self) -> Json:
        pages = [(page.rect.width, page.rect.height) for page in self.document]
        return self._overview() | views.choices() | {"pages": pages, "file": self.session.store.path.name}

    def page_picture(self, number: int) -> Response:
        return Response(page_jpeg(self._page(number)), mimetype="image/jpeg")

    def puzzle(self, index: int) -> Json:
        return self._overview() | {"current": views.detail(self.session.results[self._known(index)]) | {"index": index}}

    def printed(self, index: int) -> Response:
        result = self.session.results[self._known(index)]
        jpeg = printed_jpeg(self._page(result.reading.page), result.reading, compare(result))
        return Response(jpeg, mimetype="image/jpeg")

    def edit(self, index: int, action: str) -> Json:
        before = self.session.correction(self._known(index))
        actions: dict[str, Callable[[], Correction]] = {
            "values": lambda: edits.with_values(before, _field("changes", _changes)),
            "cut": lambda: edits.with_cell_toggled(before, (_field("row", int), _field("col", int))),
            "answer": lambda: edits.with_answer_paragraph(before, _field("text", _text)),
            "checked": lambda: edits.with_check(before, _field("checked", bool)),
            "reread": lambda: self._read_again(before),
        }
        self.session.put(index, actions[action]() if action in actions else abort(404))
        return self.puzzle(index)

    def add(self) -> Json:
        blank = Reading(Rules(""), label=_field("label", _text).strip() or None, page=_field("page", int))
        index = len(self.session.results)
        added = self._read_again(Correction(blank))
        self.session.put(index, edits.with_paragraph_of_kin(added, [r.reading for r in self.session.results]))
        return self.puzzle(index)

    def undo(self) -> Json:
        index = self.session.undo()
        return self.puzzle(index) if index >= 0 else self._overview() | {"current": None}

    def _read_again(self, before: Correction) -> Correction:
        """With no corners the grid stays as it was found, with any bends."""
        lattice = before.reading.lattice
        if lattice is None or _field("corners", bool):
            corners = _field("corners", lambda points: [(float(x), float(y)) for x, y in points])
            page = Box(*self._page(before.reading.page).rect)
            lattice = edits.lattice_from(corners, _field("rows", int), _field("cols", int), page)
        return edits.read_again(before, self.session.source, _field("genre", _text), lattice)

    def _overview(self) -> Json:
        return {"puzzles": views.listing(self.session.results), "canUndo": self.session.can_undo}

    def _known(self, index: int) -> int:
        return index if index < len(self.session.results) else abort(404)

    def _page(self, number: int) -> pymupdf.Page:
        return self.document[number - 1] if 1 <= number <= len(self.document) else abort(404)


def _field(name: str, convert: Callable[[Any], Any]) -> Any:
    try:
        return convert(request.get_json().get(name))
    except (AttributeError, OverflowError, TypeError, ValueError):
        raise InputError(f"the request's {name!r} is missing or malformed") from None


def _text(value: Any) -> str:
    return str.encode(value, errors="replace").decode()


def _changes(items: Any) -> dict[Place, str]:
    return {Place(Layer(layer), int(row), int(col)): _text(value) for layer, row, col, value in items}
