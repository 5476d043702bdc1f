"""A section's running text, in its three parts: rules, Answer paragraph and Example Answer."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from rapidfuzz import fuzz

from booklet2answers.recognition.spelling import plain
from booklet2answers.sections.boxes import is_level, is_under
from booklet2answers.sections.captions import caption_role
from booklet2answers.sections.sheets import LINE_GAP, Sheet, is_legible, is_prose
from booklet2answers.sections.titles import parse_title
from puzzle_model.diagram import TextLine

_ANSWER_HEADS = ("answer", "answer key", "answer entry", "answer format", "answer string", "solution code", "key")
_EXAMPLE_HEADS = ("example answer", "example answer key", "example key", "sample answer", "example solution code")
_OTHER_HEADS = ("rule", "rules", "note", "notes", "remark", "hint", "instructions", "special notes", "scoring")
_KEY_SENTENCE = re.compile(r"\W*(?:\S+\s+)?for (?:each|the) (?:designated|marked) (?:row|column)s?, enter", re.I)
_COMMAND = re.compile(
    r"(?:^|[.:!] )(?:Rules?:|(?:Shade|Blacken|Paint|Colou?r|Draw|Place|Divide|Enter|Fill|Put|Locate|Connect|Insert"
    r"|Write|Find|Mark|Cut|Split|Dissect|Partition|Apply|Follow|Complete|Join|Link) (?!in your|your|us\b))"
)
_PARAGRAPH_GAP = 0.7  # in ems: more white than this starts a paragraph
_SAME_HEAD = 80  # on the scale of `fuzz.ratio`, 0 to 100
_ANSWER_GAP = 2.5
"""The most white inside an Answer paragraph, in ems: OCR may lose one of its lines."""
_KEY_REACH = 4.0
"""In ems: the widest gap along a line within a sentence, or before an Example Answer's key."""


@dataclass(frozen=True)
class Prose:
    paragraphs: tuple[str, ...] = ()
    answer_paragraph: str | None = None
    example_answer: str | None = None
    lines: tuple[tuple[int, TextLine], ...] = ()
    """All its lines, each with its page."""

    @cached_property
    def rules(self) -> str:
        return " ".join(self.paragraphs)


def states_rules(text: str) -> bool:
    """Whether a sentence tells the solver what to do."""
    return bool(_COMMAND.search(text))


@lru_cache(maxsize=1024)
def is_run_in(text: str) -> bool:
    """Whether a line starts with a paragraph's own small heading, such as `Answer:`."""
    return any(_after(heads, text) is not None for heads in (_ANSWER_HEADS, _EXAMPLE_HEADS, _OTHER_HEADS))


def _after(heads: Iterable[str], text: str) -> str | None:
    """What follows one of these words at the start of a line. OCR may have spoilt a letter or the colon."""
    match = re.match(r"\W{0,2}([A-Za-z0-9| ]{3,24}?)\s*(?:[:;]|\.(?= [A-Z])|$)\s*", plain(text))
    if match and match[1][0].isupper() and any(fuzz.ratio(match[1].lower(), head) >= _SAME_HEAD for head in heads):
        return " ".join(re.split(r"[:;.]", text, maxsplit=1)[1:]).strip()
    bare = re.match(r"\W{0,2}((?:Example )?Answer)\s+(?=[A-Z0-9])(?!Key|Entry)", text)
    return text[bare.end() :] if bare and bare[1].lower() in heads else None


def read_prose(lines: Mapping[Sheet, list[TextLine]]) -> Prose:
    paragraphs: list[list[str]] = []
    answer: list[str] = []
    example_answer, used = None, []
    for sheet, own in lines.items():
        in_answer, previous = False, None
        for line in _running_text(own, sheet):
            used.append((sheet.page, line))
            if (key := _after(_EXAMPLE_HEADS, line.text)) is not None:
                example_answer, in_answer = example_answer or _example_key(key, line, own), False
            elif not answer and (start := _answer_start(line.text)) is not None:
                answer, in_answer = [start], True
            elif in_answer and previous and line.box.top - previous.box.bottom < _ANSWER_GAP * line.size:
                answer.append(line.text)
            else:
                if not paragraphs or in_answer or _starts_a_paragraph(line, previous):
                    paragraphs.append([])
                paragraphs[-1].append(line.text)
                in_answer = False
            previous = line
    rules = tuple(plain(_joined(paragraph)) for paragraph in paragraphs)
    return Prose(rules, _joined(answer) or None, example_answer, tuple(used))


