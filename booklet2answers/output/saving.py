"""Saved booklets: the puzzles as read, for a person to edit."""

from pathlib import Path

from puzzle_model import files
from puzzle_model.errors import BookletError
from puzzle_model.result import Booklet
from puzzle_model.storage import read_text, write_atomically


def save_booklet(booklet: Booklet, target: Path, overwrite: bool) -> None:
    entries = (files.to_entry(result.reading) for result in booklet.results)
    text = files.dumps(entries, Path(booklet.input).name if booklet.sha256 else None, booklet.sha256)
    if target.exists() and not overwrite and read_text(target) != text:
        raise BookletError(f"{target} exists and may hold your edits: choose another name, or give --overwrite")
    write_atomically(target, text)
