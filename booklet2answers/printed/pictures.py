"""Reads the picture of a solved grid: what is drawn into it, and the clues under that."""

from collections import Counter
from dataclasses import replace

from booklet2answers.printed.splits import splits
from ingest.detect.drawn import measure_drawn, without_lines
from ingest.diagram import read_diagrams
from ingest.page import Page
from puzzle_model.diagram import Diagram, Finding, Lattice, Survey
from puzzle_model.drawn import Drawn
from puzzle_model.expected import ANYTHING, Expected, Texts, Use
from puzzle_model.files import lattice_between
from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.solution import Shown
from solvers.genre import Genre

_RING = 2  # rows that outside clues may add to a grid, which then has another outline


def read_drawn(page: Page, survey: Survey, index: int, genre: Genre, grid: Grid) -> Drawn:
    """For the solved copy of a known grid. Its text is read only where that may be the answer."""
    lattices = list(survey.lattices)
    lattices[index] = _divided_as(grid, lattices[index])
    survey = replace(survey, lattices=tuple(lattices))
    drawn, blank, texts = measure_drawn(page, survey.lattices[index]), genre.answer.blank, genre.expects.texts
    if blank.values is None and not (blank.has_borders and texts and _is_only_labelled(drawn)):
        return drawn
    expected = Expected(texts, marks=genre.expects.marks, sums=genre.expects.sums, key_marks=False)
    return replace(drawn, texts=_texts(read_diagrams(page, survey, {index: _once_solved(expected, genre)})[index]))


def read_any(page: Page, survey: Survey, index: int) -> Drawn:
    """For a grid whose rules are not known."""
    expected = replace(ANYTHING, outside=None)
    texts = _texts(read_diagrams(page, survey, {index: expected})[index])
    return replace(measure_drawn(page, survey.lattices[index]), texts=texts)


def read_whole(page: Page, survey: Survey, index: int, genre: Genre, expected: Expected) -> tuple[Drawn, Diagram]:
    """For a grid that is printed only solved. Objects that a solver drew are no strays of its diagram."""
    lattice, blank = survey.lattices[index], genre.answer.blank
    drawn = measure_drawn(page, lattice)
    has_lines = blank.lines is not None or blank.bridges is not None or blank.follows_paths
    steps = next((split.drawn for split in splits(drawn.links, lattice.grid.edges) if has_lines), frozenset())
    bare = without_lines(page, lattice, steps) if steps else page
    diagram = read_diagrams(bare, survey, {index: _once_solved(expected, genre)})[index]
    if Mark.PLUS in expected.marks:  # a given crossing lies under the lines
        ends = Counter(cell for step in steps for cell in step)
        crossed = (cell for cell, count in ends.items() if count == len(Side))
        found = (Finding(Place(Layer.MARK, *cell), Mark.PLUS, 1.0, lattice.cell_box(cell)) for cell in crossed)
        diagram = replace(diagram, findings=(*diagram.findings, *found))
    if blank.symbols is not None or blank.shown_as not in (Shown.SHADE, Shown.OUTLINE):
        strays = (stray for stray in diagram.strays if stray.on_key or stray.cell not in drawn.bodies)
        diagram = replace(diagram, strays=tuple(strays))
    return replace(drawn, texts=_texts(diagram)), diagram


def _is_only_labelled(drawn: Drawn) -> bool:
    """Whether every cell holds something and no borders are drawn, so that labels may tell the parts."""
    has_borders = any(split.is_clear for split in splits(drawn.borders, drawn.grid.edges))
    return not has_borders and len(drawn.symbols) == len(drawn.grid.cells)


def _divided_as(grid: Grid, lattice: Lattice) -> Lattice:
    """What is drawn into a grid can make us miscount its cells, by the same factor across and down."""
    seen = lattice.grid
    if seen.rows == grid.rows or seen.rows * grid.cols != seen.cols * grid.rows or abs(seen.rows - grid.rows) <= _RING:
        return lattice
    return replace(lattice_between(grid, lattice.outer_corners), ruling=lattice.ruling)


def _once_solved(expected: Expected, genre: Genre) -> Expected:
    """A solver's shading and borders are harmless, and values may stand in any cell."""
    fills, borders = (Use.DECORATION if use is Use.NONE else use for use in (expected.fills, expected.borders))
    texts = expected.texts if genre.answer.blank.values is None else expected.texts or Texts()
    return replace(expected, fills=fills, borders=borders, texts=texts)


def _texts(diagram: Diagram) -> dict[Cell, Finding]:
    return {found.place.cell: found for found in diagram.findings if found.place.layer is Layer.TEXT and found.value}
