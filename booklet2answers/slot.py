"""What a booklet's text says of one puzzle, before its grid is read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from puzzle_model.place import Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt, Status


@dataclass(frozen=True)
class GridRef:
    page: int
    index: int
    """Into that page's `Survey.lattices`."""


@dataclass(frozen=True)
class Slot:
    """An announced puzzle, or an example that may be unsolved."""

    section: int
    """The same for a heading's puzzles and examples."""
    rules: Rules
    page: int
    label: str | None = None
    points: int | float | None = None
    example: bool = False
    grid: GridRef | None = None
    missing: Status | None = None
    """UNSUPPORTED, UNREADABLE or ABSENT, where there is nothing to solve."""
    printed_solution: GridRef | None = None
    """The solved copy beside an example. An example without one may itself be a solved picture."""
    answer_paragraph: str | None = None
    example_answer: str | None = None
    stated: Mapping[Place, str] = field(default_factory=dict)
    """COUNT, RANGE, SYMBOLS, OPTION, SHAPE or DOMINO values from the rules' text; what stands by the grid wins."""
    doubts: tuple[Doubt, ...] = ()
    notes: tuple[str, ...] = ()
    rules_on_marks: tuple[str, ...] = ()
    """Added sentences about marks: a note where the grid has no unexplained ink, else a doubt."""
