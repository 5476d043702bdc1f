"""Area Division."""

from puzzle_model.expected import Expected
from solvers.answers import DIVISION
from solvers.genre import Genre
from solvers.rules.letters import PartsSpellTheWord

GENRE = Genre(
    id="area-division",
    names=("Area Division", "Letter Division"),
    task="Divide the grid into connected parts.",
    answer=DIVISION,
    rules=(PartsSpellTheWord(),),
    prints=Expected(any_outline=True),
    vocabulary="polyomino region content match supplied group symbol within character once contain line",
    numbers_are_labels=True,
    variants=((), ("given-set",)),
)
