"""A list of answers as people type it: `17a: XOOX`, `17) xoox, oxxo`, or rows copied from a spreadsheet."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from puzzle_model.errors import InputError

_LEAD = r"""[\s"'*•\-–—>#(\[,;|]*(?:(?:puzzle|no|nr|q)\.?\s*#?\s*)?"""
_SEPARATORS = r"[,;/|\t]"
_NO_ANSWER = re.compile(r"[-–—?.\s]*")
_COMMENT = re.compile(r"(?:^|\s)(?:#(?![0-9])|//).*")
WHOLE = ""
"""The field of an answer that was given without a, b, ..."""


@dataclass
class Sheet:
    answers: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each label in upper case, each field's text; parts within a text are joined by commas."""
    unused_lines: list[tuple[int, str]] = field(default_factory=list)


def read_sheet(text: str, labels: Sequence[str]) -> Sheet:
    choices = "|".join(map(re.escape, sorted(labels, key=len, reverse=True))) or "(?!)"
    # A lone letter after a space is a field only before punctuation: "7 A B C" is a key.
    suffix = r"(?:[._-]?(?P<joined>[a-h])|\s?\(?(?P<apart>[a-h])(?=\s*[:=)]))?"
    first = re.compile(rf"{_LEAD}0*(?P<label>{choices}){suffix}(?![a-z0-9]|\.[0-9]+[.:]?\s)", re.IGNORECASE)
    later = re.compile(rf"(?<=[\s,;])(?=(?:{choices})(?:[a-h][\s:=.)]|\s*[:=]))", re.IGNORECASE)
    sheet = Sheet()
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
        line = _COMMENT.sub("", "".join(char for char in line if unicodedata.category(char) != "Cf"))
        for piece in later.split(line):
            if found := first.match(piece):
                part = (found["joined"] or found["apart"] or WHOLE).lower()
                _enter(sheet, found["label"].upper(), part, piece[found.end() :], number)
            elif re.search(r"\w", piece) and not re.fullmatch(_LEAD, piece, re.IGNORECASE):
                sheet.unused_lines.append((number, piece.strip()))
    if not sheet.answers and sheet.unused_lines:
        raise InputError(f"no line starts with a puzzle's label: write lines such as '{(*labels, '1')[0]}: XOOX, OXXO'")
    return sheet


def _enter(sheet: Sheet, label: str, part: str, text: str, line: int) -> None:
    fields = sheet.answers.setdefault(label, {})
    text = re.sub(r"^[\s.:=)\]\-–—>→]+", "", re.sub("[\"'“”‘’]", "", text))
    text = ",".join(" ".join(piece.split()) for piece in re.split(_SEPARATORS, text) if not _NO_ANSWER.fullmatch(piece))
    text = text.upper().rstrip(".")
    if not text:
        return
    if fields.get(part, text).replace(" ", "") != text.replace(" ", "") or (
        fields and (WHOLE in fields) != (part == WHOLE)
    ):
        raise InputError(f"line {line} answers {label}{part} a second time, differently: keep one of the two")
    fields[part] = text
