import pytest

from ingest.detect.captions import read_captions
from ingest.detect.captions.phrases import spelled_out
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Layer
from tests.ingest.lettered_pages import SCALE, Sheet, findings


def sheet():
    return Sheet(300, 200).grid(40, 40)


def read(drawn, layer, index=0, borders=Use.CLUE, **how):
    page, survey = drawn.surveyed(**how)
    detection = read_captions(page, survey, index, Expected(captions=frozenset({layer}), borders=borders))
    return [finding.value for finding in findings(page, detection).values() if finding.confidence > 0.9]


@pytest.mark.parametrize("text_layer", [True, False])
@pytest.mark.parametrize(
    ("text", "layer", "value"),
    [
        ("PLANT", Layer.SYMBOLS, "PLANT"),
        ("Password: PLANT", Layer.SYMBOLS, "PLANT"),
        ("A-C", Layer.RANGE, "ABC"),
        ("(A~D)", Layer.RANGE, "ABCD"),
        ("A - E", Layer.RANGE, "ABCDE"),
        ("ABC", Layer.RANGE, "ABC"),
        ("1-4", Layer.RANGE, "1234"),
        ("2 stars", Layer.COUNT, "2"),
        ("length 31", Layer.COUNT, "31"),
        ("Mines: 20", Layer.COUNT, "20"),
        ("(45)", Layer.COUNT, "45"),
    ],
)
def test_reads_a_caption(text, layer, value, text_layer):
    assert read(sheet().write(70, 170, text, size=12), layer, text_layer=text_layer) == [value]


@pytest.mark.parametrize(
    ("text", "layer", "value"),
    [
        ("Letters: A, B, C", Layer.RANGE, "ABC"),
        ("Puzzle 4 (two stars)", Layer.COUNT, "2"),
        ("1, 2, 5, 10, 20", Layer.RANGE, "1 2 5 10 20"),
        ("Coins: 1 2 5 20", Layer.RANGE, "1 2 5 20"),
        ("(1-11)", Layer.RANGE, "1 2 3 4 5 6 7 8 9 10 11"),
        ("{T, R, Y}", Layer.SYMBOLS, "TRY"),
    ],
)
def test_reads_a_phrase_of_the_text_layer(text, layer, value):
    assert read(sheet().write(50, 170, text), layer, text_layer=True) == [value]


@pytest.mark.parametrize("text_layer", [True, False])
@pytest.mark.parametrize(
    ("text", "layer"),
    [
        ("(20 points)", Layer.COUNT),
        ("17", Layer.COUNT),
        ("3-4", Layer.RANGE),
        ("EXAMPLE", Layer.SYMBOLS),
        ("Example", Layer.SYMBOLS),
    ],
)
def test_labels_and_points_are_no_captions(text, layer, text_layer):
    assert read(sheet().write(70, 30, text), layer, text_layer=text_layer) == []


def test_outside_clues_are_no_range():
    assert read(sheet().write(40, 35, "ABC", size=17, pitch=22), Layer.RANGE, text_layer=True) == []


@pytest.mark.parametrize("quality", [None, "poor"])
def test_reads_and_claims_a_range_in_a_box(quality):
    drawn = sheet().write(160, 32, "A~D", size=13).box(155, 18, 191, 37)
    assert read(drawn, Layer.RANGE, quality=quality) == ["ABCD"]
    page, survey = drawn.surveyed(quality)
    [claimed] = read_captions(page, survey, 0, Expected(captions=frozenset({Layer.RANGE}))).claimed
    assert claimed.holds((155 * SCALE, 18 * SCALE))


def test_counts_stars():
    assert read(sheet().write(126, 34, "3", size=15).star(142, 29), Layer.COUNT, quality="office") == ["3"]
    two = sheet().star(128, 29).star(142, 29)
    assert read(two, Layer.COUNT) == ["2"]
    assert read(two, Layer.COUNT, borders=Use.NONE) == []


def test_a_caption_belongs_to_the_nearer_grid():
    drawn = Sheet(200, 330).grid(40, 20).write(70, 147, "PLANT").grid(40, 180)
    assert [read(drawn, Layer.SYMBOLS, index) for index in (0, 1)] == [["PLANT"], []]


def test_an_end_that_was_read_as_two_letters_gives_no_range():
    assert (spelled_out("A", "C"), spelled_out("A", "VV")) == ("ABC", "")
