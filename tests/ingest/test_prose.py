import cv2
import numpy as np
import pymupdf
import pytest
from rapidfuzz import fuzz

from ingest.ocr import prose, tesseract
from ingest.ocr.prose_ink import prose_ink
from ingest.ocr.prose_layout import InkLine, Layout
from ingest.ocr.prose_symbols import with_symbols_mended
from ingest.source import open_source
from ingest.survey import survey_page
from puzzle_model.diagram import Box, Word
from puzzle_model.errors import SetupError
from tests.scanning import QUALITIES, scan_pdf

BAR = "SPRING ROUND"
HEADING = "17-18. Maxi Loop (Given Set) [Anonymous] (7, 17 points)"
RULES = [
    "Join the dots into one closed fence that never meets itself.",
    "A number tells how many sides of its square are fenced.",
]
ANSWER = "Write 'I' where it runs straight, 'L' at a bend and 'X' elsewhere."
EXAMPLE = "Example Answer: XLIIL, LLXXI"
LABEL = "Puzzle B.3.4 (2 points)"
BOXED = "Bonus for finishing early"
UNDERLINED = "Jigsaw puzzles go by pages"
TINTED = "Hand in every page"


@pytest.fixture(scope="module")
def booklet():
    document = pymupdf.open()
    page = document.new_page()
    page.draw_rect((40, 30, 555, 200), width=0.7)
    page.draw_rect((40, 30, 555, 65), fill=(0.1, 0.2, 0.5))
    page.insert_text((60, 54), BAR, fontname="hebo", fontsize=16, color=(1, 1, 1))
    page.insert_text((50, 95), HEADING, fontname="hebo", fontsize=13)
    page.insert_text((50, 120), [*RULES, ANSWER], fontsize=10.5)
    page.insert_text((50, 180), EXAMPLE, fontsize=10.5)
    page.insert_text((60, 330), LABEL, fontsize=12)
    for step in range(7):
        page.draw_line((210 + 28 * step, 250), (210 + 28 * step, 418))
        page.draw_line((210, 250 + 28 * step), (378, 250 + 28 * step))
    for step in range(6):
        page.insert_text((219 + 28 * step, 270 + 28 * step), str(step + 2), fontsize=17)
        page.insert_text((219 + 28 * step, 242), str(6 - step), fontsize=17)
    page.draw_rect((50, 480, 220, 505))
    page.insert_text((58, 497), BOXED, fontname="tiro", fontsize=13)
    page.insert_text((50, 560), UNDERLINED, fontsize=14)
    page.draw_line((50, 561.7), (228, 561.7), width=0.8)
    page.draw_rect((50, 600, 400, 630), color=None, fill=(0.8,) * 3)
    page.insert_text((60, 620), TINTED, fontname="hebo", fontsize=14)
    return document


@pytest.fixture(scope="module", params=["typeset", *QUALITIES])
def lines(request, booklet, tmp_path_factory):
    path = tmp_path_factory.mktemp("prose") / "page.pdf"
    if request.param == "typeset":
        booklet.save(path)
    else:
        scan_pdf(booklet, path, request.param, seed=3)
    with open_source(path, ocr_only=True) as source:
        return survey_page(source, 1).survey.lines


def nearest(lines, text):
    return max(lines, key=lambda line: fuzz.ratio(line.text, text))


def test_all_prose_is_read_and_no_clue(lines):
    printed = [BAR, HEADING, *RULES, ANSWER, EXAMPLE, LABEL, BOXED, UNDERLINED, TINTED]
    assert len(lines) == len(printed), [line.text for line in lines]
    for line, text in zip(lines, printed, strict=True):
        assert fuzz.ratio(line.text.replace("‘", "'").replace("’", "'"), text) >= 92, line.text


def test_what_a_key_depends_on_is_exact(lines):
    assert [word.text for word in nearest(lines, ANSWER).words if "‘" in word.text] == ["‘I’", "‘L’", "‘X’"]
    assert nearest(lines, LABEL).text == LABEL
    assert "‘" not in nearest(lines, HEADING).text
    assert "Maxi Loop" in nearest(lines, HEADING).text


