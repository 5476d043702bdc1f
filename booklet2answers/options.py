"""What a caller can choose about a run."""

import re
from dataclasses import dataclass
from pathlib import Path

from puzzle_model.errors import BookletError
from puzzle_model.puzzle import Rules

DEFAULT_TIMEOUT = 60.0  # in seconds, for each puzzle
_HIGHEST_PAGE = 100_000
_DASH = r"\s*[-–—]\s*"


@dataclass(frozen=True)
class Options:
    rules: Rules | None = None
    pages: frozenset[int] | None = None
    only: frozenset[str] | None = None
    password: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    ocr_only: bool = False
    debug: Path | None = None
    corrections: Path | None = None
    """By default, the file beside the input."""
    use_corrections: bool = True
    solutions: Path | None = None
    """A solution booklet to compare with ours."""

    def wants_label(self, label: str | None) -> bool:
        return self.only is None or (label or "").upper() in self.only


def parse_pages(text: str) -> frozenset[int]:
    pages: set[int] = set()
    for part in _parts(text) or [""]:
        found = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part)
        if not found or not 0 < int(found[1]) <= int(found[2] or found[1]) <= _HIGHEST_PAGE:
            raise BookletError(f"{text!r} is no list of pages: write it like 2-4,7, counting from 1")
        pages.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return frozenset(pages)


def parse_labels(text: str) -> frozenset[str]:
    """`17,18`, `B.3.4`, or a range of labels that differ only in their last number."""
    labels = set()
    for part in _parts(text.upper()):
        labels.add(part)
        if found := re.fullmatch(r"(.*?)([0-9]{1,3})-(?:\1)?([0-9]{1,3})", part):
            labels.update(f"{found[1]}{number}" for number in range(int(found[2]), int(found[3]) + 1))
    if not labels:
        raise BookletError(f"{text!r} is no list of labels: write it like 17,18")
    return frozenset(labels)


def _parts(text: str) -> list[str]:
    return re.sub(_DASH, "-", text).replace(",", " ").split()
