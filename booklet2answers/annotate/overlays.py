"""What is to be drawn on one page, painted on a transparent sheet. A worker process can make it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

import cv2
import pymupdf

from booklet2answers.annotate.cards import doubt_cards, key_cards
from booklet2answers.annotate.circles import filled_circles
from booklet2answers.annotate.painter import Painting, paint_all, placed
from booklet2answers.annotate.room import Room
from puzzle_model.diagram import Box, Lattice, Point
from puzzle_model.drawing.primitives import Picture
from puzzle_model.drawing.style import Style
from puzzle_model.pictures.highlights import draw_differences, draw_doubts, place_box, ring
from puzzle_model.pictures.solutions import draw_solution
from puzzle_model.place import Layer
from puzzle_model.result import Result

_KEY_SIZE = 0.45
"""In cells, within `_KEY_SIZES`."""
_KEY_SIZES = (7.5, 20.0)
"""In a Room's pixels, which are about points."""
_SHRINKS = (1.0, 0.8)
"""The scales at which a card is tried."""
_REACH = 11
"""In type sizes: how far from its grid a card may stand."""
_OTHER_SHAPE_COST = 4
_SHRINKING_COST = 12
"""In a Room's costs: for each step down the list of a card's shapes, and of its scales."""

Located = Sequence[tuple[Result, Lattice]]


class Overlay(NamedTuple):
    sheet: bytes
    """A PDF of one page; empty where nothing is painted."""
    keyed: list[int]
    """By their indices, the results whose key, if they have one, found a place."""
    whole: list[int]
    """Those of them whose doubts did too."""


def overlay_for(pdf: Path, number: int, located: Located) -> Overlay:
    cv2.setNumThreads(1)  # there is a process for each core
    with pymupdf.open(pdf) as document:
        return _overlay(document[number - 1], located)


def _overlay(page: pymupdf.Page, located: Located) -> Overlay:
    room = Room(page, [lattice for _, lattice in located])
    areas = [room.reserve(_outline(result, lattice)) for result, lattice in located]
    cards: list[Painting] = []

    def put(shapes: list[Picture], index: int) -> bool:
        painting = _place_card(room, shapes, areas[index], located[index][1])
        cards.extend([painting] if painting else [])
        return painting is not None

    # Keys take their places before any doubt does.
    results = [result for result, _ in located]
    keyed = [index for index, result in enumerate(results) if not (shapes := key_cards(result)) or put(shapes, index)]
    whole = [index for index in keyed if not results[index].doubts or put(doubt_cards(results[index]), index)]
    in_grids = [each for result, lattice in located for each in _in_grid(page, result, lattice)]
    return Overlay(sheet_for(page, cards, in_grids), keyed, whole)


def sheet_for(page: pymupdf.Page, opaque: Sequence[Painting], inked: Sequence[Painting] = ()) -> bytes:
    """Upright as the page is displayed, whatever the page's rotation and state. Empty where nothing is painted.

    What is `inked` lies under the rest. Its colour is multiplied, and never lightens the print, so clues stay black.
    """
    with pymupdf.open() as scratch:
        sheet = scratch.new_page(width=page.rect.width, height=page.rect.height)
        paint_all(sheet, inked)
        for stream in sheet.get_contents():
            resources = int(scratch.xref_get_key(sheet.xref, "Resources")[1].split()[0])
            scratch.xref_set_key(resources, "ExtGState/Multiply", "<</BM/Multiply>>")
            scratch.update_stream(stream, b"q /Multiply gs\n" + scratch.xref_stream(stream) + b"\nQ\n", compress=False)
        paint_all(sheet, opaque)
        return bytes(scratch.tobytes()) if sheet.get_contents() else b""


def _outline(result: Result, lattice: Lattice) -> list[Point]:
    """Round the grid and its outside clues."""
    boxes = [Box(0, 0, lattice.grid.cols, lattice.grid.rows)]
    if puzzle := result.reading.puzzle:
        boxes += filter(None, (place_box(puzzle, place) for place in puzzle.clues if place.layer is Layer.OUTSIDE))
    return [lattice.point(y, x) for x, y in Box.union(boxes).corners]


def _in_grid(page: pymupdf.Page, result: Result, lattice: Lattice) -> list[Painting]:
    puzzle, first, second = result.reading.puzzle, result.solution, result.second_solution
    if puzzle is None:
        return []
    doubted = {place for doubt in result.doubts for place in doubt.places}
    items = draw_solution(puzzle, first, Style()) if first else []
    items += draw_differences(puzzle.grid, first, second) if first and second else []
    items += draw_doubts(result, {}) + filled_circles(page, result, lattice)
    off_grid = (f.box for f in result.reading.findings if f.place in doubted and not place_box(puzzle, f.place))
    rings = [item for box in off_grid for item in ring(box.grown(0.1 * lattice.cell_size), lattice.cell_size)]
    return [(items, lambda point: lattice.point(point[1], point[0])), (rings, placed(0, 0))]


def _place_card(room: Room, shapes: Sequence[Picture], puzzle: Box, lattice: Lattice) -> Painting | None:
    full_size = min(max(_KEY_SIZE * lattice.cell_size * room.zoom, _KEY_SIZES[0]), _KEY_SIZES[1])
    middle = room.to_room(lattice.point(lattice.grid.rows / 2, lattice.grid.cols / 2))
    options: list[tuple[float, int, float, Box]] = []
    for (step, shrink), (rank, card) in product(enumerate(_SHRINKS), enumerate(shapes)):
        frame, size = frame_of(card), full_size * shrink
        handicap = _OTHER_SHAPE_COST * rank + _SHRINKING_COST * step
        if options and min(options)[0] < handicap:
            continue
        if found := room.find(frame.width * size, frame.height * size, puzzle, middle, _REACH * full_size):
            options.append((found[0] + handicap, rank, size, found[1]))
    if not options:
        return None
    _, rank, size, box = min(options)
    room.take(box)
    to_room = placed(box.left, box.top, size)
    return shapes[rank].items, lambda point: room.to_page(to_room(point))


def frame_of(card: Picture) -> Box:
    return replace(card, items=card.items[:1]).box
