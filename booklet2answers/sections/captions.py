"""Ties what is printed beside a grid to that grid: a tag, a caption with label or points, "Example" or "Solution"."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import inf

from booklet2answers.recognition.spelling import as_digits, plain
from booklet2answers.sections.boxes import area, is_level, overlap_across, overlap_down
from booklet2answers.sections.labels import Label, Points, parse_label
from booklet2answers.sections.sheets import LINE_GAP, LINK, PlacedGrid, Sheet
from booklet2answers.sections.titles import parse_title
from puzzle_model.diagram import Box, Pointer, TextLine
from puzzle_model.grid import Side

_REACH = 1.2
"""How far from a grid its caption may stand, as a share of the grid's longer side. Costs are in the same unit."""
_REACH_OF_A_ROLE = 0.6
_COST_BESIDE = 0.1
_COST_BELOW = 0.2
_COST_OFF_CENTRE = 0.3  # for each side's length that it is out of line
_COST_OF_NO_GRID = 2.0
_SECOND_CHOICE = 0.35
"""A caption takes no grid that costs this much more than its cheapest."""
_MOST_CAPTIONS = 12  # of one section: the search is exponential in them

_SURE_WITHOUT_WORDS = 0.8
"""The confidence that a caption with no word in it needs: OCR makes "(111)" of a domino."""
_SURE_TAG = 0.5  # the confidence that a tag's text needs
_TAG_REACH = 1.5  # as a share of the grid's longer side
_DWARF_CELL = 0.72
_DWARF_AREA = 0.5
"""Of another grid's cell and area: a grid that is under both takes no tag."""
_COST_OF_GRID_OVER_LIST = 3  # a factor on the distance
_WORD_GAP = 3.0
"""In heights of the text: the most between a label and its points on one line."""
_CLUE_REACH = 1.5
"""In cells."""


class Role(Enum):
    EXAMPLE = auto()
    SOLUTION = auto()
    PUZZLE = auto()


@dataclass(frozen=True)
class Caption:
    page: int
    box: Box
    label: Label | None = None
    points: Points | None = None
    role: Role | None = None


def caption_role(text: str) -> Role | None:
    match = re.fullmatch(
        r"\W*(?:(?P<example>examples?|sample|puzzle example)(?: puzzle| grid| ?(?:and|&|with) ?solution)?"
        r"|(?P<solution>(?:example |sample )?solutions?|solved)|puzzle)\W*\d?\W*(?:\(.*\)|by .*)?",
        plain(text).lower(),
    )
    if not match or LINK.search(text):
        return None
    return Role.EXAMPLE if match["example"] else Role.SOLUTION if match["solution"] else Role.PUZZLE


def find_captions(sheet: Sheet, lines: Sequence[TextLine]) -> list[Caption]:
    """Among these lines, which are no part of a heading or of the rules."""
    captions: list[Caption] = []
    for line in lines:
        title = parse_title(line.text, sheet.survey.from_ocr)
        labels, points = title.numbering.printed, next(iter(title.points), None)
        if not re.search("[a-z]{3}", line.text) and min(word.confidence for word in line.words) < _SURE_WITHOUT_WORDS:
            continue
        is_marked = title.numbering.with_word or points is not None or re.fullmatch(r"\(?\w+[.)]|\w+\.\d+", line.text)
        if len(labels) == 1 and is_marked and (not title.name or title.numbering.with_word):
            captions.append(Caption(sheet.page, line.box, labels[0], points))
        elif len(title.points) == 1 and len(title.name) <= 1:
            captions.append(Caption(sheet.page, line.box, points=points))
        elif role := caption_role(line.text):
            captions.append(Caption(sheet.page, line.box, role=role))
    return _with_points_joined(captions)


def find_lone_labels(lines: Sequence[TextLine], labels: Sequence[Label], grid: PlacedGrid) -> list[Label]:
    """An announced label that is the only number around a grid, and so no clue."""
    around = grid.box.grown(_CLUE_REACH * grid.lattice.cell_size)
    numbers = [line.text for line in lines if re.fullmatch(r"[\d ]+", line.text) and around.holds(line.box.centre)]
    return [label for label in labels if numbers == [str(label)]]


def _with_points_joined(captions: list[Caption]) -> list[Caption]:
    """A label and its points may be two lines, or two parts of one."""
    loose = [caption for caption in captions if caption.points is not None and not caption.label]
    joined = []
    for caption in [caption for caption in captions if caption not in loose]:
        near = [other for other in loose if _belong_together(caption.box, other.box)]
        if caption.points is None and caption.role in (None, Role.PUZZLE) and near:
            other = min(near, key=lambda other: other.box.gap(caption.box))
            loose.remove(other)
            caption = Caption(caption.page, Box.union((caption.box, other.box)), caption.label, other.points)
        joined.append(caption)
    return joined + loose


def _belong_together(label: Box, points: Box) -> bool:
    reach = _WORD_GAP if is_level(label, points) else 1.5 * LINE_GAP
    return label.gap(points) < reach * max(label.height, points.height)


