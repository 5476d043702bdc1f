"""Saved booklets: the puzzles as read, for a person to edit."""

from pathlib import Path

from booklet2answers.output.original import origin_of
from puzzle_model import files
from puzzle_model.errors import BookletError
from puzzle_model.result import Booklet
from puzzle_model.storage import read_text, write_atomically


def save_booklet(booklet: Booklet, target: Path, overwrite: bool) -> None:
    entries = (files.to_entry(result.reading) for result in booklet.results)
    text = files.dumps(entries, *origin_of(booklet))
    if target.exists() and not overwrite and read_text(target) != text:
        raise BookletError(f"{target} exists and may hold your edits: choose another name, or give --overwrite")
    write_atomically(target, text)
