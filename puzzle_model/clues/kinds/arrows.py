"""An arrow in a cell, with any number in the cell's text."""

from collections.abc import Iterator, Mapping

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.kinds.fills import ink_in
from puzzle_model.clues.sketch import Stamp, Writing, centre
from puzzle_model.clues.sketching import AsStamps, Found, Job
from puzzle_model.drawing.primitives import BLACK, WHITE, Primitive, arrow, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.expected import UNKNOWN
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle


def _arrow(cell: Cell, towards: Side, colour: str, has_number: bool = False) -> Primitive:
    (x, y), (down, across) = centre_of(cell), towards.step
    tip = (x + 0.27 * has_number, y + 0.33 * down) if down else (x + 0.33 * across, y - 0.28 * has_number)
    return arrow(tip, towards, 0.66, 0.24, colour)


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    on_black = puzzle.marked(Mark.BLACK_CIRCLE, Mark.BLACK_SQUARE)
    for cell, towards in puzzle.layer(Layer.ARROW).items():
        colour = WHITE if cell in on_black else ink_in(puzzle, cell)
        yield _arrow(cell, Side(towards), colour, cell in puzzle.layer(Layer.TEXT))


_NAMES = ("arrow_N_B", "arrow_B_B", "arrow_S", "arrow_Short", "arrow_tri_B")
_TURNS: Mapping[str, int] = {Side.LEFT: 1, Side.TOP: 3, Side.RIGHT: 5, Side.BOTTOM: 7}
_SUFFIXES = {"_0": Side.TOP, "_1": Side.LEFT, "_2": Side.RIGHT, "_3": Side.BOTTOM}


class _WithNumbers(AsStamps):
    """An arrow beside a number is the end of that number's text."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        writings, suffix = job.sketch.writings, {str(side): suffix for suffix, side in _SUFFIXES.items()}
        super().write(job, {cell: side for cell, side in values.items() if centre(cell) not in writings})
        for cell in (cell for cell in values if centre(cell) in writings):
            writings[centre(cell)] = Writing(
                writings[centre(cell)].text + suffix[values[cell]], writings[centre(cell)].ink, "2"
            )

    def take(self, job: Job) -> Found:
        writings, found = job.sketch.writings, super().take(job)
        for cell in job.sketch.grid.cells:
            if (writing := writings.get(centre(cell))) and writing.text[-2:] in _SUFFIXES:
                found[cell] = _SUFFIXES[writing.text[-2:]]
                writings[centre(cell)] = writing._replace(text=writing.text[:-2] or UNKNOWN)
        return found


ARROWS = ClueKind(
    Layer.ARROW,
    "Arrow",
    "the arrow in {at}",
    InCell(),
    one_of(Side, "^v<>"),
    draw=_draw,
    icon=lambda towards: [_arrow((0, 0), Side(towards), BLACK)],
    usual_in=lambda expected: expected.arrows,
    penpa=_WithNumbers({side: [Stamp(name, n) for name in _NAMES] for side, n in _TURNS.items()}),
)
