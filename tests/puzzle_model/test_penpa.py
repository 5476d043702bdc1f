import base64
import contextlib
import json
import zlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_model import penpa
from puzzle_model.clues.sketch import Stamp, Writing, centre
from puzzle_model.errors import InputError
from puzzle_model.expected import ANYTHING
from puzzle_model.notation import puzzle_from_data
from puzzle_model.penpa.board import Numbering
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from solvers.catalogue import rule_set, usual_rule_sets
from solvers.solve import solve
from tests.solvers.tiny_boards import fixture


def document(puzzle, solution=None, rules=()):
    genre = rule_set(puzzle.rules)
    return penpa.document_of(puzzle, genre.expects, genre.answer.blank, solution, rules)


def read_back(written, rules):
    return penpa.puzzle_in(penpa.decode(penpa.encode(written)), rules, rule_set(rules).expects)


def inflated(field):
    return zlib.decompress(base64.b64decode(field), -15).decode()


def link_of(text):
    return "https://example.org/#m=solve&p=" + base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


MASYU = fixture(Rules("masyu"))
TEXT = inflated(penpa.encode(document(fixture(Rules("battleships")))).partition("&p=")[2])


@pytest.mark.parametrize("rules", usual_rule_sets(), ids=str)
def test_a_fixture_comes_back_unchanged(rules):
    puzzle = fixture(rules).changed({Place(Layer.KEY_ROW, 1): "yes", Place(Layer.KEY_COLUMN, 0, 2): "yes"})
    puzzle = puzzle.changed({Place(Layer.KEY_DOT, *puzzle.grid.cells[3]): "yes"})
    assert read_back(document(puzzle), rules) == (puzzle, [])


def test_points_are_numbered_as_the_site_does():
    board = Numbering(2, 3, top=1)
    points = {(-1, 1): 16, (1, 3): 24, (2, 4): 66, (2, 3): 108, (1, 4): 150, (1, 3, 2): 266, (1, 3, 5): 433}
    assert {point: board.index(point) for point in points} == points
    assert [board.point(index) for index in points.values()] == list(points)


def test_the_answer_is_there_only_on_request():
    puzzle = puzzle_from_data(Rules("nurikabe"), {"rows": 2, "cols": 2, "text": ["1 .", ". ."]})
    assert "&a=" not in penpa.encode(document(puzzle))
    answer = penpa.encode(document(puzzle, solve(puzzle).solutions[0])).partition("&a=")[2]
    assert json.loads(inflated(answer)) == [["15", "20", "21"], [], [], [], [], []]


def test_text_stays_text():
    hostile = "<img src=x onerror=f()>, a&b=c %2C zS"
    link = penpa.encode(replace(document(MASYU, rules=[hostile, "Second line."]), title=hostile))
    assert "<img" not in inflated(link.partition("&p=")[2])
    decoded = penpa.decode(link)
    assert (decoded.title, decoded.sketch.remarks) == (hostile, [hostile, "Second line."])


def test_other_spellings_are_read_and_other_marks_are_reported():
    written = document(replace(MASYU, clues={}))
    written.sketch.stamps |= {centre((0, 0)): Stamp("circle_L", 8), centre((2, 2)): Stamp("star", 2)}
    written.sketch.writings[centre((1, 1))] = Writing("7")
    written.sketch.paths["thermo"].append([centre((4, 0)), centre((4, 1))])
    puzzle, unexplained = read_back(written, MASYU.rules)
    assert puzzle.clues == {Place(Layer.MARK): "white-circle"}
    assert unexplained == [(1, 1), (2, 2), (4, 0), (4, 1)]


def test_a_cage_that_has_only_its_dashes_is_rebuilt():
    rules = Rules("sudoku", ("killer",))
    puzzle = puzzle_from_data(rules, {"rows": 4, "cols": 4, "cage": ["7: r1c1 r1c2 r2c1", "r2c2 r2c3 r3c2 r3c3"]})
    written = document(puzzle)
    written.sketch.paths.clear()
    assert read_back(written, rules) == (puzzle, [])


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (link_of("0" * 5_000_000), "unpacks to over"),
        (link_of(TEXT)[:-20], "cut short"),
        (link_of(TEXT.replace("square", "hex", 1)), "no grid of squares"),
        (link_of(TEXT.replace(",38,0,", ",38,90,", 1)), "turned or mirrored"),
    ],
    ids=["huge", "cut", "hexagons", "turned"],
)
def test_a_bad_link_gets_one_clear_error(link, words):
    with pytest.raises(InputError, match=words):
        penpa.decode(link)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(TEXT)), st.integers(0, 6), st.text('0123456789,-"[]{}:zEO\n.e', max_size=6))
def test_any_damage_gives_a_puzzle_or_one_clear_error(start, length, insert):
    with contextlib.suppress(InputError):
        decoded = penpa.decode(link_of(TEXT[:start] + insert + TEXT[start + length :]))
        puzzle, _ = penpa.puzzle_in(decoded, Rules("battleships"), ANYTHING)
        assert puzzle.grid.cells


@pytest.mark.parametrize("variant", ["little-killer", "diagonal"])
def test_slanted_clues_are_drawn_and_not_only_listed(variant):
    sketch = document(fixture(Rules("sudoku", (variant,)))).sketch
    assert not [line for line in sketch.remarks if "diagonal" in line]


def test_two_slanted_sums_may_share_a_spot():
    rules = Rules("sudoku", ("little-killer",))
    bare = puzzle_from_data(rules, {"rows": 4, "cols": 4})
    puzzle = bare.changed({Place(Layer.named("falling-sum"), 0, 4): "5", Place(Layer.named("rising-sum"), 0, 2): "3"})
    assert read_back(document(puzzle), rules) == (puzzle, [])
