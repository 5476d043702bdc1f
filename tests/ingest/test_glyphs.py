from dataclasses import replace
from random import Random
from string import ascii_uppercase, digits

import cv2
import numpy as np
import pymupdf
import pytest

from booklet2answers.answering.second_look import CLEAR
from ingest.detection import Snippet, TextSpot
from ingest.ocr import tesseract
from ingest.ocr.glyphs import glance, legibility, opinions, read_spots
from ingest.ocr.glyphs.lineup import read_tiles
from ingest.ocr.glyphs.network import WEIGHTS, load_network
from ingest.ocr.glyphs.tiles import ink_of, tile_of
from ingest.page import Letters, Page
from puzzle_model.diagram import Box
from puzzle_model.errors import SetupError
from puzzle_model.place import Layer, Place

BOX = Box(0, 0, 50, 50)
TAGS = digits + "abcdef"


def drawn(text, font="helv", size=44, tracking=0.0):
    with pymupdf.open() as document:
        page = document.new_page(width=size * (len(text) + 1), height=1.5 * size)
        left = size / 2
        for char in text:
            page.insert_text((left, 1.1 * size), char, fontname=font, fontsize=size)
            left += pymupdf.get_text_length(char, font, size) + tracking * size
        pixmap = page.get_pixmap(colorspace=pymupdf.csGRAY)
    return np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width).copy()


def spot(*images, alphabet=digits, **more):
    return TextSpot(Place(Layer.TEXT), tuple(Snippet(image, BOX) for image in images), alphabet, **more)


def new_page(*typeset):
    return Page(1, paper(), letters=Letters(typeset, [BOX] * len(typeset)))


def paper():
    return np.full((64, 64), 255, np.uint8)


@pytest.mark.parametrize(("font", "size"), [("helv", 44), ("hebo", 20), ("tiro", 44), ("tibo", 110), ("cour", 36)])
def test_clean_print_is_read_surely(font, size):
    texts = {
        digits + "?": [*digits, "?", "11", "17", "40", "108"],
        ascii_uppercase: [*ascii_uppercase, "WILLOW", "JAVA"],
        TAGS: ["17a", "8b", "10c", "4d", "6e", "2f"],
    }
    spots = [spot(drawn(text, font, size), alphabet=alphabet) for alphabet in texts for text in texts[alphabet]]
    found = read_spots(new_page(), spots)
    assert [finding.value for finding in found] == [text for group in texts.values() for text in group]
    assert min(finding.confidence for finding in found) > 0.98
    assert np.median([finding.confidence for finding in found]) > 0.999


def test_tesseract_reads_the_glyphs_that_it_fails_on_alone():
    chars = "IP049"
    tiles = [tile_of(ink_of(drawn(char))) for char in chars]
    assert "".join(text for text, _ in read_tiles(tiles, chars)) == chars


@pytest.fixture
def sheets_read(monkeypatch):
    """For each run of Tesseract, how many pictures it was given."""
    calls, run = [], tesseract.run
    monkeypatch.setattr(tesseract, "run", lambda images, *rest: calls.append(len(images)) or run(images, *rest))
    return calls


def test_equal_glyphs_are_read_once_and_in_one_call(sheets_read):
    texts = list("LIFT" * 20)
    found = read_spots(new_page(), [spot(drawn(text), alphabet=ascii_uppercase) for text in texts])
    assert ([finding.value for finding in found], sheets_read) == (texts, [1])


def test_a_page_and_its_copies_remember_what_tesseract_has_read(sheets_read):
    page, bar = new_page(), spot(drawn("I"), alphabet=ascii_uppercase)
    first = read_spots(page, [bar])
    assert (read_spots(replace(page, gray=paper()), [bar]), len(sheets_read)) == (first, 1)
    assert (read_spots(new_page(), [bar]), len(sheets_read)) == (first, 2)


@pytest.mark.parametrize(("char", "printed", "runs"), [("I", "I", 0), ("I", "L", 1), ("I", "", 1), ("K", "", 0)])
def test_tesseract_is_spared_where_the_text_layer_agrees_or_the_network_is_certain(sheets_read, char, printed, runs):
    [found] = read_spots(new_page(printed), [spot(drawn(char), alphabet=ascii_uppercase)])
    assert (found.value, len(sheets_read)) == (char, runs)


@pytest.mark.parametrize(("printed", "runs"), [("U", 0), ("B", 1)])
def test_tesseract_is_spared_a_typeset_letter_that_no_tag_has(sheets_read, printed, runs):
    [found] = read_spots(new_page(printed), [spot(drawn("U"), alphabet=TAGS)], only_if_unclear=True)
    assert (found.confidence < 0.5, len(sheets_read)) == (True, runs)


def test_tesseract_could_not_unsettle_a_glyph_that_it_is_spared(monkeypatch):
    monkeypatch.setattr(opinions, "read_tiles", lambda *_: [("8", 1.0)])
    [[glyph]] = glance([drawn("3")], digits)
    glyph.chances = np.eye(11)[3] * opinions.BEYOND_OVERRULING + np.eye(11)[8] * (1 - opinions.BEYOND_OVERRULING)
    opinions.weigh(new_page(), [glyph], [glyph])
    assert CLEAR <= glyph.confidence < 0.999


