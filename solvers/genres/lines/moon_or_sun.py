"""Moon or Sun."""

from puzzle_model.clues.kinds.pictures import MOON, PICTURE, SUN, pictured, with_pictures
from puzzle_model.links import genre_parts, parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import LOOP
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, LOOP_WORDS, LoopVisitsEachRegionOnce, OneLoop
from solvers.vocabulary.loops import Loop


class RegionsTakeMoonsAndSunsInTurn(Rule):
    sentence = (
        "In a region it takes all the moons and no sun, or all the suns and no moon, and at least one. Regions of "
        "moons and regions of suns alternate along it."
    )
    reads = with_pictures(SUN, MOON)

    def model(self, model: Model) -> None:
        loop, pictures, region_of = Loop.of(model), model.puzzle.layer(PICTURE), model.puzzle.region_of
        takes_moons = {region: model.new_bool() for region in model.puzzle.regions}
        for region, moons in takes_moons.items():
            inside = sorted(region.intersection(pictures))
            model.any_of(*(loop.visits[cell] for cell in inside))
            for cell in inside:
                model.same(loop.visits[cell], moons if pictures[cell] == MOON else ~moons)
        for a, b in model.grid.edges:
            if b not in region_of[a]:
                model.same(takes_moons[region_of[a]], ~takes_moons[region_of[b]], (loop.joins(a, b),))

    def check(self, board: Board) -> Faults:
        kind = {}
        for region in board.puzzle.regions:
            taken = region.intersection(board.puzzle.layer(PICTURE), board.links)
            kind[region] = [name for name in (SUN, MOON) if taken == region.intersection(pictured(board.puzzle, name))]
            if not taken or not kind[region]:
                yield region
        region_of = board.puzzle.region_of
        steps = ((a, b) for a in board.links for b in board.links[a] if b in region_of and b not in region_of[a])
        yield from ((a, b) for a, b in steps if kind[region_of[a]] == kind[region_of[b]])


GENRE = Genre(
    id="moon-or-sun",
    names=("Moon or Sun", "Moon-or-Sun", "Moonsun", "Sun or Moon"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEachRegionOnce(), RegionsTakeMoonsAndSunsInTurn()),
    link=LinkLayout(("moonsun",), (parts.BORDERS, genre_parts.SUNS_AND_MOONS)),
    vocabulary=f"{LOOP_WORDS} exit room area consecutive same type next vice versa either used",
)
