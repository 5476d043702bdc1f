"""What a person corrected or checked, kept in a file beside the input.

Each entry holds the whole puzzle with its page and position, so it outlives changes in how the page is read.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import dist
from pathlib import Path

from booklet2answers.wording import listed, place_words
from puzzle_model import files
from puzzle_model.cell_names import cell_name
from puzzle_model.errors import InputError
from puzzle_model.place import Place
from puzzle_model.result import Doubt, Reading
from puzzle_model.storage import write_atomically

# What a person can set, besides places.
GRID = "grid"  # its corners and size
GENRE, LABEL, ANSWER, OUTLINE = "genre", "label", "answer", "outline"
ADDED = "added"  # the whole puzzle, which was not listed
_NOTE_MARK = "on the review page; see "
"""What tells our note on a correction from the reader's notes."""
_SAME_CORNER = 0.3
"""In cells: how far two readings of one grid's corner may lie apart."""


def default_path(input_path: str | os.PathLike[str]) -> Path:
    """`round.pdf` has `round.pdf.corrections.json`; the suffix stays, since `round.png` is another input."""
    path = Path(os.path.abspath(input_path))  # noqa: PTH100 - beside a link, not beside its target
    return path.parent / f"{path.name}.corrections.json"


def place_name(place: Place) -> str:
    return f"{place.layer} {cell_name(place.cell)}"


def is_corrected(reading: Reading) -> bool:
    return not all(map(_is_readers_note, reading.notes))


@dataclass(frozen=True)
class Correction:
    reading: Reading
    corrected: tuple[str, ...] = ()
    """What the person set: places, by `place_name`, and words such as GRID."""
    silenced: tuple[Doubt, ...] = ()
    """The doubts that its check put to rest, which come back if the check is withdrawn."""

    @classmethod
    def from_entry(cls, entry: files.Entry) -> "Correction":
        silenced = files.from_entry(entry | {"checked": False}).doubts if entry.get("checked") else ()
        return cls(files.from_entry(entry), tuple(entry.get("corrected", ())), silenced)

    def settles(self, place: Place) -> bool:
        return self.reading.checked or place_name(place) in self.corrected

    def to_entry(self) -> files.Entry:
        notes = tuple(filter(_is_readers_note, self.reading.notes))
        entry = files.to_entry(replace(self.reading, notes=notes, doubts=self.silenced or self.reading.doubts))
        return entry | ({"corrected": list(self.corrected)} if self.corrected else {})


@dataclass(frozen=True)
class Corrections:
    path: Path
    sha256: str
    items: tuple[Correction, ...] = ()

    def apply(self, readings: Sequence[Reading], page: int | None = None) -> list[Reading]:
        """One page's readings as corrected, then any corrected puzzle that they lack. Name the page if it has none."""
        return [reading for reading, _ in self.paired(readings, page)]

    def paired(self, readings: Sequence[Reading], page: int | None = None) -> list[tuple[Reading, Correction | None]]:
        """As `apply`, each with its correction."""
        pages = {page, *(reading.page for reading in readings)}
        waiting = [item for item in self.items if item.reading.page in pages and item.reading.puzzle]
        matched: dict[int, Correction] = {}
        for is_match in _MATCHES:
            for item in tuple(waiting):
                free = (i for i, reading in enumerate(readings) if i not in matched and is_match(item, reading))
                if (index := next(free, None)) is not None:
                    matched[index] = item
                    waiting.remove(item)
        pairs = [(reading, matched.get(index)) for index, reading in enumerate(readings)]
        pairs += [(item.reading, item) for item in waiting]
        return [(self.noted(item, _merged(item, reading)) if item else reading, item) for reading, item in pairs]

    def noted(self, correction: Correction, reading: Reading) -> Reading:
        """The reading with a note that says what a person did."""
        deeds = {"corrected": correction.corrected, "checked": reading.checked}
        done = " and ".join(deed for deed, is_done in deeds.items() if is_done) or "saved"
        note = f"{done.capitalize()} {_NOTE_MARK}{self.path.name}."
        return replace(reading, notes=(*filter(_is_readers_note, reading.notes), note))

    def save(self, old: Correction | None, new: Correction | None, input_name: str) -> None:
        """Put one correction in the place of another, at once.

        The file is read again first, so other changes to it are kept, and one that we cannot use is not overwritten.
        """
        stored = _read(self.path, self.sha256)
        gone = old and _identity(old.reading)
        pairs = zip(stored.entries, stored.readings, strict=True)
        entries = [entry for entry, reading in pairs if _identity(reading) != gone] + ([new.to_entry()] if new else [])
        entries.sort(key=lambda entry: entry.get("page", 1))
        write_atomically(self.path, files.dumps(entries, input_name, self.sha256))


