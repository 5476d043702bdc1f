import pickle

import cv2
import numpy as np
import pymupdf
import pytest

from ingest.page import CHROMA_STEP, NEUTRAL
from ingest.picture import Picture, picture_of
from ingest.straighten.frame import Bend, Frame, Projection
from ingest.straighten.lighting import flattened
from ingest.straighten.resample import warped
from ingest.straighten.straighten import straighten
from tests.scanning import grain, scan_page, soften

CELL, LEFT, TOP, SIDE = 40, 130, 300, 8
DOTS = [(60, 40), (540, 40), (300, 40), (60, 790), (540, 790), (300, 700)]
SENTENCES = [
    "Shade a few of the squares, so that every figure tells how many shaded squares",
    "lie beside it. Shaded squares may meet at a corner but never along a whole side,",
    "and all of the other squares must hang together in one piece without any break.",
]


def draw_grid(page, left, top, cell, fills=True):
    if fills:
        page.draw_rect((left, top, left + 4 * cell, top + 5 * cell), color=None, fill=(0.75,) * 3)
        page.draw_rect((left + 5 * cell, top + 5 * cell, left + 8 * cell, top + 8 * cell), fill=(0, 0, 0))
    for step in range(SIDE + 1):
        width = 2 if step in (0, SIDE) else 0.6
        page.draw_line((left + step * cell, top), (left + step * cell, top + SIDE * cell), width=width)
        page.draw_line((left, top + step * cell), (left + SIDE * cell, top + step * cell), width=width)
    for index, digit in enumerate("2457314527"):
        row, col = index % 5, 4 + index * 3 % 4 if index < 5 else index % 3
        page.insert_text((left + (col + 0.3) * cell, top + (row + 0.72) * cell), digit, fontsize=0.65 * cell)


@pytest.fixture(scope="module")
def sheet():
    page = pymupdf.open().new_page()
    page.insert_text((60, 90), "7. Neighbours (15 points)", fontname="hebo", fontsize=14)
    page.insert_text((60, 120), SENTENCES * 2, fontsize=12)
    draw_grid(page, LEFT, TOP, CELL)
    for dot in DOTS:
        page.draw_circle(dot, 3, fill=(0, 0, 0))
    return page


def straightened(image):
    """The page, and its frame to the pixels of `image`, which is given the size of A4 as a picture file would be."""
    to_points = Projection.scaling(*[842 / max(image.shape)] * 2)
    page, frame = straighten(Picture(image, Frame((to_points,))), 1)
    return page, Frame((*frame.steps, to_points.inverse))


def on_page(frame, page, targets):
    """The pixels of the straightened page that the frame maps to `targets`."""
    points = np.tile(np.array(page.gray.shape[::-1]) / 2, (len(targets), 1))
    for _ in range(6):
        mapped = frame.apply(points)
        slopes = np.stack([frame.apply(points + step) - mapped for step in np.eye(2)], axis=2)
        points += np.linalg.solve(slopes, (targets - mapped)[..., None])[..., 0]
    return points


def shade_at(page, point, reach=4):
    x, y = map(int, point)
    return page.gray[y - reach : y + reach, x - reach : x + reach].mean()


@pytest.mark.parametrize(
    ("quality", "turns", "dpi"),
    [("office", 0, 300), ("office", 2, 150), ("poor", 1, 200), ("poor", 2, 400), ("photo", 0, 240), ("photo", 3, 200)],
)
def test_a_scan_comes_out_upright_level_and_true_in_tone(sheet, quality, turns, dpi):
    scan = scan_page(sheet, quality, seed=turns, turns=turns, dpi=dpi)
    page, frame = straightened(scan.image)
    frame = pickle.loads(pickle.dumps(frame))
    cells = [(LEFT + (col + 0.5) * CELL, TOP + (row + 0.5) * CELL) for row, col in ((2, 3), (6, 6), (6, 1), (7, 4))]
    corners = [(LEFT + SIDE * CELL * x, TOP + SIDE * CELL * y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    text_line = [(60, 150), (270, 150), (480, 150)]
    found = on_page(frame, page, scan.locate(cells + corners + text_line + DOTS))
    gray, black, *whites = (shade_at(page, point, 20) for point in found[:4])

    assert (page.scanned, page.bilevel) == (True, quality == "poor")
    side = found[5, 0] - found[4, 0]
    assert side == pytest.approx(SIDE * CELL * 300 / 72, rel=0.06)
    assert np.abs(found[4:8] - found[4] - side * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])).max() < 0.02 * side
    assert np.ptp(found[8:11, 1]) <= 8
    assert all(shade_at(page, dot) < 60 for dot in found[11:])
    assert 165 < gray < 215
    assert black < 30
    assert min(whites) > 248


