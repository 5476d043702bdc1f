"""One input's way through the stages."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from booklet2answers import corrections
from booklet2answers.answering import answer
from booklet2answers.options import Options
from booklet2answers.pipeline.examples import check_examples
from booklet2answers.pipeline.inputs import is_pictured, stored_readings
from booklet2answers.pipeline.official import SolutionBooklet
from booklet2answers.pipeline.page_tasks import PageJob, Read
from booklet2answers.pipeline.progress import Progress
from booklet2answers.pipeline.readings import announced
from booklet2answers.pipeline.solved_pictures import Pictures, pictures_to_read
from booklet2answers.pipeline.surveys import Surveying, surveying
from booklet2answers.pipeline.trials import with_their_sections_rules
from booklet2answers.pipeline.warming import warm_up
from booklet2answers.pipeline.workers import Call, Workers
from booklet2answers.sections import read_layout
from booklet2answers.slot import Slot
from ingest.ocr.tesseract import require_tesseract
from puzzle_model.diagram import Survey
from puzzle_model.errors import InputError
from puzzle_model.result import Booklet, Doubt, Reading, Result, Status

T = TypeVar("T")

_ONLY_SOLUTIONS = "These are pages of a solution booklet: their grids are solved. Give the pages with the puzzles."


def run(
    name: str, options: Options, workers: Workers, progress: Progress | None = None, ahead: Surveying | None = None
) -> Booklet:
    """Raises InputError where the input cannot be opened. A failing page or puzzle costs only itself.

    `ahead` are the input's surveys, if other workers have begun them.
    """
    job = Run(options, workers, progress or Progress())
    if not is_pictured(name):
        results = job.answer([Read(reading) for reading in stored_readings(name, options)])
        return Booklet(name, tuple(results), notes=tuple(job.failures))
    require_tesseract()
    if ahead or workers.jobs:
        warm_up(ahead is not None and not ahead.has_text)
    with nullcontext(ahead) if ahead else surveying(Path(name), options, workers) as begun:
        reads = job.read(begun)
    results = [result for result in job.answer(reads) if options.wants_label(result.reading.label)]
    return Booklet(name, tuple(results), begun.sha256, tuple(job.failures))


def run_many(names: Sequence[str], options: Sequence[Options], workers: Workers) -> Iterator[Booklet | Exception]:
    """A whole input for each worker, which wastes least when there are many. Results come in the inputs' order."""
    return workers.in_order(_run_alone, list(zip(names, options, strict=True)))


def _run_alone(name: str, options: Options) -> Booklet:
    with Workers(0) as workers:
        return run(name, options, workers)


def _chosen(slots: Sequence[Slot], options: Options) -> list[Slot]:
    """The slots that were asked for, and their sections' examples."""
    sections = {slot.section for slot in slots if options.wants_label(slot.label)}
    return [s for s in slots if s.section in sections and (s.example or options.wants_label(s.label))]


def _corrected(reads: list[Read], corrected: corrections.Corrections, pages: list[int]) -> list[Read]:
    result = []
    for page in pages:
        on_page = [read for read in reads if read.reading.page == page]
        readings = corrected.apply([read.reading for read in on_page], page)
        result += [read._replace(reading=reading) for read, reading in zip(on_page, readings, strict=False)]
        result += map(Read, readings[len(on_page) :])
    return result


