"""Labels and points that do not add up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from booklet2answers.output.presentation import name_on_page
from booklet2answers.sections.labels import parse_label
from booklet2answers.sections.titles import parse_title
from booklet2answers.wording import counted, listed
from puzzle_model.result import Reading

_TOTAL = re.compile(
    r"\btotal(?: of| points| score)?\W{0,3}(\d{1,4}) ?(?:points|pts)|\btotal (?:points|score)\W{0,3}(\d{1,4})\b"
    r"|\btotal:\W{0,2}(\d{1,4})\b(?! ?(?:min|puz))|\b(\d{1,4}) points in (?:all|total)\b",
    re.IGNORECASE,
)


def label_faults(puzzles: Sequence[Reading], is_whole: bool) -> Iterator[str]:
    """`is_whole` is false for chosen pages or labels, among which gaps mean nothing."""
    for label, count in Counter(puzzle.label for puzzle in puzzles if puzzle.label).items():
        if count > 1:
            pages = listed(f"page {puzzle.page}" for puzzle in puzzles if puzzle.label == label)
            yield f"{count} puzzles have the label {label}: {pages}."
    labels = sorted({parsed for puzzle in puzzles if (parsed := parse_label(puzzle.label or ""))})
    for first, second in pairwise(labels if is_whole else ()):
        if first.prefix == second.prefix and second.number > first.number + 1:
            yield f"No puzzle has a label between {first} and {second}."
    if labels and (bare := [puzzle for puzzle in puzzles if not puzzle.label]):
        yield f"Without a label, where others have one: {listed(map(name_on_page, bare))}."


def point_faults(puzzles: Sequence[Reading], cover: str) -> Iterator[str]:
    """`cover` is the text in which the round's total may be stated."""
    scored = [puzzle.points for puzzle in puzzles if puzzle.points is not None]
    if scored and len(scored) < len(puzzles):
        yield f"Without points, where others have them: {listed(name_on_page(p) for p in puzzles if p.points is None)}."
    for heading, _ in groupby(puzzle.heading for puzzle in puzzles):
        title = parse_title(heading)
        values, labels = len(title.points), len(title.numbering.labels)
        if labels and values not in (0, labels) and not title.points_each:
            yield f"“{heading}” announces {counted(labels, 'puzzle')} and gives {counted(values, 'value')} for points."
    totals = [int("".join(found)) for found in _TOTAL.findall(cover)]
    if scored and totals and sum(scored) not in totals:
        yield f"The points add up to {sum(scored):g}, but the booklet states a total of {totals[0]}."
