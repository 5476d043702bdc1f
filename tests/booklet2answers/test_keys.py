import contextlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from booklet2answers.answering import answer
from booklet2answers.keys import as_printed
from booklet2answers.keys.forming import form_key
from booklet2answers.keys.paragraph import interpret
from booklet2answers.keys.recipe import NoKeyError
from booklet2answers.keys.words import KNOWN_WORDS, split_example
from booklet2answers.pipeline.readings import announced
from booklet2answers.slot import Slot
from puzzle_model.notation import puzzle_from_data
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading
from puzzle_model.tokens import from_tokens
from solvers.catalogue import rule_set

SHADED = ["# # . #", ". . . .", ". # # #"]
LOOP = ["┌ ─ ┐ .", "│ . └ ┐", "└ ─ ─ ┘"]
DIGITS = ["1 2 . 12", "3 . 4 5", ". 6 7 8"]
PARTS = ["a a b c", "d d b c", "d e e e"]
DOMINOES = ["a a b c", "d e b c", "d e f f"]
ROWS = "Write down the marked rows, left to right. "
O_AND_X = "Use 'O' for shaded and 'X' for unshaded cells."
FIRST_STAR = "Give the column of every row's first star."
LAST_DIGIT = "Write only last digits"
TURNS = ROWS + "A cell's letter is {} if the loop goes straight, {} if it turns, and 'X' if the loop does not visit it."


def key(genre, rows, paragraph, marks=None, **facts):
    data = {"rows": 3, "cols": 4, "key-row": "1 3", "key-dot": "r3c1 r1c2 r2c4"} | (marks or {})
    puzzle = puzzle_from_data(Rules(genre), data)
    tokens = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row.split())}
    solution = replace(from_tokens(rule_set(puzzle.rules).answer.blank, tokens), **facts)
    return ", ".join(form_key(interpret(paragraph, puzzle.rules), puzzle, solution))


@pytest.mark.parametrize(
    ("genre", "rows", "paragraph", "expected"),
    [
        ("nurikabe", SHADED, ROWS + "Use 'o' for shaded cells and 'x' for unshaded cells.", "OOXO, XOOO"),
        ("nurikabe", SHADED, ROWS + "Use 'O' for white cells and 'X' for black cells.", "XXOX, OXXX"),
        ("nurikabe", SHADED, ROWS + "Use '1' for shaded cells and '0' for all other cells.", "1101, 0111"),
        ("slitherlink", SHADED, ROWS + "Use 'A' for cells outside the loop, 'B' for those inside.", "BBAB, ABBB"),
        ("snake", SHADED, ROWS + "Use S for snake cells and N for cells that are not part of the snake.", "SSNS, NSSS"),
        ("cave", SHADED, ROWS + "Use 'C' for cells inside the cave and 'W' for cells outside it.", "WWCW, CWWW"),
        ("tapa", SHADED, "In the marked rows, give the length of every shaded block.", "21, 3"),
        ("tapa", SHADED, "In the marked rows, give the length of the longest shaded block.", "2, 3"),
        ("tapa", SHADED, "In the marked rows, give the lengths of the shaded and unshaded blocks.", "211, 13"),
        ("star-battle", SHADED, "Give the column of every row's first star. If there is none, write '0'.", "102"),
        ("battleships", SHADED, "Reading left to right, give the number of ship segments in each column.", "1212"),
        ("akari", SHADED, "Write how many bulbs each row contains, top to bottom.", "303"),
        ("masyu", LOOP, TURNS.format("'I'", "'L'"), "LILX, LIIL"),
        ("masyu", LOOP, "In the marked rows, give the lengths of the horizontal loop segments.", "2, 3"),
        ("nanro", DIGITS, ROWS + "Use 'X' for empty cells. Of a longer number, write the last digit.", "12X2, X678"),
        ("kakuro", ["1 2 . 9", *DIGITS[1:]], "Give the contents of the marked rows; skip empty cells.", "129, 678"),
        ("sudoku", ["1 2 3 4", "3 4 1 2", "2 1 4 3"], "Write the digit in each dotted cell, left to right.", "222"),
        ("spiral-galaxies", PARTS, "Going left to right, give the area of each dot's region. ", "322"),
        ("fillomino", PARTS, "In the marked rows, give the number of cells in each connected group.", "211, 13"),
        ("domino-search", DOMINOES, ROWS + "Use 'H' for a horizontal domino and 'V' for a vertical.", "HHVV, VVHH"),
        (
            "star-battle",
            SHADED,
            f"{FIRST_STAR} {LAST_DIGIT}; use '0' for column 10, if there is none. write '0'.",
            "102",
        ),
        ("tapa", SHADED, "Give the marked rows, starting at the right. " + O_AND_X, "OXOO, OOOX"),
        ("tapa", SHADED, "Give the marked rows from bottom to top. " + O_AND_X, "XOOO, OOXO"),
        ("tapa", SHADED, "Give the first three cells of both marked rows. " + O_AND_X, "OOX, XOO"),
        ("tapa", SHADED, "Give the marked rows, only 2 cells long. " + O_AND_X, "OO, XO"),
        ("tapa", SHADED, "Give the marked rows from leȅ to right. " + O_AND_X, "OOXO, XOOO"),
        ("tapa", SHADED, ROWS + "For a shaded cell, write B; otherwise write W.", "BBWB, WBBB"),
        ("tapa", SHADED, "In the marked rows, right to left, give the length of each run of black cells.", "12, 3"),
        ("tapa", SHADED, "In each marked row, give the number of unfilled cells.", "1, 1"),
        ("tapa", SHADED, "In each row, give the number of uncovered cells.", "141"),
        ("nanro", DIGITS, "Give the last two digits of the marked rows, skipping blank cells.", "12, 78"),
        ("nanro", DIGITS, "Give the 3rd row, followed by the 2nd row. Use - for blank cells.", "-678, 3-45"),
        ("fillomino", PARTS, "In reading order, give the area of each dot's region.", "223"),
        ("masyu", LOOP, "In each marked row, give the number of turns.", "2, 2"),
        ("aquarium", SHADED, "In each column, give the number of dotted cells that are not shaded.", "101"),
    ],
)
def test_the_key_follows_the_paragraph(genre, rows, paragraph, expected):
    assert key(genre, rows, paragraph) == expected
    assert not interpret(paragraph, Rules(genre)).doubts


