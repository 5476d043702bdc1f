"""Fields of the routes' answers that the page no longer uses, but that released programs may read."""

from typing import Any

from puzzle_model.place import Layer, Mark, Option
from puzzle_model.puzzle import Puzzle
from solvers import catalogue


def of_booklet(descriptions: list[dict[str, Any]]) -> dict[str, Any]:
    icons = next(each["icons"] for each in descriptions if each["layer"] is Layer.MARK)
    return {"marks": list(Mark), "icons": icons, "options": list(Option)}


def of_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    genre = catalogue.rule_set(puzzle.rules)
    return {"marks": [mark for mark in Mark if genre and mark in genre.expects.marks]}
