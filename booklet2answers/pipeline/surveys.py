"""The surveys of an input's pages. They need no genre, so they can begin before most of the program is imported."""

import pickle
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import NamedTuple

import cv2

from booklet2answers.options import Options
from booklet2answers.pipeline.workers import Workers
from ingest.ocr import tesseract
from ingest.pixels import packing
from ingest.source import open_source
from ingest.survey import Surveyed, survey_pages
from puzzle_model.diagram import Survey
from puzzle_model.errors import InputError

_MOST_SCANS = 5  # in a batch, for one start of Tesseract; their pixels are all in memory


@dataclass(frozen=True)
class Pages:
    """An input, as a worker process sees it. Pixels wait on disk between the stages."""

    path: Path
    password: str | None
    ocr_only: bool
    keeps_all: bool
    """Also the pixels of pages with no grid."""
    scratch: Path

    def survey(self, *numbers: int) -> list[Survey]:
        cv2.setNumThreads(1)  # there is a process for each core
        with open_source(self.path, self.password, self.ocr_only) as source:
            pages = survey_pages(source, numbers)
        for surveyed in pages:
            if surveyed.survey.lattices or self.keeps_all:
                with self._waiting(surveyed.page.number).open("wb") as file:
                    packing.dump(surveyed, file)
        return [surveyed.survey for surveyed in pages]

    def surveyed(self, number: int) -> Surveyed:
        """A page with grids, as `survey` left it."""
        with self._waiting(number).open("rb") as file:
            surveyed: Surveyed = pickle.load(file)
        return surveyed

    def _waiting(self, number: int) -> Path:
        return self.scratch / f"page-{number}.pickle"


class Surveying(NamedTuple):
    """The surveys that some workers have begun."""

    pages: Pages
    workers: Workers
    wanted: list[int]
    batches: list[tuple[int, ...]]
    """The wanted pages and those that give them their context, as they are shared out."""
    sha256: str
    has_text: bool

    def finishing(self) -> Iterator[tuple[int, Survey | Exception]]:
        """Each page's number with its survey. A batch that fails is tried page by page, so that only one is lost."""
        batches = self.batches
        while batches:
            failed: list[int] = []
            for index, found in self.workers.run(self.pages.survey, batches):
                if not isinstance(found, Exception):
                    yield from zip(batches[index], found, strict=True)
                elif len(batches[index]) == 1:
                    yield batches[index][0], found
                else:
                    failed += batches[index]
            batches = [(number,) for number in failed]


@contextmanager
def surveying(path: Path, options: Options, workers: Workers) -> Iterator[Surveying]:
    """Raises InputError where the input cannot be opened. The pixels last as long as the block."""
    with open_source(path, options.password, options.ocr_only) as source:
        count, sha256, has_text = source.page_count, source.sha256, source.has_text
    if count > 1 and not has_text:
        tesseract.wrapper()  # once, and not in every worker
    wanted = sorted(options.pages or range(1, count + 1))
    if wanted[0] > count:
        raise InputError(f"{path} has no page {wanted[0]}: choose from 1 to {count}")
    wanted = [page for page in wanted if page <= count]
    # A section may begin on the page before, or go on to the page after. The title may name the genre.
    numbers = sorted({near for page in wanted for near in (1, page - 1, page, page + 1) if 1 <= near <= count})
    with tempfile.TemporaryDirectory(dir=workers.scratch, ignore_cleanup_errors=True) as scratch:
        pages = Pages(path, options.password, options.ocr_only, bool(options.debug), Path(scratch))
        batches = _batches(numbers, workers.jobs, 1 if has_text else _MOST_SCANS)
        workers.begin(pages.survey, batches)
        yield Surveying(pages, workers, wanted, batches, sha256, has_text)


def _batches(numbers: Sequence[int], jobs: int, largest: int) -> list[tuple[int, ...]]:
    """The last ones are small, so that the workers end together."""
    batches = []
    while numbers:
        size = min(ceil(len(numbers) / (jobs + 1)), largest) if jobs > 1 else largest
        batches.append(tuple(numbers[:size]))
        numbers = numbers[size:]
    return batches
