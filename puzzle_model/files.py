"""The one stored format: saved booklets, fixtures and corrections are all lists of entries. See schema.json."""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from puzzle_model.clues.catalogue import kinds
from puzzle_model.diagram import Box, Lattice, Point
from puzzle_model.errors import InputError
from puzzle_model.grid import Grid
from puzzle_model.notation import puzzle_from_data, puzzle_to_data
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt, Reading, Status
from puzzle_model.storage import read_text

FORMAT = 2
"""The newest. A file is written in the oldest format that holds it, so that earlier releases open what they can."""
Entry = dict[str, Any]
_WITHOUT_A_PUZZLE = (Status.UNSUPPORTED, Status.UNREADABLE, Status.ABSENT)
_DOUBT_FLAGS = ("on_rules", "on_key", "on_wording")


@dataclass(frozen=True)
class Stored:
    readings: tuple[Reading, ...]
    entries: tuple[Entry, ...]
    """The readings as they were written, with any solution, key and image."""
    source_file: str | None = None
    source_sha256: str | None = None


def announcement(reading: Reading) -> Entry:
    """The fields that an entry shares with the JSON output."""
    return {
        "label": reading.label,
        "page": reading.page,
        "example": reading.example,
        "genre": reading.rules.genre,
        "variants": list(reading.rules.variants),
        "points": reading.points,
    }


def to_entry(reading: Reading) -> Entry:
    entry = announcement(reading) | {"answer": reading.answer_paragraph, "checked": reading.checked}
    if reading.puzzle:
        entry["puzzle"] = puzzle_to_data(reading.puzzle)
    else:
        entry["status"] = reading.missing.value
    if reading.doubts:
        entry["doubts"] = list(map(_doubt_to_data, reading.doubts))
    if reading.notes:
        entry["notes"] = list(reading.notes)
    if reading.extent:
        entry["box"] = _numbers_text(reading.extent)
    if lattice := reading.lattice:
        entry["corners"] = _numbers_text(number for corner in lattice.outer_corners for number in corner)
    return entry


def from_entry(entry: Mapping[str, Any]) -> Reading:
    """For an entry that the schema passed."""
    rules = Rules(_id(entry["genre"]), tuple(map(_id, entry.get("variants", ()))))
    puzzle = puzzle_from_data(rules, entry["puzzle"]) if "puzzle" in entry else None
    if puzzle is None and entry.get("status", Status.UNREADABLE) not in _WITHOUT_A_PUZZLE:
        raise InputError(f"the status {entry['status']!r} needs a `puzzle`; see docs/formats.md")
    checked = entry.get("checked", False)
    doubts = map(_doubt_from_data, entry.get("doubts", ()))
    return Reading(
        rules=rules,
        puzzle=puzzle,
        label=None if entry.get("label") is None else str(entry["label"]),
        page=int(entry.get("page", 1)),
        example=entry.get("example", False),
        points=entry.get("points"),
        answer_paragraph=entry.get("answer"),
        missing=Status.UNREADABLE if puzzle else Status(entry.get("status", Status.UNREADABLE)),
        lattice=_lattice(puzzle.grid, entry["corners"]) if puzzle and "corners" in entry else None,
        extent=Box(*map(float, entry["box"].split())) if "box" in entry else None,
        doubts=() if checked else tuple(doubts),
        notes=tuple(entry.get("notes", ())),
        checked=checked,
        heading=entry.get("heading", ""),
        authors=entry.get("authors", ""),
        rules_text=tuple(entry.get("rules", ())),
    )


def dumps(entries: Iterable[Entry], source_file: str | None = None, source_sha256: str | None = None) -> str:
    source = {"source": {"file": source_file, "sha256": source_sha256}} if source_file or source_sha256 else {}
    entries = list(entries)
    version = max(map(_format_of, entries), default=1)
    text = json.dumps({"format": version, **source, "puzzles": entries}, indent=2, ensure_ascii=False)
    return text.encode(errors="replace").decode() + "\n"  # a file's name may hold bytes that are no text


def _format_of(entry: Entry) -> int:
    """The schema says `since` of each field that format 1 lacks."""
    parts = (("entry", entry), ("puzzle", entry.get("puzzle", {})))
    return max(schema()["$defs"][part]["properties"][name].get("since", 1) for part, data in parts for name in data)


