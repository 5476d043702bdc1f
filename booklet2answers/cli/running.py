"""What the commands share: options from arguments, a password prompt, and care over the files that they write."""

import getpass
import sys
import tempfile
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from booklet2answers import corrections
from booklet2answers.cli import unexpected, warn
from booklet2answers.options import Options
from booklet2answers.output.names import made_unique
from booklet2answers.output.terminal import ProgressBar
from booklet2answers.pipeline.inputs import is_pictured
from booklet2answers.pipeline.run import run, run_many
from booklet2answers.pipeline.surveys import Surveying
from booklet2answers.pipeline.workers import Workers, core_count
from booklet2answers.recognition.names import known_rules
from booklet2answers.wording import counted, listed
from ingest.source import open_source
from puzzle_model import links
from puzzle_model.errors import BookletError, InputError, PasswordError
from puzzle_model.result import Booklet, Status, Verdict
from puzzle_model.storage import write_atomically
from solvers import catalogue

_PASSWORD_TRIES = 3
_INPUTS_FOR_EACH_JOB = 2
"""From this many on, each worker takes whole inputs."""


def start_workers(arguments: Namespace) -> Workers:
    return Workers(arguments.jobs or core_count(), catalogue.use_files, (arguments.rules,))


def options_for(name: str, arguments: Namespace) -> Options:
    if arguments.corrections and arguments.command != "review" and not arguments.corrections.exists():
        warn(f"{arguments.corrections} does not exist, so no corrections are used")
    if solutions := getattr(arguments, "solutions", None):
        open_source(solutions, arguments.password).close()  # a slip in its name shows before the work, not after it
    return Options(
        rules=None if arguments.genre is None else known_rules(arguments.genre),
        pages=arguments.pages,
        only=arguments.only,
        password=_asked_password(name) if arguments.password is None else arguments.password,
        timeout=arguments.timeout,
        ocr_only=arguments.ocr_only,
        corrections=arguments.corrections,
        use_corrections=not arguments.no_corrections,
        solutions=solutions,
    )


def _asked_password(name: str) -> str | None:
    password = None
    for _ in range(_PASSWORD_TRIES if sys.stdin and sys.stdin.isatty() and is_pictured(name) else 0):
        try:
            open_source(name, password).close()
            break
        except PasswordError:
            try:
                password = getpass.getpass(f"Password for {Path(name).name}: ")
            except EOFError:
                break
        except InputError:
            break  # the run reports it
    return password


def solve_one(name: str, options: Options, workers: Workers, ahead: Surveying | None = None) -> Booklet:
    with ProgressBar() as progress:
        booklet = run(name, options, workers, progress, ahead)
    _warn_of(booklet, options)
    return booklet


def solve_each(
    names: Sequence[str], options: Sequence[Options], workers: Workers, ahead: Surveying | None = None
) -> Iterator[Booklet]:
    """In order. One bad input does not stop the others: it gives a booklet with an error."""
    is_crowd = len(names) >= _INPUTS_FOR_EACH_JOB * workers.jobs > _INPUTS_FOR_EACH_JOB
    crowd = run_many(names, options, workers) if is_crowd else None
    for name, chosen in zip(names, options, strict=True):
        try:
            booklet = next(crowd) if crowd else solve_one(name, chosen, workers, ahead)
        except InputError as error:
            booklet = error
        if isinstance(booklet, Exception):
            message = str(booklet) if isinstance(booklet, InputError) else f"{name} {unexpected(booklet)}"
            booklet = Booklet(name, error=message)
            warn(message)
        elif crowd:
            _warn_of(booklet, chosen)
        yield booklet


def _warn_of(booklet: Booklet, options: Options) -> None:
    for note in booklet.notes:
        warn(f"{booklet.input}: {note}")
    if not booklet.results and not booklet.notes:
        remedy = "check --pages and --only" if options.pages or options.only else "see what was read with --debug DIR"
        warn(f"no puzzle was found in {booklet.input}: {remedy}")
        return
    if options.solutions:
        warn(f"{booklet.input}: {_paired(booklet, options.solutions)}")
    found = {(result.reading.label or "").upper() for result in booklet.results}
    if missing := sorted(label for label in (options.only or found) - found if "-" not in label):  # not the ranges
        warn(f"{booklet.input} has no puzzle labelled {listed(missing)}")
    path = options.corrections or corrections.default_path(booklet.input)
    if count := sum(corrections.is_corrected(result.reading) for result in booklet.results if booklet.sha256):
        warn(f"used the corrections to {counted(count, 'puzzle')} in {path}; --no-corrections ignores them")


def _paired(booklet: Booklet, solutions: Path) -> str:
    puzzles = [r for r in booklet.results if not r.reading.example and r.status is not Status.ABSENT]
    verdicts = Counter(result.official.verdict for result in puzzles if result.official)
    agree, differ, unclear = (verdicts[verdict] for verdict in Verdict)
    return (
        f"{verdicts.total()} of {counted(len(puzzles), 'puzzle')} paired with a solved grid of {solutions.name}: "
        f"{agree} agree, {differ} differ, {unclear} not compared"
    )


def require_writable(folder: Path) -> None:
    """Found out before the work, not after it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BookletError(f"cannot write to {folder}: {error.strerror}; choose another folder") from None


def require_safe_target(target: Path, inputs: Iterable[str | Path], suffixes: tuple[str, ...]) -> None:
    """A slip on the command line must not cost an input, or any file of another kind."""
    if target.exists():
        if any(Path(name).exists() and target.samefile(name) for name in inputs if "://" not in str(name)):
            raise BookletError(f"{target} is an input: choose another name for the output")
        if target.is_dir() or (suffixes and target.suffix.lower() not in suffixes):
            raise BookletError(f"{target} exists and is no output of this kind: choose another name")
    require_writable(target.parent)


def write_csv(target: str, text: str) -> None:
    if target == "-":
        sys.stdout.write(text.removeprefix("\ufeff").replace("\r\n", "\n"))  # the stream ends lines its own way
    else:
        write_atomically(Path(target), text)


def unique_stems(names: Sequence[str]) -> list[str]:
    """A name for each input's outputs; two inputs never share one."""
    paths = (Path("link" if links.is_url(name) else name).resolve() for name in names)
    return made_unique((path.name if path.is_dir() else path.stem) or "booklet" for path in paths)
