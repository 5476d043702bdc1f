"""A guessed mesh put to the test: drawn onto the lines, and scored by how many of its edges are there."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ingest.detect.lattice.edges import CELL, Edges, flattened, sides_with_cells, snapped
from ingest.detect.lattice.extent import at_edge, framed, mended, without_bumps
from ingest.detect.lattice.holes import cell_middles, find_holes
from ingest.detect.lattice.mesh import FEWEST_LINES, box_of, cropped, divided, pitches
from ingest.detect.lattice.sheet import Floats, Mask, Sheet, box

REAL_LINE = 0.4
"""A line earns its place where more of it is seen than this; a loop through the cells' centres has less."""
LEAST_SEEN = 0.5  # the share of a grid's inner lines that is seen, in each direction
_FEWEST_CELLS = 9
_FEWEST_RAGGED_CELLS = 11  # fewer make a shape of a bank
_FINEST_IN_SCAN = 15  # in pixels of the sheet; halftone has lines at a finer pitch
_HOPELESS = 0.25  # a mesh with a smaller share of its edges seen is not measured further
_MUCH_HIDDEN = 0.15  # the share of the edges that lie in black
_SEEN_IN_BLACK = 0.7  # the share of the other edges that must be seen then
_LIGHT, _OPEN_CELL = 140, 0.7  # a gray level, and the share of an unshaded cell's middle that is lighter
_FEW_REACH = 0.3  # the share of the lines that run up to a side
_LEAST_OUTLINE = 0.7  # of `Trial.outline_seen`
_LEAST_CONTRAST = 0.25  # of `Trial.contrast`
_FLAWLESS = 0.9  # the share seen of the lines, and of the outline, of a flawless grid
_PAIRED = 0.85  # the share of the cells that lie in dominoes
_HALF_PITCH = 0.1  # by which a ratio of pitches may miss 2
_MOST_WIDE_CELLS = 5  # in a row
_MOST_OBLONG, _MOST_OBLONG_IN_PHOTO = 1.3, 1.75  # the ratio of a cell's sides


@dataclass(frozen=True, eq=False)
class Trial:
    mesh: Floats
    present: Mask
    level: Floats
    """For each inner level line, the share of it that is seen, its two ends counting for half."""
    upright: Floats
    contrast: float
    """How much more often a line is seen on the edges than beside them."""
    outline_seen: float
    """On the side where it is least."""
    seen_on_paper: float
    """The share seen of the edges between unfilled cells."""
    holes: Mask
    holes_sure: bool
    with_bands: Floats
    """The mesh with the ruled boxes for outside clues that were cut from it."""

    @property
    def lines(self) -> Floats:
        return np.concatenate([self.level, self.upright])

    @property
    def score(self) -> float:
        # Where every other line is weak, those run through the cells' middles: a loop, or a row of arrows.
        uneven = sum(abs(own[::2].mean() - own[1::2].mean()) * len(own) for own in (self.level, self.upright))
        return float((self.lines - REAL_LINE).sum() - uneven / 4)

    @property
    def is_grid(self) -> bool:
        is_ruled = min(self.level.mean(), self.upright.mean()) >= LEAST_SEEN
        return is_ruled and self.contrast >= _LEAST_CONTRAST and self.outline_seen >= _LEAST_OUTLINE

    @property
    def is_whole(self) -> bool:
        """Every edge is seen. Circles that fill small cells leave no contrast: they are lines beside the edges."""
        return bool(min(self.lines.min(), self.outline_seen) == 1)

    @property
    def is_flawless(self) -> bool:
        return self.is_grid and min(self.lines.mean(), self.outline_seen) > _FLAWLESS and self.lines.min() > LEAST_SEEN


