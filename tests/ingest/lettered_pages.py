"""Pages with plain grids and lettering around them, for the tests of word lists and captions. Lengths are points."""

import cv2
import numpy as np
import pymupdf

from ingest.ocr.glyphs import read_spots
from ingest.ocr.text_layer import SheetText
from ingest.page import Page
from ingest.straighten.frame import Frame, Projection
from puzzle_model.diagram import Lattice, Survey
from puzzle_model.grid import Grid
from tests.scanning import scan_page

SCALE = 300 / 72


class Sheet:
    def __init__(self, width=480, height=320):
        self.document = pymupdf.open()
        self.page = self.document.new_page(width=width, height=height)
        self.lattices = []

    def grid(self, left, top, side=5, cell=22):
        for step in range(side + 1):
            self.page.draw_line((left + step * cell, top), (left + step * cell, top + side * cell), width=0.8)
            self.page.draw_line((left, top + step * cell), (left + side * cell, top + step * cell), width=0.8)
        steps = [step * cell for step in range(side + 1)]
        corners = tuple(tuple(((left + x) * SCALE, (top + y) * SCALE) for x in steps) for y in steps)
        self.lattices.append(Lattice(Grid(side, side), corners))
        return self

    def write(self, left, baseline, text, font="helv", size=11, pitch=None):
        """With a pitch, each character is centred in a slot of that width."""
        for index, part in enumerate(text if pitch else [text]):
            offset = (index + 0.5) * pitch - pymupdf.get_text_length(part, font, size) / 2 if pitch else 0
            self.page.insert_text((left + offset, baseline), part, fontname=font, fontsize=size)
        return self

    def column(self, left, top, texts, leading=14, **style):
        for row, text in enumerate(texts):
            self.write(left, top + (row + 0.8) * leading, text, **style)
        return self

    def box(self, *corners, **style):
        self.page.draw_rect(corners, **{"width": 0.6, "color": (0, 0, 0), **style})
        return self

    def star(self, x, y, radius=6):
        angles = np.arange(11) * np.pi / 5
        reach = radius * np.resize([1, 0.42], 11)
        self.page.draw_polyline(
            np.column_stack([x + reach * np.sin(angles), y - reach * np.cos(angles)]).tolist(), fill=0, width=0
        )
        return self

    def surveyed(self, quality=None, seed=0, text_layer=False):
        pixmap = self.page.get_pixmap(dpi=300, colorspace=pymupdf.csGRAY)
        gray = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
        frame = Frame((Projection.scaling(*[self.page.rect.width / gray.shape[1]] * 2),))
        lines = SheetText(self.page).layer(Page(1, gray), frame).lines if text_layer else ()
        if quality:
            gray = straightened(scan_page(self.page, quality, seed), gray.shape)
        page = Page(1, gray, scanned=bool(quality), bilevel=quality == "poor")
        return page, Survey(1, *gray.shape[::-1], lines, tuple(self.lattices), from_ocr=not text_layer)


def straightened(scan, shape):
    to_scan = scan.matrix @ np.diag([scan.dpi / 300, scan.dpi / 300, 1])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    gray = cv2.warpPerspective(scan.image, to_scan, shape[::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE)
    gray = cv2.GaussianBlur(gray, (0, 0), 0.7)
    paper = cv2.blur(cv2.morphologyEx(gray, cv2.MORPH_CLOSE, np.ones((31, 31), np.uint8)), (31, 31))
    return np.interp(gray / np.maximum(paper, 1), [0.15, 0.96], [0, 255]).astype(np.uint8)


def findings(page, detection):
    return {finding.place: finding for finding in detection.findings + read_spots(page, detection.spots)}
