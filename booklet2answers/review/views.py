"""Results as the data that the page shows."""

from dataclasses import asdict
from typing import Any

from booklet2answers.output.presentation import label_of, needs_look, status_words
from booklet2answers.review import editors, released_fields
from booklet2answers.review.comparison import by_urgency, compare
from booklet2answers.wording import title
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Reading, Result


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


def listing(results: list[Result], ids: list[str]) -> list[dict[str, Any]]:
    return [summary(results[index]) | {"index": index, "id": ids[index]} for index in by_urgency(results)]


def detail(result: Result) -> dict[str, Any]:
    reading, comparison = result.reading, compare(result)
    return summary(result) | {
        "printedLabel": reading.label,
        "genre": title(Rules(reading.rules.genre)),
        "variants": reading.rules.variants,
        "key": result.key,
        "url": result.url,
        "penpa": result.penpa,
        "answer": reading.answer_paragraph,
        "notes": result.notes,
        # Only a doubt of the reading can be settled by confirming it; the others come back from the solver.
        "doubts": [{"text": d.text, "places": d.places, "confirmable": d in reading.doubts} for d in result.doubts],
        "comparison": comparison and asdict(comparison),
        "puzzle": reading.puzzle and _puzzle(reading.puzzle),
        "lattice": _lattice(reading),
    }


def _puzzle(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "rows": puzzle.grid.rows,
        "cols": puzzle.grid.cols,
        "absent": sorted(puzzle.grid.absent),
        "clues": [[*place, value] for place, value in sorted(puzzle.clues.items())],
        "figures": editors.figures(puzzle),
        **editors.in_use(puzzle),
        **released_fields.of_puzzle(puzzle),
    }


def _lattice(reading: Reading) -> dict[str, Any] | None:
    if (lattice := reading.lattice) is None:
        return None
    return {"rows": lattice.grid.rows, "cols": lattice.grid.cols, "corners": list(lattice.outer_corners)}
