"""A spreadsheet's rows as the lines that a person would type, where its header says which cell is which."""

import csv
import re
from collections.abc import Sequence

_DELIMITERS = "\t;,|"
_LABEL_HEADER = re.compile(r"label|puzzle( ?(no|nr|number|id))?|field|number|no|nr|id|#", re.IGNORECASE)
_ANSWER_HEADER = re.compile(r"((your|my) )?(answer|key|answer key|solution)s?( ?[a-h1-8])?|[a-h]", re.IGNORECASE)


def as_typed(lines: list[str], label_pattern: str) -> list[str]:
    """As many lines as were given, so that messages can name them. Without a header they stay as they are."""
    for index, line in enumerate(lines):
        for delimiter in (each for each in _DELIMITERS if each in line):
            header = [cell.rstrip(".:") for cell in _cells(line, delimiter)]
            named = [cell for cell in header if re.fullmatch(f"(?:{label_pattern})[a-h]?", cell, re.IGNORECASE)]
            labels = [column for column, cell in enumerate(header) if _LABEL_HEADER.fullmatch(cell)]
            answers = [column for column, cell in enumerate(header) if _ANSWER_HEADER.fullmatch(cell)]
            if labels and answers:
                rows = (_cells(below, delimiter, len(header)) for below in lines[index + 1 :])
                typed = [f"{row[labels[0]]}: {', '.join(row[column] for column in answers)}" for row in rows]
                return [""] * (index + 1) + typed
            if 2 * len(named) > len(header) and any(cell[-1].isalpha() for cell in named[1:]):
                rows = (_cells(below, delimiter, len(header)) for below in lines[index + 1 :])
                return [""] * (index + 1) + [_form_line(header, named, row) for row in rows]
    return lines


def _form_line(header: Sequence[str], named: Sequence[str], row: Sequence[str]) -> str:
    """An entry form's export has a column for each field."""
    return " ".join(f"{name}: {cell}" for name, cell in zip(header, row, strict=False) if name in named and cell)


def _cells(line: str, delimiter: str, least: int = 0) -> list[str]:
    try:
        cells = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:
        cells = [line]
    return cells + [""] * (least - len(cells))
