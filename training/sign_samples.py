"""Labelled tiles of signs, each among what stands round it on a page."""

from collections.abc import Iterable, Mapping, Sequence
from math import cos, pi, sin
from random import Random
from string import digits

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.clues.signs import ARROWS, BAR, CLASSES, DISC, EDGE_VIEW, NOTHING, RING, SIGN_VIEW, tile_of
from ingest.ocr.glyphs.network import JUNK
from ingest.ocr.glyphs.tiles import TILE, Ink
from ingest.page import Image
from puzzle_model.diagram import Point
from training.damage import NOISE
from training.fonts import BASELINE, CAP_HEIGHT, Face

_SPELLINGS = {"X": "xX××*", "+": "+", "-": "-–−", "÷": "÷÷/:", "=": "=", "<": "<", ">": ">"}
NEEDED = digits + "VvABEOS" + "".join(_SPELLINGS.values())
_POINTING = {">": 0, "V": 1, "<": 2, "^": 3}  # quarter turns, clockwise
_SIDE = 80  # pixels
_SHIFT = 3  # bits of a coordinate that are a fraction


class _Sheet:
    """A square view. Lengths are in units, of which `view` fill it, from its middle; inks run from 0 to 1."""

    def __init__(self, view: float, face: Face, rng: Random) -> None:
        self.gray = np.full((_SIDE, _SIDE), 255, np.uint8)
        self.scale, self.face, self.rng = _SIDE / view, face, rng

    def line(self, points: Iterable[Point], width: float, ink: float = 1, closed: bool = False) -> None:
        pixels = width * self.scale
        level = 255 * (1 - ink * min(pixels, 1))
        cv2.polylines(self.gray, [self._at(points)], closed, (level,), max(round(pixels) - 1, 1), cv2.LINE_AA, _SHIFT)

    def fill(self, points: Iterable[Point], ink: float) -> None:
        cv2.fillPoly(self.gray, [self._at(points)], (255 * (1 - ink),), cv2.LINE_AA, _SHIFT)

    def stamp(self, glyph: Ink, centre: Point, height: float, ink: float = 1) -> None:
        zoom = height * self.scale / len(glyph)
        size = max(round(glyph.shape[1] * zoom * self.rng.uniform(0.85, 1.15)), 1), max(round(len(glyph) * zoom), 1)
        small = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
        left, top = (_SIDE / 2 + at * self.scale - length / 2 for at, length in zip(centre, size, strict=True))
        cover = cv2.warpAffine(small, np.array([[1, 0, left], [0, 1, top]]), (_SIDE, _SIDE))
        self.gray = np.minimum(self.gray, 255 * (1 - ink * cover.clip(0, 1))).astype(np.uint8)

    def glyph(self, characters: str) -> Ink:
        glyph = self.face.glyphs[self.rng.choice(characters)]
        rows = np.flatnonzero(glyph.any(axis=1))
        return glyph[rows[0] : rows[-1] + 1]

    def _at(self, points: Iterable[Point]) -> NDArray[np.int32]:
        return ((np.array(list(points)) * self.scale + (_SIDE - 1) / 2) * 2**_SHIFT).astype(np.int32)


def make_samples(
    faces: Mapping[str, list[Face]], packages: Sequence[str], count: int, seed: int
) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    rng = Random(seed)
    tiles, labels = np.zeros((count, TILE, TILE), np.uint8), np.zeros(count, np.int64)
    done = 0
    while done < count:
        draw = rng.choices((_edge, _end_of_a_number, _lone_sign, _arrow_cell), (12, 3, 2, 3))[0]
        try:
            sheet, label = draw(rng.choice(faces[rng.choice(packages)]), rng)
        except KeyError:  # the face lacks a character
            continue
        tiles[done], labels[done] = 255 * tile_of(_worn(sheet.gray, rng)), CLASSES.index(label)
        done += 1
    return tiles, labels


def _turned(points: Iterable[Point], angle: float, centre: Point = (0, 0)) -> list[Point]:
    return [
        (centre[0] + x * cos(angle) - y * sin(angle), centre[1] + x * sin(angle) + y * cos(angle)) for x, y in points
    ]


def _box(across: float, down: float) -> list[Point]:
    return [(-across, -down), (across, -down), (across, down), (-across, down)]


def _circle(radius: float, centre: Point) -> list[Point]:
    return [(centre[0] + radius * cos(step * pi / 12), centre[1] + radius * sin(step * pi / 12)) for step in range(24)]


