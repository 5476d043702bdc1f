"""A second look at what Tesseract's feel for English spoils: a symbol in quotes, and a code such as XOXXO."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase, digits

import numpy as np

from ingest.ocr.glyphs import Glyph, glance
from ingest.ocr.prose_layout import Edges, InkLine, Layout
from puzzle_model.diagram import Box, Word

ALPHABET = ascii_uppercase + digits
SURE = 0.9
SURE_WORD = 0.93
# Lengths are in heights of the line's tall letters.
QUOTE_FLOOR = 0.45
MAX_SYMBOL_WIDTH = 1.5
SPACE = 0.25
CAPITAL = 0.8
BAR_WIDTH = 0.3
"""A quoted bar is a capital I, which most faces without serifs cannot tell from a small L."""
ROUND_WIDTH = 0.8
"""A ring this wide is the letter, not the digit."""
CODE = re.compile(r"([A-Za-z0-9%|@]*[A-Z0-9][A-Za-z0-9%|@]*)([.,;]?)")
TWINS = str.maketrans("01", "OI")


def with_symbols_mended(words: list[Word], line: InkLine, layout: Layout) -> list[Word]:
    words = [_code_mended(word, line, layout) for word in words]
    for opening, inner, closing in _quoted(line):
        covered = [word for word in words if word.box.left < inner.right and word.box.right > inner.left]
        text = "".join(word.text for word in covered)
        if sum(char.isalnum() for char in text) <= 2 and (symbol := _symbol(inner, text, line, layout)):
            before, after = re.findall(r"^\(?", text)[0], re.findall(r"[.,;:)]*$", text[1:])[0]
            mended = Word(f"{before}‘{symbol}’{after}", Box(opening, line.box.top, closing, line.box.bottom), SURE)
            words = sorted([mended, *(word for word in words if word not in covered)], key=lambda word: word.box.left)
    return words


def _quoted(line: InkLine) -> Iterator[tuple[float, Box, float]]:
    """Each capital between two raised marks, with the outer ends of those marks."""
    left, top, right, bottom = line.edges.T
    is_raised = bottom < line.baseline - QUOTE_FLOOR * line.height
    rest = line.edges[~is_raised]
    marks = [mark for mark in line.edges[is_raised] if _is_quote(mark, rest, line)]
    for opening, closing in pairwise(sorted(marks, key=lambda mark: mark[0])):
        middle = (left + right) / 2
        between = (middle > opening[2]) & (middle < closing[0]) & (top < line.baseline - 0.3 * line.height)
        before = right[(middle < opening[0]) & ~is_raised]
        if between.any() and closing[0] - opening[2] < MAX_SYMBOL_WIDTH * line.height:
            inner = Box(left[between].min(), top[between].min(), right[between].max(), bottom[between].max())
            if inner.height > CAPITAL * line.height and opening[0] - before.max(initial=0) > SPACE * line.height:
                yield float(opening[0]), inner, float(closing[2])


def _is_quote(mark: Edges, rest: Edges, line: InkLine) -> bool:
    """The dot of an i has a stem under it."""
    middle = (mark[0] + mark[2]) / 2
    is_dot = ((rest[:, 0] <= middle) & (rest[:, 2] >= middle) & (rest[:, 1] >= mark[3])).any()
    return bool(
        not is_dot and mark[1] < line.baseline - CAPITAL * line.height and mark[3] - mark[1] > 0.15 * line.height
    )


def _symbol(box: Box, first_reading: str, line: InkLine, layout: Layout) -> str | None:
    if box.width < BAR_WIDTH * box.height:
        return "I"
    glyphs = _glyphs(box, line, layout)
    if len(glyphs) != 1:
        return None
    ring = sum(glyphs[0].chances[ALPHABET.index(char)] for char in "O0")
    if ring > SURE:
        return "O" if box.width > ROUND_WIDTH * box.height or "0" not in first_reading else "0"
    return glyphs[0].likeliest if glyphs[0].confidence > SURE else None


def _code_mended(word: Word, line: InkLine, layout: Layout) -> Word:
    """Reads a doubtful word of capitals and digits letter by letter."""
    match = CODE.fullmatch(word.text)
    if not match or word.confidence >= SURE_WORD or 2 * sum(char.islower() for char in word.text) > len(match[1]):
        return word
    own = line.letters[_within(line.letters, word.box.grown(SPACE * line.height / 2))]
    own = own[own[:, 1] < line.baseline - 0.4 * line.height]
    if abs(len(own) - len(match[1])) > 1 or not len(own) or np.ptp(own[:, 1]) > (1 - CAPITAL) * line.height:
        return word
    glyphs = _glyphs(Box(*own[:, :2].min(axis=0), *own[:, 2:].max(axis=0)), line, layout)
    text = "".join(glyph.likeliest for glyph in glyphs)
    if len(glyphs) != len(own) or any(_sureness(glyph) < SURE for glyph in glyphs):
        return word
    plain = re.sub("[O0]", "", text)
    if plain.isalpha():
        text = text.replace("0", "O")
    elif plain.isdigit():
        text = text.replace("O", "0")
    elif text.translate(TWINS) == match[1].translate(TWINS):
        return word
    return replace(word, text=text + match[2], confidence=max(word.confidence, SURE))


def _within(edges: Edges, box: Box) -> np.ndarray:
    middle = (edges[:, 0] + edges[:, 2]) / 2
    return (middle > box.left) & (middle < box.right)


def _sureness(glyph: Glyph) -> float:
    """Not counting the doubt between O and 0, which the neighbours settle."""
    return max(glyph.confidence, sum(glyph.chances[ALPHABET.index(char)] for char in "O0"))


def _glyphs(box: Box, line: InkLine, layout: Layout) -> tuple[Glyph, ...]:
    own = _within(line.edges, box) & (line.edges[:, 1] < box.bottom - box.height / 3)
    image = layout.cut(InkLine(line.labels[own], line.edges[own]), box.grown(2)) if own.any() else None
    return () if image is None else glance([np.pad(image, 4, constant_values=255)], ALPHABET)[0]
