"""Which rule sets have a use for what a grid holds, as it was transcribed with no genre."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from booklet2answers.recognition.portrait import plainest_rule_sets, portrait
from puzzle_model.clues.catalogue import kinds
from puzzle_model.diagram import Diagram, Finding
from puzzle_model.expected import Expected
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle, Rules
from solvers import catalogue

_BESIDE = frozenset({Layer.SHAPE, Layer.DOMINO, Layer.WORD, Layer.RANGE, Layer.COUNT, Layer.SYMBOLS})
"""What stands beside a grid may be a neighbour's, or the page's."""
_OFTEN_ABSENT = frozenset(
    {Layer.TEXT, Layer.MARK, Layer.FILL, Layer.RANGE, Layer.COUNT, Layer.OPTION, Layer.DOMINO, Layer.SHAPE_LETTER}
)
_BORDERS = frozenset({Layer.BORDER_RIGHT, Layer.BORDER_BELOW})
_BORDERS_TO_A_CLUE = 4
"""So many pieces of border weigh as one clue."""


@dataclass(frozen=True)
class Fitting:
    """A transcription as a puzzle of one rule set."""

    puzzle: Puzzle
    misfit: float
    """The share of the marks that the rules have no use for."""
    ignored: float
    """The share that they take for decoration."""
    lacking: int
    """How many kinds of clue the rules read and the grid has not: a grid without regions is hardly a LITS."""


def fitting(diagram: Diagram, rules: Rules) -> Fitting:
    expects, grid = portrait(rules).genre.expects, diagram.lattice.grid
    clues: dict[Place, str] = {}
    total = misfit = ignored = 0.0
    for finding in diagram.findings:
        layer = finding.place.layer
        if not finding.value or layer.is_for_key:
            continue
        weight = 0 if layer in _BESIDE else 1 / _BORDERS_TO_A_CLUE if layer in _BORDERS else 1
        value = _usable_value(finding, expects, grid)
        total += weight
        if value is None:
            misfit += weight
        elif not kinds()[layer].is_usual(expects):
            ignored += weight
        elif value:
            clues[finding.place] = value
    if not clues or (grid.absent and not expects.any_outline):
        return Fitting(Puzzle(rules, grid), 1, 0, 0)
    lacking = {layer for layer in _needed_layers(rules) - {place.layer for place in clues} if not layer.is_for_key}
    return Fitting(Puzzle(rules, grid, clues), misfit / (total or 1), ignored / (total or 1), len(lacking))


def lacks_its_clues(puzzle: Puzzle) -> bool:
    """Whether the rules read clues of some kinds, and it has none of these: a unique solution then proves little."""
    needed = {layer for layer in _needed_layers(puzzle.rules) if not layer.is_for_key}
    return bool(needed) and needed.isdisjoint(place.layer for place in puzzle.clues)


def lacks_its_regions(puzzle: Puzzle) -> bool:
    """The same where they read only borders, which a transcription shows as well as any reading."""
    return lacks_its_clues(puzzle) and all(
        layer in _BORDERS or layer.is_for_key for layer in _needed_layers(puzzle.rules)
    )


def with_shown_variants(puzzle: Puzzle) -> Puzzle:
    """Under the further variants that its clues show by themselves."""
    rules = puzzle.rules
    for variant in catalogue.variants().values():
        more = Rules(rules.genre, tuple(sorted({*rules.variants, variant.id})))
        if variant.shown_by and more != rules and catalogue.rule_set(more) and variant.shown_by(puzzle):
            rules = more
    return replace(puzzle, rules=rules)


def variants_without_marks(puzzle: Puzzle) -> Iterator[str]:
    """Those that work by marks and have none here: their name may mean another rule, or only qualify another's."""
    rules, drawn = puzzle.rules, {place.layer for place in puzzle.clues}
    for variant in rules.variants:
        others = Rules(rules.genre, tuple(other for other in rules.variants if other != variant))
        own_rules, rest = catalogue.variants()[variant].new_rules, catalogue.rule_set(others)
        reads = [rule.reads for rule in own_rules]
        if not rest or any(rule.holds_unmarked for rule in own_rules):
            continue
        if not any(Option.ALL_MARKS_GIVEN in each.options for each in reads):
            needed = _needed_layers(rules) - _needed_layers(others)
            if needed and needed.isdisjoint(drawn):
                yield variant
        elif others.variants:  # alone, it says something by having no mark
            own = ((place, value) for place, value in puzzle.clues.items() if any(e.wanted(place.layer) for e in reads))
            if all(kinds()[place.layer].is_expected(rest.expects, puzzle.grid, place, value) for place, value in own):
                yield variant


@catalogue.cached
def _needed_layers(rules: Rules) -> set[Layer]:
    essential = [rule.reads for rule in portrait(rules).genre.rules if not rule.is_incidental]
    return {kind.layer for kind in kinds().values() if any(map(kind.is_usual, essential))} - _OFTEN_ABSENT


def fittings(diagram: Diagram, most_misfit: float) -> list[Fitting]:
    """The rule sets that the marks allow, the closest first. A usual variant is one if it explains further marks."""
    found = [each for rules in plainest_rule_sets() for each in _with_variants(diagram, fitting(diagram, rules))]
    allowed = (each for each in found if each.misfit <= most_misfit)
    return sorted(allowed, key=lambda each: (each.lacking, each.misfit, each.ignored, len(each.puzzle.rules.variants)))


def _with_variants(diagram: Diagram, plain: Fitting) -> Iterator[Fitting]:
    yield plain
    rules = plain.puzzle.rules
    genre = catalogue.genres()[rules.genre]
    for variant in (each for each in catalogue.variants().values() if genre.offers(each.id)):
        more = Rules(rules.genre, tuple(sorted({*rules.variants, variant.id})))
        if variant.brings_marks and more != rules and plain.misfit + plain.ignored and catalogue.rule_set(more):
            closer = fitting(diagram, more)
            if len(closer.puzzle.clues) > len(plain.puzzle.clues):
                yield closer


def _usable_value(finding: Finding, expects: Expected, grid: Grid) -> str | None:
    """The likeliest that the rules have a use for; empty if that is "nothing there"."""
    kind = kinds()[finding.place.layer]
    values = (finding.value, *(value for value, _ in finding.runners_up))
    return next((v for v in values if not v or kind.is_expected(expects, grid, finding.place, v)), None)
