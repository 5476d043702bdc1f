"""`booklet2answers review INPUT`"""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from booklet2answers import corrections
from booklet2answers.cli import ALL_ANSWERED, running
from booklet2answers.pipeline.inputs import is_pictured
from booklet2answers.review import serve
from ingest.source import open_source
from puzzle_model.errors import BookletError


def run(arguments: Namespace) -> int:
    if not is_pictured(arguments.input):
        raise BookletError("a review compares a reading with its page: give the PDF or picture itself")
    if arguments.no_corrections:
        raise BookletError("a review keeps corrections: to start afresh, name a new file with --corrections FILE")
    path = Path(arguments.input)
    options = running.options_for(arguments.input, arguments)
    options = replace(options, corrections=options.corrections or corrections.default_path(path))
    with running.start_workers(arguments) as workers:
        booklet = running.solve_one(arguments.input, options, workers)
    assert options.corrections is not None
    running.require_safe_target(options.corrections, [path], ())
    with open_source(path, options.password, options.ocr_only) as source:
        serve(
            path, booklet, source, options.corrections, options.timeout, arguments.port,
            open_browser=not arguments.no_browser, solutions=not arguments.no_solutions,
        )  # fmt: skip
    return ALL_ANSWERED