def try_mesh(sheet: Sheet, mesh: Floats, present: Mask) -> Trial | None:
    """None where the mesh could not be a grid, whatever the picture shows."""
    if not _is_enough(present) or not _may_be_cells(sheet, mesh):
        return None
    is_widened = not sheet.scanned and _oblong(mesh) > _MOST_OBLONG
    mesh, present = cropped(mesh, present)
    mesh = snapped(sheet, mesh, reach=4)
    flat = flattened(sheet, mesh)
    level, upright = Edges.of(flat), Edges.of(flat.T)
    if _share_seen([(level, present), (upright, present.T)]) < _HOPELESS:
        return None
    inner_mesh, inner = framed(sheet, mesh, present, level, upright)
    if inner.shape == present.shape:
        inner_mesh, inner = cropped(mesh, without_bumps(level, upright, present))
    if inner.shape != present.shape:
        trial = try_mesh(sheet, inner_mesh, inner)
        return trial and replace(trial, with_bands=mesh)
    trial = _scored(sheet, mesh, mended(level, upright, present), flat, level, upright)
    if trial is None or (is_widened and not (trial.is_whole and trial.present.all())):
        return None
    is_mostly_black = min(level.hidden.mean(), upright.hidden.mean()) > _MUCH_HIDDEN
    return None if is_mostly_black and _is_lettered_plate(sheet, trial) else trial


