"""Typesets fixtures/sample.pdf from the puzzles in fixtures/sample/: `python -m tests.typeset.sample`.

It then writes those fixtures again from the new PDF, so `git diff` shows any clue that is not read back as it was.
"""

import sys
from itertools import groupby
from pathlib import Path

from booklet2answers.cli import main
from puzzle_model import files
from solvers.solve import solve
from tests.typeset.booklet import Section, typeset

ROOT = Path(__file__).parents[2]
PDF = ROOT / "fixtures/sample.pdf"
FIXTURES = ROOT / "fixtures/sample"


def solution_of(puzzle):
    (solution,) = solve(puzzle, 60).solutions
    return solution


def sample_booklet():
    readings = [reading for path in FIXTURES.glob("*.json") for reading in files.load(path).readings]
    examples = {reading.rules: reading.puzzle for reading in readings if reading.example}
    numbered = sorted((reading for reading in readings if not reading.example), key=lambda reading: int(reading.label))
    sections = []
    for rules, group in groupby(numbered, lambda reading: reading.rules):
        puzzles, points = zip(*((reading.puzzle, reading.points) for reading in group), strict=True)
        sections.append(Section(list(puzzles), (examples[rules], solution_of(examples[rules])), list(points)))
    return typeset(sections, title="Sample Round", heading="ruled", cell=22, gap=36, thick=0.08, line_colour="#606060")


if __name__ == "__main__":
    sample_booklet().save(PDF)
    sys.exit(main(["fixtures", str(PDF), "-o", str(FIXTURES), "--overwrite", *sys.argv[1:]]))
