"""What a booklet's text says of one puzzle, before its grid is read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from puzzle_model.place import Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt, Status


@dataclass(frozen=True)
class GridRef:
    page: int
    index: int
    """Into that page's `Survey.lattices`."""


@dataclass(frozen=True)
class Passage:
    """A heading and the running text under it."""

    heading: str = ""
    """As printed, with its labels, authors and points."""
    name: str = ""
    """The heading less those."""
    paragraphs: tuple[str, ...] = ()
    """Rules and chat alike, but not the Answer paragraph."""
    page: int = 0

    @property
    def text(self) -> str:
        return " ".join(self.paragraphs)


@dataclass(frozen=True)
class Context:
    """The words that may say what a grid is, from the nearest to the farthest. Any of them may be empty."""

    captions: tuple[str, ...] = ()
    """Short lines by this grid, other than its label and points."""
    section: Passage = Passage()
    authors: str = ""
    round: Passage = Passage()
    """The cover or preamble of the round or chapter."""
    document: Passage = Passage()
    """The document's title, and the text before its first puzzle."""
    damaged: bool = False
    """Whether the words came from OCR."""
    lacks_rules: bool = False
    """Whether the name stands alone, in a document whose other puzzles have their rules."""


@dataclass(frozen=True)
class Candidate:
    """A rule set that a grid may be under, with all that taking it so brings."""

    rules: Rules
    stated: Mapping[Place, str] = field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()
    notes: tuple[str, ...] = ()
    rules_on_marks: tuple[str, ...] = ()
    has_another_name: bool = False
    """Whether only the wording points to these rules, under a name that we do not know."""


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
    solved_examples: tuple[GridRef, ...] = ()
    """The section's examples that are printed only solved. They have no slots of their own."""
    context: Context = Context()
    answer_paragraph: str | None = None
    example_answer: str | None = None
    stated: Mapping[Place, str] = field(default_factory=dict)
    """COUNT, RANGE, SYMBOLS, OPTION, SHAPE or DOMINO values from the rules' text; what stands by the grid wins."""
    doubts: tuple[Doubt, ...] = ()
    notes: tuple[str, ...] = ()
    rules_on_marks: tuple[str, ...] = ()
    """Added sentences about marks: a note where the grid has no unexplained ink, else a doubt."""
    candidates: tuple[Candidate, ...] = ()
    """Rule sets to try on the grid, where the words do not settle it; the likeliest first."""
    is_open: bool = False
    """Whether the page states no rules, so that the grid may be of any genre."""

    def under(self, candidate: Candidate) -> "Slot":
        """With a candidate's rules in place of those that were taken."""
        doubts = tuple(doubt for doubt in self.doubts if not doubt.on_rules)
        return replace(
            self,
            rules=candidate.rules,
            missing=None,
            stated=candidate.stated,
            doubts=(*candidate.doubts, *doubts),
            notes=tuple(dict.fromkeys((*candidate.notes, *self.notes))),
            rules_on_marks=candidate.rules_on_marks,
        )
