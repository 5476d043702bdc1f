import io
import struct
import zlib

import cv2
import numpy as np
import pymupdf
import pytest
from PIL import Image

from ingest.pixels import limits
from ingest.source import open_source
from ingest.survey import load_page, survey_page
from puzzle_model.errors import InputError, PasswordError


def marked(width=300, height=400):
    """White, with a black block in its top left quarter."""
    pixels = np.full((height, width), 255, np.uint8)
    pixels[height // 8 : height // 4, width // 8 : width // 4] = 0
    return Image.fromarray(pixels)


def block_centre(gray):
    ys, xs = np.nonzero(gray < 100)
    return xs.mean() + 0.5, ys.mean() + 0.5


def shown(page):
    pixmap = page.get_pixmap(colorspace=pymupdf.csGRAY)
    return np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)


def pdf_bytes(pages=1, **options):
    document = pymupdf.open()
    for number in range(pages):
        document.new_page(width=200, height=300).insert_text((20, 40), f"Page {number + 1}")
    return document.tobytes(**options)


def encoded(image, kind):
    stream = io.BytesIO()
    image.save(stream, kind)
    return stream.getvalue()


def assert_block_at_top_left(path):
    with open_source(path) as source:
        gray = source.picture(1).gray
        page, frame = load_page(source, 1)
        assert gray.shape == (400, 300)
        assert gray[300, 200] > 250
        assert block_centre(gray) == pytest.approx((56, 75), abs=1)
        [found] = frame.to_source([block_centre(page.gray)])
        assert found == pytest.approx(block_centre(shown(source.as_pdf()[0])), abs=1.5)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "WEBP", "HEIF"])
def test_pictures_are_known_by_content(tmp_path, kind):
    (path := tmp_path / "misnamed.pdf").write_bytes(encoded(marked().convert("RGB"), kind))
    assert_block_at_top_left(path)


def test_exif_rotation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    marked().rotate(90, expand=True).save(path := tmp_path / "phone.jpg", exif=exif)
    assert_block_at_top_left(path)


def test_transparent_ground_is_white(tmp_path):
    image = Image.new("RGBA", (300, 400), (0, 0, 0, 0))
    image.putalpha(marked().point(lambda shade: 255 - shade))
    image.save(path := tmp_path / "clear.png")
    assert_block_at_top_left(path)


def test_sixteen_bits_are_scaled_and_not_clipped(tmp_path):
    Image.fromarray(np.where(np.array(marked()), 65000, 5000).astype(np.uint16)).save(path := tmp_path / "deep.png")
    assert_block_at_top_left(path)


@pytest.mark.parametrize(("orientation", "angle"), [(3, 180), (6, 90), (8, 270)])
@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
def test_a_tiffs_orientation_is_applied_once(tmp_path, orientation, angle, compression):
    path = tmp_path / "turned.tif"
    marked().rotate(angle, expand=True).save(path, tiffinfo={0x0112: orientation}, compression=compression)
    assert_block_at_top_left(path)


@pytest.mark.parametrize("name", ["fax.tif", "fax.png", "fax.jpg"])
def test_oblong_pixels_are_made_square(tmp_path, name):
    marked().resize((300, 200), Image.Resampling.NEAREST).save(path := tmp_path / name, dpi=(200, 100))
    assert_block_at_top_left(path)


def test_oblong_pixels_turn_with_their_picture(tmp_path):
    stored = marked().resize((300, 200), Image.Resampling.NEAREST).rotate(90, expand=True)
    stored.save(path := tmp_path / "fax.tif", dpi=(100, 200), tiffinfo={0x0112: 6})
    assert_block_at_top_left(path)


def test_sixteen_bits_may_count_from_white(tmp_path):
    levels = np.where(np.array(marked()), 0, 60000).astype(np.uint16)
    Image.fromarray(levels).save(path := tmp_path / "deep.tif", tiffinfo={0x0106: 0})
    assert_block_at_top_left(path)


