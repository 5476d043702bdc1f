import numpy as np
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
    assert "".join(surveyed.page.letters.texts) == "Masyuwithalongerheading11"


def test_a_digit_under_another_is_not_evidence(sheet, survey):
    sheet.insert_text((100, 100), "7", fontsize=20)
    sheet.draw_rect((90, 75, 125, 110), color=None, fill=(1, 1, 1))
    sheet.insert_text((100, 100), "3", fontsize=20)
    assert survey().page.letters.texts == ("3",)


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


@pytest.mark.parametrize("ocr_only", [False, True])
@pytest.mark.parametrize(("flag", "angle"), [(90, 0), (0, 90), (0, 180), (180, 90)])
def test_a_page_that_is_shown_turned_is_set_upright(sheet, survey, flag, angle, ocr_only):
    sheet.insert_text((200, 150), ["Shade 25 cells", "by the rules", "given here"], rotate=angle)
    sheet.set_rotation(flag)
    surveyed = survey(ocr_only=ocr_only)
    assert (texts(surveyed), surveyed.survey.from_ocr) == (["Shade 25 cells", "by the rules", "given here"], ocr_only)
    start = surveyed.frame.to_source(surveyed.survey.lines[0].box.corners)[3]
    assert start == pytest.approx(tuple(pymupdf.Point(200, 150) * sheet.rotation_matrix), abs=3)


def test_a_credit_along_the_margin_does_not_turn_the_page(sheet, survey):
    sheet.insert_text((30, 60), "Masyu")
    sheet.insert_text((400, 280), "Made for the spring round of our club, and free to copy", rotate=90)
    surveyed = survey()
    assert surveyed.page.gray.shape == (1250, 1750)
    assert "Masyu" in texts(surveyed)


@pytest.mark.parametrize("cover", ["picture", "box"])
def test_text_under_a_correction_that_is_much_like_it_is_left_out(sheet, survey, cover):
    corrected = RULE.replace("white", "black")
    sheet.insert_text((30, 30), "4. Simple Loop")
    sheet.insert_text((30, 80), RULE)
    if cover == "box":
        sheet.draw_rect((20, 60, 320, 90), color=None, fill=(1, 1, 1))
        sheet.insert_text((30, 80), corrected)
    else:
        strip = pymupdf.open().new_page(width=300, height=30)
        strip.insert_text((10, 20), corrected)
        sheet.insert_image((20, 60, 320, 90), pixmap=strip.get_pixmap(dpi=300))
    assert texts(survey()) == ["4. Simple Loop", corrected]


def test_a_clipped_shading_and_clipped_text_bury_nothing(sheet, survey):
    sheet.insert_text((30, 80), RULE)
    sheet.insert_text((30, 80), "Clipped away, as the rest of a pasted page is.")
    document, contents = sheet.parent, sheet.get_contents()[-1]
    ramp = "<</FunctionType 2/Domain[0 1]/C0[0]/C1[1]/N 1>>"
    shading = f"<</Ramp<</ShadingType 2/ColorSpace/DeviceGray/Coords[0 0 9 9]/Extend[true true]/Function {ramp}>>>>"
    document.xref_set_key(int(document.xref_get_key(sheet.xref, "Resources")[1].split()[0]), "Shading", shading)
    document.update_stream(contents, b"q 0 0 9 9 re W n /Ramp sh " + document.xref_stream(contents) + b" Q")
    assert texts(survey()) == [RULE]


def test_text_shows_through_a_clear_picture(sheet, survey):
    sheet.insert_text((30, 80), RULE)
    clear = pymupdf.open().new_page(width=30, height=3).get_pixmap(alpha=True)
    sheet.insert_image((20, 60, 320, 90), pixmap=clear)
    surveyed = survey()
    assert (texts(surveyed), surveyed.survey.from_ocr) == ([RULE], False)


def test_a_large_numeral_in_the_margin_is_a_line_of_its_own(sheet, survey):
    sheet.insert_text((20, 90), "IV", fontsize=70)
    sheet.insert_text((110, 80), RULE)
    assert texts(survey()) == ["IV", RULE]


