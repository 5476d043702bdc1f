"""Which rows and columns a page designates for the answer key. The solver cannot check these, so much else does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import floor

import cv2
import numpy as np

from ingest.detect.figures import prose_boxes, sure_words
from ingest.detect.key_marks.circles import answer_circles, check_key_dots
from ingest.detect.pointers import SURE_TEXT, TAG
from ingest.detection import Detection
from ingest.page import Image, Page
from ingest.pixels.geometry import crop
from ingest.pixels.quick import once_per_page
from puzzle_model.diagram import Box, Finding, Lattice, Point, Pointer, Stray, Survey
from puzzle_model.grid import Side
from puzzle_model.place import PRESENT, Layer, Place

__all__ = ["check_key_dots", "read_key_marks"]

# Lengths are in cells.
REACH = 7.0
"""From a tip to its grid, across a long list of outside clues."""
LONE_TAG_REACH = 3.0  # the same for a tag with no arrow, or with one that points away
UNTAGGED_COLUMN_REACH = 2.5
BESIDE = 2.5
"""An arrow that passes a grid this closely is still the grid's: it points at answer circles or column numbers."""
BESIDE_COST = 3.0  # added to the distance of such an arrow, when grids compete for it
AWAY_COST = REACH  # added for an arrow that points away from the grid
ON_CENTRE = 0.27  # up to this far from the middle of a row, an arrow surely means that row
BETWEEN = 0.38
"""An arrow further than this from the middle of a row may mean the next one."""
TALLEST_CLUE = 1.6

INK_LEVEL = 200  # a gray level
SAME_SIZE = 0.15  # two cells, or two arrows, of one size differ by less than this share
FIRST_LOOK_SLACK = 0.2  # of likeness, at half size
SAME_PICTURE = 0.8
"""The correlation at which ink beside another row is a second copy of a pointer."""


@dataclass(frozen=True)
class _Aim:
    """Where a pointer meets a lattice."""

    pointer: Pointer
    lattice: Lattice
    side: Side
    position: float
    """In cells along that side: 0.5 is the middle of the first row or column."""
    distance: float
    cost: float

    @property
    def is_row(self) -> bool:
        return self.side in (Side.LEFT, Side.RIGHT)

    @property
    def count(self) -> int:
        return self.lattice.grid.rows if self.is_row else self.lattice.grid.cols

    @property
    def designates(self) -> bool:
        return 0 <= self.position < self.count

    def place(self, line: int) -> Place:
        return Place(Layer.KEY_ROW, line, 0) if self.is_row else Place(Layer.KEY_COLUMN, 0, line)


def read_key_marks(page: Page, survey: Survey, index: int, has_outside_clues: bool = False) -> Detection:
    """KEY_ROW and KEY_COLUMN findings for one lattice, and Strays where a mark is unclear or missing."""
    lattice = survey.lattices[index]
    everyone = _best_aims(page, survey.pointers, survey.lattices)
    own = [aim for aim in everyone if aim.lattice == lattice]
    aims = [aim for aim in own if aim.designates and _means_a_line(page, survey, aim, everyone)]
    if has_outside_clues and len({aim.side for aim in aims if not aim.pointer.text}) > 2:
        aims = [aim for aim in aims if aim.pointer.text]  # arrows all round a grid show where its clues look
    near = [aim for aim in own if aim in aims or (aim.pointer.text and _is_close(page, aim))]
    detection = Detection(claimed=[aim.pointer.box for aim in near] + answer_circles(page, lattice))
    arrows = [aim for aim in aims if aim.pointer.towards]
    findings = [finding for aim in arrows for finding in _findings(aim)]
    copies = [copy for aim in arrows for copy in _copies(page, aim, {finding.place for finding in findings})]
    findings += copies
    detection.claimed += [copy.box for copy in copies]
    has_arrows = any(pointer.towards and pointer.text for pointer in survey.pointers)
    for aim in aims:
        if abs(aim.position % 1 - 0.5) > BETWEEN:
            lines = "rows" if aim.is_row else "columns"
            detection.strays.append(Stray(f"a key mark between two {lines}", aim.pointer.box, on_key=True))
        if not aim.pointer.towards and aim.place(floor(aim.position)) not in {finding.place for finding in findings}:
            findings += _findings(aim)
            if has_arrows:
                detection.strays.append(Stray(f"a tag {aim.pointer.text} with no arrow", aim.pointer.box, on_key=True))
    if page.scanned and aims and _may_be_turned(survey):
        detection.strays.append(Stray("illegible tags, which may mean that the page is turned", aims[0].pointer.box))
    by_place = {finding.place: finding for finding in sorted(findings, key=lambda f: (bool(f.value), f.confidence))}
    detection.findings = [by_place[place] for place in sorted(by_place)]
    detection.strays += _tag_faults(aims, sum(bool(finding.value) for finding in detection.findings))
    return detection


