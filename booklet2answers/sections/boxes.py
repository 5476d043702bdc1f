"""How two things stand to each other on a page."""

from puzzle_model.diagram import Box


def overlap_across(a: Box, b: Box) -> float:
    return min(a.right, b.right) - max(a.left, b.left)


def overlap_down(a: Box, b: Box) -> float:
    return min(a.bottom, b.bottom) - max(a.top, b.top)


def is_level(a: Box, b: Box) -> bool:
    return overlap_down(a, b) >= 0.5 * min(a.height, b.height)


def is_under(lower: Box, upper: Box) -> bool:
    return lower.centre[1] > upper.centre[1] and not is_level(lower, upper) and overlap_across(lower, upper) > 0


def area(box: Box) -> float:
    return box.width * box.height
