"""Where the words do not settle a grid's rules, its marks and the solver do."""

from types import SimpleNamespace

import pymupdf
import pytest

import booklet2answers
from booklet2answers.pipeline.trials import Trial
from booklet2answers.recognition.marks import fittings
from booklet2answers.slot import Candidate
from puzzle_model.diagram import Box, Diagram, Finding, Lattice
from puzzle_model.notation import puzzle_from_data
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt, Reading, Status
from tests.solvers.tiny_boards import fixture
from tests.typeset import Section, typeset

MASYU = fixture(Rules("masyu"))


def only_result(path):
    (result,) = booklet2answers.solve(path, jobs=1).results
    return result


def under(tmp_path, title, rules):
    return only_result(typeset([Section([MASYU], title=title, rules=rules, answer="")]).save(tmp_path / "page.pdf"))


def test_a_bare_picture_is_solved_with_a_doubt_that_names_the_genre(tmp_path):
    booklet = typeset([Section([MASYU], answer="")])
    (placed,) = booklet.puzzles
    with pymupdf.open(booklet.save(tmp_path / "page.pdf")) as document:
        document[0].get_pixmap(dpi=200, clip=tuple(placed.lattice.box.grown(4))).save(tmp_path / "grid.png")
    result = only_result(tmp_path / "grid.png")
    assert (result.status, result.reading.puzzle) == (Status.UNIQUE, MASYU)
    (doubt,) = result.doubts
    assert "does not state" in doubt.text and "masyu" in doubt.text and doubt.on_wording


def test_rules_under_a_fancy_name_are_borne_out_by_the_grid(tmp_path):
    result = under(tmp_path, "Necklace of Grandma", None)
    assert (result.status, result.reading.rules, result.doubts) == (Status.UNIQUE, Rules("masyu"), ())


def test_a_grid_under_unknown_rules_is_transcribed_and_not_guessed_at(tmp_path):
    result = under(tmp_path, "Marbles", "Roll each circle along its row into a hole. No two circles share a hole.")
    assert (result.status, result.reading.rules, result.doubts) == (Status.UNSUPPORTED, Rules("marbles"), ())
    puzzle = result.reading.puzzle
    assert (puzzle.grid, puzzle.layer(Layer.MARK)) == (MASYU.grid, MASYU.layer(Layer.MARK))


@pytest.mark.parametrize(
    ("genre", "ruled_out"), [("masyu", "nurikabe"), ("nurikabe", "masyu"), ("lits", "slitherlink")]
)
def test_marks_rule_genres_out_before_any_solving(genre, ruled_out):
    puzzle, box = fixture(Rules(genre)), Box(0, 0, 1, 1)
    findings = tuple(Finding(place, value, 1, box) for place, value in puzzle.clues.items())
    allowed = {each.puzzle.rules: each for each in fittings(Diagram(Lattice(puzzle.grid, ()), findings), 0)}
    assert allowed[Rules(genre)].puzzle == puzzle
    assert Rules(ruled_out) not in allowed


def test_rules_under_a_fancy_name_are_not_taken_where_the_grid_has_no_solution_under_them(tmp_path):
    broken = MASYU.changed({Place(Layer.MARK, 0, 0): Mark.WHITE_CIRCLE})
    booklet = typeset([Section([broken], title="Necklace of Grandma", answer="")])
    result = only_result(booklet.save(tmp_path / "page.pdf"))
    assert (result.status, result.reading.rules) == (Status.UNSUPPORTED, Rules("necklace-of-grandma"))


def test_a_fancy_name_whose_rules_and_grid_both_have_further_marks_is_another_genre(tmp_path):
    rules = (
        "Draw a single loop through the centres of some cells. It turns on every black circle and runs straight "
        "through every white circle. The loop visits the gray cells in turn."
    )
    booklet = typeset([Section([MASYU], title="Necklace of Grandma", rules=rules, answer="")])
    (placed,) = booklet.puzzles
    empty = next(cell for cell in MASYU.grid.cells if cell not in MASYU.layer(Layer.MARK))
    with pymupdf.open(booklet.save(tmp_path / "page.pdf")) as document:
        document[0].draw_rect(tuple(placed.lattice.cell_box(empty).grown(-1)), color=None, fill=(0.7,))
        document.save(tmp_path / "marked.pdf")
    assert only_result(tmp_path / "marked.pdf").status is Status.UNSUPPORTED


@pytest.mark.parametrize(("cheaper_misses", "is_taken"), [(0, True), (8, False)])
def test_a_long_shot_is_not_repaired_until_chance_bears_it_out(cheaper_misses, is_taken):
    puzzle = puzzle_from_data(Rules("nurikabe"), {"rows": 1, "cols": 4, "text": ["9 . . ."]})
    runners_up = (*((str(10 + miss), 0.05) for miss in range(cheaper_misses)), ("2", 0.04))
    reading = Reading(
        puzzle.rules, puzzle, findings=(Finding(Place(Layer.TEXT), "9", 0.5, Box(0, 0, 1, 1), runners_up),)
    )
    long_shot = Candidate(puzzle.rules, doubts=(Doubt("The words differ."),), has_another_name=True)
    slot = SimpleNamespace(candidates=(long_shot,), is_open=False, under=lambda candidate: candidate)
    assert (Trial(slot, None, lambda _: reading, 60).outcome() is long_shot) == is_taken
