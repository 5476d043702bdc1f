"""Dots, bars, letters and signs on the edge between two cells."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from puzzle_model.clues.addresses import Between
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import Stamp
from puzzle_model.clues.sketching import AsStamps, AsWriting, Found, Job, circles
from puzzle_model.drawing.primitives import BLACK, WHITE, Circle, Paint, Path, Primitive, Text, polygon, square
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Expected
from puzzle_model.grid import Cell, Edge, Grid, Torus
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle

EDGE_MARK = Layer.named("edge-mark")


class EdgeMark(StrEnum):
    WHITE_DOT = "white"
    BLACK_DOT = "black"
    BAR = "bar"
    X = "X"
    V = "V"
    LESS = "<"  # the left or upper cell holds the smaller number
    GREATER = ">"


def place_of(edge: Edge) -> Place:
    """An edge that wraps round lies on the right or lower rim."""
    (row, col), is_across = edge[0], edge[0][0] == edge[1][0]
    return Place(EDGE_MARK, 2 * row + 2 - is_across, 2 * col + 1 + is_across)


def edge_marks(puzzle: Puzzle, grid: Grid) -> dict[Edge, str]:
    """Each pair of neighbours, the left or upper cell first, with its mark or the empty string."""
    return {edge: puzzle.clues.get(place_of(edge), "") for edge in grid.edges}


def _mark(at: Cell, mark: str, style: Style) -> Iterator[Primitive]:
    x, y = centre = at[1] / 2, at[0] / 2

    def turned(across: float, along: float) -> tuple[float, float]:
        return (x + across, y + along) if at[0] % 2 else (x + along, y + across)

    if mark in (EdgeMark.WHITE_DOT, EdgeMark.BLACK_DOT):
        yield Circle(centre, 0.12, Paint(BLACK, 0.03, WHITE if mark == EdgeMark.WHITE_DOT else BLACK))
    elif mark == EdgeMark.BAR:
        corners = ((-0.08, -0.3), (0.08, -0.3), (0.08, 0.3), (-0.08, 0.3))
        yield polygon((turned(*corner) for corner in corners), Paint(BLACK, 0.02, style.gray))
    elif mark in (EdgeMark.X, EdgeMark.V):
        yield polygon(square(centre, 0.34).corners, Paint(fill=style.paper))
        yield Text(centre, mark, 0.36, BLACK, style.face, bold=True)
    else:
        tip = -0.1 if mark == EdgeMark.LESS else 0.1
        yield polygon(square(centre, 0.34).corners, Paint(fill=style.paper))
        yield Path(((turned(-tip, -0.12), turned(tip, 0), turned(-tip, 0.12)),), Paint(BLACK, 0.04, rounded=True))


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), mark in puzzle.layer(EDGE_MARK).items():
        for at in dict.fromkeys(((row, col), (row % (2 * puzzle.grid.rows), col % (2 * puzzle.grid.cols)))):
            yield from _mark(at, mark, style)


def _fits(expected: Expected, grid: Grid, place: Place, value: str) -> bool:
    wanted = expected.wanted(EDGE_MARK)
    edges = (Torus(grid.rows, grid.cols, grid.absent) if expected.wraps else grid).edges
    return bool(wanted and wanted.allows(value, grid)) and place in map(place_of, edges)


_STAMPS: Mapping[str, Sequence[Stamp]] = {
    EdgeMark.WHITE_DOT: circles(1, 8, sizes=("SS", "S")),
    EdgeMark.BLACK_DOT: circles(2, sizes=("SS", "S")),
    EdgeMark.BAR: [Stamp("diamond_SS", 3), *(Stamp(f"bars_{shade}", turn) for shade in "BGW" for turn in (1, 2))],
    EdgeMark.LESS: [Stamp("inequality", turn) for turn in (1, 2, 5, 6)],
    EdgeMark.GREATER: [Stamp("inequality", turn) for turn in (3, 4, 7, 8)],
}


class _OnEdges(AsStamps):
    """Letters are written, and a sign between two rows is turned."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        for at, mark in values.items():
            if mark in self.spellings:
                job.sketch.stamps[at] = self.spellings[mark][mark in "<>" and at[0] % 2 == 0]
            else:
                AsWriting().write(job, {at: mark})

    def take(self, job: Job) -> Found:
        return AsWriting().take(job) | super().take(job)


KIND = ClueKind(
    EDGE_MARK,
    "Mark on an edge",
    "the mark {at}",
    Between("edge"),
    one_of(EdgeMark),
    Level.MARKS,
    _draw,
    fits=_fits,
    penpa=_OnEdges(_STAMPS),
)
