"""Rules that read along a line of cells, one state after another."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from solvers.formula import Formula
from solvers.literals import TRUE, Lit

_State = TypeVar("_State", bound=Hashable)
_Sign = TypeVar("_Sign", bound=Hashable)


def follows(
    model: Formula,
    line: Sequence[Mapping[_Sign, Lit]],
    start: _State,
    moves: Callable[[_State, _Sign], Iterable[_State]],
    accepts: Callable[[_State], bool],
    when: Lit = TRUE,
) -> None:
    """Each cell shows one of its signs, and some series of moves leads from the start to a state that is accepted."""
    layers: list[list[tuple[_State, _Sign, _State]]] = []
    states = [start]
    for signs in line:
        model.seconds_left()
        possible = [sign for sign, lit in signs.items() if not lit.opposite.is_known]
        layers.append([(state, sign, after) for state in states for sign in possible for after in moves(state, sign)])
        states = list(dict.fromkeys(after for _, _, after in layers[-1]))
    alive = set(filter(accepts, states))
    for layer in reversed(layers):
        layer[:] = [move for move in layer if move[2] in alive]
        alive = {before for before, _, _ in layer}
    if not alive:
        model.any_of(~when)
        return
    arriving: Mapping[_State, list[Lit]] = {start: [when]}
    for signs, layer in zip(line, layers, strict=True):
        leaving, showing, reached = defaultdict(list), defaultdict(list), defaultdict(list)
        for (before, sign, after), lit in model.choice(layer, when).items():
            model.any_of(~lit, signs[sign])
            model.any_of(~lit, *arriving[before])
            leaving[before].append(lit)
            showing[sign].append(lit)
            reached[after].append(lit)
        for state, lits in arriving.items():
            for lit in lits:
                model.any_of(~lit, *leaving[state])
        for sign, lit in signs.items():
            model.any_of(~when, ~lit, *showing[sign])
        arriving = reached
