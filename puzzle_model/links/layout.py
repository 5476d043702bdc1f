"""How a genre lies in a puzz.link URL."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzle_model.links.codes import Body
from puzzle_model.puzzle import Puzzle


@dataclass(frozen=True)
class Part:
    """A section of a URL's body: how it is read into a puzzle, and written from one."""

    read: Callable[[Body, Puzzle], Puzzle]
    write: Callable[[Puzzle], str]
    essence: Callable[[Puzzle], Puzzle] | None = None
    """A puzzle without what the section does not keep, and what cannot change its solution."""
    adds_a_line: bool = False
    """Whether reading it gives the grid a row and a column that the URL does not count."""


@dataclass(frozen=True)
class LinkLayout:
    types: tuple[str, ...]
    """puzz.link's names for the genre; the first is the one that we write."""
    parts: tuple[Part, ...]
    optional: frozenset[Part] = frozenset()
    """Left out of the URL where the puzzle has none."""
    flags: str = ""
    """Flags without which puzz.link plays other rules than ours."""
    harmless_flags: str = ""
    """Flags that change only the looks."""
    plays: Callable[[Puzzle], bool] | None = None
    """Whether the site plays a puzzle by our rules, where the two part ways on some clues."""
