"""The ink of which a bank's pieces are made."""

from collections.abc import Iterator

import cv2
import numpy as np

from ingest.detect.figures import ink_mask
from ingest.page import Image, Page
from ingest.pixels.quick import padded
from ingest.pixels.sparse import inked_windows
from puzzle_model.expected import Bank

INK_LEVEL = 236
SCANNED_INK_LEVEL = 215
"""Light enough to take in a faint tint with no outline."""
HALFTONE_SHIPS = (205, 5)
"""An ink level and a smoothing that round off a gray segment which is left as dots."""
BLACK_LEVEL = 110
STOUT = np.ones((15, 15), np.uint8)  # a ship's segment is thicker than this many pixels, and an outline is not
BLACK_SHARE = 0.3  # a patch of tint with so much stout black on it is only the ships' ground


def bank_ink(page: Page, kind: Bank) -> Image:
    if page.bilevel and kind is Bank.FLEET:
        return ink_mask(page, *HALFTONE_SHIPS)
    ink = ink_mask(page, SCANNED_INK_LEVEL if page.scanned else INK_LEVEL)
    if kind is not Bank.FLEET:
        return ink
    for outline in list(_outermost(ink)):
        left, top, width, height = cv2.boundingRect(outline)
        window = np.s_[top : top + height, left : left + width]
        if min(width, height) > len(STOUT):
            black = (page.gray[window] <= BLACK_LEVEL).view(np.uint8)
            enough = BLACK_SHARE * cv2.countNonZero(ink[window])
            if cv2.countNonZero(black) > enough and cv2.countNonZero(_stout(black)) > enough:
                ink[window] = black
    return ink


def _outermost(ink: Image) -> Iterator[cv2.typing.MatLike]:
    for rows, cols in inked_windows(ink, len(STOUT)):
        corner = cols.start, rows.start
        yield from cv2.findContours(ink[rows, cols], cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=corner)[0]


def _stout(black: Image) -> Image:
    return np.asarray(cv2.morphologyEx(padded(black, 1), cv2.MORPH_OPEN, STOUT), np.uint8)
