import pytest

from ingest.detect.key_marks import check_key_dots, read_key_marks
from ingest.detect.outside import read_outside
from puzzle_model.diagram import Box, Finding, Lattice, Pointer, Survey
from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Side
from puzzle_model.place import PRESENT, Layer, Place
from puzzle_model.shape import PENTOMINOES
from tests.ingest.surroundings import ARROWS, SCALE, TAGGED_ARROWS, TAGS, Sketch, rounded

SURE = 0.99


def mark(sketch, grid, row, text="", towards=Side.RIGHT, away=0.25, arrow="solid", tag="black box"):
    tip = grid.at(row + 0.5, -away if towards is Side.RIGHT else grid.cols + away)
    tail = sketch.arrow(tip, towards, arrow)
    if text:
        sketch.tag(tail, towards, text, tag)


def rows(detection):
    assert all(finding.confidence > SURE for finding in detection.findings)
    assert not detection.strays
    return [finding.place.row for finding in detection.findings if finding.place.layer is Layer.KEY_ROW]


@pytest.mark.parametrize("quality", [None, "poor"])
@pytest.mark.parametrize("arrow", ARROWS)
def test_any_arrow_designates_its_row_across_outside_clues(arrow, quality):
    sketch = Sketch(220, 130)
    grid = sketch.grid(70, 20, 4, 3)
    for row, clue in enumerate(["4", "10", "7", "1"]):
        sketch.text(grid.at(row + 0.5, -0.5), clue, 13)
    mark(sketch, grid, 0, away=1.2, arrow=arrow)
    mark(sketch, grid, 2, towards=Side.LEFT, arrow=arrow)
    assert rows(read_key_marks(*sketch.surveyed(quality), 0)) == [0, 2]


@pytest.mark.parametrize(("head", "away"), [(4, 0.2), (7, 0.06)])
def test_a_small_triangle_designates_its_row(head, away):
    sketch = Sketch(170, 130)
    grid = sketch.grid(70, 20, 4, 3)
    for row in (0, 2):
        sketch.arrow(grid.at(row + 0.5, -away), Side.RIGHT, "triangle", head=head)
    assert rows(read_key_marks(*sketch.surveyed(), 0)) == [0, 2]


@pytest.mark.parametrize("quality", [None, "office"])
def test_tags_of_any_shape_are_read(quality):
    styles = [*TAGS, *(f"in {style}" for style in TAGGED_ARROWS)]
    sketch = Sketch(160, 50 * len(styles), "hebo")
    grid = sketch.grid(80, 20, 2 * len(styles), 2)
    texts = [f"{12 + index}{'ab'[index % 2]}" for index in range(len(styles))]
    for index, (style, text) in enumerate(zip(styles, texts, strict=True)):
        if style.startswith("in "):
            sketch.tagged_arrow(grid.at(2 * index + 0.5, -0.25), Side.RIGHT, text, style[3:])
        else:
            mark(sketch, grid, 2 * index, text, tag=style)
    _, survey = sketch.surveyed(quality)
    assert [(pointer.text, pointer.towards) for pointer in survey.pointers] == [(text, Side.RIGHT) for text in texts]


@pytest.mark.parametrize("font", ["helv", "tibo", "cobo"])
@pytest.mark.parametrize("quality", [None, "office"])
def test_clues_are_no_pointers(font, quality):
    sketch = Sketch(260, 140, font)
    grid = sketch.grid(30, 30, 3, 9)
    for col, clue in enumerate("147AVYD0T"):
        sketch.text(grid.at(-0.5, col + 0.5), clue, 13)
        sketch.text(grid.at(3.5, col + 0.5), clue, 13)
    sketch.tag(grid.at(3.9, 3.5), Side.TOP, "A~D", "box")
    assert sketch.surveyed(quality)[1].pointers == ()


