"""Where a ruled grid ends, when the outline of its ink is broken, bent, or takes in ruled boxes for outside clues."""

from dataclasses import dataclass

import numpy as np

from ingest.detect.lattice.edges import Edges, flattened, sides_with_cells, snapped
from ingest.detect.lattice.holes import are_sums
from ingest.detect.lattice.mesh import FEWEST_LINES, box_of, padded
from ingest.detect.lattice.sheet import Floats, Mask, Sheet
from puzzle_model.grid import MAX_SIDE

_MOSTLY = 0.7  # the share of a further row's edges that must be seen
_AS_HEAVY = 0.55  # a line with this share of another's weight is of its kind
HEAVIER = 1.6  # a frame weighs this many times as much as a thin line
_THIN_LINES = 0.3  # at least this share of the inner edges are no region's borders
_STUB, _INKED_STUB = 0.2, 0.4  # a length in cells, and the share of it that even a dashed line covers
_AT_EDGE = 0.025  # of the picture's longer side
_CLUE_ROWS_IN_SCAN = 2  # further in, a heavy line may be a Sudoku's box inside a faded frame


@dataclass(frozen=True, eq=False)
class _Side:
    """A grid's edges, turned so that one side is on top: the lines along it, and those that run away from it."""

    along: Edges
    away: Edges
    inner_half: int


def _sides(level: Edges, upright: Edges) -> list[_Side]:
    """Top, bottom, left and right."""
    forwards, backwards = slice(None), slice(None, None, -1)
    return [
        _Side(along[way, forwards], away[forwards, way], int(way is forwards))
        for along, away in ((level, upright), (upright, level))
        for way in (forwards, backwards)
    ]


def _measure(sheet: Sheet, mesh: Floats) -> list[_Side]:
    flat = flattened(sheet, mesh)
    return _sides(Edges.of(flat), Edges.of(flat.T))


def _cut(array: np.ndarray, cuts: list[int]) -> np.ndarray:
    top, bottom, left, right = cuts
    return array[top : array.shape[0] - bottom, left : array.shape[1] - right]


def grown(sheet: Sheet, mesh: Floats, present: Mask) -> tuple[Floats, Mask, bool]:
    """With every further full row and column of closed cells; and whether lines still run on, as if it were cut off."""
    while True:
        wider = padded(mesh)
        sides = _measure(sheet, wider)
        runs_on = [side.away.begun[1:-1, 0, side.inner_half].mean() >= _MOSTLY for side in sides]
        if not sheet.scanned:  # no line has faded, so what lies beyond a frame is another grid
            runs_on = [
                goes and not _is_whole_frame(side) and _are_drawn_on(sheet, rim, beyond)
                for goes, side, (beyond, rim) in zip(runs_on, sides, _outer_lines(wider), strict=True)
            ]
        elif any(runs_on):
            wider = snapped(sheet, wider, reach=6)
            sides = _measure(sheet, wider)
        cuts = [int(not (goes and _is_row_of_cells(side))) for goes, side in zip(runs_on, sides, strict=True)]
        if all(cuts) and present.all() and any(opens := _open_sides(sheet, wider, sides, runs_on)):
            cuts = [int(not is_open) for is_open in opens]
            is_cut_off = any(goes and not is_open for goes, is_open in zip(runs_on, opens, strict=True))
            return _cut(wider, cuts), _cut(np.pad(present, 1, constant_values=True), cuts), is_cut_off
        if all(cuts) or max(wider.shape) > MAX_SIDE + 1:
            return mesh, present, any(goes and not _is_frame(side) for goes, side in zip(runs_on, sides, strict=True))
        mesh, present = _cut(wider, cuts), _cut(np.pad(present, 1, constant_values=True), cuts)


def _open_sides(sheet: Sheet, wider: Floats, sides: list[_Side], runs_on: list[bool]) -> list[bool]:
    """A grid with no frame has further cells where its lines run on for a whole cell.

    They must do so on opposite sides, or to the picture's edge: elsewhere they are lanes for outside clues.
    """
    if not any(runs_on) or max(wider.shape) > MAX_SIDE + 1:
        return [False] * len(sides)
    flat = flattened(sheet, wider)
    ends = _sides(Edges.beside(flat, 0), Edges.beside(flat.T, 0))
    opens = [
        bool(goes and not _is_frame(side) and end.away.seen[1:-1, 0].mean() >= _MOSTLY)
        for goes, side, end in zip(runs_on, sides, ends, strict=True)
    ]
    return [opens[side] and (opens[side ^ 1] or is_last) for side, is_last in enumerate(at_edge(sheet, wider))]


def at_edge(sheet: Sheet, mesh: Floats) -> list[bool]:
    """Whether its top, bottom, left and right lie at the picture's edge, where a screenshot may have lost the frame."""
    (height, width), box = sheet.gray.shape, box_of(mesh)
    return [gap < _AT_EDGE * max(width, height) for gap in (box.top, height - box.bottom, box.left, width - box.right)]


def _is_row_of_cells(side: _Side) -> bool:
    beyond, rim = np.median(side.along.weight[:2, 1:-1], axis=1)
    is_closed = min(side.along.seen[0, 1:-1].mean(), side.away.seen[1:-1, 0].mean()) >= _MOSTLY
    return bool(is_closed and beyond >= _AS_HEAVY * rim)