def _is_close(page: Page, aim: _Aim) -> bool:
    return aim.distance < LONE_TAG_REACH and not _is_blocked(page, aim)


def _may_be_turned(survey: Survey) -> bool:
    """A grid of circles solves just as well upside down, and only text shows which way up its page is."""
    tags = [pointer.text_confidence for pointer in survey.pointers if pointer.text]
    return max(tags, default=1) < SURE_TEXT and not sure_words(survey.lines)


@once_per_page
def _best_aims(_: Page, pointers: Sequence[Pointer], lattices: Sequence[Lattice]) -> list[_Aim]:
    return [aim for pointer in pointers if (aim := _best_aim(pointer, lattices))]


def _best_aim(pointer: Pointer, lattices: Sequence[Lattice]) -> _Aim | None:
    aims = (aim for lattice in lattices for side in Side if (aim := _aim(pointer, lattice, side)))
    return min(aims, key=lambda aim: aim.cost, default=None)


def _aim(pointer: Pointer, lattice: Lattice, side: Side) -> _Aim | None:
    """How a pointer would serve a lattice from one side, if it can."""
    if pointer.towards and abs(pointer.towards.step[0]) != abs(side.step[0]):
        return None
    if lattice.box.gap(pointer.box) > (REACH + 1) * lattice.cell_size:
        return None
    grid, is_row = lattice.grid, side in (Side.LEFT, Side.RIGHT)
    row, col = _position(lattice, pointer.tip)
    position, along, count = (row, col, grid.rows) if is_row else (col, row, grid.cols)
    line = min(max(floor(position), 0), count - 1)
    steps = [cell[is_row] for cell in (grid.row(line) if is_row else grid.column(line))] or [0]
    distance = steps[0] - along if side in (Side.LEFT, Side.TOP) else along - steps[-1] - 1
    is_beside = not 0 <= position < count
    reach = LONE_TAG_REACH if pointer.towards in (None, side) else REACH
    if not (-BESIDE < position < count + BESIDE and (-count if is_beside else -0.5) < distance < reach):
        return None
    cost = abs(distance) + BESIDE_COST * is_beside + AWAY_COST * (pointer.towards is side)
    return _Aim(pointer, lattice, side, position, distance, cost)


def _position(lattice: Lattice, point: Point) -> tuple[float, float]:
    """The inverse of `Lattice.point`. Rows and columns are nearly level and upright, so a few steps reach it."""
    row = col = 0.0
    for _ in range(6):
        x, y = lattice.point(row, col)
        row, col = row + (point[1] - y) / lattice.cell_size, col + (point[0] - x) / lattice.cell_size
    return row, col


def _means_a_line(page: Page, survey: Survey, aim: _Aim, everyone: Sequence[_Aim]) -> bool:
    pointer = aim.pointer
    tagged = [other for other in everyone if other.pointer.towards and other.pointer.text]
    marks_such_lines = any(other.designates and other.is_row == aim.is_row for other in tagged)
    if not pointer.towards:  # a bare number in a box is a label, unless arrows show that tags mark rows here
        is_tag = not pointer.text.isdigit() or (marks_such_lines and not _is_out_of_place(aim, tagged))
        return aim.is_row and is_tag
    if pointer.towards is aim.side:  # it leads away, as to a box for the answer or to the solution
        return bool(pointer.text)
    if not pointer.text:
        # Many a glyph looks like an upright arrow, so one with no tag must be close and fit the page's habit.
        if not aim.is_row and (aim.distance > UNTAGGED_COLUMN_REACH or (tagged and not marks_such_lines)):
            return False
        if _crosses_prose(aim, survey) or _leads_to_solution(aim, everyone, survey.lattices):
            return False
    return not _is_blocked(page, aim)


def _is_out_of_place(aim: _Aim, tagged: Sequence[_Aim]) -> bool:
    """Beside 17a and 17b, a box that reads 111 is a piece of a bank."""
    tags = [other.pointer.text for other in tagged if other.lattice == aim.lattice]
    numbers = [tag[:-1] for tag in tags if tag[-1].isalpha()]
    return bool(numbers) and not aim.pointer.text.startswith(tuple(numbers))


def _way(aim: _Aim) -> Box:
    """The strip, one cell wide, from a pointer's tip nearly to its grid."""
    (x, y), cell = aim.pointer.tip, aim.lattice.cell_size
    down, across = aim.side.step
    length, aside = max(aim.distance - 0.2, 0) * cell, (abs(down) * cell / 2, abs(across) * cell / 2)
    start, end = Box.around([(x, y), (x - across * length, y - down * length)]).corners[::2]
    return Box(start[0] - aside[0], start[1] - aside[1], end[0] + aside[0], end[1] + aside[1])


def _crosses_prose(aim: _Aim, survey: Survey) -> bool:
    way = _way(aim)
    return any(way.holds(word.centre) for word in prose_boxes(survey.lines))


