"""What the page may ask for. Every change answers with the whole new state of its puzzle."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pymupdf
from flask import Blueprint, Response, abort, render_template, request

from booklet2answers.corrections import ADDED, LABEL, Correction
from booklet2answers.review import chooser, editors, edits, released_fields, rereading, views
from booklet2answers.review.comparison import compare, page_jpeg, printed_jpeg, unspoiled
from booklet2answers.review.session import Session
from puzzle_model.clues.catalogue import kinds
from puzzle_model.diagram import Box, Lattice
from puzzle_model.errors import InputError
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading, Result

Json = dict[str, Any]


class Routes:
    """A puzzle is named by its id, or by its index, which may mean another one after a restart or a removal."""

    def __init__(self, session: Session, solutions: bool) -> None:
        self.session, self.solutions = session, solutions
        self.document = session.source.as_pdf()

    def blueprint(self) -> Blueprint:
        routes = Blueprint("review", __name__)
        routes.get("/")(self.home)
        routes.get("/api/booklet")(self.booklet)
        routes.get("/api/variants")(self.variants)
        routes.get("/api/pages/<int:number>.jpg")(self.page_picture)
        routes.get("/api/puzzles/<name>")(self.puzzle)
        routes.get("/api/puzzles/<name>/printed.jpg")(self.printed)
        routes.post("/api/puzzles/<name>/remove")(self.remove)
        routes.post("/api/puzzles/<name>/<action>")(self.edit)
        routes.post("/api/puzzles")(self.add)
        routes.post("/api/undo")(self.undo)
        return routes

    def home(self) -> str:
        return render_template("review.html", name=_text(self.session.name), solutions=self.solutions)

    def booklet(self) -> Json:
        pages = [(page.rect.width, page.rect.height) for page in self.document]
        kinds = editors.descriptions()
        offers = {"genres": chooser.genre_names(), "kinds": kinds, **released_fields.of_booklet(kinds)}
        return self._overview() | offers | {"pages": pages, "file": self.session.store.path.name}

    def variants(self) -> Json:
        return chooser.variants_for(request.args.get("genre", ""), request.args.getlist("variant"))

    def page_picture(self, number: int) -> Response:
        return Response(page_jpeg(self._page(number)), mimetype="image/jpeg")

    def puzzle(self, name: str) -> Json:
        return self._showing(self._index(name))

    def printed(self, name: str) -> Response:
        result = self.session.results[self._index(name)]
        zoom = 2 if "sharp" in request.args else 1
        jpeg = printed_jpeg(self._page(result.reading.page), result.reading, compare(result), zoom)
        return Response(jpeg, mimetype="image/jpeg")

    def edit(self, name: str, action: str) -> Json:
        index = self._index(name)
        before, source = self.session.correction(index), self.session.source
        actions: dict[str, Callable[[], Correction]] = {
            "values": lambda: edits.with_values(before, _field("changes", _changes)),
            "remove-row": lambda: edits.without_row(before, _field("layers", _layers), _field("row", int)),
            "figure": lambda: edits.with_figure(
                before,
                _field("layer", _layer),
                _field("replaces", _cells),
                _field("cells", _cells),
                _field("label", _text),
            ),
            "cut": lambda: edits.with_cell_toggled(before, (_field("row", int), _field("col", int))),
            "answer": lambda: rereading.read_for_paragraph(
                before, edits.with_answer_paragraph(before, _field("text", _text)), source
            ),
            "label": lambda: edits.with_label(before, self._free_label(before.reading.page, index)),
            "checked": lambda: edits.with_check(before, _field("checked", bool)),
            "reread": lambda: rereading.read_again(
                before, source, _rules(before.reading.rules), self._new_lattice(before.reading)
            ),
        }
        self.session.put(index, actions[action]() if action in actions else abort(404))
        return self._showing(index)

    def add(self) -> Json:
        readings = [result.reading for result in self.session.results]
        blank = Reading(_rules(), label=_field("label", _label), page=_field("page", int))
        wanted = (blank.page, blank.label, None)
        # A puzzle that was announced, but whose grid was not found, is the one that is meant.
        index = next((i for i, r in enumerate(readings) if r.label and (r.page, r.label, r.lattice) == wanted), None)
        if index is not None:
            return self.edit(str(index), "reread")
        lattice = self._new_lattice(blank)
        names = (ADDED, LABEL) if self._free_label(blank.page) else (ADDED,)
        added = rereading.with_text_of_kin(Correction(replace(blank, lattice=lattice), names), readings)
        self.session.put(len(readings), rereading.read_again(added, self.session.source, blank.rules, lattice))
        return self._showing(len(readings))

    def remove(self, name: str) -> Json:
        index = self._index(name)
        self.session.remove(index)
        return self._showing(index)

    def undo(self) -> Json:
        return self._showing(self.session.undo())

    def _new_lattice(self, reading: Reading) -> Lattice | None:
        if reading.lattice and not _field("corners", bool):
            return None
        corners = _field("corners", lambda points: [(float(x), float(y)) for x, y in points])
        page = Box(*self._page(reading.page).rect)
        return rereading.lattice_from(corners, _field("rows", int), _field("cols", int), page)

    def _free_label(self, page: int, own_index: int | None = None) -> str | None:
        """The request's label. Some booklets count afresh in each section, so only the page's own are taken."""
        label: str | None = _field("label", _label)
        others = (result.reading for index, result in enumerate(self.session.results) if index != own_index)
        if label and any((other.page, (other.label or "").upper()) == (page, label.upper()) for other in others):
            raise InputError(f"another puzzle on page {page} has the label {label}: choose another, or rename that one")
        return label

    def _shown_results(self) -> list[Result]:
        return self.session.results if self.solutions else unspoiled(self.session.results)

    def _overview(self) -> Json:
        return {"puzzles": views.listing(self.session.results, self.session.ids), "canUndo": self.session.can_undo}

    def _showing(self, index: int) -> Json:
        """Where the last puzzle has gone, the one before it."""
        index = min(index, len(self.session.ids) - 1)
        if index < 0:
            return self._overview() | {"current": None}
        facts = {"index": index, "id": self.session.ids[index], "added": self.session.is_added(index)}
        return self._overview() | {"current": views.detail(self._shown_results()[index]) | facts}

    def _index(self, name: str) -> int:
        names = {other: index for index, id_ in enumerate(self.session.ids) for other in (id_, str(index))}
        return names[name] if name in names else abort(404, "This puzzle is no longer listed. Reload the page.")

    def _page(self, number: int) -> pymupdf.Page:
        return self.document[number - 1] if 1 <= number <= len(self.document) else abort(404)


def _field(name: str, convert: Callable[[Any], Any]) -> Any:
    try:
        return convert(request.get_json().get(name))
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise InputError(f"the request's {name!r} is missing or malformed") from None


def _rules(present: Rules | None = None) -> Rules:
    variants = _field("variants", lambda ids: list(map(_text, ids or ())))
    return chooser.chosen_rules(_field("genre", _text), variants, present)


def _text(value: Any) -> str:
    return str.encode(value, errors="replace").decode()


def _label(value: Any) -> str | None:
    return _text(value).strip() or None


def _layer(name: Any) -> Layer:
    return kinds()[name].layer


def _layers(names: Any) -> set[Layer]:
    return set(map(_layer, names))


def _cells(pairs: Any) -> list[Cell]:
    return [(int(row), int(col)) for row, col in pairs]


def _changes(items: Any) -> dict[Place, str]:
    return {Place(_layer(layer), int(row), int(col)): _text(value) for layer, row, col, value in items}