def load(path: Path) -> Stored:
    text = read_text(path)
    try:
        return loads(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def loads(text: str) -> Stored:
    document = _parse(text)
    _validate(document)
    readings = []
    for number, entry in enumerate(document["puzzles"], 1):
        try:
            readings.append(from_entry(entry))
        except InputError as error:
            raise InputError(f"{_entry_name(number, entry)}: {error}") from None
    source = document.get("source", {})
    return Stored(tuple(readings), tuple(document["puzzles"]), source.get("file"), source.get("sha256"))


def _parse(text: str) -> Any:
    if not text.strip():
        raise InputError("it is empty: copy or save it again")

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for name, value in pairs:
            if name in fields:
                raise InputError(f"the field {name!r} stands twice in one place: keep one")
            fields[name] = value
        return fields

    try:
        return json.loads(text, object_pairs_hook=without_repeats, parse_constant=str)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{where}: {error.msg}; look for a stray or missing comma, quote or bracket") from None
    except (RecursionError, ValueError):
        raise InputError("this is no saved puzzle file: write one with --save") from None


@cache
def schema() -> dict[str, Any]:
    whole = dict(json.loads(files("puzzle_model").joinpath("schema.json").read_text(encoding="utf-8")))
    for layer, kind in kinds().items():
        since = {} if layer in list(Layer) else {"since": 2}
        whole["$defs"]["puzzle"]["properties"][str(layer)] = {"description": kind.name, **kind.address.schema, **since}
    return whole


def _validate(document: Any) -> None:
    import jsonschema  # slow to import, and most runs read no stored file

    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(f"it has format {version}, and this release reads up to {FORMAT}: upgrade booklet2answers")
    error = jsonschema.exceptions.best_match(jsonschema.Draft202012Validator(schema()).iter_errors(document))
    if error is None:
        return
    path = list(error.absolute_path)
    where = [f"item {step + 1}" if isinstance(step, int) else step for step in path]
    if path[:1] == ["puzzles"] and len(path) > 1:
        where[:2] = [_entry_name(int(path[1]) + 1, document["puzzles"][path[1]])]
    raise InputError(": ".join([*where, f"{error.message[-200:]}; see docs/formats.md"]))


def _id(name: str) -> str:
    """`Yin Yang`, typed by hand, is `yin-yang`."""
    return "-".join(unicodedata.normalize("NFKC", name).lower().rstrip(". ").split())


def _entry_name(number: int, entry: Any) -> str:
    label = entry.get("label") if isinstance(entry, dict) else None
    return f"entry {number}" + (f" (label {label!r})" if label else "")


def _numbers_text(numbers: Iterable[float]) -> str:
    return " ".join(f"{number:.1f}" for number in numbers)


def _doubt_to_data(doubt: Doubt) -> dict[str, Any]:
    data = {"text": doubt.text, "places": list(map(_place_text, doubt.places))}
    return {**data, **{name: True for name in _DOUBT_FLAGS if getattr(doubt, name)}}


def _doubt_from_data(data: dict[str, Any]) -> Doubt:
    places = tuple(map(_parse_place, data.get("places", ())))
    return Doubt(data["text"], places, **{name: data.get(name, False) for name in _DOUBT_FLAGS})


def _place_text(place: Place) -> str:
    return f"{place.layer} {place.row + 1} {place.col + 1}"


def _parse_place(text: str) -> Place:
    layer, row, col = text.split()
    if layer not in kinds():
        raise InputError(f"doubts: {layer!r} is no layer of a puzzle")
    return Place(Layer.named(layer), int(row) - 1, int(col) - 1)


def _lattice(grid: Grid, corners: str) -> Lattice | None:
    numbers = [float(number) for number in corners.split()]
    try:
        return lattice_between(grid, list(zip(numbers[::2], numbers[1::2], strict=True)))
    except InputError:
        return None  # its clues still hold, and may be a person's corrections


def lattice_between(grid: Grid, corners: Sequence[Point]) -> Lattice:
    """Even cells, seen in perspective, between four corners that run clockwise from the grid's top left."""
    # Bilinear weights, each times the area of the triangle of the other three corners, make a projective map.
    areas = [_twice_area(*(corners[(index + step) % 4] for step in (1, 2, 3))) for index in range(4)]
    if min(areas) <= 0:
        raise InputError("the corners must run clockwise round the grid, from its top left")

    def point(down: float, across: float) -> Point:
        shares = ((1 - down) * (1 - across), (1 - down) * across, down * across, down * (1 - across))
        weights = [share * area for share, area in zip(shares, areas, strict=True)]
        x, y = (sum(w * corner[axis] for w, corner in zip(weights, corners, strict=True)) for axis in (0, 1))
        return x / sum(weights), y / sum(weights)

    rows, cols = range(grid.rows + 1), range(grid.cols + 1)
    return Lattice(grid, tuple(tuple(point(r / grid.rows, c / grid.cols) for c in cols) for r in rows))


def _twice_area(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
