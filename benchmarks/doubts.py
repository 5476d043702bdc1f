"""How often a finding is wrong at each confidence: the evidence for the thresholds in second_look.py."""

from bisect import bisect
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.bench import QUALITIES, Bench, head, row
from booklet2answers.options import Options
from booklet2answers.pipeline.progress import Progress
from booklet2answers.pipeline.run import Run
from booklet2answers.pipeline.workers import Workers, core_count
from booklet2answers.second_look import CLEAR, RECHECKED_BELOW
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Reading

_BANDS = (0.5, 0.9, RECHECKED_BELOW, CLEAR)
_SEEDS = (11, 12)
"""Neither tuned on nor scored."""
_IN_ANY_ORDER = (Layer.SHAPE, Layer.SHAPE_LETTER, Layer.DOMINO)


def calibration(bench: Bench) -> None:
    """Scans are compared, before any repair, with the reading of the file that they were made from."""
    found: Counter[int] = Counter()
    wrong: Counter[int] = Counter()
    pattern = "booklets/gp2025_*.pdf"
    with Workers(core_count()) as workers:
        truths = {path.name: _readings(path, workers) for path in bench.files(pattern)}
        scans = [path for seed in _SEEDS for q in QUALITIES for path in replace(bench, seed=seed).scans(pattern, q)]
        for path in scans:
            for label, reading in _readings(path, workers).items():
                truth = truths[path.name].get(label)
                if not (truth and truth.puzzle and reading.puzzle and truth.puzzle.grid == reading.puzzle.grid):
                    continue
                confidences = {finding.place: finding.confidence for finding in reading.findings}
                for place in {*truth.puzzle.clues, *reading.puzzle.clues, *confidences}:
                    if place.layer not in _IN_ANY_ORDER:
                        band = bisect(_BANDS, confidences.get(place, 1))
                        found[band] += 1
                        wrong[band] += _meaning(truth.puzzle, place) != _meaning(reading.puzzle, place)
    head("confidence", "findings", "wrong")
    for band, (low, high) in enumerate(zip((0, *_BANDS), (*_BANDS, 1), strict=True)):
        row(f"{low} to {high}", found[band], wrong[band])


def _meaning(puzzle: Puzzle, place: Place) -> str | bool:
    """A black-and-white scan turns a dark gray cell black, and it is a given shaded cell either way."""
    return place in puzzle.clues if place.layer is Layer.FILL else puzzle.clues.get(place, "")


def _readings(path: Path, workers: Workers) -> dict[str, Reading]:
    reads, _ = Run(Options(use_corrections=False), workers, Progress()).read(str(path))
    return {read.reading.label: read.reading for read in reads if read.reading.label}