def test_numbers_behind_arrows_all_round_a_grid_are_clues():
    sketch = Sketch(200, 200)
    grid = sketch.grid(60, 60, 3, 3)
    for row, col, towards, clue in (
        (0.5, -0.15, Side.RIGHT, "3"),
        (2.5, -0.15, Side.RIGHT, "5"),
        (1.5, 3.15, Side.LEFT, "2"),
        (-0.15, 2.5, Side.BOTTOM, "4"),
    ):
        sketch.tag(sketch.arrow(grid.at(row, col), towards), towards, clue, "bare", size=12)
    page, survey = sketch.surveyed()
    assert [pointer.text for pointer in survey.pointers] == [""] * 4
    assert not read_key_marks(page, survey, 0, has_outside_clues=True).findings
    assert len(read_outside(page, survey, 0, Expected(outside=Texts()), []).spots) == 4


def test_a_bank_shape_behind_an_arrow_is_not_its_tag():
    sketch = Sketch(200, 130)
    grid = sketch.grid(80, 20, 4, 3)
    mark(sketch, grid, 1)
    sketch.shape(36, 40, PENTOMINOES["P"], 8, letter="P")
    (pointer,) = sketch.surveyed()[1].pointers
    assert not pointer.text
    assert pointer.box.left > 55 * SCALE


def test_arrows_between_two_grids_belong_to_the_one_that_they_point_at():
    sketch = Sketch(300, 130)
    left, right = sketch.grid(60, 20, 4, 3), sketch.grid(175, 20, 4, 3)
    mark(sketch, left, 0, "1")
    mark(sketch, right, 1, "2a")
    mark(sketch, right, 2, "2b")
    page, survey = sketch.surveyed()
    assert [rows(read_key_marks(page, survey, index)) for index in (0, 1)] == [[0], [1, 2]]


@pytest.mark.parametrize(("middle", "expected"), [(False, []), (True, [1])])
def test_the_arrow_to_a_solution_is_told_from_a_mark_on_the_middle_row(middle, expected):
    sketch = Sketch(260, 110)
    example, solution = sketch.grid(40, 20, 3, 3), sketch.grid(150, 20, 3, 3)
    if middle:
        mark(sketch, example, 1)
    mark(sketch, solution, 1, away=0.25 if middle else 0.65)
    page, survey = sketch.surveyed()
    assert [rows(read_key_marks(page, survey, index)) for index in (0, 1)] == [expected, expected]


def test_block_arrows_that_touch_each_other_are_parted():
    sketch = Sketch(170, 130)
    grid = sketch.grid(70, 20, 4, 3)
    for row, text in ((1, "5a"), (2, "5b")):
        sketch.tagged_arrow(grid.at(row + 0.5, -0.25), Side.RIGHT, text, "black", size=9.5)
    assert rows(read_key_marks(*sketch.surveyed(), 0)) == [1, 2]


def test_an_arrow_that_runs_into_a_clue_is_found_by_its_twin():
    sketch = Sketch(200, 130)
    grid = sketch.grid(90, 20, 4, 3)
    mark(sketch, grid, 0, "3a", away=0.8)
    mark(sketch, grid, 2, "3b", away=0.8)
    sketch.text(grid.at(2.5, -0.55), "10", 13)
    assert [finding.place.row for finding in read_key_marks(*sketch.surveyed(), 0).findings] == [0, 2]


def test_an_arrow_down_a_column_designates_it_but_not_one_beside_the_grid_or_at_a_word_list():
    sketch = Sketch(220, 200)
    grid = sketch.grid(50, 120, 3, 6)
    for col, away in ((1.5, 0.25), (-0.5, 0.25), (4.5, 3.4)):
        sketch.tag(sketch.arrow(grid.at(-away, col), Side.BOTTOM), Side.BOTTOM, "7")
    sketch.polygon(rounded(grid.at(-2, 4.5), 9, 50), line=0)
    detection = read_key_marks(*sketch.surveyed(), 0)
    assert [finding.place for finding in detection.findings] == [Place(Layer.KEY_COLUMN, 0, 1)]


