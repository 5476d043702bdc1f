"""Pictures, signs and arrows from symbol fonts, by the class that they stand for."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ingest.detect.cells.classes import Figure
from ingest.ocr.glyphs.tiles import Ink
from puzzle_model.place import Mark
from training.cells.figures import ANGLES
from training.fonts import SYMBOLS

_SIZE = 109  # the only one that the emoji font has
_PICTURES = "🌲🌳🌴🌵🐟🐠🐡🦈🐳🐑🐏🐐🐺🐕🦊💡💣⛺🏠🏰⚓🚢⛵🐍🐌🐁🧀🌷🌸🍀🍎🍄👑🚩🐞🐝🐢🐘🐈🐇🐄🐖🚗🔑🔔🙂👻"
_IN_BOTH = {Figure.PICTURE: _PICTURES, Figure.SUN: "☀🌞🔆", Figure.MOON: "🌙🌛🌜"}
_IN_BLACK = {
    Figure.PICTURE: "♞♘♛♕♜♖♚♝☃☂✈☎",
    Figure.SUN: "☼🌣✺✹",
    Figure.MOON: "☾☽⏾",
    Figure.OTHER: "♥♡♠♣♤♧✓✔#%&*=<>@§∞≠÷√♪♫⊕⊗⊙◐◑◒◓▣▤▥▦▧▨◧◨⌂",
    Mark.STAR: "★☆✩✭✮✯",
    Mark.CROSS: "×✕✖✗✘",
    Mark.WAVES: "≈≋∼♒",
}
_RIGHTWARD = "→→→⇨➔➜➝➞➡⇒🡒🡢🠖"


def load_symbols(folder: Path) -> dict[str, list[Ink]]:
    black, coloured = (
        ImageFont.truetype(next((folder / f"fonts-{package}").rglob("*.ttf")), _SIZE) for package in SYMBOLS
    )
    symbols: dict[str, list[Ink]] = defaultdict(list)
    for font, table in ((black, _IN_BOTH), (coloured, _IN_BOTH), (black, _IN_BLACK)):
        for name, characters in table.items():
            glyphs = [_cut(_drawn(font, char)) for char in characters]
            symbols[name] += glyphs + [np.ascontiguousarray(glyph[:, ::-1]) for glyph in glyphs]
    for char in _RIGHTWARD:
        for towards, angle in ANGLES.items():
            symbols[towards].append(_cut(_drawn(black, char).rotate(90 - np.degrees(angle), fillcolor="white")))
    return dict(symbols)


def _drawn(font: ImageFont.FreeTypeFont, char: str) -> Image.Image:
    picture = Image.new("RGB", (2 * _SIZE, 2 * _SIZE), "white")
    ImageDraw.Draw(picture).text((_SIZE, _SIZE), char, "black", font, anchor="mm", embedded_color=True)
    return picture


def _cut(picture: Image.Image) -> Ink:
    ink = 1 - np.asarray(picture.convert("L"), np.float32) / 255
    rows, cols = (np.flatnonzero((ink > 0.05).any(axis=axis)) for axis in (1, 0))
    return ink[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] / ink.max() ** 0.5
