from dataclasses import replace

import pytest

import booklet2answers
from booklet2answers.audit.solution_booklet import solution_booklet
from booklet2answers.cli import main
from puzzle_model import files
from puzzle_model.place import Layer
from puzzle_model.puzzle import Rules
from puzzle_model.result import Verdict
from solvers import catalogue
from tests.solvers.tiny_boards import fixture
from tests.typeset import Section, typeset
from tests.typeset.specimens import result_of

OWN_RULES = "Place sheep into some cells so that each number tells how many diagonal fences must be drawn round it."


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A round of three, the last of an unknown genre; and its solutions in another order, with a slip in the first."""
    folder = tmp_path_factory.mktemp("round")
    nurikabe, masyu, tapa = (fixture(Rules(genre)) for genre in ("nurikabe", "masyu", "tapa"))
    booklet = typeset([nurikabe, masyu, Section([tapa], title="Pastures", rules=OWN_RULES, answer="")])
    booklet.save(folder / "round.pdf")
    first, second, third = map(result_of, booklet.puzzles)
    slip = nurikabe.cells_without(Layer.TEXT)[0]
    assert slip == (0, 0)
    first = replace(first, solution=replace(first.solution, shaded=first.solution.shaded ^ {slip}))
    (folder / "solutions.pdf").write_bytes(solution_booklet("Round", [third, first, second]))
    return folder


@pytest.fixture(scope="module")
def booklet(folder):
    return booklet2answers.solve(folder / "round.pdf", solutions=folder / "solutions.pdf")


def test_each_puzzle_finds_its_solved_grid_and_a_changed_cell_is_named(booklet):
    changed, same, unknown = booklet.results
    assert [result.official.verdict for result in booklet.results] == [Verdict.DIFFERS, Verdict.AGREES, Verdict.UNCLEAR]
    assert "differs from ours in row 1, column 1, and breaks a rule" in changed.doubts[0].text
    assert same.is_settled
    assert unknown.official.solution.shaded == result_of(typeset([fixture(Rules("tapa"))]).puzzles[0]).solution.shaded


def test_what_is_left_out_of_the_fixtures_has_its_reason(booklet, tmp_path):
    report = booklet2answers.write_fixtures(booklet, tmp_path)
    assert [path.name for path in report.written] == ["round-2.json"]
    assert [reason.split()[-3] for _, reason in report.left_out] == ["--include-doubtful", "--include-unsolved"]


def test_a_fixture_of_unknown_rules_keeps_all_and_is_solved_once_they_are_known(booklet, folder, tmp_path):
    unknown = replace(booklet, results=booklet.results[2:])
    report = booklet2answers.write_fixtures(
        unknown, tmp_path, include_unsolved=True, solutions=folder / "solutions.pdf"
    )
    (path,) = report.written
    (entry,) = files.load(path).entries
    assert (entry["status"], entry["rules"], entry["solution"]) == ("unsupported", [OWN_RULES], None)
    assert "Pastures" in entry["heading"] and entry["puzzle"]["text"]
    assert (tmp_path / entry["official"]["image"]["file"]).exists()
    assert booklet2answers.verify_fixture(path).differences == [] == report.unsteady

    rules = tmp_path / "pastures.py"
    rules.write_text(
        "from dataclasses import replace\nfrom solvers.genres.shading import tapa\n"
        f"GENRE = replace(tapa.GENRE, id='pastures', names=('Pastures',), task={OWN_RULES!r}, link=None)"
    )
    try:
        verification = booklet2answers.verify_fixture(path, rules=rules, update=True)
    finally:
        catalogue.use_files([])
    assert not verification.differences and "now known as Pastures" in verification.notes[0]
    (solved,) = files.load(path).entries
    assert (solved["status"], solved["solution"]) == ("unique", entry["official"]["solution"])


def test_a_solution_booklet_that_is_not_there_gets_one_line(folder, capsys):
    assert main([str(folder / "round.pdf"), "--json", "--solutions", str(folder / "lost.pdf")]) == 2
    assert "lost.pdf does not exist" in capsys.readouterr().err
