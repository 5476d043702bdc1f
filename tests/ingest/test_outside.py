from dataclasses import replace

import pymupdf
import pytest

from ingest.detect.captions import read_captions
from ingest.detect.outside import read_outside
from puzzle_model.clues.kinds.poles import MINUS_COUNT, PLUS_COUNT
from puzzle_model.expected import ANYTHING, LETTERS, Expected, Texts, Wanted
from puzzle_model.grid import Side
from puzzle_model.place import Layer, Place
from tests.ingest.lettered_pages import Sheet, findings
from tests.ingest.surroundings import Sketch

LEFT, TOP, SIDE, CELL = 90, 80, 4, 22
NUMBERS = Expected(outside=Texts())
BANDS = (PLUS_COUNT, MINUS_COUNT)
POLES = Expected(others=(Wanted(PLUS_COUNT, Texts()), Wanted(MINUS_COUNT, Texts())))
CLUES = {(-1, 0): "3", (-1, 2): "12", (1, -1): "4", (3, -1): "2", (2, 4): "5", (4, 1): "6"}


def at(row, col):
    return LEFT + (col + 0.5) * CELL, TOP + (row + 0.5) * CELL


def written(texts, sheet=None, size=12, **style):
    sheet = sheet or Sheet(280, 240).grid(LEFT, TOP, SIDE, CELL)
    for cell, text in texts.items():
        x, y = at(*cell)
        start = x - pymupdf.get_text_length(text, "helv", size) / 2, y + 0.36 * size
        sheet.page.insert_text(start, text, fontsize=size, **style)
    return sheet


def read(sheet, expected=NUMBERS, **how):
    page, survey = sheet.surveyed(**how)
    detection = read_captions(page, survey, 0, expected)
    detection.extend(read_outside(page, survey, 0, expected, detection.claimed))
    found = {
        place.cell if place.layer is Layer.OUTSIDE else place if place.layer in BANDS else place.layer: f.value
        for place, f in findings(page, detection).items()
    }
    return found, [stray.what for stray in detection.strays]


@pytest.mark.parametrize(("fill", "line", "ink"), [(0.75, None, 0), (0.85, 0, 0), (None, 0.6, 0), (0.1, 1, 1)])
def test_clues_may_stand_in_a_ring_of_cells(fill, line, ink):
    sheet = written({})
    for step in range(SIDE):
        for x, y in (at(-1, step), at(SIDE, step), at(step, -1), at(step, SIDE)):
            shades = {"fill": None if fill is None else [fill], "color": None if line is None else [line]}
            sheet.box(x - CELL / 2, y - CELL / 2, x + CELL / 2, y + CELL / 2, **shades)
    assert read(written(CLUES, sheet, color=[ink])) == (CLUES, [])


@pytest.mark.parametrize("style", ["solid", "open", "hollow", "triangle"])
def test_arrows_may_lead_from_the_clues_to_the_grid(style):
    sketch, clues = Sketch(280, 240), {(-1, 0): "A", (-1, 2): "V", (1, -1): "B", (3, 4): "C", (4, 1): "A"}
    grid = sketch.grid(LEFT, TOP, SIDE, SIDE, CELL)
    for (row, col), letter in clues.items():
        down, across = (row < 0) - (row == SIDE), (col < 0) - (col == SIDE)
        towards = next(side for side in Side if side.step == (down, across))
        sketch.arrow(grid.at(row + 0.5 + 0.3 * down, col + 0.5 + 0.3 * across), towards, style, length=11)
        sketch.text(grid.at(row + 0.5 - 0.7 * down, col + 0.5 - 0.7 * across), letter, 12)
    page, survey = sketch.surveyed()
    found = read_outside(page, replace(survey, pointers=()), 0, Expected(outside=Texts(LETTERS)), [])
    assert ({place.cell: each.value for place, each in findings(page, found).items()}, found.strays) == (clues, [])


def test_clues_may_keep_their_distance():
    far = {(-2, 0): "3", (-2, 2): "1", (-2, 3): "2", (1, -2): "4"}
    assert read(written(far)) == ({(-1, 0): "3", (-1, 2): "1", (-1, 3): "2", (1, -1): "4"}, [])


