"""Cages, lines, shaded sets and the other further kinds of clue: read, and rubbed out for the other readers."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from ingest.detect.clues import read_clues
from ingest.detect.lattice import find_lattices
from ingest.diagram import read_diagrams
from ingest.page import Letters, Page
from puzzle_model.diagram import Survey
from puzzle_model.drawing.primitives import Face
from puzzle_model.notation import puzzle_from_data
from puzzle_model.puzzle import Rules
from solvers.catalogue import rule_set
from tests.solvers.tiny_boards import fixture
from tests.typeset import typeset

NUMBERS = ["1 . . . . .", ". . 5 . . .", ". 4 . . . .", ". . . . 2 .", ". . . 6 . .", ". . . . . 3"]


def square(variant, **clues):
    """On a Latin square that has no boxes, and takes no shading for decoration."""
    data = {"rows": 6, "cols": 6, "text": NUMBERS} | {name.replace("_", "-"): value for name, value in clues.items()}
    return puzzle_from_data(Rules("skyscrapers", tuple(variant.split())), data)


def printed(puzzle, **choices):
    booklet = typeset([puzzle], **choices)
    return booklet.page(1), booklet.puzzles[0].lattice_in_pixels()


def scanned(page):
    soft = cv2.GaussianBlur(page.gray, (0, 0), 1.1) * 0.95 + 5
    noise = np.random.default_rng(0).normal(0, 3, soft.shape)
    return Page(1, np.clip(soft + noise, 0, 255).astype(np.uint8), scanned=True)


def read(page, lattice, rules):
    expected = replace(rule_set(rules).expects, key_marks=False)
    if rules.genre == "skyscrapers":  # with no text surveyed, the puzzle's label could pass for an outside clue
        expected = replace(expected, outside=None)
    return read_diagrams(page, Survey(1, *page.gray.shape[::-1], (), (lattice,)), {0: expected})[0]


def clues_of(diagram):
    return {finding.place: finding.value for finding in diagram.findings if finding.value}


def draw_line(page, lattice, cells, level, width):
    points = np.array([lattice.point(row + 0.5, col + 0.5) for row, col in cells]).round().astype(np.int32)
    line = cv2.polylines(np.full_like(page.gray, 255), [points], False, level, round(width * lattice.cell_size))
    return replace(page, gray=np.minimum(page.gray, line), letters=Letters())


PUZZLES = {
    "branching and crossing thermometers": square(
        "thermo", thermometer=["r1c1 r2c2 r2c3 r1c4; r1c1 r2c2 r2c3 r3c4", "r4c4 r5c4 r6c4", "r5c3 r5c4 r5c5 r4c6"]
    ),
    "two bulbs with one tip": square("thermo", thermometer=["r4c1 r5c2 r5c3 r5c4", "r6c1 r5c2 r5c3 r5c4"]),
    "arrows through cages": square(
        "arrow killer",
        sum_arrow=["r2c2 r2c3 r3c4; r2c2 r3c1", "r6c1 r5c2 r5c3"],
        cage=["12: r2c4 r3c3 r3c4", "7: r4c3 r5c3", "r5c5 r5c6 r6c5 r6c6"],
    ),
    "lines that cross at a point": square("palindrome", gray_line=["r1c1 r2c2 r3c3", "r2c3 r3c2 r4c2"]),
    "groups that share a side": square("renban", group=["r1c1 r1c2 r2c2", "r2c3 r3c2 r3c3"]),
    "a region joined at corners": square("extra-regions", extra_region=["r1c4 r2c3 r2c4 r3c2 r4c1 r5c1"]),
    "three shapes": square("odd-even", cell_shape=["t s . . . .", ". . o . . .", ". s t . . .", *[". . . . . ."] * 3]),
    "diagonals through numbers": square("diagonal", diagonals="BOTH"),
    "short lists on points": square("quadruples", quadruple=["1 4 2 3 5", "3 3 1 1 4 6", "5 1 2 6"]),
    "sums at corners": square("little-killer", falling_sum=["0 0 21", "6 4 11"], rising_sum=["0 3 9", "6 0 18"]),
}


@pytest.mark.parametrize("name", PUZZLES)
def test_clues_are_read_from_a_scan_and_leave_no_ink_unexplained(name):
    puzzle = PUZZLES[name]
    page, lattice = printed(puzzle)
    diagram = read(scanned(page), lattice, puzzle.rules)
    assert (clues_of(diagram), diagram.strays) == (puzzle.clues, ())


def test_a_faint_piece_of_tube_is_a_runner_up():
    puzzle = square("thermo", thermometer=["r4c1 r5c1 r6c1"])
    page, lattice = printed(puzzle)
    tube = int(page.gray[tuple(round(at) for at in lattice.point(4.5, 0.5)[::-1])])
    page = draw_line(page, lattice, [(5, 0), (5, 1)], round(255 - 0.36 * (255 - tube)), 0.3)
    (found,) = read_clues(page, lattice, rule_set(puzzle.rules).expects)[1].findings
    assert (found.value, found.runners_up[0][0]) == ("r4c1 r5c1 r6c1", "r4c1 r5c1 r6c1 r6c2")
    assert found.confidence < 0.97


def test_a_cage_without_a_sum_may_belong_to_one_at_its_corner():
    puzzle = square("killer", cage=["11: r1c2 r1c3", "r2c4 r3c4"])
    found = read_clues(*printed(puzzle), rule_set(puzzle.rules).expects)[1].findings
    assert found[0].runners_up[0][0] == "11: r1c2 r1c3 r2c4 r3c4"


def test_a_cage_goes_on_through_a_corner_where_its_sum_needs_that():
    puzzle = square("killer", cage=["15: r1c2 r1c3", "r2c4 r3c4", "3: r1c5 r1c6"])
    found = read_clues(*printed(puzzle), rule_set(puzzle.rules).expects)[1].findings
    assert [cage.value for cage in found] == ["15: r1c2 r1c3 r2c4 r3c4", "3: r1c5 r1c6"]


def test_a_group_may_be_drawn_as_a_line():
    page, lattice = printed(square("renban"))
    diagram = read(draw_line(page, lattice, [(1, 1), (1, 2), (2, 3)], 180, 0.14), lattice, square("renban").rules)
    assert (clues_of(diagram), diagram.strays) == (square("renban", group=["r2c2 r2c3 r3c4"]).clues, ())


@pytest.mark.parametrize(
    ("variant", "cells", "what"),
    [
        ("thermo", [(3, 0), (4, 0)], "a piece of line"),
        ("diagonal", [(-0.5, -0.5), (5.5, 5.5)], "a line along only one of the diagonals"),
    ],
)
def test_a_line_that_is_no_whole_clue_is_a_stray(variant, cells, what):
    page, lattice = printed(square(variant))
    _, found = read_clues(draw_line(page, lattice, cells, 180, 0.1), lattice, rule_set(square(variant).rules).expects)
    assert [stray.what for stray in found.strays] == [what]


def test_cages_are_rubbed_out_of_a_bent_page():
    puzzle = fixture(Rules("sudoku", ("killer",)))
    page, _ = printed(puzzle)
    ys, xs = np.indices(page.gray.shape, np.float32)
    bent = Page(1, cv2.remap(page.gray, xs, ys + 7 * np.sin(xs / 220), cv2.INTER_LINEAR, borderValue=255))
    diagram = read(bent, *find_lattices(bent), puzzle.rules)
    assert (clues_of(diagram), diagram.strays) == (puzzle.clues, ())


@pytest.mark.parametrize("variant", ["frame", "little-killer"])
def test_typewritten_digits_outside_make_one_sum(variant):
    puzzle = fixture(Rules("sudoku", (variant,)))
    diagram = read(*printed(puzzle, face=Face.MONO), puzzle.rules)
    assert (clues_of(diagram), diagram.strays) == (puzzle.clues, ())