def scanned(paragraph, genre):
    return as_printed(*split_example(paragraph), Rules(genre))


@pytest.mark.parametrize(
    ("genre", "rows", "paragraph", "expected"),
    [
        ("nurikabe", SHADED, ROWS + "Use ‘0’ for shadcd cells and ‘Χ’for unshaded celis.", "OOXO, XOOO"),
        ("nurikabe", SHADED, ROWS + "Use 'O' for.a shaded cell and 'X' if. the cell is white.", "OOXO, XOOO"),
        ("nurikabe", SHADED, ROWS + "The letter for a cell 'O' if it is shaded, and 'X' otherwise.", "OOXO, XOOO"),
        ("masyu", LOOP, TURNS.format("‘|’", "‘l’"), "LILX, LIIL"),
        ("masyu", LOOP, TURNS.format("'I'", "'I'") + " Example Answer: XLIL", "LILX, LIIL"),
        ("masyu", LOOP, TURNS.replace("{} if the", "{} :f the").format("'I'", "'L'"), "LILX, LIIL"),
        ("masyu", LOOP, TURNS.replace("{} if it", "Lif it").format("'I'"), "LILX, LIIL"),
        ("masyu", LOOP, TURNS.replace("if the loop does not visit", "no loop visits").format("I", "L"), "LILX, LIIL"),
        ("nanro", DIGITS, ROWS + 'Use the letter"X if a cell is empty. Write the last digit.', "12X2, X678"),
        ("aquarium", SHADED, "In each column, give the number of dotted cells that are un shaded.", "101"),
        (
            "nanro",
            DIGITS,
            ROWS + f"Use 'X' for empty cetts. {LAST_DIGIT}: ¢.g., use 'O' for a labeled 10.",
            "12X2, X678",
        ),
        ("nanro", DIGITS, "Wnte the marked rows, teft to nght. | Use 'X' tor an empty ceil.", "12X12, X678"),
        ("nanro", DIGITS, "Write the marked rows. Use 'X' if the cell 5 empty.", "12X12, X678"),
    ],
)
def test_a_scanned_paragraph_is_mended(genre, rows, paragraph, expected):
    assert key(genre, rows, scanned(paragraph, genre)) == expected
    assert not interpret(scanned(paragraph, genre), Rules(genre)).doubts


