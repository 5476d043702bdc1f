"""The rules' text: look-alikes under a plain heading, and parameters that are given in words."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from booklet2answers.recognition.lookalikes import compare_rules, preamble_rule
from booklet2answers.recognition.parameters import read_parameters
from booklet2answers.recognition.rule_text import rule_sentences
from booklet2answers.recognition.spelling import sentences
from booklet2answers.sections.prose import _joined
from puzzle_model.grid import Grid
from puzzle_model.notation import check_clue
from puzzle_model.puzzle import Rules
from puzzle_model.shape import PENTOMINOES
from solvers import catalogue

WORDINGS = [
    tuple(line.split(": ", 1))
    for line in (Path(__file__).parent / "data" / "plain_rules.txt").read_text(encoding="utf-8").splitlines()[1:]
]
PLAIN = dict(WORDINGS)


def compared(rules, text, damaged=False):
    return compare_rules(rules, rule_sentences([text], damaged), damaged)


@pytest.mark.parametrize("rules", catalogue.usual_rule_sets(), ids=str)
def test_our_own_wording_raises_no_doubt(rules):
    comparison = compare_rules(rules, sentences(catalogue.rule_set(rules).summary))
    assert (comparison.objections, comparison.on_marks) == ((), ())


@pytest.mark.parametrize(("genre", "text"), WORDINGS, ids=[genre for genre, _ in WORDINGS])
def test_other_wordings_raise_no_doubt_even_from_ocr(genre, text):
    assert compared(Rules(genre), text).objections == ()
    spoilt = " ".join(word.replace("e", "c", 1) if n % 9 == 0 else word for n, word in enumerate(text.split()))
    assert compared(Rules(genre), spoilt, damaged=True).objections == ()


@pytest.mark.parametrize(
    ("genre", "added"),
    [
        ("tapa", "In addition, the wall has no dead ends."),
        ("tapa", "Cells with numbers may be shaded."),
        ("tapa", "All unshaded cells must be connected too."),
        ("tapa", "No row has four black squares next to each other."),
        ("nurikabe", "Every island must be symmetric."),
        ("nurikabe", "No island is a rectangle."),
        ("nurikabe", "This time there is no 2x2 rule."),
        ("nurikabe", "Islands cannot touch, not even diagonally."),
        ("masyu", "The loop may cross itself."),
        ("masyu", "The loop visits all cells."),
        ("masyu", "Every second pearl has the other colour."),
        ("slitherlink", "Numbers outside the grid count the cells inside the loop."),
        ("slitherlink", "There are two loops."),
        ("skyscrapers", "Each clue is one more or one less than it should be."),
        ("skyscrapers", "One square of each row remains empty."),
        ("skyscrapers", "Equal heights cannot touch."),
        ("fillomino", "No 2x2 square may lie within one region."),
        ("star-battle", "The grid wraps around from left to right."),
        ("star-battle", "Stars may touch diagonally."),
        ("yajilin", "Dark cells come in dominoes."),
        ("cave", "A number is a product."),
        ("cave", "A number tells what is seen from its cell (which is not counted)."),
        ("sudoku", "The two grids have the same solution."),
        ("battleships", "The other cells are filled as in Tapa."),
        ("minesweeper", "A square can hold up to two mines."),
        ("snake", "Each outlined region contains three of its squares."),
        ("kakuro", "Neighbours never hold consecutive digits."),
        ("sudoku", "The same holds for both diagonals."),
        ("statue-park", "Shapes cannot be reflected."),
        ("lits", "Sheep graze beside wolves under moonlit pastures, guarded against hungry shepherds forever."),
        ("aquarium", "Fill some cells of the grid. " * 30),
        ("nurikabe", "In this booklet, every clue is off by one."),
    ],
)
def test_an_added_or_reversed_rule_is_doubted(genre, added):
    assert compared(Rules(genre), f"{PLAIN[genre]} {added}").objections


def test_whatever_follows_a_reference_to_the_standard_rules_is_new():
    assert not compared(Rules("masyu"), "Standard Masyu rules apply.").objections
    assert compared(Rules("masyu"), "Standard Masyu rules apply. The loop starts in the top left cell.").objections


@pytest.mark.parametrize(("used", "unused", "is_doubted"), [("inside", "outside", False), ("outside", "inside", True)])
def test_polygraph_with_its_sides_swapped(used, unused, is_doubted):
    text = f"Draw a loop. Clues {used} it count the edges it takes. Clues {unused} it count those it does not take."
    assert bool(compared(Rules("polygraph"), text).objections) is is_doubted


def test_a_rule_about_further_marks_is_left_to_the_grid():
    comparison = compared(Rules("masyu"), f"{PLAIN['masyu']} The route keeps off grey squares.")
    assert (comparison.objections, comparison.on_marks) == ((), ("The route keeps off grey squares.",))


def test_what_is_said_of_keys_and_marking_is_no_rule():
    text = f"{PLAIN['nurikabe']} The stars over the rows serve for your answer. It is enough to draw the loops."
    assert compared(Rules("nurikabe"), text).objections == ()


@pytest.mark.parametrize(
    ("preamble", "is_rule"),
    [
        ("In all puzzles of this round, the grid wraps around.", True),
        ("Each clue is given by a letter.", True),
        ("All clues in this booklet are off by one.", True),
        ("All puzzles in this booklet have clues by our guests.", False),
        ("All puzzles in this round are tiny. Each is worth 5 points.", False),
        ("Welcome to the round of old favourites.", False),
    ],
)
def test_a_preamble(preamble, is_rule):
    assert bool(preamble_rule(rule_sentences([preamble]), Rules("masyu"))) is is_rule


def stated(genre, text, name="", for_example=False):
    return list(read_parameters(catalogue.genres()[genre], name, [text], for_example).values())


@pytest.mark.parametrize(
    ("genre", "text", "for_puzzle", "for_example"),
    [
        ("star-battle", PLAIN["star-battle"], "2", "1"),
        ("star-battle", "Put in at most one star per cell. Each row gets three stars. No two stars touch.", "3", "3"),
        ("star-battle", "Each row has two stars. The example uses one star.", "2", "1"),
        ("star-battle", "Each row has the given number of stars. Two stars never touch.", "", ""),
        ("easy-as-abc", PLAIN["easy-as-abc"], "ABCDE", "ABC"),
        ("easy-as-abc", "Write A, B, C and D once in each row.", "ABCD", "ABCD"),
        ("easy-as-abc", "Write A to D in the first puzzle and A to E in the other.", "", ""),
        ("easy-as-abc", "Write 1-4 once in each row. A digit outside is the first.", "1234", "1234"),
        ("snake", PLAIN["snake"], "31", "31"),
        ("snake", "Find one snake, 45 cells long (13 in the example) and one cell wide.", "45", "13"),
        ("minesweeper", PLAIN["minesweeper"], "10", "10"),
        ("minesweeper", "A cell takes one mine at most.", "", ""),
        ("domino-search", "The set runs from 0-0 to 1-1.", "0 0,0 1,1 1", "0 0,0 1,1 1"),
        ("numberlink", "Join the pairs. The lines fill every cell.", "all-cells-used", "all-cells-used"),
        ("numberlink", PLAIN["numberlink"], "", ""),
        ("numberlink", "Each cell is used at most once.", "", ""),
        ("battleships", "Ships are turned but never mirrored.", "no-reflections", "no-reflections"),
        ("battleships", "This is not the standard fleet.", "", ""),
        ("masyu", "Use two stars, the letters A to C and every cell.", "", ""),
    ],
)
def test_parameters(genre, text, for_puzzle, for_example):
    assert ",".join(stated(genre, text)) == for_puzzle
    assert ",".join(stated(genre, text, for_example=True)) == for_example


def test_banks_that_are_named_in_words():
    assert len(set(stated("statue-park", PLAIN["statue-park"]))) == 12
    assert len(stated("statue-park", "Arrange two full sets of tetrominoes.")) == 10
    assert stated("statue-park", "Arrange all the pentominoes (three in the example).", for_example=True) == []
    assert sum(shape.count("#") for shape in stated("battleships", "Hide a standard fleet.")) == 20


def test_an_examples_shapes_may_be_named_by_their_letters():
    text = "Arrange all the pentominoes (L, P and U in the example)."
    assert stated("statue-park", text, for_example=True) == [str(PENTOMINOES[letter]) for letter in "LPU"]


@pytest.mark.parametrize(("letters", "is_doubted"), [("those letters", False), ("the circled letter", True)])
def test_scrabbles_option_cannot_single_out_a_letter(letters, is_doubted):
    text = f"Write the words into the grid. Every copy of {letters} is given."
    assert stated("scrabble", text) == ["all-copies-given"]
    assert bool(compared(Rules("scrabble"), text).objections) is is_doubted


def test_the_heading_gives_a_range_unless_it_is_the_genres_usual_name():
    assert stated("easy-as-abc", "", "Easy as ABCDE") == ["ABCDE"]
    assert stated("easy-as-abc", "", "Easy as ABC") == []


_PHRASES = "A to Z|9|1-|007|two|stars|mines|length|row|(|)|in the example|.|,|not|2x2|inside|set of|pentominoes|A,B|0-0"


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(catalogue.usual_rule_sets()),
    st.one_of(st.text(max_size=60), st.lists(st.sampled_from(_PHRASES.split("|")), max_size=25).map(" ".join)),
    st.booleans(),
)
def test_any_text_states_only_what_a_puzzle_can_hold(rules, text, flag):
    for place, value in read_parameters(catalogue.rule_set(rules), text, [text], flag).items():
        check_clue(Grid(5, 5), place, value)
    assert all(len(each.reason) < 400 for each in compared(rules, text, flag).objections)


def test_a_word_broken_over_two_lines_is_joined():
    assert _joined(["Shade un-", "numbered cells, non-", "touching."]) == "Shade unnumbered cells, non-touching."
    assert _joined(["There is no 1 x n-", "shaped block."]).endswith("shaped block.")
