from dataclasses import replace

import pytest

from ingest.detect.word_lists import read_word_list
from puzzle_model.diagram import Box, Pointer
from puzzle_model.grid import Side
from puzzle_model.place import Layer, Place
from tests.ingest.lettered_pages import SCALE, Sheet, findings

PAIRS = [["QUARTZ", "JIGSAW"], ["OAK", "WILLOW"], ["MIX", "BLEND"], ["VIOLIN", "HARP"], ["FJORD", "CANYON"]]
WORDS = [word for pair in PAIRS for word in pair]
ROWS = [f"{first:6} / {second}" for first, second in PAIRS]
PITCH = 9
KEY = {(0, 0): "1:4", (3, 0): "1:4", (4, 0): "1:4", **{(row, 1): "2:2" for row in range(5)}}


def read(sheet, index=0, **how):
    page, survey = sheet.surveyed(**how)
    detection = read_word_list(page, survey, index)
    return findings(page, detection), detection


def values(found, layer):
    return {place.cell: finding.value for place, finding in found.items() if place.layer is layer and finding.value}


def rows_of(found):
    words = values(found, Layer.WORD)
    return [[word for (r, _), word in sorted(words.items()) if r == row] for row in sorted({r for r, _ in words})]


def with_pairs(sheet, left, top, font="cour", columns=(3, 10), **line):
    sheet.column(left, top, ROWS, font=font, pitch=PITCH, size=11 if font.startswith("co") else 9)
    for column in columns:
        sheet.box(left + column * PITCH, top - 1, left + (column + 1) * PITCH, top + 72, **line)
    return sheet


@pytest.mark.parametrize(
    ("left", "top", "font", "quality"),
    [(310, 120, "cour", None), (20, 120, "hebo", "office"), (170, 230, "tiro", None), (170, 15, "cobo", "poor")],
)
def test_reads_alternatives_and_rectangles_on_any_side(left, top, font, quality):
    found, detection = read(with_pairs(Sheet().grid(180, 105), left, top, font), quality=quality)
    assert rows_of(found) == PAIRS
    assert values(found, Layer.KEY_LETTERS) == KEY
    assert found[Place(Layer.KEY_RECTANGLES)].value == "2"
    assert min(finding.confidence for finding in found.values()) > 0.97
    assert not detection.strays
    assert detection.claimed[0].holds(((left + 60) * SCALE, (top + 35) * SCALE))


@pytest.mark.parametrize("line", [{"color": (0.6, 0.6, 0.6)}, {"width": 1.3}, {"radius": 0.3}, {"dashes": "[2 2] 0"}])
def test_rectangles_may_be_pale_thick_rounded_or_dashed(line):
    found, _ = read(with_pairs(Sheet().grid(20, 20), 160, 30, **line))
    assert (rows_of(found), values(found, Layer.KEY_LETTERS)) == (PAIRS, KEY)


@pytest.mark.parametrize(("tint", "outline"), [(0.96, None), (0.75, None), (0.85, (0, 0, 0))])
def test_rectangles_may_be_bands_of_tint(tint, outline):
    sheet = with_pairs(Sheet().grid(20, 20), 145, 30, color=outline, fill=(tint,) * 3, overlay=False)
    sheet.box(108, 42, 130, 86, color=None, fill=(0.85,) * 3)
    found, detection = read(sheet)
    assert (rows_of(found), values(found, Layer.KEY_LETTERS), detection.strays) == (PAIRS, KEY, [])


@pytest.mark.parametrize(("texts", "complaints"), [(("7a", "7b"), 0), (("7b", "7a"), 1), (("7a", ""), 1)])
def test_tags_that_point_at_a_list_are_no_letters_and_must_match_its_rectangles(texts, complaints):
    sheet, tags = with_pairs(Sheet().grid(20, 20), 160, 30), []
    for column, text in zip((3, 10), texts, strict=True):
        x = 160 + (column + 0.5) * PITCH
        if text:
            sheet.page.draw_polyline([(x - 4, 21), (x + 4, 21), (x, 28)], fill=0, width=0)
            box = Box(*(side * SCALE for side in (x - 5, 10, x + 5, 28.4)))
            tags.append(Pointer(box, (x * SCALE, 28 * SCALE), Side.BOTTOM, text))
    page, survey = sheet.surveyed()
    detection = read_word_list(page, replace(survey, pointers=tuple(tags)), 0)
    assert (rows_of(findings(page, detection)), len(detection.strays)) == (PAIRS, complaints)


