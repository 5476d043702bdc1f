"""One grid as a booklet prints it, with its tags, arrows and other aids for the key."""

from dataclasses import replace
from string import ascii_lowercase

from puzzle_model.diagram import Box
from puzzle_model.drawing.board import draw_board
from puzzle_model.drawing.extras import attach_extras
from puzzle_model.drawing.primitives import (
    BLACK,
    WHITE,
    Circle,
    Paint,
    Picture,
    Text,
    arrow,
    pointed,
    polygon,
    rounded_box,
)
from puzzle_model.drawing.solutions import draw_solution
from puzzle_model.drawing.style import Lines
from puzzle_model.grid import Side
from puzzle_model.place import Layer
from puzzle_model.solution import Look
from solvers.catalogue import rule_set
from tests.typeset.wording import look_of

_RULINGS = {
    Look.OUTLINE: (Lines.DOTS, Lines.DOTS_AND_DASHES),
    Look.PARTS: (Lines.DASHED,),
    Look.LOOP: (Lines.DASHED, Lines.SOLID),
    Look.WORDS: (Lines.NONE, Lines.NONE, Lines.SOLID),
}
_TAG_SIZE = 0.4


def style_for(puzzle, design):
    genre, look = rule_set(puzzle.rules), look_of(puzzle)
    rulings = _RULINGS.get(look, (Lines.SOLID, Lines.SOLID, Lines.DASHED))
    style = design.style.suited_to(look, genre and genre.expects)
    return replace(
        style,
        lines=design.lines or rulings[design.variety % len(rulings)],
        fleet=style.fleet or design.style.fleet,
        text_in_corner=style.text_in_corner or design.style.text_in_corner,
        solution="#404040",
        second_loop="#808080",
    )


def draw_figure(puzzle, design, label=None, solution=None):
    """Tags carry the label; an example has none, and so bare arrows."""
    style = style_for(puzzle, design)
    picture = draw_board(puzzle, style, draw_solution(puzzle, solution, style) if solution else ())
    keyed_by_lines = puzzle.layer(Layer.KEY_ROW) or puzzle.layer(Layer.KEY_COLUMN)
    if keyed_by_lines:
        _mark_lines(picture, puzzle, design, label)
    elif puzzle.layer(Layer.KEY_DOT):
        _mark_dots(picture, puzzle, design, label)
    elif look_of(puzzle) in (Look.SHIPS, Look.STARS):
        _number_columns(picture, puzzle, design, label)
    elif label and design.numbering == "prefix":
        picture.items += _tag(label, (0.5, picture.box.top - 0.65), design.tag)
    attach_extras(picture, puzzle, style, solution)
    return picture


def _mark_lines(picture, puzzle, design, label):
    box = picture.box.grown(0.18)
    x, towards = (box.left, Side.RIGHT) if design.tag_side is Side.LEFT else (box.right, Side.LEFT)
    pointers = [((x, row + 0.5), towards) for row, _ in puzzle.layer(Layer.KEY_ROW)]
    pointers += [((col + 0.5, box.top), Side.BOTTOM) for _, col in puzzle.layer(Layer.KEY_COLUMN)]
    for (tip, towards), letter in zip(pointers, ascii_lowercase, strict=False):
        text = label and (label + letter if len(pointers) > 1 else label)
        picture.items += _pointer(text, tip, towards, design.tag)


def _mark_dots(picture, puzzle, design, label):
    y = picture.box.bottom + 0.65
    if design.answer_circles:
        columns = sorted({col for _, col in puzzle.layer(Layer.KEY_DOT)})
        picture.items += [Circle((col + 0.5, y), 0.38, Paint("#606060", 0.025)) for col in columns]
    picture.items += _pointer(label, (-0.1, y), Side.RIGHT, design.tag)


def _number_columns(picture, puzzle, design, label):
    box = picture.box
    for col in range(puzzle.grid.cols):
        picture.items.append(Text((col + 0.5, box.top - 0.4), str(col + 1)[-1], 0.34, "#808080", design.style.face))
    picture.items += _pointer(label, (box.left - 0.6, -0.1), Side.BOTTOM, design.tag)


def _pointer(text, tip, towards, shape):
    down, across = towards.step
    reach = _tag_box(text or "", (0, 0)).width if across else 0.7

    def back(distance):
        return tip[0] - distance * across, tip[1] - distance * down

    if shape == "block" and (across or not text):
        length = 0.3 + reach if text else 0.8
        half = ((0, 0), (0.4, 0.42), (0.4, 0.26), (length, 0.26))
        body = polygon(pointed(tip, towards, half), Paint(BLACK, 0.03, WHITE))
        return [body, Text(back(0.26 + reach / 2), text, _TAG_SIZE, bold=True)] if text else [body]
    return [arrow(tip, towards, 0.55, 0.3, BLACK), *(_tag(text, back(0.63 + reach / 2), shape) if text else ())]


def _tag_box(text, centre):
    half = 0.14 + 0.29 * _TAG_SIZE * max(len(text), 2)
    return Box(centre[0] - half, centre[1] - 0.3, centre[0] + half, centre[1] + 0.3)


def _tag(text, centre, shape):
    box = _tag_box(text, centre)
    words = Text(centre, text, _TAG_SIZE, WHITE if shape == "plate" else BLACK, bold=True)
    if shape == "bare":
        return [words]
    paint = Paint(fill="#222222") if shape == "plate" else Paint(BLACK, 0.03)
    return [rounded_box(box, {"plate": 0.08, "round": 0.3}.get(shape, 0), paint), words]


def with_caption(picture, puzzle, text, design):
    caption = Picture([Text((0, 0), text, 0.46, BLACK, design.prose_face, bold=True)])
    picture.attach(caption, Side.TOP, 0.35, (puzzle.grid.cols / 2, 0))
    return picture
