"""Finds the grids on pages of hints or answers, and tells a booklet that holds nothing else."""

import re
from collections.abc import Sequence
from math import inf

from booklet2answers.recognition.spelling import plain
from booklet2answers.sections.copies import adds_to
from booklet2answers.sections.prose import states_rules
from booklet2answers.sections.sheets import FULL, PlacedGrid, Sheet
from puzzle_model.diagram import TextLine

_ANSWERS = r"(?:answers|solutions|hints|answer keys?)"
_HEADING = re.compile(
    rf"\W*(?:(?!.*\b(?:and|with|examples?)\b)[\w'.:-]+ ){{0,3}}(?:{_ANSWERS}|(?<='s )(?:solution|answer))"
    rf"(?: (?:and|&) {_ANSWERS})?(?: (?:to|for|from|of) .{{1,40}}| ?[(:-].{{0,30}}| [\d -]+)?\W*",
    re.IGNORECASE,
)
_TITLE = re.compile(r"(?<!and )(?<!with )(?<!& )\b(?:solutions?|answers?) booklet\b", re.IGNORECASE)
_SAME_CELL = 0.05  # the share by which the cells of two answers may differ


def is_solution_booklet(title: str) -> bool:
    return bool(_TITLE.search(title))


def find_answers(sheets: Sequence[Sheet]) -> list[PlacedGrid]:
    """Under a title such as "Solutions". Unless that heads their page, they must also look like answers."""
    answers: list[PlacedGrid] = []
    unsolved: list[PlacedGrid] = []
    runs_on = False
    for sheet in sheets:
        title = next((line for line in sheet.lines if _is_title(line, sheet)), None)
        start = title.box.top if title else -inf if runs_on else inf
        end = _next_rules(sheet, start)
        boxes = [grid.box for grid in sheet.grids] + [line.box for line in sheet.prose]
        heads_page = title is not None and not any(box.bottom < start for box in boxes)
        for grid in sorted(sheet.grids, key=lambda grid: grid.box.top):
            is_answer = start < grid.box.top < end and (heads_page or _looks_solved(grid, answers, unsolved))
            (answers if is_answer else unsolved).append(grid)
        runs_on = (heads_page or runs_on) and end == inf and not set(sheet.grids) & set(unsolved)
    return answers


def _is_title(line: TextLine, sheet: Sheet) -> bool:
    return sheet.is_prominent(line) and bool(_HEADING.fullmatch(plain(line.text)))


def _next_rules(sheet: Sheet, start: float) -> float:
    return min((line.box.top for line in sheet.prose if line.box.top > start and states_rules(line.text)), default=inf)


def _looks_solved(grid: PlacedGrid, answers: Sequence[PlacedGrid], unsolved: Sequence[PlacedGrid]) -> bool:
    def has_cell_of(others: Sequence[PlacedGrid]) -> bool:
        cell = grid.lattice.cell_size
        return any(abs(other.lattice.cell_size - cell) < _SAME_CELL * cell for other in others)

    if has_cell_of(answers) and not has_cell_of(unsolved):
        return True
    return (grid.fullness >= FULL and not has_cell_of(unsolved)) or any(adds_to(other, grid) for other in unsolved)