def test_a_rectangle_over_no_letter_still_counts():
    found, _ = read(with_pairs(Sheet().grid(20, 20), 160, 30, columns=(0, 16)))
    assert found[Place(Layer.KEY_RECTANGLES)].value == "2"
    assert set(values(found, Layer.KEY_LETTERS).values()) == {"1:1"}


def test_a_rectangle_may_take_several_letters_of_some_rows_and_a_frame_is_none():
    sheet = with_pairs(Sheet().grid(20, 20), 160, 30, columns=()).box(169, 44, 187, 73).box(152, 22, 305, 108)
    found, _ = read(sheet)
    assert rows_of(found) == PAIRS
    assert values(found, Layer.KEY_LETTERS) == {(1, 0): "1:2 1:3", (2, 0): "1:2 1:3"}


def test_a_letter_that_a_line_halves_is_in_doubt():
    found, _ = read(with_pairs(Sheet().grid(20, 20), 160, 30, columns=()).box(168.5, 29, 182.5, 102))
    halved = found[Place(Layer.KEY_LETTERS, 0, 0)]
    assert halved.confidence < 0.9
    assert {halved.value, halved.runners_up[0][0]} == {"1:2", "1:2 1:3"}


def test_a_broken_side_is_joined():
    sheet = with_pairs(Sheet().grid(20, 20), 160, 30).box(195, 52, 197, 57, color=None, fill=(1, 1, 1))
    found, detection = read(sheet)
    assert values(found, Layer.KEY_LETTERS) == KEY
    assert not detection.strays


def test_ink_among_the_words_is_a_stray_unless_it_is_a_tag():
    sheet = with_pairs(Sheet().grid(20, 20), 160, 30, columns=()).box(199, 41, 207, 60, fill=(0, 0, 0))
    page, survey = sheet.surveyed()
    (stray,) = read_word_list(page, survey, 0).strays
    tag = Pointer(stray.box, stray.box.centre, Side.BOTTOM, "7")
    assert not read_word_list(page, replace(survey, pointers=(tag,)), 0).strays


def test_half_a_rectangle_is_a_stray():
    sheet = with_pairs(Sheet().grid(20, 20), 160, 30, columns=(3,))
    sheet.page.draw_line((250, 29), (250, 102), width=0.6)
    found, detection = read(sheet)
    assert found[Place(Layer.KEY_RECTANGLES)].confidence < 0.9
    assert [stray.what for stray in detection.strays] == ["a line in the word list"]


@pytest.mark.parametrize(("font", "between"), [("helv", " / "), ("tibo", "/")])
def test_reads_proportional_alternatives(font, between):
    found, _ = read(Sheet().grid(20, 20).column(160, 30, map(between.join, PAIRS), font=font))
    assert rows_of(found) == PAIRS


def test_reads_two_columns_of_alternatives():
    rows = [" / ".join(pair) for pair in PAIRS]
    found, _ = read(Sheet().grid(20, 20).column(20, 150, rows[:3]).column(140, 150, rows[3:]))
    assert rows_of(found) == PAIRS


def test_a_plain_list_goes_down_its_columns_and_leaves_out_headings():
    sheet = Sheet().grid(20, 40).write(20, 25, "WORD SEARCH", "hebo", 16).write(160, 36, "5 letters")
    found, _ = read(sheet.column(160, 40, [*WORDS[:4], "NEW YORK"]).column(260, 40, WORDS[4:]))
    assert rows_of(found) == [[word] for word in [*WORDS[:4], "NEWYORK", *WORDS[4:]]]


