"""Solved grids, drawn by the typesetter, are read back and held against our solution and the rules."""

from dataclasses import replace

import pytest

from booklet2answers.printed.pictures import read_drawn
from booklet2answers.printed.solutions import against_ours, against_rules
from puzzle_model.diagram import Survey
from puzzle_model.drawn import Drawn
from puzzle_model.puzzle import Rules
from puzzle_model.result import Verdict
from puzzle_model.solution import Symbol, numbered
from solvers.catalogue import rule_set
from solvers.solve import solve
from tests.solvers.tiny_boards import fixture
from tests.typeset import Section, typeset

ONE_OF_EACH_FAMILY = [
    "nurikabe",
    "yin-yang",
    "star-battle",
    "slitherlink",
    "masyu",
    "yajilin",
    "shikaku",
    "numberlink",
    "anglers",
    "hashi",
    "skyscrapers",
    "slant",
    "shakashaka",
    "magnets",
]


def solved(genre):
    puzzle = fixture(Rules(genre))
    return puzzle, rule_set(puzzle.rules).answer.blank, solve(puzzle).solutions[0]


def picture_of(puzzle, solution, seed=None):
    booklet = typeset([Section([], (puzzle, solution), rules="", answer="")], seed, examples="solved")
    page, lattice = booklet.page(), booklet.grids[0].lattice_in_pixels()
    survey = Survey(1, *page.gray.shape[::-1], (), (lattice,))
    return read_drawn(page, survey, 0, rule_set(puzzle.rules), puzzle.grid)


@pytest.mark.parametrize("genre", ONE_OF_EACH_FAMILY)
def test_our_own_solution_is_recognised(genre):
    puzzle, blank, ours = solved(genre)
    assert against_ours(picture_of(puzzle, ours), puzzle, blank, ours).verdict is Verdict.AGREES


def test_a_minus_that_is_too_small_to_see_is_the_other_half_of_its_plus():
    puzzle, blank, ours = solved("magnets")
    pluses = {cell: symbol for cell, symbol in ours.symbols.items() if symbol is Symbol.PLUS}
    drawn = Drawn(puzzle.grid, {}, {}, {}, {}, {}, symbols=pluses)
    assert against_ours(drawn, puzzle, blank, ours).verdict is Verdict.AGREES


def with_a_cell_changed(puzzle, ours):
    clues = {place.cell for place in puzzle.clues if not place.layer.startswith(("border", "key"))}
    cell = next(cell for cell in puzzle.grid.cells if cell not in clues)
    if ours.values is not None:
        return cell, replace(ours, values={**ours.values, cell: ours.values[cell] % puzzle.grid.rows + 1})
    if ours.division is not None:
        return cell, replace(ours, division=numbered([{cell}, *(part - {cell} for part in ours.division.values())]))
    return cell, replace(ours, shaded=ours.shaded ^ {cell})


@pytest.mark.parametrize("genre", ["star-battle", "skyscrapers", "pentominous"])
def test_a_changed_cell_is_named_and_breaks_a_rule(genre):
    puzzle, blank, ours = solved(genre)
    cell, wrong = with_a_cell_changed(puzzle, ours)
    drawn = picture_of(puzzle, wrong)
    comparison = against_ours(drawn, puzzle, blank, ours)
    assert comparison.verdict is Verdict.DIFFERS and cell in comparison.cells and comparison.violations
    assert against_rules(drawn, puzzle, blank).verdict is Verdict.DIFFERS


@pytest.mark.parametrize("genre", ["nurikabe", "masyu"])
def test_a_picture_with_nothing_drawn_is_no_disagreement(genre):
    puzzle, blank, ours = solved(genre)
    assert against_ours(picture_of(puzzle, None), puzzle, blank, ours).verdict is Verdict.UNCLEAR


def test_a_loop_with_a_gap_is_taken_for_a_misread():
    puzzle, blank, ours = solved("masyu")
    broken = replace(ours, lines=ours.lines - {min(ours.lines)})
    assert against_ours(picture_of(puzzle, broken), puzzle, blank, ours).verdict is Verdict.UNCLEAR
