import pytest

from ingest.detect.banks import read_bank, weigh_letters
from ingest.detection import Detection
from ingest.ocr.glyphs import read_spots
from puzzle_model.diagram import Box, Finding
from puzzle_model.expected import ANYTHING, Bank, Expected, Texts
from puzzle_model.place import Layer, Place
from puzzle_model.shape import PENTOMINOES, TETROMINOES, Shape, usual_letter
from tests.ingest.surroundings import FLEET_STYLES, SHAPE_STYLES, Sketch, rounded

SHAPES = Expected(bank=Bank.SHAPES)
FOURS, FIVES = list(TETROMINOES.values()), list(PENTOMINOES.values())
FLEET = [Shape.parse(text) for text in ("####", "###/.#.", "#./##", "#/#/#", "##", "##", "#", "#")]


def draw(sketch, left, top, width, shapes, cell=9, style="gray", letters=False, gap=0.9):
    def one(x, y, shape):
        sketch.shape(x, y, shape, cell, style, (usual_letter(shape) or "") * letters)

    sketch.bank(left, top, width, shapes, cell, one, gap)


def shapes_of(detection):
    assert not detection.strays
    assert all(finding.confidence > 0.99 for finding in detection.findings)
    return sorted(Shape.parse(finding.value) for finding in detection.findings)


def banks_of(sketch):
    page, survey = sketch.surveyed()
    return [shapes_of(read_bank(page, survey, index, SHAPES)) for index in range(len(sketch.grids))]


@pytest.mark.parametrize("quality", [None, "office", "poor"])
@pytest.mark.parametrize("style", SHAPE_STYLES)
def test_shapes_of_any_style_are_read_with_their_repeats(style, quality):
    shapes = [*FIVES[:2], *FIVES[4:7], *FOURS[2:4], FOURS[3], Shape.parse("#"), Shape.parse("##")]
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    draw(sketch, 90, 10, 200, shapes, 10, style)
    assert shapes_of(read_bank(*sketch.surveyed(quality), 0, SHAPES)) == sorted(shapes)


@pytest.mark.parametrize(
    "texts", [("##/##", "##/##", "##/##", "#./##"), ("###/###", "##", "###/#.#/###/#.."), ("####", "#####", "###")]
)
def test_squares_rectangles_rings_and_bars_are_read_at_the_banks_scale(texts):
    shapes = [Shape.parse(text) for text in texts]
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    draw(sketch, 90, 10, 200, shapes, gap=0.5)
    assert banks_of(sketch) == [sorted(shapes)]


@pytest.mark.parametrize(("style", "beside"), [("gray", False), ("squares", False), ("outline", True)])
def test_letters_are_read_as_printed_whatever_the_shapes_usual_ones(style, beside):
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    for number, (shape, letter) in enumerate(zip(FOURS[1:], "ABEK", strict=True)):
        sketch.shape(90 + 50 * number, 40, shape, 11, style, "" if beside else letter)
        if beside:
            sketch.text((95 + 50 * number, 48 + 11 * shape.rows), letter, 9)
    page, survey = sketch.surveyed()
    detection = read_bank(page, survey, 0, SHAPES)
    findings = weigh_letters(detection.findings + read_spots(page, detection.spots))
    assert [finding.value for finding in findings] == [*map(str, FOURS[1:]), *"ABEK"]
    assert not detection.strays


def test_a_blurred_letter_takes_the_usual_one_in_a_bank_that_follows_usage():
    box = Box(0, 0, 1, 1)
    findings = [Finding(Place(Layer.SHAPE, row), str(PENTOMINOES[name]), 1, box) for row, name in enumerate("FTUWX")]
    readings = [("E", 0.6), ("T", 0.99), ("U", 0.99), ("W", 0.99), ("", 0.5)]
    findings += [Finding(Place(Layer.SHAPE_LETTER, row), *reading, box) for row, reading in enumerate(readings)]
    letters = weigh_letters(findings)[5:]
    assert [letter.value for letter in letters] == list("FTUWX")
    assert min(letter.confidence for letter in letters) > 0.99


@pytest.mark.parametrize("style", ["gray", "black"])
def test_tiny_letters_in_a_poor_scan_come_out_as_the_usual_ones(style):
    sketch = Sketch(230, 100, "tiro")
    sketch.grid(5, 5, 4, 3, 20)
    draw(sketch, 80, 10, 145, FIVES[::2], 7, style, letters=True)
    page, survey = sketch.surveyed("poor")
    detection = read_bank(page, survey, 0, SHAPES)
    letters = weigh_letters(detection.findings + read_spots(page, detection.spots))[6:]
    assert sorted(letter.value for letter in letters) == sorted(map(usual_letter, FIVES[::2]))


