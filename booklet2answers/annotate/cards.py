"""The small panels that stand beside a grid. One unit is the key's type size, and the top left corner is at 0, 0."""

from booklet2answers.annotate.painter import text_width, wrapped
from booklet2answers.keys import key_fields
from booklet2answers.output.presentation import label_of, status_words
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import WHITE, Paint, Picture, Text, rounded_box
from puzzle_model.drawing.style import BLUE, RED
from puzzle_model.result import Result, Status

_GRAY = "#5f6670"
_ROW_HEIGHT = 1.3
_PAD = 0.5
_RADIUS = 0.3
_WORDS_SIZE = 0.85
_KEY_TRACKING = 0.11
"""So that a run such as IIII can be counted. With much more, a key that is copied gains spaces."""
_DOUBT_SIZE = 0.76
_DOUBT_WIDTHS = (26, 18, 12, 42)
"""At which a doubt's text is wrapped, the preferred one first."""


def key_cards(result: Result) -> list[Picture]:
    """The same card in several shapes, the preferred one first: the key on one line, or a line for each part.

    None where the grid and any doubt say it all: an example's key is printed already.
    """
    label, parts = label_of(result.reading), result.key_parts
    if (result.status is Status.UNIQUE and not parts) or (result.reading.example and result.is_settled):
        return []
    colour = BLUE if result.is_settled else _GRAY if result.status is Status.UNSUPPORTED else RED
    verdict = [] if result.is_settled else [("", _verdict(result), False)]
    if not parts:
        return [_card([(label, _verdict(result), False)], colour)]
    cards = [_card([(label, ", ".join(parts), True), *verdict], colour)]
    if len(parts) > 1:
        lines = [(field, part, True) for field, part in key_fields(result).items()]
        cards.append(_card(lines + verdict, colour))
    return cards


def doubt_cards(result: Result) -> list[Picture]:
    return [_doubt_card(result, width) for width in _DOUBT_WIDTHS]


def _verdict(result: Result) -> str:
    return status_words(result) + (": see the end" if result.second_solution else "")


def _card(rows: list[tuple[str, str, bool]], colour: str) -> Picture:
    """Each row is a tag, a text, and whether that text is a key."""
    tab = max(text_width(tag, _WORDS_SIZE, bold=True) for tag, _, _ in rows) + 2 * _PAD
    tags, texts = [], []
    for index, (tag, text, is_key) in enumerate(rows):
        y = _RADIUS / 2 + (index + 0.5) * _ROW_HEIGHT
        size, tracking = (1.0, _KEY_TRACKING) if is_key else (_WORDS_SIZE, 0.0)
        tags.append(Text((tab / 2, y), tag, _WORDS_SIZE, WHITE, bold=True))
        texts.append(Text((tab + _PAD, y), text, size, colour, bold=True, flush_left=True, tracking=tracking))
    longest = max(text_width(each.text, each.size, bold=True) + each.tracking * len(each.text) for each in texts)
    height = len(rows) * _ROW_HEIGHT + _RADIUS
    frame = rounded_box(Box(0, 0, tab + longest + 2 * _PAD, height), _RADIUS, Paint(colour, 0.08, WHITE))
    plate = rounded_box(Box(0, 0, tab, height), (_RADIUS, 0, 0, _RADIUS), Paint(fill=colour))
    return Picture([frame, plate, *tags, *texts])


def _doubt_card(result: Result, width: float) -> Picture:
    lines = [(f"Check {label_of(result.reading)}", True)]
    lines += [(line, False) for doubt in result.doubts for line in wrapped(doubt.text, width, _DOUBT_SIZE)]
    used = max(text_width(line, _DOUBT_SIZE, bold=bold) for line, bold in lines)
    box = Box(0, 0, used + 2 * _PAD, len(lines) * _DOUBT_SIZE * 1.25 + 0.7)
    card = Picture([rounded_box(box, _RADIUS, Paint(RED, 0.06, "#fffaf0"))])
    for index, (line, bold) in enumerate(lines):
        at = _PAD, 0.35 + (index + 0.5) * _DOUBT_SIZE * 1.25
        card.items.append(Text(at, line, _DOUBT_SIZE, RED if bold else "#202428", bold=bold, flush_left=True))
    return card
