import contextlib
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from booklet2answers.answering import answer
from booklet2answers.marking.marks import Verdict, mark
from booklet2answers.marking.sheet import read_sheet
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
