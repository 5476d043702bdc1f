"""The edits that go back to the page: a new genre, new corners, a puzzle that was not listed."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist, inf

from booklet2answers.corrections import ADDED, ANSWER, GENRE, GRID, LABEL, Correction
from booklet2answers.pipeline.readings import expectation
from booklet2answers.pipeline.reread import reread
from booklet2answers.review.edits import with_values
from booklet2answers.wording import place_words, sentence, value_words
from ingest.source import Source
from puzzle_model.diagram import Box, Lattice, Point
from puzzle_model.errors import InputError
from puzzle_model.files import lattice_between
from puzzle_model.grid import MAX_SIDE, Grid
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Doubt, Reading

_SMALLEST_CELL = 2
"""In points."""
_UNSURE = 0.9
"""A finding of less confidence becomes a doubt when a grid is read afresh."""
_OUTLAST_A_READING = (ADDED, GRID, GENRE, LABEL, ANSWER)


def lattice_from(corners: Sequence[Point], rows: int, cols: int, page: Box) -> Lattice:
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE):
        raise InputError(f"a grid has 1 to {MAX_SIDE} rows and columns")
    if len(corners) != 4 or not all(map(page.grown(1).holds, corners)):
        raise InputError("give four corners on the page")
    lattice = lattice_between(Grid(rows, cols), corners)
    if lattice.cell_size < _SMALLEST_CELL:
        raise InputError("the corners are too close together for a grid of this size")
    return lattice


def with_text_of_kin(added: Correction, others: Sequence[Reading]) -> Correction:
    """An added puzzle takes what the text says of the nearest one under its rules: paragraph, options and doubts."""
    reading = added.reading

    def distance(other: Reading) -> tuple[bool, int, float]:
        on_page = (
            dist(other.lattice.box.centre, reading.lattice.box.centre) if other.lattice and reading.lattice else inf
        )
        return not other.answer_paragraph, abs(other.page - reading.page), on_page

    kin = min((other for other in others if other.rules == reading.rules), key=distance, default=None)
    if kin is None:
        return added
    if kin.puzzle and reading.lattice and not reading.puzzle:
        options = {place: value for place, value in kin.puzzle.clues.items() if place.layer is Layer.OPTION}
        reading = replace(reading, puzzle=Puzzle(reading.rules, reading.lattice.grid, options))
    doubts = tuple(doubt for doubt in kin.doubts if doubt.on_rules)
    return replace(added, reading=replace(reading, answer_paragraph=kin.answer_paragraph, doubts=doubts))


def read_again(before: Correction, source: Source, rules: Rules, lattice: Lattice | None = None) -> Correction:
    """With no lattice the grid stays as it was found, with any bends."""
    old, is_new_grid = before.reading, lattice is not None
    reading = reread(source, replace(old, rules=rules, lattice=lattice or old.lattice), find_outline=is_new_grid)
    if reading.puzzle is None:
        raise InputError("nothing could be read there: check the genre, the corners and the size")
    # A later run may not find this grid, so what is unsure is stored as doubts.
    grid = reading.puzzle.grid
    unsure = (finding for finding in reading.findings if finding.confidence < _UNSURE)
    doubts = (
        Doubt(sentence(f"{place_words(f.place, grid)} is unclear; we took it as {value_words(f.value)}"), (f.place,))
        for f in unsure
    )
    findings = tuple(finding for finding in reading.findings if finding.confidence >= _UNSURE)
    standing = (doubt for doubt in (*before.silenced, *old.doubts) if doubt.on_rules and rules == old.rules)
    reading = replace(reading, doubts=(*standing, *reading.doubts, *doubts), findings=findings)
    done = {*before.corrected, *[GRID] * is_new_grid, *[GENRE] * (rules != old.rules)}
    return Correction(reading, tuple(name for name in _OUTLAST_A_READING if name in done))


def read_for_paragraph(before: Correction, after: Correction, source: Source) -> Correction:
    """A paragraph says whether dots are clues or for the key. If that changes, read again, and keep what was set."""
    reading = after.reading
    if reading.checked or not (reading.lattice and reading.puzzle) or _key_dots(before) == _key_dots(after):
        return after
    again = read_again(after, source, reading.rules)
    assert again.reading.puzzle is not None
    places = (place for place in {*reading.puzzle.clues, *again.reading.puzzle.clues} if after.settles(place))
    again = with_values(again, {place: reading.puzzle.clues.get(place, "") for place in places})
    return Correction(replace(again.reading, answer_paragraph=reading.answer_paragraph), after.corrected)


def _key_dots(correction: Correction) -> bool:
    return expectation(correction.reading).key_dots
