"""`booklet2answers fixtures INPUT... -o DIR`"""

from argparse import Namespace
from itertools import groupby
from pathlib import Path

from booklet2answers.cli import ALL_ANSWERED, COULD_NOT_RUN, NEEDS_A_LOOK, running, warn
from booklet2answers.fixtures.writing import crop_page, fixture_names, write_fixture
from booklet2answers.options import Options
from booklet2answers.pipeline.inputs import expand, is_pictured
from booklet2answers.pipeline.workers import Workers
from booklet2answers.wording import counted, printable
from puzzle_model.errors import BookletError
from puzzle_model.result import Booklet


def run(arguments: Namespace) -> int:
    names = [name for given in arguments.inputs for name in expand(given)]
    if not all(map(is_pictured, names)):
        raise BookletError("a fixture needs its page: give the PDF or picture itself")
    running.require_writable(arguments.output)
    options = [running.options_for(name, arguments) for name in names]
    with running.start_workers(arguments) as workers:
        each = zip(running.solve_each(names, options, workers), running.unique_stems(names), options, strict=True)
        return max(
            COULD_NOT_RUN if b.error else _write(b, stem, chosen, arguments, workers) for b, stem, chosen in each
        )


def _write(booklet: Booklet, stem: str, options: Options, arguments: Namespace, workers: Workers) -> int:
    read = [result for result in booklet.results if result.reading.puzzle and result.reading.lattice]
    named = [
        pair
        for pair in zip(fixture_names(stem, read), read, strict=True)
        if pair[1].is_settled or arguments.include_doubtful
    ]
    pages = [list(pairs) for _, pairs in groupby(named, key=lambda pair: pair[1].reading.page)]
    calls = [(Path(booklet.input), options, [result for _, result in pairs]) for pairs in pages]
    written = 0
    for index, crops in workers.run(crop_page, calls):
        if isinstance(crops, Exception):
            warn(f"page {pages[index][0][1].reading.page} gave no pictures: {crops}")
            continue
        for (name, result), crop in zip(pages[index], crops, strict=True):
            path = arguments.output / f"{name}.json"
            running.require_safe_target(path.with_suffix(".png"), [booklet.input], (".png",))
            if write_fixture(path, booklet, result, crop, arguments.overwrite):
                written += 1
            else:
                warn(f"{path} exists and differs, so it was kept: give --overwrite to replace it")
    left_out = (
        f" {len(read) - len(named)} doubtful left out; --include-doubtful writes them."
        if len(named) < len(read)
        else ""
    )
    print(printable(f"{booklet.input}: wrote {counted(written, 'fixture')} to {arguments.output}.{left_out}"))
    return ALL_ANSWERED if 0 < written == len(read) else NEEDS_A_LOOK
