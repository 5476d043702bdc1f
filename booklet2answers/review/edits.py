"""What a person can do to a reading. Each edit gives a new Correction, or raises InputError."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from booklet2answers.corrections import GRID, Correction, place_name
from booklet2answers.pipeline.reread import reread
from booklet2answers.sections.names import known_rules
from booklet2answers.wording import place_words, sentence, value_words
from ingest.source import Source
from puzzle_model.diagram import Box, Lattice, Point
from puzzle_model.errors import InputError
from puzzle_model.files import lattice_between
from puzzle_model.grid import MAX_SIDE, Cell, Grid, groups
from puzzle_model.notation import IN_A_CELL, check_clue
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Reading
from puzzle_model.shape import Shape

_LONGEST_LIST = 1000
_SMALLEST_CELL = 2
"""In points."""
_UNSURE = 0.9
"""A finding of less confidence becomes a doubt when a grid is read afresh."""


def with_values(before: Correction, changes: Mapping[Place, str]) -> Correction:
    """Setting a place to the value that it has confirms it."""
    reading, puzzle = before.reading, _puzzle_of(before)
    tidied = {place: _tidied(puzzle.grid, place, value) for place, value in changes.items()}
    filled_cells = {place.cell for place, value in tidied.items() if value and place.layer in IN_A_CELL}
    # A doubt about unexplained ink can only name its cell's text, whatever the ink turns out to be.
    explained = {Place(Layer.TEXT, *cell) for cell in filled_cells - puzzle.layer(Layer.TEXT).keys()}
    changed = replace(_settled(reading, {*tidied, *explained}), puzzle=puzzle.changed(tidied))
    return _after(before, changed, *map(place_name, tidied))


def with_cell_toggled(before: Correction, cell: Cell) -> Correction:
    """Cut a cell out of the grid, with all that stands in it, or put it back."""
    reading, puzzle = before.reading, _puzzle_of(before)
    grid = replace(puzzle.grid, absent=puzzle.grid.absent ^ {cell})
    if cell not in Grid(grid.rows, grid.cols) or not grid.cells:
        raise InputError("only a cell of the grid can be cut out, and one must remain")
    lost = [place for place, value in puzzle.clues.items() if not _may_stand(grid, place, value)]
    changed = replace(
        _settled(reading, {*lost, *(Place(layer, *cell) for layer in IN_A_CELL)}),
        puzzle=replace(puzzle.changed(dict.fromkeys(lost, "")), grid=grid),
        lattice=reading.lattice and replace(reading.lattice, grid=grid),
    )
    return _after(before, changed, "outline", *map(place_name, lost))


def with_answer_paragraph(before: Correction, paragraph: str) -> Correction:
    _puzzle_of(before)
    return _after(before, replace(before.reading, answer_paragraph=paragraph.strip() or None), "answer")


def with_paragraph_of_kin(added: Correction, others: Sequence[Reading]) -> Correction:
    """A puzzle that was added by hand forms its key like the nearest one under the same rules."""
    reading = added.reading
    kin = (other for other in others if other.rules == reading.rules and other.answer_paragraph)
    nearest = min(kin, key=lambda other: abs(other.page - reading.page), default=reading)
    return replace(added, reading=replace(reading, answer_paragraph=nearest.answer_paragraph))


def with_check(before: Correction, checked: bool) -> Correction:
    _puzzle_of(before)
    doubts = (*before.silenced, *before.reading.doubts)
    reading = replace(before.reading, checked=checked, doubts=() if checked else doubts)
    return replace(before, reading=reading, silenced=doubts if checked else ())


def read_again(before: Correction, source: Source, genre: str, lattice: Lattice) -> Correction:
    old = before.reading
    reading = reread(source, replace(old, rules=known_rules(genre), lattice=lattice))
    if reading.puzzle is None:
        raise InputError("nothing could be read there: check the corners and the size")
    # A later run may not find this grid, so what is unsure is stored as doubts.
    grid = reading.puzzle.grid
    unsure = (finding for finding in reading.findings if finding.confidence < _UNSURE)
    doubts = (
        Doubt(sentence(f"{place_words(f.place, grid)} is unclear; we took it as {value_words(f.value)}"), (f.place,))
        for f in unsure
    )
    done = {GRID: lattice != old.lattice or GRID in before.corrected, "genre": reading.rules != old.rules}
    findings = tuple(finding for finding in reading.findings if finding.confidence >= _UNSURE)
    standing = (doubt for doubt in (*before.silenced, *old.doubts) if doubt.on_rules and reading.rules == old.rules)
    reading = replace(reading, doubts=(*standing, *reading.doubts, *doubts), findings=findings)
    return Correction(reading, tuple(name for name, is_done in done.items() if is_done or name in before.corrected))


def lattice_from(corners: Sequence[Point], rows: int, cols: int, page: Box) -> Lattice:
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE):
        raise InputError(f"a grid has 1 to {MAX_SIDE} rows and columns")
    if len(corners) != 4 or not all(map(page.grown(1).holds, corners)):
        raise InputError("give four corners on the page")
    lattice = lattice_between(Grid(rows, cols), corners)
    if lattice.cell_size < _SMALLEST_CELL:
        raise InputError("the corners are too close together for a grid of this size")
    return lattice


def _puzzle_of(correction: Correction) -> Puzzle:
    if correction.reading.puzzle is None:
        raise InputError("nothing was read here yet: first set the genre and the grid")
    return correction.reading.puzzle


def _after(before: Correction, reading: Reading, *names: str) -> Correction:
    return replace(before, reading=reading, corrected=tuple(dict.fromkeys((*before.corrected, *names))))


def _settled(reading: Reading, places: Collection[Place]) -> Reading:
    """A doubt stays for as long as any of its places is unsettled; one with no place yields only to a check."""
    rest = ((doubt, tuple(place for place in doubt.places if place not in places)) for doubt in reading.doubts)
    doubts = tuple(Doubt(doubt.text, left) for doubt, left in rest if left or not doubt.places)
    return replace(reading, doubts=doubts, findings=tuple(f for f in reading.findings if f.place not in places))


def _tidied(grid: Grid, place: Place, value: str) -> str:
    """As people type it: any case, commas for spaces."""
    value = " ".join(value.replace(",", " ").split())
    if not value:
        return ""
    if max(place.cell) >= _LONGEST_LIST:
        raise InputError(f"a list holds at most {_LONGEST_LIST} items")
    if _may_stand(grid, place, value.upper()):
        value = value.upper()
    elif place.layer is Layer.TEXT and value.isalpha():
        value = " ".join(value.upper())
    check_clue(grid, place, value)
    if place.layer is Layer.SHAPE:
        shape = Shape.parse(value)
        if len(groups(shape.cells)) > 1:
            raise InputError("a shape must be in one piece")
        return str(shape)
    return value


def _may_stand(grid: Grid, place: Place, value: str) -> bool:
    try:
        check_clue(grid, place, value)
    except InputError:
        return False
    return True
