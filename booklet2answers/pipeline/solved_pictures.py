"""Reads the pictures of solved examples, once the rules of their sections are known."""

from collections.abc import Sequence
from dataclasses import replace

import cv2

from booklet2answers.pipeline.page_tasks import Read
from booklet2answers.pipeline.readings import announced, expectation, with_diagram
from booklet2answers.pipeline.surveys import Pages
from booklet2answers.printed.evidence import Evidence, of_solved, unread
from booklet2answers.printed.pictures import read_drawn, read_whole
from booklet2answers.slot import GridRef, Slot
from ingest.detect.drawn import measure_drawn
from puzzle_model.solution import Shown
from solvers.catalogue import rule_set
from solvers.genre import Genre


def pictures_to_read(slots: Sequence[Slot], reads: Sequence[Read]) -> dict[int, Slot]:
    """By their indices, the slots that have pictures, with only those that no earlier slot has.

    An example with no solved copy is measured itself, as it may be solved.
    """
    wanted, taken = {}, set[GridRef]()
    for index, (slot, read) in enumerate(zip(slots, reads, strict=True)):
        if read.reading.puzzle and rule_set(read.reading.rules):
            alone = tuple(ref for ref in slot.solved_examples if ref not in taken)
            copy = (slot.printed_solution or slot.grid) if slot.example else None
            taken.update(alone)
            if alone or copy:
                wanted[index] = replace(slot, rules=read.reading.rules, printed_solution=copy, solved_examples=alone)
    return wanted


def with_pictures(pages: Pages, slot: Slot, read: Read) -> Read:
    cv2.setNumThreads(1)
    genre, puzzle = rule_set(slot.rules), read.reading.puzzle
    assert genre and puzzle
    if copy := slot.printed_solution:
        page, survey, _ = pages.surveyed(copy.page)
        if copy == slot.grid:
            drawn = measure_drawn(page, survey.lattices[copy.index])
        else:
            drawn = read_drawn(page, survey, copy.index, genre, puzzle.grid)
        read = read._replace(printed_solution=drawn)
    return read._replace(solved_examples=tuple(_evidence(pages, slot, genre, ref) for ref in slot.solved_examples))


def _evidence(pages: Pages, slot: Slot, genre: Genre, ref: GridRef) -> Evidence:
    if genre.answer.blank.shown_as is Shown.WORDS:  # their rings hide the letters
        return unread(slot.rules, ref.page)
    page, survey, frame = pages.surveyed(ref.page)
    blank = replace(announced(slot), page=ref.page, example=True, doubts=())
    expected = expectation(blank)
    drawn, diagram = read_whole(page, survey, ref.index, genre, expected)
    reading = with_diagram(blank, diagram, expected, frame.to_source, slot.stated.items())
    return of_solved(reading, drawn, survey.from_ocr)
