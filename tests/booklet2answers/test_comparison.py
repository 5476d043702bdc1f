from dataclasses import replace

import cv2
import numpy as np

from booklet2answers.corrections import Correction
from booklet2answers.review.comparison import compare, printed_jpeg
from booklet2answers.review.rereading import with_text_of_kin
from tests.typeset import typeset
from tests.typeset.specimens import FLEET, NURIKABE, SUDOKU, reading_of, result_of


def crop(booklet):
    result = result_of(booklet.puzzles[0])
    jpeg = printed_jpeg(booklet.document[0], result.reading, compare(result))
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE).astype(int)


def test_a_crop_from_a_dim_photograph_looks_like_the_print():
    booklet = typeset([SUDOKU])
    printed, page = crop(booklet), booklet.document[0]
    page.draw_rect(page.rect, fill=(0, 0, 0), fill_opacity=0.45)
    assert np.abs(crop(booklet) - printed).mean() < 3


def test_a_crop_has_smooth_edges():
    booklet = typeset([NURIKABE])
    lattice = booklet.puzzles[0].lattice
    booklet.document[0].draw_line(lattice.point(0.2, 0.2), lattice.point(0.7, 2.8), width=2)
    view = compare(result_of(booklet.puzzles[0])).view
    gray = crop(booklet)
    cell = gray.shape[1] / view.width
    top, left = round(-view.top * cell), round(-view.left * cell)
    ink = (
        255
        - gray[top + round(0.3 * cell) : top + round(0.6 * cell), left + round(1.2 * cell) :][:, : round(0.6 * cell)]
    )
    heights = (ink * np.arange(len(ink))[:, None]).sum(axis=0) / ink.sum(axis=0)
    assert np.abs(np.diff(heights)).max() < 0.6


def test_a_bank_is_redrawn_on_the_side_where_it_is_printed():
    (placed,) = typeset([FLEET]).puzzles
    grid, far = placed.lattice.box, 3 * placed.lattice.cell_size
    below = compare(result_of(placed, extent=grid._replace(bottom=grid.bottom + far))).view
    beside = compare(result_of(placed, extent=grid._replace(right=grid.right + far))).view
    assert below.height > below.width and beside.width > beside.height


def test_an_added_puzzle_takes_the_answer_paragraph_of_its_kin():
    sudoku, nurikabe = map(reading_of, typeset([SUDOKU, NURIKABE]).puzzles)
    added = Correction(replace(sudoku, answer_paragraph=None))
    assert with_text_of_kin(added, [nurikabe, sudoku]).reading == sudoku
    assert with_text_of_kin(added, [nurikabe]) == added
