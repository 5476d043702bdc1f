"""Results for a person at a terminal."""

from collections import Counter

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.progress import Progress as Bars
from rich.table import Table
from rich.text import Text

from booklet2answers.keys import key_fields
from booklet2answers.pipeline.progress import Progress
from booklet2answers.wording import printable, title
from puzzle_model.notation import aligned
from puzzle_model.result import Booklet, Result, Status

_QUIET = (Status.UNSUPPORTED, Status.ABSENT)
_PIPED_WIDTH = 160


def console() -> Console:
    output = Console(markup=False, highlight=False, emoji=False)
    if not output.is_terminal:
        output.width = _PIPED_WIDTH
    return output


def plain_table(*columns: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column in columns:
        table.add_column(column, justify="right" if column == "Points" else "left", overflow="fold")
    return table


def print_table(booklet: Booklet) -> None:
    output, table = console(), plain_table("Label", "Genre", "Points", "Status", "Key")
    output.print(Text(printable(booklet.input), "bold"))
    remarks = []
    for result in booklet.results:
        reading = result.reading
        status = result.status.value + (", look" if result.status is Status.UNIQUE and result.doubts else "")
        points = "" if reading.points is None else f"{reading.points:g}"
        cells = (_label(result), title(reading.rules), points, status, result.key or "")
        table.add_row(*(Text(printable(cell)) for cell in cells), style=_style(result))
        remarks += [Text(printable(f"{_label(result)}: {doubt.text}"), "yellow") for doubt in result.doubts]
        remarks += [Text(printable(f"{_label(result)}: Note: {note}"), "dim") for note in result.notes]
    if booklet.results:
        output.print(table, "", *remarks, *([""] if remarks else []), sep="\n")
    if (
        len(booklet.results) == 1
        and (solution := booklet.results[0].solution)
        and (puzzle := booklet.results[0].reading.puzzle)
    ):
        output.print("\n".join(aligned(solution.rows(puzzle.grid))), end="\n\n", soft_wrap=True)
    if booklet.results:
        output.print(_summary(booklet))


def print_keys(booklet: Booklet) -> None:
    """A doubted key is followed by a question mark, and a puzzle with no key by its status."""
    for result in (result for result in booklet.results if not result.reading.example):
        mark = "\t?" if result.doubts else ""
        lines = [f"{printable(field)}\t{key}{mark}" for field, key in key_fields(result).items()]
        print(*lines or [f"{printable(_label(result))}\t-\t{result.status.value}"], sep="\n")


def _label(result: Result) -> str:
    reading = result.reading
    return f"example, p. {reading.page}" if reading.example else reading.label or f"p. {reading.page}"


def _style(result: Result) -> str:
    if result.status is Status.UNIQUE:
        return "yellow" if result.doubts else "dim" if result.reading.example else ""
    return "dim" if result.status in _QUIET else "red"


def _summary(booklet: Booklet) -> str:
    def kind(result: Result) -> str:
        return "answered" if result.is_settled else result.status.value if result.status in _QUIET else "to look at"

    lines = []
    for noun, is_example in (("Puzzles", False), ("Examples", True)):
        if counts := Counter(kind(result) for result in booklet.results if result.reading.example == is_example):
            lines.append(f"{noun}: {', '.join(f'{count} {name}' for name, count in counts.most_common())}.")
    return " ".join(lines)


class ProgressBar(Progress):
    """On standard error, and only where that is a terminal. Each result shows beside the bar as it comes."""

    def __init__(self) -> None:
        errors = Console(stderr=True)
        columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn())
        latest = TextColumn("{task.fields[latest]}", markup=False)
        # No refresh thread: worker processes are forked while the bar is shown.
        self._bars = Bars(
            *columns, latest, console=errors, transient=True, auto_refresh=False, disable=not errors.is_terminal,
            redirect_stdout=False, redirect_stderr=False,
        )  # fmt: skip
        self._task = self._bars.add_task("Opening", total=None, latest="")

    def __enter__(self) -> "ProgressBar":
        self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bars.disable:
            self._bars.stop()

    def begin(self, stage: str, steps: int) -> None:
        self._bars.reset(self._task, total=steps, description=stage, latest="")

    def step(self, result: Result | None = None) -> None:
        latest = printable(f"{_label(result)}: {result.key or result.status.value}") if result else ""
        self._bars.update(self._task, advance=1, latest=latest, refresh=True)
