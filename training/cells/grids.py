"""Whole grids in random styles, worn by print, scanner or screen, and cut into labelled tiles."""

from collections.abc import Mapping, Sequence
from random import Random
from string import ascii_uppercase, digits
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.cells.classes import HEADS, TILE, TILE_CELL, TILE_MARGIN
from ingest.ocr.glyphs.tiles import Ink
from ingest.page import Image
from training.cells.contents import Filler
from training.cells.figures import Artist
from training.cells.pen import SCALE, Pen, circle, square, turned
from training.damage import NOISE, SCREENS
from training.fonts import Face

SIDE = 7  # cells
_SIZE = (SIDE + 1) * SCALE
_ON_LINES = {"right": (0.5, 0), "below": (0, 0.5), "corner": (0.5, 0.5)}


class Samples(NamedTuple):
    tiles: Image
    texts: Image
    """255 where a tile has text."""
    labels: NDArray[np.int64]
    """For each of `HEADS`, the index of the class."""
    weights: NDArray[np.float32]
    """Of the line on the right and of the one below: the width in cells of a black line with as much ink."""


def make_samples(
    families: Sequence[Sequence[Face]], symbols: Mapping[str, Sequence[Ink]], count: int, seed: int
) -> Samples:
    rng = Random(seed)
    whole = [[face for face in faces if face.glyphs.keys() >= set(digits + ascii_uppercase)] for faces in families]
    grids = [_grid([rng.choice(faces) for faces in whole if faces], symbols, rng) for _ in range(count // SIDE**2)]
    return Samples(*map(np.concatenate, zip(*grids, strict=True)))


def _grid(faces: Sequence[Face], symbols: Mapping[str, Sequence[Ink]], rng: Random) -> Samples:
    paper = rng.choice([0, 0, 0, rng.uniform(0, 0.15)])
    sheet, text = np.full((_SIZE, _SIZE), 255 * paper, np.uint8), np.zeros((_SIZE, _SIZE), np.uint8)
    pens = [Pen(sheet, text, ((col + 1) * SCALE, (row + 1) * SCALE)) for row, col in np.ndindex(SIDE, SIDE)]
    shares = rng.choice([(1, 0, 0), (6, 3, 1), (6, 2, 2), (1, 6, 0)])
    grounds = [rng.choices([paper, rng.uniform(0.06, 0.5), min(rng.uniform(0.56, 1.3), 1)], shares)[0] for _ in pens]
    for pen, ground in zip(pens, grounds, strict=True):
        pen.fill(square(0.495), ground)
    weights, is_dotted = _rule(pens, rng)
    labels = [dict.fromkeys(HEADS, "") for _ in pens]
    for pen, ground, own in zip(pens, grounds, labels, strict=True):
        ink = rng.choice([1, 1, rng.uniform(0.75, 1), rng.uniform(min(ground + 0.28, 1), 1)])
        ink = rng.uniform(0, ground - 0.45) * rng.randrange(2) if ground > 0.5 else ink
        artist = Artist(rng, symbols, pen.moved(rng.gauss(0, 0.008), rng.gauss(0, 0.008)), ground, ink)
        Filler(artist, rng.choice(faces), own).fill()
    if rng.random() < 0.25:
        for pen, own in zip(pens, labels, strict=True):
            for head, at in _ON_LINES.items():
                if rng.random() < 0.2:
                    own[head] = _on_line(pen.moved(*at), rng.choice(faces), is_dotted, rng)
    small = (SIDE + 1) * TILE_CELL
    sheet, text = _shifted([_worn(sheet, rng), text], small, rng)
    indices = [[names.index(own[head]) for head, names in HEADS.items()] for own in labels]
    return Samples(_tiles(sheet), _tiles(text), np.array(indices), weights)


def _rule(pens: Sequence[Pen], rng: Random) -> tuple[NDArray[np.float32], bool]:
    """Draws the lines. Returns their weights, and whether every corner has a dot."""
    thin, pale = 0.012 * 4 ** rng.random(), rng.choice([1, 1, rng.uniform(0.2, 1)])
    thick, share = min(thin * rng.uniform(1.6, 3) + rng.uniform(0, 0.07), 0.2), rng.choice([0, 0.1, 0.4, 0.5])
    dashes, duty = rng.choice([1, 1, rng.randint(3, 10)]), rng.uniform(0.3, 0.7)
    is_dotted = rng.random() < 0.12
    if is_dotted or rng.random() < 0.06:
        pale *= rng.random() < 0.4
    sheet, weights = pens[0].sheet, np.zeros((2, SIDE + 1, SIDE), np.float32)
    offsets = np.arange(-8, 8) + 0.5
    along = np.where(np.arange(SCALE) * dashes / SCALE % 1 < duty, 1, dashes == 1)
    inked = along.mean()
    for direction, line, start in np.ndindex(weights.shape):
        is_thick = rng.random() < (0.6 if line in (0, SIDE) else share)
        width, ink = (thick, 1.0) if is_thick else (thin, pale)
        cover = np.interp(abs(offsets - rng.gauss(0, 0.3)) - width * SCALE / 2, (-0.5, 0.5), (ink, 0))
        beyond = round(width * SCALE / 2) * is_thick
        run = np.ones(SCALE + 2 * beyond) if is_thick else along
        left, top = start * SCALE + SCALE // 2 - beyond, line * SCALE + SCALE // 2
        window = (sheet if direction else sheet.T)[top - 8 : top + 8, left : left + len(run)]
        window += ((255 - window) * cover[:, None] * run).astype(np.uint8)
        weights[direction, line, start] = cover.sum() * (1 if is_thick else inked) / SCALE
    if is_dotted:
        dot = rng.choice([circle, circle, square])(rng.uniform(0.03, 0.085))
        for row, col in np.ndindex(SIDE + 1, SIDE + 1):
            pens[0].moved(col - 0.5, row - 0.5).fill(dot, 1)
    return np.column_stack([weights[0, 1:].T.ravel(), weights[1, 1:].ravel()]), is_dotted


def _on_line(pen: Pen, face: Face, is_dotted: bool, rng: Random) -> str:
    kind = rng.choice(["black", "black", "white", "white", "sign"])
    radius = rng.triangular(0.13 if is_dotted else 0.09, 0.32, 0.14)
    if kind != "sign":
        inside = rng.choice([1, rng.uniform(0.4, 1)]) if kind == "black" else rng.choice([0, 0, rng.uniform(0, 0.25)])
        pen.shape(circle(radius), inside, 1 if kind == "white" else rng.choice([None, 1]), rng.uniform(0.015, 0.05))
    elif (style := rng.random()) < 0.35:
        pen.stroke(turned([(-0.07, -0.12), (0.07, 0), (-0.07, 0.12)], rng.randrange(4) * np.pi / 2), 1, 0.03)
    elif style < 0.55:
        pen.shape(turned(square(0.12), rng.randrange(2) * np.pi / 4), rng.choice([0, 1]), 1, 0.02)
    else:
        pen.fill(square(0.13), 0)
        glyph = face.glyphs[rng.choice("XV12345")][24:104]
        pen.stamp(glyph, (0.32 * glyph.shape[1] / len(glyph), 0.32), 1)
    return kind


def _worn(sheet: Image, rng: Random) -> Image:
    """At another resolution, and perhaps blurred, grainy, speckled, compressed or in black and white."""
    kind = rng.choices(["clean", "screen", "scan", "bilevel"], [4, 2, 3, 1.5])[0]
    if kind == "clean":
        return sheet
    cell = {"screen": rng.uniform(14, 44), "scan": rng.uniform(22, 64), "bilevel": rng.uniform(36, 80)}[kind]
    size = round(cell * (SIDE + 1))
    method = cv2.INTER_AREA if kind != "screen" or cell < 26 or rng.random() < 0.8 else cv2.INTER_LINEAR
    dark = cv2.resize(sheet, (size, size), interpolation=method).astype(np.float32)
    if kind != "screen":
        for _ in range(rng.choice([0, 8, 40])):
            at = rng.randrange(size), rng.randrange(size)
            cv2.circle(dark, at, int(cell * rng.uniform(0, 0.028)), (rng.uniform(60, 255),), -1)
        top, left = (rng.randrange(len(NOISE) - size) for _ in range(2))
        noise = NOISE[top : top + size, left : left + size]
        dark = cv2.GaussianBlur(dark, (0, 0), rng.uniform(0.4, 1.3 if kind == "scan" else 0.8))
        dark += noise * rng.uniform(1, 9)
    if kind == "scan":
        shade = cv2.resize(noise[:4, :4], (size, size), interpolation=cv2.INTER_CUBIC) * rng.uniform(0, 7)
        ghost = cv2.blur(dark[::-1, ::-1], (5, 5)) * rng.choice([0, 0, rng.uniform(0, 0.1)])
        dark = np.maximum(dark * rng.uniform(0.85, 1.25) + shade, ghost)
    elif kind == "bilevel":
        screen = np.tile(rng.choice(SCREENS), (size // 4 + 1,) * 2)[:size, :size]
        dark = 255 * (dark > 255 * (rng.uniform(0.38, 0.5) + (screen - 0.5) * rng.uniform(0.65, 0.95)))
        dark = cv2.GaussianBlur(dark.astype(np.float32), (0, 0), rng.uniform(0.5, 1.5))
    worn = np.clip(dark, 0, 255).astype(np.uint8)
    if kind != "bilevel" and rng.random() < 0.4:
        packed = cv2.imencode(".jpg", worn, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 90)])[1]
        worn = cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE)
    return np.asarray(cv2.resize(worn, (_SIZE, _SIZE)), np.uint8)


def _shifted(pictures: Sequence[Image], size: int, rng: Random) -> list[Image]:
    """As through a lattice that is a little off, and at the network's scale."""
    error = rng.choice([0.3, 1, 1.8])
    matrix = cv2.getRotationMatrix2D((_SIZE / 2,) * 2, rng.gauss(0, 0.25 * error), rng.gauss(1, 0.005 * error))
    matrix[:, 2] += rng.gauss(0, error), rng.gauss(0, error)
    moved = (cv2.warpAffine(picture, matrix, (_SIZE, _SIZE)) for picture in pictures)
    return [np.asarray(cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA)) for picture in moved]


def _tiles(picture: Image) -> Image:
    start = TILE_CELL // 2 - TILE_MARGIN
    windows = np.lib.stride_tricks.sliding_window_view(picture[start:, start:], (TILE, TILE))
    return windows[::TILE_CELL, ::TILE_CELL][:SIDE, :SIDE].reshape(-1, TILE, TILE)
