"""Tells the entries of a table of contents or of points from the headings that they repeat."""

from itertools import takewhile

from booklet2answers.sections.boxes import is_under, overlap_across
from booklet2answers.sections.candidates import Candidate, is_set_alike
from booklet2answers.sections.sheets import Sheet

_LIST_GAP = 2.2  # in ems: the most white between two entries,
_LIST_INDENT = 4.0  # and the most by which one is set in from the next
_SHORTEST_LIST = 3  # in entries
_OCR_SIZE_SPREAD = 1.35  # the greatest ratio between the sizes that OCR measures for one type


def is_list_entry(candidate: Candidate, candidates: list[Candidate], sheet: Sheet) -> bool:
    """One of a run that are set alike, with nothing between them."""
    alike = [other for other in candidates if other is candidate or _is_listed_with(candidate, other, sheet)]
    position, length = alike.index(candidate), 1
    for others in (alike[position + 1 :], alike[:position][::-1]):
        steps = zip([candidate, *others], others, strict=False)
        length += len(list(takewhile(lambda step: _are_next_lines(*step, sheet), steps)))
    return length >= _SHORTEST_LIST or (length > 1 and not sheet.is_prominent(candidate.line) and not sheet.grids)


def _is_listed_with(a: Candidate, b: Candidate, sheet: Sheet) -> bool:
    smaller, larger = sorted((a.line.size, b.line.size))
    is_alike = larger < _OCR_SIZE_SPREAD * smaller if sheet.survey.from_ocr else is_set_alike(a.line, b.line)
    is_entry = b.title.is_known or not b.title.is_bare or not (sheet.is_prominent(a.line) or sheet.is_prominent(b.line))
    is_entry &= bool(a.title.serial) == bool(b.title.serial)
    return is_alike and is_entry and overlap_across(a.line.box, b.line.box) > 0


def _are_next_lines(a: Candidate, b: Candidate, sheet: Sheet) -> bool:
    upper, lower = sorted((a.box, b.box), key=lambda box: box.top)
    shift = min(abs(upper.left - lower.left), abs(upper.centre[0] - lower.centre[0]))
    is_flush = shift < _LIST_INDENT * a.line.size or abs(a.line.box.left - b.line.box.left) < a.line.size
    has_text = any(is_under(line.box, upper) and line.box.centre[1] < lower.top for line in sheet.prose)
    return is_flush and lower.top - upper.bottom < _LIST_GAP * a.line.size and not has_text
