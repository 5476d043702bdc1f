"""Reading files that people may have edited, and writing files that are never left half-written."""

import codecs
import os
import secrets
from pathlib import Path

from puzzle_model.errors import BookletError, InputError

MAX_TEXT_BYTES = 64 * 2**20


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark; else the Windows code page that old editors save in."""
    try:
        is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise InputError(f"{path} is larger than {MAX_TEXT_BYTES >> 20} MB: check that it is the right file")
        return decode_text(path.read_bytes())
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
