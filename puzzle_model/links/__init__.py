"""puzz.link URLs to puzzles and back. A URL is only ever decoded, never opened."""

import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import unquote

from puzzle_model.errors import InputError
from puzzle_model.grid import MAX_SIDE, Grid
from puzzle_model.links.codes import Body
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.shape import Shape

_URL = re.compile(r"https?://.*|(www\.)?(puzz\.link|pzv\.jp|pzprxs\.[a-z.]+)/.*\?.*", re.IGNORECASE | re.DOTALL)
_QUERY = re.compile(
    r"(?P<type>[a-z0-9-]+?)(_edit|_play)?/(?P<changed>v:[^/]*/)?((?P<flags>[a-z]+)/)?"
    r"(?P<cols>[0-9]{1,6})/(?P<rows>[0-9]{1,6})(/(?P<body>[^&#]*))?([&#].*)?"
)


def is_url(text: str) -> bool:
    return bool(_URL.fullmatch(text.strip()))


def decode(url: str, layouts: Mapping[Rules, LinkLayout]) -> Puzzle:
    """The puzzle in a URL. An unknown type or changed rules give a blank puzzle under rules that nobody has."""
    query = _QUERY.fullmatch(_query_of(url))
    if not query:
        raise InputError("this is no puzz.link URL: one looks like https://puzz.link/p?TYPE/COLS/ROWS/BODY")
    grid = Grid(int(query["rows"]), int(query["cols"]))
    if not (0 < grid.rows <= MAX_SIDE and 0 < grid.cols <= MAX_SIDE):
        raise InputError(f"the URL's grid must have 1 to {MAX_SIDE} rows and columns")
    known = [(rules, layout) for rules, layout in layouts.items() if query["type"] in layout.types]
    if not known:
        return Puzzle(Rules(query["type"]), grid)
    rules, layout = min(known, key=lambda pair: len(pair[0].variants))
    other_flags = (set(query["flags"] or "") - set(layout.harmless_flags)) ^ set(layout.flags)
    if query["changed"] or other_flags:
        return Puzzle(replace(rules, variants=(*rules.variants, "changed-rules")), grid)
    try:
        return _read(Puzzle(rules, grid), layout, query["body"] or "")
    except (ValueError, IndexError):
        raise InputError("the URL's clues are damaged or of a kind that we do not know: copy it again, whole") from None


def _query_of(url: str) -> str:
    """Also where another site's address wraps the URL, or has passed its query on as the name of a field."""
    query = unquote(url.strip().partition("?")[2])
    inner = re.search(r"https?://[^?&]*\?(.*)", query, re.DOTALL)
    return re.sub(r"=(&.*)?$", "", inner[1] if inner and not _QUERY.fullmatch(query) else query)


def _read(puzzle: Puzzle, layout: LinkLayout, text: str) -> Puzzle:
    body = Body(text)
    for part in layout.parts:
        puzzle = part.read(body, puzzle)
    if body.rest.strip("/"):
        raise ValueError("clues are left over")
    return puzzle


def encode(puzzle: Puzzle, layout: LinkLayout) -> str | None:
    """A URL that holds exactly this puzzle, or None where puzz.link cannot hold all of it."""
    if layout.plays and not layout.plays(puzzle):
        return None
    clue_row = any(part.adds_a_line for part in layout.parts)
    grid = Grid(puzzle.grid.rows - clue_row, puzzle.grid.cols - clue_row)
    blank = Puzzle(puzzle.rules, grid)
    try:
        sections = ((part, part.write(puzzle)) for part in layout.parts)
        body = "".join(s for part, s in sections if part not in layout.optional or s != part.write(blank))
        if _meaning(_read(blank, layout, body), layout) != _meaning(puzzle, layout):
            return None
    except (ValueError, LookupError):
        return None
    flags = f"{layout.flags}/" if layout.flags else ""
    url = f"https://puzz.link/p?{layout.types[0]}/{flags}{grid.cols}/{grid.rows}/{body}"
    return url if url[-1].isalnum() or url.endswith("/") else url + "/"


def _meaning(puzzle: Puzzle, layout: LinkLayout) -> tuple[Grid, list[tuple[Place, str]]]:
    """A puzzle without what cannot change its solution, so that a round trip can be compared."""
    for part in layout.parts:
        puzzle = part.essence(puzzle) if part.essence else puzzle
    clues = []
    for place, value in puzzle.clues.items():
        if place.layer is Layer.FILL:
            value = "filled"
        if place.layer is Layer.SHAPE:
            value = str(Shape.parse(value))
        if not place.layer.is_for_key:
            clues.append((place, value))
    return puzzle.grid, sorted(clues)
