"""A variant: a change of rules that is written once, for every genre that it has a clear meaning for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from puzzle_model.expected import Expected
from puzzle_model.puzzle import Puzzle
from solvers.board import Board, Faults
from solvers.claims import Claim
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule


@dataclass(frozen=True)
class Variant:
    id: str
    names: tuple[str, ...]
    fits: Callable[[Genre], bool]
    """Whether it has a clear meaning for a genre. See `only` and `having`."""
    adds: tuple[Rule, ...] = ()
    swaps: Mapping[type[Rule], Sequence[Rule]] = field(default_factory=dict)
    """What takes the place of each rule of a class."""
    change: Callable[[Genre], Genre] | None = None
    """For what is more than that, such as how numbers are to be taken."""
    sentence: str = ""
    """What it means, where its rules' sentences do not say."""
    claims: tuple[Claim, ...] = ()
    vocabulary: str = ""
    changes_all_clues: bool = False
    """Whether it comes last, so as to change also the clues that other variants bring."""
    shown_by: Callable[[Puzzle], bool] | None = None
    """For one that changes no rule: whether a puzzle is of it, though its page may not say so."""

    @property
    def summary(self) -> str:
        return " ".join(filter(None, dict.fromkeys((self.sentence, *(rule.sentence for rule in self.new_rules)))))

    @property
    def new_rules(self) -> tuple[Rule, ...]:
        return (*self.adds, *(rule for rules in self.swaps.values() for rule in rules))

    @property
    def brings_marks(self) -> bool:
        """Whether its rules read clues, so that a grid may show it."""
        return any(rule.reads != Expected() for rule in self.new_rules)

    def apply(self, genre: Genre) -> Genre | None:
        """The genre under this variant, or None where that has no clear meaning."""
        if not self.fits(genre):
            return None
        link = genre.variant_links.get(self.id)
        genre = self.change(genre) if self.change else genre
        rules = [new for rule in genre.rules for new in self.swaps.get(type(rule), (rule,))]
        remarks = [Remark(self.sentence, self.claims)] if self.sentence else []
        vocabulary = f"{genre.vocabulary} {' '.join(self.names)} {self.vocabulary}"
        return replace(genre, rules=(*rules, *self.adds, *remarks), vocabulary=vocabulary, link=link, variant_links={})


class Remark(Rule):
    """A sentence on how the other rules are to be taken, which rules out nothing by itself."""

    wraps = True

    def __init__(self, sentence: str, claims: tuple[Claim, ...] = ()) -> None:
        self.sentence, self.claims = sentence, claims

    def model(self, model: Model) -> None:
        pass

    def check(self, board: Board) -> Faults:
        return ()


def only(*genre_ids: str) -> Callable[[Genre], bool]:
    return lambda genre: genre.id in genre_ids


def having(*kinds_of_rule: type[Rule]) -> Callable[[Genre], bool]:
    return lambda genre: genre.has(*kinds_of_rule)
