"""Variants of Sudoku, most of which have a clear meaning on other Latin squares too."""

from puzzle_model.expected import Expected, Use
from solvers.genre import Genre
from solvers.rule import Rule
from solvers.rules.values import LatinSquare
from solvers.variant import Variant


def latin_variant(
    id: str, names: tuple[str, ...], rule: Rule, vocabulary: str, needs: type[Rule] = LatinSquare
) -> Variant:
    """One more rule, for any square with a number in every cell that has no other use for the rule's clues."""

    def fits(genre: Genre) -> bool:
        return genre.has(needs) and not any(_share_clues(rule.reads, other.reads) for other in genre.rules)

    return Variant(id, names, fits, adds=(rule,), vocabulary=vocabulary)


def _share_clues(one: Expected, other: Expected) -> bool:
    pairs = [(mine, theirs) for mine in one.others for theirs in other.others if mine.layer == theirs.layer]
    in_one_layer = any(not mine.choices or mine.choices & theirs.choices for mine, theirs in pairs)
    return in_one_layer or bool(one.outside and other.outside) or one.fills is other.fills is Use.CLUE
