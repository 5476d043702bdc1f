"""From a page's text spots to findings."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from operator import itemgetter
from string import ascii_uppercase, digits

from ingest.detection import TextSpot
from ingest.ocr.glyphs.opinions import BEYOND_OVERRULING, weigh
from ingest.ocr.glyphs.splitting import FOREIGN, Glyph, Split, split_all
from ingest.page import Image, Page
from puzzle_model.diagram import Box, Finding

TEXT_LAYER_ODDS = 100
"""How much likelier a reading becomes when the PDF's own text has it at that spot. The ink can still overrule it."""
MIMIC = 0.3
"""The chance that ink which is no text looks like text all the same, as a piece of a line looks like a 1."""
SMUDGE = 0.4
"""The chance that unreadable ink hides no text. The rest goes to no reading: it may be anything."""
PLAIN_GLYPH, PLAIN_IF_TYPESET = 0.99, 0.9
"""The confidence from which the network counts as sure of a glyph; and that which the text layer raises to 0.999."""
NEGLIGIBLE = 1e-7  # a reading of less chance is no runner-up
BEAM = 12  # how many readings are kept at each step of joining characters or items
MOST_RUNNERS_UP = 5

Readings = dict[str, float]
"""Texts with their chances; the empty string stands for ink that cannot be read."""


def read_spots(page: Page, spots: Sequence[TextSpot], only_if_unclear: bool = False) -> list[Finding]:
    """One finding for each spot, in order. Tesseract runs once for them all.

    Starting it is slow, so it does not run where it could unsettle nothing, or where the network is sure and has
    another witness: the PDF's own text, or with `only_if_unclear`, other print that the caller knows of.
    """
    items = [(spot, item) for spot in spots for item in spot.items]
    splits = split_all([item.image for _, item in items], [spot.alphabet for spot, _ in items])
    printed = [page.letters.within(item.box) for _, item in items]
    seen = _likeliest_glyphs(splits)
    words = list(zip(seen, printed, strict=True))
    if only_if_unclear and any(printed):  # where some tags are in the text layer, ink that is none there is hardly one
        words = [word for word, (spot, _) in zip(words, items, strict=True) if _is_spelt_in(spot.alphabet, word[1])]
    unsure = {glyph for word, text in words for glyph in _unsure(word, text, only_if_unclear)}
    if unsure:
        weigh(page, [glyph for word in seen for glyph in word], unsure)
    readings = map(_item_readings, (spot for spot, _ in items), splits, printed)
    return [_finding(spot, [next(readings) for _ in spot.items]) for spot in spots]


def _is_spelt_in(alphabet: str, text: str) -> bool:
    return any(char in alphabet.lower() for char in text.lower())


def _unsure(word: Sequence[Glyph], printed: str, has_witness: bool) -> list[Glyph]:
    is_typeset = printed == "".join(glyph.likeliest for glyph in word)
    enough = PLAIN_IF_TYPESET if is_typeset else PLAIN_GLYPH if has_witness else BEYOND_OVERRULING
    return [glyph for glyph in word if glyph.confidence < enough]


def glance(images: Sequence[Image], alphabet: str) -> list[tuple[Glyph, ...]]:
    """Each image's characters as the network alone sees them: quick, for deciding what to cut out and read."""
    return _likeliest_glyphs(split_all(images, [alphabet] * len(images)))


def legibility(images: Sequence[Image], alphabet: str = digits + ascii_uppercase) -> float:
    """How well some cut-out characters read as they stand, from 0 to 1: upright ones score best."""
    fits = (min((glyph.fit for glyph in glyphs), default=0) for glyphs in glance(images, alphabet))
    return sum(fits) / max(len(images), 1)


def _likeliest_glyphs(splits: Iterable[list[Split]]) -> list[tuple[Glyph, ...]]:
    return [ways[0].glyphs if ways else () for ways in splits]


def _item_readings(spot: TextSpot, splits: list[Split], printed: str) -> Readings:
    odds = _spellings(splits)
    unreadable = max(1 - sum(odds.values()), 0)
    if spot.allows:
        unreadable += FOREIGN * sum(chance for text, chance in odds.items() if not spot.allows(text))
        odds = {text: chance for text, chance in odds.items() if spot.allows(text)}
    if printed in odds:
        odds[printed] *= TEXT_LAYER_ODDS
    odds[""] = unreadable
    total = sum(odds.values())
    return {text: chance / total for text, chance in odds.items()}


def _spellings(splits: list[Split]) -> Readings:
    """What is missing from a sum of 1 is the chance that some glyph is no character of the alphabet."""
    readings: Readings = {}
    for split in splits:
        choices = (dict(zip(glyph.alphabet, glyph.chances.tolist(), strict=False)) for glyph in split.glyphs)
        for text, chance in _joined(choices, "").items():
            readings[text] = readings.get(text, 0) + chance * split.weight
    return readings


def _joined(parts: Iterable[Mapping[str, float]], separator: str) -> Readings:
    """The likeliest ways to take one text from each part."""
    beam = {"": 1.0}
    for part in parts:
        longer: Readings = {}
        for rank, (text, chance) in enumerate(_likeliest(part), 1):
            for start, so_far in islice(beam.items(), BEAM // rank):  # a whole beam of pairs beats the others
                whole = (start + separator + text).strip()
                longer[whole] = longer.get(whole, 0) + so_far * chance
        beam = dict(_likeliest(longer))
    return beam


def _likeliest(readings: Mapping[str, float]) -> list[tuple[str, float]]:
    return sorted(readings.items(), key=itemgetter(1), reverse=True)[:BEAM]


def _finding(spot: TextSpot, items: list[Readings]) -> Finding:
    """Unreadable ink is never read as a sure blank: it gets the best guess, with that guess's small chance."""
    if len(items) > 1:  # nor is a list sure from which it was left out
        items = [item | {"": SMUDGE * item[""]} for item in items]
    readings = _joined(items, " ")
    unreadable = readings.get("", 0)
    absent = (1 - spot.presence) * (MIMIC + (1 - MIMIC) * unreadable)
    blank = absent / (absent + spot.presence)
    chances = {text: chance * (1 - blank) for text, chance in readings.items()}
    chances[""] = blank + SMUDGE * unreadable * (1 - blank)
    if blank > 1 - blank:
        value, confidence = "", blank
    else:
        value = " ".join(max(filter(None, item), key=item.__getitem__) for item in items if len(item) > 1)
        confidence = chances.get(value, 0.0) if value else blank
    others = [(text, chance) for text, chance in _likeliest(chances) if text != value and chance > NEGLIGIBLE]
    box = Box.union(item.box for item in spot.items)
    return Finding(spot.place, value, confidence, box, tuple(others[:MOST_RUNNERS_UP]))
