"""Hiroimono."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import pairwise, product

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Side
from puzzle_model.place import Layer, Mark
from solvers.answers import VALUES
from solvers.board import Board, Faults, each, unless
from solvers.genre import Genre
from solvers.literals import FALSE, Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import GivenNumbersStay
from solvers.vocabulary.values import Candidates, Values

_STONES = (Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE)


class StonesAreTakenAsTheyAreMet(Rule):
    sentence = (
        "Move across or down, and take each stone that you meet. You may turn only where you take one, and never go "
        "straight back. A place that is emptied is passed like any other."
    )
    reads = Expected(marks=frozenset(_STONES), texts=Texts(lowest=1))

    def narrow(self, model: Model) -> None:
        stones = {*model.puzzle.layer(Layer.MARK), *model.puzzle.layer(Layer.TEXT)}
        Candidates.of(model).offer(stones, range(1, len(stones) + 1))

    def model(self, model: Model) -> None:
        order = Values.of(model)
        stones, count = list(order.cells), len(order.cells)
        order.has_each_once(range(1, count + 1), [stones])
        arcs: list[tuple[Hashable, Hashable, Lit]] = []
        leaving, arriving = defaultdict(list), defaultdict(list)
        for a, side in product(stones, Side):
            ahead = [cell for cell in model.grid.ray(a, side.step) if cell in order.cells]
            for index, b in enumerate(ahead):
                arcs.append((a, b, move := model.new_bool()))
                leaving[a, side.step].append(move)
                arriving[b, (-side.step[0], -side.step[1])].append(move)
                for turn in range(count + 1):
                    model.same(order.holds(a, turn), order.holds(b, turn + 1), (move,))
                for passed in ahead[:index]:
                    model.less(order.integer(passed), order.integer(a), (move,))
        for way, moves in leaving.items():
            model.at_most_one(moves + arriving[way])
        arcs += [arc for at in stones for arc in ((None, at, order.holds(at, 1)), (at, None, order.holds(at, count)))]
        if stones:
            model.circuit([*arcs, *((node, node, FALSE) for node in (None, *stones))])

    def check(self, board: Board) -> Faults:
        order = board.written
        path = sorted(order, key=order.__getitem__)
        yield from each(order.keys() ^ {*board.texts, *board.puzzle.layer(Layer.MARK)})
        yield from unless(sorted(order.values()) == list(range(1, len(order) + 1)))
        back = None
        for a, b in pairwise(path):
            step = (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])
            met = [cell for cell in board.grid.ray(a, step) if order.get(cell, 0) > order[a]]
            if all(step) or step == back or met[:1] != [b]:
                yield a, b
            back = -step[0], -step[1]


GENRE = Genre(
    id="hiroimono",
    names=("Hiroimono", "Goishi Hiroi", "Goishi"),
    task="Collect all the stones, and number them in that order.",
    answer=VALUES,
    rules=(StonesAreTakenAsTheyAreMet(), GivenNumbersStay()),
    prints=Expected(any_outline=True, on_crossings=True),
    vocabulary="pick remove start horizontally vertically line direction change reverse encounter circle skip",
    givens=frozenset(),
)
