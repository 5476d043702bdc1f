"""Composes each grid's diagram from what the detectors find."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from ingest.detect.banks import read_bank, weigh_letters
from ingest.detect.captions import read_captions
from ingest.detect.cells.contents import read_cells
from ingest.detect.cells.inks import with_inks
from ingest.detect.cells.readings import settle_texts
from ingest.detect.clues import read_clues
from ingest.detect.ground import find_holes, read_ground
from ingest.detect.key_marks import check_key_dots, read_key_marks
from ingest.detect.lattice.crossings import on_crossings
from ingest.detect.outside import read_outside
from ingest.detect.word_lists import read_word_list
from ingest.detection import Detection
from ingest.ocr.glyphs import read_spots
from ingest.page import Page
from puzzle_model.clues.kinds.poles import PLUS_COUNT
from puzzle_model.diagram import Box, Diagram, Lattice, Stray, Survey
from puzzle_model.expected import Expected
from puzzle_model.place import Layer


def read_diagrams(page: Page, survey: Survey, wanted: Mapping[int, Expected]) -> dict[int, Diagram]:
    """The diagram of each wanted lattice, by its index in the survey. All their text is read in one batch."""
    framed = {index: survey.lattices[index].framed() for index, expected in wanted.items() if expected.frame}
    for index in (index for index, expected in wanted.items() if expected.on_crossings):
        page, framed[index] = on_crossings(page, survey.lattices[index])
    survey = replace(survey, lattices=tuple(framed.get(*pair) for pair in enumerate(survey.lattices)))
    lattices, detections = {}, {}
    for index, expected in wanted.items():
        page, further = read_clues(page, survey.lattices[index], expected)
        lattices[index], detections[index] = _read_inside(page, survey.lattices[index], expected)
        detections[index].extend(further)
        detections[index].extend(_read_beside(page, survey, index, expected))
    claimed = [box for detection in detections.values() for box in detection.claimed]
    for index, detection in detections.items():
        detection.extend(read_outside(page, survey, index, wanted[index], claimed))
    readings = iter(read_spots(page, [spot for detection in detections.values() for spot in detection.spots]))
    for detection in detections.values():
        detection.findings += islice(readings, len(detection.spots))
    return {index: _compose(page, lattices[index], wanted[index], found) for index, found in detections.items()}


def _read_inside(page: Page, lattice: Lattice, expected: Expected) -> tuple[Lattice, Detection]:
    """The lattice without its holes, and what stands in its cells and on its lines."""
    found = read_cells(page, lattice, expected)
    places = [each.place for each in found.spots] + [each.place for each in found.findings if each.value]
    with_clues = {place.cell for place in places if place.layer in (Layer.TEXT, Layer.MARK)}
    if holes := find_holes(page, lattice, expected, with_clues | {stray.cell for stray in found.strays if stray.cell}):
        lattice = replace(lattice, grid=replace(lattice.grid, absent=lattice.grid.absent | holes))
    ground = read_ground(page, lattice, expected, with_clues)
    dots = [finding.box for finding in found.findings if finding.place.layer is Layer.DOT]
    ground.strays = [stray for stray in ground.strays if not any(dot.holds(stray.box.centre) for dot in dots)]
    found.extend(ground)
    return lattice, found


def _read_beside(page: Page, survey: Survey, index: int, expected: Expected) -> Detection:
    found = Detection()
    if expected.key_marks:
        found.extend(read_key_marks(page, survey, index, bool(expected.outside or expected.wanted(PLUS_COUNT))))
    bank = read_bank(page, survey, index, expected)
    found.extend(bank)
    if expected.words or not expected.has_genre:
        found.extend(read_word_list(page, survey, index, expected.words))
    found.extend(read_captions(page, survey, index, expected, bank.claimed))
    return found


def _compose(page: Page, lattice: Lattice, expected: Expected, found: Detection) -> Diagram:
    findings, strays = with_inks(page, weigh_letters(settle_texts(found.findings))), list(found.strays)
    if expected.key_dots:
        strays += check_key_dots(page, lattice, findings)
    if expected.texts and expected.texts.in_every_cell:
        noticed = {finding.place.cell for finding in findings if finding.place.layer is Layer.TEXT and finding.value}
        noticed.update(stray.cell for stray in strays if stray.cell)
        empty = (cell for cell in lattice.grid.cells if cell not in noticed)
        strays += [Stray("an empty cell", lattice.cell_box(cell), cell) for cell in empty]
    return Diagram(lattice, tuple(findings), tuple(strays), Box.union([lattice.box, *found.claimed]))