@pytest.mark.parametrize("word", ["shared", "shaved", "faded", "unshared"])
def test_a_real_word_is_never_mended_into_another(word):
    with pytest.raises(NoKeyError, match=word):
        key("nurikabe", SHADED, scanned(f"In each marked row, give the number of {word} cells.", "nurikabe"))


def test_only_a_scan_is_mended():
    paragraph = "In each marked row, give the number of shadcd cells."
    for damaged, expected in ((True, paragraph.replace("shadcd", "shaded")), (False, paragraph)):
        slot = Slot(0, Rules("nurikabe"), 1, answer_paragraph=paragraph)
        assert announced(replace(slot, context=replace(slot.context, damaged=damaged))).answer_paragraph == expected


def test_shapes_give_their_letters():
    letters = {(0, 0): "A", (0, 1): "A", (0, 3): "B", (2, 1): "C", (2, 2): "C", (2, 3): "C"}
    paragraph = ROWS + "Write the letter of the shape in a cell, or 'O' if it is empty."
    assert key("statue-park", SHADED, paragraph, letters=letters) == "AAOB, OCCC"


@pytest.mark.parametrize("ending", ["If there are none, write 'x'.", "Write 'x' for a rectangle with none."])
def test_each_rectangle_gives_a_part_even_where_it_covers_no_unused_letter(ending):
    marks = {"word": ["OAK / ELM", "FIR / YEW"], "key-rectangles": 3, "key-letters": ["1:2 / 2:1", "1:2 1:3 / 2:1"]}
    paragraph = "Write the letters of unused words in each rectangle. " + ending
    assert key("word-search", SHADED, paragraph, marks, words_used=frozenset({(0, 1), (1, 1)})) == "AIR, X, X"


@pytest.mark.parametrize(
    "paragraph",
    [
        "Give the sum of the numbers in each marked row.",
        "Give the contents of both diagonals.",
        "Give the contents of the row below each marked row. Use 'O' for shaded and 'X' for unshaded cells.",
        "Give the marked rows without their first cell. Use 'O' for shaded and 'X' for unshaded cells.",
        "Give the marked rows. Use 'O' for shaded and 'X' for unshaded cells. Swap the two in the second row.",
        "In the marked rows, give the number of shaded cells and the number of unshaded cells.",
        "In the marked rows, give the number of cells next to a shaded cell.",
        "In the marked rows, give the number of islands.",
        "In the marked rows, give the number of shaded cells or the number of white cells.",
        "Give the last digit of each marked row. " + O_AND_X,
        "In each marked row, give the last digit. " + O_AND_X,
        "Give the first row from the bottom. " + O_AND_X,
        ROWS + "Use 'O' for a cell on the loop and 'X' otherwise.",
        ROWS + "Use 'O' for a cell on the loop and 'X' for a cell not on the loop.",
        "In the marked rows, give the number of turns.",
        "In the marked rows, give the number of shadcd cells.",
        "In the three marked rows, give the number of shaded cells.",
        "In the marked rows, give the lengths of the horizontal loop segments.",
        "In each row, give the first column from the right with a shaded cell. If there is none, write '0'.",
        "Sing the marked rows backwards, twice.",
        ROWS + "Use 'O' for shaded cells.",
        ROWS + "Use 'O' for shaded cells and 'O' for unshaded cells.",
        "Give the column of each row's first shaded cell.",
        "In each row, use 'O' for shaded and 'X' for unshaded cells.",
        "Give the column of each row's second shaded cell. If there is none, write '0'.",
        "In the marked rows, give the number of groups of shaded cells.",
        "In the marked rows, give the number of separate shaded segments.",
        "In the marked rows, give the number of shaded cells in the longest group.",
        "In the marked rows, give the number of shaded cells in the left half.",
        "In the marked rows, give the length of the first group of shaded cells.",
        "In the marked rows, give the length of the last shaded group.",
        "Give the marked rows and columns, going up. Use 'O' for shaded and 'X' for unshaded cells.",
    ],
)
def test_what_is_not_understood_gives_no_key(paragraph):
    with pytest.raises(NoKeyError):
        key("nurikabe", SHADED, paragraph)