def _starts_a_paragraph(line: TextLine, before: TextLine | None) -> bool:
    if is_run_in(line.text):
        return True
    is_apart = before is None or not -before.size < line.box.top - before.box.bottom < _PARAGRAPH_GAP * line.size
    return is_apart and not line.text[0].islower() and not (before and is_level(line.box, before.box))


def _answer_start(text: str) -> str | None:
    start = _after(_ANSWER_HEADS, text)
    return text if start is None and _KEY_SENTENCE.match(text) else start


def _running_text(lines: list[TextLine], sheet: Sheet) -> list[TextLine]:
    """Sentences, with the short lines that end their paragraphs; row by row."""
    kept: list[TextLine] = []
    for line in lines:
        title = parse_title(line.text, sheet.survey.from_ocr)
        is_entry = title.points and (title.numbering.printed or "..." in line.text.replace(" ", ""))
        is_credit = title.authors and not title.name and not is_prose(line) and not line.text[0].islower()
        if is_entry or is_credit or title.numbering.with_word:
            continue
        continues = any(_continues(line, other) for other in kept[-3:])
        if caption_role(line.text) and not (continues and line.text[0].islower()):
            continue
        if is_prose(line) or is_run_in(line.text) or continues or _is_short_sentence(line):
            kept.append(line)
    for index in range(1, len(kept)):
        while index and is_level(kept[index].box, kept[index - 1].box) and kept[index].box < kept[index - 1].box:
            kept[index - 1], kept[index] = kept[index], kept[index - 1]
            index -= 1
    return _by_columns(kept)


def _is_short_sentence(line: TextLine) -> bool:
    return is_legible(line) and bool(re.fullmatch(r"\W*(?:\d\W+)?[A-Z][a-z]+ .*\b[a-z]{3,}.*[.!]", line.text))


def _by_columns(lines: list[TextLine]) -> list[TextLine]:
    """Where sentences are set in two columns, the left one first."""
    for first, second in pairwise(lines):
        if not (is_level(first.box, second.box) and is_prose(first) and is_prose(second)):
            continue
        start, gutter = lines.index(first), second.box.left - second.size / 2
        spanning = (i for i in range(start, len(lines)) if lines[i].box.left < gutter < lines[i].box.right)
        run = lines[start : next(spanning, len(lines))]
        left, right = (
            [line for line in run if line.box.left < gutter],
            [line for line in run if line.box.left >= gutter],
        )
        if min(len(left), len(right)) > 1:
            return [*lines[:start], *left, *right, *_by_columns(lines[start + len(run) :])]
    return lines


def _continues(line: TextLine, before: TextLine) -> bool:
    if _after(_EXAMPLE_HEADS, before.text) is not None:
        return False
    has_word = bool(re.search(r"\b[a-z]{2,}", line.text))
    if is_level(line.box, before.box):
        return has_word and line.box.gap(before.box) < _KEY_REACH * line.size
    is_next = is_under(line.box, before.box) and line.box.top - before.box.bottom < LINE_GAP * before.size
    is_aligned = min(abs(line.box.left - before.box.left), abs(line.box.centre[0] - before.box.centre[0])) < before.size
    return is_next and is_aligned and (has_word or line.text.endswith((".", ".)")))


def _example_key(rest: str, line: TextLine, lines: list[TextLine]) -> str | None:
    """The key may be set apart from its heading: further along the line, or under it."""
    parts, last = [rest], line
    for other in sorted(lines, key=lambda other: other.box.left):
        is_near = is_level(other.box, line.box) and 0 <= other.box.left - last.box.right < _KEY_REACH * line.size
        if is_near and (not any(parts) or parts[-1].endswith(",")):
            parts.append(other.text)
            last = other
    if not any(parts) or parts[-1].endswith(","):
        under = (other for other in lines if is_under(other.box, line.box) and not is_prose(other))
        parts += [other.text for other in under if other.box.top - line.box.bottom < 1.5 * LINE_GAP * line.size][:1]
    return " ".join(parts).strip() or None


def _is_compound(text: str, line: str) -> bool:
    """Whether the hyphen that ends a line is its word's own, as in two-digit and left-to-right."""
    return bool(re.search(r"(?i)(\b(non|self|one|two|three|four|multi)|-to|-by)-$", text) or re.match("(to|by)-", line))


def _joined(lines: list[str]) -> str:
    text = ""
    for line in lines:
        is_broken = re.search(r"[a-z]-$", text) and line[:1].islower() and not _is_compound(text, line)
        text = f"{text[:-1]}{line}" if is_broken else f"{text}{'' if text.endswith('-') else ' '}{line}"
    return text.strip()