@pytest.mark.parametrize("text_layer", [True, False])
@pytest.mark.parametrize("caption", ["(A-C)", "Letters A-C"])
def test_a_clue_next_to_a_caption_is_kept(caption, text_layer):
    clues = {(-1, 0): "A", (-1, 3): "B", (1, -1): "C", (2, 4): "A"}
    x, y = at(-1, 3)
    sheet = written(clues).write(x + 9.5, y + 4.3, caption, size=12)
    expected = Expected(outside=Texts(LETTERS), captions=frozenset({Layer.RANGE}))
    found, strays = read(sheet, expected, text_layer=text_layer)
    assert ({cell: found.get(cell) for cell in clues}, strays) == (clues, [])
    assert found.get(Layer.RANGE) == "ABC" or not (text_layer or caption[0] == "(")


@pytest.mark.parametrize("text_layer", [True, False])
def test_a_list_in_brackets_is_no_clue(text_layer):
    x, y = at(4, 3)
    assert read(written(CLUES).write(x - 13, y + 2, "[1,2,3]", size=9), text_layer=text_layer) == (CLUES, [])


def test_a_number_in_a_sentence_over_the_grid_is_no_clue():
    sheet = written({(1, -1): "4", (3, -1): "2"}).write(
        30, at(-1, 0)[1] + 4, "Draw exactly 3 ships in the grid", size=12
    )
    assert read(sheet) == ({(1, -1): "4", (3, -1): "2"}, [])


@pytest.mark.parametrize("expected", [POLES, ANYTHING])
@pytest.mark.parametrize(
    "printed",
    [
        {(-2, -2): "+", (-1, -1): "-", (-2, 0): "2", (-1, 0): "1", (-2, 2): "3", (1, -1): "4"},
        {(4, 4): "+", (5, 5): "-", (4, 0): "2", (5, 0): "1", (4, 2): "3", (1, 5): "4"},
    ],
)
def test_the_signs_at_a_corner_tell_two_bands_apart(printed, expected):
    found, strays = read(written(printed), expected)
    counts = {value: place.layer for place, value in found.items()}
    assert (counts, strays) == ({"2": PLUS_COUNT, "1": MINUS_COUNT, "3": PLUS_COUNT, "4": MINUS_COUNT}, [])


def test_the_bands_may_stand_on_opposite_sides():
    sheet = written({(-1, -1): "+", (4, 4): "-", (-1, 0): "2", (4, 0): "1"})
    assert read(sheet, POLES) == ({Place(PLUS_COUNT, -1, 0): "2", Place(MINUS_COUNT, 4, 0): "1"}, [])


def test_bands_without_signs_are_in_doubt():
    assert "no + and -" in read(written({(-2, 0): "2", (-1, 0): "1"}), POLES)[1][0]


@pytest.mark.parametrize("angle", [90, -90, 50])
def test_long_numbers_may_be_turned(angle):
    numbers = {(-1, 0): "1234", (-1, 1): "57", (-1, 3): "24570"}
    sheet = written({(1, -1.3): "35742"}, size=9)
    for (_, col), text in numbers.items():
        x, y = at(-0.7, col)
        start = pymupdf.Point(
            x + 3 * (1 if angle > 0 else -1), y - (pymupdf.get_text_length(text, "helv", 9) if angle < 0 else 0)
        )
        sheet.page.insert_text(start, text, fontsize=9, morph=(start, pymupdf.Matrix(angle)))
    assert read(sheet) == (numbers | {(1, -1): "35742"}, [])


@pytest.mark.parametrize(("top", "are_clues"), [("1234", False), ("3142", True)])
def test_small_numbers_over_every_column_are_clues_unless_they_count_up(top, are_clues):
    over = {(-1, col): number for col, number in enumerate(top)}
    beside = {(1, -1): "4", (3, -1): "2"}
    assert read(written(over, written(beside), size=9)) == (beside | (over if are_clues else {}), [])


def test_coordinates_are_no_doubt():
    names = {(-1, col): name for col, name in enumerate("ABCDE")} | {(row, -1): str(5 - row) for row in range(5)}
    assert read(written(names, Sheet(280, 240).grid(LEFT, TOP, 5, CELL)), Expected()) == ({}, [])


def test_a_clue_at_a_corner_is_noticed():
    assert read(written(CLUES | {(-1, -1): "17"})) == (CLUES, ["a number or letter at a corner of the grid"])


def test_an_arrow_along_a_diagonal_is_noticed():
    sheet = written(CLUES, size=9)
    x, y = at(-0.6, 0.4)
    sheet.page.draw_line((x - 5, y - 5), (x - 1, y - 1), width=0.6)
    sheet.page.draw_polyline([(x, y), (x - 3, y - 1.2), (x - 1.2, y - 3)], fill=0, width=0)
    assert read(sheet) == (CLUES, ["a slanted arrow outside the grid"])
