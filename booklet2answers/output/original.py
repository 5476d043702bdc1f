"""The pages that a booklet's puzzles were read from."""

import contextlib
from pathlib import Path

from booklet2answers.pipeline.inputs import is_pictured
from ingest.source import Source, open_source
from puzzle_model import files
from puzzle_model.errors import InputError, PasswordError
from puzzle_model.result import Booklet


def open_original(booklet: Booklet, password: str | None) -> contextlib.AbstractContextManager[Source | None]:
    """The input itself; for a saved file, the unchanged booklet beside it; else, as for a link, nothing."""
    if is_pictured(booklet.input):
        return open_source(booklet.input, password)
    if path := original_path(booklet):
        with contextlib.suppress(InputError):
            source = open_source(path, password)
            if source.sha256 == origin_of(booklet)[1]:
                return source
            source.close()
    return contextlib.nullcontext()


def is_locked(booklet: Booklet) -> bool:
    """Whether its pages open only with a password."""
    path = booklet.input if is_pictured(booklet.input) else original_path(booklet)
    try:
        if path:
            open_source(path).close()
    except InputError as error:
        return isinstance(error, PasswordError)
    return False


def original_path(booklet: Booklet) -> Path | None:
    name = origin_of(booklet)[0]
    return Path(booklet.input).parent / Path(name).name if name and name.isprintable() else None


def origin_of(booklet: Booklet) -> tuple[str | None, str | None]:
    """The name and hash of the file that has its pages, which a saved file passes on."""
    if booklet.sha256:
        return Path(booklet.input).name, booklet.sha256
    try:
        stored = files.load(Path(booklet.input))
    except InputError:
        return None, None
    return stored.source_file, stored.source_sha256