def test_halftone_becomes_an_even_gray(sheet):
    scan = scan_page(sheet, "poor")
    page, frame = straightened(scan.image)
    [(x, y)] = on_page(frame, page, scan.locate([(LEFT + 3.5 * CELL, TOP + 2.5 * CELL)])).astype(int)
    assert page.gray[y - 40 : y + 40, x - 40 : x + 40].std() < 15


def test_the_table_and_a_hard_shadow_are_taken_out(sheet):
    scan = scan_page(sheet, "photo", seed=5, dpi=150)
    shadow = np.ones(scan.image.shape, np.float32)
    cv2.circle(shadow, (scan.image.shape[1], scan.image.shape[0]), 600, 0.6, -1)
    page, _ = straightened((scan.image * soften(shadow, 6)).astype(np.uint8))
    foot = page.gray[-int(0.13 * len(page.gray)) :]
    assert np.mean(foot < 200) < 0.004


def test_a_pale_cell_on_the_slope_of_a_shadow_is_not_bleached():
    image = np.full((600, 450), 200, np.uint8)
    cv2.rectangle(image, (200, 300), (226, 326), 174, -1)
    cv2.rectangle(image, (200, 300), (226, 326), 30, 2)
    light = np.interp(np.arange(600), [280, 320], [0.7, 1])[:, None]
    even, _ = flattened((image * light).astype(np.uint8))
    assert even[308:320, 208:220].mean() < 240


