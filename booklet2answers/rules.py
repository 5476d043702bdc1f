"""All that a file of your own genres and variants needs. The names in `__all__` are public; docs/your-own-rules.md."""

import os
from pathlib import Path

from puzzle_model import files
from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import adjacent, groups, touching
from puzzle_model.place import Layer, Mark
from solvers import catalogue
from solvers.answers import DIVISION, LOOP, OUTLINE, SHADING, VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Parameter, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.variant import Variant, only
from solvers.vocabulary.division import Division
from solvers.vocabulary.loops import Loop
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import Candidates, Values

__all__ = [
    "DIVISION", "LOOP", "OUTLINE", "SHADING", "VALUES", "Board", "Candidates", "Claim", "Division", "Expected",
    "Faults", "Genre", "Layer", "Loop", "Mark", "Model", "Parameter", "Rule", "Shading", "Texts", "Topic", "Use",
    "Values", "Variant", "adjacent", "assert_agreement", "each", "groups", "only", "rules_of", "touching",
]  # fmt: skip


def rules_of(genre: str) -> tuple[Rule, ...]:
    """The rules of one of our genres, to build on."""
    return catalogue.genres()[genre].rules


def assert_agreement(puzzles: str | os.PathLike[str], *rules: str | os.PathLike[str]) -> None:
    """Test models against checks on each small puzzle of a saved file, with these files of rules loaded."""
    from solvers import agreement  # it loads OR-Tools, which a file of rules does not need

    catalogue.use_files(map(Path, rules))
    found = [reading.puzzle for reading in files.load(Path(puzzles)).readings if reading.puzzle]
    assert found, f"{puzzles} holds no puzzle"
    for puzzle in found:
        agreement.assert_agreement(puzzle)
