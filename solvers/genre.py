"""The one interface that every genre fills."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from puzzle_model.expected import Expected
from puzzle_model.link_layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Check
from solvers.model import Answer, Model
from solvers.terms import Terms
from solvers.vocabulary.shading import Shading


@dataclass(frozen=True)
class KeyWords:
    """How Answer paragraphs speak of this genre's two kinds of cell, beyond "shaded" and "unshaded"."""

    filled: tuple[str, ...] = ()
    """Words for a FILLED cell, in the singular: "ship", "star", "inside", "black"."""
    empty: tuple[str, ...] = ()
    """Words for an EMPTY cell: "sea", "outside", "white"."""


@dataclass(frozen=True)
class ClueRule:
    """One kind of clue about a shading, kept apart from its genre's model so that a modifier can swap or add it."""

    model: Callable[[Shading], None]
    check: Check


@dataclass(frozen=True)
class Genre:
    id: str
    names: tuple[str, ...]
    """As headings print it; the first is the one that we use."""
    summary: str
    """The whole rules, in our own words."""
    expects: Expected
    look: Look
    model: Callable[[Puzzle, Model], Answer]
    """States the rules to CP-SAT. May raise MalformedPuzzleError."""
    checks: tuple[Check, ...]
    """The same rules again, as plain tests of a solution."""
    key_words: KeyWords = KeyWords()
    link: LinkLayout | None = None
    vocabulary: str = ""
    """Further words that other wordings of the same rules use; many words foreign to a genre betray a variant."""
    clue_rules: tuple[ClueRule, ...] = ()
    givens: frozenset[Layer] = frozenset({Layer.MARK})
    """Layers whose clues only rule solutions out, so that taking one away loses none. Numbers need no mention."""
    numbers_are_labels: bool = False
    """Whether digits are mere symbols, which count nothing and so cannot be off by one."""
    variants: tuple[tuple[str, ...], ...] = ((),)
    """The sets of variants with which it is usually met, the empty one being its plain form."""
    variant_links: Mapping[str, LinkLayout] = field(default_factory=dict)
    """For a variant that puzz.link plays exactly."""
    terms: Terms = field(default_factory=Terms)

    @property
    def all_checks(self) -> tuple[Check, ...]:
        return (*self.checks, *(rule.check for rule in self.clue_rules))

    @property
    def number_layers(self) -> frozenset[Layer]:
        """The layers that hold number clues."""
        if self.numbers_are_labels:
            return frozenset()
        printed = {Layer.TEXT: self.expects.texts, Layer.OUTSIDE: self.expects.outside}
        layers = {layer for layer, texts in printed.items() if texts and not any(map(str.isalpha, texts.alphabet))}
        return frozenset(layers | ({Layer.ACROSS, Layer.DOWN} if self.expects.sums else set()))

    def offers(self, variant: str) -> bool:
        return any(variant in usual for usual in self.variants)


@dataclass(frozen=True)
class Modifier:
    """A variant: a change of rules that is written once, for every genre that it has a clear meaning for."""

    id: str
    names: tuple[str, ...]
    summary: str
    apply: Callable[[Genre], Genre | None]
    """The genre under this variant, or None where that has no clear meaning."""
    vocabulary: str = ""
