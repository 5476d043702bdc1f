from dataclasses import replace

import pymupdf

from booklet2answers.audit.clues import cells_beside_the_key, needless_clues
from booklet2answers.audit.numbering import point_faults
from booklet2answers.cli import main
from puzzle_model import files
from puzzle_model.place import Layer, Place
from puzzle_model.result import Reading
from solvers.solve import solve
from tests.typeset.specimens import NURIKABE, SUDOKU
from tests.typeset.wording import answer_for

GIVEN = Place(Layer.TEXT, 0, 3)


def audited(tmp_path, capsys, readings, *flags):
    path = tmp_path / "round.json"
    path.write_text(files.dumps(map(files.to_entry, readings)))
    return main(["audit", str(path), "--jobs", "1", "--timeout", "10", *flags]), capsys.readouterr().out


def reading(puzzle, label, points=10, **more):
    return Reading(puzzle.rules, puzzle, label, points=points, **more)


def test_a_sound_round_has_no_findings_and_gets_its_solution_booklet(tmp_path, capsys):
    readings = [reading(NURIKABE, str(number)) for number in range(1, 14)]
    status, out = audited(tmp_path, capsys, readings, "--solution-booklet", str(tmp_path / "solutions.pdf"))
    assert status == 0 and "13 puzzles, 130 points, 0 findings." in out
    with pymupdf.open(tmp_path / "solutions.pdf") as document:
        assert [page.get_text().count("Nurikabe") for page in document] == [12, 1]


def test_each_fault_is_reported_under_its_heading(tmp_path, capsys):
    all_shaded = NURIKABE.changed({Place(Layer.KEY_ROW, 1): "", Place(Layer.KEY_ROW, 0): "yes"})
    readings = [
        reading(SUDOKU.changed({GIVEN: ""}), "1"),
        reading(all_shaded, "3", answer_paragraph=answer_for(all_shaded).paragraph),
        reading(NURIKABE, "3", None),
    ]
    status, out = audited(tmp_path, capsys, readings)
    assert status == 1
    assert "Not unique\n  1: There are several solutions" in out
    assert "2 puzzles have the label 3" in out and "between 1 and 3" in out and "Without points" in out
    assert "one character throughout" in out


def test_points_are_held_against_the_heading_and_the_stated_total():
    puzzles = [reading(NURIKABE, label, heading="1-2. Nurikabe (10, 10, 15 points)") for label in "12"]
    heading, total = point_faults(puzzles, "Time: 90 minutes. Total: 25 points")
    assert "2 puzzles and gives 3 values" in heading and "add up to 20" in total
    assert not list(point_faults([replace(puzzle, heading="") for puzzle in puzzles], "20 points in all"))


def test_only_a_clue_that_the_others_imply_is_needless():
    extra = Place(Layer.TEXT, 0, 0)
    assert needless_clues(SUDOKU, 30) == ([], True)
    assert extra in needless_clues(SUDOKU.changed({extra: "2"}), 30)[0]


def test_a_key_row_that_is_given_leaves_the_rest_of_the_grid_untested():
    solution = solve(SUDOKU).solutions[0]
    row = {Place(Layer.TEXT, 0, col): str(solution.values[0, col]) for col in range(6)}
    puzzle = SUDOKU.changed(row | {Place(Layer.KEY_ROW, 4): ""})
    cells = cells_beside_the_key(puzzle, solution, "Enter the contents of each marked row.", 3)
    assert cells and all(row > 0 for row, _ in cells)