def test_a_transparent_level_of_sixteen_bits_is_white(tmp_path):
    levels = np.where(np.array(marked()), 300, 5000).astype(np.uint16)
    Image.fromarray(levels).save(path := tmp_path / "deep.png", transparency=300)
    assert_block_at_top_left(path)


def test_a_transparent_colour_of_sixteen_bits_is_white(tmp_path):
    levels = np.where(np.array(marked()), 300, 5000).astype(np.uint16)
    data = cv2.imencode(".png", np.dstack([levels] * 3))[1].tobytes()
    chunk = b"tRNS" + struct.pack(">3H", 300, 300, 300)
    chunk = struct.pack(">I", 6) + chunk + struct.pack(">I", zlib.crc32(chunk))
    (path := tmp_path / "deep.png").write_bytes(data[:33] + chunk + data[33:])
    assert_block_at_top_left(path)


@pytest.mark.parametrize("exif", [b"not a table of tags", b"II*\0\x08"])
def test_bad_exif_does_not_spoil_a_sound_picture(tmp_path, exif):
    marked().save(path := tmp_path / "sound.png", exif=exif)
    assert_block_at_top_left(path)


def test_a_tiff_has_a_page_for_each_frame(tmp_path):
    marked().save(path := tmp_path / "fax.tif", save_all=True, append_images=[marked(200, 100)])
    with open_source(path) as source:
        assert source.page_count == source.as_pdf().page_count == 2
        assert source.picture(2).gray.shape == (100, 200)


def test_a_folder_is_read_in_natural_order(tmp_path):
    for number in (10, 2, 1):
        marked(100 + number).save(tmp_path / f"Page{number}.png")
    (tmp_path / "notes.txt").write_text("not a page")
    (tmp_path / "._Page1.png").write_bytes(b"resource fork")
    with open_source(tmp_path) as source:
        assert [source.picture(n).gray.shape[1] for n in range(1, source.page_count + 1)] == [101, 102, 110]


def test_a_damaged_picture_in_a_folder_costs_only_its_page(tmp_path):
    (tmp_path / "1.png").write_bytes(b"")
    marked().save(tmp_path / "2.png")
    with open_source(tmp_path) as source:
        with pytest.raises(InputError, match=r"1\.png is damaged"):
            source.picture(1)
        assert source.picture(2).gray.shape == (400, 300)
        assert source.as_pdf().page_count == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not a PDF"),
        (b"%PDF-1.7\nnothing more", "damaged or cut off"),
        (pdf_bytes(20)[:-1500], "damaged or cut off"),
        (encoded(marked(), "PNG")[:20], "damaged or cut off"),
        (encoded(marked(), "JPEG")[:-400], "damaged or cut off"),
        (encoded(marked(), "TIFF")[:5000], "damaged or cut off"),
    ],
    ids=["empty", "html", "header", "half-pdf", "png-header", "half-jpeg", "half-tiff"],
)
def test_bad_files_get_one_line_and_print_nothing(tmp_path, capfd, content, cause):
    (path := tmp_path / "round.pdf").write_bytes(content)
    with pytest.raises(InputError, match=cause) as error, open_source(path) as source:
        source.picture(1)
    assert "\n" not in str(error.value)
    assert capfd.readouterr() == ("", "")


def test_missing_things_are_named(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        open_source(tmp_path / "gone.pdf")
    with pytest.raises(InputError, match="no page pictures"):
        open_source(tmp_path)


def test_a_locked_pdf_needs_its_password_and_is_copied_unlocked(tmp_path):
    (path := tmp_path / "round.pdf").write_bytes(pdf_bytes(encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="sesame"))
    with pytest.raises(PasswordError, match="needs a password"):
        open_source(path)
    with pytest.raises(PasswordError, match="wrong"):
        open_source(path, "barley")
    with open_source(path, "sesame") as source:
        assert "Page 1" in pymupdf.open(stream=source.as_pdf().tobytes())[0].get_text()


def test_too_many_pages_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 3)
    (path := tmp_path / "long.pdf").write_bytes(pdf_bytes(4))
    with pytest.raises(InputError, match="more than 3 pages"):
        open_source(path)


