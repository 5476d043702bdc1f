"""Results for a person at a terminal."""

import shlex
import sys
from collections import Counter, defaultdict

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.progress import Progress as Bars
from rich.style import Style
from rich.table import Table
from rich.text import Text

from booklet2answers.keys import key_fields
from booklet2answers.output.presentation import needs_look
from booklet2answers.pipeline.progress import Progress
from booklet2answers.wording import printable, title
from puzzle_model.clues.form import aligned
from puzzle_model.result import Booklet, Result, Status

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
    if output.is_terminal:  # elsewhere a link cannot hide behind a word
        table.add_column("Play")
    output.print(Text(printable(booklet.input), "bold"))
    labels: dict[tuple[str, str], list[str]] = defaultdict(list)  # a section's puzzles share many a remark
    for result in booklet.results:
        reading = result.reading
        status = result.status.value + (", look" if result.status is Status.UNIQUE and result.doubts else "")
        points = "" if reading.points is None else f"{reading.points:g}"
        cells = (_label(result), title(reading.rules), points, status, result.key or "")
        table.add_row(
            *(Text(printable(cell)) for cell in cells), *[_links(result)] * output.is_terminal, style=_style(result)
        )
        for remark in (*((d.text, "yellow") for d in result.doubts), *((f"Note: {n}", "dim") for n in result.notes)):
            labels[remark].append(_label(result))
    remarks = [Text(printable(f"{', '.join(own)}: {text}"), style) for (text, style), own in labels.items()]
    output.print(table, "", *remarks, *([""] if remarks else []), sep="\n")
    first, *others = booklet.results
    if not others and first.solution and first.reading.puzzle:
        output.print("\n".join(aligned(first.solution.rows(first.reading.puzzle.grid))), end="\n\n", soft_wrap=True)
    output.print(_summary(booklet))
    if booklet.sha256 and any(map(needs_look, booklet.results)):
        command = shlex.join(["booklet2answers", "review", printable(booklet.input)])
        output.print(f"To see and correct what was read: {command}", soft_wrap=True)


def print_keys(booklet: Booklet, with_input: bool) -> None:
    """A doubted key is followed by a question mark, and a puzzle with no key by its status. Doubts go to stderr."""
    lead = f"{printable(booklet.input)}\t" if with_input else ""
    for result in (result for result in booklet.results if not result.reading.example):
        mark = "\t?" if result.doubts else ""
        lines = [f"{lead}{printable(field)}\t{key}{mark}" for field, key in key_fields(result).items()]
        print(*lines or [f"{lead}{printable(_label(result))}\t-\t{result.status.value}"], sep="\n")
        for doubt in result.doubts:
            print(printable(f"{_label(result)}: {doubt.text}"), file=sys.stderr)


def _links(result: Result) -> Text:
    sites = {"Penpa+": result.penpa, "puzz.link": result.url}
    return Text(" ").join(Text(site, Style(link=url, underline=True)) for site, url in sites.items() if url)


def _label(result: Result) -> str:
    reading = result.reading
    return f"example, p. {reading.page}" if reading.example else reading.label or f"p. {reading.page}"


def _style(result: Result) -> str:
    if result.status is Status.UNIQUE:
        return "yellow" if result.doubts else "dim" if result.reading.example else ""
    return "red" if needs_look(result) else "dim"


def _summary(booklet: Booklet) -> str:
    def kind(result: Result) -> str:
        return "answered" if result.is_settled else "to look at" if needs_look(result) else result.status.value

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
