"""What each grid is: a puzzle, an example, a solved copy or a bank.

Size and place may make a grid an example, which still has an entry. Only what it holds, or a word by it, leaves it out.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isqrt
from statistics import median

from booklet2answers.recognition.names import identify
from booklet2answers.sections.captions import Role
from booklet2answers.sections.contents import Contents, Figure, are_side_by_side
from booklet2answers.sections.copies import find_copies
from booklet2answers.sections.evidence import ENOUGH, weigh
from booklet2answers.sections.sheets import FULL, OPEN
from puzzle_model.expected import Bank
from solvers.catalogue import rule_set

_SMALL_CELL = 0.78
"""Of a puzzle's usual cell; examples are printed at about half."""
_FEWEST_CELLS = 9  # of a grid that is more than a shape
_TUCKED_AWAY = 0.4  # of the unsolved grid's area
_FEWEST_TILES = 5
_GAPS_OF_A_BANK = 0.3  # the share of its cells that are absent
_LIST_GAP = 2.0  # in cells, between a grid and its list
_LONE_GRIDS_FOR_A_PAIR = 3
"""In an instruction booklet many examples are on grids of which we find one copy only."""


@dataclass(frozen=True)
class Habits:
    """How the document lays out most of its sections."""

    is_instruction: bool
    """Whether its grids are examples and its puzzles are only announced."""
    prints_pairs: bool
    cell: float
    """The size of a puzzle's cell."""


@dataclass
class Cast:
    """A section's figures, by their roles."""

    puzzles: list[Figure] = field(default_factory=list)
    examples: list[Figure] = field(default_factory=list)
    solved_examples: list[Figure] = field(default_factory=list)
    solutions: dict[Figure, Figure] = field(default_factory=dict)
    """The solved copy of each puzzle or example that has one."""


def find_habits(booklet: Sequence[Contents], title: str) -> Habits:
    votes = Counter(_vote(contents) for contents in booklet if contents.grids and contents.section.heading)
    named = [figure.cell_size for contents in booklet for figure in contents.grids if figure.printed]
    largest = [max(figure.cell_size for figure in contents.grids) for contents in booklet if contents.grids]
    pairs = votes["examples"] + votes["both"]
    return Habits(_is_instruction(votes, title.lower()), 2 * pairs > votes.total(), median(named or largest or [0.0]))


def _vote(contents: Contents) -> str:
    labels, grids = contents.section.title.numbering.labels, _without_pieces(contents)
    if any(set(figure.printed) & set(labels) or (figure.printed and figure.points) for figure in contents.figures):
        return "named"
    shown = {f for solved, own in find_copies(grids).items() if _is_shown_with(own, solved) for f in (solved, own)}
    shown |= {figure for figure in grids if figure.role is Role.EXAMPLE}
    if not shown:
        return "lone"
    largest = max(figure.area for figure in shown)
    return "both" if any(figure.area >= largest for figure in grids if figure not in shown) else "examples"


def _is_shown_with(figure: Figure, copy: Figure) -> bool:
    """As an example is. A puzzle's solution is tucked away, small or overleaf."""
    return copy.page == figure.page and copy.area > _TUCKED_AWAY * figure.area


def _is_instruction(votes: Counter[str], title: str) -> bool:
    if re.search(r"\binstructions?\s+booklet|^instructions\b", title):
        return votes["named"] <= votes["examples"] + votes["lone"]
    if re.search(r"\b(?:competition|puzzle)\s+booklet", title) and votes["named"] + votes["both"]:
        return False
    is_usual = _LONE_GRIDS_FOR_A_PAIR * votes["examples"] >= votes["lone"]
    return votes["examples"] > votes["named"] + votes["both"] and is_usual


def cast(contents: Contents, count: int, habits: Habits) -> Cast:
    """`count` is the number of puzzles that the heading announces; 0 if it does not say."""
    grids = _without_pieces(contents)
    is_each_needed = not habits.is_instruction and len(grids) == count
    prior = weigh(
        (1.5, habits.is_instruction),
        (1.5, habits.is_instruction and len(grids) == 2),
        (0.75, habits.prints_pairs),
        (-1, is_each_needed),
    )
    copies = find_copies(grids, prior)
    found = Cast(solutions={own: solved for solved, own in reversed(copies.items())})
    open_ = [f for f in grids if f not in copies and (f in found.solutions or not _is_bank(f, grids))]
    found.solved_examples = [f for f in open_ if f not in found.solutions and _is_solved(f, contents)]
    open_ = [figure for figure in open_ if figure not in found.solved_examples]
    weights = {figure: _weight_as_example(figure, open_, found, contents, habits) for figure in open_}
    for figure in sorted(open_, key=weights.__getitem__)[count or len(open_) :]:
        weights[figure] += 1.5  # the heading's puzzles are all found without it
    examples = [figure for figure in open_ if weights[figure] >= ENOUGH]
    found.puzzles = [f for f in contents.figures if not f.grid or (f in open_ and f not in examples)]
    # A key is printed for the example, so a picture of it that has no copy shows the solution.
    shows_key = contents.prose.example_answer and not habits.is_instruction
    for figure in examples:
        (found.solved_examples if shows_key and figure not in found.solutions else found.examples).append(figure)
    return found


