"""Rules on the parts into which a grid is divided."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, count, groupby, product

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts, Use
from puzzle_model.grid import Cell, adjacent
from puzzle_model.place import Fill, Layer
from puzzle_model.shape import Shape
from solvers.board import Board, Faults, each, shape_of
from solvers.claims import Claim, Topic
from solvers.literals import FALSE, TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.division import Division
from solvers.vocabulary.shapes import Placement, covering, positions


class GivenBordersStay(Rule):
    sentence = "Given borders are kept."
    reads = Expected(borders=Use.CLUE, open_borders=True)
    givens = (Layer.BORDER_RIGHT, Layer.BORDER_BELOW)
    is_incidental = True

    def narrow(self, model: Model) -> None:
        if borders := model.puzzle.borders:
            Division.of(model).admit_only(lambda cells: borders.isdisjoint(combinations(sorted(cells), 2)))

    def model(self, model: Model) -> None:
        model.none_of([Division.of(model).joined[pair] for pair in sorted(model.puzzle.borders)])

    def check(self, board: Board) -> Faults:
        return ((a, b) for a, b in sorted(board.puzzle.borders) if b in board.part_of.get(a, ()))


class PartsAreShapes(Rule):
    """Into polyominoes of one size, which have letters."""

    def __init__(self, shapes: Mapping[str, Shape], sentence: str) -> None:
        self._shapes, self.sentence = shapes, sentence
        self.reads = Expected(texts=Texts("".join(shapes)), fills=Use.CLUE)

    def model(self, model: Model) -> None:
        division, clues = Division.of(model), model.puzzle.layer(Layer.TEXT)
        cells = model.grid.without(cell for cell in model.puzzle.filled(Fill.BLACK) if cell not in clues).cells
        for letter, shape in self._shapes.items():
            room = [cell for cell in cells if letter in clues.get(cell, letter)]
            spots = filter(division.admits, positions(shape.orientations, room))
            division.add_placements([Placement(model.new_bool(), spot, letter) for spot in spots])
        division.covers(cells)

    def check(self, board: Board) -> Faults:
        holes = set(board.puzzle.filled(Fill.BLACK)).difference(board.texts)
        yield from each(cells_in_no_part(board) ^ holes)
        letters = {shape.canonical: letter for letter, shape in self._shapes.items()}
        for part in board.parts:
            letter = letters.get(shape_of(part).canonical)
            if not letter or any(letter not in board.texts[cell].split() for cell in part if cell in board.texts):
                yield part


class EqualShapesDoNotTouch(Rule):
    sentence = "Parts that share a side have different shapes, however they are turned or mirrored."
    claims = (Claim(Topic.REFLECTION), Claim(Topic.TOUCHING_BY_SIDES, False))

    def model(self, model: Model) -> None:
        division = Division.of(model)
        for _, alike in groupby(division.placements, lambda placement: placement.letter):
            has_shape = {cell: model.one_of(lits) for cell, lits in covering(alike).items()}
            for (a, b), joined in division.joined.items():
                model.any_of(~has_shape.get(a, FALSE), ~has_shape.get(b, FALSE), joined)

    def check(self, board: Board) -> Faults:
        return (a | b for a, b in board.touching_parts() if shape_of(a).canonical == shape_of(b).canonical)


def cells_in_no_part(board: Board) -> set[Cell]:
    return set(board.grid.cells).difference(board.part_of)


def _rectangles_over(cell: Cell, sizes: Iterable[tuple[int, int]], room: set[Cell]) -> Iterator[list[Cell]]:
    row, col = cell
    up, down, left, right = (
        next(far for far in count() if (row + (far + 1) * rise, col + (far + 1) * run) not in room)
        for rise, run in adjacent((0, 0))
    )
    for high, wide in sizes:
        for top in range(row - min(up, high - 1), min(row, row + down - high + 1) + 1):
            for start in range(col - min(left, wide - 1), min(col, col + right - wide + 1) + 1):
                if room.issuperset(cells := list(product(range(top, top + high), range(start, start + wide)))):
                    yield cells


class RectanglesMatchTheirNumbers(Rule):
    """A number is some measure of its rectangle's height and width."""

    reads = Expected(texts=Texts(DIGITS + UNKNOWN, lowest=1), fills=Use.CLUE)
    claims = (Claim(Topic.CLUES_IN_A_PART, 1),)

    def __init__(self, measure: Callable[[int, int], int], sentence: str) -> None:
        self._measure, self.sentence = measure, sentence

    def model(self, model: Model) -> None:
        clues, numbers, division = model.puzzle.layer(Layer.TEXT), model.numbers(), Division.of(model)
        free = set(model.puzzle.cells_without(Layer.TEXT, Layer.FILL))
        sizes = defaultdict(list)
        for size in product(range(1, model.grid.rows + 1), range(1, model.grid.cols + 1)):
            sizes[self._measure(*size)].append(size)
        any_measure = dict.fromkeys(sizes, TRUE)
        for clue in clues:
            free.add(clue)
            for measure, fits in numbers.get(clue, any_measure).items():
                for cells in _rectangles_over(clue, sizes.get(measure, ()), free):
                    model.all_of([fits], (division.add_piece(cells),))
            free.remove(clue)
        division.covers(sorted(free.union(clues)))

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board) ^ (board.puzzle.layer(Layer.FILL).keys() - board.texts.keys()))
        clues = set(board.texts)
        for part in board.parts:
            numbers = [board.texts[cell] for cell in part & clues]
            high, wide = (len(set(lines)) for lines in zip(*part, strict=True))
            if len(numbers) != 1 or len(part) != high * wide or not board.means(numbers[0], self._measure(high, wide)):
                yield part


DIVISION_WORDS = "region area line edge overlap contain belong cut split along dotted"
"""For a genre's vocabulary."""
