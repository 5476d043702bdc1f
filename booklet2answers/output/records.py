"""Results for programs: JSON lines and CSV."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from booklet2answers.wording import printable
from puzzle_model.files import announcement
from puzzle_model.result import Booklet, Result

JSON_FORMAT = 1
_PLAIN_NUMBER = re.compile(r"[1-9][0-9]{0,10}")
_CSV_COLUMNS = (
    "input",
    "label",
    "page",
    "example",
    "genre",
    "variants",
    "points",
    "status",
    "key",
    "doubts",
    "notes",
    "url",
    "penpa",
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def json_line(booklet: Booklet) -> str:
    record: dict[str, Any] = {"format": JSON_FORMAT, "input": booklet.input}
    if booklet.error:
        record["error"] = booklet.error
    if booklet.notes:
        record["warnings"] = list(booklet.notes)
    return json.dumps(record | {"puzzles": [result_record(result) for result in booklet.results]})


def result_record(result: Result) -> dict[str, Any]:
    reading = result.reading
    grid = reading.puzzle.grid if reading.puzzle else reading.lattice.grid if reading.lattice else None
    record = announcement(reading) | {
        "rows": grid and grid.rows,
        "cols": grid and grid.cols,
        "status": result.status.value,
        "doubts": [doubt.text for doubt in result.doubts],
        "notes": list(result.notes),
        "key": result.key,
        "solution": result.solution.rows(grid) if result.solution and grid else None,
        "url": result.url,
        "penpa": result.penpa,
    }
    if result.second_solution and grid:
        record["second_solution"] = result.second_solution.rows(grid)
    if (official := result.official) and grid:
        solution = official.solution and official.solution.rows(grid)
        record["official"] = {"page": official.page, "verdict": official.verdict.value, "solution": solution}
    return record


def csv_text(booklets: Iterable[Booklet]) -> str:
    records = ({"input": b.input, **result_record(result)} for b in booklets for result in b.results)
    return csv_of(_CSV_COLUMNS, ([record[column] for column in _CSV_COLUMNS] for record in records))


def csv_of(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """With a byte order mark, which tells a spreadsheet that the text is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_csv_cell(column, value) for column, value in zip(columns, row, strict=True)] for row in rows)
    return "\ufeff" + text.getvalue()


def _csv_cell(column: str, value: Any) -> Any:
    """An apostrophe keeps text as text: no formula runs, no key loses its leading zero, and label 1.10 is not 1.1."""
    if isinstance(value, list):
        value = (", " if column == "variants" else " ").join(value)
    if not isinstance(value, str) or column == "points":
        return value
    value = printable(value)
    is_plain_number = _PLAIN_NUMBER.fullmatch(value)
    is_fragile = value.lstrip(" ").startswith(_FORMULA_STARTS) or (value[:1].isdigit() and not is_plain_number)
    return f"'{value}" if is_fragile else value
