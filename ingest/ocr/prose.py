"""Reads a page's prose from its pixels."""

from collections.abc import Sequence
from itertools import groupby

import cv2
import numpy as np

from ingest.ocr import tesseract
from ingest.page import Page
from puzzle_model.diagram import Box, Lattice, TextLine, Word


def read_prose(page: Page, lattices: Sequence[Lattice]) -> list[TextLine]:
    gray = page.gray.copy()
    for lattice in lattices:
        cv2.fillPoly(gray, [np.array(lattice.box.grown(lattice.cell_size / 8).corners, np.int32)], 255)
    rows = [row.split("\t") for row in tesseract.run([gray], "tsv", "--psm 3").splitlines()[1:]]
    lines = []
    for _, group in groupby((row for row in rows if row[11].strip()), lambda row: row[1:5]):
        words = []
        for row in group:
            left, top, width, height = map(int, row[6:10])
            words.append(Word(row[11], Box(left, top, left + width, top + height), float(row[10]) / 100))
        lines.append(TextLine(tuple(words), max(word.box.height for word in words) * 1.08))
    return lines
