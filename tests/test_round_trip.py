"""Every rule set's fixture is typeset in seeded designs, read back through the whole pipeline, and compared."""

from collections import Counter
from random import Random

import pytest

import booklet2answers
from puzzle_model.place import Layer
from solvers.catalogue import usual_rule_sets
from solvers.solve import solve
from tests.scanning import scan_pdf
from tests.solvers.tiny_boards import fixture
from tests.typeset import Section, key_of, typeset, with_key_marks

RULE_SETS = Random(1).sample(list(usual_rule_sets()), len(usual_rule_sets()))
PER_BOOKLET = 6
BOOKLETS = range(-(-len(RULE_SETS) // PER_BOOKLET))


def booklet_of(seed):
    sections = []
    for index, rules in enumerate(RULE_SETS[seed * PER_BOOKLET :][:PER_BOOKLET]):
        puzzle = with_key_marks(fixture(rules), seed)
        sections.append(Section([puzzle], (puzzle, solve(puzzle).solutions[0]) if index % 2 else None))
    return typeset(sections, seed)


def paired(booklet, path, **options):
    results = booklet2answers.solve(path, **options).results
    by_label = {result.reading.label: result for result in results if not result.reading.example}
    return [(placed, by_label[placed.label]) for placed in booklet.puzzles]


def printed(puzzle):
    """A bank's shapes have no order, and a lettered one need not be told from a plain one."""
    clues = {place: value for place, value in puzzle.clues.items() if not place.layer.startswith("shape")}
    dominoes = sorted(clues.pop(place) for place in list(clues) if place.layer is Layer.DOMINO)
    return puzzle.rules, puzzle.grid, clues, dominoes, Counter(shape for shape, _ in puzzle.bank)


def true_key(puzzle):
    return key_of(puzzle, solve(puzzle).solutions[0])


@pytest.mark.parametrize("seed", BOOKLETS)
def test_a_typeset_booklet_is_read_as_it_was_drawn(seed, tmp_path):
    booklet = booklet_of(seed)
    for placed, result in paired(booklet, booklet.save(tmp_path / "round.pdf")):
        assert printed(result.reading.puzzle) == printed(placed.puzzle)
        assert (result.key, result.doubts, result.reading.points) == (true_key(placed.puzzle), (), placed.points)


@pytest.mark.parametrize(("seed", "quality"), [(3, "poor"), (5, "photo")])
def test_a_scanned_booklet_is_mostly_right_and_never_silently_wrong(seed, quality, tmp_path):
    booklet = booklet_of(seed)
    pairs = paired(booklet, scan_pdf(booklet.document, tmp_path / "scan.pdf", quality, seed))
    right = [result.key == true_key(placed.puzzle) and result.status == "unique" for placed, result in pairs]
    assert sum(right) >= PER_BOOKLET - 1
    assert not any(result.is_settled for (_, result), is_right in zip(pairs, right, strict=True) if not is_right)
