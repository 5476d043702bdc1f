"""`booklet2answers check INPUT ANSWERS`"""

from argparse import Namespace
from pathlib import Path

from rich.text import Text

from booklet2answers.cli import ALL_ANSWERED, NEEDS_A_LOOK, running, warn
from booklet2answers.marking.marks import Mark, Verdict, mark
from booklet2answers.marking.sheet import read_sheet
from booklet2answers.output.records import csv_of
from booklet2answers.output.terminal import console, plain_table
from booklet2answers.wording import printable, title
from puzzle_model.errors import InputError
from puzzle_model.storage import read_text


def run(arguments: Namespace) -> int:
    text = read_text(arguments.answers)
    if "\0" in text or text.startswith("%PDF"):
        raise InputError(f"{arguments.answers} is no text: give the booklet, then the answers as plain text or CSV")
    if arguments.csv not in (None, "-"):
        running.require_safe_target(Path(arguments.csv), [arguments.input, arguments.answers], (".csv",))
    with running.start_workers(arguments) as workers:
        booklet = running.solve_one(arguments.input, running.options_for(arguments.input, arguments), workers)
    results = [result for result in booklet.results if result.reading.label and not result.reading.example]
    try:
        sheet = read_sheet(text, [result.reading.label or "" for result in results])
    except InputError as error:
        raise InputError(f"{arguments.answers}: {error}") from None
    if not (arguments.only or arguments.pages):
        for number, line in sheet.unused_lines:
            warn(f"{arguments.answers}: line {number} names no puzzle of this booklet and was skipped: {line[:60]}")
    marks = [mark(result, sheet.answers.get((result.reading.label or "").upper(), {})) for result in results]
    columns = ["Label", "Genre", "Your answer", "Verdict", "Points", "Remark", *(["Key"] * arguments.show_keys)]
    rows = [_row(each)[: len(columns)] for each in marks]
    if arguments.csv:
        running.write_csv(arguments.csv, csv_of([column.lower() for column in columns], rows))
    if arguments.csv != "-":
        _print(columns, rows, marks)
    is_all_right = marks and all(each.verdict is Verdict.RIGHT and each.result.is_settled for each in marks)
    return ALL_ANSWERED if is_all_right else NEEDS_A_LOOK


def _row(each: Mark) -> list[str]:
    reading = each.result.reading
    return [
        reading.label or "",
        title(reading.rules),
        each.given,
        each.verdict,
        f"{each.points:g}",
        each.remark,
        each.result.key or "",
    ]


def _print(columns: list[str], rows: list[list[str]], marks: list[Mark]) -> None:
    table = plain_table(*columns)
    styles = {Verdict.RIGHT: "green", Verdict.BLANK: "dim", Verdict.WRONG: "red"}
    for row, each in zip(rows, marks, strict=True):
        table.add_row(*(Text(printable(cell)) for cell in row), style=styles.get(each.verdict, "yellow"))
    earned, possible = sum(each.points for each in marks), sum(each.result.reading.points or 0 for each in marks)
    right = sum(each.verdict is Verdict.RIGHT for each in marks)
    total = f"Total: {earned:g} of {possible:g} points; {right} of {len(marks)} puzzles right."
    if unmarked := sum(each.verdict is Verdict.UNMARKED for each in marks):
        total += f" {unmarked} could not be marked."
    console().print(table, "", total, sep="\n")
