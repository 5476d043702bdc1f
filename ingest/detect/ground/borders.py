"""Which edges of a grid are thick, judged against the grid's own lines; and which lines are missing."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from ingest.detect.ground.fills import background_levels
from ingest.detect.lattice.boxes import box_borders
from ingest.detect.lattice.sheet import Floats, Mask
from ingest.detect.lattice.two_classes import SURE, Classes, chance
from ingest.detect.lattice.weights import Weights, weigh_edges
from ingest.detection import Detection
from ingest.page import Page, window_of
from ingest.pixels.quick import once_per_page
from puzzle_model.diagram import Box, Finding, Lattice, Ruling, Stray
from puzzle_model.expected import Expected, Use
from puzzle_model.place import PRESENT, Layer, Place

Both = tuple[Weights, Weights]

THICK_LINE = "a thick line"

_LAYERS = Layer.BORDER_BELOW, Layer.BORDER_RIGHT
_SHARP_CELL = 1 / 55
"""In a scanned cell smaller than this share of the page, marks and lines run into each other."""
_FEWEST_MERGERS, _FEWEST_LINES = 3, 8
_MERGED_SHARE = 0.2  # of the lines: dominoes leave out a quarter, and larger regions more
_PALEST_TILE = 225  # a gray level
_SAME_GROUND = 20  # gray levels within which two cells' backgrounds are alike

# In cells. A line's weight is the width of a black line with as much ink.
_BOX_MARGIN = 0.1  # round an edge, in the box of its finding
_OFF_LATTICE = 0.15  # how far from its edge a line may be drawn, as round a raised tile
_THINNEST_BORDER = 0.012  # a weight
_FAINTEST_LINE, _BOLD_LINE = 0.001, 0.015  # weights of a grid's usual line

# Ratios of weights.
_LEAST_RATIO, _CLEAR_RATIO = 1.35, 2.2  # of a thick line to a thin one
_USUAL_RATIO = 3  # the same, assumed where the lines do not fall into two classes
_FRAME_SHARE = 0.45  # a line heavier than this share of the frame may be thick
_MISSING = 0.15  # a line lighter than this share of the usual one is not there
_STEADY = 0.5  # one between that and this shows that the scan's lines fade
_UNRULED = 0.7  # with this share of the thin lines missing, regions are drawn with no lines inside
_MOSTLY = 0.8  # a share of the lines
_STEP = 0.65  # the least step from thin to thick in one line, as a share of the whole grid's
_DISTINCT_SPREAD = 0.12  # a `Classes.spread` below which thin and thick are two kinds, however close

# Log odds that an edge is a border.
_PLAIN_ODDS = 2.5  # beyond this, either way, the edge's own weight is plain
_BOTH_BLACK = -1.0  # for an edge that is covered from both sides
_LOOSE_END = 2.5  # the cost of a border that ends in the open


def read_borders(page: Page, lattice: Lattice, expected: Expected) -> Detection:
    both = _alike_both_ways(_weighed(page, lattice))
    detection = Detection()
    missing = _missing(both, page.scanned) if lattice.ruling is Ruling.LINES and not expected.frame else []
    sharpness = min(lattice.cell_size / _SHARP_CELL / max(page.gray.shape), 1) ** 2 if page.scanned else 1
    if expected.borders is Use.CLUE:
        is_merged = expected.merged_cells or (not expected.open_borders and _lacks_many(both))
        odds = [each * sharpness for each in _border_odds(both, page.scanned, is_merged)]
        detection.findings += _findings(lattice, both, odds)
        thin = sum(np.count_nonzero(edges.inner & (own < 0)) for edges, own in zip(both, odds, strict=True))
        if is_merged or sum(map(np.count_nonzero, missing)) > max(_UNRULED * thin, lattice.grid.rows):
            missing = []
    elif expected.borders is Use.NONE:
        detection.strays += _strays(lattice, THICK_LINE, _clearly_thick(both, sharpness))
    if missing:
        strays = _strays(lattice, "a missing grid line", missing)
        detection.strays += [stray for stray in strays if page.scanned or _is_blank(page, stray.box)]
    return detection


def _is_blank(page: Page, edge: Box) -> bool:
    """Whether the middle of an edge's box has no ink at all. A line a little off the lattice weighs nothing."""
    middle = Box.around([edge.centre]).grown(_OFF_LATTICE * max(edge.width, edge.height))
    return bool(np.ptp(page.gray[window_of(middle)]) < _SAME_GROUND)


