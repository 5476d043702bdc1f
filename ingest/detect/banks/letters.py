"""The letters and numbers printed on a bank's pieces."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from statistics import fmean

import cv2
import numpy as np

from ingest.detect.banks.fitting import Fit
from ingest.detect.figures import Figure
from ingest.detection import Snippet
from ingest.page import Page
from ingest.pixels.geometry import crop
from ingest.pixels.quick import quantile
from ingest.pixels.shaded_text import cut_out, text_contrast
from puzzle_model.diagram import Box, Finding
from puzzle_model.expected import LETTERS
from puzzle_model.place import Layer
from puzzle_model.shape import Shape, usual_letter

# Lengths are in cells of the bank.
LINE_MARGIN = 0.07  # left out along a cell's sides
SHORTEST_GLYPH = 0.3
LABEL_HEIGHTS = (0.4, 1.8)  # of a letter that stands next to its shape
LABEL_REACH = 1.2

LEAST_CONTRAST = 65  # in gray levels, between a piece and its text
MOSTLY = 0.7  # letters next to shapes count only where this share of the shapes have one
CRUMB = 0.15
"""A mark with this share of the largest one's ink is a stroke of the same broken letter."""
LEAST_INK = 0.012
"""As a share of the cell."""

OWN_LETTERING = 0.01
"""The chance that a bank's letters have nothing to do with its shapes."""
OTHER_HABIT = 0.0001
"""The chance that one shape in a bank with the usual letters has a particular other letter."""
SECOND_NAME = 0.05
"""The same for a letter that is also in use for the shape; these are listed by its size and usual letter."""
SECOND_NAMES = {(4, "S"): "ZN", (4, "L"): "J", (4, "O"): "QD", (5, "N"): "S", (5, "Z"): "S", (5, "L"): "J"}
MISREAD = 0.03
"""However sure a reading is, it says no more than this against the whole bank's usage."""
UNLISTED = 0.1
"""The share of a reading's doubt that goes to the usual letter where it is not among the runners-up."""


def text_in(page: Page, cell: Box, tone: float) -> Snippet | None:
    """What is written in one cell of a piece, dark on its fill or light on it."""
    inner = cell.grown(-LINE_MARGIN * cell.width)
    inner = Box(*(round(side) for side in inner))
    gray = crop(page.gray, inner)
    if not gray.size or max(tone - gray.min(), gray.max() - tone) < LEAST_CONTRAST:
        return None
    contrast = text_contrast(tone, quantile(gray, 0.015), quantile(gray, 0.985))
    if abs(contrast) < LEAST_CONTRAST:
        return None
    strength = np.clip((gray - tone) / contrast, 0, 1)
    count, labels, stats, centres = cv2.connectedComponentsWithStats((strength > 0.4).astype(np.uint8))
    off_centre = np.abs(centres / gray.shape[::-1] - 0.5).max(axis=1)
    marks = [label for label in range(1, count) if off_centre[label] < 0.38 and not _is_frame(stats[label], gray.shape)]
    areas = stats[marks, cv2.CC_STAT_AREA]
    strokes = np.array(marks, int)[areas >= CRUMB * areas.max(initial=0)]
    x, y, width, height = cv2.boundingRect(np.isin(labels, strokes).astype(np.uint8))
    if height < SHORTEST_GLYPH * cell.height or areas.sum() < LEAST_INK * cell.height**2:
        return None
    return cut_out(strength, np.isin(labels, marks).astype(np.uint8), Box(x, y, x + width, y + height), inner)


def _is_frame(stats: np.ndarray, size: tuple[int, ...]) -> bool:
    """Whether a mark spans its cell both ways, as what is left of an outline does."""
    return bool(stats[cv2.CC_STAT_HEIGHT] >= size[0] - 1 and stats[cv2.CC_STAT_WIDTH] >= size[1] - 1)


