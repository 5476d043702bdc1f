"""A second look at what Tesseract's feel for English spoils: a quoted symbol, a code such as XOXXO, a capital I."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase, digits

import numpy as np

from ingest.ocr.glyphs import Glyph, glance
from ingest.ocr.prose_layout import INK, Edges, InkLine, Layout
from puzzle_model.diagram import Box, Word

ALPHABET = ascii_uppercase + digits
SURE = 0.9
"""The confidence that a glyph needs to overrule Tesseract, and that a mended word is given."""
SURE_WORD = 0.93
"""A code that Tesseract read with this confidence is left alone."""
# Lengths are in heights of the line's tall letters.
QUOTE_FLOOR = 0.45  # a mark that ends this far above the baseline may be a quote
MAX_SYMBOL_WIDTH = 1.5  # between its quotes
MIN_QUOTE, MAX_QUOTE = 0.12, 0.5  # how far a quote that has run into its letter overhangs the foot
COMMA_TAIL = 0.09  # how far a comma hangs below the line, at the least
SPACE = 0.25  # the narrowest between words
CAPITAL = 0.8  # the lowest
BAR_WIDTH = 0.3
"""A quoted bar is a capital I, which most faces without serifs cannot tell from a small L."""
ROUND_WIDTH = 0.8
"""A ring this wide is the letter, not the digit."""
CODE = re.compile(r"([A-Za-z0-9%|@]*[A-Z0-9][A-Za-z0-9%|@!]*\]?)([.,;]?)")
LOST_CAPITAL = re.compile(r"^l(?=[cdgmnrs][a-z]{3})")
"""No English word starts so: it is "Islands" in a face whose I and l are alike."""
RUN_ON = re.compile(r"([‘'\"“]\S[’'\"”]?|[^a-z]{0,3})([a-z]{2,})")
RUN_INTO = re.compile(r"([a-z]{2,}?)([‘'\"“]?\S[’'\"”][.,;]?)")
TWINS = str.maketrans("01", "OI")


def with_symbols_mended(words: list[Word], line: InkLine, layout: Layout) -> list[Word]:
    words = [_code_mended(replace(word, text=LOST_CAPITAL.sub("I", word.text)), line, layout) for word in words]
    words = [_stop_mended(word, following, line) for word, following in zip(words, [*words[1:], None], strict=True)]
    clear = list(_quoted(line))
    settled = [inner for _, inner, _ in clear] + [word.box for word in words if _is_plain(word, line)]
    for opening, inner, closing in (*clear, *_smudged(line, layout, settled)):
        words = [part for word in words for part in _parted(word, opening, inner, closing, line)]
        covered = [word for word in words if word.box.left < inner.right and word.box.right > inner.left]
        covered += [word for word in words if inner.right <= word.box.left < closing and word.text.strip("'’.,") == ""]
        text = "".join(word.text for word in covered)
        if sum(char.isalnum() for char in text) <= 2 and (symbol := _symbol(inner, text, line, layout)):
            before, after = re.findall(r"^\(?", text)[0], re.findall(r"[.,;:)]*$", text[1:])[0]
            mended = Word(f"{before}‘{symbol}’{after}", Box(opening, line.box.top, closing, line.box.bottom), SURE)
            words = sorted([mended, *(word for word in words if word not in covered)], key=lambda word: word.box.left)
    return words


def _is_plain(word: Word, line: InkLine) -> bool:
    """Whether Tesseract saw no trace of quotes in it. A 7 overhangs its foot as a quoted letter does."""
    text = word.text.strip("().,;:")
    has_room_for_more = word.box.width > len(word.text) * line.height  # for a symbol that Tesseract passed over
    return text.isdigit() or (text.isalpha() and word.confidence > SURE and not has_room_for_more)


def _parted(word: Word, opening: float, symbol: Box, closing: float, line: InkLine) -> list[Word]:
    """Parts a quoted symbol from the word after or before it, where Tesseract has run them together."""
    box, reach = word.box, CAPITAL * line.height
    if (match := RUN_ON.fullmatch(word.text)) and box.left <= symbol.right and box.right >= closing + reach:
        cut = closing
    elif (match := RUN_INTO.fullmatch(word.text)) and box.right > symbol.left and box.left <= opening - reach:
        cut = opening
    else:
        return [word]
    return [
        replace(word, text=match[1], box=box._replace(right=cut)),
        replace(word, text=match[2], box=box._replace(left=cut)),
    ]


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


def _smudged(line: InkLine, layout: Layout, settled: list[Box]) -> Iterator[tuple[float, Box, float]]:
    """Each lone capital whose quotes have run into it: its top is wider than the rest of it on both sides."""
    letters = line.edges[line.edges[:, 1] < line.baseline - 0.3 * line.height]
    letters = letters[np.argsort(letters[:, 0])]
    spaces = letters[1:, 0] - np.maximum.accumulate(letters[:-1, 2]) > SPACE * line.height
    for group in np.split(letters, np.flatnonzero(spaces) + 1):
        if not 0 < len(group) <= 3:
            continue
        box = Box.union(group.tolist())
        if box.height < CAPITAL * line.height or box.width > 2 * line.height:
            continue
        ends = [(x, box.centre[1]) for x in (box.left + MIN_QUOTE * line.height, box.right - MIN_QUOTE * line.height)]
        if any(all(map(word.holds, ends)) for word in settled):  # as most short words are
            continue
        ink = layout.cut(line, box) < INK
        (foot,) = np.nonzero(ink[round((1 - QUOTE_FLOOR) * len(ink)) :].any(axis=0))
        if not len(foot):
            continue
        overhangs = np.array([foot[0], len(ink[0]) - 1 - foot[-1]]) / line.height
        is_stem = np.ptp(foot) < BAR_WIDTH * line.height
        # A T or a Y overhangs its stem too, but all in one piece.
        if (overhangs > MIN_QUOTE).all() and (overhangs < MAX_QUOTE).all() and (len(group) > 1 or not is_stem):
            inner = Box(box.left + foot[0], box.top, box.left + foot[-1] + 1, box.bottom)
            if not any(word.holds(inner.centre) for word in settled):
                yield box.left, inner, box.right


def _stop_mended(word: Word, following: Word | None, line: InkLine) -> Word:
    """A comma or semicolon before a capital is a full stop or colon if it does not hang below the line."""
    if word.text[-1] not in ",;" or (following and not following.text.lstrip("(")[:1].isupper()):
        return word
    low = line.edges[_within(line.edges, word.box.grown(SPACE * line.height))]
    low = low[low[:, 1] > line.baseline - 0.4 * line.height]
    nearest = line.letters[np.argsort(np.abs(line.letters[:, 0] - word.box.right))[:9]]
    if len(low) and low[:, 3].max() - np.median(nearest[:, 3]) < COMMA_TAIL * line.height:
        return replace(word, text=word.text[:-1] + {",": ".", ";": ":"}[word.text[-1]])
    return word


def _is_quote(mark: Edges, rest: Edges, line: InkLine) -> bool:
    """The dot of an i has a stem under it."""
    middle = (mark[0] + mark[2]) / 2
    is_dot = ((rest[:, 0] <= middle) & (rest[:, 2] >= middle) & (rest[:, 1] >= mark[3])).any()
    return bool(
        not is_dot and mark[1] < line.baseline - CAPITAL * line.height and mark[3] - mark[1] > 0.15 * line.height
    )


def _symbol(box: Box, first_reading: str, line: InkLine, layout: Layout) -> str | None:
    if box.width < BAR_WIDTH * box.height:
        return None if "L" in first_reading else "I"  # a scan may break off the foot of an L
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
    if abs(len(own) - len(match[1])) > 2 or not len(own) or np.ptp(own[:, 1]) > (1 - CAPITAL) * line.height:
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
    own = (
        (line.edges[:, 0] < box.right)
        & (line.edges[:, 2] > box.left)
        & (line.edges[:, 1] < box.bottom - box.height / 3)
    )
    image = layout.cut(InkLine(line.labels[own], line.edges[own]), box.grown(1)) if own.any() else None
    return () if image is None else glance([np.pad(image, 4, constant_values=255)], ALPHABET)[0]
