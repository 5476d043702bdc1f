"""A genre: its names, the family of its answer, and a list of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import or_

from puzzle_model.clues.catalogue import kinds
from puzzle_model.expected import Expected, Use
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.solution import Shown
from solvers.answers import Answer
from solvers.claims import Claim, Parameter
from solvers.rule import Rule
from solvers.terms import Terms


@dataclass(frozen=True)
class KeyWords:
    """How Answer paragraphs speak of this genre's two kinds of cell, beyond "shaded" and "unshaded"."""

    filled: tuple[str, ...] = ()
    """Words for a filled cell, in the singular: "ship", "star", "inside", "black"."""
    empty: tuple[str, ...] = ()
    """Words for the others: "sea", "outside", "white"."""


@dataclass(frozen=True)
class Genre:
    id: str
    names: tuple[str, ...]
    """As headings print it; the first is the one that we use."""
    task: str
    """The sentence that comes before the rules: "Shade some cells."."""
    answer: Answer
    rules: tuple[Rule, ...]
    """The solver takes them in this order, and is quicker if those that settle cells come first."""
    prints: Expected = field(default_factory=Expected)
    """What its pages may show that no rule reads: decoration, or a grid of another outline."""
    key_words: KeyWords = KeyWords()
    link: LinkLayout | None = None
    vocabulary: str = ""
    """Further words that other wordings of the same rules use; many words foreign to a genre betray a variant."""
    givens: frozenset[Layer] = frozenset({Layer.MARK})
    """Layers whose clues only rule solutions out, so that taking one away loses none. Numbers need no mention."""
    numbers_are_labels: bool = False
    """Whether digits are mere symbols, which count nothing and so cannot be off by one."""
    has_large_numbers: bool = False
    """Whether a clue can pass the number of cells, as a product can. A letter cannot stand for such a number."""
    variants: tuple[tuple[str, ...], ...] = ((),)
    """The sets of variants with which it is usually met, the empty one being its plain form."""
    variant_links: Mapping[str, LinkLayout] = field(default_factory=dict)
    """For a variant that puzz.link plays exactly."""
    terms: Terms = field(default_factory=Terms)
    family: str = ""
    """Under which lists show it; the catalogue takes it from the folder."""

    @cached_property
    def summary(self) -> str:
        """The whole rules, for a person to read."""
        return " ".join(filter(None, dict.fromkeys((self.task, *(rule.sentence for rule in self.rules)))))

    @cached_property
    def _reads(self) -> Expected:
        return reduce(or_, (rule.reads for rule in self.rules), self.prints)

    @cached_property
    def expects(self) -> Expected:
        expected = self._reads
        blank = self.answer.blank
        may_be_given = blank.shaded is not None and blank.shown_as not in (Shown.WORDS, Shown.MINES, Shown.STARS)
        expected = replace(expected, holes=expected.any_outline and expected.fills is not Use.CLUE and not may_be_given)
        expected = replace(expected, wraps=self.terms.wraps)
        return expected if self.numbers_are_labels else self.terms.as_printed(expected)

    @property
    def claims(self) -> frozenset[Claim]:
        return frozenset(claim for rule in self.rules for claim in rule.claims)

    @property
    def parameters(self) -> frozenset[Parameter]:
        return frozenset(parameter for rule in self.rules for parameter in rule.parameters)

    @cached_property
    def number_layers(self) -> frozenset[Layer]:
        """The layers that hold number clues."""
        if self.numbers_are_labels:
            return frozenset()
        expected = self._reads
        printed = {Layer.TEXT: expected.texts, Layer.OUTSIDE: expected.outside}
        others = (kind.layer for kind in kinds().values() if kind.counts and kind.is_usual(expected))
        return frozenset(layer for layer, texts in printed.items() if texts and texts.are_numbers).union(others)

    @property
    def loose_layers(self) -> frozenset[Layer]:
        """Those whose clues can be waived or taken away without losing a solution."""
        return self.number_layers.union(self.givens, *(rule.givens for rule in self.rules))

    def has(self, *kinds_of_rule: type[Rule]) -> bool:
        """Whether it has a rule of one of these classes."""
        return any(isinstance(rule, kinds_of_rule) for rule in self.rules)

    def offers(self, variant: str) -> bool:
        return any(variant in usual for usual in self.variants)
