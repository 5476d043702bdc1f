"""Entry Exit."""

from puzzle_model.expected import Expected
from solvers.answers import LOOP
from solvers.genre import Genre
from solvers.rules.loops import DRAW_A_LOOP, LOOP_WORDS, LoopVisitsEachRegionOnce, LoopVisitsEveryCell, OneLoop

GENRE = Genre(
    id="entry-exit",
    names=("Entry Exit", "Entry/Exit", "Entry-Exit", "Entrance Exit"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEveryCell(), LoopVisitsEachRegionOnce()),
    prints=Expected(any_outline=True),
    vocabulary=f"{LOOP_WORDS} exit leave bold area room",
)
