"""Shimaguni."""

from puzzle_model.expected import Expected
from puzzle_model.grid import groups
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import RegionNumbersCountCells
from solvers.vocabulary.connectivity import firsts, reach_roots
from solvers.vocabulary.shading import Shading


class OneIslandInEachRegion(Rule):
    sentence = "Every outlined region has one connected group of shaded cells. Those of two regions never share a side."

    def model(self, model: Model) -> None:
        shading, region_of = Shading.of(model), model.puzzle.region_of
        for region in model.puzzle.regions:
            members = {cell: shading[cell] for cell in sorted(region)}
            model.any_of(*members.values())
            reach_roots(model, members, firsts(model, members))
        for a, b in model.grid.edges:
            if b not in region_of[a]:
                model.not_all(shading[a], shading[b])

    def check(self, board: Board) -> Faults:
        islands = groups(board.filled)
        return (region for region in board.puzzle.regions if region & board.filled not in islands)


class NeighbouringRegionsDiffer(Rule):
    sentence = "Regions that share a border have different numbers of shaded cells."

    def model(self, model: Model) -> None:
        region_of, sizes = model.puzzle.region_of, {}
        for region in model.puzzle.regions:
            sizes[region] = model.choice(range(len(region) + 1))
            model.count_is(Shading.of(model).at(sorted(region)), sizes[region])
        for a, b in dict.fromkeys((region_of[a], region_of[b]) for a, b in model.grid.edges if b not in region_of[a]):
            for size in range(min(len(a), len(b)) + 1):
                model.not_all(sizes[a][size], sizes[b][size])

    def check(self, board: Board) -> Faults:
        pairs = ([board.puzzle.region_of[cell] for cell in pair] for pair in board.grid.edges)
        return (a | b for a, b in pairs if a != b and board.count(a) == board.count(b))


GENRE = Genre(
    id="shimaguni",
    names=("Shimaguni", "Islands"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(RegionNumbersCountCells(), OneIslandInEachRegion(), NeighbouringRegionsDiffer()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black", "island"), ("white",)),
    link=LinkLayout(("shimaguni",), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary="island single size area same equal adjacent neighbouring edge touch least bold room across",
)
