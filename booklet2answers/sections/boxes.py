"""How two things stand to each other on a page."""

from puzzle_model.diagram import Box


def overlap_across(a: Box, b: Box) -> float:
    return min(a.right, b.right) - max(a.left, b.left)


def overlap_down(a: Box, b: Box) -> float:
    return min(a.bottom, b.bottom) - max(a.top, b.top)


def is_level(a: Box, b: Box) -> bool:
    return a.top <= b.bottom and b.top <= a.bottom and overlap_down(a, b) >= 0.5 * min(a.height, b.height)


def is_under(lower: Box, upper: Box) -> bool:
    is_lower = lower.top + lower.bottom > upper.top + upper.bottom
    return is_lower and overlap_across(lower, upper) > 0 and not is_level(lower, upper)


def area(box: Box) -> float:
    return box.width * box.height
