"""Draws on the original pages."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import cv2
import pymupdf

from booklet2answers.annotate.appendix import add_appendix, link_to_penpa
from booklet2answers.annotate.cards import doubt_cards, key_cards
from booklet2answers.annotate.circles import filled_circles
from booklet2answers.annotate.painter import Painting, paint_all, placed
from booklet2answers.annotate.room import Room
from ingest.source import Source
from puzzle_model.diagram import Box, Lattice, Point
from puzzle_model.drawing.primitives import Picture
from puzzle_model.drawing.style import Style
from puzzle_model.pictures.highlights import draw_differences, draw_doubts, place_box, ring
from puzzle_model.pictures.solutions import draw_solution
from puzzle_model.place import Layer
from puzzle_model.result import Booklet, Result, Status

_PAGE_FAULTS = (ArithmeticError, RuntimeError, ValueError, cv2.error, pymupdf.mupdf.FzErrorBase)
"""What a damaged page, or corners edited to nonsense, can raise. That page's puzzles are then drawn at the end."""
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
_FOOTER_WIDTH = 30
"""In type sizes, at the least."""


def annotated_pdf(source: Source | None, booklet: Booklet) -> bytes:
    """What finds no place on its page, and every second solution, goes on pages added at the end."""
    with source.as_pdf() if source else pymupdf.open() as document:
        results = [result for result in booklet.results if result.status is not Status.ABSENT]
        whole: list[Result] = []
        drawn_pages = set()
        for number in sorted({result.reading.page for result in results if result.reading.page <= len(document)}):
            located = [(r, r.reading.lattice) for r in results if r.reading.page == number and r.reading.lattice]
            if located:
                with contextlib.suppress(*_PAGE_FAULTS):
                    whole += _annotate(document[number - 1], located)
                    drawn_pages.add(number)
        shown = {id(result) for result in whole if result.second_solution is None}
        add_appendix(document, [result for result in results if id(result) not in shown], drawn_pages)
        return bytes(document.tobytes(garbage=1, deflate=True))


def _annotate(page: pymupdf.Page, located: Sequence[tuple[Result, Lattice]]) -> list[Result]:
    """Returns the results of which the page now says everything."""
    room = Room(page, [lattice for _, lattice in located])
    areas = {id(result): room.reserve(_outline(result, lattice)) for result, lattice in located}
    cards: list[Painting] = []

    def put(shapes: list[Picture], result: Result, lattice: Lattice) -> bool:
        painting = _place_card(room, shapes, areas[id(result)], lattice)
        cards.extend([painting] if painting else [])
        return painting is not None

    # Keys take their places before any doubt does.
    keyed = [(r, at) for r, at in located if not (shapes := key_cards(r)) or put(shapes, r, at)]
    whole = [result for result, at in keyed if not result.doubts or put(doubt_cards(result), result, at)]
    _lay_over(page, [each for result, lattice in located for each in _in_grid(page, result, lattice)], multiply=True)
    _lay_over(page, cards)
    if not whole and len(located) == 1 and _add_footer(page, located[0][0], with_key=not keyed):
        whole = [located[0][0]]
    for result, lattice in located:
        link_to_penpa(page, pymupdf.Rect(lattice.box) * page.derotation_matrix, result)
    return whole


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
    options = []
    for (step, shrink), (rank, card) in product(enumerate(_SHRINKS), enumerate(shapes)):
        frame, size = _frame(card), full_size * shrink
        if found := room.find(frame.width * size, frame.height * size, puzzle, middle, _REACH * full_size):
            options.append((found[0] + _OTHER_SHAPE_COST * rank + _SHRINKING_COST * step, rank, size, found[1]))
    if not options:
        return None
    _, rank, size, box = min(options)
    room.take(box)
    to_room = placed(box.left, box.top, size)
    return shapes[rank].items, lambda point: room.to_page(to_room(point))


def _frame(card: Picture) -> Box:
    return replace(card, items=card.items[:1]).box


def _add_footer(page: pymupdf.Page, result: Result, with_key: bool) -> bool:
    """A picture of one bare grid has no blank paper, so it is given some. Cropped pages hide what lies beyond."""
    if page.rotation or page.cropbox != page.mediabox or page.mediabox.top_left != (0, 0):
        return False
    cards = [*(key_cards(result)[:1] if with_key else ()), *(doubt_cards(result)[:1] if result.doubts else ())]
    width, top = page.rect.width, page.rect.height
    size = width / max(_FOOTER_WIDTH, *(_frame(card).width + 2 for card in cards))
    paintings: list[Painting] = []
    for card in cards:
        paintings.append((card.items, placed((width - _frame(card).width * size) / 2, top + size / 2, size)))
        top += (_frame(card).height + 1) * size
    page.set_mediabox(pymupdf.Rect(0, page.rect.height - top, width, page.rect.height))
    _lay_over(page, paintings)
    return True


def _lay_over(page: pymupdf.Page, paintings: Sequence[Painting], multiply: bool = False) -> None:
    """Paints on a sheet of its own, upright as the page is displayed, whatever the page's rotation and state.

    Multiplied colour acts like ink: it never lightens the print under it, so clues stay black.
    """
    with pymupdf.open() as scratch:
        sheet = scratch.new_page(width=page.rect.width, height=page.rect.height)
        paint_all(sheet, paintings)
        if not (streams := sheet.get_contents()):
            return
        if multiply:
            resources = int(scratch.xref_get_key(sheet.xref, "Resources")[1].split()[0])
            scratch.xref_set_key(resources, "ExtGState/Multiply", "<</BM/Multiply>>")
            scratch.update_stream(streams[0], b"/Multiply gs\n" + scratch.xref_stream(streams[0]))
        rotation = page.rotation
        page.set_rotation(0)
        page.show_pdf_page(page.rect, scratch, rotate=rotation)
        page.set_rotation(rotation)
        page.parent.Graftmaps.clear()  # each would keep its scratch document, half a megabyte, to the end