def test_headings_stand_out_by_size_weight_and_ground(lines):
    heading, rule = nearest(lines, HEADING), nearest(lines, RULES[0])
    assert heading.size / rule.size == pytest.approx(13 / 10.5, rel=0.08)
    assert rule.size == pytest.approx(10.5 * 300 / 72, rel=0.1)
    assert all(word.bold for word in heading.words)
    assert not any(word.bold for word in rule.words)
    assert [line.inverted for line in lines] == [True] + [False] * (len(lines) - 1)


def test_a_blurred_bold_double_o_is_not_taken_for_a_bar():
    word = np.full((3500, 300), 255, np.uint8)
    for x in (100, 134):
        cv2.circle(word, (x, 100), 14, 0, 12)
    ink, bars = prose_ink(word, [], [])
    assert bars == []
    assert (ink == word).all()


@pytest.mark.parametrize(("read", "meant"), [("lslands", "Islands"), ("lcebarn", "Icebarn"), ("lengths", "lengths")])
def test_a_capital_i_that_was_read_as_l_is_restored(read, meant):
    line = InkLine(np.arange(1), np.array([[10, 0, 30, 24]]))
    layout = Layout(np.full((40, 100), 255, np.uint8), ())
    assert [word.text for word in with_symbols_mended([Word(read, Box(10, 0, 90, 24))], line, layout)] == [meant]


def test_a_quoted_symbol_is_parted_from_the_word_before_it():
    stem, s, opening, bar, closing = [0, 0, 5, 24], [8, 7, 22, 24], [34, 0, 38, 8], [42, 0, 47, 24], [51, 0, 55, 8]
    line = InkLine(np.arange(1, 6), np.array([stem, s, opening, bar, closing]))
    page = np.full((40, 100), 255, np.uint8)
    for left, top, right, bottom in line.edges:
        page[top:bottom, left:right] = 0
    layout = Layout(page, ())
    assert [word.text for word in with_symbols_mended([Word("isl’", Box(0, 0, 55, 24))], line, layout)] == ["is", "‘I’"]


def test_a_smudged_symbol_that_tesseract_passed_over_is_restored():
    page = np.full((2000, 1400), 255, np.uint8)
    for start, end in (((22, 20), (38, 44)), ((38, 20), (22, 44)), ((16, 20), (22, 20)), ((38, 20), (44, 20))):
        cv2.line(page, start, end, 0, 3)
    cv2.putText(page, "if the cell is empty", (60, 45), cv2.FONT_HERSHEY_SIMPLEX, 1.1, 0, 2)
    layout = Layout(page, ())
    words = with_symbols_mended([Word("if", Box(14, 18, 82, 46), 0.96)], layout.lines[0], layout)
    assert [word.text for word in words] == ["‘X’", "if"]


def test_a_code_keeps_the_letter_that_tesseracts_box_missed():
    line = InkLine(np.arange(3), np.array([[10, 0, 30, 24], [60, 0, 75, 24], [80, 0, 95, 24]]))
    words = [Word("A", Box(10, 0, 30, 24)), Word("IL", Box(80, 0, 95, 24))]
    assert [word.box.left for word in prose._fitted(words, line)] == [10, 60]


@pytest.mark.parametrize(("variable", "cause"), [("PATH", "not installed"), ("TESSDATA_PREFIX", "English")])
def test_a_missing_tesseract_or_language_is_named(monkeypatch, tmp_path, variable, cause):
    tesseract.require_tesseract()
    monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(SetupError, match=cause):
        tesseract.require_tesseract()


def test_a_long_bar_is_lifted_though_the_paper_waves():
    page = np.full((3500, 2480), 255, np.uint8)
    for x in range(200, 2300):
        top = 300 + round(5 * np.sin(x / 200))
        page[top : top + 80, x] = 0
    cv2.putText(page, "12. Fences", (240, 358), cv2.FONT_HERSHEY_SIMPLEX, 1.6, 255, 4)
    assert len(prose_ink(page, [], [])[1]) == 1
