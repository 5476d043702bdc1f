"""Read the set of shapes, ships or dominoes that is drawn for a grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ingest.detect.banks.blocks import clusters_of, find_blocks
from ingest.detect.banks.dominoes import read_dominoes
from ingest.detect.banks.fitting import CLEAR, OTHER_TONE, PAPER, Fit, fit_pieces
from ingest.detect.banks.ink import bank_ink
from ingest.detect.banks.letters import letters_of, weigh_letters
from ingest.detect.banks.ownership import assign_banks
from ingest.detect.banks.pieces import pieces_of
from ingest.detect.figures import Figure, find_figures, prose_boxes
from ingest.detection import Detection, TextSpot
from ingest.page import Page
from ingest.pixels.geometry import stands_by
from ingest.pixels.quick import once_per_page
from puzzle_model.diagram import Box, Finding, Lattice, Stray, Survey
from puzzle_model.expected import LETTERS, Bank, Expected, Texts
from puzzle_model.place import Layer, Place

__all__ = ["read_bank", "weigh_letters"]

FEWEST_GRID_CELLS = 9
"""A smaller lattice is a piece of a bank."""
CLUE_REACH = 0.6
"""Ink this near a grid, in its cells, is an outside clue."""
LETTERED = 0.4
"""Where this share of the shapes have a letter, the others have one that could not be seen."""

# Lengths are in thicknesses of the bank's cells.
MARGIN = 0.35  # claimed round each piece and letter
SMALLEST_STRAY = 0.45
NEXT_TO_BANK = 1.0  # ink this near a piece may belong to the bank
LOST_PIECE = 1.8  # ink this long may be a piece that was not read, and counts from twice as far
LONGEST_GLYPH = 1.75  # a piece of two cells that is shorter may be a letter


@dataclass(frozen=True)
class _Banks:
    """A page's banks of one kind."""

    by_lattice: dict[Lattice, frozenset[Fit]]
    loose: list[Figure]
    """The figures near the pieces that are part neither of one nor of a pointer."""


def read_bank(page: Page, survey: Survey, index: int, expected: Expected) -> Detection:
    """SHAPE findings with SHAPE_LETTER spots, or DOMINO spots; nothing where the page draws no bank for this grid."""
    if expected.bank is None:
        return Detection() if expected.has_genre else _any_bank(page, survey, index)
    banks, lattice = _banks_of(page, survey, expected.bank), survey.lattices[index]
    fits = _in_reading_order(banks.by_lattice.get(lattice, ()))
    if not fits:
        return Detection()
    thickness = float(np.median([fit.piece.thickness for fit in fits]))
    loose = [figure for figure in banks.loose if _is_near_bank(figure.box, fits, thickness, survey)]
    if expected.bank is Bank.DOMINOES:
        detection = read_dominoes(page, fits, expected.texts or Texts(), lattice.grid)
    else:
        detection = Detection([_finding(number, fit) for number, fit in enumerate(fits)])
    if expected.bank is Bank.SHAPES:
        letters = letters_of(page, fits, loose)
        for fit, letter in letters.items():
            place = Place(Layer.SHAPE_LETTER, fits.index(fit))
            detection.spots.append(TextSpot(place, (letter,), LETTERS, lambda text: len(text) == 1))
            detection.claimed.append(letter.box.grown(MARGIN * thickness))
        if len(letters) >= LETTERED * len(fits):
            lost = (number for number, fit in enumerate(fits) if fit not in letters)
            detection.findings += [Finding(Place(Layer.SHAPE_LETTER, at), "", 0.5, fits[at].box) for at in lost]
        loose = [figure for figure in loose if not any(text.box.holds(figure.box.centre) for text in letters.values())]
    detection.strays += [Stray("ink in the bank that is no shape", box) for box in _within(loose, fits, thickness)]
    detection.claimed += [fit.box.grown(MARGIN * thickness) for fit in fits]
    return detection


def _any_bank(page: Page, survey: Survey, index: int) -> Detection:
    """Without a genre that asks for it, a bank must have several clear pieces and stand by this very grid."""
    lattice = survey.lattices[index]
    fits = _banks_of(page, survey, Bank.FLEET).by_lattice.get(lattice, frozenset())  # the most tolerant fit
    if sum(len(fit.cells) > 1 and fit.flaw < CLEAR for fit in fits) < 2:
        return Detection()
    if not stands_by(Box.union(fit.box for fit in fits), lattice, survey.lattices):
        return Detection()
    if all(len(fit.cells) == 2 for fit in fits):
        kind = Bank.DOMINOES
    else:
        kind = Bank.FLEET if any(block.round_sides for fit in fits for block in fit.piece.blocks) else Bank.SHAPES
    return replace(read_bank(page, survey, index, Expected(bank=kind)), strays=[])


