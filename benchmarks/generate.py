"""Makes seeded puzzles with one solution: `python -m benchmarks.generate fixtures|hard [NAME...]`.

A random solution is drawn first. Then, as long as the solver finds another, a clue is added that the checker passes
for the first and fails for the other. A hard puzzle then loses, while time lasts, each such clue that it can spare.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, takewhile
from pathlib import Path
from random import Random

from benchmarks import generate_divisions, generate_lines, generate_shadings, generate_values
from benchmarks.generate_parts import Changes, DeadEndError, Draft, solved_at_random
from puzzle_model import files
from puzzle_model.grid import Cell, Grid, Side, groups, touching
from puzzle_model.place import Fill, Layer, Mark, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Reading, Status
from puzzle_model.solution import Solution, differing_cells
from solvers.answers import VALUES
from solvers.board import Board
from solvers.catalogue import rule_set, usual_rule_sets
from solvers.genre import Genre
from solvers.solve import solve
from solvers.terms import MalformedPuzzleError

ROOT = Path(__file__).parent.parent
SECONDS_FOR_A_PUZZLE = 300
SECONDS_FOR_A_ROUND = 3  # of adding clues; thinning takes back those that haste has added
SECONDS_FOR_A_TRY = 30  # at doing without a clue
MOST_ROUNDS = 300
CELLS_FOR_A_CLUE = 10  # where two solutions differ in many cells, several clues are added at once

RECIPES = generate_divisions.RECIPES | generate_lines.RECIPES | generate_shadings.RECIPES | generate_values.RECIPES
"""A genre that is not here needs no stage: any solution of its blank grid will do."""

SMALL = Grid(6, 6)
SMALL_GRIDS = {
    "area-division": Grid(5, 6), "blokus": Grid(7, 7), "criss-cross": Grid(8, 8), "domino-search": Grid(4, 5),
    "easy-as-abc": Grid(5, 5), "maxi-loop+country-road": Grid(6, 8), "pentominous": Grid(5, 6),
    "skyscrapers": Grid(5, 5), "statue-park": Grid(7, 7), "yajilin": Grid(7, 7),
}  # fmt: skip
HARD_GRIDS = {
    "area-division": Grid(15, 15), "area-division_given-set": Grid(12, 15), "battleships_different-fleet": Grid(12, 12),
    "blokus": Grid(12, 12), "blokus_given-set": Grid(13, 13), "blokus_given-set_polygraph": Grid(12, 12),
    "context": Grid(17, 17), "coral": Grid(14, 14), "coral_first-seen": Grid(13, 13), "criss-cross": Grid(17, 17),
    "criss-cross_ambiguous": Grid(17, 17), "domino-search": Grid(12, 13), "double-choco_off-by-one": Grid(12, 12),
    "double-or-nothing": Grid(14, 14), "four-winds": Grid(13, 13), "hydra_ambiguous": Grid(14, 14),
    "lits+putteria_permaculture": Grid(15, 15), "maxi-loop": Grid(12, 12),
    "maxi-loop+country-road_permaculture": Grid(12, 12), "nanro_off-by-one": Grid(14, 14),
    "nurikabe_off-by-one": Grid(12, 12), "pentominous": Grid(15, 15), "pentominous_ambiguous": Grid(12, 15),
    "polygraph": Grid(17, 17), "skyscrapers_off-by-one": Grid(12, 12), "slitherlink_given-set": Grid(14, 14),
    "statue-park": Grid(12, 12), "word-search": Grid(17, 17), "word-search_ambiguous": Grid(17, 17),
    "yin-yang-area-division": Grid(12, 12), "yin-yang-area-division_given-superset": Grid(12, 12),
}  # fmt: skip
_LAST_RESORTS = (Mark.CROSS, Mark.WAVES)
_UNUSUAL_MARKS = {"dotchi-loop": (Mark.BLACK_CIRCLE, Mark.ROUNDED_SQUARE), "battleships": (Mark.CROSS,)}


def file_stem(rules: Rules) -> str:
    return "_".join((rules.genre, *rules.variants))


def generate(rules: Rules, grid: Grid, seed: int, seconds: float, is_hard: bool) -> Puzzle | None:
    """None if the time runs out first."""
    genre = rule_set(rules)
    assert genre
    deadline = time.monotonic() + seconds
    for attempt in takewhile(lambda _: time.monotonic() < deadline, count()):
        rng = Random(f"{rules} {seed} {attempt}")
        try:
            draft = RECIPES.get(rules.genre, solved_at_random)(Puzzle(rules, grid), rng)
            if _passes(draft.puzzle, genre, draft.solution):
                puzzle = _made_unique(draft, genre, rng, deadline)
                return _thinned(puzzle, draft, rng, deadline) if is_hard and not draft.proposals else puzzle
        except (DeadEndError, MalformedPuzzleError, TimeoutError):
            continue
    return None


def _made_unique(draft: Draft, genre: Genre, rng: Random, deadline: float) -> Puzzle:
    puzzle = draft.puzzle
    for _ in range(MOST_ROUNDS):
        outcome = solve(puzzle, min(SECONDS_FOR_A_ROUND, deadline - time.monotonic()))
        if outcome.status is Status.UNIQUE:
            return puzzle
        if outcome.problem or time.monotonic() > deadline:
            break
        rivals = (
            (one, cells) for one in outcome.solutions if (cells := differing_cells(puzzle.grid, draft.solution, one))
        )
        # A grid with hardly any clue can be too slow to show a rival; then any true clues will do.
        rival, cells = next(rivals, (None, list(puzzle.grid.cells)))
        puzzle = _told_apart(puzzle, genre, draft, rival, rng.sample(cells, len(cells)), rng)
    raise DeadEndError


def _thinned(puzzle: Puzzle, draft: Draft, rng: Random, deadline: float) -> Puzzle:
    added = sorted(puzzle.clues.keys() - draft.puzzle.clues.keys())
    for place in rng.sample(added, len(added)):
        thinner = puzzle.changed({place: ""})
        if solve(thinner, min(SECONDS_FOR_A_TRY, deadline - time.monotonic())).status is Status.UNIQUE:
            puzzle = thinner
    return puzzle


def _told_apart(
    puzzle: Puzzle, genre: Genre, draft: Draft, rival: Solution | None, cells: list[Cell], rng: Random
) -> Puzzle:
    def first_telling(some: list[Cell]) -> Changes:
        near = list(dict.fromkeys([*some, *(other for cell in some for other in puzzle.grid.neighbours(cell))]))
        if draft.proposals:
            proposals: Iterator[Changes] = (changes for cell in near for changes in draft.proposals(puzzle, cell))
        else:
            proposals = _single_clues(puzzle, genre, draft.solution, near, rng)
        for changes in proposals:
            changed = puzzle.changed(changes)
            if _passes(changed, genre, draft.solution) and not (rival and _passes(changed, genre, rival)):
                return changes
        raise DeadEndError

    changed = puzzle
    for start in range(0, 1 if draft.proposals else len(cells), CELLS_FOR_A_CLUE):
        wider = changed.changed(first_telling(cells[start:] + cells[:start]))
        changed = wider if _passes(wider, genre, draft.solution) else changed
    return changed


def _single_clues(
    puzzle: Puzzle, genre: Genre, solution: Solution, cells: list[Cell], rng: Random
) -> Iterator[Changes]:
    """Outside clues first and crosses last, as setters like it."""
    grid, expects = puzzle.grid, genre.expects
    sides = list(Side) if genre.answer is VALUES or "first-seen" in puzzle.rules.variants else [Side.TOP, Side.LEFT]
    spots = [
        grid.outside(side)[cell[side in (Side.TOP, Side.BOTTOM)]]
        for cell in cells
        for side in rng.sample(sides, len(sides))
    ]
    marks = sorted(
        expects.marks.difference(_UNUSUAL_MARKS.get(genre.id, ()))
        if Layer.MARK in genre.givens
        else expects.marks & {Mark.CROSS}
    )
    places = [Place(Layer.OUTSIDE, *spot) for spot in dict.fromkeys(spots) if expects.outside]
    places += [Place(Layer.TEXT, *cell) for cell in cells if expects.texts]
    for place in places:
        if place not in puzzle.clues:
            yield from ({place: text} for text in _texts(puzzle, genre, solution, place, rng))
    for last in (False, True):
        for place in (Place(Layer.MARK, *cell) for cell in cells if Place(Layer.MARK, *cell) not in puzzle.clues):
            yield from ({place: mark} for mark in marks if (mark in _LAST_RESORTS) == last and mark != Mark.STAR)
    if Layer.FILL in genre.givens:
        yield from ({Place(Layer.FILL, *cell): Fill.GRAY} for cell in cells)


def _texts(puzzle: Puzzle, genre: Genre, solution: Solution, place: Place, rng: Random) -> list[str]:
    texts = genre.expects.texts if place.layer is Layer.TEXT else genre.expects.outside
    assert texts
    board = Board(puzzle, solution, genre.terms)
    if place.layer not in genre.number_layers:
        letters = puzzle.value(Layer.RANGE) or texts.alphabet
        options = [" ".join(sorted({letter, *rng.sample(letters, texts.most_items - 1)})) for letter in letters]
    elif place.layer is Layer.TEXT and board.written:
        value = board.written.get(place.cell)
        options = [] if value is None else [str(value - offset) for offset in genre.terms.offsets]
    elif texts.most_items == 1:
        options = [str(n) for n in range(2 * puzzle.grid.rows) if texts.allows(str(n), puzzle.grid)]
    elif place.layer is Layer.OUTSIDE:
        options = [" ".join(map(str, sorted(board.block_lengths(puzzle.grid.seen_from(place.cell))) or [0]))]
    else:
        blocks = groups(board.filled.intersection(touching(place.cell)))
        options = [" ".join(map(str, sorted(map(len, blocks)) or [0]))]
    return rng.sample(options, len(options))


def _passes(puzzle: Puzzle, genre: Genre, solution: Solution) -> bool:
    board = Board(puzzle, solution, genre.terms)
    # Checks of clues tend to come last, and are the ones that fail.
    return not any(True for rule in reversed(genre.rules) for _ in rule.check(board))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("fixtures", "hard"))
    parser.add_argument("names", nargs="*", help="file names without .json; by default, all that are missing")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=SECONDS_FOR_A_PUZZLE, help="for a puzzle; a draft may overrun")
    arguments = parser.parse_args()
    is_hard = arguments.kind == "hard"
    for rules in usual_rule_sets():
        name = file_stem(rules)
        path = ROOT / ("benchmarks/hard" if is_hard else "fixtures/puzzles") / f"{name}.json"
        grid = HARD_GRIDS.get(name) if is_hard else SMALL_GRIDS.get(rules.genre, SMALL)
        if grid and (name in arguments.names if arguments.names else not path.exists()):
            puzzle = generate(rules, grid, arguments.seed, arguments.seconds, is_hard)
            if puzzle:
                path.write_text(files.dumps([files.to_entry(Reading(rules, puzzle, label="1"))]), encoding="utf-8")
            print(path.relative_to(ROOT), "written" if puzzle else "given up", flush=True)


if __name__ == "__main__":
    main()
