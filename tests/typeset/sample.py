"""Typesets fixtures/sample.pdf from the puzzles in fixtures/sample.json: `python -m tests.typeset.sample`."""

from itertools import groupby
from pathlib import Path

from puzzle_model import files
from solvers.solve import solve
from tests.typeset.booklet import Section, typeset

ROOT = Path(__file__).parents[2]
PDF = ROOT / "fixtures/sample.pdf"
PUZZLES = ROOT / "fixtures/sample.json"


def solution_of(puzzle):
    (solution,) = solve(puzzle, 60).solutions
    return solution


def sample_booklet():
    """In the file, each section's example stands before its puzzles."""
    sections = []
    for _, (example, *readings) in groupby(files.load(PUZZLES).readings, lambda reading: reading.rules):
        puzzles, points = [reading.puzzle for reading in readings], [reading.points for reading in readings]
        sections.append(Section(puzzles, (example.puzzle, solution_of(example.puzzle)), points))
    return typeset(sections, title="Sample Round", heading="ruled", cell=22, gap=36, thick=0.08, line_colour="#606060")


if __name__ == "__main__":
    sample_booklet().save(PDF)