@pytest.mark.parametrize("side", [12_000, 60_000])
def test_a_huge_picture_is_refused_by_its_header(tmp_path, side):
    data = bytearray(encoded(marked(), "PNG"))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (path := tmp_path / "huge.png").write_bytes(data)
    with pytest.raises(InputError, match="over the limit"):
        open_source(path)


def test_a_huge_picture_among_a_pages_drawing_commands_is_refused(tmp_path):
    document = pymupdf.open(stream=pdf_bytes())
    document.update_stream(document[0].get_contents()[0], b"BI /W 20000 /Height 20000 /BPC 1 /CS /G ID \0 EI")
    document.save(path := tmp_path / "inline.pdf")
    with pytest.raises(InputError, match="20000 x 20000 pixels, over the limit"), open_source(path) as source:
        source.picture(1)


def test_a_line_of_no_width_is_drawn_dark(tmp_path):
    document = pymupdf.open(stream=pdf_bytes())
    document.update_stream(document[0].get_contents()[0], b"0 w [2] 0 d 20 100 m 180 100 l S")
    document.save(path := tmp_path / "hairline.pdf")
    with open_source(path) as source:
        assert source.picture(1).gray.min() < 140
    assert shown(document[0]).min() > 180


def test_a_poster_is_rendered_within_the_limit(tmp_path):
    document = pymupdf.open()
    document.new_page(width=9000, height=14000)
    document.save(path := tmp_path / "poster.pdf")
    with open_source(path) as source:
        assert 0.9 * limits.MAX_PAGE_PIXELS < source.picture(1).gray.size <= limits.MAX_PAGE_PIXELS


@pytest.mark.parametrize("as_scan", [False, True])
def test_the_frame_holds_on_a_rotated_and_cropped_pdf_page(tmp_path, as_scan):
    document = pymupdf.open()
    sheet = document.new_page(width=320, height=420)
    if as_scan:
        sheet.insert_image(pymupdf.Rect(20, 20, 320, 420), stream=encoded(marked(), "PNG"))
    else:
        sheet.draw_rect((60, 70, 100, 120), fill=(0, 0, 0))
    sheet.set_cropbox(pymupdf.Rect(10, 5, 320, 420))
    sheet.set_rotation(90)
    document.save(path := tmp_path / "turned.pdf")
    with open_source(path) as source:
        page, frame = load_page(source, 1)
        assert source.picture(1).typeset != as_scan
        assert frame.to_source([block_centre(page.gray)])[0] == pytest.approx(block_centre(shown(sheet)), abs=1)


def test_coloured_ink_stays_dark_and_a_pale_tint_stays_faint(tmp_path):
    colours = [(220, 0, 0), (0, 0, 255), (255, 255, 200), (225, 235, 255)]
    Image.fromarray(np.array([colours], np.uint8)).save(path := tmp_path / "colours.png")
    with open_source(path) as source:
        red, blue, yellow, sky = source.picture(1).gray[0]
    assert max(red, blue) < 70
    assert 215 < min(yellow, sky) <= max(yellow, sky) < 243


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (700, 3), (120, 160)])
@pytest.mark.parametrize("shades", [(0, 1), (255, 256), (128, 129), (0, 256)])
def test_pictures_of_nothing_are_surveyed_as_empty(tmp_path, shape, shades):
    Image.fromarray(np.random.default_rng(0).integers(*shades, shape).astype(np.uint8)).save(path := tmp_path / "x.png")
    with open_source(path) as source:
        assert survey_page(source, 1).survey.lattices == ()
