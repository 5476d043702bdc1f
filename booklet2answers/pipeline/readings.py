"""Joins what the text announces with what the diagram shows."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from booklet2answers.answering.second_look import CLEAR
from booklet2answers.keys import as_printed
from booklet2answers.keys.paragraph import interpret
from booklet2answers.keys.recipe import NoKeyError, Scope
from booklet2answers.recognition.marks import variants_without_marks, with_shown_variants
from booklet2answers.slot import Slot
from booklet2answers.wording import listed, place_words, whereabouts
from puzzle_model.diagram import Box, Diagram, Finding, Point, Stray
from puzzle_model.expected import ANYTHING, Expected
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Doubt, Reading, Status
from solvers.catalogue import rule_set

Transform = Callable[[Sequence[Point]], Sequence[Point]]
_SURE_LATTICE = 0.5
"""A lattice of less confidence is a doubt."""
_HOLDS_FOR_EXAMPLE = 0.98
"""The confidence in a value that the rules state, for their example, which may be a smaller puzzle."""


def expectation(reading: Reading) -> Expected:
    """What to look for in a grid: anything, where the rules are not known."""
    rules, paragraph = reading.rules, reading.answer_paragraph
    genre = rule_set(rules)
    if genre is None:
        return replace(ANYTHING, key_marks=bool(paragraph))
    scope = _scope(rules, paragraph)
    has_dots = scope in (Scope.DOTS, Scope.DOTS_OF_EACH_COLUMN) if scope else " dot" in (paragraph or "")
    return replace(genre.expects, key_dots=has_dots, key_marks=bool(paragraph or reading.label or reading.example))


def _scope(rules: Rules, paragraph: str | None) -> Scope | None:
    try:
        return interpret(paragraph, rules).scope if paragraph else None
    except NoKeyError:
        return None


def announced(slot: Slot) -> Reading:
    """A slot as a reading whose grid is still unread."""
    paragraph = slot.answer_paragraph
    if paragraph and slot.context.damaged:
        paragraph = as_printed(paragraph, slot.example_answer, slot.rules)
    if paragraph and slot.example_answer:
        paragraph += f" Example Answer: {slot.example_answer}"
    missing = slot.missing or (Status.UNREADABLE if rule_set(slot.rules) else Status.UNSUPPORTED)
    return Reading(
        slot.rules, None, slot.label, slot.page, slot.example, slot.points, paragraph, missing,
        doubts=slot.doubts, notes=slot.notes,
        heading=slot.context.section.heading, authors=slot.context.authors, rules_text=slot.context.section.paragraphs,
    )  # fmt: skip


def from_slot(slot: Slot, diagram: Diagram, expected: Expected, to_source: Transform) -> Reading:
    reading = with_diagram(announced(slot), diagram, expected, to_source, slot.stated.items())
    if reading.puzzle and expected.has_genre:
        reading = _with_variants_checked(reading, reading.puzzle)
    if not slot.rules_on_marks:
        return reading
    remark = f"The rules add: “{' '.join(slot.rules_on_marks)}”"
    if diagram.strays:
        return replace(reading, doubts=(*reading.doubts, Doubt(remark)))
    return replace(reading, notes=(*reading.notes, f"{remark} This grid has no mark that the genre lacks."))


def _with_variants_checked(reading: Reading, puzzle: Puzzle) -> Reading:
    puzzle = with_shown_variants(puzzle)
    doubts = (
        Doubt(f"The grid has no mark of the variant {variant}: check whether the rules mean another.", on_rules=True)
        for variant in variants_without_marks(puzzle)
    )
    return replace(reading, rules=puzzle.rules, puzzle=puzzle, doubts=(*reading.doubts, *doubts))


def with_diagram(
    reading: Reading,
    diagram: Diagram,
    expected: Expected,
    to_source: Transform,
    stated: Iterable[tuple[Place, str]] = (),
) -> Reading:
    grid = diagram.lattice.grid
    clues = {finding.place: finding.value for finding in diagram.findings if finding.value}
    drawn = {place.layer for place in clues}
    from_text = {place: value for place, value in stated if place.layer not in drawn}
    if reading.example and 2 * sum(place.layer is Layer.DOMINO for place in from_text) > len(grid.cells):
        from_text = {}  # the set of the puzzle to come
    clues |= from_text
    doubts = _stray_doubts(diagram.strays, grid)
    if grid.absent and not expected.any_outline:
        doubts.append(Doubt("The grid is no full rectangle, as this genre's is: it may be a variant, or misread."))
    if diagram.lattice.confidence < _SURE_LATTICE:
        doubts.append(
            Doubt(f"The grid's lines are unclear: check that it has {grid.rows} rows and {grid.cols} columns.")
        )
    arrows = tuple(place for place in clues if place.layer in (Layer.KEY_ROW, Layer.KEY_COLUMN))
    if arrows and not reading.answer_paragraph:
        where = listed(place_words(place, grid) for place in arrows)
        doubts.append(Doubt(f"No Answer paragraph was found that explains {where}: it may be a clue.", arrows))

    uncertain = [finding for finding in diagram.findings if finding.confidence < CLEAR or finding.ink]
    uncertain += _guesses(expected, clues, from_text if reading.example else {}, diagram.lattice.box)

    def on_source(box: Box) -> Box:
        return Box.around(to_source(box.corners))

    return replace(
        reading,
        puzzle=Puzzle(reading.rules, grid, clues),
        lattice=diagram.lattice.mapped(to_source),
        extent=on_source(diagram.extent or diagram.lattice.box),
        findings=tuple(replace(finding, box=on_source(finding.box)) for finding in uncertain),
        doubts=(*reading.doubts, *doubts) if expected.has_genre else reading.doubts,
    )


def _guesses(expected: Expected, clues: Mapping[Place, str], unsure: Container[Place], box: Box) -> Iterator[Finding]:
    """A caption that was not found, or is unsure, with its usual values as runners-up."""
    for layer in dict(expected.guesses):
        values = [value for guessed, value in expected.guesses if guessed is layer]
        if Place(layer) not in clues:
            chance = 1 / (len(values) + 1)
            yield Finding(Place(layer), "", chance, box, tuple((value, chance) for value in values))
        elif Place(layer) in unsure:
            others = tuple((value, (1 - _HOLDS_FOR_EXAMPLE) / len(values)) for value in values)
            yield Finding(Place(layer), clues[Place(layer)], _HOLDS_FOR_EXAMPLE, box, others)


def _stray_doubts(strays: Iterable[Stray], grid: Grid) -> list[Doubt]:
    """One doubt for each kind of unexplained ink, so that a variant's fifty marks are not fifty doubts."""
    kinds: dict[str, list[Stray]] = {}
    for stray in strays:
        kinds.setdefault(stray.what, []).append(stray)
    doubts = []
    for what, alike in kinds.items():
        cells = [stray.cell for stray in alike if stray.cell]
        places = tuple(Place(Layer.TEXT if cell in grid else Layer.OUTSIDE, *cell) for cell in cells)
        text = f"We did not expect {what} {whereabouts(cells, grid)}".rstrip() + ": check whether it matters."
        doubts.append(Doubt(text, places, on_key=alike[0].on_key))
    return doubts
