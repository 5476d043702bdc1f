"""The text inside a Penpa+ link."""

import base64
import html
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any
from urllib.parse import unquote

from puzzle_model.clues.sketch import Point, Sketch, Stamp, Writing, cell_of, centre, segment
from puzzle_model.errors import InputError
from puzzle_model.grid import MAX_SIDE, Grid
from puzzle_model.penpa.answers import answer_check
from puzzle_model.penpa.board import Numbering

SITE = "https://swaroopg92.github.io/penpa-edit/"
MOST_INFLATED_BYTES = 4 * 2**20
_CELL_PIXELS = 38
_SEGMENT_KEYS = ("line", "lineE", "wall", "cage", "deletelineE", "freeline", "freelineE")
_PATH_KEYS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
_SHORT_KEYS = {
    "S": "surface", "L": "line", "E": "lineE", "W": "wall", "C": "cage", "N": "number", "Y": "symbol", "1": "numberS",
    "F": "freeline", "2": "freelineE", "T": "thermo", "3": "arrows", "D": "direction", "0": "squareframe",
    "5": "polygon", "4": "deletelineE", "6": "killercages", "7": "nobulbthermo", "8": "command_replay", "9": "qa",
    "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "P": "special", "B": "board", "R": "command_redo",
    "U": "command_undo", "_": "__a",
}  # fmt: skip
_ESCAPES = {"\n": "%2D", ",": "%2C", "&": "%2E", "=": "%2F"}
_SITE_FIELD = r"[#?&]p=(?!http)([^&]*)"


@dataclass(frozen=True)
class Document:
    sketch: Sketch
    title: str = ""
    author: str = ""
    tags: tuple[str, ...] = ()
    ruling: tuple[str, str, str] = ("1", "2", "1")
    """Penpa's codes for the inner lines, the dots and the frame."""
    tool: str = '"surface"~["",1]'
    answer: Sketch | None = None
    """The marks that its check asks for."""


def is_link(text: str) -> bool:
    return bool(re.match(rf"\s*https?://\S*?m=(solve|edit)\S*?{_SITE_FIELD}", text)) and "p=http" not in text


def encode(document: Document) -> str:
    sketch, grid = document.sketch, document.sketch.grid
    top, bottom, left, right = margins = sketch.margins
    numbering = Numbering(top + grid.rows + bottom, left + grid.cols + right, top, left)
    cells = [numbering.index(centre(cell)) for cell in grid.cells]
    switches, answer = answer_check(document.answer, numbering) if document.answer else ({}, [])
    canvas = ((side + 1) * _CELL_PIXELS for side in (numbering.cols, numbering.rows))
    title, author = (
        _as_text(name).replace("\n", " ").replace(",", "%2C") for name in (document.title, document.author)
    )
    rules = _as_text("\n".join(sketch.remarks)).translate(str.maketrans(_ESCAPES))
    header = ["square", numbering.cols, numbering.rows, _CELL_PIXELS, 0, 1, 1, *canvas, *[numbering.middle] * 2]
    lines = [
        ",".join(map(str, [*header, 0, 0, 0, 0, f"Title: {title}", f"Author: {author}", "", rules, "OFF", "false"])),
        _json(margins),
        f"{_json(document.ruling)}~{document.tool}",
        _json(_clues(sketch, numbering)),
        "",
        _json([b - a for a, b in pairwise([0, *cells])]),
        *("[]", _json(switches), '"x"', '"x"', "[3,2,3]", "", '"x"', "0", "", "x", "{}", _json(document.tags), "false"),
    ]
    link = f"{SITE}#m=solve&p=" + _deflated("\n".join(lines).replace("z", "zZ"))
    return f"{link}&a={_deflated(_json(answer))}" if answer else link


def decode(link: str) -> Document:
    """Raises InputError."""
    try:
        return _document(_inflated(re.findall(_SITE_FIELD, link.strip())[0]).split("\n"))
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError, zlib.error):
        raise InputError("this Penpa+ link is damaged or cut short: copy it again, whole") from None


def _as_text(text: str) -> str:
    """The site shows titles and rules as HTML, after it has undone its own escapes."""
    return html.escape(text, quote=False).replace("%", "&#37;")


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _deflated(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), wbits=-15)).decode()


