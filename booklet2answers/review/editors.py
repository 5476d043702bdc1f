"""What the page needs to build its editors. It all comes from the kinds of clue, of which none is named here."""

from typing import Any

from puzzle_model.clues.addresses import OverCells
from puzzle_model.clues.catalogue import kinds
from puzzle_model.clues.kind import ClueKind
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import Picture
from puzzle_model.drawing.svg import to_svg
from puzzle_model.expected import Expected
from puzzle_model.figure import Figure
from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle
from solvers import catalogue

_FIRST_CELL = Box(0, 0, 1, 1)


def descriptions() -> list[dict[str, Any]]:
    return [kind.editor | {"icons": _icons(kind)} for kind in kinds().values()]


def in_use(puzzle: Puzzle) -> dict[str, Any]:
    """The kinds and choices whose controls stand in front; the rest are a click away."""
    genre = catalogue.rule_set(puzzle.rules)
    expected = genre.expects if genre else Expected()
    printed = {kind.layer for kind in kinds().values() if kind.is_usual(expected) or puzzle.layer(kind.layer)}
    for_key = (kind.layer for kind in kinds().values() if kind.layer.is_for_key and kind.goes_with in (None, *printed))

    def usual(kind: ClueKind) -> list[str]:
        return [
            value for value in kind.form.choices if kind.is_expected(expected, puzzle.grid, Place(kind.layer), value)
        ]

    return {"layers": sorted({*printed, *for_key}), "choices": {layer: usual(kind) for layer, kind in kinds().items()}}


def figures(puzzle: Puzzle) -> list[dict[str, Any]]:
    """Each branch of a path is edited by itself."""
    parsed = (
        (place, Figure.parse(value))
        for place, value in sorted(puzzle.clues.items())
        if isinstance(kinds()[place.layer].address, OverCells)
    )
    return [{"place": at, "cells": cells, "label": figure.label} for at, figure in parsed for cells in figure.branches]


def _icons(kind: ClueKind) -> dict[str, str]:
    if kind.icon is None:
        return {}
    return {
        value: to_svg(Picture(list(kind.icon(value))), value, _FIRST_CELL, paper=None) for value in kind.form.choices
    }