def _edge(face: Face, rng: Random) -> tuple[_Sheet, str]:
    sheet, quarter, has_boxes = _Sheet(EDGE_VIEW, face, rng), rng.randrange(2), rng.random() < 0.15
    angle, ground = quarter * pi / 2, rng.choice((0, 0, 0, 0, 0, rng.uniform(0.1, 0.4)))
    gap = rng.uniform(0.25, 0.55) if has_boxes else 0
    width, ink = rng.choice((rng.uniform(0.005, 0.035), rng.uniform(0.01, 0.11))), min(rng.uniform(0.3, 2), 1)
    for centre in _turned(((-0.5, 0), (0.5, 0)), angle):
        sheet.fill(_turned(_box(0.5, 0.5), 0, centre), rng.choice((ground, ground, 0)))
    for centre in _turned(((-0.5, 0), (0.5, 0)), angle):
        _neighbour(sheet, centre, 1 - gap, rng)
        if has_boxes:
            sheet.line(_turned(_box((1 - gap) / 2, (1 - gap) / 2), 0, centre), min(width, 0.05), ink, closed=True)
    if not has_boxes:
        _ruled(sheet, angle, width, ink, rng)
    label = rng.choice(NOTHING * 7 + RING * 3 + DISC * 2 + BAR * 2 + "XXVVV<>^<>^" + JUNK)
    centre = rng.gauss(0, 0.015), rng.gauss(0, 0.015)
    if label in (RING, DISC):
        ring = _circle(rng.uniform(0.07, 0.2) + 0.3 * width, centre)
        sheet.fill(ring, min(rng.uniform(0.7, 1.5), 1) if label == DISC else 0)
        sheet.line(ring, rng.uniform(0.008, 0.055), rng.choice((ink, 1)), closed=True)
    elif label == BAR:
        bar = _turned(_box(rng.uniform(0.05, 0.11) + 0.2 * width, rng.uniform(0.2, 0.55)), angle, centre)
        sheet.fill(bar, shade := rng.choice((0, rng.uniform(0.2, 0.6))))
        if shade < 0.3 or rng.random() < 0.6:
            sheet.line(bar, rng.uniform(0.01, 0.04), closed=True)
    elif label != NOTHING:
        size = rng.uniform(0.17, 0.42)
        if not has_boxes and (label == JUNK or rng.random() < 0.6):
            sheet.fill(_turned(_box(width / 2 + 0.02, size * rng.uniform(0.4, 0.85)), angle), ground)
        _sign_on_edge(sheet, label, min(size, 0.9 * gap) if has_boxes else size, centre, rng)
    return sheet, label


def _neighbour(sheet: _Sheet, centre: Point, room: float, rng: Random) -> None:
    """What the cell on one side of an edge may hold."""
    if rng.random() < 0.4:
        sheet.stamp(sheet.glyph(digits), (centre[0], centre[1] + rng.gauss(0, 0.03)), room * rng.uniform(0.4, 0.72))
    if rng.random() < 0.05:
        sheet.line(_circle(room * rng.uniform(0.33, 0.46), centre), rng.uniform(0.01, 0.05), rng.uniform(0.4, 1), True)
    if rng.random() < 0.05:
        sheet.stamp(sheet.glyph(digits), (centre[0] - 0.3 * room, centre[1] - 0.28 * room), 0.22 * room)


def _ruled(sheet: _Sheet, angle: float, width: float, ink: float, rng: Random) -> None:
    """The edge's line, with any outline of a cage beside it and any line across it."""

    def dashed(at: float, width: float, ink: float) -> None:
        dash = rng.uniform(0.03, 0.12)
        for start in np.arange(-0.6 - dash * rng.random(), 0.6, 2 * dash).tolist():
            sheet.line(_turned(((at, start), (at, start + dash)), angle), width, ink)

    if rng.random() < 0.12:
        across = _turned(((-1, 0), (1, 0)), angle + rng.choice((0, 0, rng.uniform(-0.5, 0.5))))
        sheet.line(
            across, *rng.choice(((rng.uniform(0.1, 0.35), rng.uniform(0.15, 0.45)), (0.03, rng.uniform(0.4, 1))))
        )
    for side in (side for side in (-1, 1) if rng.random() < 0.06):
        dashed(side * rng.uniform(0.08, 0.15), 0.02, 1)
    if rng.random() < 0.1:
        dashed(0, min(width, 0.03), ink)
    else:
        sheet.line(_turned(((0, -1), (0, 1)), angle), width, ink)


def _sign_on_edge(sheet: _Sheet, label: str, size: float, centre: Point, rng: Random) -> None:
    ink = min(rng.uniform(0.4, 2), 1)
    if label == JUNK:
        if rng.random() < 0.4:
            sheet.fill(_circle(0.7 * size, centre), 0)
            sheet.line(_circle(0.7 * size, centre), 0.02, closed=True)
        sheet.stamp(sheet.glyph("23456789ABES+="), centre, size * rng.uniform(0.7, 1))
    elif label == "X":
        sheet.stamp(sheet.glyph("xX×"), centre, size, ink)
    elif rng.random() < 0.45:
        glyph = rng.choice((np.rot90(sheet.glyph("Vv")), sheet.glyph(">")))
        sheet.stamp(np.rot90(glyph, -_POINTING[label]).copy(), centre, size, ink)
    else:
        depth = size * rng.uniform(0.3, 1.1)
        back = -depth * rng.choice((0.5, 0.5, 0.5, 0))  # a kink in the line starts on it
        chevron = _turned(
            ((back, -size / 2), (back + min(depth, 0.3), 0), (back, size / 2)), _POINTING[label] * pi / 2, centre
        )
        sheet.line(chevron, size * rng.uniform(0.04, 0.22), ink)


