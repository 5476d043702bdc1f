"""What a detector hands on. Text is only cut out here, so that a whole page's glyphs are read in one batch."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ingest.page import Image
from puzzle_model.diagram import Box, Finding, Stray
from puzzle_model.place import Place


@dataclass(frozen=True, eq=False)
class Snippet:
    """One number, letter or word: dark on white, with all other ink wiped, at any scale."""

    image: Image
    box: Box
    """Where it stands on the page."""


@dataclass(frozen=True, eq=False)
class TextSpot:
    """The items of one place, still unread. Their readings, joined by spaces, become its value."""

    place: Place
    items: tuple[Snippet, ...]
    alphabet: str
    allows: Callable[[str], bool] | None = None
    """Whether an item's whole reading is possible here; by default any string of the alphabet is."""
    presence: float = 1.0
    """The chance that this ink is text at all, and not a speck or a piece of a line."""


@dataclass
class Detection:
    findings: list[Finding] = field(default_factory=list)
    spots: list[TextSpot] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    claimed: list[Box] = field(default_factory=list)
    """Areas outside the grid whose ink this detector has explained."""

    def extend(self, other: "Detection") -> None:
        self.findings += other.findings
        self.spots += other.spots
        self.strays += other.strays
        self.claimed += other.claimed
