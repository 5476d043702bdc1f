"""`booklet2answers verify DIR`"""

from argparse import Namespace

from booklet2answers.cli import ALL_ANSWERED, COULD_NOT_RUN, NEEDS_A_LOOK, running, warn
from booklet2answers.fixtures.verifying import verify_file
from booklet2answers.output.terminal import ProgressBar
from booklet2answers.wording import printable
from puzzle_model.errors import BookletError, InputError


def run(arguments: Namespace) -> int:
    folder = arguments.folder
    paths = [folder] if folder.is_file() else sorted(folder.rglob("[!.]*.json"))
    if not paths:
        raise BookletError(f"{folder} holds no fixtures: write some with `booklet2answers fixtures`")
    outcomes = {}
    with running.start_workers(arguments) as workers, ProgressBar() as progress:
        progress.begin("Verifying", len(paths))
        for index, outcome in workers.run(verify_file, [(path, arguments.timeout, arguments.update) for path in paths]):
            outcomes[paths[index]] = outcome
            progress.step()
    for path, outcome in sorted(outcomes.items()):
        if isinstance(outcome, Exception):
            warn(str(outcome) if isinstance(outcome, InputError) else f"{path} could not be verified: {outcome}")
        else:
            for remark in (*outcome.differences, *outcome.notes):
                print(printable(f"{path}: {remark}"))
    holding = sum(not isinstance(outcome, Exception) and not outcome.differences for outcome in outcomes.values())
    print(f"{holding} of {len(paths)} fixtures hold.")
    if any(isinstance(outcome, Exception) for outcome in outcomes.values()):
        return COULD_NOT_RUN
    return NEEDS_A_LOOK if holding < len(paths) else ALL_ANSWERED