def _end_of_a_number(face: Face, rng: Random) -> tuple[_Sheet, str]:
    sheet, label = _Sheet(SIGN_VIEW * rng.uniform(0.9, 1.2), face, rng), rng.choice(NOTHING * 2 + "X+-÷")
    text = "".join(rng.choices(digits, k=rng.randint(label == NOTHING, 2))) + rng.choice(_SPELLINGS.get(label, [""]))
    right = 0.5 + rng.gauss(0, 0.03)
    for character in reversed(text):
        glyph = face.glyphs[character][BASELINE - 3 * CAP_HEIGHT // 2 + CAP_HEIGHT // 4 : BASELINE + CAP_HEIGHT // 4]
        width = glyph.shape[1] / CAP_HEIGHT
        sheet.stamp(glyph, (right - width / 2, rng.gauss(0, 0.04)), 1.5)
        right -= width + rng.uniform(0, 0.25)
    return sheet, label


def _lone_sign(face: Face, rng: Random) -> tuple[_Sheet, str]:
    sheet, label = _Sheet(SIGN_VIEW * rng.uniform(0.95, 1.2), face, rng), rng.choice("X+-÷÷=<>V^" + NOTHING)
    glyph = sheet.glyph(_SPELLINGS.get(label, digits if label == NOTHING else ">"))
    if label in "V^" or (label == "=" and rng.random() < 0.3):
        glyph = np.rot90(glyph, -_POINTING.get(label, 1)).copy()
    sheet.stamp(glyph, (0, 0), len(glyph) / max(glyph.shape))
    return sheet, label


def _arrow_cell(face: Face, rng: Random) -> tuple[_Sheet, str]:
    sheet, label = _Sheet(rng.uniform(0.95, 1.2), face, rng), rng.choice(ARROWS + NOTHING)
    if label != NOTHING:
        neck, wing, tail = rng.uniform(-0.1, 0.2), rng.uniform(0.3, 0.47), rng.uniform(-0.47, -0.3)
        shaft = wing * rng.uniform(0.4, 0.8)
        half = [(neck, wing), (neck, shaft), (tail, shaft)]
        outline = [(rng.uniform(0.38, 0.5), 0), *half, *((x, -y) for x, y in reversed(half))]
        arrow = _turned(outline, (ARROWS.index(label) - 2) * pi / 4, (rng.gauss(0, 0.02), rng.gauss(0, 0.02)))
        sheet.fill(arrow, shade := rng.choice((0, 0, 0, rng.uniform(0.1, 0.4))))
        if shade < 0.15 or rng.random() < 0.5:
            sheet.line(arrow, rng.uniform(0.008, 0.05), min(rng.uniform(0.4, 2), 1), closed=True)
    if rng.random() < 0.5:
        sheet.line(_box(0.5, 0.5), rng.uniform(0.01, 0.06), closed=True)
    if rng.random() < 0.4:
        sheet.stamp(sheet.glyph(digits), (rng.gauss(0, 0.03), rng.gauss(0, 0.03)), rng.uniform(0.3, 0.6))
    return sheet, label


def _worn(gray: Image, rng: Random) -> Image:
    """A little off centre, and perhaps scanned: blurred, grainy, or black and white."""
    turn = cv2.getRotationMatrix2D((_SIDE / 2, _SIDE / 2), rng.gauss(0, 1.2), 1)
    turn[:, 2] += rng.gauss(0, 1.3), rng.gauss(0, 1.3)
    gray = np.asarray(cv2.warpAffine(gray, turn, (_SIDE, _SIDE), borderMode=cv2.BORDER_REPLICATE), np.uint8)
    if rng.random() < 0.4:
        return gray
    side, at = rng.randint(28, 70), rng.randrange(900)
    small = cv2.resize(gray, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)
    small = cv2.GaussianBlur(small, (0, 0), rng.uniform(0.3, 1.1))
    small += rng.uniform(0, 10) * NOISE[at : at + side, rng.randrange(900) :][:, :side]
    if side > 45 and rng.random() < 0.3:
        small = cv2.GaussianBlur(255 * (small > rng.uniform(165, 205)).astype(np.float32), (0, 0), 0.6)
    return np.asarray(small.clip(0, 255), np.uint8)