@pytest.mark.parametrize("between", [", ", " "])
def test_reads_a_list_in_running_text(between):
    found, _ = read(Sheet().grid(20, 20).column(20, 145, [between.join(WORDS[:5]), between.join(WORDS[5:])]))
    assert rows_of(found) == [[word] for word in WORDS]


@pytest.mark.parametrize(("font", "case"), [("tiro", str.lower), ("helv", str.title), ("heit", str.upper)])
def test_a_list_in_any_type_is_taken_from_the_text(font, case):
    words = list(map(case, WORDS))
    sheet = Sheet().grid(20, 20).column(160, 30, words[:5], font=font).column(250, 30, words[5:], font=font)
    assert rows_of(read(sheet, text_layer=True)[0]) == [[word] for word in WORDS]


def test_boxes_to_tick_are_no_words():
    sheet = Sheet().grid(20, 20).column(172, 30, WORDS[:4])
    for row in range(4):
        sheet.box(158, 33.5 + 14 * row, 165.5, 41 + 14 * row)
    found, detection = read(sheet)
    assert (rows_of(found), detection.strays) == ([[word] for word in WORDS[:4]], [])


@pytest.mark.parametrize(("words", "count"), [(WORDS[:5], 5), (["ABC", "CAB", "BCA"], 0)])
def test_without_a_genre_a_list_is_told_from_outside_clues(words, count):
    page, survey = Sheet().grid(20, 20).column(136, 20, words, leading=22).surveyed()
    assert len(read_word_list(page, survey, 0, is_expected=False).spots) == count


def test_each_grid_gets_its_own_list():
    sheet = Sheet().grid(15, 20).column(135, 25, WORDS[:5]).grid(230, 20).column(350, 25, WORDS[5:])
    assert [rows_of(read(sheet, index)[0]) for index in (0, 1)] == [
        [[word] for word in WORDS[:5]],
        [[word] for word in WORDS[5:]],
    ]


def test_prose_is_no_list():
    prose = ["Find the words in the grid, in any of the eight", "directions. Some letters stay unused."]
    found, detection = read(Sheet().grid(20, 60).column(20, 20, prose))
    assert not found
    assert not detection.claimed


def test_a_blotted_word_is_in_doubt():
    sheet = Sheet().grid(20, 20).column(160, 30, ROWS, font="cour", pitch=PITCH).box(179, 34, 186, 41.5, fill=(0, 0, 0))
    found, _ = read(sheet)
    assert found[Place(Layer.WORD, 0, 0)].confidence < 0.5
    assert rows_of(found)[1:] == PAIRS[1:]


def test_lines_that_touch_every_letter_of_a_tight_list_cost_no_row():
    rows = ["ZIG /LINE", "JAM /MINT", "PRAM/COT", "HOOD/TAXI", "TUNA/HAWK", "QUIT/MOVE"]
    sheet = Sheet().grid(20, 20).column(160, 30, rows, font="cobo", size=12)
    found, _ = read(sheet.box(167.2, 29, 174.4, 116).box(203.2, 29, 210.4, 116), quality="office")
    assert rows_of(found) == [row.replace("/", " ").split() for row in rows]
    assert set(values(found, Layer.KEY_LETTERS).values()) == {"1:2", "2:2"}


def test_stems_in_close_rows_make_no_rectangle():
    words = ["HEM", "HEM", "BEE", "DEN"]
    found, detection = read(Sheet().grid(20, 20).column(160, 30, words, 9.4, font="hebo"), quality="office")
    assert rows_of(found) == [[word] for word in words]
    assert Place(Layer.KEY_RECTANGLES) not in found
    assert not detection.strays


def test_a_stem_does_not_cut_a_short_rectangle_in_two():
    sheet = with_pairs(Sheet().grid(20, 20), 160, 30, columns=(3,))
    left = 160 + 13 * PITCH
    sheet.box(left, 29, left + PITCH, 42).box(left + PITCH / 2, 29, left + PITCH / 2, 42)
    assert read(sheet)[0][Place(Layer.KEY_RECTANGLES)].value == "2"