@pytest.mark.parametrize(
    ("genre", "rows", "paragraph"),
    [
        ("nurikabe", SHADED, "In each marked row, use 'O' for shaded cells and 'X' for cells that are not shaded."),
        (
            "star-battle",
            SHADED,
            "In each row give the number of the first column from the left with a star; '0' if none.",
        ),
        (
            "nanro",
            DIGITS,
            ROWS + "Use 'X' for empty cells. Use the last digit; e.g., use '0' if labeled 10.",
        ),
    ],
)
def test_a_lost_letter_never_changes_the_key_without_a_doubt(genre, rows, paragraph):
    expected = key(genre, rows, paragraph)
    for index in (index for index, char in enumerate(paragraph) if char.islower()):
        damaged = scanned(paragraph[:index] + paragraph[index + 1 :], genre)
        with contextlib.suppress(NoKeyError):
            assert key(genre, rows, damaged) == expected or interpret(damaged, Rules(genre)).doubts, damaged


def test_a_marked_column_counts_only_where_the_paragraph_asks_for_columns():
    symbols, marks = "Use 'O' for shaded and 'X' for unshaded cells.", {"key-column": "2"}
    assert key("nurikabe", SHADED, f"Write the marked rows and columns. {symbols}", marks) == "OOXO, XOOO, OXO"
    with pytest.raises(NoKeyError, match="column 2"):
        key("nurikabe", SHADED, ROWS + symbols, marks)


def test_two_dots_in_a_column_have_no_order():
    with pytest.raises(NoKeyError, match="column 1"):
        key("fillomino", PARTS, "Give the area of each dot's region.", {"key-dot": "r1c1 r2c1"})


def test_an_example_answer_in_other_symbols_is_a_doubt():
    paragraph = ROWS + "Use 'O' for shaded and 'X' for unshaded cells. Example Answer: "
    assert interpret(paragraph + "BWWB, BBWW", Rules("nurikabe")).doubts
    assert not interpret(paragraph + "0xxo OOXX", Rules("nurikabe")).doubts


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([*sorted(KNOWN_WORDS), "'X'", "'", ".", ",", "marked row", "use 'O' for"]) | st.text(max_size=4)
    ),
    st.sampled_from([("nurikabe", SHADED), ("masyu", LOOP), ("nanro", DIGITS), ("fillomino", PARTS)]),
)
def test_any_text_gives_an_upper_case_key_or_a_refusal(words, solved):
    with contextlib.suppress(NoKeyError):
        formed = key(*solved, " ".join(words))
        assert formed == formed.upper()


def answered(genre, data, paragraph):
    rules = Rules(genre)
    return answer(Reading(rules, puzzle_from_data(rules, data), answer_paragraph=paragraph))


SEGMENTS = "In the marked rows, give the lengths of the horizontal line segments. If there is none, write 0."


@pytest.mark.parametrize(
    ("genre", "text", "expected"),
    [
        ("numberlink", ["1 . . 1", "2 2 3 3"], "3, 11"),
        ("four-winds", [". 3 . .", "3 . . ."], "12, 3"),
        ("slitherlink", ["3 2 2 3", "1 1 1 1"], None),
    ],
)
def test_paths_have_segments_and_a_loop_between_the_cells_has_none(genre, text, expected):
    result = answered(genre, {"rows": 2, "cols": 4, "text": text, "key-row": "1 2"}, SEGMENTS)
    assert result.solution and result.key == expected
    assert bool(result.doubts) == (expected is None)


@pytest.mark.parametrize(("row", "expected"), [("1", None), ("2", "OOOX")])
def test_a_word_found_twice_gives_no_key_where_that_matters(row, expected):
    data = {"rows": 3, "cols": 4, "text": ["O A K Z", "E L M Z", "Z O A K"], "word": ["OAK", "ELM"], "key-row": row}
    result = answered("word-search", data, ROWS + "Use 'O' for used cells and 'X' for unused cells.")
    assert result.key == expected
    assert ["OAK" in doubt.text for doubt in result.doubts] == [True] * (expected is None)