def tie_captions(captions: Sequence[Caption], grids: Sequence[PlacedGrid]) -> dict[PlacedGrid, Caption]:
    """The cheapest way to give each caption a grid of its own, so that one between two grids finds the right one."""
    captions = captions[:_MOST_CAPTIONS]
    options = [
        sorted((cost, index) for index, grid in enumerate(grids) if (cost := _caption_cost(caption, grid)) < inf)[:3]
        for caption in captions
    ]
    # Else one caption too many could push each of the others on to the next grid.
    options = [[option for option in own if option[0] < own[0][0] + _SECOND_CHOICE] for own in options]

    @cache
    def best(start: int, used: frozenset[int]) -> tuple[float, tuple[tuple[int, int], ...]]:
        if start == len(captions):
            return 0.0, ()
        cost, ties = best(start + 1, used)
        choices = [(cost + _COST_OF_NO_GRID * (1 if captions[start].points is None else 2), ties)]
        for own_cost, index in options[start]:
            if index not in used:
                cost, ties = best(start + 1, used | {index})
                choices.append((cost + own_cost, ((start, index), *ties)))
        return min(choices)

    return {grids[index]: captions[start] for start, index in best(0, frozenset())[1]}


def _caption_cost(caption: Caption, grid: PlacedGrid) -> float:
    box, size = grid.box, max(grid.box.width, grid.box.height)
    distance = caption.box.gap(box) / size
    if caption.page != grid.ref.page or distance > (_REACH_OF_A_ROLE if caption.role else _REACH):
        return inf
    x, y = caption.box.centre
    if overlap_across(caption.box, box.grown(grid.lattice.cell_size)) > 0 and not box.top < y < box.bottom:
        off_line = min(abs(x - box.centre[0]), abs(caption.box.left - box.left)) / size
        return distance + _COST_OFF_CENTRE * off_line + (_COST_BELOW if y > box.bottom else 0)
    if overlap_down(caption.box, box) > 0:
        off_line = min(abs(y - box.centre[1]), abs(caption.box.top - box.top)) / size
        return distance + _COST_OFF_CENTRE * off_line + _COST_BESIDE
    return inf if caption.role is Role.SOLUTION else distance + 1


def tie_tags(sheet: Sheet) -> Mapping[PlacedGrid, list[Label]]:
    """The labels on the tags of each grid's arrows: 17a and 17b give 17 twice."""
    grids = [grid for grid in sheet.grids if not any(_is_dwarfed(grid, other) for other in sheet.grids)]
    pointers = [pointer for pointer in sheet.survey.pointers if _is_tag(pointer)]
    for line in sheet.lines:
        if re.fullmatch(r"\d{1,3}[a-d]", line.text) and not any(p.box.gap(line.box) == 0 for p in pointers):
            pointers.append(Pointer(line.box, line.box.centre, None, line.text))
    labels = defaultdict(list)
    for pointer in pointers:
        text = plain(pointer.text).replace(" ", "")
        label = parse_label(text) or parse_label(as_digits(text[:-1]) + text[-1:])
        cost, index = min(((_tag_cost(pointer, grid), index) for index, grid in enumerate(grids)), default=(inf, 0))
        if label and cost < inf:
            labels[grids[index]].append(label)
    return labels


def _is_tag(pointer: Pointer) -> bool:
    """A bare number in a round frame is more often a count, such as a snake's length."""
    box = pointer.box
    is_count = pointer.towards is None and pointer.text.isdecimal() and abs(box.width - box.height) < 0.1 * box.height
    return bool(pointer.text) and pointer.text_confidence >= _SURE_TAG and not is_count


def _is_dwarfed(grid: PlacedGrid, other: PlacedGrid) -> bool:
    """An example or a bank, which has no tag though one may stand near it."""
    return grid.lattice.cell_size < _DWARF_CELL * other.lattice.cell_size and area(grid.box) < _DWARF_AREA * area(
        other.box
    )


def _tag_cost(pointer: Pointer, grid: PlacedGrid) -> float:
    """An arrow points along a row or column, along a strip of circles under its grid, or at a word list beside it."""
    box, (x, y) = grid.box, pointer.tip
    size = max(box.width, box.height)
    distance = box.gap(Box(x, y, x, y))
    behind = {Side.RIGHT: box.right < x, Side.LEFT: box.left > x, Side.BOTTOM: box.bottom < y, Side.TOP: box.top > y}
    is_behind = pointer.towards is not None and behind[pointer.towards]
    if is_behind and pointer.towards is Side.BOTTOM:
        return _COST_OF_GRID_OVER_LIST * distance if distance < size else inf
    if is_behind or distance > _TAG_REACH * size:
        return inf
    if pointer.towards is Side.BOTTOM and not box.left < x < box.right:
        # Over a word list, which stands level with its grid and more often after it than before it.
        is_beside = box.top < y + 2 * pointer.box.height < box.bottom
        return distance * (1 if x > box.right else 2) + (0 if is_beside else size)
    is_over = y < box.top and pointer.towards in (Side.LEFT, Side.RIGHT)
    return 3 * distance if is_over else distance