def test_an_unseen_letter_is_not_guessed_in_a_bank_with_letters_of_its_own():
    box = Box(0, 0, 1, 1)
    findings = [Finding(Place(Layer.SHAPE, row), str(PENTOMINOES[name]), 1, box) for row, name in enumerate("FUWXT")]
    readings = [*((letter, 0.99) for letter in "ABCD"), ("", 0.5)]
    findings += [Finding(Place(Layer.SHAPE_LETTER, row), *reading, box) for row, reading in enumerate(readings)]
    *seen, unseen = weigh_letters(findings)[5:]
    assert [letter.value for letter in seen] == list("ABCD")
    assert unseen.confidence < 0.1


@pytest.mark.parametrize("quality", [None, "poor"])
@pytest.mark.parametrize("style", FLEET_STYLES)
def test_fleets_of_any_style_are_read(style, quality):
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    sketch.bank(90, 10, 170, FLEET, 10, lambda x, y, shape: sketch.ship(x, y, shape, 10, style), gap=0.6)
    assert shapes_of(read_bank(*sketch.surveyed(quality), 0, Expected(bank=Bank.FLEET))) == sorted(FLEET)


@pytest.mark.parametrize("expected", [Expected(bank=Bank.FLEET), ANYTHING])
def test_ships_as_close_as_their_segments_stay_apart(expected):
    ships = [Shape.parse(text) for text in ("####", "###", "##", "#")]
    sketch = Sketch(200, 130)
    sketch.grid(10, 10, 5, 3)
    for row, ship in enumerate(ships):
        sketch.ship(90, 20 + 12 * row, ship, 12)
    assert shapes_of(read_bank(*sketch.surveyed(), 0, expected)) == sorted(ships)


def test_ships_may_lie_on_a_tint():
    sketch = Sketch(200, 130)
    sketch.grid(10, 10, 5, 3)
    sketch.polygon(Box(90, 20, 126, 44).corners, fill=0.8)
    ships = [Shape.parse("###"), Shape.parse("##")]
    for row, ship in enumerate(ships):
        sketch.ship(90, 20 + 12 * row, ship, 12)
    assert shapes_of(read_bank(*sketch.surveyed(), 0, Expected(bank=Bank.FLEET))) == sorted(ships)


@pytest.mark.parametrize("kind", [Bank.SHAPES, Bank.FLEET])
def test_pieces_may_be_drawn_with_circles(kind):
    def circles(left, top, shape):
        for row, col in shape.cells:
            sketch.polygon(rounded((left + 10 * col + 5, top + 10 * row + 5), 8.6, 8.6, [4.3] * 4), fill=0)

    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    sketch.bank(90, 10, 170, FLEET, 10, circles)
    assert shapes_of(read_bank(*sketch.surveyed(), 0, Expected(bank=kind))) == sorted(FLEET)


def test_a_ship_end_that_stands_alone_is_unsure():
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    sketch.ship(90, 20, Shape.parse("###"), 12)
    sketch.polygon(rounded((145, 26), 9.4, 9.4, [4.7, 0, 0, 4.7]), fill=0)
    ship, end = read_bank(*sketch.surveyed(), 0, Expected(bank=Bank.FLEET)).findings
    assert end.confidence < 0.9 < ship.confidence


