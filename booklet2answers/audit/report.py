"""Gathers an audit's findings under their headings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from booklet2answers.audit.clues import cells_beside_the_key, needless_clues
from booklet2answers.audit.numbering import label_faults, point_faults
from booklet2answers.keys import key_fields
from booklet2answers.output.presentation import name_on_page, status_words
from booklet2answers.pipeline.workers import Workers
from booklet2answers.wording import place_words
from puzzle_model.cell_names import cell_name
from puzzle_model.place import Layer
from puzzle_model.result import Booklet, Result, Status

_KEY_SHARE_OF_TIME = 0.05
_MUCH_OF_A_GRID = 0.25
_BROKEN = (Status.NONE, Status.MULTIPLE)


class Chapter(NamedTuple):
    heading: str
    findings: list[str]
    is_fault: bool = True


def audit(booklet: Booklet, cover: str | None, with_clues: bool, timeout: float, workers: Workers) -> list[Chapter]:
    """`cover` is None where only a part of the booklet was read. Chapters with nothing to say are left out."""
    results = booklet.results
    puzzles = [result for result in results if not result.reading.example]
    solved = [result for result in puzzles if result.status is Status.UNIQUE]
    readings = [result.reading for result in puzzles]
    checked = [result for result in results if result.status in (Status.UNIQUE, *_BROKEN)]
    unchecked = [result for result in results if result not in checked and result.status is not Status.ABSENT]
    probes = dict(workers.run(_probe, [(result, with_clues, timeout) for result in solved]))
    probed = [(result, found) for index, result in enumerate(solved) if isinstance(found := probes[index], tuple)]
    failed = [
        (solved[index], f"its clues could not be tried ({e}).")
        for index, e in probes.items()
        if isinstance(e, Exception)
    ]
    chapters = [
        Chapter("Not unique", _grouped((r, r.doubts[-1].text) for r in results if r.status in _BROKEN)),
        Chapter("Rules and examples", _grouped((r, d.text) for r in checked for d in r.doubts if d.on_rules)),
        Chapter(
            "Labels and points", [*label_faults(readings, cover is not None), *point_faults(readings, cover or "")]
        ),
        Chapter("Keys", _grouped([*_trivial_keys(solved), *((r, text) for r, (text, _) in probed if text)])),
        Chapter("To check against the page", [*booklet.notes, *_grouped(_other_doubts(checked))]),
        Chapter("Not checked", _grouped([*((r, f"{status_words(r)}.") for r in unchecked), *failed])),
        Chapter("Clues that are not needed", _grouped((r, text) for r, (_, text) in probed if text), False),
        Chapter("Notes", _grouped((r, note) for r in results for note in r.notes), False),
    ]
    return [chapter for chapter in chapters if chapter.findings]


def _grouped(remarks: Iterable[tuple[Result, str]]) -> list[str]:
    """A section's puzzles share a line."""
    names = defaultdict(list)
    for result, text in remarks:
        names[text].append(name_on_page(result.reading))
    return [f"{', '.join(dict.fromkeys(own))}: {text}" for text, own in names.items()]


def _other_doubts(results: Iterable[Result]) -> Iterator[tuple[Result, str]]:
    for result in results:
        doubts = result.doubts[:-1] if result.status in _BROKEN else result.doubts
        yield from ((result, doubt.text) for doubt in doubts if not doubt.on_rules)


def _trivial_keys(solved: Sequence[Result]) -> Iterator[tuple[Result, str]]:
    keys = [result.key for result in solved]
    for result in filter(lambda result: result.key, solved):
        for field, part in key_fields(result).items():
            if len(part) > 2 and len(set(part)) == 1:
                yield result, f"the key for {field} is {part}, one character throughout."
        if len("".join(result.key_parts)) == 1:
            yield result, "the key is a single character, and so easily guessed."
        elif len(result.key_parts) > 1 and len(set(result.key_parts)) == 1:
            yield result, "all parts of the key are the same."
        if keys.count(result.key) > 1:
            yield result, f"these have the same key, {result.key}."


def _probe(result: Result, with_clues: bool, timeout: float) -> tuple[str, str]:
    """What is to be said of a solved puzzle's key, and of its clues."""
    puzzle, paragraph, of_key, of_clues = result.reading.puzzle, result.reading.answer_paragraph, "", ""
    assert puzzle and result.solution
    if paragraph and result.key:
        cells = cells_beside_the_key(puzzle, result.solution, paragraph, timeout * _KEY_SHARE_OF_TIME)
        total = len(puzzle.grid.cells)
        if len(cells) >= _MUCH_OF_A_GRID * total:
            rows = sorted(row + 1 for row, _ in cells)
            of_key = (
                f"the key is settled with {len(cells)} of {total} cells still open, in rows {rows[0]} to {rows[-1]}."
            )
    if with_clues:
        places, is_whole = needless_clues(puzzle, timeout)
        if places:
            in_cells = [place for place in places if place.layer in (Layer.TEXT, Layer.MARK)]
            names = [cell_name(p.cell) if p in in_cells else place_words(p, puzzle.grid) for p in places]
            of_clues = f"any one of these can go: {'; '.join(names)}."
        if not is_whole:
            of_clues = f"{of_clues} Time ran out before every clue was tried.".strip()
    return of_key, of_clues