@once_per_page
def _banks_of(page: Page, survey: Survey, kind: Bank) -> _Banks:
    """Ownership is decided once for all of a page's grids."""
    lattices = [lattice for lattice in survey.lattices if len(lattice.grid.cells) >= FEWEST_GRID_CELLS]
    if not lattices:
        return _Banks({}, [])
    figures = find_figures(bank_ink(page, kind), lattices, survey.lines)
    arrows = [pointer.box.grown(2) for pointer in survey.pointers if pointer.towards]
    figures = [figure for figure in figures if not any(box.holds(figure.box.centre) for box in arrows)]
    cells = [lattice.cell_size for lattice in lattices]
    finest = max(min(cells), float(np.median(cells)) / 2)  # examples are at half size; any finer grid is misread
    are_ships = kind is Bank.FLEET and not page.bilevel  # halftone frays flat sides until they look round
    clusters = [
        fits
        for cluster in clusters_of(find_blocks(figures, finest, max(cells)))
        if (fits := _true_pieces(fit_pieces(page.gray, pieces_of(cluster, are_ships), kind), kind, survey))
    ]
    drawn = [block.figure for fits in clusters for fit in fits for block in fit.piece.blocks]
    areas = [Box.union(fit.box for fit in fits).grown(2 * LOST_PIECE * fits[0].piece.thickness) for fits in clusters]
    near = (figure for figure in figures if any(area.holds(figure.box.centre) for area in areas))
    loose = [figure for figure in near if figure not in drawn and not figure.lies_in_any(drawn)]
    return _Banks(assign_banks(clusters, lattices, prose_boxes(survey.lines)), loose)


def _true_pieces(fits: Sequence[Fit], kind: Bank, survey: Survey) -> list[Fit]:
    """A cluster's pieces without chance look-alikes, such as a tag or the letter O; none if it is no bank."""
    tags = [pointer.box for pointer in survey.pointers]
    fits = [fit for fit in fits if len(fit.cells) > 1 or not any(tag.holds(fit.box.centre) for tag in tags)]
    fits = [fit for fit in fits if kind is not Bank.DOMINOES or len(fit.cells) == 2]
    clear = [fit for fit in fits if len(fit.cells) > 1 and fit.flaw < CLEAR]
    if all(_may_be_glyph(fit, kind) for fit in clear):
        return []
    tones = [fit.tone for fit in clear]
    return [fit for fit in fits if min(abs(fit.tone - tone) for tone in tones) < OTHER_TONE]


def _may_be_glyph(fit: Fit, kind: Bank) -> bool:
    """Filled in, a B, D or 0 looks like two cells."""
    shorter, longer = sorted((fit.box.width, fit.box.height))
    return len(fit.cells) == 2 and (longer < LONGEST_GLYPH * shorter or (kind is Bank.FLEET and fit.tone > PAPER))


def _in_reading_order(fits: Iterable[Fit]) -> list[Fit]:
    rows: list[list[Fit]] = []
    for fit in sorted(fits, key=lambda fit: fit.box.centre[::-1]):
        if rows and fit.box.top < rows[-1][0].box.bottom:
            rows[-1].append(fit)
        else:
            rows.append([fit])
    return [fit for row in rows for fit in sorted(row, key=lambda fit: fit.box)]


def _is_near_bank(box: Box, fits: Sequence[Fit], thickness: float, survey: Survey) -> bool:
    """Whether ink stands among a bank's pieces, or next to them and nearer than to any grid, word or tag."""
    size = max(box.width, box.height) / thickness
    if size < SMALLEST_STRAY or min(box.width, box.height) < 0.1 * thickness or size > 4 * LOST_PIECE:
        return False
    gap = min(fit.box.gap(box) for fit in fits)
    if gap > (2 if size >= LOST_PIECE else 1) * NEXT_TO_BANK * thickness:
        return False
    if Box.union(fit.box for fit in fits).holds(box.centre):
        return True
    words = (word.box for line in survey.lines for word in line.words if len(word.text) > 2 and word.confidence > 0.7)
    if any(other.holds(box.centre) for other in (*words, *(pointer.box for pointer in survey.pointers))):
        return False
    return all(lattice.box.gap(box) > max(gap, CLUE_REACH * lattice.cell_size) for lattice in survey.lattices)


def _within(loose: Sequence[Figure], fits: Sequence[Fit], thickness: float) -> list[Box]:
    """What is level with the bank or as large as a piece; small print above or below it is a caption."""
    bank = Box.union(fit.box for fit in fits)
    return [
        box
        for box in (figure.box for figure in loose)
        if bank.top < box.centre[1] < bank.bottom or max(box.width, box.height) >= LOST_PIECE * thickness
    ]


def _finding(number: int, fit: Fit) -> Finding:
    runner_up = (str(fit.rival) if fit.rival else "", 1 - fit.confidence)
    return Finding(Place(Layer.SHAPE, number), str(fit.shape), fit.confidence, fit.box, (runner_up,))
