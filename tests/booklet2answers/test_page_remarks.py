import numpy as np
import pytest

from booklet2answers.pipeline.page_remarks import with_page_remarks
from ingest.page import Page
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Reading

PAPER = np.full((8, 8), 255, np.uint8)
DARK = Page(1, PAPER, negative=True)


def reading(genre, corner, side):
    clues = {Place(Layer.MARK, 0, 0): corner, Place(Layer.MARK, 2, 2): corner, Place(Layer.MARK, 0, 1): side}
    return Reading(Rules(genre), Puzzle(Rules(genre), Grid(3, 3), clues))


@pytest.mark.parametrize(
    ("corner", "side", "light"),
    [(Mark.BLACK_CIRCLE, Mark.WHITE_CIRCLE, "black"), (Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE, "white")],
)
def test_the_solver_tells_which_circles_of_a_dark_page_are_black(corner, side, light):
    settled = with_page_remarks(reading("masyu", corner, side), DARK, 30)
    assert settled.puzzle == reading("masyu", Mark.BLACK_CIRCLE, Mark.WHITE_CIRCLE).puzzle
    assert settled.doubts == ()
    assert f"taken as {light}" in settled.notes[0]


def test_circles_that_work_both_ways_round_are_a_doubt_on_a_dark_page_only():
    either = reading("yin-yang", Mark.BLACK_CIRCLE, Mark.WHITE_CIRCLE)
    [doubt] = with_page_remarks(either, DARK, 30).doubts
    assert "other way round" in doubt.text
    remarked = with_page_remarks(either, Page(1, PAPER, notes=("Page 1 has a comment.",)), 30)
    assert (remarked.doubts, remarked.notes) == ((), ("Page 1 has a comment.",))
