from dataclasses import replace

import pytest

from booklet2answers.answering import answer
from booklet2answers.pipeline.examples import check_examples
from booklet2answers.pipeline.page_tasks import Read
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Reading
from tests.typeset.specimens import SUDOKU, SUDOKU_KEY

PUZZLE = Reading(SUDOKU.rules, SUDOKU, answer_paragraph="Enter the contents of each marked row.")


@pytest.mark.parametrize(("printed", "doubts"), [(SUDOKU_KEY, [0, 0, 0, 0]), ("123456, 654321", [1, 0, 1, 0])])
def test_a_differing_example_doubts_its_own_section_even_past_an_added_puzzle(printed, doubts):
    example = replace(PUZZLE, example=True, answer_paragraph=f"{PUZZLE.answer_paragraph} Example Answer: {printed}")
    reads = [Read(example, 0), Read(PUZZLE), Read(PUZZLE, 0), Read(PUZZLE, 1)]
    results = check_examples([(read, answer(read.reading)) for read in reads])
    assert [len(result.doubts) for result in results] == doubts


@pytest.mark.parametrize("has_solved_copy", [False, True])
def test_an_example_that_does_not_solve_is_taken_for_a_solved_picture_only_if_it_stands_alone(has_solved_copy):
    example = replace(PUZZLE, example=True, puzzle=Puzzle(SUDOKU.rules, SUDOKU.grid), doubts=(Doubt("A mark."),))
    assert (
        bool(check_examples([(Read(example, 0, has_solved_copy=has_solved_copy), answer(example))])) is has_solved_copy
    )
