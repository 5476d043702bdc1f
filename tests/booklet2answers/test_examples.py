from dataclasses import replace

import pytest

import booklet2answers
from booklet2answers.answering import answer
from booklet2answers.pipeline.examples import check_examples
from booklet2answers.pipeline.page_tasks import Read
from booklet2answers.sections.sheets import PlacedGrid
from ingest.detect.sketch import Likeness
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Doubt, Reading
from solvers.solve import solve
from tests.solvers.tiny_boards import fixture
from tests.typeset import Section, key_of, typeset, with_key_marks
from tests.typeset.specimens import SUDOKU, SUDOKU_KEY
from tests.typeset.wording import answer_for

PUZZLE = Reading(SUDOKU.rules, SUDOKU, answer_paragraph="Enter the contents of each marked row.")


@pytest.mark.parametrize(("printed", "doubts"), [(SUDOKU_KEY, [0, 0, 0, 0]), ("123456, 654321", [1, 0, 1, 0])])
def test_a_differing_example_doubts_its_own_section_even_past_an_added_puzzle(printed, doubts):
    example = replace(PUZZLE, example=True, answer_paragraph=f"{PUZZLE.answer_paragraph} Example Answer: {printed}")
    reads = [Read(example, 0), Read(PUZZLE), Read(PUZZLE, 0), Read(PUZZLE, 1)]
    results = check_examples([(read, answer(read.reading)) for read in reads])
    assert [len(result.doubts) for _, result in results] == doubts


@pytest.mark.parametrize(("is_full", "has_solved_copy", "kept"), [(1, False, 0), (1, True, 1), (0, False, 1)])
def test_an_example_that_does_not_solve_is_dropped_only_if_full_and_alone(is_full, has_solved_copy, kept):
    clues = {Place(Layer.TEXT, *cell): "1" for cell in SUDOKU.grid.cells if is_full}
    example = replace(PUZZLE, example=True, puzzle=Puzzle(SUDOKU.rules, SUDOKU.grid, clues), doubts=(Doubt("A mark."),))
    assert len(check_examples([(Read(example, 0, has_solved_copy=has_solved_copy), answer(example))])) == kept


def test_an_example_that_agrees_settles_doubts_about_wording_and_no_others():
    example = replace(PUZZLE, example=True, answer_paragraph=f"{PUZZLE.answer_paragraph} Example Answer: {SUDOKU_KEY}")
    changed_rule = Doubt("A sentence changes a rule.", on_rules=True)
    puzzle = replace(PUZZLE, doubts=(Doubt("Unfamiliar words.", on_rules=True, on_wording=True), changed_rule))
    reads = [Read(example, 0), Read(puzzle, 0), Read(puzzle, 1)]
    _, (_, own), (_, other) = check_examples([(read, answer(read.reading)) for read in reads])
    assert own.doubts == (changed_rule,) and "Unfamiliar words." in own.notes[0]
    assert other.doubts == puzzle.doubts


@pytest.mark.parametrize("has_doubted_rules", [False, True])
def test_an_example_that_agrees_is_cleared_of_odd_ink_unless_its_rules_are_doubted(has_doubted_rules):
    ink, wording = Doubt("A speck.", (Place(Layer.TEXT),)), Doubt("Odd words.", on_rules=True, on_wording=True)
    puzzle = replace(PUZZLE, doubts=(ink, wording) if has_doubted_rules else (ink,))
    example = replace(puzzle, example=True, answer_paragraph=f"{PUZZLE.answer_paragraph} Example Answer: {SUDOKU_KEY}")
    (_, own), (_, other) = check_examples([(Read(each, 0), answer(each)) for each in (example, puzzle)])
    assert (own.doubts, other.doubts) == ((ink,) if has_doubted_rules else (), (ink,))


@pytest.mark.parametrize("with_its_page", [True, False])
def test_an_example_that_is_printed_only_solved_is_held_against_the_rules_and_its_key(
    with_its_page, tmp_path, monkeypatch
):
    if not with_its_page:
        monkeypatch.setattr("booklet2answers.pipeline.page_tasks.pictures_to_read", lambda *_: {})
    puzzle = with_key_marks(fixture(Rules("nurikabe")), 0)
    ours = solve(puzzle).solutions[0]
    flooded = replace(ours, shaded=frozenset(puzzle.cells_without(Layer.TEXT)))
    wrong_key = f"{answer_for(puzzle).paragraph} Example Answer: {key_of(puzzle, flooded)}"
    sections = [
        Section([puzzle], (puzzle, ours)),
        Section([puzzle], (puzzle, flooded)),
        Section([puzzle], (puzzle, ours), answer=wrong_key),
    ]
    results = booklet2answers.solve(typeset(sections, examples="solved").save(tmp_path / "round.pdf")).results
    sound, broken, misprinted = (" ".join(doubt.text for doubt in result.doubts) for result in results)
    assert not sound and not results[0].notes
    assert "breaks a rule" in broken
    assert f"key comes out as {key_of(puzzle, ours).split(',')[0]}" in misprinted


@pytest.mark.parametrize("thin", [0.02, 0.06])
def test_ink_pairs_an_example_with_its_copy_where_their_cells_seem_unrelated(thin, tmp_path, monkeypatch):
    monkeypatch.setattr(PlacedGrid, "likeness", lambda *_: Likeness(lost=0.6, added=0.2))
    puzzle = with_key_marks(fixture(Rules("yin-yang")))
    booklet = typeset([Section([puzzle], (puzzle, solve(puzzle).solutions[0]))], thin=thin)
    results = booklet2answers.solve(booklet.save(tmp_path / "round.pdf")).results
    assert [(result.reading.example, result.is_settled) for result in results] == [(True, True), (False, True)]
