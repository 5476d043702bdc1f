import contextlib
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from booklet2answers.answering import answer
from booklet2answers.marking.marks import Verdict, mark
from booklet2answers.marking.sheet import read_sheet
from booklet2answers.output.records import csv_of
from puzzle_model.errors import InputError
from puzzle_model.notation import puzzle_from_data
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading

LABELS = ["1", "7", "17", "B.3.4"]
PARAGRAPH = "Write the marked rows. Use 'O' for shaded and 'X' for unshaded cells."
FREE = PARAGRAPH + " Other symbols may be used if they are distinct."


@cache
def solved(paragraph):
    """The solution's rows are XOXX, OOOO and XXXO."""
    rules = Rules("nurikabe")
    data = {"rows": 3, "cols": 4, "text": ["1 . . 2", ". . . .", "3 . . ."], "key-row": "1 3"}
    result = answer(Reading(rules, puzzle_from_data(rules, data), "17", points=9, answer_paragraph=paragraph))
    assert result.key == "XOXX, XXXO"
    return result


def verdict(typed, paragraph=FREE):
    marked = mark(solved(paragraph), read_sheet(typed, LABELS).answers.get("17", {}))
    assert marked.points == (9 if marked.verdict is Verdict.RIGHT else 0)
    return marked.verdict


@pytest.mark.parametrize(
    "typed",
    [
        "17a: XOXX\n17b: XXXO",
        "17B xxxo\r\n17A x o x x",
        "My answers\n\nPuzzle 17) xoxx, xxxo  # easy",
        "17. XOXX XXXO",
        "17\tXOXXXXXO",
        'label;a;b\n"17";"XOXX";"XXXO";',
        "- 17a = XOXX, 17b = XXXO",
        "#17 (a): XOXX\n17 b: XXXO",
        "17: 0100 / 0001",
        "17: OXOO, OOOX",
        "17: .#.., ...#",
        "17: #.## ###.",
        "17: -o--, ---o",
        "17. XOXX, XXXO.",
        "17) a) XOXX b) XXXO",
        "17: a: XOXX, b: XXXO",
        "17 a: XOXX b: XXXO",
        "Puzzle 17 (Nurikabe): XOXX and XXXO (not sure)",
        "17 Nurikabe: XOXX, XXXO?",
        "17. XOXX\n    XXXO\nGood luck",
        "17a.\nXOXX\n17b.\nXXXO",
        "**17a**: `XOXX`\n**17b**: `XXXO`",
        "| Puzzle | Answer |\n|---|---|\n| 17a | XOXX |\n| 17b | XXXO |",
        "Round 3\nanswer;label;remark\nXOXX;17a;checked\nXXXO;17b;checked",
        'label,genre,points,key\n17,Nurikabe,9,"XOXX, XXXO"',
        "Name,7,17a,17b\nme,,XOXX,XXXO",
    ],
)
def test_a_right_answer_as_people_type_it(typed):
    assert verdict(typed) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("17: XOXO, XXXO", Verdict.WRONG),
        ("17: XOXX, AAAB", Verdict.WRONG),
        ("17a: XOXX", Verdict.WRONG),
        ("17: XOXX, XXXO, XXXX", Verdict.WRONG),
        ("17: XOXX, OOOO", Verdict.WRONG_ROW),
        ("17: XXXO, XOXX", Verdict.WRONG_ROW),
        ("17: -\n1: XOXX, XXXO", Verdict.BLANK),
    ],
)
def test_other_answers(typed, expected):
    assert verdict(typed) is expected


def test_other_symbols_count_only_where_the_paragraph_allows_them():
    assert verdict("17: 0100, 0001", PARAGRAPH) is Verdict.WRONG


def test_keys_of_digits_and_letters_are_not_taken_for_labels():
    sheet = read_sheet("1 7 1 7\n7 A B C\nb.3.4a 17\n18: 5", LABELS)
    assert sheet.answers == {"1": {"": "7 1 7"}, "7": {"": "A B C"}, "B.3.4": {"a": "17"}}
    assert sheet.unused_lines == [(4, "18: 5")]


@pytest.mark.parametrize(("typed", "message"), [("7: AB\n7: BA", "line 2"), ("XOXX\nXXXO", "no line starts")])
def test_an_ambiguous_list_is_refused(typed, message):
    with pytest.raises(InputError, match=message):
        read_sheet(typed, LABELS)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*'17ab XO,;:()#."\t\n|', "17", "label", "answer"]), max_size=16).map("".join))
def test_any_list_is_marked_or_gets_one_clear_error(typed):
    with contextlib.suppress(InputError):
        verdict(typed)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ('label,note,answer\n17,"slow\n7: guessed","XOXX, XXXO"', Verdict.RIGHT),
        ('Puzzle;Response;Points\n17.0;"XOXX\nXXXO";9', Verdict.RIGHT),
        ('label,answer\n1.70E+01,"XOXX, XXXO"', Verdict.RIGHT),
        ("#,Puzzle,Anna\n17,Nurikabe,XOXX, XXXO", Verdict.RIGHT),
        ('name,1,7,17\nAnna,,,"XOXX, XXXO"', Verdict.RIGHT),
        ('label,your answer,verdict,key\n17,"XOXO, XXXO",wrong,"XOXX, XXXO"', Verdict.WRONG),
        ('label,answer,solution\n17,,"XOXX, XXXO"', Verdict.BLANK),
    ],
)
def test_a_table_gives_one_column_of_answers(table, expected):
    assert verdict(table) is expected


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('label,Anna,solution\n17,,"XOXX, XXXO"', "unclear which of 'Anna' and 'solution'"),
        ("label,answer,answer\n17,XOXX,XXXO", "unclear"),
        ('label,correct answer\n17,"XOXX, XXXO"', "no column"),
        ("label,answer,points\n17,XOXX,XXXO,9", "line 2 has more cells"),
        ('17,"XOXX, XXXO",9', "add a header"),
        ("name,7,17\nAnna,AB,\nBen,,XOXX", "second row"),
        ("label,answer\n7,4.44241E+11", "rounded"),
    ],
)
def test_a_table_that_is_unclear_is_refused(table, message):
    with pytest.raises(InputError, match=message):
        read_sheet(table, LABELS)


@pytest.mark.parametrize(
    ("typed", "remark"),
    [
        ("17: XOXX, XXOO", "part b is wrong"),
        ("17: 0100, 0011", "part b is wrong"),
        ("17: XXXO, XOXX", "parts a and b are swapped"),
        ("17: XOX, XXXO", "part a is too short: 3 characters, not 4"),
        ("17b: XXXO", "part a is missing"),
        ("17: XOXX, OOOO", "part b is right for another row"),
    ],
)
def test_the_remark_says_which_part_is_wrong(typed, remark):
    assert mark(solved(FREE), read_sheet(typed, LABELS).answers["17"]).remark == remark


def test_a_key_may_be_of_signs():
    assert read_sheet("1: //\\, \\/\\\n7: -+X / +-X", LABELS).answers == {"1": {"": "//\\,\\/\\"}, "7": {"": "-+X,+-X"}}


def test_csv_holds_no_control_characters():
    assert csv_of(["answer"], [["\x1b[2JX\x07"], ["\t=1"]]) == "\ufeffanswer\r\n [2JX \r\n' =1\r\n"