def _is_blocked(page: Page, aim: _Aim) -> bool:
    """Whether something longer than a clue, such as a word list's rectangle, lies between arrow and grid."""
    if aim.is_row or aim.distance < TALLEST_CLUE + 0.5:
        return False
    stats = cv2.connectedComponentsWithStats((crop(page.gray, _way(aim)) < INK_LEVEL).astype(np.uint8))[2]
    return bool((stats[1:, cv2.CC_STAT_HEIGHT] > TALLEST_CLUE * aim.lattice.cell_size).any())


def _leads_to_solution(aim: _Aim, everyone: Sequence[_Aim], lattices: Sequence[Lattice]) -> bool:
    """Whether this is an arrow from an example to its solved copy: the example itself has none like it."""
    box, grid = aim.pointer.box, aim.lattice.grid
    for source in lattices:
        is_twin = (source.grid.rows, source.grid.cols) == (grid.rows, grid.cols) and source != aim.lattice
        is_twin &= abs(source.cell_size / aim.lattice.cell_size - 1) < SAME_SIZE
        leaving = aim.pointer.towards and _aim(replace(aim.pointer, towards=aim.side), source, aim.pointer.towards)
        if is_twin and leaving and leaving.designates:
            marks = (other.pointer for other in everyone if other.lattice == source and other.designates)
            return not any(mark.text or abs(mark.box.width / box.width - 1) < SAME_SIZE for mark in marks)
    return False


def _findings(aim: _Aim) -> list[Finding]:
    """The line that a pointer designates, and the next one as well if it strays towards it."""
    line, offset = floor(aim.position), aim.position % 1 - 0.5
    slip = 0.5 * min(max((abs(offset) - ON_CENTRE) / (0.5 - ON_CENTRE), 0), 1) ** 2
    chance, box = aim.pointer.confidence * (1 - slip), aim.pointer.box
    findings = [Finding(aim.place(line), PRESENT, chance, box, (("", 1 - chance),))]
    other = line + (1 if offset > 0 else -1)
    if slip > 0.05 and 0 <= other < aim.count:
        findings.append(Finding(aim.place(other), "", 1 - slip, box, ((PRESENT, slip),)))
    return findings


def _copies(page: Page, aim: _Aim, known: set[Place]) -> Iterator[Finding]:
    """Pointers like this one at other lines, which were missed because they are broken or touch a clue."""
    lattice, box = aim.lattice, aim.pointer.box.grown(2)
    blur = lattice.cell_size / 40
    model = np.asarray(cv2.GaussianBlur(crop(page.gray, box), (0, 0), blur), np.uint8)
    small_model, shade = _halved(model), model.mean()
    row, col = _position(lattice, box.centre)
    for line in range(aim.count):
        if aim.place(line) in known:
            continue
        shift = line - floor(aim.position)
        x, y = lattice.point(row + shift, col) if aim.is_row else lattice.point(row, col + shift)
        there = Box(x - box.width / 2, y - box.height / 2, x + box.width / 2, y + box.height / 2)
        window = crop(page.gray, there.grown(0.2 * lattice.cell_size))
        if window.shape[0] < model.shape[0] or window.shape[1] < model.shape[1] or window.min() >= shade:
            continue
        if _likeness(_halved(window), small_model, blur / 2) < SAME_PICTURE - FIRST_LOOK_SLACK:
            continue
        likeness = _likeness(window, model, blur)
        if likeness >= SAME_PICTURE:
            chance = min(1 - 10 * (1 - likeness) ** 3, aim.pointer.confidence)
            yield Finding(aim.place(line), PRESENT, chance, there, (("", 1 - chance),))


def _likeness(window: Image, model: Image, blur: float) -> float:
    return float(cv2.matchTemplate(cv2.GaussianBlur(window, (0, 0), blur), model, cv2.TM_CCOEFF_NORMED).max())


def _halved(gray: Image) -> Image:
    return np.asarray(cv2.resize(gray, None, fx=0.5, fy=0.5), np.uint8)


def _tag_faults(aims: Sequence[_Aim], marks: int) -> list[Stray]:
    """What the tags' letters say is wrong with the marks that were found."""
    aims = sorted(aims, key=lambda aim: (not aim.is_row, aim.position))
    tags = [(aim.pointer, match) for aim in aims if (match := TAG.fullmatch(aim.pointer.text))]
    lettered = [(pointer, match[2]) for pointer, match in tags if match[2]]
    sure = [(pointer, letter) for pointer, letter in lettered if pointer.text_confidence >= SURE_TEXT or marks == 1]
    if not sure:
        return []
    last, letter = max(sure, key=lambda tag: tag[1])
    if marks < max(ord(letter) - ord("a") + 1, 2):
        what = f"a tag {last.text} that speaks of more key marks than the {marks} found"
        return [Stray(what, last.box, on_key=True)]
    letters = [letter for _, letter in sure]
    if letters != sorted(letters):
        return [Stray(f"a tag {last.text} out of the order in which the key is given", last.box)]
    return []
