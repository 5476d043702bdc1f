from dataclasses import replace
from xml.etree import ElementTree

import pytest

from puzzle_model.drawing import Picture, Style, to_svg
from puzzle_model.drawing.primitives import Path, Text
from puzzle_model.drawing.style import BLUE, ORANGE, RED
from puzzle_model.grid import Grid
from puzzle_model.pictures import draw_puzzle, draw_result
from puzzle_model.pictures.solutions import draw_solution
from puzzle_model.place import PRESENT, Layer, Mark, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Booklet, Doubt, Reading, Result, Status
from puzzle_model.solution import Shown, Solution, Symbol, differing_cells
from puzzle_model.tokens import from_tokens
from solvers.answers import DIVISION, LOOP, SHADING, VALUES, filling

BLANK = Puzzle(Rules("any"), Grid(4, 4))
HOSTILE = '<script>"&'
SAMPLES = {
    Layer.TEXT: "1 2 3",
    Layer.MARK: "cross",
    Layer.FILL: "gray",
    Layer.ARROW: "left",
    Layer.DOT: "white",
    Layer.SHAPE: "#./##",
    Layer.SHAPE_LETTER: "V",
    Layer.DOMINO: "1 2",
    Layer.WORD: "OAK",
    Layer.KEY_LETTERS: "1:2",
    **dict.fromkeys((Layer.ACROSS, Layer.DOWN, Layer.OUTSIDE, Layer.COUNT), "12"),
    **dict.fromkeys((Layer.SYMBOLS, Layer.RANGE), "ABC"),
}
UNPRINTED = (Layer.OPTION, Layer.KEY_RECTANGLES)


def solution(answer, *rows, **more):
    tokens = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}
    return replace(from_tokens(answer.blank, tokens), **more)


@pytest.mark.parametrize("layer", [layer for layer in Layer if layer not in UNPRINTED])
def test_every_layer_shows(layer):
    places = {each: Place(each, -1 if each is Layer.OUTSIDE else 0) for each in Layer if each not in UNPRINTED}
    whole = BLANK.changed({place: SAMPLES.get(each, PRESENT) for each, place in places.items()})
    assert draw_puzzle(whole).items != draw_puzzle(whole.changed({places[layer]: ""})).items


def test_no_two_marks_look_alike():
    assert len({BLANK.changed({Place(Layer.MARK): mark})._repr_svg_() for mark in Mark}) == len(Mark)


@pytest.mark.parametrize(
    "solved",
    [
        *(solution(filling(shown), "#...") for shown in Shown if shown is not Shown.WORDS),
        *(solution(answer, "┌┐#.", "└┘#.", "12..") for answer in (LOOP, DIVISION, VALUES)),
        *(Solution(paths=(((3, 0), (3, 1)),), shown_as=shown) for shown in (Shown.SHADE, Shown.WORDS)),
        *(Solution(symbols={(0, 0): symbol}) for symbol in Symbol),
        Solution(bridges={((0, 0), (0, 1)): 2}),
    ],
)
def test_every_part_of_a_solution_adds_colour(solved):
    assert BLUE in to_svg(draw_puzzle(BLANK, solved))
    assert BLUE not in to_svg(draw_puzzle(BLANK))


def test_loops_that_cross_have_different_colours():
    crossing = solution(LOOP, "┌─┐.", "│┌┼┐", "└┼┘│", ".└─┘")
    loops = [item for item in draw_solution(BLANK, crossing, Style()) if isinstance(item, Path) and item.paint.stroke]
    assert [(loop.paint.stroke, len(loop.lines)) for loop in loops] == [(BLUE, 8), (ORANGE, 8)]


def test_a_true_value_stands_beside_its_printed_clue():
    puzzle = BLANK.changed({Place(Layer.TEXT, 1, 2): "3"})
    solved = solution(SHADING, *["...."] * 4, true_clues={Place(Layer.TEXT, 1, 2): "4"})
    texts = {item.text: item.at for item in draw_puzzle(puzzle, solved).items if isinstance(item, Text)}
    assert texts["3"] == (2.5, 1.5)
    assert 2.7 < texts["4"][0] < 3 and 1 < texts["4"][1] < 1.3


def test_a_shape_with_no_letter_gets_no_empty_text():
    solved = solution(SHADING, "#...", *["...."] * 3, letters={(0, 0): ""})
    assert not [item for item in draw_solution(BLANK, solved, Style()) if isinstance(item, Text)]


def test_parts_differ_by_their_cells_and_not_by_their_names():
    first = solution(DIVISION, "aabb", "ccdd")
    assert differing_cells(Grid(2, 4), first, solution(DIVISION, "xxyy", "zzww")) == []
    assert differing_cells(Grid(2, 4), first, solution(DIVISION, "aabd", "ccbd")) == [(0, 2), (0, 3), (1, 2), (1, 3)]


def test_a_doubt_is_ringed_also_in_a_bank():
    reading = Reading(BLANK.rules, BLANK.changed({Place(Layer.SHAPE): "##"}))
    (picture,) = draw_result(Result(reading, Status.NONE, doubts=(Doubt("Look.", (Place(Layer.SHAPE),)),)))
    (ring,) = (item for item in picture.items if isinstance(item, Path) and item.paint.stroke == RED)
    assert Picture([ring]).box.holds(picture.spots[Place(Layer.SHAPE)].centre)


def test_text_stays_text():
    puzzle = replace(BLANK, rules=Rules(HOSTILE)).changed({Place(Layer.SYMBOLS): HOSTILE})
    root = ElementTree.fromstring(puzzle._repr_svg_())
    assert (root.get("aria-label"), root[-1].text) == (HOSTILE, HOSTILE)
    reading = Reading(puzzle.rules, puzzle, HOSTILE)
    result = Result(reading, Status.NONE, key_parts=(HOSTILE,), doubts=(Doubt(HOSTILE),), notes=(HOSTILE,))
    html = Booklet(HOSTILE, (result,), notes=(HOSTILE,))._repr_html_()
    assert "<svg" in html and "<script" not in html


def test_a_false_clue_is_struck_out():
    puzzle = Puzzle(Rules("nurikabe", ("off-by-one",)), Grid(1, 1), {Place(Layer.TEXT): "2"})
    solution = Solution(true_clues={Place(Layer.TEXT): "1"})
    stroke, true_value = draw_solution(puzzle, solution, Style())
    assert len(stroke.lines) == 1 and true_value.text == "1"


def test_a_loop_among_regions_is_wider_and_paler_than_a_border():
    puzzle = Puzzle(Rules("maxi-loop"), Grid(2, 2), {Place(Layer.BORDER_RIGHT): "yes"})
    solution = Solution(puzzle.grid.cells, lines=frozenset(puzzle.grid.edges))
    loop = draw_solution(puzzle, solution, Style())[-1]
    assert loop.paint.width > 2 * Style().thick and loop.paint.opacity < 1