@pytest.mark.parametrize(
    ("marks", "complaint"),
    [
        ({1: "4a"}, "more key marks"),
        ({2: "4b"}, "more key marks"),
        ({0: "4a", 3: "4c"}, "more key marks"),
        ({0: "4b", 3: "4a"}, "out of the order"),
        ({0: "4a", 2.45: "4b"}, "between two rows"),
    ],
)
def test_marks_that_do_not_add_up_are_strays(marks, complaint):
    sketch = Sketch(170, 130)
    grid = sketch.grid(70, 20, 4, 3)
    for row, text in marks.items():
        mark(sketch, grid, row, text)
    (stray,) = read_key_marks(*sketch.surveyed(), 0).strays
    assert complaint in stray.what


def test_a_tag_that_lost_its_arrow_gives_its_row_with_a_stray():
    sketch = Sketch(170, 130)
    grid = sketch.grid(70, 20, 4, 3)
    mark(sketch, grid, 0, "14a", tag="box")
    sketch.tag(grid.at(2.5, -0.2), Side.RIGHT, "14b", "black box")
    detection = read_key_marks(*sketch.surveyed(), 0)
    assert [finding.place.row for finding in detection.findings] == [0, 2]
    assert [stray.what for stray in detection.strays] == ["a tag 14b with no arrow"]


def test_marks_follow_the_slope_of_the_rows():
    sketch = Sketch()
    level = sketch.grid(120, 60, 4, 4).lattice
    sloping = Lattice(level.grid, tuple(tuple((x, y + 0.2 * x - 100) for x, y in row) for row in level.corners))
    tip = sloping.point(1.5, -3)
    pointer = Pointer(Box(tip[0] - 60, tip[1] - 15, tip[0], tip[1] + 15), tip, Side.RIGHT)
    survey = Survey(1, 1500, 1000, (), (sloping,), (pointer,))
    assert rows(read_key_marks(sketch.page(), survey, 0)) == [1]


def dots(*cols):
    return [Finding(Place(Layer.KEY_DOT, 0, col), PRESENT, 1, Box(0, 0, 1, 1)) for col in cols]


@pytest.mark.parametrize("quality", [None, "office", "poor"])
def test_answer_circles_designate_nothing_and_check_the_key_dots(quality):
    sketch = Sketch(220, 130)
    grid = sketch.grid(70, 20, 3, 5)
    for col in (0, 1, 3):
        sketch.polygon(rounded(grid.at(3.7, col + 0.5), 18, 18, [9] * 4), line=0.2, width=0.6)
    sketch.tagged_arrow(grid.at(3.7, -0.1), Side.RIGHT, "8")
    page, survey = sketch.surveyed(quality)
    detection = read_key_marks(page, survey, 0)
    assert (detection.findings, detection.strays, len(detection.claimed)) == ([], [], 4)
    assert check_key_dots(page, grid.lattice, dots(0, 1, 3)) == []
    assert ["column 4" in stray.what for stray in check_key_dots(page, grid.lattice, dots(0, 1))] == [True]
    assert [stray.cell for stray in check_key_dots(page, grid.lattice, dots(0, 1, 3, 4))] == [(0, 4)]
    assert [stray.cell for stray in check_key_dots(page, grid.lattice, dots(0, 1, 4))] == [None, (0, 4)]


def test_key_dots_need_no_circles():
    sketch = Sketch()
    grid = sketch.grid(70, 20, 3, 5)
    assert check_key_dots(sketch.page(), grid.lattice, dots(0, 2)) == []


@pytest.mark.parametrize("quality", [None, "office"])
def test_a_lettered_bank_holds_no_pointer(quality):
    sketch = Sketch(260, 200)
    mark(sketch, sketch.grid(60, 10, 4, 4), 1, "7")
    for top, letters in ((110, "IV"), (132, "TY")):
        for left, letter in zip((60, 120), letters, strict=True):
            sketch.shape(left, top, PENTOMINOES[letter], 9, letter=letter)
    assert [pointer.text for pointer in sketch.surveyed(quality)[1].pointers] == ["7"]
