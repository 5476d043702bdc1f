"""The one interface that every genre fills."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from puzzle_model.expected import Expected
from puzzle_model.link_layout import LinkLayout
from puzzle_model.solution import Look


@dataclass(frozen=True)
class KeyWords:
    """How Answer paragraphs speak of this genre's two kinds of cell, beyond "shaded" and "unshaded"."""

    filled: tuple[str, ...] = ()
    """Words for a FILLED cell, in the singular: "ship", "star", "inside", "black"."""
    empty: tuple[str, ...] = ()
    """Words for an EMPTY cell: "sea", "outside", "white"."""


@dataclass(frozen=True)
class Genre:
    id: str
    names: tuple[str, ...]
    """As headings print it; the first is the one that we use."""
    summary: str
    """The whole rules, in our own words."""
    expects: Expected
    look: Look
    model: Callable[..., Any]
    checks: tuple[Any, ...]
    key_words: KeyWords = KeyWords()
    link: LinkLayout | None = None
    vocabulary: str = ""
    """Further words that other wordings of the same rules use; many words foreign to a genre betray a variant."""
