"""How often a finding is wrong at each confidence: the evidence for the thresholds in second_look.py."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

import pymupdf

import booklet2answers
from benchmarks.bench import Bench, head, row
from booklet2answers.answering.second_look import CLEAR, RECHECKED_BELOW
from booklet2answers.pipeline.reread import read_grid, to_page
from booklet2answers.pipeline.workers import core_count
from ingest.source import open_source
from ingest.survey import load_page
from puzzle_model.diagram import Survey
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Reading

_BANDS = sorted({0.5, 0.9, 0.97, 0.99, 0.998, RECHECKED_BELOW, CLEAR})
_BOOKLETS = ("booklets/gp2025_ch.pdf", "booklets/mit2025_div1b.pdf", "packs/gapp02.pdf")
_CELL_PIXELS = (12, 18)  # so few that clues are misread
_JPEG_QUALITY = 40
_BESIDE_THE_GRID = (Layer.SHAPE, Layer.SHAPE_LETTER, Layer.DOMINO, Layer.WORD, Layer.COUNT, Layer.RANGE, Layer.SYMBOLS)


def calibration(bench: Bench) -> None:
    """Puzzles that are answered with no doubt are read again from coarse copies, and compared before any repair."""
    found: Counter[int] = Counter()
    wrong: Counter[int] = Counter()
    for path in (bench.data / name for name in _BOOKLETS):
        settled = (
            result.reading for result in booklet2answers.solve(path, jobs=core_count()).results if result.is_settled
        )
        for _, on_page in groupby(settled, lambda reading: reading.page):
            truths = list(on_page)
            for pixels in _CELL_PIXELS:
                copy = _coarse_copy(path, truths[0], pixels, bench.work)
                for truth, reading in zip(truths, _read_again(copy, truths), strict=True):
                    for confidence, is_wrong in _compared(truth, reading):
                        found[bisect(_BANDS, confidence)] += 1
                        wrong[bisect(_BANDS, confidence)] += is_wrong
    head("confidence", "findings", "wrong")
    for band, (low, high) in enumerate(zip((0, *_BANDS), (*_BANDS, 1), strict=True)):
        row(f"{low} to {high}", found[band], wrong[band])


def _coarse_copy(path: Path, reading: Reading, cell_pixels: int, folder: Path) -> Path:
    """Of the reading's page."""
    assert reading.lattice
    zoom, target = cell_pixels / reading.lattice.cell_size, folder / "coarse.pdf"
    with pymupdf.open(path) as original, pymupdf.open() as copy:
        page = original[reading.page - 1]
        pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), colorspace=pymupdf.csGRAY)
        sheet = copy.new_page(width=page.rect.width, height=page.rect.height)
        area = pymupdf.Rect(pixmap.irect) / zoom
        sheet.insert_image(area, stream=pixmap.tobytes("jpeg", jpg_quality=_JPEG_QUALITY))
        copy.save(target)
    return target


def _read_again(path: Path, truths: Sequence[Reading]) -> list[Reading]:
    """With the grids' places and rules given, as the copy's prose is illegible."""
    with open_source(path) as source:
        page, frame = load_page(source, 1)
    lattices = tuple(truth.lattice.mapped(partial(to_page, page, frame)) for truth in truths if truth.lattice)
    height, width = page.gray.shape
    survey = Survey(1, width, height, (), lattices, (), from_ocr=True)
    return [read_grid(replace(truth, page=1), page, survey, index, list) for index, truth in enumerate(truths)]


def _compared(truth: Reading, reading: Reading) -> Iterator[tuple[float, bool]]:
    """Each finding's confidence, and whether it is wrong. A clue that was lost counts as a sure finding of nothing."""
    assert truth.puzzle and reading.puzzle
    confidences = {finding.place: finding.confidence for finding in reading.findings}
    for place in {*truth.puzzle.clues, *reading.puzzle.clues, *confidences}:
        if place.layer not in _BESIDE_THE_GRID and not place.layer.is_for_key:
            yield confidences.get(place, 1), _meaning(truth.puzzle, place) != _meaning(reading.puzzle, place)


def _meaning(puzzle: Puzzle, place: Place) -> str | bool:
    """A dark gray cell may turn black, and it is a given shaded cell either way."""
    return place in puzzle.clues if place.layer is Layer.FILL else puzzle.clues.get(place, "")
