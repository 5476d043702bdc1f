"""Lakes: Nurikabe's islands, with no rule on the shaded cells."""

from puzzle_model.expected import Expected
from solvers.answers import SHADING
from solvers.genre import Genre, KeyWords
from solvers.genres.shading import nurikabe
from solvers.rules.filled import ClueCellsStayEmpty

GENRE = Genre(
    id="lakes",
    names=("Lakes",),
    task="Shade some cells, which need not be connected and may fill 2x2 blocks.",
    answer=SHADING,
    rules=(ClueCellsStayEmpty(), nurikabe.OneNumberOnEachIsland(), nurikabe.IslandsMatchTheirNumbers()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black", "land"), ("white", "lake")),
    vocabulary=f"{nurikabe.GENRE.vocabulary} lake",
)
