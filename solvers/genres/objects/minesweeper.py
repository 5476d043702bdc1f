"""Minesweeper."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.genre import Genre, KeyWords
from solvers.rules.counts import NumbersCountCellsAround, TotalIsAsGiven
from solvers.rules.filled import ClueCellsStayEmpty, CrossesStayEmpty

GENRE = Genre(
    id="minesweeper",
    names=("Minesweeper", "Mines", "Minesweepers", "Mine Sweeper"),
    task="Put mines into some cells, at most one into each.",
    answer=filling(Shown.MINES),
    rules=(
        ClueCellsStayEmpty("Cells with numbers hold none."),
        CrossesStayEmpty(),
        NumbersCountCellsAround("A number tells how many of the eight cells round it hold a mine."),
        TotalIsAsGiven("The total of mines may be given."),
    ),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("mine",)),
    link=LinkLayout(("mines",), (parts.NUMBERS,)),
    variants=((), ("double",)),
    vocabulary="place locate find hidden empty adjacent neighbouring neighboring surrounding diagonally touching "
    "including edge corner",
)
