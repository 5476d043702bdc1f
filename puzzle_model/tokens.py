"""A solution from its printed form."""

from collections.abc import Mapping
from dataclasses import replace

from puzzle_model.grid import Cell, edge, groups
from puzzle_model.solution import EMPTY, FILLED, LOOP_EXITS, Solution, Symbol, numbered, value_of

_SYMBOLS = {symbol.value: symbol for symbol in Symbol}


def from_tokens(blank: Solution, tokens: Mapping[Cell, str]) -> Solution:
    """The parts that a genre's blank solution has, filled in. Tokens tell no paths and no bridges."""
    solution = replace(blank, cells=tuple(tokens))
    used = {cell: token for cell, token in tokens.items() if token != EMPTY}
    if blank.division is not None:
        return replace(solution, division=numbered(groups(used, lambda a, b: used[a] == used[b])))
    if blank.shaded is not None:
        solution = replace(solution, shaded=frozenset(cell for cell in used if used[cell] == FILLED))
    if blank.lines is not None:
        steps = (edge(cell, side.beyond(cell)) for cell in used for side in LOOP_EXITS.get(used[cell], ()))
        solution = replace(solution, lines=frozenset(steps))
    if blank.values is not None:
        values = {cell: value_of(t) for cell, t in used.items() if t.isalnum()}
        solution = replace(solution, values=values)
    if blank.symbols is not None:
        solution = replace(solution, symbols={cell: _SYMBOLS[t] for cell, t in used.items() if t in _SYMBOLS})
    return solution


def prints_as(solution: Solution, tokens: Mapping[Cell, str]) -> bool:
    """The names of parts mean nothing."""
    if solution.division is None:
        return solution.tokens == tokens
    return from_tokens(solution, solution.tokens).division == from_tokens(solution, tokens).division
