"""Tells examples and their solved copies from puzzles, and an instruction booklet from a competition booklet."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median

from booklet2answers.sections.captions import Role
from booklet2answers.sections.contents import Contents, Figure, are_side_by_side
from booklet2answers.sections.sheets import Sheet, is_prose, overlap_across

_MORE_INK = 1.1
"""A solved copy has at least this many times the ink of the unsolved one."""
_SAME_INK = 1.02
"""With less than this many times the ink, a copy is a poorer choice for the solved one."""
_SMALL_CELL = 0.78
"""Of a puzzle's usual cell; examples are printed at about half."""
_SMALL_SIDE = 7
"""In usual cells. A large puzzle may have small cells too, but takes more room than this."""
_COMPARABLE_AREA = 0.55
"""Of the section's largest grid: the least for a lone grid to be an example."""
_DOMINANT_AREA = 0.3
_DOMINANT_CELL = 0.7
"""Of the largest grid's area and cell: a grid that is under either is a picture."""
_PAIR_GAP = 3.0
"""In a grid's longer sides: the most between two copies that stand one over the other."""
_LONE_GRIDS_FOR_A_PAIR = 3
"""In an instruction booklet many examples are on grids of which we find one copy only."""


@dataclass(frozen=True)
class Example:
    unsolved: Figure
    solved: Figure | None = None


def find_pairs(figures: Sequence[Figure]) -> list[Example]:
    """Copies of one grid that stand together, from figures in reading order."""
    found: list[Example] = []
    used: set[Figure] = set()
    pairs = [_ordered(a, b) for a, b in combinations(figures, 2) if _are_copies(a, b)]
    for unsolved, solved in sorted(pairs, key=lambda pair: _pair_cost(*pair)):
        if not {unsolved, solved} & used:
            used |= {unsolved, solved}
            found.append(Example(unsolved, solved))
    return sorted(found, key=lambda example: figures.index(example.unsolved))


def _are_copies(a: Figure, b: Figure) -> bool:
    if not (a.grid and b.grid) or (a.role is Role.SOLUTION and b.role is Role.SOLUTION):
        return False
    first, second = a.grid.lattice.grid, b.grid.lattice.grid
    if (first.rows, first.cols) != (second.rows, second.cols):
        return False
    if a.page != b.page:
        return b.page == a.page + 1
    is_near = a.box.gap(b.box) < _PAIR_GAP * max(a.box.width, b.box.width)
    return are_side_by_side(a, b) or (is_near and overlap_across(a.box, b.box) > 0) or b.role is Role.SOLUTION


def _ink(figure: Figure) -> float:
    return figure.grid.lattice.ink if figure.grid else 0.0


def _ordered(first: Figure, second: Figure) -> tuple[Figure, Figure]:
    """Unsolved, then solved: by caption, else by ink where the copies are printed at one size, else as they come."""
    if Role.SOLUTION in (first.role, second.role):
        return (second, first) if first.role is Role.SOLUTION else (first, second)
    is_same_size = min(first.area, second.area) * _MORE_INK > max(first.area, second.area)
    return (second, first) if is_same_size and _ink(first) > _MORE_INK**2 * _ink(second) else (first, second)


def _pair_cost(unsolved: Figure, solved: Figure) -> tuple[bool, bool, bool, bool, float]:
    return (
        unsolved.page != solved.page,
        solved.role is not Role.SOLUTION,
        _ink(solved) < _SAME_INK * _ink(unsolved),
        not are_side_by_side(unsolved, solved),
        unsolved.box.gap(solved.box),
    )


def is_evident(pair: Example) -> bool:
    """Whether the second grid shows itself to be a solution, and not another puzzle of the same size."""
    solved = pair.solved
    return solved is not None and (solved.role is Role.SOLUTION or _ink(solved) > _MORE_INK * _ink(pair.unsolved))


def instruction_examples(contents: Contents) -> list[Example]:
    """Every pair, and any lone grid that is no smaller; the others are banks and pictures in the rules."""
    grids = contents.grids

    def share(figure: Figure) -> float:
        """A table that heads a later page does not make it small."""
        return figure.area / max(other.area for other in grids if other.page <= figure.page)

    pairs = [pair for pair in find_pairs(grids) if share(pair.unsolved) >= _DOMINANT_AREA]
    paired = {figure for pair in pairs for figure in (pair.unsolved, pair.solved)}
    lone = [figure for figure in grids if figure not in paired and figure.role is not Role.SOLUTION]
    return pairs + [Example(figure) for figure in lone if figure.area >= _COMPARABLE_AREA * max(g.area for g in grids)]


