"""Results as the data that the page shows."""

from dataclasses import asdict
from typing import Any

from booklet2answers.comparison import by_urgency, compare
from booklet2answers.presentation import label_of, needs_look, status_words
from booklet2answers.wording import title
from puzzle_model.diagram import Box
from puzzle_model.drawing import Picture, Style, to_svg
from puzzle_model.drawing.marks import draw_mark
from puzzle_model.drawing.primitives import BLACK
from puzzle_model.expected import Bank, Expected, Use
from puzzle_model.place import Layer, Mark, Option
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Reading, Result
from solvers import catalogue


def summary(result: Result) -> dict[str, Any]:
    reading = result.reading
    return {
        "label": label_of(reading),
        "title": title(reading.rules),
        "page": reading.page,
        "points": reading.points,
        "status": status_words(result),
        "tone": "good" if result.is_settled else "doubt" if needs_look(result) else "quiet",
        "checked": reading.checked,
    }


def listing(results: list[Result]) -> list[dict[str, Any]]:
    return [summary(results[index]) | {"index": index} for index in by_urgency(results)]


def detail(result: Result) -> dict[str, Any]:
    reading, comparison = result.reading, compare(result)
    return summary(result) | {
        "key": result.key,
        "url": result.url,
        "answer": reading.answer_paragraph,
        "notes": result.notes,
        # Only a doubt of the reading can be settled by confirming it; the others come back from the solver.
        "doubts": [{"text": d.text, "places": d.places, "confirmable": d in reading.doubts} for d in result.doubts],
        "comparison": comparison and asdict(comparison),
        "puzzle": reading.puzzle and _puzzle(reading.puzzle),
        "lattice": _lattice(reading),
    }


def choices() -> dict[str, Any]:
    """What the editors offer, whatever the puzzle."""
    genres = catalogue.genres()
    varied = (Rules(genre, (variant,)) for genre in genres for variant in catalogue.modifiers())
    known = [*map(Rules, genres), *filter(catalogue.rule_set, varied)]
    icons = {mark: Picture([draw_mark(mark, (0.5, 0.5), Style().mark_size, BLACK)]) for mark in Mark}
    return {
        "genres": sorted(map(title, known)),
        "marks": list(Mark),
        "icons": {mark: to_svg(icon, mark, Box(0, 0, 1, 1), paper=None) for mark, icon in icons.items()},
        "options": list(Option),
    }


def _puzzle(puzzle: Puzzle) -> dict[str, Any]:
    genre = catalogue.rule_set(puzzle.rules)
    expected = genre.expects if genre else Expected()
    return {
        "rows": puzzle.grid.rows,
        "cols": puzzle.grid.cols,
        "absent": sorted(puzzle.grid.absent),
        "clues": [[*place, value] for place, value in sorted(puzzle.clues.items())],
        "layers": sorted({*_usual_layers(expected), *(place.layer for place in puzzle.clues)}),
        "marks": [mark for mark in Mark if mark in expected.marks],
    }


def _usual_layers(expected: Expected) -> list[Layer]:
    """Those whose controls stand in front; the rest are a click away."""
    used = {
        Layer.TEXT: expected.texts,
        Layer.MARK: expected.marks,
        Layer.FILL: expected.fills is Use.CLUE,
        Layer.BORDER_RIGHT: expected.borders is Use.CLUE,
        Layer.ARROW: expected.arrows,
        Layer.ACROSS: expected.sums,
        Layer.DOT: expected.dots,
        Layer.SHAPE: expected.bank in (Bank.SHAPES, Bank.FLEET),
        Layer.DOMINO: expected.bank is Bank.DOMINOES,
        Layer.WORD: expected.words,
        Layer.OPTION: expected.options,
    }
    return [*(layer for layer, is_used in used.items() if is_used), *expected.captions]


def _lattice(reading: Reading) -> dict[str, Any] | None:
    if (lattice := reading.lattice) is None:
        return None
    return {"rows": lattice.grid.rows, "cols": lattice.grid.cols, "corners": list(lattice.outer_corners)}