@pytest.mark.parametrize("dark", [False, True])
def test_dominoes_give_their_two_numbers(dark):
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    pairs = ["00", "01", "12", "22", "36", "45"]
    for number, pair in enumerate(pairs):
        sketch.domino(90 + 36 * (number % 3), 30 + 22 * (number // 3), pair, 15, dark)
    page, survey = sketch.surveyed()
    detection = read_bank(page, survey, 0, Expected(texts=Texts(), bank=Bank.DOMINOES))
    assert [finding.value for finding in read_spots(page, detection.spots)] == [" ".join(pair) for pair in pairs]


def test_other_ink_in_a_bank_is_a_stray_but_a_caption_is_not():
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    draw(sketch, 100, 40, 200, FOURS[1:], gap=2)
    sketch.text((125, 50), "2", 10)
    sketch.text((150, 30), "7", 10)
    detection = read_bank(*sketch.surveyed(), 0, SHAPES)
    assert (len(detection.findings), len(detection.strays)) == (4, 1)


def test_a_bank_in_a_frame_is_read():
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    draw(sketch, 100, 30, 110, FOURS)
    sketch.polygon(Box(94, 24, 215, 100).corners, line=0)
    assert banks_of(sketch) == [sorted(FOURS)]


def test_banks_that_nearly_meet_under_their_grids_are_parted():
    sketch = Sketch(300, 220)
    sketch.grid(10, 10, 5, 6)
    sketch.grid(155, 10, 5, 6)
    draw(sketch, 10, 130, 132, FIVES[:6])
    draw(sketch, 155, 130, 132, FIVES[6:])
    assert banks_of(sketch) == [sorted(FIVES[:6]), sorted(FIVES[6:])]


def test_one_bank_under_two_grids_serves_both():
    sketch = Sketch(320, 220)
    sketch.grid(10, 10, 5, 6)
    sketch.grid(175, 10, 5, 6)
    draw(sketch, 40, 135, 240, FIVES)
    assert banks_of(sketch) == [sorted(FIVES)] * 2


@pytest.mark.parametrize("width", [460, 260])
def test_one_bank_between_two_grids_serves_both(width):
    sketch = Sketch(480, 370)
    sketch.grid(170, 10, 5, 6)
    sketch.grid(150, 185 if width > 300 else 220, 6, 8)
    draw(sketch, 240 - width / 2, 135, width, FIVES, 8)
    assert banks_of(sketch) == [sorted(FIVES)] * 2


def test_each_bank_in_a_column_of_grids_serves_the_grid_above_it():
    sketch = Sketch(180, 350)
    sketch.grid(20, 10, 5, 6)
    sketch.grid(20, 170, 5, 6)
    draw(sketch, 20, 135, 135, FOURS[1:])
    draw(sketch, 20, 295, 135, FIVES[4:8])
    assert banks_of(sketch) == [sorted(FOURS[1:]), sorted(FIVES[4:8])]


def test_an_examples_bank_is_not_taken_for_a_puzzles():
    sketch = Sketch(260, 280)
    sketch.grid(100, 10, 5, 5, cell=12)
    sketch.grid(70, 110, 6, 6)
    draw(sketch, 100, 78, 80, FOURS[2:], 6)
    assert banks_of(sketch) == [sorted(FOURS[2:]), []]


def test_a_bank_by_the_rules_serves_the_puzzles_while_the_example_keeps_its_own():
    sketch = Sketch(480, 330)
    sketch.grid(310, 10, 5, 5, cell=12)
    sketch.grid(400, 10, 5, 5, cell=12)
    sketch.grid(30, 180, 6, 6)
    sketch.grid(280, 180, 6, 7)
    draw(sketch, 350, 78, 80, FOURS[2:], 6)
    draw(sketch, 20, 30, 240, FIVES, 8)
    assert banks_of(sketch) == [sorted(FOURS[2:])] * 2 + [sorted(FIVES)] * 2


def test_each_copy_of_an_example_may_have_its_own_bank():
    sketch = Sketch(260, 280)
    for left in (30, 125):
        sketch.grid(left, 10, 5, 6, cell=12)
        draw(sketch, left, 78, 80, FOURS[2:], 6)
    sketch.grid(70, 130, 6, 6)
    assert banks_of(sketch) == [sorted(FOURS[2:])] * 2 + [[]]


@pytest.mark.parametrize("kind", list(Bank))
def test_outside_clues_are_no_bank(kind):
    sketch = Sketch(200, 170)
    grid = sketch.grid(40, 20, 6, 4)
    for row, clue in enumerate("BBD008"):
        sketch.text(grid.at(row + 0.5, -0.5), clue, 16)
    assert read_bank(*sketch.surveyed(), 0, Expected(bank=kind)) == Detection()


def test_the_letters_of_a_caption_are_no_bank():
    sketch = Sketch(260, 280, "hebo")
    sketch.grid(190, 10, 5, 5, cell=11)
    grid = sketch.grid(30, 60, 6, 6)
    sketch.text(grid.at(6.8, 3), "LIFT", 16)
    assert banks_of(sketch)[1] == []


def test_two_copies_of_a_set_that_run_into_each_other_beside_their_grids_are_parted():
    sketch = Sketch(300, 420)
    for top in (30, 225):
        sketch.grid(10, top, 5, 5)
        draw(sketch, 135, top - 12, 130, FIVES, 10)
    assert banks_of(sketch) == [sorted(FIVES)] * 2


@pytest.mark.parametrize("far", ["#", "#####"])
def test_a_ship_on_a_far_row_of_its_own_belongs_to_the_fleet(far):
    sketch = Sketch(300, 130)
    sketch.grid(10, 10, 5, 3)
    ships = [Shape.parse(text) for text in ("###", "##", far)]
    for (x, y), shape in zip(((90, 20), (130, 20), (90, 66)), ships, strict=True):
        sketch.ship(x, y, shape, 10)
    assert shapes_of(read_bank(*sketch.surveyed(), 0, Expected(bank=Bank.FLEET))) == sorted(ships)
