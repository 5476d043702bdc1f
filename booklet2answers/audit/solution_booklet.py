"""A compact solution booklet: several solved grids to a page, each with its label and key."""

from collections.abc import Sequence

import pymupdf

from booklet2answers.annotate.painter import paint, placed, wrapped
from booklet2answers.output.presentation import label_of, status_words, style_for
from booklet2answers.wording import title
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import BLACK, Text
from puzzle_model.drawing.style import BLUE, RED
from puzzle_model.pictures import draw_grid
from puzzle_model.result import Result, Status

_ACROSS, _DOWN = 3, 4
# In points.
_WIDTH, _HEIGHT, _MARGIN, _TITLE_ROOM, _GAP = 595, 842, 36, 34, 22
_CELL = 22  # at the most
_TYPE, _LEADING = 8.5, 11


def solution_booklet(name: str, results: Sequence[Result]) -> bytes:
    """Every printed puzzle has its place, so that one with no solution is not overlooked."""
    puzzles = [result for result in results if not result.reading.example and result.status is not Status.ABSENT]
    width, height = (_WIDTH - 2 * _MARGIN + _GAP) / _ACROSS, (_HEIGHT - 2 * _MARGIN - _TITLE_ROOM + _GAP) / _DOWN
    with pymupdf.open() as document:
        for start in range(0, max(len(puzzles), 1), _ACROSS * _DOWN):
            page = document.new_page(width=_WIDTH, height=_HEIGHT)
            heading = wrapped(f"Solution booklet: {name}", _WIDTH - 2 * _MARGIN, 15, bold=True)[0]
            paint(page, [Text((0, 8), heading, 15, BLUE, bold=True, flush_left=True)], placed(_MARGIN, _MARGIN))
            for index, result in enumerate(puzzles[start:][: _ACROSS * _DOWN]):
                row, col = divmod(index, _ACROSS)
                left, top = _MARGIN + col * width, _MARGIN + _TITLE_ROOM + row * height
                _draw(page, result, Box(left, top, left + width - _GAP, top + height - _GAP))
        return bytes(document.tobytes(garbage=3, deflate=True))


def _draw(page: pymupdf.Page, result: Result, room: Box) -> None:
    reading = result.reading
    over = wrapped(f"{label_of(reading)}. {title(reading.rules)}", room.width, _TYPE, bold=True)[:2]
    under = [(line, BLUE) for line in wrapped(result.key or "", room.width, _TYPE, bold=True)]
    under += [] if result.is_settled else [(status_words(result).capitalize(), RED)]
    top = _write(page, [(line, BLACK) for line in over], room.left, room.top) + _LEADING / 2
    if reading.puzzle and result.status is Status.UNIQUE:
        picture = draw_grid(reading.puzzle, result.solution, style_for(reading.rules))
        box, spare = picture.box, max(room.bottom - top - (len(under) + 0.5) * _LEADING, room.height / 3)
        scale = min(_CELL, room.width / box.width, spare / box.height)
        paint(page, picture.items, placed(room.left - box.left * scale, top - box.top * scale, scale))
        top += box.height * scale + _LEADING / 2
    _write(page, under, room.left, top)


def _write(page: pymupdf.Page, lines: Sequence[tuple[str, str]], left: float, top: float) -> float:
    """Lines with their colours. Returns where they end."""
    texts = [
        Text((0, (index + 0.5) * _LEADING), line, _TYPE, colour, bold=True, flush_left=True)
        for index, (line, colour) in enumerate(lines)
    ]
    paint(page, texts, placed(left, top))
    return top + len(lines) * _LEADING
