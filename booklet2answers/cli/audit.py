"""`booklet2answers audit INPUT`"""

from argparse import Namespace
from pathlib import Path

from booklet2answers.audit.report import audit
from booklet2answers.audit.solution_booklet import solution_booklet
from booklet2answers.cli import ALL_ANSWERED, NEEDS_A_LOOK, running
from booklet2answers.options import Options
from booklet2answers.wording import counted, printable
from ingest.source import open_source
from ingest.survey import survey_page
from puzzle_model.result import Booklet
from puzzle_model.storage import write_atomically


def run(arguments: Namespace) -> int:
    name, target = arguments.input, arguments.solution_booklet
    if target:
        running.require_safe_target(target, filter(None, [name, arguments.solutions]), (".pdf",))
    options = running.options_for(name, arguments)
    with running.start_workers(arguments) as workers:
        booklet = running.solve_one(name, options, workers)
        chapters = audit(booklet, _cover(booklet, options), arguments.clues, options.timeout, workers)
    puzzles = [result.reading for result in booklet.results if not result.reading.example]
    points = sum(puzzle.points or 0 for puzzle in puzzles)
    faults = sum(len(chapter.findings) for chapter in chapters if chapter.is_fault)
    facts = [counted(len(puzzles), "puzzle"), *([f"{points:g} points"] if points else []), counted(faults, "finding")]
    print(printable(f"{name}: {', '.join(facts)}."))
    for chapter in chapters:
        print(f"\n{chapter.heading}", *(printable(f"  {finding}") for finding in chapter.findings), sep="\n")
    if target and booklet.results:
        write_atomically(target, solution_booklet(Path(name).stem, booklet.results))
        print(f"\nWrote {printable(str(target))}")
    return NEEDS_A_LOOK if faults or not booklet.results else ALL_ANSWERED


def _cover(booklet: Booklet, options: Options) -> str | None:
    """The text of the first and the last page; None if only a part of the booklet was asked for."""
    if options.pages or options.only:
        return None
    if booklet.sha256 is None:
        return ""
    with open_source(booklet.input, options.password, options.ocr_only) as source:
        surveys = [survey_page(source, page).survey for page in sorted({1, source.page_count})]
    return " ".join(line.text for survey in surveys for line in survey.lines)