@once_per_page
def _weighed(page: Page, lattice: Lattice) -> Both:
    """Where gray tiles have no dark lines, the light gaps between them are their lines."""
    levels = background_levels(page, lattice)
    both = weigh_edges(page, lattice, levels)
    if levels.max() > _PALEST_TILE or np.mean(np.append(_plain(both), 0) > _FAINTEST_LINE) > 1 - _MOSTLY:
        return both
    mirror = 255 + int(np.median(levels))  # about which tiles become paper, and paper gray
    gray = cv2.LUT(page.gray, np.minimum(mirror - np.arange(256), 255).astype(np.uint8))
    return weigh_edges(replace(page, gray=np.asarray(gray, np.uint8)), lattice, np.full_like(levels, 255))


def _alike_both_ways(both: Both) -> Both:
    """A picture that was stretched has heavier lines one way than the other, and no puzzle has only such borders."""
    weights = [edges.least[edges.inner & ~edges.beside_black] for edges in both]
    if min(map(len, weights)) < _FEWEST_LINES:
        return both
    thin = [float(np.quantile(each, 0.1)) for each in weights]
    if min(thin) < _FAINTEST_LINE or max(thin) < _LEAST_RATIO * min(thin):
        return both
    level, upright = (
        replace(edges, least=edges.least * min(thin) / own) for edges, own in zip(both, thin, strict=True)
    )
    return level, upright


def _lacks_many(both: Both) -> bool:
    """Whether regions are drawn with no lines inside, however faint the lines between them."""
    weights = _plain(both)
    drawn = _absent_and_drawn(weights)
    return bool(drawn and drawn.high > _FAINTEST_LINE and np.mean(weights < _MISSING * drawn.high) > _MERGED_SHARE)


def _plain(both: Both) -> Floats:
    """The weights of the inner edges that show on both sides."""
    return np.concatenate([edges.least[edges.inner & ~edges.beside_black] for edges in both])


def _frame(both: Both) -> float:
    return float(np.median(np.concatenate([edges.least[edges.cells == 1] for edges in both])))


def _clearly_thick(both: Both, sharpness: float) -> list[Mask]:
    weights = _plain(both)
    thin = float(np.quantile(weights, 0.35)) if len(weights) else np.inf
    least = max(_CLEAR_RATIO * thin, _FRAME_SHARE * _frame(both) / sharpness, 2 * _THINNEST_BORDER)
    return [edges.inner & ~edges.beside_black & (edges.least > least) for edges in both]


def _border_odds(both: Both, scanned: bool, may_be_merged: bool) -> list[Floats]:
    """For each edge, the log odds that it is a border."""
    if may_be_merged and (drawn := _absent_and_drawn(_plain(both))):
        return [drawn.log_odds(edges.least) for edges in both]
    if rough := Classes.of(_plain(both)):
        both = _evened(both[0], rough), _evened(both[1], rough)
    classes = _thin_and_thick(_plain(both), _frame(both))
    odds = [np.where(edges.hidden, _BOTH_BLACK, classes.log_odds(edges.least)) for edges in both]
    boxes = box_borders(*both) if scanned else None
    if boxes and not _contradicts(both, odds, boxes):
        return [np.where(mask, np.inf, -np.inf) for mask in boxes]
    return _without_loose_ends(both, odds)


def _evened(edges: Weights, classes: Classes) -> Weights:
    """With each line's thin and thick edges made like the whole grid's: a picture's lines snap to its pixels."""
    least, middle, of_one_kind = edges.least.copy(), (classes.low + classes.high) / 2, {}
    for line, plain in enumerate(edges.inner & ~edges.beside_black):
        own = Classes.of(least[line, plain])
        if own and own.low < middle < own.high and own.high > _LEAST_RATIO * own.low and own.gap > _STEP * classes.gap:
            least[line] = classes.low + (least[line] - own.low) * classes.gap / own.gap
        elif plain.any():
            of_one_kind[line] = float(np.median(least[line, plain]))
    if (
        len(of_one_kind) < _MOSTLY * edges.inner.any(axis=1).sum()
    ):  # else nothing shows that the grid has two kinds at all
        for line, usual in of_one_kind.items():
            least[line] += (classes.high if usual > middle else classes.low) - usual
    return replace(edges, least=least)


def _absent_and_drawn(weights: Floats) -> Classes | None:
    """Where cells are merged by leaving lines out, every line that is there is a border, unless some are thin."""
    is_absent = weights < _MISSING * np.quantile(weights, 0.7) if len(weights) else np.zeros(0, bool)
    if is_absent.sum() < _FEWEST_MERGERS:
        return None
    lighter, heavier = np.quantile(weights[~is_absent], (0.25, 0.9))
    if heavier > _USUAL_RATIO * lighter:
        return None
    return Classes(0, float(lighter), _DISTINCT_SPREAD)


