"""From the pages' surveys to one slot for each announced puzzle and each example."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from booklet2answers.sections.contents import Contents, Figure, gather
from booklet2answers.sections.context import Words, gather_words
from booklet2answers.sections.examples import (
    Example,
    dominant,
    instruction_examples,
    is_instruction_booklet,
    split_competition,
    usual_cell,
    whole,
)
from booklet2answers.sections.headings import Kind
from booklet2answers.sections.labelling import Entry, announcements, keeps_reading_order, tie
from booklet2answers.sections.outline import find_sections
from booklet2answers.sections.sequence import announced_labels
from booklet2answers.sections.sheets import read_sheets
from booklet2answers.sections.terms import read_terms
from booklet2answers.slot import Context, Passage, Slot
from puzzle_model.diagram import Survey
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt, Status

_SMALLEST_LOOSE_GRID = 0.6
"""Of the area of the booklet's smallest puzzle."""
_NO_KEY = "No Answer paragraph was found on page {}, though the booklet asks for keys."


def find_slots(surveys: Sequence[Survey], genre: Rules | None = None) -> list[Slot]:
    """In the booklet's order, each section's examples before its puzzles. `genre` overrides every heading."""
    sheets = read_sheets(surveys)
    everything = gather(find_sections(sheets), sheets)
    large = dominant([figure for contents in everything for figure in contents.grids])
    booklet = [contents for contents in everything if _announces_puzzles(contents)]
    if genre and len(sheets) == 1 and sheets[0].survey.from_ocr:
        # A photo of one grid also shows bits of a newspaper, whose headings announce nothing.
        large = whole(large)
        booklet = [c for c in booklet if c.section.title.points or any(figure in large for figure in c.grids)]
    announced = list(map(announcements, (contents.section.title for contents in booklet), announced_labels(booklet)))
    is_instruction = is_instruction_booklet(booklet, sheets)
    if is_instruction:
        found = [(entries, instruction_examples(c)) for entries, c in zip(announced, booklet, strict=True)]
    else:
        found = _competition(booklet, announced, large)
    words = gather_words(booklet, everything)
    absence = Status.ABSENT if is_instruction else Status.UNREADABLE
    slots: list[Slot] = []
    for number, contents in enumerate(everything):
        if contents in booklet:
            index = booklet.index(contents)
            slots += _section_slots(number, words[index], genre, *found[index], absence)
        else:
            slots += (_bare_slot(number, figure, genre) for figure in _bare_grids(contents, booklet, large))
    return slots


def _announces_puzzles(contents: Contents) -> bool:
    section = contents.section
    has_puzzles = bool(contents.figures or (section.title.points and contents.prose.rules))
    return section.kind is Kind.PUZZLE or (section.kind is Kind.POSSIBLE and has_puzzles)


def _competition(
    booklet: Sequence[Contents], announced: Sequence[list[Entry]], large: Sequence[Figure]
) -> list[tuple[list[Entry], list[Example]]]:
    cell = usual_cell(booklet)
    sections, examples = [], []
    for contents, entries in zip(booklet, announced, strict=True):
        figures, own_examples = split_competition(contents, len(entries), cell)
        sections.append((entries, [figure for figure in figures if entries or figure.printed or figure in large]))
        examples.append(own_examples)
    trusts_order = keeps_reading_order(sections)
    return [(tie(*section, trusts_order), own) for section, own in zip(sections, examples, strict=True)]


def _section_slots(
    number: int, words: Words, genre: Rules | None, entries: list[Entry], examples: list[Example], absence: Status
) -> Iterator[Slot]:
    terms, page = read_terms(words.context, genre), words.context.section.page
    doubts_on_key = (_NO_KEY.format(page),) if words.lacks_key and terms.is_supported else ()
    common = Slot(
        number,
        terms.rules,
        page,
        missing=None if terms.is_supported else Status.UNSUPPORTED,
        context=words.context,
        answer_paragraph=words.prose.answer_paragraph,
        example_answer=words.prose.example_answer,
        stated=terms.stated,
        doubts=tuple(Doubt(text, on_rules=True) for text in (*terms.doubts, *doubts_on_key)),
        notes=terms.notes,
        rules_on_marks=terms.rules_on_marks,
    )
    for example in examples:
        solved = example.solved.grid if example.solved else None
        slot = replace(common, example=True, stated=terms.stated_for_example)
        yield replace(_at(slot, example.unsolved), printed_solution=solved.ref if solved else None)
    for entry in entries or ([Entry(None)] if absence is Status.ABSENT else []):
        slot = replace(common, label=str(entry.label) if entry.label else None, points=entry.points)
        slot = _at(slot, entry.figure) if entry.figure else slot
        if absence is Status.ABSENT:
            yield replace(slot, missing=absence, doubts=(), notes=())
        elif slot.grid is None:
            yield replace(slot, missing=slot.missing or absence)
        else:
            doubts = (Doubt(entry.doubt),) if entry.doubt and terms.is_supported else ()
            yield replace(slot, doubts=slot.doubts + doubts, notes=slot.notes + ((entry.note,) if entry.note else ()))


def _at(slot: Slot, figure: Figure) -> Slot:
    return replace(slot, page=figure.page, grid=figure.grid.ref if figure.grid else None)


def _bare_grids(contents: Contents, booklet: Sequence[Contents], large: Sequence[Figure]) -> list[Figure]:
    """Grids under no puzzle's heading. In a booklet most are logos and tables, unless they are labelled."""
    headed = [figure for other in booklet for figure in other.grids]
    is_loose = not (contents.section.title.name or contents.prose.rules)

    def is_puzzle(figure: Figure) -> bool:
        is_like_the_others = any(other.area * _SMALLEST_LOOSE_GRID <= figure.area for other in headed if other in large)
        is_alone = all(other.page != figure.page for other in headed)
        return figure in large and (not headed or (is_loose and is_alone and is_like_the_others))

    return [figure for figure in contents.grids if (figure.printed and figure in large) or is_puzzle(figure)]


def _bare_slot(number: int, figure: Figure, genre: Rules | None) -> Slot:
    label = str(figure.printed[0]) if figure.printed else None
    context = Context(section=Passage(page=figure.page))
    terms = read_terms(context, genre)
    slot = Slot(number, terms.rules, figure.page, label, figure.points, context=context)
    missing = None if terms.is_supported else Status.UNSUPPORTED
    return replace(_at(slot, figure), missing=missing, doubts=tuple(map(Doubt, terms.doubts)))