def _scored(sheet: Sheet, mesh: Floats, present: Mask, flat: Floats, level: Edges, upright: Edges) -> Trial | None:
    holes, holes_sure = find_holes(sheet, mesh, level, upright, present)
    present = present & ~holes
    sides = [(level, present), (upright, present.T)]
    on_paper = np.concatenate([edges.seen[(sides_with_cells(cells) == 2) & edges.on_paper] for edges, cells in sides])
    seen_on_paper = on_paper.sum() / max(len(on_paper), _FEWEST_CELLS)
    if seen_on_paper > _FLAWLESS and len(on_paper) > present.sum() / 2:
        sides = [(_hidden_by_tints(edges), cells) for edges, cells in sides]
    elif present.all() and _are_dominoes(level, upright):
        sides = [(replace(edges, hidden=~edges.seen), cells) for edges, cells in sides]
    elif present.all() and not sheet.scanned and _are_gapped(sheet, mesh, level, upright):
        sides = [(replace(edges, seen=np.ones_like(edges.seen)), cells) for edges, cells in sides]
    level_lines, upright_lines = (_line_shares(edges, cells) for edges, cells in sides)
    if not _is_enough(present) or min(len(level_lines), len(upright_lines)) < FEWEST_LINES - 1:
        return None
    aside = min(
        _share_seen([(Edges.beside(flat, shift), present), (Edges.beside(flat.T, shift), present.T)])
        for shift in (-CELL // 4, CELL * 5 // 16)
    )
    contrast, outline = _share_seen(sides) - aside, _outline_seen(sheet, mesh, sides)
    return Trial(mesh, present, level_lines, upright_lines, contrast, outline, seen_on_paper, holes, holes_sure, mesh)


def _hidden_by_tints(edges: Edges) -> Edges:
    """A gray line does not show between gray cells."""
    return replace(edges, hidden=edges.hidden | ~(edges.on_paper | edges.seen))


def _are_dominoes(level: Edges, upright: Edges) -> bool:
    """Whether the missing edges pair off the cells, some each way: the plates of Magnets may have no line inside."""
    if not all(edges.seen[[0, -1]].all() and not edges.seen.all() for edges in (level, upright)):
        return False
    down, across = (~edges.seen[:-1] * 1 + ~edges.seen[1:] for edges in (level, upright))
    missing = down + across.T
    return bool(missing.max() == 1 and missing.mean() >= _PAIRED)


def _are_gapped(sheet: Sheet, mesh: Floats, level: Edges, upright: Edges) -> bool:
    """Whether the lines of a framed grid leave every crossing, and most stop short to make room for signs."""
    if not all(edges.seen[[0, -1]].all() and edges.seen[1:-1].mean() < LEAST_SEEN for edges in (level, upright)):
        return False
    flat = flattened(sheet, mesh, with_marks=True)  # a crossing that stands alone passes for a mark
    return all(Edges.beside(view, 0).begun[1:-1].mean() > _FLAWLESS for view in (flat, flat.T))


def _outline_seen(sheet: Sheet, mesh: Floats, sides: list[tuple[Edges, Mask]]) -> float:
    rims = [float((edges.seen | edges.hidden)[rim].mean()) for edges, cells in sides for rim in _rims(cells)]
    if sheet.scanned or not sides[0][1].all():
        return min(rims)
    ends = (edges.seen[1:-1, end][~edges.hidden[1:-1, end]] for edges, _ in sides[::-1] for end in (0, -1))
    reached = [float(seen.mean()) if len(seen) > 1 else _FEW_REACH for seen in ends]
    if min(reached) < _FEW_REACH:  # the outer row is a title bar
        return 0
    # At the picture's edge, the lines that run up to a side show it as well as a frame.
    return min(map(max, rims, np.multiply(reached, at_edge(sheet, mesh)).tolist()))


def _rims(present: Mask) -> tuple[Mask, Mask]:
    """The level edges that have a cell only below them, and only above them."""
    below, above = np.zeros((2, len(present) + 1, present.shape[1]), bool)
    below[:-1] = above[1:] = present
    return below & ~above, above & ~below


def _oblong(mesh: Floats) -> float:
    short, long = sorted(pitches(mesh))
    return long / short


def _may_be_cells(sheet: Sheet, mesh: Floats) -> bool:
    if (oblong := _oblong(mesh)) > _MOST_OBLONG_IN_PHOTO:
        return False
    if sheet.scanned:
        return min(pitches(mesh)) >= _FINEST_IN_SCAN
    return oblong <= _MOST_OBLONG or _may_be_wide(sheet, mesh)


def _may_be_wide(sheet: Sheet, mesh: Floats) -> bool:
    """A small square array may have cells that are wide enough for two digits. With words in them it is a table."""
    height, width = pitches(mesh)
    is_small_square = mesh.shape[0] == mesh.shape[1] <= _MOST_WIDE_CELLS + 1
    return is_small_square and width > height and not sheet.words.lie_in(box_of(mesh)).any()


def has_lines(sheet: Sheet, mesh: Floats, boxes: tuple[int, int] | None = None) -> bool:
    """A quick look at a mesh that already lies where its lines would. Those round `boxes` of cells do not count."""
    if not _may_be_cells(sheet, mesh):
        return False
    flat = flattened(sheet, mesh)
    sides = zip((flat, flat.T), boxes or np.subtract(mesh.shape[:2], 1), strict=True)
    return all(np.delete(Edges.of(view).seen, np.s_[::step], axis=0).mean() >= _HOPELESS for view, step in sides)


def halves_figures(sheet: Sheet, fine: Trial, coarse: Trial) -> bool:
    """Whether a mesh of half the pitch has found large figures, such as hollow arrows, in which no lines cross."""
    if np.abs(np.divide(pitches(coarse.mesh), pitches(fine.mesh)) - 2).max() > _HALF_PITCH:
        return False
    flat = flattened(sheet, divided(coarse.mesh, 2, 2))
    ends = (Edges.beside(view, 0).begun[1::2] for view in (flat, flat.T))
    return all((begun[:, ::2, 1].mean() + begun[:, 1::2, 0].mean()) / 2 < REAL_LINE for begun in ends)


def _is_lettered_plate(sheet: Sheet, trial: Trial) -> bool:
    """A dark tag with light letters has no unshaded cell, and its strokes follow few of the edges."""
    has_open_cell = (cell_middles(sheet, trial.mesh) > _LIGHT).mean(axis=(1, 3)).max() > _OPEN_CELL
    return bool(not has_open_cell or min(trial.level.mean(), trial.upright.mean()) < _SEEN_IN_BLACK)


def _is_enough(present: Mask) -> bool:
    rows, cols = present.any(axis=1).sum(), present.any(axis=0).sum()
    fewest = _FEWEST_CELLS if present.sum() == rows * cols else _FEWEST_RAGGED_CELLS
    return bool(min(rows, cols) >= FEWEST_LINES and present.sum() >= fewest)


def _share_seen(sides: list[tuple[Edges, Mask]]) -> float:
    seen = np.concatenate([edges.seen[(sides_with_cells(cells) == 2) & ~edges.hidden] for edges, cells in sides])
    return float(seen.mean()) if len(seen) else 0.0


def _line_shares(edges: Edges, present: Mask) -> Floats:
    inner = sides_with_cells(present) == 2
    ends = inner & ~cv2.erode(inner.astype(np.uint8), box(3, 1), borderValue=(0,)).astype(bool)
    inner, ends = inner & ~edges.hidden, ends & ~edges.hidden
    whole = (edges.seen & inner).sum(axis=1) / np.maximum(inner.sum(axis=1), 1)
    at_ends = np.where(ends.any(axis=1), (edges.seen & ends).sum(axis=1) / np.maximum(ends.sum(axis=1), 1), whole)
    return ((whole + at_ends) / 2)[inner.any(axis=1)]