def load(path: Path, sha256: str) -> Corrections:
    """Empty where there is no file yet. Raises InputError if it is damaged, newer, or for another input."""
    return Corrections(path, sha256, tuple(map(Correction.from_entry, _read(path, sha256).entries)))


def _read(path: Path, sha256: str) -> files.Stored:
    if not os.path.lexists(path):
        return files.Stored((), ())
    remedy = "it is left as it is: move it away, name another with --corrections, or give --no-corrections"
    try:
        stored = files.load(path)
    except InputError as error:
        raise InputError(f"{error} (these corrections cannot be used, and {remedy})") from None
    if stored.source_sha256 != sha256:
        raise InputError(f"{path} holds corrections for another file, or another version of this one; {remedy}")
    return stored


def _is_readers_note(note: str) -> bool:
    return _NOTE_MARK not in note


def _identity(reading: Reading) -> tuple[object, ...]:
    return reading.page, reading.label, files.to_entry(reading).get("corners")


def _same_label(item: Correction, reading: Reading) -> bool:
    ours = item.reading
    return (ours.page, ours.label, ours.example) == (reading.page, reading.label, reading.example)


def same_place(item: Correction, reading: Reading) -> bool:
    ours, theirs = item.reading.lattice, reading.lattice
    if ours is None or theirs is None or item.reading.page != reading.page:
        return False
    return ours.box.holds(theirs.box.centre) or theirs.box.holds(ours.box.centre)


def _was_moved_from(item: Correction, reading: Reading) -> bool:
    """Older files do not say ADDED. But a moved puzzle keeps its points, and a genre that was set is another one."""
    ours = item.reading
    is_added = ADDED in item.corrected or (
        GENRE in item.corrected and (ours.rules == reading.rules or ours.points != reading.points)
    )
    return GRID in item.corrected and not is_added and reading.label is not None


_MATCHES: tuple[Callable[[Correction, Reading], bool], ...] = (
    lambda item, reading: _same_label(item, reading) and same_place(item, reading),
    lambda item, reading: _same_label(item, reading) and _was_moved_from(item, reading),
    same_place,
    lambda item, reading: _same_label(item, reading) and None in (reading.lattice, item.reading.lattice),
)
"""The surest first. Position counts for more than the label, unless the person moved the grid."""


def _merged(item: Correction, fresh: Reading) -> Reading:
    """The stored puzzle wins. Where no person has looked, the reader's own uncertainty still counts."""
    ours = item.reading
    label = ours.label if LABEL in item.corrected else fresh.label or ours.label
    named = replace(ours, label=label, points=ours.points if fresh.points is None else fresh.points)
    if not (ours.puzzle and fresh.puzzle and _same_grid(ours, fresh)):
        return named
    clues, seen = ours.puzzle.clues, fresh.puzzle.clues
    doubted = {place for doubt in ours.doubts for place in doubt.places}
    differing = sorted(p for p in {*clues, *seen} - doubted if clues.get(p) != seen.get(p) and not item.settles(p))
    doubted.update(differing)
    findings = tuple(f for f in fresh.findings if not item.settles(f.place) and f.place not in doubted)
    doubts = (*ours.doubts, *_disagreement(differing, ours))
    return replace(named, lattice=fresh.lattice, findings=findings, doubts=tuple(dict.fromkeys(doubts)))


def _disagreement(places: Sequence[Place], ours: Reading) -> Iterable[Doubt]:
    if places and ours.puzzle:
        where = listed(place_words(place, ours.puzzle.grid) for place in places)
        yield Doubt(f"The page now reads otherwise than the saved puzzle, which we kept, at {where}.", tuple(places))


def _same_grid(ours: Reading, fresh: Reading) -> bool:
    one, other = ours.lattice, fresh.lattice
    if not (one and other and ours.rules == fresh.rules):
        return False
    close = all(gap <= _SAME_CORNER * one.cell_size for gap in map(dist, one.outer_corners, other.outer_corners))
    return close and (one.grid.rows, one.grid.cols) == (other.grid.rows, other.grid.cols)