def _thin_and_thick(weights: Floats, frame: float) -> Classes:
    classes = Classes.of(weights)
    if classes and classes.high > max(_LEAST_RATIO * classes.low, _THINNEST_BORDER):
        stands_out = (
            classes.high > max(_FRAME_SHARE * frame, _CLEAR_RATIO * classes.low) or classes.spread < _DISTINCT_SPREAD
        )
        if stands_out or (classes.high > _FRAME_SHARE * frame > classes.low):
            return classes
    # All the lines are of one kind, or all but very few; a border would be about as heavy as the frame.
    thin, spread = (
        (float(np.median(weights)), float(weights[weights <= np.quantile(weights, 0.9)].std()))
        if len(weights)
        else (0, 0)
    )
    thick = max(_USUAL_RATIO * thin, frame, 2 * _THINNEST_BORDER)
    return Classes(thin, thick, spread / (thick - thin))


def _contradicts(both: Both, odds: list[Floats], boxes: list[Mask]) -> bool:
    """Whether a border plainly leaves the boxes' lines, as where regions are nearly boxes."""
    sides = list(zip(both, odds, boxes, strict=True))
    extra = any((own[edges.inner & ~mask] > _PLAIN_ODDS).any() for edges, own, mask in sides)
    return extra and any((own[edges.inner & mask] < -_PLAIN_ODDS).any() for edges, own, mask in sides)


def _without_loose_ends(both: Both, odds: list[Floats]) -> list[Floats]:
    """Borders seldom end in the open, which settles an edge whose own weight does not."""
    level, upright = (
        np.pad(np.where(edges.inner, chance(own), edges.cells == 1), ((0, 0), (1, 1)))
        for edges, own in zip(both, odds, strict=True)
    )
    return [odds[0] + _pull_of_corners(level, upright.T), odds[1] + _pull_of_corners(upright, level.T)]


def _pull_of_corners(along: Floats, crossing: Floats) -> Floats:
    """What the other three edges at each end add to an edge's log odds, given their chances of being borders."""
    pull = np.zeros_like(along[:, 2:])
    loose = np.exp(-_LOOSE_END)
    for onward, end in ((along[:, :-2], slice(None, -1)), (along[:, 2:], slice(1, None))):
        others = np.stack([onward, crossing[:-1, end], crossing[1:, end]]).clip(1e-6, 1 - 1e-6)
        none = (1 - others).prod(axis=0)
        one = none * (others / (1 - others)).sum(axis=0)
        pull += np.log((1 - none + loose * none) / (1 - one + loose * one))
    return pull


def _missing(both: Both, scanned: bool) -> list[Mask]:
    """Edges with no ink on paper, where the grid's other lines are plain to see. On a tint a faint line may vanish."""
    paper = max(edges.grounds[1:-1].max(initial=0) for edges in both)
    chosen = [edges.inner & ~edges.beside_black & (edges.grounds.min(axis=-1) > paper - _SAME_GROUND) for edges in both]
    weights = np.concatenate([edges.most[mask] for edges, mask in zip(both, chosen, strict=True)])
    usual = np.quantile(weights, 0.3) if len(weights) >= _FEWEST_LINES else 0
    # A scan loses lines by degrees, and only a bold line cannot be lost altogether.
    may_fade = usual < _BOLD_LINE or ((weights >= _MISSING * usual) & (weights < _STEADY * usual)).any()
    least = _MISSING * usual if usual > _FAINTEST_LINE and not (scanned and may_fade) else -np.inf
    return [mask & (edges.most < least) for edges, mask in zip(both, chosen, strict=True)]


def _places(masks: list[Mask]) -> Iterator[tuple[Place, int, tuple[int, int]]]:
    """Each chosen edge's place, with its direction and its index in that direction's arrays."""
    for direction, mask in enumerate(masks):
        for line, along in np.argwhere(mask).tolist():
            cell = (along, line - 1) if direction else (line - 1, along)
            yield Place(_LAYERS[direction], *cell), direction, (line, along)


def border_box(lattice: Lattice, place: Place) -> Box:
    row, col = place.cell
    start = (row + 1, col) if place.layer is Layer.BORDER_BELOW else (row, col + 1)
    return Box.around([lattice.point(*start), lattice.point(row + 1, col + 1)]).grown(_BOX_MARGIN * lattice.cell_size)


def _strays(lattice: Lattice, what: str, masks: list[Mask]) -> list[Stray]:
    return [Stray(what, border_box(lattice, place), place.cell) for place, _, _ in _places(masks)]


def _findings(lattice: Lattice, both: Both, odds: list[Floats]) -> Iterator[Finding]:
    chances = [chance(own) for own in odds]
    possible = [edges.inner & (own > 1 - SURE) for edges, own in zip(both, chances, strict=True)]
    for place, direction, index in _places(possible):
        thick = float(chances[direction][index])
        value, other, confidence = (PRESENT, "", thick) if thick >= 0.5 else ("", PRESENT, 1 - thick)
        runners_up = ((other, 1 - confidence),) if confidence < SURE else ()
        yield Finding(place, value, confidence, border_box(lattice, place), runners_up)
