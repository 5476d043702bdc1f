"""A puzzle as printed and as read, in one frame: what the review page and the report show."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor

import cv2
import numpy as np
import pymupdf

from booklet2answers.annotate.painter import rendered
from booklet2answers.output.presentation import needs_look, style_for
from puzzle_model.diagram import Box, Lattice
from puzzle_model.drawing import Picture, Style, to_svg
from puzzle_model.grid import Side
from puzzle_model.pictures import draw_grid, draw_puzzle, draw_result
from puzzle_model.pictures.highlights import draw_doubts
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Reading, Result, Status

_CELL_PIXELS = 64  # at the most
_LONG_SIDE = 1500  # of a picture, in pixels
_JPEG_QUALITY = 82
_MARGIN = 1.25
"""In cells: room for an outside clue, whether or not one was read."""
_SLACK = 0.3
"""In cells: blank paper round all that is shown."""
_ARROWS_REACH = 2
"""In cells: what key arrows, tags and outside clues take up on the left and above."""
_OVERSAMPLING = 1.5
"""The page is rendered this many times as finely as the crop that is drawn from it."""
_PAPER_PERCENTILE, _WHITE_PAPER, _DARKEST_PAPER = 80, 250, 64
"""Which of a crop's shades is its paper; and in gray levels, paper that is left alone, and the darkest made white."""
_SHADOW_CELLS = 4
"""Dark areas up to this wide are print; wider ones are shadow."""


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


def unspoiled(results: Sequence[Result]) -> list[Result]:
    """With their verdicts, but no solution or key: not even an example's, which a doubt about the rules may quote."""
    quoted = sorted({result.key for result in results if result.key and result.reading.example}, key=len, reverse=True)
    any_key = re.compile(rf"\b({'|'.join(map(re.escape, quoted))})\b")

    def without_keys(doubts: Iterable[Doubt]) -> tuple[Doubt, ...]:
        return tuple(replace(d, text=any_key.sub("(hidden)", d.text)) if d.on_rules and quoted else d for d in doubts)

    return [
        replace(
            result,
            solution=None,
            second_solution=None,
            key_parts=(),
            penpa=result.penpa_without_answer,
            doubts=without_keys(result.doubts),
        )
        for result in results
    ]


def compare(result: Result) -> Comparison | None:
    reading, puzzle = result.reading, result.reading.puzzle
    if puzzle is None:
        return None
    grid = Box(0, 0, puzzle.grid.cols, puzzle.grid.rows)
    printed = Box.union([grid.grown(_MARGIN), (_extent_in_cells(reading) or grid).grown(_SLACK)])
    style = _style_as_printed(puzzle, printed)
    unsolved = draw_puzzle(puzzle, None, style)
    unsolved.items += draw_doubts(result, unsolved.spots)
    view = Box.union([unsolved.box.grown(_SLACK), printed])
    return Comparison(
        view,
        to_svg(unsolved, "The puzzle as read", view),
        tuple(to_svg(picture, "The puzzle as read, with its solution", view) for picture in draw_result(result, style)),
        to_svg(draw_grid(puzzle, None, style), "The grid as read", view),
        to_svg(Picture(draw_doubts(result, {})), "Doubted places", view, paper=None),
    )


def page_jpeg(page: pymupdf.Page, zoom: int = 1) -> bytes:
    return _jpeg(rendered(page, zoom * _LONG_SIDE / max(page.rect.width, page.rect.height), page.rect)[0])


def printed_jpeg(page: pymupdf.Page, reading: Reading, comparison: Comparison | None, zoom: int = 1) -> bytes:
    """The puzzle as printed, in the comparison's view; the whole page, where its grid was not found."""
    if (lattice := reading.lattice) is None:
        return page_jpeg(page, zoom)
    surroundings = Box(0, 0, lattice.grid.cols, lattice.grid.rows).grown(2 * _MARGIN)
    return _crop_jpeg(page, lattice, comparison.view if comparison else surroundings, zoom)


def _crop_jpeg(page: pymupdf.Page, lattice: Lattice, view: Box, enlarged: int) -> bytes:
    """The page within a view that is given in cells, made upright and flat along the lattice."""
    long_side = enlarged * _LONG_SIDE
    cell = min(enlarged * _CELL_PIXELS, long_side / max(view.width, view.height))
    rows, cols = range(floor(view.top), ceil(view.bottom) + 1), range(floor(view.left), ceil(view.right) + 1)
    mesh = np.array([[lattice.point(row, col) for col in cols] for row in rows])
    clip = pymupdf.Rect(Box.around(mesh.reshape(-1, 2).tolist())) & page.rect
    zoom = min(
        _OVERSAMPLING * cell / lattice.cell_size, 2 * _OVERSAMPLING * long_side / max(clip.width, clip.height, 1)
    )
    pixels, origin = rendered(page, zoom, page.rect if clip.is_empty else clip)
    down, across = _blend(rows, view.top, view.height, cell), _blend(cols, view.left, view.width, cell)
    xs, ys = ((down @ (mesh[..., axis] * zoom - origin[axis] - 0.5) @ across.T).astype(np.float32) for axis in (0, 1))
    flat = cv2.remap(pixels, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return _jpeg(_without_shadows(flat, cell))


def _blend(lines: range, start: float, length: float, cell: float) -> np.ndarray:
    """Each pixel's share of each mesh line. OpenCV would interpolate in steps of 1/32 of a cell, which shows."""
    positions = start + (np.arange(round(length * cell)) + 0.5) / cell
    return (1 - np.abs(positions[:, None] - np.array(lines))).clip(0)


def _without_shadows(pixels: np.ndarray, cell: float) -> np.ndarray:
    """A photograph's paper made white, which is easier to compare, and which the overlay needs."""
    lightness = pixels.max(axis=2)
    if np.percentile(lightness, _PAPER_PERCENTILE) >= _WHITE_PAPER:
        return pixels
    window = (round(_SHADOW_CELLS * cell) | 1,) * 2
    paper = cv2.blur(cv2.morphologyEx(lightness, cv2.MORPH_CLOSE, np.ones(window, np.uint8)), window)
    return (pixels * (255 / paper.clip(_DARKEST_PAPER))[..., None]).clip(0, 255).astype(np.uint8)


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


def _style_as_printed(puzzle: Puzzle, printed: Box) -> Style:
    """With any bank or list on the side where the print reaches farthest from the grid."""
    reach = {
        Side.RIGHT: printed.right - puzzle.grid.cols,
        Side.BOTTOM: printed.bottom - puzzle.grid.rows,
        Side.LEFT: -printed.left - _ARROWS_REACH,
        Side.TOP: -printed.top - _ARROWS_REACH,
    }
    return replace(style_for(puzzle.rules), bank_side=max(reach, key=reach.__getitem__))
