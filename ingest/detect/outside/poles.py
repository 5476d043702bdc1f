"""Two bands of clues, as Magnets has them, which a + and a - at the grid's corners tell apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.detect.cells import text
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.outside.ink import OutsideInk
from ingest.detect.outside.items import FAINT, Item, lane_of, usual
from ingest.detect.outside.strays import SIGN, is_sign
from ingest.detection import Detection
from puzzle_model.clues.kinds.poles import MINUS_COUNT, PLUS_COUNT
from puzzle_model.diagram import Box, Stray
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Place

_FLAT = 1.8  # a minus is this many times as wide as high
_ARMS = 0.9  # the share of a plus's ink in its middle third, across or down
_ODD_HEIGHT = 0.75  # of a clue's height to the usual one, or the other way round

# In pixels of the rectified picture.
_SIGN_WIDTHS = 0.1 * CELL, 0.9 * CELL
_DEPTH = 2.2 * CELL  # from the grid to the middle of the outer band, at most
_OFF_BAND = 0.4 * CELL


@dataclass(frozen=True)
class Sign:
    box: Box
    is_plus: bool


def find_signs(ink: OutsideInk) -> list[Sign]:
    corners = ink.grid_box.grown(_DEPTH)
    blobs = [
        blob
        for blob in ink.blobs
        if corners.holds(blob.box.centre)
        and not lane_of(ink, blob)
        and blob.peak > FAINT
        and _SIGN_WIDTHS[0] < blob.box.width < _SIGN_WIDTHS[1]
    ]
    pluses = [blob for blob in blobs if _is_plus(blob)]
    minuses = [blob for blob in blobs if blob.box.width > _FLAT * blob.box.height and ink.stands_alone(blob)]
    return [Sign(blob.box, blob in pluses) for blob in pluses + minuses]


def _is_plus(blob: Blob) -> bool:
    box = blob.box
    across, down = (
        abs(blob.ys + 0.5 - box.centre[1]) < box.height / 6 + 0.5,
        abs(blob.xs + 0.5 - box.centre[0]) < box.width / 6 + 0.5,
    )
    is_square = min(box.width, box.height) > 0.75 * blob.size
    return is_square and float((across | down).mean()) > _ARMS and min(across.mean(), down.mean()) > 0.4


def read_poles(ink: OutsideInk, items: Sequence[Item], signs: Sequence[Sign], texts: Texts) -> Detection:
    """The counts of + and of -, each in its own layer."""
    found = Detection(claimed=[ink.on_page(sign.box) for sign in signs])
    near = [item for item in items if _middle(item) < _DEPTH and not item.by_prose and is_sign(item.blob)]
    if not (likely := [item for item in near if item.may_be_clue]):
        return found
    if len({sign.is_plus for sign in signs}) < 2:
        what = "clues with no + and - at a corner to tell them apart"
        found.strays.append(Stray(what, ink.on_page(Box.union(item.blob.box for item in likely))))
    height, _ = usual(likely)
    counts: dict[Cell, dict[bool, Blob]] = defaultdict(dict)
    for item in (item for item in near if _ODD_HEIGHT < item.height / height < 1 / _ODD_HEIGHT):
        is_plus = _pole(ink, item, signs, likely)
        if item.may_be_clue and is_plus is not None and is_plus not in counts[item.spot]:
            counts[item.spot][is_plus] = item.blob
            found.claimed.append(ink.on_page(item.blob.box))
        elif _middle(item) < CELL and ink.stands_alone(item.blob):
            found.strays.append(Stray(SIGN, ink.on_page(item.blob.box), item.spot))
    found.spots = [
        text.spot(ink, Place(PLUS_COUNT if is_plus else MINUS_COUNT, *spot), [blob], texts)
        for spot, poles in counts.items()
        for is_plus, blob in poles.items()
    ]
    return found


def _middle(item: Item) -> float:
    return (item.gap + item.far) / 2


def _pole(ink: OutsideInk, item: Item, signs: Sequence[Sign], others: Sequence[Item]) -> bool | None:
    """That of the sign which stands as far out on its side. Where signs are missing, the outer band is +."""
    if len({sign.is_plus for sign in signs}) < 2:
        return _middle(item) > min(map(_middle, others)) + _OFF_BAND
    offsets = [(abs(ink.gap(Box.around([sign.box.centre]), item.side) - _middle(item)), sign.is_plus) for sign in signs]
    offset, is_plus = min(offsets)
    return is_plus if offset < _OFF_BAND else None
