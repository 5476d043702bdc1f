"""Labelled tiles: characters from fonts, and the things that a detector may mistake for one."""

from collections.abc import Mapping, Sequence
from random import Random
from string import ascii_uppercase, digits

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.ocr.glyphs.network import JUNK, RUN, STAR
from ingest.ocr.glyphs.tiles import TILE, Ink, ink_of, tile_of
from training.damage import KINDS, damaged
from training.fonts import BASELINE, CANVAS, CAP_HEIGHT, Face

PRINTED = digits + ascii_uppercase + "?abcdef/-()"
CLASSES = PRINTED + STAR + RUN + JUNK
FOREIGN = "ghkmnrt#%&*+<=>^"
NEEDED = PRINTED + FOREIGN + "~–"
LOPSIDED = "23457ABDFGJKPRTY"  # no character when turned, mirrored or on their side
DRAWS = digits * 3 + ascii_uppercase + PRINTED + STAR + RUN * 8 + JUNK * 14
KIND_SHARES = (2, 2, 3, 3)


def make_samples(
    faces: Mapping[str, list[Face]], packages: Sequence[str], count: int, seed: int
) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    rng = Random(seed)
    tiles, labels = np.zeros((count, TILE, TILE), np.uint8), np.zeros(count, np.int64)
    done = 0
    while done < count:
        face, label = rng.choice(faces[rng.choice(packages)]), rng.choice(DRAWS)
        try:
            drawing = _drawing(face, label, rng)
        except KeyError:  # the face lacks a character
            continue
        tile = tile_of(ink_of(damaged(drawing, rng.choices(KINDS, KIND_SHARES)[0], rng)))
        tiles[done], labels[done] = tile * 255, CLASSES.index(label)
        done += bool(tile.any())
    return tiles, labels


def set_word(face: Face, text: str, gap: int) -> Ink:
    glyphs = [face.glyphs[char] for char in text]
    word = np.zeros((CANVAS, sum(glyph.shape[1] + max(gap, 0) for glyph in glyphs)), np.float32)
    left = 0
    for glyph in glyphs:
        part = word[:, left : left + glyph.shape[1]]
        np.maximum(part, glyph, out=part)
        left += glyph.shape[1] + gap
    return word


def _drawing(face: Face, label: str, rng: Random) -> Ink:
    if label == JUNK:
        return rng.choices([_fragment, _turned, _foreign, _shape], [3, 3, 2, 6])[0](face, rng)
    if label == RUN:
        return _run(face, rng)
    if label == STAR:
        return _star(rng)
    return face.glyphs[rng.choice("-~–") if label == "-" else label]


def _run(face: Face, rng: Random) -> Ink:
    alphabet = rng.choice([digits, digits + "1111", ascii_uppercase + "IIII/"])
    return set_word(face, "".join(rng.choices(alphabet, k=rng.choice([2, 2, 2, 2, 2, 2, 3, 4]))), rng.randint(-2, 11))


def _fragment(face: Face, rng: Random) -> Ink:
    """Only parts that are no other character: the stem of an H is a fair I."""
    char = rng.choice("0234568ACGOQSXZ")
    glyph = face.glyphs[char].copy()
    if char in "2345AXZS" and rng.random() < 0.6:
        cut = int(glyph.shape[1] * rng.uniform(0.35, 0.5))
        return glyph[:, :cut] if char == "4" or rng.random() < 0.5 else glyph[:, -cut:]
    cut = int(CAP_HEIGHT * rng.uniform(0.2, 0.4))
    glyph[slice(BASELINE - CAP_HEIGHT + cut, None) if rng.random() < 0.5 else slice(BASELINE - cut)] = 0
    return glyph


def _turned(face: Face, rng: Random) -> Ink:
    turns = rng.choice([1, 2, 3])
    glyph = face.glyphs[rng.choice("457AFGKRTY" if turns == 2 else LOPSIDED + "689ES")]
    square = cv2.copyMakeBorder(glyph, 0, 0, *[max(CANVAS - glyph.shape[1], 0) // 2] * 2, cv2.BORDER_CONSTANT)
    return np.ascontiguousarray(np.rot90(square, turns))


def _foreign(face: Face, rng: Random) -> Ink:
    return face.glyphs[rng.choice(FOREIGN)]


def _canvas(points: NDArray[np.float64], stroke: int, closed: bool = True) -> Ink:
    """A figure given within -1 to 1; a stroke of 0 fills it."""
    canvas = np.zeros((CANVAS, CANVAS * 3 // 4), np.uint8)
    outline = (points * CAP_HEIGHT / 2 + (CANVAS * 3 // 8, CANVAS // 2)).astype(np.int32)
    if stroke:
        cv2.polylines(canvas, [outline], closed, 255, stroke, cv2.LINE_AA)
    else:
        cv2.fillPoly(canvas, [outline], 255, cv2.LINE_AA)
    return canvas.astype(np.float32) / 255


def _polygon(corners: int, start: float = 0) -> NDArray[np.float64]:
    angles = start + np.arange(corners) * 2 * np.pi / corners
    return np.column_stack([np.sin(angles), -np.cos(angles)])


def _star(rng: Random) -> Ink:
    corners = _polygon(10) * np.tile([1.1, rng.uniform(0.4, 0.58)], 5)[:, None]
    return _canvas(corners, rng.choice([0, 0, 0, rng.randint(2, 5)]))


def _shape(_: Face, rng: Random) -> Ink:
    stroke = rng.randint(2, 8)
    match rng.choice(
        ["solid", "solid", "outline", "ring", "arc", "arrow", "arrow", "waves", "scribble", "specks", "specks"]
    ):
        case "solid":
            return _canvas(_polygon(rng.choice([3, 4, 4, 32]), rng.randrange(8) * np.pi / 4), 0)
        case "outline":
            return _canvas(_polygon(rng.choice([3, 4]), rng.randrange(8) * np.pi / 4), stroke)
        case "ring":
            return _canvas(_polygon(32), rng.randint(2, 3))
        case "arc":
            return _canvas(_polygon(32, rng.uniform(0, 2 * np.pi))[: rng.randint(5, 14)], stroke, closed=False)
        case "arrow":
            wing, neck = rng.uniform(0.25, 0.6), rng.uniform(-0.5, 0.1)
            head = np.array([[-wing, neck], [0, -1], [wing, neck]])
            turn = np.linalg.matrix_power(np.array([[0, -1], [1, 0]]), rng.randrange(4))
            shaft = _canvas(np.array([[0, -0.8], [0, 1.0]]) @ turn, stroke)
            return np.maximum(shaft, _canvas(head @ turn, rng.choice([0, stroke]), closed=False))
        case "waves":
            xs = np.linspace(-1, 1, 24)
            wave = 0.15 * np.sin(xs * rng.uniform(3, 8))
            levels = np.linspace(-0.5, 0.5, rng.choice([2, 3]))
            return np.max([_canvas(np.column_stack([xs, wave + y]), stroke, closed=False) for y in levels], axis=0)
        case "scribble":
            return _canvas(np.array([[rng.uniform(-1, 1), rng.uniform(-1, 1)] for _ in range(7)]), stroke, closed=False)
    spots = [(rng.uniform(-0.8, 0.8), rng.uniform(-0.8, 0.8)) for _ in range(rng.randint(2, 12))]
    return np.max([_canvas(_polygon(7) * rng.uniform(0.08, 0.3) + spot, 0) for spot in spots], axis=0)