def _outer_lines(mesh: Floats) -> list[Floats]:
    """The corners of each side's two outer lines, but for their ends."""
    return [view[::way][:2, 1:-1] for view in (mesh, mesh.swapaxes(0, 1)) for way in (1, -1)]


def _are_drawn_on(sheet: Sheet, rim: Floats, beyond: Floats) -> bool:
    """Small words beside large cells darken the places where lines would run on, but only a short stretch of them."""
    spots = rim + np.linspace(0, _STUB, 12)[:, None, None] * (beyond - rim)
    last = np.array(sheet.gray.shape[::-1]) - 1
    near = [np.clip(spots + shift, 0, last).astype(int) for shift in np.mgrid[-1:2, -1:2].reshape(2, -1).T]
    is_inked = np.max([sheet.line_ink[spot[..., 1], spot[..., 0]] for spot in near], axis=0)
    return bool(np.median(is_inked.mean(axis=0)) >= _INKED_STUB)


def _is_whole_frame(side: _Side) -> bool:
    return bool(side.along.weight[1, 1:-1].min() > HEAVIER * np.quantile(side.along.weight[2:-2, 1:-1], _THIN_LINES))


def _is_frame(side: _Side) -> bool:
    return bool(np.median(side.along.weight[1, 1:-1]) > HEAVIER * np.median(side.along.weight[2:-2, 1:-1]))


def framed(sheet: Sheet, mesh: Floats, present: Mask, level: Edges, upright: Edges) -> tuple[Floats, Mask]:
    """Only what lies inside a heavy rectangle, where lighter cells stand outside one."""
    sides = _sides(level, upright)
    heavy = np.quantile(np.concatenate([level.weight.ravel(), upright.weight.ravel()]), 0.93)
    cuts = []
    for side in sides:
        most = min(_CLUE_ROWS_IN_SCAN if sheet.scanned else MAX_SIDE, len(side.along.weight) // 2)
        cuts.append(int(((side.along.weight[: most + 1] > _AS_HEAVY * heavy).mean(axis=1) >= 0.5).argmax()))
    inner = _cut(present, cuts)
    if not any(cuts) or min(inner.shape) < FEWEST_LINES or not inner.all():
        return mesh, present
    spans = [slice(start, -end or None) for start, end in (cuts[2:], cuts[2:], cuts[:2], cuts[:2])]
    rectangle = np.concatenate(
        [side.along.weight[cut, span] for side, cut, span in zip(sides, cuts, spans, strict=True)]
    )
    outside = np.concatenate([side.along.weight[:cut].ravel() for side, cut in zip(sides, cuts, strict=True)])
    # The lines round a Sudoku's middle box run on to every side.
    is_box = (
        min(cuts) > 1
        and present.all()
        and all(
            np.quantile(side.along.weight[cut], 0.1) > _AS_HEAVY * heavy for side, cut in zip(sides, cuts, strict=True)
        )
    )
    across = np.concatenate([side.away.weight[:, :cut].ravel() for side, cut in zip(sides, cuts, strict=True)])
    if not is_box and np.quantile(rectangle, 0.1) > HEAVIER * max(np.quantile(outside, 0.9), np.median(across)):
        bands = present.copy()
        _cut(bands, cuts)[:] = False
        if not are_sums(sheet, mesh, bands):
            return _cut(mesh, cuts), inner
    return mesh, present


def without_bumps(level: Edges, upright: Edges, present: Mask) -> Mask:
    """A full rectangle without the few cells on its sides that are only words or tags touching its frame."""
    core = np.outer(present.mean(axis=1) > 0.5, present.mean(axis=0) > 0.5)
    if not core.any() or not present[core].all() or core.sum() == present.sum():
        return present
    frame, bumps = [], []
    for edges, cells, inside in ((level, present, core), (upright, present.T, core.T)):
        is_rim, is_frame = sides_with_cells(cells) == 1, sides_with_cells(inside) == 1
        frame += edges.weight[is_rim & is_frame].tolist()
        bumps += (edges.weight * edges.seen)[is_rim & ~is_frame].tolist()
    return core if frame and bumps and np.quantile(bumps, 0.25) < _AS_HEAVY * np.median(frame) else present


def mended(level: Edges, upright: Edges, present: Mask) -> Mask:
    """With the cells that seem cut out only because the frame beside them has faded or is out of the picture.

    A true cut-out has the frame's weight all round it, and no lines of its own.
    """
    if present.all():
        return present
    both = (level, present), (upright, present.T)
    counts = [sides_with_cells(cells) for _, cells in both]
    frame, thin = (
        np.median(
            np.concatenate([edges.weight[count == wanted] for (edges, _), count in zip(both, counts, strict=True)])
        )
        for wanted in (1, 2)
    )
    signs = np.zeros(present.shape, int)
    for (edges, _), count, view in zip(both, counts, (signs, signs.T), strict=True):
        is_light = (count == 1) & (edges.weight < np.sqrt(frame * thin)) & (frame > HEAVIER * thin)
        sign = is_light | ((count == 0) & edges.seen)
        view += sign[:-1].astype(int) + sign[1:]
    is_closed = level.seen[:-1] & level.seen[1:] & (upright.seen[:-1] & upright.seen[1:]).T
    return present | (signs + is_closed >= 2)
