"""Which lattice stays where several cover the same ink."""

from ingest.detect.lattice.mesh import FEW_CELLS, Candidate, area_of, same_cells, shared_area
from ingest.detect.lattice.sheet import Blobs
from puzzle_model.diagram import Ruling

_SAME_PLACE = 0.25  # two lattices compete where more than this share of the smaller lies in the other
_MOST_LETTERS = 12  # in a cell, on average; more are prose in a table or a page's frame
_OTHER_CELLS = 1.13  # the least ratio of the cells of a frame and of a grid that it merely holds


def best_of(found: list[Candidate], letters: Blobs) -> list[Candidate]:
    found = [one for one in found if letters.lie_in(one.box).sum() <= _MOST_LETTERS * one.present.size]
    found = [one for one in found if not any(_merely_holds(one, other) for other in found)]
    kept: list[Candidate] = []
    for candidate in sorted(found, key=_merit, reverse=True):
        if not any(_yields(candidate, other) for other in found) and not any(_overlap(candidate, one) for one in kept):
            kept.append(candidate)
    return kept


def _merit(candidate: Candidate) -> float:
    return float(candidate.present.sum() * candidate.pitch**2 * candidate.confidence)


def _yields(candidate: Candidate, other: Candidate) -> bool:
    """A doubtful lattice gives way to a sure one with other cells, however small; circles to a grid under them."""
    if not _overlap(candidate, other):
        return False
    is_under = other.ruling is Ruling.POINTS or (other.ruling is Ruling.LINES and other.is_trusted)
    if candidate.ruling is Ruling.CIRCLES and is_under:
        return shared_area(candidate.box, other.box) > area_of(candidate.box) / 2
    if candidate.ruling is Ruling.POINTS and other.ruling is Ruling.CIRCLES:
        return False
    differ = candidate.ruling is not other.ruling or not same_cells(candidate.mesh, other.mesh)
    return other.is_trusted and not candidate.is_trusted and differ


def _merely_holds(outer: Candidate, inner: Candidate) -> bool:
    """The lines of the grids in a frame can pass for those of one larger grid."""
    pitch, own = outer.pitch, inner.pitch
    is_inside = shared_area(outer.box, inner.box) > 0.9 * area_of(inner.box)
    if not (inner.is_trusted and is_inside and pitch > _OTHER_CELLS * own):
        return False
    side = max(inner.box.width, inner.box.height)
    if (
        outer.present.size <= FEW_CELLS
        and inner.ruling is not Ruling.LETTERS
        and pitch > 2.5 * own
        and side > 0.7 * pitch
    ):
        return True
    return bool(area_of(inner.box) < area_of(outer.box) / 2 and side > 1.1 * pitch)


def _overlap(first: Candidate, second: Candidate) -> bool:
    return shared_area(first.box, second.box) > _SAME_PLACE * min(area_of(first.box), area_of(second.box))