def test_short_lines_in_italics_are_read_from_pixels(sheet, survey):
    lines = ["A number tells how far the line runs", "vertically."]
    sheet.insert_text((30, 60), lines, fontname="heit", fontsize=14)
    assert texts(survey(ocr_only=True)) == lines


def test_pen_marks_are_left_out_and_typed_errata_are_kept(sheet, survey):
    sheet.insert_text((30, 40), RULE)
    sheet.add_highlight_annot(sheet.search_for("one loop"))
    sheet.add_ink_annot([[(30, 200), (300, 220), (60, 280)]])
    sheet.add_stamp_annot((200, 200, 400, 280))
    sheet.add_text_annot((350, 200), "Row 2 is misprinted")
    sheet.add_freetext_annot((30, 60, 300, 90), "The loop may cross itself.")
    surveyed = survey()
    assert texts(surveyed) == [RULE, "The loop may cross itself."]
    assert (surveyed.page.gray[600:].min(), surveyed.page.chroma) == (255, None)
    marks, comment, erratum = surveyed.page.notes
    assert ("left out" in marks, "Row 2 is misprinted" in comment, "may cross itself" in erratum) == (True,) * 3


def test_a_marked_watermark_is_left_out(sheet, survey):
    sheet.insert_text((30, 40), RULE)
    sheet.insert_text((60, 250), "DRAFT", fontsize=90, color=(0.8,) * 3)
    mark = sheet.get_contents()[-1]
    commands = sheet.parent.xref_stream(mark)
    sheet.parent.update_stream(mark, b"/Artifact <</Type/Pagination/Subtype/Watermark>> BDC " + commands + b" EMC")
    surveyed = survey()
    assert (texts(surveyed), surveyed.page.gray[600:].min()) == ([RULE], 255)
    assert surveyed.page.notes == ("Page 1 has a watermark, which was left out.",)


def test_a_dark_page_keeps_its_text_layer(sheet, survey):
    sheet.draw_rect(sheet.rect, fill=(0.1, 0.1, 0.2))
    sheet.insert_text((30, 60), RULE, color=(1, 1, 1))
    surveyed = survey()
    assert (texts(surveyed), surveyed.survey.from_ocr, surveyed.page.negative) == ([RULE], False, True)
    assert np.median(surveyed.page.gray) == 255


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
    assert (texts(surveyed), surveyed.survey.from_ocr, surveyed.page.letters.texts) == ([RULE], True, ())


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
    assert (texts(surveyed), surveyed.page.scanned, surveyed.page.letters.texts) == ([RULE], True, ())


def test_ocr_only_uses_nothing_but_pixels(sheet, survey):
    sheet.insert_text((30, 60), RULE)
    surveyed = survey(ocr_only=True)
    assert (texts(surveyed), surveyed.survey.from_ocr, surveyed.page.letters.texts) == ([RULE], True, ())


def test_a_is_parted_from_the_word_before_it_but_not_from_its_own(sheet, survey):
    line = "Write the area of each row, and X for a"
    sheet.insert_text((30, 60), line)
    assert texts(survey(ocr_only=True)) == [line]


def test_a_ligature_that_the_font_does_not_name_is_spelt_out(sheet, survey):
    sheet.insert_font("own", fontbuffer=pymupdf.Font("tiro").buffer)
    sheet.insert_text((30, 80), "Start in the \ufb01rst row of the grid", fontname="own")
    document, glyph = sheet.parent, pymupdf.Font("tiro").has_glyph(0xFB01)
    table = int(document.xref_get_key(sheet.get_fonts()[0][0], "ToUnicode")[1].split()[0])
    unnamed = f"1 beginbfchar <{glyph:04x}> <e000> endbfchar endcmap".encode()
    document.update_stream(table, document.xref_stream(table).replace(b"endcmap", unnamed))
    assert "\ue000rst" in sheet.get_text()
    assert texts(survey()) == ["Start in the first row of the grid"]
