"""What a person can do to a reading. Each edit gives a new Correction, or raises InputError."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from booklet2answers.corrections import ANSWER, LABEL, OUTLINE, Correction, place_name
from puzzle_model.clues.addresses import OverCells
from puzzle_model.clues.catalogue import kinds
from puzzle_model.errors import InputError
from puzzle_model.figure import Figure
from puzzle_model.grid import Cell, Grid, groups
from puzzle_model.notation import check_clue
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Reading
from puzzle_model.shape import Shape

_IN_A_CELL = [kind.layer for kind in kinds().values() if kind.address.name == "cell"]

_LONGEST_LIST = 1000


def with_values(before: Correction, changes: Mapping[Place, str]) -> Correction:
    """Setting a place to the value that it has confirms it."""
    reading, puzzle = before.reading, _puzzle_of(before)
    tidied = {place: _tidied(puzzle.grid, place, value) for place, value in changes.items()}
    explained = [ink for place, value in tidied.items() if value for ink in _ink_explained_by(puzzle, place)]
    changed = replace(_settled(reading, {*tidied, *explained}), puzzle=puzzle.changed(tidied))
    if any(place.layer.is_for_key and puzzle.clues.get(place, "") != value for place, value in tidied.items()):
        changed = replace(changed, doubts=tuple(doubt for doubt in changed.doubts if not doubt.on_key))
    return _after(before, changed, *map(place_name, tidied))


def without_row(before: Correction, layers: Collection[Layer], row: int) -> Correction:
    """Take an item out of a list. Those after it move up, and their doubts with them."""
    puzzle = _puzzle_of(before)

    def moved(place: Place) -> Place:
        return place._replace(row=place.row - 1) if place.layer in layers and place.row > row else place

    doubted = (place for doubt in before.reading.doubts for place in doubt.places)
    known = (*puzzle.clues, *doubted, *(finding.place for finding in before.reading.findings))
    gone = {place for place in known if place.layer in layers and place.row == row}
    clues = {moved(place): value for place, value in puzzle.clues.items() if place not in gone}
    for place, value in clues.items():
        check_clue(puzzle.grid, place, value)
    reading = _settled(before.reading, gone)
    changed = replace(
        reading,
        puzzle=replace(puzzle, clues=clues),
        doubts=tuple(replace(doubt, places=tuple(map(moved, doubt.places))) for doubt in reading.doubts),
        findings=tuple(replace(finding, place=moved(finding.place)) for finding in reading.findings),
    )
    differing = sorted({place for place, _ in puzzle.clues.items() ^ clues.items()})
    return _after(before, changed, *map(place_name, differing))


def with_figure(before: Correction, layer: Layer, old: Sequence[Cell], new: Sequence[Cell], label: str) -> Correction:
    """Put new cells in the place of a figure's, or of one branch of a path. Either may be none."""
    puzzle, kind = _puzzle_of(before), kinds()[layer]
    if not isinstance(kind.address, OverCells):
        raise InputError(f"{layer} is not drawn over cells")
    present = puzzle.layer(layer)
    figures = [Figure((cells,), each.label) for each in map(Figure.parse, present.values()) for cells in each.branches]
    kept = [figure for figure in figures if figure.branches[0] != tuple(old)]
    if old and kept == figures:
        raise InputError(f"that {kind.name.lower()} has changed meanwhile: reload the page")
    drawn = [Figure((tuple(dict.fromkeys(new)),), " ".join(label.replace(",", " ").split()))] if new else []
    values = dict(kind.address.restore(puzzle.grid, kind.form, [str(figure) for figure in (*kept, *drawn)]))
    changed = {start for start, _ in present.items() ^ values.items()} | set(old[:1])
    return with_values(before, {Place(layer, *start): values.get(start, "") for start in sorted(changed)})


def with_cell_toggled(before: Correction, cell: Cell) -> Correction:
    """Cut a cell out of the grid, with all that stands in it, or put it back."""
    reading, puzzle = before.reading, _puzzle_of(before)
    grid = replace(puzzle.grid, absent=puzzle.grid.absent ^ {cell})
    if cell not in Grid(grid.rows, grid.cols) or not grid.cells:
        raise InputError("only a cell of the grid can be cut out, and one must remain")
    lost = [place for place, value in puzzle.clues.items() if not _may_stand(grid, place, value)]
    changed = replace(
        _settled(reading, {*lost, *(Place(layer, *cell) for layer in _IN_A_CELL)}),
        puzzle=replace(puzzle.changed(dict.fromkeys(lost, "")), grid=grid),
        lattice=reading.lattice and replace(reading.lattice, grid=grid),
    )
    return _after(before, changed, OUTLINE, *map(place_name, lost))


def with_answer_paragraph(before: Correction, paragraph: str) -> Correction:
    _puzzle_of(before)
    return _after(before, replace(before.reading, answer_paragraph=paragraph.strip() or None), ANSWER)


def with_label(before: Correction, label: str | None) -> Correction:
    _puzzle_of(before)
    return _after(before, replace(before.reading, label=label), LABEL)


def with_check(before: Correction, checked: bool) -> Correction:
    _puzzle_of(before)
    doubts = (*before.silenced, *before.reading.doubts)
    reading = replace(before.reading, checked=checked, doubts=() if checked else doubts)
    return replace(before, reading=reading, silenced=doubts if checked else ())


def _puzzle_of(correction: Correction) -> Puzzle:
    if correction.reading.puzzle is None:
        raise InputError("nothing was read here yet: first set the genre and the grid")
    return correction.reading.puzzle


def _after(before: Correction, reading: Reading, *names: str) -> Correction:
    return replace(before, reading=reading, corrected=tuple(dict.fromkeys((*before.corrected, *names))))


def _settled(reading: Reading, places: Collection[Place]) -> Reading:
    """A doubt stays for as long as any of its places is unsettled; one with no place yields only to a check."""
    rest = ((doubt, tuple(place for place in doubt.places if place not in places)) for doubt in reading.doubts)
    doubts = tuple(replace(doubt, places=left) for doubt, left in rest if left or not doubt.places)
    return replace(reading, doubts=doubts, findings=tuple(f for f in reading.findings if f.place not in places))


def _ink_explained_by(puzzle: Puzzle, place: Place) -> list[Place]:
    """A doubt about unexplained ink can only name a cell's text or an outside clue, whatever the ink really is."""
    (row, col), grid = place.cell, puzzle.grid
    ends = {Layer.KEY_ROW: ((row, -1), (row, grid.cols)), Layer.KEY_COLUMN: ((-1, col), (grid.rows, col))}
    named = [Place(Layer.OUTSIDE, *spot) for spot in ends.get(place.layer, ())]
    named += [Place(Layer.TEXT, row, col)] if place.layer in _IN_A_CELL else []
    return [other for other in named if other not in puzzle.clues]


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