def _weight_as_example(
    figure: Figure, others: Sequence[Figure], found: Cast, contents: Contents, habits: Habits
) -> float:
    copy = found.solutions.get(figure)
    is_dwarfed = any(figure.is_dwarfed_by(other) for other in (*others, *contents.drawings))
    has_small_cells = figure.cell_size < _SMALL_CELL * habits.cell
    is_odd_one = not figure.is_named and any(other.is_named for other in contents.figures)
    return weigh(
        (-9, figure.is_named and not habits.is_instruction),
        (-3, figure.role is Role.PUZZLE and not habits.is_instruction),
        (6, figure.role is Role.EXAMPLE),
        (6, habits.is_instruction),
        (4, copy and _is_shown_with(figure, copy)),
        (1.5, copy),
        (-3, copy and not contents.section.heading and len(others) == 1),
        (1.5, is_dwarfed),
        (1, has_small_cells),
        (1, figure.is_beside_text),
        (0.5, is_odd_one),
        (1, contents.speaks_of_example),
        (0.5, habits.prints_pairs),
        (-1, not copy and found.solutions),
        (-2, not copy and not is_dwarfed and not has_small_cells),
    )


def _is_solved(figure: Figure, contents: Contents) -> bool:
    """So captioned; or full, on a page where a larger grid of its size is not, as yesterday's is in a newspaper."""
    grid = figure.grid
    if not grid or figure.is_named:
        return False
    if figure.role is Role.SOLUTION and (grid.fullness >= FULL or len(contents.grids) > 1):
        return True  # a section's only grid needs more than a word, which may be that of a picture beside it
    if grid.fullness < FULL:
        return False
    on_page = [other for sheet in (contents.section.sheet, *contents.section.lines) for other in sheet.grids]
    larger = (other for other in on_page if figure.cell_size < _SMALL_CELL * other.lattice.cell_size)
    return any(o.ref.page == figure.page and o.shape == grid.shape and o.fullness <= OPEN for o in larger)


def _without_pieces(contents: Contents) -> list[Figure]:
    return [f for f in contents.grids if not _is_tile(f, contents.grids) and not _lists_dominoes(f, contents)]


def _is_tile(figure: Figure, grids: Sequence[Figure]) -> bool:
    """One of a set of equal pieces, each of a few cells, that stand by a larger grid."""
    if not figure.grid or figure.is_named or len(figure.grid.lattice.grid.cells) > _FEWEST_CELLS:
        return False
    alike = sum(other.grid.shape == figure.grid.shape for other in grids if other.grid)
    return alike >= _FEWEST_TILES and any(figure.is_dwarfed_by(other) for other in grids)


def _lists_dominoes(figure: Figure, contents: Contents) -> bool:
    """A narrow table of which no set of dominoes has the size, right beside a grid that a set would fill."""
    title = contents.section.title
    genre = rule_set(identify(title.name, title.damaged).rules)
    if not genre or genre.expects.bank is not Bank.DOMINOES or figure.is_named or _fits_a_set(figure):
        return False
    beside = (other for other in contents.grids if are_side_by_side(figure, other) and _fits_a_set(other))
    return any(figure.box.width < o.box.width and figure.box.gap(o.box) < _LIST_GAP * o.cell_size for o in beside)


def _fits_a_set(figure: Figure) -> bool:
    cells = len(figure.grid.lattice.grid.cells) if figure.grid else 0
    return cells == isqrt(cells) * (isqrt(cells) + 1)


def _is_bank(figure: Figure, grids: Sequence[Figure]) -> bool:
    """One shape, or several with gaps between them that stand by a larger grid."""
    if not figure.grid or figure.is_named or figure.role:
        return False
    grid = figure.grid.lattice.grid
    has_gaps = len(grid.absent) >= _GAPS_OF_A_BANK * grid.rows * grid.cols
    return len(grid.cells) < _FEWEST_CELLS or (has_gaps and any(figure.is_dwarfed_by(other) for other in grids))