def _inflated(field: str) -> str:
    inflater = zlib.decompressobj(-15)
    data = inflater.decompress(base64.b64decode(unquote(field) + "=="), MOST_INFLATED_BYTES)
    if inflater.unconsumed_tail:
        raise InputError(f"this Penpa+ link unpacks to over {MOST_INFLATED_BYTES >> 20} MB: check that it is a puzzle")
    if not inflater.eof:
        raise ValueError("it is cut short")
    words = {"O": "null", "Z": "z"} | {code: f'"{key}"' for code, key in _SHORT_KEYS.items()}
    return re.sub(r"z(.)", lambda found: words.get(found[1], found[0]), data.decode())


def _clues(sketch: Sketch, numbering: Numbering) -> dict[str, object]:
    index, writings = numbering.index, sketch.writings.items()
    return {
        "surface": {index(point): colour for point, colour in sketch.surfaces.items()},
        "number": {index(point): writing for point, writing in writings if len(point) == 2},
        "numberS": {index(point): writing[:2] for point, writing in writings if len(point) == 3},
        "symbol": {
            index(at): (stamp.variant, stamp.name, 1 if at[0] % 2 and at[1] % 2 else 2)
            for at, stamp in sketch.stamps.items()
        },
        **{key: {numbering.key(ends): style for ends, style in sketch.segments[key].items()} for key in _SEGMENT_KEYS},
        **{key: [list(map(index, path)) for path in sketch.paths[key]] for key in _PATH_KEYS},
    }


def _document(lines: list[str]) -> Document:
    header = [*lines[0].split(","), *[""] * 19]
    if header[0] not in ("square", "sudoku", "kakuro"):
        raise InputError("this Penpa+ link holds no grid of squares, and we read no other")
    if header[4:7] != ["0", "1", "1"]:
        raise InputError("this Penpa+ link shows its grid turned or mirrored: turn it back there, and share it again")
    whole = Numbering(int(header[2]), int(header[1]))
    cells = {cell_of(whole.point(index)) for index in accumulate(json.loads(lines[5]))}
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    if max(bottom - top, right - left) >= MAX_SIDE:
        raise InputError(f"the link's grid must have 1 to {MAX_SIDE} rows and columns")
    frame = Grid(bottom - top + 1, right - left + 1)
    grid = frame.without(cell for cell in frame.cells if (cell[0] + top, cell[1] + left) not in cells)
    sketch = _sketch(grid, json.loads(lines[3]), replace(whole, top=top, left=left))
    sketch.remarks += filter(None, map(str.strip, _plain(header[18]).split("\n")))
    tags = json.loads(lines[17]) if len(lines) > 17 and lines[17].startswith("[") else []
    title, author = _plain(header[15]).removeprefix("Title: "), _plain(header[16]).removeprefix("Author: ")
    return Document(sketch, title, author, tuple(map(str, tags)))


def _plain(field: str) -> str:
    for char, escape in _ESCAPES.items():
        field = field.replace(escape, char)
    return html.unescape(re.sub(r"<[^<>]*>", lambda tag: "\n" * tag[0].startswith("<br"), field))


def _sketch(grid: Grid, clues: Mapping[str, Any], numbering: Numbering) -> Sketch:
    def entries(key: str) -> Iterator[tuple[Point, Any]]:
        return ((numbering.point(int(index.rstrip("E"))), entry) for index, entry in clues.get(key, {}).items())

    sketch = Sketch(grid)
    sketch.surfaces = {
        point: int(colour[0] if isinstance(colour, list) else colour) for point, colour in entries("surface")
    }
    for point, (text, ink, *size) in (*entries("number"), *entries("numberS")):
        if str(text).strip():
            sketch.writings[point] = Writing(str(text).strip(), int(ink), str(size[0]) if size else "1")
    for point, (variant, name, *_) in entries("symbol"):
        sketch.stamps[point] = Stamp(str(name), tuple(map(int, variant)) if isinstance(variant, list) else int(variant))
    for key in _SEGMENT_KEYS:
        for ends, style in clues.get(key, {}).items():
            points = [numbering.point(int(index)) for index in ends.split(",")]
            sketch.segments[key][segment(points[0], points[-1])] = int(style)
    for key in _PATH_KEYS:
        sketch.paths[key] = [[numbering.point(int(index)) for index in path] for path in clues.get(key, ()) if path]
    return sketch
