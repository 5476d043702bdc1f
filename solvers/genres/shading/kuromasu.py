"""Kuromasu."""

from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.genre import Genre, KeyWords
from solvers.rules.counts import NumbersCountWhiteCellsInSight
from solvers.rules.filled import CirclesStayEmpty, ClueCellsStayEmpty, NoFilledNeighbours, UnfilledCellsConnect

GENRE = Genre(
    id="kuromasu",
    names=("Kuromasu", "Kurodoko", "Where is Black Cells"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(
        ClueCellsStayEmpty(),
        CirclesStayEmpty(),
        NoFilledNeighbours(),
        NumbersCountWhiteCellsInSight(),
        UnfilledCellsConnect(),
    ),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("kurodoko",), (parts.CIRCLED_NUMBERS,)),
    vocabulary="black white blacken visible horizontally vertically including total count adjacent edge touch area",
)
