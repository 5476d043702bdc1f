"""A list of answers as people type it: `17a: XOOX`, `17) xoox, oxxo`, or rows copied from a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from booklet2answers.marking.table import read_table
from puzzle_model.errors import InputError

_LEAD = r"""[\s"'*•\-–—>#(\[,;|]*(?:(?:puzzle|no|nr|q)\.?\s*#?\s*)?"""
_SEPARATORS = r"[,;/|\t]|\s(?:and|&)\s"
_NO_ANSWER = re.compile(r"\s*[-–—?.]{0,3}\s*")
# A key may be written in # and . too, so within a line only "# words" is a comment.
_COMMENT = re.compile(r"^\s*#(?![0-9]).*|\s#\s+\w\w.*|(?:^|\s)//\s*\w.*")
_QUOTES = re.compile("[\"'“”‘’`]")
_AFTER_LABEL = re.compile(r"[^:=,;]*?(?<![( ][a-hA-H])[:=]>?\s*|[\s.:)\]\-–—>→]*")
"""Up to a colon, which may follow the genre's name; else any punctuation."""
_AFTER_CELL_LABEL = re.compile(r"[\s.:)*\-–]*(\(?[A-Z][a-z]{2,}[^,;]*)?")
_REMARK = re.compile(r"(?<=\S)\s+\([^()]{2,}\)|(?<=\w)\s*\?+\s*$")
_FIELD = re.compile(r"(?:^|(?<=[\s,;]))\(?([a-h])\s*[:=)]", re.IGNORECASE)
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
    visible = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    sheet = Sheet()
    table = read_table(visible, lambda cell: _is_label(cell, first))
    if table is None:
        pieces = [(n, piece) for n, line in _unfolded(visible.splitlines(), first) for piece in later.split(line)]
    else:
        pieces = [(entry.line, f"{entry.label.rstrip(':')}: {entry.answer}") for entry in table]
    for number, piece in pieces:
        if found := first.match(piece):
            part = (found["joined"] or found["apart"] or WHOLE).lower()
            for name, answer in _fields(part, piece[found.end() :]):
                _enter(sheet, found["label"].upper(), name, answer, number)
        elif re.search(r"\w", piece) and not re.fullmatch(_LEAD, piece, re.IGNORECASE):
            sheet.unused_lines.append((number, piece.strip()))
    if not sheet.answers and sheet.unused_lines:
        raise InputError(f"no line starts with a puzzle's label: write lines such as '{(*labels, '1')[0]}: XOOX, OXXO'")
    return sheet


def _is_label(cell: str, labelled: re.Pattern[str]) -> bool:
    """Whether a table's cell holds a label and no answer: `17`, `17 (a)`, `Puzzle 17: Nurikabe`."""
    found = labelled.match(f"{cell}:")
    return bool(found and _AFTER_CELL_LABEL.fullmatch(cell[found.end() :]))


def _unfolded(lines: Sequence[str], labelled: re.Pattern[str]) -> list[tuple[int, str]]:
    """Numbered lines. One with no label goes on from the one above, if it is indented or that one is a bare label."""
    unfolded: list[tuple[int, str]] = []
    for number, line in enumerate((_COMMENT.sub("", line).rstrip() for line in lines), 1):
        above = unfolded[-1][1] if unfolded else ""
        if line and (start := labelled.match(above)) and not labelled.match(line) and len(line.split()) <= 2:
            is_bare = not above[start.end() :].strip(" .:=)")
            if (is_bare or line[0].isspace()) and not re.match(r"\s*[0-9.]+[a-h]?\s*[:=)]", line):
                unfolded[-1] = unfolded[-1][0], f"{above}{' ' if is_bare else ', '}{line.strip()}"
                continue
        unfolded.append((number, line))
    return unfolded


def _fields(part: str, rest: str) -> Iterator[tuple[str, str]]:
    """What follows a label: its answer, or several as in `a) XOOX b) OXXO`."""
    rest = _QUOTES.sub("", rest)
    lead = _AFTER_LABEL.match(rest)
    answer, *others = _FIELD.split(_REMARK.sub("", rest[lead.end() if lead else 0 :]))
    yield part, answer
    yield from zip(map(str.lower, others[::2]), others[1::2], strict=True)


def _enter(sheet: Sheet, label: str, part: str, text: str, line: int) -> None:
    fields = sheet.answers.setdefault(label, {})
    pieces = re.split(_SEPARATORS.replace("/", "") if "\\" in text else _SEPARATORS, text)  # a key may be of slants
    text = ",".join(" ".join(piece.split()) for piece in pieces if not _NO_ANSWER.fullmatch(piece))
    text = re.sub(r"^([\w ,]+)\.$", r"\1", text.upper())  # a full stop, unless dots are one of its symbols
    if not text:
        return
    is_other_form = bool(fields) and (WHOLE in fields) != (part == WHOLE)
    if is_other_form or fields.get(part, text).replace(" ", "") != text.replace(" ", ""):
        raise InputError(f"line {line} answers {label}{part} a second time, differently: keep one of the two")
    fields[part] = text
