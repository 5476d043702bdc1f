"""Compares a solution with the ink that an example's solved copy adds to the unsolved one."""

from collections.abc import Mapping
from statistics import median
from typing import TypeVar

from puzzle_model.added_ink import AddedInk
from puzzle_model.grid import Cell, Edge, Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, FILLED, LOOP_EXITS, Look, Solution

Spot = TypeVar("Spot")

_LEAST_CONTRAST = 0.04
"""In added darkness, 0 to 1: less is no ink, and no difference between drawn and bare places."""
_MOST_MISFITS = 0.06
"""Of the places that are compared, the share that may disagree: clues hide ink, and solutions are drawn loosely."""


def differs(printed: AddedInk, puzzle: Puzzle, solution: Solution) -> bool:
    """False also where the ink cannot tell."""
    tokens, edges = solution.tokens, puzzle.grid.edges
    clued = {place.cell for place in puzzle.clues if place.layer in (Layer.TEXT, Layer.MARK, Layer.FILL)}
    match solution.look:
        case Look.LOOP:
            open_edges = [(a, b) for a, b in edges if FILLED not in (tokens[a], tokens[b]) and not {a, b} <= clued]
            return _misfit(printed.across_edges, {edge: _is_crossed(solution, edge) for edge in open_edges})
        case Look.PARTS | Look.OUTLINE:
            borders = {(a, b): tokens[a] != tokens[b] for a, b in edges if (a, b) not in puzzle.borders}
            fits_as_shading = solution.look is Look.OUTLINE and not _misfit_cells(printed, solution, clued)
            return _misfit(printed.along_edges, borders) and not fits_as_shading
        case Look.PATHS | Look.WORDS | Look.VALUES:
            return False  # their ink says too little without being read
    return _misfit_cells(printed, solution, clued)


def _misfit_cells(printed: AddedInk, solution: Solution, clued: set[Cell]) -> bool:
    """Either colour may be the one that is shaded in print."""
    plain = {cell: token for cell, token in solution.tokens.items() if cell not in clued and token in (FILLED, EMPTY)}
    filled = {cell: token == FILLED for cell, token in plain.items()}
    return _misfit(printed.in_cells, filled) and _misfit(printed.in_cells, {c: not f for c, f in filled.items()})


def _is_crossed(solution: Solution, edge: Edge) -> bool:
    first, second = edge
    return (Side.RIGHT if first[0] == second[0] else Side.BOTTOM) in LOOP_EXITS.get(solution.tokens[first], ())


def _misfit(ink: Mapping[Spot, float], ours: Mapping[Spot, bool]) -> bool:
    """Whether the added ink fails to be where our solution has it, and only there."""
    inked, bare = ([ink[spot] for spot, drawn in ours.items() if drawn is wanted] for wanted in (True, False))
    if not inked or not bare or max(inked + bare) < _LEAST_CONTRAST:
        return False
    if median(inked) - median(bare) < _LEAST_CONTRAST:
        return True
    divide = (median(inked) + 2 * median(bare)) / 3
    misfits = sum(value < divide for value in inked) + sum(value > divide for value in bare)
    return misfits > max(1, _MOST_MISFITS * len(ours))
