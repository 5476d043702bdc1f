"""`booklet2answers INPUT...`"""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from booklet2answers.cli import ALL_ANSWERED, COULD_NOT_RUN, NEEDS_A_LOOK, running, warn
from booklet2answers.output.annotated import write_annotated
from booklet2answers.output.original import is_locked, open_original
from booklet2answers.output.records import csv_text, json_line
from booklet2answers.output.saving import save_booklet
from booklet2answers.output.terminal import print_keys, print_table
from booklet2answers.pipeline.inputs import ANNOTATED_SUFFIX, expand
from booklet2answers.pipeline.workers import Workers
from booklet2answers.wording import printable
from puzzle_model import links
from puzzle_model.errors import BookletError
from puzzle_model.result import Booklet, Status
from puzzle_model.storage import write_atomically


def run(arguments: Namespace) -> int:
    names = [name for given in arguments.inputs for name in expand(given)]
    stems = running.unique_stems(names)
    _check_targets(arguments, names)
    kept = [*names, *map(str, filter(None, [arguments.solutions]))]
    options = [running.options_for(name, arguments) for name in names]
    if arguments.debug:
        folders = [arguments.debug / stem if len(names) > 1 else arguments.debug for stem in stems]
        options = [replace(chosen, debug=folder) for chosen, folder in zip(options, folders, strict=True)]
    statuses, for_csv = [], []
    with running.start_workers(arguments) as workers:
        booklets = running.solve_each(names, options, workers, arguments.ahead)
        for booklet, stem, chosen in zip(booklets, stems, options, strict=True):
            _print(booklet, arguments, is_alone=len(names) == 1)
            if booklet.results:
                idle = workers if len(names) == 1 and booklet.sha256 else None
                _write_files(booklet, stem, chosen.password, arguments, kept, idle)
            statuses.append(_exit_status(booklet))
            for_csv += [booklet] if arguments.csv else []
    if arguments.csv:
        running.write_csv(arguments.csv, csv_text(for_csv))
        _say_written([Path(arguments.csv)], arguments)
    return max(statuses)


def _is_for_a_program(arguments: Namespace) -> bool:
    return bool(arguments.json or arguments.keys_only or arguments.csv == "-")


def _pdf_folder(arguments: Namespace, name: str) -> Path | None:
    if arguments.no_solutions:
        return None
    return arguments.output or (None if _is_for_a_program(arguments) or links.is_url(name) else Path())


def _check_targets(arguments: Namespace, names: list[str]) -> None:
    if len(names) > 1 and (arguments.save or arguments.report or arguments.corrections):
        raise BookletError("--save, --corrections and --report FILE name one input's file: give one input at a time")
    if arguments.csv == "-" and (arguments.json or arguments.keys_only):
        raise BookletError("--csv needs a FILE when --json or --keys-only has the standard output")
    if arguments.no_solutions and (arguments.report is None or arguments.csv):
        raise BookletError("--no-solutions gives only the report: add --report, and leave out --csv")
    if arguments.solutions and (len(names) > 1 or arguments.no_solutions):
        raise BookletError("--solutions compares one input with its solution booklet, and not with --no-solutions")
    for folder in filter(None, {arguments.debug, arguments.output, *(_pdf_folder(arguments, name) for name in names)}):
        running.require_writable(folder)
    targets = ((arguments.save, ()), (arguments.report, (".html", ".htm")), (arguments.csv, (".csv",)))
    for target, suffixes in targets:
        if target and target != "-":
            running.require_safe_target(Path(target), names, suffixes)


def _print(booklet: Booklet, arguments: Namespace, is_alone: bool) -> None:
    if arguments.json:
        print(json_line(booklet), flush=True)
    elif arguments.keys_only:
        print_keys(booklet, with_input=not is_alone)
    elif booklet.results and arguments.csv != "-" and not arguments.no_solutions:
        print_table(booklet)


def _write_files(
    booklet: Booklet, stem: str, password: str | None, arguments: Namespace, inputs: list[str], workers: Workers | None
) -> None:
    written = []
    if folder := _pdf_folder(arguments, booklet.input):
        target = folder / (stem + ANNOTATED_SUFFIX)
        running.require_safe_target(target, inputs, (".pdf",))
        write_annotated(booklet, target, password, workers)
        written.append(target)
        if password and is_locked(booklet):
            warn(f"{target} is not locked, though the booklet is: anyone who has it can read the puzzles and answers")
    if arguments.report is not None:
        target = Path(arguments.report or (arguments.output or Path()) / f"{stem}.report.html")
        write_atomically(target, _report(booklet, password, not arguments.no_solutions))
        written.append(target)
    if arguments.save:
        save_booklet(booklet, arguments.save, arguments.overwrite)
        written.append(arguments.save)
    _say_written(written, arguments)


def _say_written(paths: list[Path], arguments: Namespace) -> None:
    if paths and not _is_for_a_program(arguments):
        print(printable(f"Wrote {', '.join(map(str, paths))}"))


def _report(booklet: Booklet, password: str | None, solutions: bool) -> str:
    from booklet2answers.review.report import report_html  # its templates are slow to import

    with open_original(booklet, password) as source:
        return report_html(source, booklet, solutions)


def _exit_status(booklet: Booklet) -> int:
    if booklet.error:
        return COULD_NOT_RUN
    printed = [r for r in booklet.results if not r.reading.example and r.status is not Status.ABSENT]
    is_whole = booklet.results and not booklet.notes and all(result.is_settled for result in printed)
    return ALL_ANSWERED if is_whole else NEEDS_A_LOOK
