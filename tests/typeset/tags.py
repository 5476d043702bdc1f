"""Tags and arrows, in cells."""

from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import (
    BLACK,
    WHITE,
    Circle,
    Paint,
    Path,
    Text,
    arrow,
    pointed,
    polygon,
    rounded_box,
)

USUAL_TAGS = ("plate", "box", "round", "block", "bare")
TAGS = (*USUAL_TAGS, "disc", "ring", "joined", "pointed", "triangle", "coloured")
_SIZE = 0.4
_FILLS = dict.fromkeys(("plate", "disc", "joined", "pointed", "triangle"), "#222222") | {"coloured": "#b5342a"}


def draw_pointer(text, tip, towards, shape):
    """An arrow, with a tag behind it or in it if there is a text."""
    down, across = towards.step
    box = _box(text or "", (0, 0), shape)
    reach = box.width if across else box.height + 0.1

    def back(distance):
        return tip[0] - distance * across, tip[1] - distance * down

    if shape == "block" and (across or not text):
        length = 0.3 + reach if text else 0.8
        half = ((0, 0), (0.4, 0.42), (0.4, 0.26), (length, 0.26))
        body = polygon(pointed(tip, towards, half), Paint(BLACK, 0.03, WHITE))
        return [body, Text(back(0.26 + reach / 2), text, _SIZE, bold=True)] if text else [body]
    if shape == "pointed" and across and text:
        body = polygon(pointed(tip, towards, ((0, 0), (0.3, 0.3), (0.3 + reach, 0.3))), Paint(fill=_FILLS[shape]))
        return [body, Text(back(0.26 + reach / 2), text, _SIZE, WHITE, bold=True)]
    items, behind = _arrow(tip, towards, shape)
    return [*items, *(draw_tag(text, back(behind + reach / 2), shape) if text else ())]


def _arrow(tip, towards, shape):
    """With the distance from its tip to its tag."""
    if shape == "triangle":
        return [polygon(pointed(tip, towards, ((0, 0), (0.26, 0.15))), Paint(fill=BLACK))], 0.36
    if shape == "joined":
        half = ((0, 0), (0.28, 0.24), (0.28, 0.08), (0.55, 0.08))
        return [polygon(pointed(tip, towards, half), Paint(fill=BLACK))], 0.46
    if shape in ("disc", "ring"):
        shaft = pointed(tip, towards, ((0.2, 0), (0.55, 0)))[:2]
        return [Path((shaft,), Paint(BLACK, 0.04)), arrow(tip, towards, 0.23, 0.22, BLACK)], 0.5
    return [arrow(tip, towards, 0.55, 0.3, _FILLS[shape] if shape == "coloured" else BLACK)], 0.63


def _box(text, centre, shape):
    half = 0.14 + 0.29 * _SIZE * max(len(text), 2)
    half_height = half if shape in ("disc", "ring") else 0.3
    return Box(centre[0] - half, centre[1] - half_height, centre[0] + half, centre[1] + half_height)


def draw_tag(text, centre, shape):
    box = _box(text, centre, shape)
    words = Text(centre, text, _SIZE, WHITE if shape in _FILLS else BLACK, bold=True)
    if shape == "bare":
        return [words]
    paint = Paint(fill=_FILLS[shape]) if shape in _FILLS else Paint(BLACK, 0.03)
    if shape in ("disc", "ring"):
        return [Circle(centre, box.width / 2, paint), words]
    return [rounded_box(box, 0.3 if shape == "round" else 0.08 * (shape in _FILLS), paint), words]
