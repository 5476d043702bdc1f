"""From the pages' surveys to one slot for each unsolved grid and each announced puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from booklet2answers.recognition.weighing import recognise
from booklet2answers.sections.answers import find_answers, is_solution_booklet
from booklet2answers.sections.contents import Contents, Figure, gather
from booklet2answers.sections.context import Words, gather_words
from booklet2answers.sections.furniture import read_sheets
from booklet2answers.sections.labelling import Entry, announcements, keeps_reading_order, tie
from booklet2answers.sections.outline import find_sections
from booklet2answers.sections.parts import announcing, title_of
from booklet2answers.sections.roles import Cast, cast, find_habits
from booklet2answers.sections.run_ins import split_at_run_ins
from booklet2answers.sections.sequence import announced_labels
from booklet2answers.sections.sheets import Sheet, is_prose
from booklet2answers.slot import GridRef, Slot
from booklet2answers.wording import listed
from puzzle_model.diagram import Survey
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt, Status
from solvers.catalogue import rule_set

_NOT_SQUARE = "Page {} has a drawing whose cells are not square, and only square cells are read."
_NO_KEY = "No Answer paragraph was found on page {}, though the booklet asks for keys."


@dataclass(frozen=True)
class Layout:
    slots: tuple[Slot, ...] = ()
    """In the booklet's order, each section's examples before its puzzles."""
    answers: tuple[GridRef, ...] = ()
    """The grids on pages of hints or answers, which have no slots."""


def find_slots(surveys: Sequence[Survey], genre: Rules | None = None) -> list[Slot]:
    return list(read_layout(surveys, genre).slots)


def read_layout(surveys: Sequence[Survey], genre: Rules | None = None) -> Layout:
    """`genre` overrides every heading."""
    sheets = read_sheets(surveys)
    if not sheets:
        return Layout()
    short = (line.text for line in sheets[0].survey.lines if not is_prose(line))
    title = " ".join(short) if sheets[0].page == 1 else ""
    if sheets[0].page == 1 and is_solution_booklet(title_of(sheets[0])):
        return Layout(answers=tuple(grid.ref for sheet in sheets for grid in sheet.grids))
    answers = find_answers(sheets)
    sheets = [
        replace(sheet, grids=tuple(grid for grid in sheet.grids if grid not in answers))
        for sheet in sheets
        if not sheet.grids or any(grid not in answers for grid in sheet.grids)
    ]
    slots = list(_slots(sheets, title, genre)) if sheets else []
    if slots and answers:
        pages = listed(f"page {grid.ref.page}" for grid in answers)
        note = f"Grids that were taken as hints or answers are not listed: {pages}."
        slots[-1] = replace(slots[-1], notes=(*slots[-1].notes, note))
    return Layout(tuple(slots), tuple(grid.ref for grid in answers))


def _slots(sheets: Sequence[Sheet], title: str, genre: Rules | None) -> Iterator[Slot]:
    everything = gather([part for whole in find_sections(sheets) for part in split_at_run_ins(whole)], sheets)
    booklet = announcing(everything, is_snapshot=len(sheets) == 1 and sheets[0].survey.from_ocr)
    labels = dict(zip(booklet, announced_labels(booklet), strict=True))
    entries = {c: announcements(c.section.title, labels[c]) if c in labels else [] for c in everything}
    habits = find_habits(everything, title)
    casts = {contents: cast(contents, len(entries[contents]), habits) for contents in everything}
    trusts_order = keeps_reading_order([(entries[contents], casts[contents].puzzles) for contents in booklet])
    words = gather_words(everything, booklet)
    for number, contents in enumerate(everything):
        own, section = casts[contents], _SectionSlots(number, contents, casts[contents], words[contents], genre)
        yield from map(section.example, own.examples)
        if habits.is_instruction and contents in labels:
            yield from map(section.absent, entries[contents] or [Entry(None)])
        elif contents in labels or own.puzzles:
            yield from map(section.puzzle, tie(entries[contents], own.puzzles, trusts_order))
        elif not booklet and not any(sheet.grids for sheet in sheets):
            yield from (section.puzzle(Entry(None, figure=drawing)) for drawing in contents.drawings)


@dataclass(frozen=True)
class _SectionSlots:
    number: int
    contents: Contents
    cast: Cast
    words: Words
    genre: Rules | None

    def example(self, figure: Figure) -> Slot:
        return self._slot(figure, example=True)

    def absent(self, entry: Entry) -> Slot:
        slot = self._entered(self._slot(None), entry)
        return replace(slot, page=self.contents.section.sheet.page, missing=Status.ABSENT, doubts=(), notes=())

    def puzzle(self, entry: Entry) -> Slot:
        slot = self._entered(self._slot(entry.figure), entry)
        if slot.grid is None:
            is_drawn = any(drawing.page == slot.page for drawing in self.contents.drawings)
            notes = (_NOT_SQUARE.format(slot.page),) if is_drawn else ()
            return replace(slot, missing=slot.missing or Status.UNREADABLE, notes=slot.notes + notes)
        doubts = (Doubt(entry.doubt),) if entry.doubt else ()
        return replace(slot, doubts=slot.doubts + doubts, notes=slot.notes + ((entry.note,) if entry.note else ()))

    @staticmethod
    def _entered(slot: Slot, entry: Entry) -> Slot:
        return replace(slot, label=str(entry.label) if entry.label else None, points=entry.points)

    def _slot(self, figure: Figure | None, example: bool = False) -> Slot:
        context, prose = self.words.context, self.words.prose
        if figure:
            page = context.section.page if context.section.heading else figure.page
            context = replace(context, captions=figure.captions, section=replace(context.section, page=page))
        recognition = recognise(context, self.genre, example)
        taken, is_supported = recognition.taken, rule_set(recognition.taken.rules) is not None
        on_key = (Doubt(_NO_KEY.format(context.section.page), on_rules=True),) if self.words.lacks_key else ()
        solution = self.cast.solutions.get(figure) if figure else None
        return Slot(
            self.number,
            taken.rules,
            figure.page if figure else self.contents.likely_page,
            example=example,
            grid=figure.ref if figure else None,
            missing=None if is_supported else Status.UNSUPPORTED,
            printed_solution=solution.ref if solution else None,
            solved_examples=tuple(solved.ref for solved in self.cast.solved_examples if solved.ref),
            context=context,
            answer_paragraph=prose.answer_paragraph,
            example_answer=prose.example_answer,
            stated=taken.stated,
            doubts=(*taken.doubts, *on_key) if is_supported else taken.doubts,
            notes=taken.notes,
            rules_on_marks=taken.rules_on_marks,
            candidates=tuple(replace(each, doubts=each.doubts + on_key) for each in recognition.candidates),
            is_open=recognition.is_open,
        )
