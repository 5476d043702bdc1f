"""What was read for each puzzle, and what came of it."""

from dataclasses import dataclass
from enum import StrEnum

from puzzle_model.diagram import Box, Finding, Lattice
from puzzle_model.display import markup
from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.solution import Solution


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"
    ABSENT = "absent"


@dataclass(frozen=True)
class Doubt:
    """A sentence that names a place and says why a person should look."""

    text: str
    places: tuple[Place, ...] = ()
    on_rules: bool = False
    """Whether it is about which rules hold, so that reading the grid again cannot settle it."""
    on_key: bool = False
    """Whether it says that some key mark is missing or astray, so that setting one settles it."""
    on_wording: bool = False
    """Whether it says only that the page's words do not prove the rules, so that a solved example can settle it."""


@dataclass(frozen=True)
class Reading:
    """One announced puzzle or unsolved example, as read. Positions are in points on the original page."""

    rules: Rules
    puzzle: Puzzle | None = None
    label: str | None = None
    page: int = 1
    example: bool = False
    points: int | float | None = None
    answer_paragraph: str | None = None
    """The page's words on how to form the key."""
    missing: Status = Status.UNREADABLE
    """Why there is no puzzle, where there is none."""
    lattice: Lattice | None = None
    extent: Box | None = None
    findings: tuple[Finding, ...] = ()
    """Those with runners-up or less than full confidence: what a second look may change."""
    doubts: tuple[Doubt, ...] = ()
    notes: tuple[str, ...] = ()
    checked: bool = False
    """Whether a person compared it with the page."""
    heading: str = ""
    """As printed, with its labels, authors and points."""
    authors: str = ""
    rules_text: tuple[str, ...] = ()
    """The paragraphs under the heading, but for the Answer paragraph."""


class Verdict(StrEnum):
    """How a printed solution stands to ours, or to the rules."""

    AGREES = "agrees"
    DIFFERS = "differs"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Official:
    """A puzzle's solved grid in a solution booklet."""

    page: int
    lattice: Lattice
    """In points on that page."""
    verdict: Verdict
    solution: Solution | None
    """As it was read, if it could be."""


@dataclass(frozen=True)
class Result:
    reading: Reading
    """Its puzzle is the one that was solved, so it holds any repair."""
    status: Status
    solution: Solution | None = None
    second_solution: Solution | None = None
    key_parts: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    """The reading's, and those that solving raised."""
    notes: tuple[str, ...] = ()
    url: str | None = None
    penpa: str | None = None
    """The puzzle on Penpa+. Its answer check, if it has one, gives the solution away to whoever decodes it."""
    official: Official | None = None

    @property
    def key(self) -> str | None:
        return ", ".join(self.key_parts) or None

    @property
    def penpa_without_answer(self) -> str | None:
        return self.penpa and self.penpa.partition("&a=")[0]

    @property
    def is_settled(self) -> bool:
        """Unique, with no doubt."""
        return self.status is Status.UNIQUE and not self.doubts

    def _repr_html_(self) -> str | None:
        return markup(self)


@dataclass(frozen=True)
class Booklet:
    """The results for one input, in the order of its pages."""

    input: str
    results: tuple[Result, ...] = ()
    sha256: str | None = None
    notes: tuple[str, ...] = ()
    error: str | None = None

    def _repr_html_(self) -> str | None:
        return markup(self)
