"""Cut out the text of a tag: in a box, circle or arrow of any shade, or bare beside an arrow."""

from collections.abc import Sequence

import cv2
import numpy as np

from ingest.detect.figures import Figure
from ingest.detection import Snippet
from ingest.page import Image, Page
from ingest.pixels.geometry import crop, moved
from ingest.pixels.quick import quantiles
from ingest.pixels.shaded_text import cut_out, text_contrast
from puzzle_model.diagram import Box

MOST_GLYPHS = 4
LEAST_CONTRAST = 70  # in gray levels, between a tag and its text
RIM = 0.07
"""The band along a tag's outline that holds no text, as a share of the tag's thickness."""
TEXT_HEIGHTS = (0.2, 0.92)
"""As shares of the tag's thickness."""
SHORTEST_GLYPH = 0.55
"""As a share of the tallest: a lower-case letter beside a digit."""
ONE_LINE = 1.35  # text higher than this many times its tallest glyph has several lines
BOLDEST = 0.8
"""The most of its box that a glyph wider than a stroke fills: more is the hole of a letter."""
LETTER_SPACING = 0.5
"""The widest gap within a word, in heights of its text."""


def enclosed_text(page: Page, figure: Figure, within: Box | None = None) -> Snippet | None:
    """The few glyphs in a figure, or in one part of it."""
    solid = np.pad(figure.solid, 1)
    depth = cv2.distanceTransform(solid, cv2.DIST_L2, 3)[1:-1, 1:-1]
    if within:
        part = np.zeros_like(figure.solid)
        crop(part, moved(within, -figure.box.left, -figure.box.top))[:] = 1
        depth = depth * part
    thickness = 2 * float(depth.max())
    rim = RIM * thickness + 1 + page.scanned
    inside = depth > rim
    if not inside.any():
        return None
    gray = crop(page.gray, figure.box)
    darkest, ground, lightest = quantiles(gray[inside], (0.02, 0.5, 0.98))
    contrast = text_contrast(ground, darkest, lightest)
    if abs(contrast) < LEAST_CONTRAST:
        return None
    strength = np.clip((gray - ground) / contrast, 0, 1) * inside
    glyphs = _glyph_mask((strength > 0.5).astype(np.uint8), depth > 1.7 * rim, thickness)
    if glyphs is None:
        return None
    x, y, width, height = cv2.boundingRect(glyphs)
    return cut_out(strength, glyphs, Box(x, y, x + width, y + height), figure.box)


def _glyph_mask(marks: Image, core: np.ndarray, thickness: float) -> Image | None:
    """The marks that are a short line of text, without specks and what is left of the outline."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(marks)
    in_core = np.bincount(labels[core], minlength=count) / np.maximum(stats[:, cv2.CC_STAT_AREA], 1)
    widths, heights, areas = (stats[:, stat] for stat in (cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT, cv2.CC_STAT_AREA))
    marked = [label for label in range(1, count) if in_core[label] > 0.5]
    tallest = max((heights[label] for label in marked), default=0)
    glyphs = [label for label in marked if heights[label] >= SHORTEST_GLYPH * tallest]
    if not (0 < len(glyphs) <= MOST_GLYPHS and TEXT_HEIGHTS[0] <= tallest / thickness <= TEXT_HEIGHTS[1]):
        return None
    if any(widths[label] > tallest / 2 and areas[label] > BOLDEST * widths[label] * heights[label] for label in glyphs):
        return None
    x, y, width, height = cv2.boundingRect(np.isin(labels, glyphs).astype(np.uint8))
    if height > ONE_LINE * tallest:
        return None
    mask = np.zeros_like(marks)
    window = np.s_[y : y + height, x : x + width]
    mask[window] = np.isin(labels[window], marked)  # with the crumbs of glyphs that a scan broke
    return mask


def bare_word(page: Page, first: Figure, figures: Sequence[Figure]) -> Snippet | None:
    """The word that a glyph belongs to, if it is short enough to be a tag."""
    word, box = [first], first.box
    while beside := [other for other in figures if other not in word and _continues(box, other.box)]:
        word += beside
        box = Box.union(glyph.box for glyph in word)
        if len(word) > MOST_GLYPHS:
            return None
    if box.width > MOST_GLYPHS * box.height:
        return None
    return Snippet(crop(page.gray, box.grown(1)), box)


def _continues(word: Box, glyph: Box) -> bool:
    shorter, taller = sorted((word.height, glyph.height))
    shared = min(word.bottom, glyph.bottom) - max(word.top, glyph.top)
    return shorter >= SHORTEST_GLYPH * taller and shared > 0.7 * shorter and word.gap(glyph) <= LETTER_SPACING * taller
