"""A puzzle as printed and as read, in one frame: what the review page and the report show."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil, floor

import cv2
import numpy as np
import pymupdf

from booklet2answers.presentation import style_for
from puzzle_model.diagram import Box, Lattice
from puzzle_model.drawing import Picture, Style, draw_puzzle, draw_result, to_svg
from puzzle_model.drawing.compose import draw_grid
from puzzle_model.drawing.highlights import draw_doubts
from puzzle_model.grid import Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Reading, Result, Status

_CELL_PIXELS = 64
_LONG_SIDE = 1500
_JPEG_QUALITY = 82
_MARGIN = 1.25
"""In cells: room for an outside clue, whether or not one was read."""


@dataclass(frozen=True)
class Comparison:
    """SVG pictures that all show the same view, so that they can be laid over each other and over the crop."""

    view: Box
    unsolved: str
    solved: tuple[str, ...]
    trace: str
    """The grid alone, to lay over the crop."""
    rings: str
    """The doubted places alone."""


def by_urgency(results: Iterable[Result]) -> list[int]:
    """Indices: puzzles that need a look, then settled ones, then the rest; examples last in each group."""

    def urgency(result: Result) -> tuple[bool, ...]:
        is_other = not (needs_look(result) or result.is_settled)
        return is_other, result.is_settled, result.status is Status.ABSENT, result.reading.example

    return [index for index, _ in sorted(enumerate(results), key=lambda entry: urgency(entry[1]))]


def needs_look(result: Result) -> bool:
    return not result.is_settled and result.status not in (Status.UNSUPPORTED, Status.ABSENT)


def compare(result: Result) -> Comparison | None:
    reading, puzzle = result.reading, result.reading.puzzle
    if puzzle is None:
        return None
    grid = Box(0, 0, puzzle.grid.cols, puzzle.grid.rows)
    printed = Box.union([grid.grown(_MARGIN), (_extent_in_cells(reading) or grid).grown(0.3)])
    style = _compact_style(puzzle, printed)
    unsolved = draw_puzzle(puzzle, None, style)
    unsolved.items += draw_doubts(result, unsolved.spots)
    view = Box.union([unsolved.box.grown(0.3), printed])
    return Comparison(
        view,
        to_svg(unsolved, "The puzzle as read", view),
        tuple(to_svg(picture, "The puzzle as read, with its solution", view) for picture in draw_result(result, style)),
        to_svg(draw_grid(puzzle, None, style), "The grid as read", view),
        to_svg(Picture(draw_doubts(result, {})), "Doubted places", view, paper=None),
    )


def page_jpeg(page: pymupdf.Page) -> bytes:
    return _jpeg(_pixels(page, _LONG_SIDE / max(page.rect.width, page.rect.height), page.rect)[0])


def printed_jpeg(page: pymupdf.Page, reading: Reading, comparison: Comparison | None) -> bytes:
    """The puzzle as printed, in the comparison's view; the whole page, where its grid was not found."""
    if (lattice := reading.lattice) is None:
        return page_jpeg(page)
    surroundings = Box(0, 0, lattice.grid.cols, lattice.grid.rows).grown(2 * _MARGIN)
    return _crop_jpeg(page, lattice, comparison.view if comparison else surroundings)


def _crop_jpeg(page: pymupdf.Page, lattice: Lattice, view: Box) -> bytes:
    """The page within a view that is given in cells, made upright and flat along the lattice."""
    cell = min(_CELL_PIXELS, _LONG_SIDE / max(view.width, view.height))
    rows, cols = range(floor(view.top), ceil(view.bottom) + 1), range(floor(view.left), ceil(view.right) + 1)
    mesh = np.array([[lattice.point(row, col) for col in cols] for row in rows])
    clip = pymupdf.Rect(Box.around(mesh.reshape(-1, 2).tolist())) & page.rect
    zoom = min(1.5 * cell / lattice.cell_size, 3 * _LONG_SIDE / max(clip.width, clip.height, 1))
    pixels, origin = _pixels(page, zoom, page.rect if clip.is_empty else clip)
    to_mesh = np.array(
        [[1 / cell, 0, view.left + 0.5 / cell - cols[0]], [0, 1 / cell, view.top + 0.5 / cell - rows[0]]]
    )
    size = round(view.width * cell), round(view.height * cell)
    sources = (mesh * zoom - origin - 0.5).astype(np.float32)
    where = cv2.warpAffine(
        sources, to_mesh, size, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )
    return _jpeg(cv2.remap(pixels, where[..., 0], where[..., 1], cv2.INTER_LINEAR, borderValue=(255, 255, 255)))


def _pixels(page: pymupdf.Page, zoom: float, clip: pymupdf.Rect) -> tuple[np.ndarray, tuple[int, int]]:
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=clip)
    return np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, 3), (pixmap.x, pixmap.y)


def _jpeg(pixels: np.ndarray) -> bytes:
    bgr = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])[1].tobytes()


def _extent_in_cells(reading: Reading) -> Box | None:
    lattice = reading.lattice
    if lattice is None or reading.extent is None:
        return None
    origin = np.array(lattice.corners[0][0])
    across = (lattice.corners[0][-1] - origin) / lattice.grid.cols
    down = (lattice.corners[-1][0] - origin) / lattice.grid.rows
    corners = np.array(reading.extent.corners) - origin
    return Box.around((corners @ np.linalg.pinv(np.array([across, down]))).tolist())


def _compact_style(puzzle: Puzzle, printed: Box) -> Style:
    """With the bank on the side where it adds least to the view."""

    def view_size(style: Style) -> float:
        view = Box.union([draw_puzzle(puzzle, None, style).box, printed])
        return view.width * view.height

    usual = style_for(puzzle.rules)
    if not any(map(puzzle.layer, (Layer.SHAPE, Layer.DOMINO, Layer.WORD))):
        return usual
    return min((replace(usual, bank_side=side) for side in reversed(Side)), key=view_size)
