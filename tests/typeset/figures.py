"""One grid as a booklet prints it, with its tags, arrows and other aids for the key."""

from dataclasses import replace
from string import ascii_lowercase

from puzzle_model.drawing.primitives import BLACK, WHITE, Circle, Paint, Picture, Text
from puzzle_model.drawing.style import Lines
from puzzle_model.grid import Side
from puzzle_model.pictures.compose import attach_extras
from puzzle_model.place import Layer
from puzzle_model.solution import Look, Solution
from solvers.catalogue import rule_set
from tests.typeset.board import draw_board
from tests.typeset.tags import draw_pointer, draw_tag
from tests.typeset.word_list import finish_word_list
from tests.typeset.wording import look_of

_RULINGS = {
    Look.OUTLINE: (Lines.DOTS, Lines.DOTS_AND_DASHES),
    Look.PARTS: (Lines.DASHED,),
    Look.LOOP: (Lines.DASHED, Lines.SOLID),
    Look.WORDS: (Lines.NONE, Lines.NONE, Lines.SOLID),
}
_COLUMN_NUMBERS = {
    "bare": (None, "#808080"),
    "in circles": (Paint(BLACK, 0.025), BLACK),
    "on discs": (Paint(fill=BLACK), WHITE),
}


def style_for(puzzle, design):
    genre, look = rule_set(puzzle.rules), look_of(puzzle)
    rulings = _RULINGS.get(look, (Lines.SOLID, Lines.SOLID, Lines.DASHED))
    style = design.style.suited_to(genre.answer.blank if genre else Solution(), genre and genre.expects)
    if style.lines is Lines.BOXES:
        rulings = (Lines.BOXES,)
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
    picture = draw_board(puzzle, style, design.looks, solution)
    keyed_by_lines = puzzle.layer(Layer.KEY_ROW) or puzzle.layer(Layer.KEY_COLUMN)
    if keyed_by_lines:
        _mark_lines(picture, puzzle, design, label)
    elif puzzle.layer(Layer.KEY_DOT):
        _mark_dots(picture, puzzle, design, label)
    elif look_of(puzzle) in (Look.SHIPS, Look.STARS):
        _number_columns(picture, puzzle, design, label)
    elif label and design.numbering == "prefix" and not _has_list_tags(puzzle, design):
        picture.items += draw_tag(label, (0.5, picture.box.top - 0.65), design.tag)
    unmarked = puzzle.changed({place: "" for place in puzzle.clues if place.layer is Layer.KEY_LETTERS})
    attach_extras(picture, unmarked, style, solution)
    if puzzle.layer(Layer.WORD):
        finish_word_list(picture, puzzle, design, label)
    return picture


def _has_list_tags(puzzle, design):
    return puzzle.layer(Layer.KEY_LETTERS) and design.looks.list_tags != "none"


def _mark_lines(picture, puzzle, design, label):
    box = picture.box.grown(0.18)
    x, towards = (box.left, Side.RIGHT) if design.tag_side is Side.LEFT else (box.right, Side.LEFT)
    pointers = [((x, row + 0.5), towards) for row, _ in puzzle.layer(Layer.KEY_ROW)]
    pointers += [((col + 0.5, box.top), Side.BOTTOM) for _, col in puzzle.layer(Layer.KEY_COLUMN)]
    for (tip, towards), letter in zip(pointers, ascii_lowercase, strict=False):
        text = label and (label + letter if len(pointers) > 1 else label)
        picture.items += draw_pointer(text, tip, towards, design.tag)


def _mark_dots(picture, puzzle, design, label):
    y = picture.box.bottom + 0.65
    if design.answer_circles:
        columns = sorted({col for _, col in puzzle.layer(Layer.KEY_DOT)})
        picture.items += [Circle((col + 0.5, y), 0.38, Paint("#606060", 0.025)) for col in columns]
    picture.items += draw_pointer(label, (-0.1, y), Side.RIGHT, design.tag)


def _number_columns(picture, puzzle, design, label):
    box = picture.box
    ground, colour = _COLUMN_NUMBERS[design.looks.column_numbers]
    for col in range(puzzle.grid.cols):
        centre = col + 0.5, box.top - 0.4
        picture.items += [Circle(centre, 0.28, ground)] if ground else []
        picture.items.append(Text(centre, str(col + 1)[-1], 0.34, colour, design.style.face))
    picture.items += draw_pointer(label, (box.left - 0.6, -0.1), Side.BOTTOM, design.tag)


def with_caption(picture, puzzle, text, design):
    caption = Picture([Text((0, 0), text, 0.46, BLACK, design.prose_face, bold=True)])
    picture.attach(caption, Side.TOP, 0.35, (puzzle.grid.cols / 2, 0))
    return picture
