"""The Grand Prix's rule sets, each in other looks, through the whole pipeline."""

from random import Random

import pytest

from puzzle_model.place import Layer
from puzzle_model.puzzle import Rules
from tests.solvers.tiny_boards import fixture
from tests.test_round_trip import paired, printed, true_key
from tests.typeset import typeset, with_key_marks, with_rectangles
from tests.typeset.looks import random_looks
from tests.typeset.tags import TAGS

GRAND_PRIX = [
    Rules(genre, tuple(variants))
    for genre, *variants in map(
        str.split,
        (
            "coral first-seen", "double-choco", "aquarium", "slitherlink", "yin-yang", "blokus given-set",
            "slitherlink given-set", "battleships different-fleet", "polygraph", "area-division given-set",
            "blokus given-set polygraph", "yin-yang-area-division given-superset", "masyu", "dotchi-loop", "context",
            "double-or-nothing", "nurikabe off-by-one", "double-choco off-by-one", "skyscrapers off-by-one",
            "nanro off-by-one", "word-search ambiguous", "pentominous ambiguous", "hydra ambiguous",
            "criss-cross ambiguous", "maxi-loop+country-road permaculture", "lits+putteria permaculture",
        ),
    )
]  # fmt: skip


def in_other_looks(rules, seed):
    """On a small page, which is quick to read."""
    puzzle, rng = with_key_marks(fixture(rules), seed), Random(seed)
    if puzzle.layer(Layer.WORD):
        puzzle = with_rectangles(puzzle, seed)
    page = {"paper_size": (480, 500), "margin": 20, "title": None, "numbering": "prefix", "cell": rng.uniform(22, 27)}
    tints = {
        "gray": rng.choice(["#d0d0d0", "#e6d5b8", "#c3cfe0"]),
        "key_dot_colour": rng.choice(["#000000", "#777777"]),
    }
    return typeset([puzzle], looks=random_looks(seed), tag=rng.choice(TAGS), variety=rng.randrange(6), **page, **tints)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(GRAND_PRIX)), ids=str)
def test_a_rule_set_is_read_in_other_looks(seed, rules, tmp_path):
    booklet = in_other_looks(rules, seed)
    [(placed, result)] = paired(booklet, booklet.save(tmp_path / "round.pdf"))
    assert printed(result.reading.puzzle) == printed(placed.puzzle)
    assert (result.key, result.doubts) == (true_key(placed.puzzle), ())
