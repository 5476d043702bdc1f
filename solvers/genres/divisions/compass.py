"""Compass."""

from puzzle_model.clues.kinds.compasses import COMPASS
from puzzle_model.expected import Expected, Texts, Use, Wanted
from puzzle_model.grid import Cell, Side
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import TRUE, Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import DIVISION_WORDS, cells_in_no_part
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.division import Division


class CompassesCountTheirRegions(Rule):
    sentence = (
        "Each holds exactly one compass. A number in its top, bottom, left or right quarter tells how many cells of "
        "the region lie farther in that direction than the compass, in any row or column."
    )
    reads = Expected(others=(Wanted(COMPASS, Texts(most_items=4)),))
    claims = (Claim(Topic.CLUES_IN_A_PART, 1),)

    def model(self, model: Model) -> None:
        meanings, free = model.number_lists(COMPASS), set(model.puzzle.cells_without(COMPASS))
        uncounted: dict[Cell, list[Lit]] = {cell: [] for cell in sorted(free)}
        spare = len(free)
        for clue in model.puzzle.layer(COMPASS):
            options = meanings.get(clue, {(None,) * 4: TRUE})
            most = [
                max(len(free) if count is None else count for count in counts) for counts in zip(*options, strict=True)
            ]
            near = {
                cell
                for cell in free
                if all(_beyond(clue, cell, side) <= far for side, far in zip(Side, most, strict=True))
            }
            members = {cell: TRUE if cell == clue else model.new_bool() for cell in within_reach(clue, near)}
            Division.of(model).add_winding_part(clue, members)
            counted = _fullest_axis(*options) if len(options) == 1 else {}
            spare -= sum(counted.values())
            for cell, lit in members.items():
                if cell != clue and all(_beyond(clue, cell, side) <= 0 for side in counted):
                    uncounted[cell].append(lit)
            for counts, chosen in options.items():
                for side, count in zip(Side, counts, strict=True):
                    if count is not None:
                        model.count(
                            [members[c] for c in members if _beyond(clue, c, side) > 0], count, count, (chosen,)
                        )
        # Implied, but hard to find where the numbers account for nearly every cell.
        model.count([model.one_of(lits) for lits in uncounted.values()], spare, spare)
        Division.of(model).covers(model.grid.cells)

    def check(self, board: Board) -> Faults:
        compasses = board.puzzle.layer(COMPASS)
        yield from each(cells_in_no_part(board))
        yield from (part for part in board.parts if len(part.intersection(compasses)) != 1)
        for (row, col), printed in compasses.items():
            sides = [(r < row, r > row, c < col, c > col) for r, c in board.part_of.get((row, col), ())]
            if not all(map(board.means, printed.split(), map(sum, zip(*sides, strict=True)))):
                yield [(row, col)]


def _fullest_axis(counts: tuple[int | None, ...]) -> dict[Side, int]:
    """The numbers of two opposite quarters, which count no cell twice."""
    known = {side: count for side, count in zip(Side, counts, strict=True) if count is not None}
    axes = ({side: known[side] for side in known if side.step[axis]} for axis in (0, 1))
    return max(axes, key=lambda axis: sum(axis.values()))


def _beyond(clue: Cell, cell: Cell, side: Side) -> int:
    return (cell[0] - clue[0]) * side.step[0] + (cell[1] - clue[1]) * side.step[1]


GENRE = Genre(
    id="compass",
    names=("Compass",),
    task="Divide the grid into connected regions.",
    answer=DIVISION,
    rules=(CompassesCountTheirRegions(),),
    prints=Expected(fills=Use.DECORATION, any_outline=True),
    link=LinkLayout(("compass",), (genre_parts.COMPASSES,)),
    vocabulary=f"{DIVISION_WORDS} north south east west above below further respective regardless relative triangle",
)
