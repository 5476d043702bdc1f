"""What each reader contributes, on fonts held out from training: `python -m training.measure FONTS`."""

import sys
from pathlib import Path
from random import Random
from string import ascii_uppercase, digits

import numpy as np

from ingest.detection import Snippet, TextSpot
from ingest.ocr.glyphs import glance, read_spots
from ingest.ocr.glyphs.lineup import read_tiles
from ingest.ocr.glyphs.tiles import ink_of, tile_of
from ingest.page import Page
from puzzle_model.diagram import Box
from puzzle_model.place import Layer, Place
from training.damage import KINDS, damaged
from training.fonts import HELD_OUT, Face, load_faces

SAMPLES = 400
SURE = 0.99


def measure(faces: list[Face], alphabet: str, kind: str, rng: Random) -> list[int]:
    """Errors of Tesseract, of the network and of both; then of both, sure errors and unsure right readings."""
    truth = rng.choices(alphabet, k=SAMPLES)
    images = [damaged(rng.choice(faces).glyphs[char], kind, rng) for char in truth]
    alone = [text.upper() for text, _ in read_tiles([tile_of(ink_of(image)) for image in images], truth)]
    glanced = ["".join(glyph.likeliest for glyph in glyphs) for glyphs in glance(images, alphabet)]
    spots = [TextSpot(Place(Layer.TEXT), (Snippet(image, Box(0, 0, 1, 1)),), alphabet) for image in images]
    found = read_spots(Page(1, images[0]), spots)
    wrong = np.array([alone, glanced, [finding.value for finding in found]]) != truth
    sure = np.array([finding.confidence >= SURE for finding in found])
    return [*wrong.sum(axis=1), (wrong[-1] & sure).sum(), (~wrong[-1] & ~sure).sum()]


def main() -> None:
    packages = load_faces(Path(sys.argv[1]), HELD_OUT, digits + ascii_uppercase)
    faces = [face for package in packages.values() for face in package]
    print(f"| {SAMPLES} of each | Tesseract wrong | network wrong | both wrong | wrong but sure | right but unsure |")
    print("|---" * 6 + "|")
    for name, alphabet in (("digits", digits), ("capitals", ascii_uppercase)):
        for kind in KINDS:
            print(f"| {name}, {kind} |", " | ".join(map(str, measure(faces, alphabet, kind, Random(3)))), "|")


if __name__ == "__main__":
    main()