def test_glare_does_not_pass_for_even_light(sheet):
    image = scan_page(sheet, dpi=100).image * np.linspace(0.55, 1.7, 827)
    page, _ = straightened(image.clip(0, 255).astype(np.uint8))
    assert np.percentile(page.gray[:, : page.gray.shape[1] // 5], 20) > 235


def bare_grid(**options):
    page = pymupdf.open().new_page(width=340, height=340)
    draw_grid(page, 10, 10, CELL, **options)
    pixmap = page.get_pixmap(dpi=100, colorspace=pymupdf.csGRAY)
    return np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)


def turns_back(frame):
    start, end = frame.apply(np.array([[300.0, 300], [400, 300]]))
    return round(np.angle(complex(*(end - start)), deg=True) / -90) % 4


@pytest.mark.parametrize("turns", range(4))
def test_a_blurred_close_up_is_set_upright_by_its_digits(turns):
    blurred = 70 + 0.35 * soften(np.rot90(bare_grid(fills=False), turns), 1.8)
    page, frame = straightened((blurred + grain(blurred, 1.5, np.random.default_rng(turns))).astype(np.uint8))
    assert turns_back(frame) == turns
    assert np.median(page.gray) > 245
    assert page.gray.min() < 30


def test_white_digits_on_black_show_the_way_up_too():
    image = np.pad(255 - bare_grid(fills=False), 150, constant_values=255)
    assert turns_back(straightened(np.ascontiguousarray(np.rot90(image, 2)))[1]) == 2


def test_a_screenshot_keeps_its_tones_and_is_not_called_a_scan():
    page, frame = straightened(bare_grid())
    assert not page.scanned
    assert turns_back(frame) == 0
    assert np.mean(np.abs(page.gray.astype(int) - 191) < 3) > 0.2


def test_a_level_picture_of_dots_and_digits_is_not_bent():
    image, rng = np.full((900, 900), 255, np.uint8), np.random.default_rng(1)
    for row, col in np.ndindex(10, 10):
        cv2.circle(image, (100 * col, 100 * row), 4, (0,), cv2.FILLED, cv2.LINE_AA)
        if rng.random() < 0.4:
            place = 100 * col + 32, 100 * row + 70
            cv2.putText(image, str(rng.integers(4)), place, cv2.FONT_HERSHEY_SIMPLEX, 2, (0,), 2, cv2.LINE_AA)
    assert not straightened(image)[0].scanned


def test_colour_follows_the_gray_through_straightening_and_loses_the_papers_cast():
    gray = bare_grid(fills=False)
    rgb = np.pad(np.dstack([gray] * 3), ((150, 150), (150, 150), (0, 0)), constant_values=255)
    rgb[30:90, 200:320] = 200, 0, 0
    rgb = (np.rot90(rgb) * (1, 0.98, 0.9)).astype(np.uint8)
    page, frame = straighten(picture_of(rgb, Frame()), 1)
    rows, cols = np.nonzero(page.chroma[..., 0] > NEUTRAL + 40)
    [middle] = frame.to_source([((cols.mean() + 0.5) * CHROMA_STEP, (rows.mean() + 0.5) * CHROMA_STEP)])
    assert middle == pytest.approx((60, len(rgb) - 260), abs=1.5)
    assert np.median(page.chroma, axis=(0, 1)) == pytest.approx([NEUTRAL] * 2, abs=1)
    assert straighten(picture_of(np.dstack([gray] * 3), Frame()), 1)[0].chroma is None


@pytest.mark.parametrize("noise", [0, 3])
def test_circles_and_dashed_lines_do_not_turn_a_bare_grid(noise):
    sheet = pymupdf.open().new_page(width=420, height=380)
    for row in range(9):
        sheet.draw_line((30, 30 + 40 * row), (390, 30 + 40 * row), dashes="[4] 0", width=0.8)
    for col in range(10):
        sheet.draw_line((30 + 40 * col, 30), (30 + 40 * col, 350), dashes="[4] 0", width=0.8)
        sheet.draw_circle((50 + 40 * (col % 9), 50 + 40 * (col * 3 % 8)), 14, fill=(1, 1, 1), width=1.5)
    image = np.array(sheet.get_pixmap(dpi=160, colorspace=pymupdf.csGRAY).pil_image())
    image = (image + np.random.default_rng(0).normal(0, noise, image.shape)).clip(0, 255).astype(np.uint8)
    assert turns_back(straightened(image)[1]) == 0


def test_a_screenshot_that_is_all_tints_keeps_them_flat():
    gray = bare_grid(fills=False)
    tints = np.array([235, 200, 215, 180, 225, 190])[np.arange(len(gray)) * 6 // len(gray), None]
    page, _ = straightened((gray * (tints / 255)).astype(np.uint8))
    assert not page.scanned
    for tint in (200, 215, 180):
        assert np.mean(np.abs(page.gray - tint * 255 / 235) < 2) > 0.1


def test_light_on_dark_is_inverted_but_a_white_card_on_it_is_not():
    gray = bare_grid(fills=False)
    dark = np.tile(255 - gray, (2, 2))
    assert np.array_equal(picture_of(dark, Frame()).gray, 255 - dark)
    card = cv2.resize(gray, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    dark[100 : 100 + card.shape[0], 100 : 100 + card.shape[1]] = card
    picture = picture_of(dark, Frame())
    assert picture.negative
    assert np.array_equal(picture.gray[130:230, 130:230], card[30:130, 30:130])
    assert np.median(picture.gray) == 255


def test_a_sheet_on_a_wide_dark_table_is_no_negative():
    assert not picture_of(np.pad(bare_grid(), 400, constant_values=40), Frame()).negative


@pytest.mark.parametrize("height", [127, 128, 201])
def test_a_bent_picture_is_drawn_without_seams(height):
    ramp = np.arange(240, dtype=np.uint8)[:, None].repeat(90, axis=1)
    frame = Frame((Bend((90, height), np.zeros((1, 1)), np.array([[20.0, 6.0]])),))
    sources = frame.apply(np.column_stack([np.full(height, 45.0), np.arange(height) + 0.5]))[:, 1]
    assert np.abs(warped(ramp, frame, (90, height))[:, 45] - (sources - 0.5)).max() < 0.8
