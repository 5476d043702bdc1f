"""Nanro."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look, Solution
from solvers.checks.board import Board, Faults, rule, strays
from solvers.checks.shading import crosses_stay_empty
from solvers.checks.values import given_numbers_are_kept
from solvers.formula import FALSE, Truth
from solvers.genre import Genre, KeyWords
from solvers.model import CustomAnswer, Model
from solvers.vocabulary.shading import Shading


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    labelled = Shading(model)
    labelled.covers(puzzle.layer(Layer.TEXT))
    givens = model.numbers()
    count_at = {}
    for region in puzzle.regions:
        given = [givens[cell] for cell in sorted(region) if cell in givens]
        count = model.choice(n for n in range(1, len(region) + 1) if all(n in number for number in given))
        model.count_is(labelled.at(sorted(region)), count)
        for value, lit in (item for number in given for item in number.items()):
            model.same(lit, count.get(value, FALSE))
        count_at.update(dict.fromkeys(region, count))
    for a, b in sorted(puzzle.borders):
        if count_at[a] is not count_at[b]:
            for value in sorted(count_at[a].keys() & count_at[b].keys()):
                model.not_all(labelled[a], labelled[b], count_at[a][value], count_at[b][value])
    labelled.has_no_2x2()
    labelled.is_connected()

    def read(truth: Truth) -> Solution:
        tokens = dict.fromkeys(puzzle.grid.cells, EMPTY)
        for region in puzzle.regions:
            cells = [cell for cell in region if labelled[cell] in truth]
            tokens.update(dict.fromkeys(cells, str(len(cells))))
        return Solution(Look.VALUES, tokens)

    return CustomAnswer(labelled.variables, read)


@rule("A region has no number, or its numbers do not tell how many it has")
def numbers_count_their_region(board: Board) -> Faults:
    for region in board.puzzle.regions:
        numbers = [board.written[cell] for cell in region if cell in board.written]
        if set(numbers) != {len(numbers)}:
            yield region


@rule("Equal numbers meet across a border")
def neighbours_across_borders_differ(board: Board) -> Faults:
    for a, b in sorted(board.puzzle.borders):
        if (
            a in board.written
            and board.written[a] == board.written.get(b)
            and not any(region >= {a, b} for region in board.puzzle.regions)
        ):
            yield a, b


@rule("Numbers are cut off from the others")
def numbers_connect(board: Board) -> Faults:
    return strays(board.written)


@rule("A 2x2 block is full of numbers")
def no_numbered_2x2(board: Board) -> Faults:
    return filter(set(board.written).issuperset, board.grid.blocks)


GENRE = Genre(
    id="nanro",
    names=("Nanro",),
    summary="Write numbers into some cells, at least one in every outlined region; some are given. Each tells how many "
    "cells of its region have a number. Numbers that meet across a border differ. All numbered cells are connected by "
    "their sides and fill no 2x2 block.",
    expects=Expected(texts=Texts(lowest=1), marks=frozenset({Mark.CROSS}), borders=Use.CLUE, any_outline=True),
    look=Look.VALUES,
    model=rules,
    checks=(
        numbers_count_their_region,
        given_numbers_are_kept,
        neighbours_across_borders_differ,
        numbers_connect,
        no_numbered_2x2,
        crosses_stay_empty,
    ),
    key_words=KeyWords(("labeled", "labelled"), ("unlabeled", "unlabelled")),
    link=LinkLayout(("nanro",), (Part.BORDERS, Part.NUMBERS)),
    vocabulary="label labeled unlabeled bold equal total count including different adjacent entirely group already "
    "required helpful shade displayed solution",
    variants=((), ("off-by-one",)),
)