def usual_cell(booklet: Sequence[Contents]) -> float:
    """The size of a puzzle's cell in this booklet."""
    named = [figure.cell_size for contents in booklet for figure in contents.grids if figure.printed]
    largest = [max(figure.cell_size for figure in contents.grids) for contents in booklet if contents.grids]
    return median(named or largest or [0.0])


def split_competition(contents: Contents, count: int, cell: float) -> tuple[list[Figure], list[Example]]:
    """The figures that may be a section's `count` puzzles (0 if it does not say), and its unsolved examples."""
    named = [figure for figure in contents.figures if figure.printed or figure.points is not None]
    free = [figure for figure in contents.grids if figure not in named and not _is_picture(figure, cell)]
    wanted = max(count - sum(figure.grid is not None for figure in named), 0) if count or named else 1
    for pair in find_pairs(free):
        is_sure = count > 0 and pair.unsolved.is_beside_text
        if len(free) - 2 >= wanted and (is_evident(pair) or is_sure):
            free = [figure for figure in free if figure not in (pair.unsolved, pair.solved)]
    if len(clear := [figure for figure in free if not figure.is_beside_text]) >= wanted:
        free = clear
    if not wanted:
        free = []
    elif not count or len(large := dominant(free)) >= wanted:
        free = large if count else dominant(free)
    puzzles = [figure for figure in contents.figures if figure in named or figure in free]
    rest = [figure for figure in contents.grids if figure not in puzzles]
    first_puzzle = min((contents.figures.index(figure) for figure in puzzles), default=len(contents.figures))
    early = [f for f in rest if f.is_beside_text or f.role or contents.figures.index(f) < first_puzzle]
    return puzzles, [pair for pair in find_pairs(early) if pair.solved and pair.solved.page == pair.unsolved.page]


def _is_picture(figure: Figure, cell: float) -> bool:
    if figure.role in (Role.EXAMPLE, Role.SOLUTION):
        return True
    is_small = max(figure.box.width, figure.box.height) < _SMALL_SIDE * cell
    return figure.cell_size < _SMALL_CELL * cell and (figure.is_beside_text or is_small)


def dominant(figures: Sequence[Figure]) -> list[Figure]:
    """Without the grids that are much smaller than their page's largest, such as yesterday's solution in a paper."""
    largest = {figure.page: figure for figure in sorted(figures, key=lambda figure: figure.area)}
    return [
        figure
        for figure in figures
        if figure.area >= _DOMINANT_AREA * largest[figure.page].area
        and figure.cell_size >= _DOMINANT_CELL * largest[figure.page].cell_size
    ]


def whole(figures: Sequence[Figure]) -> list[Figure]:
    """Without the grids that a photo's edge cuts off: as high or as wide as another, but with fewer cells."""
    sizes = {f: (f.grid.lattice.grid.rows, f.grid.lattice.grid.cols) for f in figures if f.grid}
    squares = [rows for rows, cols in sizes.values() if rows == cols]
    return [figure for figure, size in sizes.items() if min(size) == max(size) or max(size) not in squares]


def is_instruction_booklet(booklet: Sequence[Contents], sheets: Sequence[Sheet]) -> bool:
    """Whether its grids are examples and its puzzles are only announced."""
    votes = Counter(_vote(contents) for contents in booklet if contents.grids)
    titles = " ".join(line.text for sheet in sheets[:1] for line in sheet.survey.lines if not is_prose(line)).lower()
    if re.search(r"\binstructions?\s+booklet|^instructions\b", titles):
        return votes["named"] <= votes["examples"] + votes[None]
    if re.search(r"\b(?:competition|puzzle)\s+booklet", titles) and votes["named"] + votes["puzzles"]:
        return False
    return votes["examples"] > votes["named"] + votes["puzzles"] and (
        _LONE_GRIDS_FOR_A_PAIR * votes["examples"] >= votes[None]
    )


def _vote(contents: Contents) -> str | None:
    labels, grids = contents.section.title.numbering.labels, contents.grids
    if any(set(figure.printed) & set(labels) or (figure.printed and figure.points) for figure in contents.figures):
        return "named"
    pairs = [pair for pair in find_pairs(grids) if is_evident(pair)]
    shown = {figure for pair in pairs for figure in (pair.unsolved, pair.solved) if figure}
    shown |= {figure for figure in grids if figure.role in (Role.EXAMPLE, Role.SOLUTION)}
    if not shown or (len(grids) == len(labels) and not any(figure.role for figure in grids)):
        return None
    largest = max(figure.area for figure in shown)
    return "puzzles" if any(figure.area >= largest for figure in grids if figure not in shown) else "examples"
