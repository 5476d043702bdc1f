import pymupdf
import pytest

from ingest.source import open_source
from ingest.survey import survey_page
from tests.scanning import scan_page

RULE = "Draw one loop through every white square."


@pytest.fixture
def sheet():
    return pymupdf.open().new_page(width=420, height=300)


@pytest.fixture
def survey(sheet, tmp_path):
    def of_sheet(**options):
        sheet.parent.save(tmp_path / "page.pdf")
        with open_source(tmp_path / "page.pdf", **options) as source:
            return survey_page(source, 1)

    return of_sheet


def texts(surveyed):
    return [line.text for line in surveyed.survey.lines]


def test_lines_have_size_weight_and_ground_and_columns_stay_apart(sheet, survey):
    sheet.draw_rect((20, 20, 400, 50), fill=(0.1, 0.2, 0.6))
    sheet.insert_text((30, 42), "Round 2", fontname="hebo", fontsize=18, color=(1, 1, 1))
    sheet.insert_text((30, 80), "Answer:", fontname="hebo")
    sheet.insert_text((78, 80), "one row")
    sheet.insert_text((250, 80), "20 points")
    surveyed = survey()
    title, answer, _ = surveyed.survey.lines
    assert texts(surveyed) == ["Round 2", "Answer: one row", "20 points"]
    assert (title.inverted, answer.inverted, surveyed.survey.from_ocr) == (True, False, False)
    assert title.size == pytest.approx(18 * 300 / 72, rel=0.01)
    assert [word.bold for word in answer.words] == [True, False, False]


def test_hidden_and_doubled_text_is_left_out(sheet, survey):
    sheet.insert_text((30, 40), "Puzzle 99 from last year")
    sheet.draw_rect((20, 20, 400, 50), color=None, fill=(1, 1, 1))
    sheet.insert_text((31, 41), "Masyu with a longer heading", fontsize=13)
    sheet.insert_text((30, 80), "invisible", render_mode=3)
    sheet.insert_text((30, 110), "white on white", color=(1, 1, 1))
    for shift in (0, 0.3):
        sheet.insert_text((30 + shift, 150), "11")
    surveyed = survey()
    assert texts(surveyed) == ["Masyu with a longer heading", "11"]
    assert "".join(letter.text for letter in surveyed.page.letters) == "Masyuwithalongerheading11"


def test_a_digit_under_another_is_not_evidence(sheet, survey):
    sheet.insert_text((100, 100), "7", fontsize=20)
    sheet.draw_rect((90, 75, 125, 110), color=None, fill=(1, 1, 1))
    sheet.insert_text((100, 100), "3", fontsize=20)
    assert [letter.text for letter in survey().page.letters] == ["3"]


def test_equal_letters_of_other_sizes_in_one_column_are_not_doubles(sheet, survey):
    sheet.insert_text((30, 60), "ten", fontsize=12)
    sheet.insert_text((30, 80), "two", fontsize=16)
    assert texts(survey()) == ["ten", "two"]


def test_text_on_a_rotated_page_is_placed_as_displayed(sheet, survey):
    sheet.insert_text((50, 280), RULE, rotate=90)
    sheet.set_rotation(90)
    surveyed = survey()
    assert (texts(surveyed), surveyed.survey.from_ocr) == ([RULE], False)
    assert surveyed.frame.to_source(surveyed.survey.lines[0].box.corners)[3] == pytest.approx((20, 52), abs=1)


def test_a_font_with_garbled_codes_is_read_from_its_pixels(sheet, survey):
    sheet.insert_text((30, 60), RULE)
    document = sheet.parent
    document.update_object(table := document.get_new_xref(), "<<>>")
    document.update_stream(
        table,
        b"begincmap 1 begincodespacerange <00> <ff> endcodespacerange "
        b"1 beginbfrange <61> <77> <0064> endbfrange endcmap",
    )
    document.xref_set_key(sheet.get_fonts()[0][0], "ToUnicode", f"{table} 0 R")
    surveyed = survey()
    assert "loop" not in pymupdf.open(stream=document.tobytes())[0].get_text()
    assert (texts(surveyed), surveyed.survey.from_ocr, surveyed.page.letters) == ([RULE], True, ())


def test_prose_in_a_picture_is_read_beside_the_text_layer(sheet, survey):
    strip = pymupdf.open().new_page(width=300, height=30)
    strip.insert_text((10, 20), RULE)
    sheet.insert_text((30, 40), "4. Simple Loop")
    sheet.insert_image((20, 60, 320, 90), pixmap=strip.get_pixmap(dpi=300))
    assert texts(survey()) == ["4. Simple Loop", RULE]


@pytest.mark.parametrize("under_picture", [False, True])
def test_a_scanners_own_text_is_not_trusted(sheet, survey, under_picture):
    original = pymupdf.open().new_page(width=420, height=300)
    original.insert_text((30, 60), RULE)
    sheet.insert_text((30, 60), ["Draw two loops through any black square."] * 3, render_mode=0 if under_picture else 3)
    sheet.insert_image(sheet.rect, stream=scan_page(original).png(), overlay=under_picture)
    surveyed = survey()
    assert (texts(surveyed), surveyed.page.scanned, surveyed.page.letters) == ([RULE], True, ())


def test_ocr_only_uses_nothing_but_pixels(sheet, survey):
    sheet.insert_text((30, 60), RULE)
    surveyed = survey(ocr_only=True)
    assert (texts(surveyed), surveyed.survey.from_ocr, surveyed.page.letters) == ([RULE], True, ())
