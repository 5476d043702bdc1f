"""Simple Loop."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import LOOP
from solvers.genre import Genre
from solvers.rules.loops import DRAW_A_LOOP, LOOP_WORDS, GivenLinesStay, LoopVisitsEveryWhiteCell, OneLoop

GENRE = Genre(
    id="simple-loop",
    names=("Simple Loop", "Loop", "Loopfinder", "Loop Finder", "Pure Loop", "Fragmented Loop"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEveryWhiteCell(), GivenLinesStay()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("simpleloop",), (parts.BLACK_CELLS,)),
    vocabulary=f"{LOOP_WORDS} white empty unshaded shaded part segment already drawn",
)