class Run:
    def __init__(self, options: Options, workers: Workers, progress: Progress) -> None:
        self.options, self.workers, self.progress = options, workers, progress
        self.failures: list[str] = []

    def read(self, begun: Surveying) -> list[Read]:
        """What a PDF or picture prints, with any corrections."""
        options, pages = self.options, begun.wanted
        corrected = None
        if options.use_corrections:
            path = options.corrections or corrections.default_path(begun.pages.path)
            corrected = corrections.load(path, begun.sha256)
        layout = read_layout(self._survey(begun), options.rules)
        job, slots = PageJob(begun.pages, options), [slot for slot in layout.slots if slot.page in pages]
        if not slots and any(grid.page in pages for grid in layout.answers):
            self.failures.append(_ONLY_SOLUTIONS)
        if corrected is None or not corrected.items:
            return self._read(job, _chosen(slots, options), pages, is_final=True)
        # Corrections may have changed labels, so with any of them the whole pages are read.
        reads = _corrected(self._read(job, slots, pages, is_final=False), corrected, pages)
        return [read for read in reads if read.reading.example or options.wants_label(read.reading.label)]

    def _finishing(
        self, name: str, task: Callable[..., T], calls: Sequence[Call]
    ) -> Iterator[tuple[int, T | Exception]]:
        return self._reported(name, len(calls), self.workers.run(task, calls))

    def _reported(self, name: str, count: int, steps: Iterator[tuple[int, T]]) -> Iterator[tuple[int, T]]:
        self.progress.begin(name, count)
        for index, result in steps:
            self.progress.step(result if isinstance(result, Result) else None)
            yield index, result

    def _stage(self, name: str, task: Callable[..., T], calls: Sequence[Call]) -> list[T | Exception]:
        results = dict(self._finishing(name, task, calls))
        return [results[index] for index in range(len(calls))]

    def _survey(self, begun: Surveying) -> list[Survey]:
        pages = [page for batch in begun.batches for page in batch]
        by_page = dict(self._reported("Finding grids", len(pages), begun.finishing()))
        surveys = [by_page[page] for page in pages]
        if begun.workers is not self.workers:
            begun.workers.rest()  # ours can be forked only once its threads have ended
        if all(isinstance(survey, InputError) for survey in surveys) and isinstance(surveys[0], InputError):
            raise surveys[0]
        for page, survey in zip(pages, surveys, strict=True):
            if isinstance(survey, Exception):
                self.failures.append(f"Page {page} could not be read ({survey}); any puzzles on it are missing.")
        return [survey for survey in surveys if isinstance(survey, Survey)]

    def _read(self, job: PageJob, slots: list[Slot], pages: list[int], is_final: bool) -> list[Read]:
        """Readings that no correction will change are solved as they come, so that no worker waits for another."""
        by_slot: dict[int, Read] = {}
        on_page: dict[int, list[int]] = {page: [] for page in pages if self.options.debug}
        for index, slot in enumerate(slots):
            if slot.grid:
                on_page.setdefault(slot.grid.page, []).append(index)
        # The fullest pages go first, so that no worker is left alone with one at the end.
        on_page = dict(sorted(on_page.items(), key=lambda entry: -len(entry[1])))
        calls = [(page, [slots[index] for index in indices]) for page, indices in on_page.items()]
        for turn, found in self._finishing("Reading clues", job.read, calls):
            for position, index in enumerate(on_page[calls[turn][0]]):
                by_slot[index] = _unread(slots[index], found) if isinstance(found, Exception) else found[position]
            if is_final and not isinstance(found, Exception):
                self.workers.begin(answer, [(read.reading, self.options.timeout) for read in found])
        reads = [by_slot.get(index) or _unread(slot) for index, slot in enumerate(slots)]
        readings = with_their_sections_rules(slots, [read.reading for read in reads])
        reads = [read._replace(reading=reading) for read, reading in zip(reads, readings, strict=True)]
        return self._with_pictures(job, slots, reads)

    def _with_pictures(self, job: PageJob, slots: list[Slot], reads: list[Read]) -> list[Read]:
        """A picture that cannot be read costs only the check of its example."""
        wanted = pictures_to_read(slots, [read.reading for read in reads])
        found: dict[int, Pictures | Exception] = {
            index: reads[index].pictures for index, own in wanted.items() if reads[index].pictures.wanted == own
        }
        unread = [index for index in wanted if index not in found]
        calls = [(slots[index], wanted[index]) for index in unread]
        found |= zip(unread, self._stage("Reading examples", job.pictures, calls), strict=True)
        return [
            read._replace(pictures=own if isinstance(own := found.get(index), Pictures) else Pictures())
            for index, read in enumerate(reads)
        ]

    def answer(self, reads: list[Read]) -> list[Result]:
        calls = [(read.reading, self.options.timeout) for read in reads]
        pairs = []
        for read, result in zip(reads, self._stage("Solving", answer, calls), strict=True):
            if isinstance(result, Exception):
                reading = _failed(read.reading, "Solving", result)
                result = Result(read.reading, Status.UNKNOWN, doubts=reading.doubts, notes=reading.notes)
            pairs.append((read, result))
        checked = check_examples(pairs)
        return self._against(self.options.solutions, checked) if self.options.solutions else [r for _, r in checked]

    def _against(self, solutions: Path, pairs: list[tuple[Read, Result]]) -> list[Result]:
        """The results, each held against its solved grid in a solution booklet."""
        options = replace(self.options, debug=None, pages=None)
        with surveying(solutions, options, self.workers) as begun:
            reader = Run(options, self.workers, self.progress)
            booklet = SolutionBooklet(reader._survey(begun), begun.pages.surveyed)
            self.failures += [f"{solutions.name}: {failure}" for failure in reader.failures]
            return [booklet.compare(result, read.grid) for read, result in pairs]


def _unread(slot: Slot, error: Exception | None = None) -> Read:
    reading = announced(slot)
    return Read(_failed(reading, "Reading", error) if error else reading, slot.section)


def _failed(reading: Reading, stage: str, error: Exception) -> Reading:
    return replace(reading, doubts=(*reading.doubts, Doubt(f"{stage} failed on page {reading.page} ({error}).")))