def test_touching_characters_are_cut_apart():
    texts = ["20", "38", "45", "96"]
    images = [drawn(text, "hebo", tracking=-0.09) for text in texts]
    assert all(cv2.connectedComponents((image < 128).view(np.uint8))[0] == 2 for image in images)
    assert [finding.value for finding in read_spots(new_page(), [spot(image) for image in images])] == texts


def test_a_broken_character_is_joined():
    images = [drawn(char) for char in "0O"]
    for image in images:
        middle = round(np.nonzero(image < 128)[1].mean())
        image[:, middle : middle + 2] = 255
    found = read_spots(new_page(), [spot(images[0]), spot(images[1], alphabet=ascii_uppercase)])
    assert [finding.value for finding in found] == ["0", "O"]


def test_specks_and_a_sliver_of_a_neighbour_are_left_out():
    image = drawn("Z")
    image[4:6, 70:72] = image[40:49, 12:14] = 0
    [finding] = read_spots(new_page(), [spot(image, alphabet=ascii_uppercase)])
    assert (finding.value, finding.confidence > 0.9) == ("Z", True)


def test_what_is_no_digit_gets_no_confident_reading():
    faint_ring = cv2.circle(paper(), (32, 32), 22, 215, 2)
    faint_ring[22:42, 53:56] = 120
    images = [
        cv2.circle(paper(), (32, 32), 20, 0, -1),
        cv2.rectangle(paper(), (12, 12), (52, 52), 0, 3),
        cv2.arrowedLine(paper(), (32, 56), (32, 8), 0, 3, tipLength=0.35),
        faint_ring,
        paper(),
        paper()[:0],
        np.random.default_rng(0).choice(np.uint8([0, 255]), (90, 400), p=[0.1, 0.9]),
        cv2.line(np.full((9, 900), 255, np.uint8), (0, 4), (900, 4), 0, 2),
        *(drawn(char) for char in "AKWX+"),
    ]
    for finding in read_spots(new_page(), [spot(image) for image in images]):
        assert finding.confidence < 0.2


def test_a_reading_that_is_not_allowed_is_not_passed_off_as_another():
    seven, two = read_spots(new_page(), [spot(drawn(text), allows=lambda item: int(item) <= 3) for text in "72"])
    assert seven.value != "7"
    assert seven.confidence < 0.1
    assert (two.value, two.confidence > 0.999) == ("2", True)


def test_low_presence_offers_a_blank():
    likely, unlikely = read_spots(new_page(), [spot(drawn("1"), presence=presence) for presence in (0.6, 0.05)])
    assert (likely.value, likely.runners_up[0][0]) == ("1", "")
    assert 0.6 <= likely.confidence < 0.9
    assert (unlikely.value, unlikely.runners_up[0][0]) == ("", "1")


def test_items_are_joined_by_spaces():
    [finding] = read_spots(new_page(), [spot(drawn("1"), drawn("12"), drawn("3"))])
    assert finding.value == "1 12 3"
    assert read_spots(new_page(), []) == []


def test_a_list_with_an_unreadable_item_is_not_sure():
    [finding] = read_spots(new_page(), [spot(drawn("12"), paper())])
    assert finding.value == "12"
    assert finding.confidence < 0.5


def test_the_text_layer_settles_a_close_call_but_cannot_overrule_clear_ink():
    def read(image, printed):
        return read_spots(new_page(printed), [spot(image)])[0]

    smudge = cv2.GaussianBlur(cv2.addWeighted(drawn("8", "hebo"), 0.65, drawn("6", "hebo"), 0.35, 0), (0, 0), 4.5)
    assert [read(smudge, printed).value for printed in "68"] == ["6", "8"]
    assert read(drawn("3"), "8").value == "3"


def test_blurred_digits_are_mostly_right_and_never_surely_wrong():
    rng, noise = Random(1), np.random.default_rng(1)
    texts = list(digits * 12)
    images = []
    for text in texts:
        image = cv2.GaussianBlur(drawn(text, rng.choice(["helv", "hebo", "tibo"]), 22), (0, 0), rng.uniform(1, 2))
        images.append(np.clip(image + noise.normal(0, 3, image.shape), 0, 255).astype(np.uint8))
    found = read_spots(new_page(), [spot(image) for image in images])
    wrong = [finding for finding, text in zip(found, texts, strict=True) if finding.value != text]
    assert len(wrong) <= 3
    assert all(finding.confidence < 0.97 for finding in wrong)


def test_upright_digits_are_the_most_legible():
    images = [drawn(char) for char in "123456789"]
    upright, *turned = (legibility([np.rot90(image, turns).copy() for image in images], digits) for turns in range(4))
    assert upright > 0.95 > 0.7 > max(turned)


def test_weights_of_another_format_are_refused(tmp_path):
    with np.load(WEIGHTS) as stored:
        np.savez(tmp_path / "other.npz", **{**stored, "format": 0})
    with pytest.raises(SetupError, match="format 0"):
        load_network(tmp_path / "other.npz")