def letters_of(page: Page, fits: Sequence[Fit], loose: Sequence[Figure]) -> dict[Fit, Snippet]:
    """Each shape's letter, from inside it or, where the bank has none there, from next to it."""
    inside = {}
    for fit in fits:
        texts = [text for cell in fit.cells.values() if (text := text_in(page, cell, fit.tone))]
        if texts:
            inside[fit] = max(texts, key=lambda text: int((255 - text.image).sum()))
    if inside:
        return inside
    beside: dict[Fit, Snippet] = {}
    for figure in loose:
        fit = min(fits, key=lambda fit: min(cell.gap(figure.box) for cell in fit.cells.values()))
        side = max(cell.width for cell in fit.cells.values())
        is_letter = LABEL_HEIGHTS[0] <= figure.box.height / side <= LABEL_HEIGHTS[1]
        if is_letter and fit.box.gap(figure.box) <= LABEL_REACH * side:
            beside.setdefault(fit, Snippet(crop(page.gray, figure.box.grown(1)), figure.box))
    return {fit: beside[fit] for fit in fits if fit in beside} if len(beside) >= MOSTLY * len(fits) else {}


def weigh_letters(findings: Sequence[Finding]) -> list[Finding]:
    """All findings, with each shape's letter weighed by its usual one as far as the bank as a whole follows usage.

    The letters are tiny and often on halftone, while the shape itself is read with ease.
    """
    shapes = {f.place.cell: Shape.parse(f.value) for f in findings if f.place.layer is Layer.SHAPE and f.value}
    named = {
        finding: (shape, letter)
        for finding in findings
        if finding.place.layer is Layer.SHAPE_LETTER
        and (shape := shapes.get(finding.place.cell))
        and (letter := usual_letter(shape))
    }
    # Where most letters are blurred, what is left of another may pass for a sure I.
    blur = fmean([1 - finding.confidence for finding in named] or [0])
    for_usage = (1 - OWN_LETTERING) * prod(_evidence(finding, *named[finding], blur) for finding in named)
    follows = for_usage / (for_usage + OWN_LETTERING)
    return [_mixed(f, *named[f], follows, blur) if f in named else f for f in findings]


def _evidence(finding: Finding, shape: Shape, usual: str, blur: float) -> float:
    """How much likelier a reading is in a bank with the usual letters than in one with any; 1 if nothing was read."""
    read = {value: chance for value, chance in _as_read(finding).items() if value}
    unread = max(1 - sum(read.values()), MISREAD, blur)
    return unread + len(LETTERS) * sum(chance * _prior(value, shape, usual) for value, chance in read.items())


def _as_read(finding: Finding) -> dict[str, float]:
    return {finding.value: finding.confidence, **dict(finding.runners_up)}


def _chances(finding: Finding, usual: str, blur: float) -> dict[str, float]:
    chances = _as_read(finding)
    unreadable = chances.pop("", 0)
    chances[usual] = max(chances.get(usual, 0), UNLISTED * max(1 - finding.confidence, blur), unreadable, 1e-6)
    return chances


def _prior(value: str, shape: Shape, usual: str) -> float:
    if value == usual:
        return 1.0
    return SECOND_NAME if value in SECOND_NAMES.get((len(shape), usual), "") else OTHER_HABIT


def _mixed(finding: Finding, shape: Shape, usual: str, follows: float, blur: float) -> Finding:
    """In a bank with letters of its own, the usual one has no more chance than its ink gives it."""
    by_usage = {value: chance * _prior(value, shape, usual) for value, chance in _chances(finding, usual, blur).items()}
    total, read = sum(by_usage.values()), _as_read(finding)
    mixed = {value: follows * by_usage[value] / total + (1 - follows) * read.get(value, 0) for value in by_usage}
    (value, confidence), *others = sorted(mixed.items(), key=lambda item: -item[1])
    return replace(finding, value=value, confidence=confidence, runners_up=tuple(others))
