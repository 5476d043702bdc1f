"""`booklet2answers fixtures INPUT... -o DIR`"""

from argparse import Namespace
from collections import defaultdict

from booklet2answers.cli import ALL_ANSWERED, COULD_NOT_RUN, NEEDS_A_LOOK, running
from booklet2answers.fixtures.writing import Choices, write_all
from booklet2answers.options import Options
from booklet2answers.output.presentation import name_on_page
from booklet2answers.pipeline.inputs import expand, is_pictured
from booklet2answers.pipeline.workers import Workers
from booklet2answers.wording import counted, printable
from puzzle_model.errors import BookletError
from puzzle_model.result import Booklet, Status


def run(arguments: Namespace) -> int:
    names = [name for given in arguments.inputs for name in expand(given)]
    if not all(map(is_pictured, names)):
        raise BookletError("a fixture needs its page: give the PDF or picture itself")
    if arguments.solutions and len(names) > 1:
        raise BookletError("--solutions names one input's solution booklet: give one input at a time")
    running.require_writable(arguments.output)
    options = [running.options_for(name, arguments) for name in names]
    with running.start_workers(arguments) as workers:
        each = zip(running.solve_each(names, options, workers), running.unique_stems(names), options, strict=True)
        return max(
            COULD_NOT_RUN if b.error else _write(b, stem, chosen, arguments, workers) for b, stem, chosen in each
        )


def _write(booklet: Booklet, stem: str, options: Options, arguments: Namespace, workers: Workers) -> int:
    choices = Choices(arguments.include_doubtful, arguments.include_unsolved, arguments.overwrite)
    report = write_all(booklet, arguments.output / stem, options, choices, workers)
    lines = [f"{booklet.input}: wrote {counted(len(report.written), 'fixture')} to {arguments.output}."]
    by_reason = defaultdict(list)
    for result, reason in report.left_out:
        by_reason[reason].append(name_on_page(result.reading))
    lines += [f"Left out {', '.join(names)}: {reason}." for reason, names in by_reason.items()]
    if report.unsteady:
        names = ", ".join(path.name for path in report.unsteady)
        lines.append(f"These read otherwise alone than on their page, and list how as known differences: {names}.")
    print("\n".join(map(printable, lines)))
    is_whole = report.written and all(result.status is Status.ABSENT for result, _ in report.left_out)
    return ALL_ANSWERED if is_whole else NEEDS_A_LOOK
