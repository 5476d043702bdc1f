"""The job from Python. The package's top level names what is public."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from booklet2answers.answering import answer
from booklet2answers.fixtures.verifying import Verification, verify_file
from booklet2answers.fixtures.writing import Choices, Fixtures, write_all
from booklet2answers.options import DEFAULT_TIMEOUT, Options, parse_labels, parse_pages
from booklet2answers.output.annotated import write_annotated
from booklet2answers.output.saving import save_booklet
from booklet2answers.pipeline.run import run
from booklet2answers.pipeline.workers import Workers
from booklet2answers.recognition.names import known_rules
from puzzle_model import pictures  # noqa: F401  # lets results draw themselves in Jupyter
from puzzle_model.errors import BookletError, InputError
from puzzle_model.notation import check_clue
from puzzle_model.place import Place
from puzzle_model.result import Booklet, Result
from solvers import catalogue

PathLike = str | os.PathLike[str]


def solve(
    source: PathLike,
    *,
    genre: str | None = None,
    pages: str | Iterable[int] | None = None,
    only: str | Iterable[str] | None = None,
    password: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int = 1,
    ocr_only: bool = False,
    corrections: PathLike | bool = True,
    rules: PathLike | Iterable[PathLike] = (),
    solutions: PathLike | None = None,
) -> Booklet:
    """Find, read and solve every puzzle of a PDF, picture, folder of pictures, saved file or puzz.link URL.

    The arguments are the command's flags. `corrections` is a file, True for the one beside the input, or False.
    With more than one job, a script needs the usual `if __name__ == "__main__"` guard. Raises BookletError.
    The genres and variants of the `rules` files stay known, also to `correct`, until `solve` is called without them.
    """
    _use(rules)
    options = Options(
        rules=None if genre is None else known_rules(genre),
        pages=None if pages is None else parse_pages(_joined(pages)),
        only=None if only is None else parse_labels(_joined(only)),
        password=password,
        timeout=timeout,
        ocr_only=ocr_only,
        corrections=None if isinstance(corrections, bool) else Path(corrections),
        use_corrections=corrections is not False,
        solutions=None if solutions is None else Path(solutions),
    )
    with Workers(jobs if jobs > 1 else 0, catalogue.use_files, (catalogue.files_in_use(),)) as workers:
        return run(os.fspath(source), options, workers)


def correct(result: Result, changes: Mapping[Place, str], *, timeout: float = DEFAULT_TIMEOUT) -> Result:
    """Solve again with these values, an empty string clearing its place. Doubts about those places are settled."""
    reading = result.reading
    if reading.puzzle is None:
        raise InputError("this puzzle has no grid to correct: give its corners in `booklet2answers review`")
    for place, value in changes.items():
        if value:
            check_clue(reading.puzzle.grid, place, value)
    corrected = replace(
        reading,
        puzzle=reading.puzzle.changed(changes),
        findings=tuple(finding for finding in reading.findings if finding.place not in changes),
        doubts=tuple(d for d in reading.doubts if not d.places or any(place not in changes for place in d.places)),
    )
    return answer(corrected, timeout)


def write_pdf(booklet: Booklet, target: PathLike, *, password: str | None = None) -> None:
    """Write the input's pages as a PDF, with each solution drawn into its grid and its key beside it.

    A saved file's puzzles go on the pages of the booklet beside it; with no such pages, they are drawn afresh.
    """
    write_annotated(booklet, Path(target), password)


def save(booklet: Booklet, target: PathLike, *, overwrite: bool = False) -> None:
    """Write the puzzles as read, in a file that can be edited and given back to `solve`."""
    save_booklet(booklet, Path(target), overwrite)


def write_fixtures(
    booklet: Booklet,
    folder: PathLike,
    *,
    include_doubtful: bool = False,
    include_unsolved: bool = False,
    overwrite: bool = False,
    password: str | None = None,
    solutions: PathLike | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Fixtures:
    """Write a picture and a stored file for each puzzle. Returns the paths `written`, and the results `left_out`.

    The booklet must come from pages. Give the same `solutions` as to `solve`, to keep their pictures too.
    """
    if booklet.sha256 is None:
        raise BookletError("a fixture needs its page: solve the PDF or picture itself")
    options = Options(password=password, timeout=timeout, solutions=None if solutions is None else Path(solutions))
    stem = Path(folder, Path(booklet.input).resolve().stem)
    with Workers(0) as workers:
        return write_all(booklet, stem, options, Choices(include_doubtful, include_unsolved, overwrite), workers)


def verify_fixture(
    path: PathLike, *, timeout: float = DEFAULT_TIMEOUT, rules: PathLike | Iterable[PathLike] = (), update: bool = False
) -> Verification:
    """Read and solve one fixture again. It holds if the returned `differences` are empty. Raises BookletError."""
    _use(rules)
    return verify_file(Path(path), timeout, update)


def _use(rules: PathLike | Iterable[PathLike]) -> None:
    catalogue.use_files(map(Path, [rules] if isinstance(rules, str | os.PathLike) else rules))


def _joined(items: str | Iterable[object]) -> str:
    return items if isinstance(items, str) else ",".join(map(str, items))
