"""Tells bold words by the width of their strokes."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ingest.page import Image, window_of
from puzzle_model.diagram import TextLine, Word

BOLD_STROKE = 0.125
"""In ems: a stroke this wide is bold on any page."""
PLAIN_STROKE = 0.06
"""In ems: a stroke this thin is never bold."""
BOLDER = 1.3
"""Between the two, bold is this much wider than the page's usual stroke."""
LINE_AGREEMENT = 0.7
"""Where this much of a line is bold, all of it is: short words and numbers measure badly."""


def with_bold_marked(lines: Sequence[TextLine], ink: Image) -> list[TextLine]:
    strokes = [[_stroke(word, ink) / line.size for word in line.words] for line in lines]
    if not strokes:
        return []
    # Small print measures thin, so each word counts by the paper that it takes.
    areas = [max(1, word.box.width * line.size) for line in lines for word in line.words]
    usual = float(np.percentile(np.concatenate(strokes), 40, weights=areas, method="inverted_cdf"))
    threshold = float(np.clip(BOLDER * usual, PLAIN_STROKE, max(BOLD_STROKE, usual * 1.1)))
    marked = []
    for line, widths in zip(lines, strokes, strict=True):
        bold = np.array(widths) > threshold
        share = np.average(bold, weights=[len(word.text) for word in line.words])
        words = (
            replace(word, bold=bool(own or share > LINE_AGREEMENT)) for word, own in zip(line.words, bold, strict=True)
        )
        marked.append(replace(line, words=tuple(words)))
    return marked


def _stroke(word: Word, ink: Image) -> float:
    """Twice the ink over the length of its outline. Blur spreads ink but adds none, so this holds on photos too."""
    dark = 255 - ink[window_of(word.box.grown(2))]
    if not dark.size:
        return 0.0
    outlines, _ = cv2.findContours((dark > dark.max() // 2).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    length = sum(cv2.arcLength(outline, closed=True) + np.pi for outline in outlines)
    return 2 * cv2.sumElems(cv2.threshold(dark, 25, 0, cv2.THRESH_TOZERO)[1])[0] / 255 / max(length, 1)
