"""Answers in a table: a row for each puzzle, or a column for each, as an entry form exports them."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple

from puzzle_model.errors import InputError

_DELIMITERS = "\t;,|"
_LABEL = re.compile(r"(label|puzzle|task|problem|question|field)( ?(no|nr|number|id|label|#))?|number|no|nr|id|#")
_PART = r"(?P<part> ?\(?(?:(?:part|row) )?(?:\b[a-h]|[1-8])\)?)?"
_ANSWERS = (
    re.compile(
        rf"((your|my|given|submitted) (answer|key|solution)|response|submission|submitted|entry|guess)s?{_PART}"
    ),
    re.compile(rf"(answers?|(?=(part |row )?[a-h1-8]$)){_PART}"),
    re.compile(rf"(answer key|key|solution|solution code|code)s?{_PART}"),
)
"""Headings of a contestant's answers, the surest first. The last may also head the right answers."""
_NO_ANSWERS = re.compile(
    r"(correct|right|official|expected) .*|(genre|type|name|title|variant|author|point|pt|score|mark|verdict|result"
    r"|status|remark|comment|note|doubt|time|timestamp|date|page|round|input|example|url|penpa|email)s?|"
)
_AS_FORMULA = re.compile(r"""^'|^="(.*)"$""")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?E\+[0-9]{1,2}", re.IGNORECASE)

IsLabel = Callable[[str], bool]


class Entry(NamedTuple):
    line: int
    label: str
    answer: str


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_table(text: str, is_label: IsLabel) -> list[Entry] | None:
    """None for a list with no header, which is read as typed. Raises InputError rather than guess a column."""
    tables = [_rows(text, delimiter, is_label) for delimiter in _DELIMITERS if delimiter in text]
    for rows in tables:
        for index, header in enumerate(rows):
            below = [row for row in rows[index + 1 :] if row.cells != header.cells]
            if (column := _label_column(header, below, is_label)) is not None:
                return list(_by_rows(header, below, column))
            if _names_puzzles(header, below, is_label):
                return _by_columns(header, below, is_label)
            if is_label(header.at(0)):
                break
    for row in (row for rows in tables for row in rows):
        filled = [cell for cell in row.cells if cell]
        if is_label(filled[0]) and len(filled) > 2 and any(re.search(r"\w, ?\w", cell) for cell in filled[1:]):
            raise InputError(f"line {row.line} has several columns: add a header that names a 'label' and an 'answer'")
    return None


def _rows(text: str, delimiter: str, is_label: IsLabel) -> list[_Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(re.search(r"\w", cell) for cell in cells):
                rows.append(_Row(line, [_as_entered(cell, is_label) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        return []
    return rows


def _as_entered(cell: str, is_label: IsLabel) -> str:
    """Without what a spreadsheet adds: the marks that keep a number as text, and the decimals of a whole one."""
    cell = _AS_FORMULA.sub(r"\1", cell.strip())
    if _SCIENTIFIC.fullmatch(cell):
        number = Decimal(cell.replace(",", "."))
        is_whole = int(number.as_tuple().exponent) <= 0 or is_label(f"{number:f}")  # else its last digits are lost
        cell = f"{number:f}" if is_whole else cell
    whole = re.fullmatch(r"([0-9]+)\.0+", cell)
    return whole[1] if whole and not is_label(cell) else cell


def _heading(cell: str) -> str:
    return " ".join(re.sub(r"[_*.:-]", " ", cell).lower().split())


def _label_column(header: _Row, below: Sequence[_Row], is_label: IsLabel) -> int | None:
    """Under a heading such as "Puzzle" may stand the genre, so the cells below decide."""
    headings = [_heading(cell) for cell in header.cells]
    named = [column for column, heading in enumerate(headings) if _LABEL.fullmatch(heading)]
    has_answers = any(len(each) > 1 and pattern.fullmatch(each) for each in headings for pattern in _ANSWERS)
    if len(headings) < 2 or any(map(is_label, header.cells)) or not (named or has_answers):
        return None
    hits = {column: sum(is_label(row.at(column)) for row in below) for column in named or [0]}
    best = max(hits, key=lambda column: (hits[column], headings[column].startswith(("label", "puzzle"))))
    return best if hits[best] or (named and has_answers) else None


def _answer_columns(header: _Row, label_column: int) -> list[int]:
    """One column, or one for each part of the key."""
    headings = {column: _heading(cell) for column, cell in enumerate(header.cells) if column != label_column}
    possible = [
        c for c, heading in headings.items() if not _NO_ANSWERS.fullmatch(heading) and not _LABEL.fullmatch(heading)
    ]
    for pattern in _ANSWERS:
        parts = {column: match["part"] for column in possible if (match := pattern.fullmatch(headings[column]))}
        if parts and (pattern is not _ANSWERS[-1] or len(parts) == len(possible)):
            if len(parts) == 1 or (all(parts.values()) and len(set(parts.values())) == len(parts)):
                return sorted(parts, key=lambda column: parts[column] or "")
            possible = list(parts)
            break
    if len(possible) == 1:
        return possible
    names = " and ".join(repr(header.cells[column][:30]) for column in possible[:4])
    which = f"it is unclear which of {names}" if possible else "no column"
    raise InputError(f"line {header.line}: {which} holds the answers; head that column, and no other, 'your answer'")


def _by_rows(header: _Row, below: Sequence[_Row], label_column: int) -> Iterator[Entry]:
    columns = _answer_columns(header, label_column)
    width = max(column for column, cell in enumerate(header.cells) if cell) + 1
    for row in below:
        if not row.at(label_column) and not any(map(row.at, columns)):
            continue
        beyond = [cell for cell in row.cells[max(width, label_column + 1) :] if cell]
        if beyond and columns[-1] != width - 1:
            raise InputError(f"line {row.line} has more cells than the header: put quotes round an answer with a comma")
        cells = [row.at(column) for column in columns]
        if len(columns) > 1 and not beyond:
            fields = zip("abcdefgh", cells, strict=False)
            yield Entry(row.line, row.at(label_column), " ".join(f"{f}: {_answer(c, row)}" for f, c in fields if c))
        else:  # a key typed with a comma and no quotes runs on
            yield Entry(row.line, row.at(label_column), ", ".join(_answer(cell, row) for cell in (*cells, *beyond)))


def _names_puzzles(header: _Row, below: Sequence[_Row], is_label: IsLabel) -> bool:
    """A row of a list has a label too, and its key may look like one. Only there does the next row start alike."""
    named = [column for column, cell in enumerate(header.cells) if is_label(cell)]
    others = [cell for cell in header.cells if not is_label(cell) and not _NO_ANSWERS.fullmatch(_heading(cell))]
    return len(named) > max(1, len(others)) and bool(below) and not is_label(below[0].at(named[0]))


def _by_columns(header: _Row, below: Sequence[_Row], is_label: IsLabel) -> list[Entry]:
    row, *others = below
    if others:
        raise InputError(f"line {others[0].line} is a second row of answers: keep the header and one contestant's row")
    if any(row.cells[len(header.cells) :]):
        raise InputError(f"line {row.line} has more cells than the header: put quotes round an answer with a comma")
    pairs = zip_longest(header.cells, row.cells, fillvalue="")
    return [Entry(row.line, label, _answer(cell, row)) for label, cell in pairs if is_label(label)]


def _answer(cell: str, row: _Row) -> str:
    if _SCIENTIFIC.fullmatch(cell):
        raise InputError(f"line {row.line}: a spreadsheet has rounded an answer to {cell}; format its column as text")
    return ", ".join(cell.splitlines())
