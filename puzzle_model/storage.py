"""Reading files that people may have edited, and writing files that are never left half-written."""

import logging
import os
import secrets
from pathlib import Path

from puzzle_model.errors import BookletError, InputError

MAX_TEXT_BYTES = 64 * 2**20
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # else an empty file prints a warning


def read_text(path: Path) -> str:
    """UTF-8, UTF-16 with its byte order mark, or the Windows code page that old editors save in."""
    from bs4.dammit import UnicodeDammit  # slow to import, and a booklet needs none

    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise InputError(f"{path} is larger than {MAX_TEXT_BYTES >> 20} MB: check that it is the right file")
        return UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup or ""
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}; check the name and its permissions") from None


def write_atomically(path: Path, content: bytes | str) -> None:
    """After a crash or Ctrl-C, the file is either as it was or whole."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BookletError(f"cannot write {path}: {error.strerror}; choose a place that you can write to") from None
