"""First Seen: an outside number gives only the nearest block, where the plain genre lists them all."""

from dataclasses import replace

from puzzle_model.expected import Texts
from puzzle_model.place import Layer
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import block_lengths
from solvers.formula import FALSE, TRUE
from solvers.genre import ClueRule, Genre, Modifier
from solvers.genres.coral import ALL_BLOCKS
from solvers.vocabulary.shading import Shading


def _nearest_block(shading: Shading) -> None:
    model = shading.model
    for spot, number in model.numbers(Layer.OUTSIDE).items():
        line = shading.at(shading.grid.seen_from(spot))
        none_before = TRUE
        for index, cell in enumerate(line):
            for length, chosen in number.items():
                ahead = [*line[index:], *[FALSE] * (length + 1)]
                model.all_of([*ahead[:length], ~ahead[length]], when=(chosen, none_before, cell))
            none_before = model.both(none_before, ~cell)
        model.same(none_before, number.get(0, FALSE))


@rule("The first block of a row or column does not have the given length")
def first_blocks(board: Board) -> Faults:
    return board.wrong_numbers(lambda spot: [*block_lengths(board, board.grid.seen_from(spot)), 0][0], Layer.OUTSIDE)


def apply(genre: Genre) -> Genre | None:
    if genre.clue_rules != (ALL_BLOCKS,):
        return None
    expects = replace(genre.expects, outside=Texts(above_side=0))
    return replace(genre, expects=expects, clue_rules=(ClueRule(_nearest_block, first_blocks),))


MODIFIER = Modifier(
    id="first-seen",
    names=("First Seen",),
    summary="A number outside the grid gives only the length of the first block that is met from its side.",
    apply=apply,
    vocabulary="encountered closest nearest direction",
)
