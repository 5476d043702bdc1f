"""What printing, scanning, photographing and cutting out do to a drawing."""

from random import Random

import cv2
import numpy as np

from ingest.ocr.glyphs.tiles import Ink
from ingest.page import Image
from training.fonts import CAP_HEIGHT

KINDS = ("clean", "scanned", "blurred", "bilevel")
SCREENS = [
    (np.array(screen, np.float32) + 0.5) / 16
    for screen in (
        [[13, 7, 8, 14], [6, 1, 2, 9], [5, 0, 3, 10], [12, 4, 11, 15]],  # clustered dots
        [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]],  # Bayer
    )
]
NOISE = np.random.default_rng(0).standard_normal((1024, 1024), np.float32)


def damaged(drawing: Ink, kind: str, rng: Random) -> Image:
    """A drawing whose capitals are CAP_HEIGHT high, as a detector might hand it on."""
    lowest = {"clean": 8, "scanned": 11, "blurred": 11, "bilevel": 10}[kind]
    height = lowest * (42 / lowest) ** rng.random()
    ink = _placed(_reweighted(drawing, rng), height, rng)
    if rng.random() < 0.12:
        _add_remnant(ink, height, rng)
    if kind != "clean" and rng.random() < 0.08:
        _wipe_line(ink, height, rng)
    if kind == "bilevel":
        ink = _thresholded(ink, height, rng)
    elif kind != "clean":
        ink = _photographed(ink, height * rng.uniform(0.05, 0.135) if kind == "blurred" else rng.uniform(0.5, 1.3), rng)
    if rng.random() < 0.5:
        scale = rng.uniform(0.9, 2.2)
        ink = cv2.resize(ink, None, fx=scale, fy=scale, interpolation=rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC]))
    if rng.random() < 0.6:
        ink = _cut_out(ink, rng)
    return (255 - 255 * np.clip(ink, 0, 1)).astype(np.uint8)


def _noise(ink: Ink, rng: Random) -> Ink:
    top, left = rng.randrange(512), rng.randrange(512)
    return NOISE[top : top + ink.shape[0], left : left + ink.shape[1]]


def _reweighted(drawing: Ink, rng: Random) -> Ink:
    drawing = cv2.copyMakeBorder(drawing, 0, 0, 24, 24, cv2.BORDER_CONSTANT)
    if rng.random() < 0.6:
        return drawing
    return np.clip((cv2.blur(drawing, (5, 5)) - rng.uniform(0.15, 0.65)) * 4 + 0.5, 0, 1)


def _placed(drawing: Ink, height: float, rng: Random) -> Ink:
    """Turned, slanted, stretched and shrunk."""
    rows, cols = drawing.shape
    slant = rng.uniform(0.1, 0.25) if rng.random() < 0.06 else rng.gauss(0, 0.03)
    turn = cv2.getRotationMatrix2D((0, 0), rng.gauss(0, 1.8), 1)[:, :2]
    linear = turn @ np.array([[rng.uniform(0.86, 1.14), -slant], [0, 1]])
    middle = np.array([cols, rows]) / 2
    shift = middle - linear @ middle + (rng.uniform(-4, 4), rng.uniform(-4, 4))
    moved = cv2.warpAffine(drawing, np.column_stack([linear, shift]), (cols, rows))
    size = round(cols * height / CAP_HEIGHT), round(rows * height / CAP_HEIGHT)
    return cv2.resize(moved, size, interpolation=cv2.INTER_AREA)


def _add_remnant(ink: Ink, height: float, rng: Random) -> None:
    """A speck, or a short piece of a line, at the edge of the drawing."""
    left, top, width, tall = cv2.boundingRect((ink > 0.3).view(np.uint8))
    gap, reach = rng.uniform(0, 0.12) * height, rng.choice([0, rng.uniform(0, 0.25) * height])
    if rng.random() < 0.6:
        x, y, dx, dy = rng.choice([left - gap, left + width + gap]), top + rng.random() * tall, 0.0, reach
    else:
        x, y, dx, dy = left + rng.random() * width, rng.choice([top - gap, top + tall + gap]), reach, 0.0
    ends = (int(x - dx / 2), int(y - dy / 2)), (int(x + dx / 2), int(y + dy / 2))
    cv2.line(ink, *ends, rng.uniform(0.5, 1), 1 if height < 26 else rng.choice([1, 2]))


def _wipe_line(ink: Ink, height: float, rng: Random) -> None:
    """Where a line that crossed the drawing was taken out."""
    view = ink if rng.random() < 0.4 else ink.T
    start = rng.randrange(len(view))
    view[start : start + max(1, int(height * rng.uniform(0.02, 0.07)))] *= rng.uniform(0, 0.5)


def _photographed(ink: Ink, blur: float, rng: Random) -> Ink:
    ink = cv2.GaussianBlur(ink, (0, 0), blur * rng.uniform(0.75, 1.15), sigmaY=blur * rng.uniform(0.75, 1.15))
    ink = (ink / max(float(ink.max()), 0.01)) ** rng.uniform(0.8, 1.5)
    grain = cv2.GaussianBlur(_noise(ink, rng), (0, 0), rng.uniform(0.4, 1.2))
    return 0.9 * ink + rng.uniform(0.01, 0.12) * grain + rng.uniform(-0.05, 0.08)


def _thresholded(ink: Ink, height: float, rng: Random) -> Ink:
    """Black and white, perhaps through a halftone screen and on a tint, and then turned upright again."""
    tint = rng.uniform(0.05, 0.3) if rng.random() < 0.2 and height > 16 else 0
    ink = cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.3, 0.75))
    ink = ink / max(float(ink.max()), 0.01) * rng.uniform(0.75, 1)
    ink = tint + (1 - tint) * ink + rng.uniform(0.01, 0.05) * _noise(ink, rng)
    rows, cols = ink.shape
    screen = np.tile(rng.choice(SCREENS), (rows // 4 + 1, cols // 4 + 1))[:rows, :cols]
    threshold = rng.uniform(0.35, 0.48) + (screen - 0.5) * rng.choice([0, rng.uniform(0.4, 0.72), 0.66])
    turn = cv2.getRotationMatrix2D((cols / 2, rows / 2), rng.uniform(-3, 3), 1)
    ink = cv2.warpAffine((ink > threshold).astype(np.float32), turn, (cols, rows))
    if tint or rng.random() < 0.5:
        ink = cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.9, 1.4) if tint else rng.uniform(0.4, 1.1))
    return _cut_out(ink, rng) if tint else ink


def _cut_out(ink: Ink, rng: Random) -> Ink:
    """All but the dark ink and a rim around it is wiped."""
    paper = float(ink[:2].mean())
    dark = (ink > paper + (ink.max() - paper) * rng.uniform(0.3, 0.5)).view(np.uint8)
    rim = rng.choice([1, 3, 3, 5, 7])
    return ink * cv2.dilate(dark, np.ones((rim, rim), np.uint8))
