"""Penpa+ links in the outputs, and as inputs."""

from dataclasses import replace

import pymupdf
import pytest

import booklet2answers
from booklet2answers.answering import answer
from booklet2answers.review.comparison import unspoiled
from puzzle_model import penpa
from puzzle_model.clues.sketch import Stamp, centre
from puzzle_model.result import Reading
from tests.typeset.specimens import SUDOKU, SUDOKU_KEY

RESULT = answer(
    Reading(SUDOKU.rules, SUDOKU, answer_paragraph="Enter the contents of each marked row from left to right.")
)


def solved(link, **options):
    [result] = booklet2answers.solve(link, **options).results
    return result


def relinked(title, *rules):
    document = penpa.decode(RESULT.penpa)
    return replace(
        document, title=title, sketch=replace(document.sketch, remarks=[*rules, document.sketch.remarks[-1]])
    )


def test_our_own_link_gives_the_same_puzzle_and_key():
    result = solved(RESULT.penpa)
    assert (result.reading.puzzle, result.key, result.doubts) == (SUDOKU, SUDOKU_KEY, ())


def test_the_check_is_left_out_with_the_solution():
    assert "&a=" in RESULT.penpa
    assert RESULT.penpa.startswith(unspoiled([RESULT])[0].penpa + "&a=")


@pytest.mark.parametrize(("title", "genre"), [("Sudoku #4", None), ("Tuesday", "sudoku")])
def test_the_genre_comes_from_the_title_or_the_flag(title, genre):
    result = solved(penpa.encode(relinked(title)), genre=genre)
    assert (result.key, result.doubts) == (SUDOKU_KEY, ())


def test_a_further_rule_or_mark_is_a_doubt():
    twisted = relinked("Sudoku", "Normal Sudoku rules apply.", "In addition, prime numbers may not touch.")
    assert not solved(penpa.encode(twisted)).is_settled
    marked = relinked("Sudoku")
    marked.sketch.stamps[centre((2, 3))] = Stamp("star", 2)
    assert "row 3, column 4" in solved(penpa.encode(marked)).doubts[0].text


def test_the_annotated_pdf_links_to_the_puzzle(tmp_path):
    booklet2answers.write_pdf(booklet2answers.solve(RESULT.penpa), tmp_path / "out.pdf")
    assert [link["uri"] for page in pymupdf.open(tmp_path / "out.pdf") for link in page.get_links()] == [RESULT.penpa]
