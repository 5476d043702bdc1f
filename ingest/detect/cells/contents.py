"""Gives each cell's ink to the reading that explains it; what is left over becomes a stray."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import dist

import cv2
import numpy as np

from ingest.detect.cells import key_dots, marks, text
from ingest.detect.cells.arrows import find_arrow
from ingest.detect.cells.blobs import CELL, Blob, clusters
from ingest.detect.cells.circles import Circle, fit_circle
from ingest.detect.cells.ink import GridInk, grid_ink
from ingest.detect.cells.sums import is_split, read_sums
from ingest.detect.confidence import SURE
from ingest.detect.dots import dot_finding, read_dots
from ingest.detect.unexplained import FAINT, is_dirt, is_line_remnant, stray
from ingest.detection import Detection
from ingest.page import Page
from puzzle_model.diagram import Box, Finding, Lattice
from puzzle_model.expected import Dots, Expected, Texts
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Mark, Place

_FAINT_MARK = 0.995  # the confidence in a mark that is as faint as dirt
_LEAST_RUNNER_UP = 0.0005  # a chance
_LARGEST_LETTER = 0.7 * CELL  # a larger ring is no letter O
_SMALLEST_FRAME = 0.6 * CELL  # the smallest circle that is taken to stand round a clue
_BREAK = 0.07 * CELL  # blobs no further apart may be pieces of one broken stroke
_OFF_CENTRE = 0.16 * CELL  # from a mark's centre to its cell's
_GRAY_MARK = 0.5  # a solid mark whose darkest ink is paler is gray, not black
_FAINTEST_TEXT = 0.24  # as a share of the grid's usual print
_ODD_HEIGHT = 0.6  # ink lower than this share of the grid's usual text is no text
_BLURRED = 0.28  # strokes thicker than this share of their glyph's height have run together


def read_cells(page: Page, lattice: Lattice, expected: Expected) -> Detection:
    """Everything inside the grid but its borders and fills."""
    if not expected.has_genre:
        expected = _as_it_looks(page, lattice, expected)
    grid = grid_ink(page, lattice, expected)
    found, blobs = read_dots(grid, expected)
    contents: dict[Cell, list[Blob]] = defaultdict(list)
    for blob in blobs:
        if (cell := grid.cell_at(blob.box)) in lattice.grid and not is_line_remnant(grid, blob):
            contents[cell].append(blob)
    if expected.key_dots:
        found.findings += key_dots.large_dots(grid) or key_dots.take_small_dots(grid, contents)
    reader = _Reader(grid, expected, found)
    for cell in lattice.grid.cells:
        if expected.sums and (sums := read_sums(grid, cell, contents[cell])):
            found.extend(sums)
        elif contents[cell]:
            reader.read(cell, contents[cell])
    reader.finish()
    return found


def _as_it_looks(page: Page, lattice: Lattice, expected: Expected) -> Expected:
    """Without the kinds of clue that would be seen everywhere if they were looked for in a grid that has none."""
    grid = grid_ink(page, lattice, expected)
    has_sums = sum(is_split(grid, cell) for cell in lattice.grid.cells) >= max(lattice.grid.rows, lattice.grid.cols)
    has_dots = bool(read_dots(grid, expected)[0].findings)
    return replace(expected, sums=has_sums, dots=expected.dots if has_dots else None)


class _Reader:
    def __init__(self, grid: GridInk, expected: Expected, found: Detection) -> None:
        self.grid, self.expected, self.found = grid, expected, found
        self.texts: dict[Cell, list[Blob]] = {}
        self.circled: dict[Cell, Blob] = {}

    def read(self, cell: Cell, blobs: list[Blob]) -> None:
        groups = (group for group in clusters(blobs, _BREAK) if not is_dirt(self.grid, Blob.union(group)))
        solid = [blob for group in groups for blob in group]
        if solid and self.expected.texts and "?" in self.expected.texts.alphabet:
            solid = _with_point(solid, blobs)
        if not solid:
            self._read_faint(cell, blobs)
        elif not self._read_mark(cell, solid) and not self._read_circle(cell, Blob.union(solid)):
            self._read_text(cell, solid)

    def finish(self) -> None:
        """Judges each cell's text beside that of the others."""
        texts = self.expected.texts
        if self.circled.keys() != self.texts.keys():  # circles round every clue are only the designer's style
            self.found.strays += [stray(self.grid, cell, blob, "a circle") for cell, blob in self.circled.items()]
        if not texts or not self.texts:
            return
        usual = float(np.median([items[0].box.height for items in self.texts.values()]))
        for cell, items in self.texts.items():
            whole = Blob.union(items)
            is_small = texts.most_items == 1 and whole.box.height < _ODD_HEIGHT * usual
            presence = _presence(whole.peak) if self.grid.scanned else 1.0
            if self._is_blot(whole):
                self.found.strays.append(stray(self.grid, cell, whole))
            elif not is_small:
                self.found.spots.append(text.spot(self.grid, Place(Layer.TEXT, *cell), items, texts, presence))
            elif presence == 1:
                self.found.strays.append(stray(self.grid, cell, whole, "a small mark"))

    def _is_blot(self, blob: Blob) -> bool:
        """Whether it is a solid shape. Blur makes a digit one too, but no heavier than the grid's other digits."""
        is_thick = blob.box.width > 0.8 * blob.box.height and blob.thickness > 0.4 * blob.size
        if not is_thick or not marks.solid_marks(blob, frozenset()):
            return False
        others = [Blob.union(items) for items in self.texts.values()]
        is_blurred = np.median([other.thickness / other.box.height for other in others]) > _BLURRED
        unlike = sum(other.box.width < 0.8 * other.box.height for other in others) > len(others) / 4
        return not (self.grid.scanned and is_blurred and unlike and blob.mass < 2 * np.median([o.mass for o in others]))

    def _read_faint(self, cell: Cell, blobs: list[Blob]) -> None:
        """Ink that would be dirt, unless it has the shape of something that the genre prints."""
        parts = [blob for blob in blobs if self.grid.reach(blob) > 0.2 * CELL]
        if not parts or (whole := Blob.union(parts)).area < CELL / 2 or not self._is_central(cell, whole):
            return
        if Mark.WAVES in self.expected.marks and marks.is_waves(whole):
            self._add_mark(cell, whole, {Mark.WAVES: _FAINT_MARK})
        elif Mark.CROSS in self.expected.marks and marks.is_cross(whole):
            self._add_mark(cell, whole, {Mark.CROSS: _FAINT_MARK})
        elif Mark.PLUS in self.expected.marks and marks.is_plus(whole):
            self._add_mark(cell, whole, {Mark.PLUS: _FAINT_MARK})
        elif self._read_circle(cell, whole):
            return
        elif self.expected.texts and whole.peak > _FAINTEST_TEXT and len(parts) < 4 and text.may_be_text(whole):
            self.texts[cell] = [whole]

    def _read_mark(self, cell: Cell, solid: list[Blob]) -> bool:
        whole, expected = Blob.union(solid), self.expected.marks
        if not self._is_central(cell, whole):
            return False
        largest = max(solid, key=lambda blob: blob.area)
        may_hold_text = self.expected.texts and Mark.BLACK_CIRCLE in expected
        is_one_piece = largest.area > 0.95 * whole.area  # but for a speck
        if expected and is_one_piece and not (may_hold_text or self._is_clipped_circle(whole)):
            chances = marks.solid_marks(largest, expected)
            if chances and next(iter(chances)) in expected and (whole.peak > _GRAY_MARK or not self._has_white()):
                self._add_mark(cell, whole, chances)
                return True
        tests = [(Mark.PLUS, marks.is_plus), (Mark.CROSS, marks.is_cross), (Mark.WAVES, marks.is_waves)]
        for mark, fits in tests if self.expected.texts else [*tests, (Mark.CROSS, marks.may_be_cross)]:
            if mark in expected and (fits(whole) or (is_one_piece and fits(largest))) and not fit_circle(whole):
                self._add_mark(cell, whole, {mark: SURE})
                return True
        return False

    def _has_white(self) -> bool:
        return Mark.WHITE_CIRCLE in self.expected.marks

    def _is_central(self, cell: Cell, blob: Blob) -> bool:
        return dist(blob.box.centre, self.grid.square(cell).centre) < _OFF_CENTRE

    def _is_clipped_circle(self, blob: Blob) -> bool:
        if Mark.BLACK_CIRCLE not in self.expected.marks:
            return False
        return self.grid.touches_line(blob) and fit_circle(blob, self.grid.by_lines, 0.95) is not None

    def _read_circle(self, cell: Cell, whole: Blob) -> bool:
        if min(whole.box.width, whole.box.height) < 0.8 * whole.size or not self._is_central(cell, whole):
            return False
        circle = fit_circle(whole, self.grid.by_lines)
        if not circle and self.grid.scanned:  # a thin circle falls into pieces that each look like dirt
            pieces = [blob for blob in self.grid.blobs if self.grid.cell_at(blob.box) == cell]
            near = [blob for blob in pieces if blob.box.gap(whole.box) < _BREAK and self.grid.reach(blob) > _BREAK]
            circle = fit_circle(Blob.union(near or [whole]), self.grid.by_lines, 0.75)
        if not circle and self.expected.dots is Dots.ANYWHERE and self.grid.scanned and marks.is_symmetric(whole):
            circle = fit_circle(whole, least_cover=0.5)
        if not circle:
            return False
        inner = self._white_on(circle, whole) if circle.is_solid else circle.rest(whole)
        inner = [blob for blob in inner if not is_dirt(self.grid, blob) and blob.size > text.LEAST_HEIGHT]
        if (not inner or whole.size < _SMALLEST_FRAME) and self._may_be_glyph(circle, whole):
            return False
        mark = Mark.BLACK_CIRCLE if circle.is_solid else Mark.WHITE_CIRCLE
        if self.expected.dots is Dots.ANYWHERE:
            self.found.findings.append(dot_finding(self.grid, (2 * cell[0] + 1, 2 * cell[1] + 1), circle))
            inner = inner if whole.size > _SMALLEST_FRAME else []
        elif circle.is_solid and whole.peak < _GRAY_MARK:
            self.found.strays.append(stray(self.grid, cell, whole, "a gray circle"))
        elif mark in self.expected.marks and 2 * circle.radius >= marks.LEAST_SIZE:
            self._add_mark(cell, whole, {mark: SURE})
        elif self.expected.key_dots:
            self.found.findings.append(key_dots.key_dot(self.grid, cell))
        elif inner and self.expected.texts:
            self.circled[cell] = whole
        else:
            self.found.strays.append(stray(self.grid, cell, whole))
            return True
        if inner and not self._read_mark(cell, inner):
            self._read_text(cell, inner)
        return True

    def _may_be_glyph(self, circle: Circle, whole: Blob) -> bool:
        """A letter O may be round, and so may any glyph that is blurred to a blot; a sharp 0 is not."""
        texts = self.expected.texts
        if not texts or (whole.size > _LARGEST_LETTER and not texts.in_every_cell):
            return False
        if circle.filled > 0.9:
            return not (self.expected.key_dots or Mark.BLACK_CIRCLE in self.expected.marks)
        if texts.in_every_cell or circle.stroke > 0.36 * circle.radius or whole.box.width < 0.88 * whole.box.height:
            return True
        return not self._has_white() and any(letter in texts.alphabet for letter in "OQCDG")

    def _white_on(self, circle: Circle, whole: Blob) -> list[Blob]:
        """What is printed in white on a solid circle. It takes the circle's place in the grid's ink."""
        disc = np.zeros_like(whole.mask)
        left, top = int(whole.box.left), int(whole.box.top)
        cv2.circle(
            disc, (round(circle.x - 0.5) - left, round(circle.y - 0.5) - top), int(0.86 * circle.radius), (1,), -1
        )
        ys, xs = np.nonzero(disc)
        xs, ys = xs + left, ys + top
        values = np.clip(1 - self.grid.ink[ys, xs] / np.median(whole.values), 0, 1)
        window = self.grid.ink[top : int(whole.box.bottom), left : int(whole.box.right)]
        window[:] = 0
        self.grid.ink[ys, xs] = values
        return Blob(xs, ys, values).pieces((values > FAINT) & ~self.grid.by_lines[ys, xs])

    def _read_text(self, cell: Cell, blobs: list[Blob]) -> None:
        texts, whole = self.expected.texts, Blob.union(blobs)
        if texts and self.expected.arrows:
            blobs = self._take_arrow(cell, blobs)
        if texts and (items := self._items(cell, blobs, texts)):
            self.texts[cell] = items
        elif Mark.PLUS in self.expected.marks and marks.is_symmetric(whole) and self._is_central(cell, whole):
            self._add_mark(cell, whole, {Mark.PLUS: 0.9})
        else:
            self.found.strays.append(stray(self.grid, cell, whole))

    def _items(self, cell: Cell, blobs: list[Blob], texts: Texts) -> list[Blob]:
        items = text.items(blobs, texts, self.grid.lattice.grid)
        if len(items) > texts.most_items:
            items = [item for item in items if not self._is_smudge(item, items)]
        if len(items) > texts.most_items or not all(map(text.may_be_text, items)):
            return []
        return [] if any(self._is_no_glyph(cell, item, texts) for item in items) else items

    def _is_smudge(self, item: Blob, items: Sequence[Blob]) -> bool:
        slight = item.mass < 0.25 * max(other.mass for other in items)
        return self.grid.scanned and slight and (self.grid.touches_line(item) or item.peak < 0.6)

    def _is_no_glyph(self, cell: Cell, item: Blob, texts: Texts) -> bool:
        wide = item.box.width > 0.8 * item.box.height
        if wide and "X" not in texts.alphabet and marks.is_cross(item):
            return True
        square = self.grid.square(cell).grown(-0.06 * CELL)
        return self.grid.touches_line(item) and _spans(item.box, square) and item.box.height < 0.3 * CELL

    def _take_arrow(self, cell: Cell, blobs: list[Blob]) -> list[Blob]:
        place, box = Place(Layer.ARROW, *cell), self.grid.lattice.cell_box(cell)
        arrow = find_arrow(blobs)
        if not self.expected.has_genre and not (arrow and arrow.is_clear):
            return blobs
        if not arrow:
            if len(blobs) > 1 or Blob.union(blobs).box.width > 0.8 * Blob.union(blobs).box.height:
                self.found.findings.append(Finding(place, "", 0.4, box, tuple((side.value, 0.15) for side in Side)))
            return blobs
        confidence = SURE if arrow.is_clear else 0.9
        others = tuple((side.value, 0.03) for side in Side if side is not arrow.towards and confidence < SURE)
        self.found.findings.append(Finding(place, arrow.towards.value, confidence, box, others))
        return arrow.rest

    def _add_mark(self, cell: Cell, blob: Blob, chances: Mapping[Mark, float]) -> None:
        (best, chance), *others = chances.items()
        runners_up = [(mark.value, value) for mark, value in others if value > _LEAST_RUNNER_UP]
        if not others and chance < SURE:
            runners_up = [("", 1 - chance)]
        box = self.grid.on_page(blob.box)
        self.found.findings.append(Finding(Place(Layer.MARK, *cell), best.value, chance, box, tuple(runners_up)))


def _with_point(solid: list[Blob], blobs: Sequence[Blob]) -> list[Blob]:
    """The hook of a question mark joined to its point, which alone would be a speck."""
    hook = max(solid, key=lambda blob: blob.area)
    for blob in blobs:
        below = 0 <= blob.box.top - hook.box.bottom < 0.45 * hook.box.height and blob.size < 0.45 * hook.box.height
        if below and abs(blob.box.centre[0] - hook.box.centre[0]) < hook.box.width / 3 and blob.peak > FAINT:
            return [Blob.union([hook, blob]), *(other for other in solid if other not in (hook, blob))]
    return solid


def _spans(box: Box, square: Box) -> bool:
    return box.left <= square.left and box.right >= square.right


def _presence(peak: float) -> float:
    """The chance that ink of this strength is print, and not what shows through from the sheet's other side."""
    return 1.0 if peak > 1.45 * FAINT else float(1 / (1 + np.exp((1.05 * FAINT - peak) / 0.03)))
