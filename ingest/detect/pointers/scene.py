"""Which figures of a page are arrows and tags, and which tag goes with which arrow."""

from collections.abc import Sequence
from statistics import median_high

from ingest.detect.figures import Figure, find_figures, prose_boxes
from ingest.detect.pointers.arrows import FILLED_TRIANGLE, Arrow, Form, as_arrow
from ingest.detect.pointers.parts import end_parts, row_parts
from ingest.detect.pointers.sightings import WORD_WIDTH, Sighting
from ingest.detect.pointers.tags import bare_word, enclosed_text
from ingest.detection import Snippet
from ingest.page import Image, Page
from ingest.pixels.geometry import crop
from puzzle_model.diagram import Box, Lattice, Pointer, TextLine
from puzzle_model.grid import Side

# Lengths are in cells of the nearest grid.
THINNEST = 0.13  # this and the next three bound the box of an arrow or a tag
THICKEST = 2.2
LONGEST = 5.0
SMALLEST_ARROW = 0.24
SMALLEST_TRIANGLE = 0.16
SMALLEST_TAG = 0.33  # the shorter side of a figure that can hold text
TAG_REACH = 0.9
"""The widest gap between a tag and its arrow."""
BARE_TAG_HEIGHTS = (0.16, 1.0)
SMALLEST_LONE_TEXT = 0.17  # the height of the text of a tag with no arrow
LONE_TAG_REACH = 4.0  # from such a tag to a grid
CLUE_REACH = 0.7  # a word this near a grid may be its outside clue
SHORTEST_RECTANGLE = 1.2  # of a word list, with its arrow
TALLEST_GLYPH = 0.75  # a taller arrow is no letter

CONVEX_TAG = 0.85  # the least `Figure.convexity` of a tag
LONGEST_TAG = 2.6
"""In its own thicknesses; a longer box is the I of a bank."""
LOPSIDED_TAG = 0.15  # the smaller of a tag's `Figure.asymmetries` is below this
PLAIN_FLAW = 0.6  # an arrow with a smaller `Arrow.flaw` is plainly one
ALIKE = 0.15
"""Tags of one booklet differ in height and shade by less than this share."""


class Scene:
    """A page's figures, sorted into arrows, tags with a border, and the rest."""

    def __init__(
        self, page: Page, ink: Image, lattices: Sequence[Lattice], lines: Sequence[TextLine], by_rows: bool = False
    ) -> None:
        self.page, self.lattices = page, lattices
        self.prose = prose_boxes(lines)
        self.figures = find_figures(ink, lattices, lines)
        if by_rows:
            self.figures = [figure for figure in self.figures if _is_beside_rows(figure.box, lattices)]
        self.arrows: list[Arrow] = []
        self.pointed: dict[Figure, Arrow] = {}
        self.tags: dict[Figure, Snippet] = {}
        self.shapes: list[Figure] = []  # as in a bank, whose letters are no arrows
        for figure in sorted(self.figures, key=lambda figure: -figure.box.width):
            if not self._sort(figure):
                for part in self._parts(figure):
                    self._sort(part)
        drawn = {*self.tags, *(arrow.figure for arrow in self.arrows if not self._may_be_letter(arrow))}
        self.figures = [figure for figure in self.figures if figure not in drawn]

    def _parts(self, figure: Figure) -> list[Figure]:
        is_tall = figure.box.height > SHORTEST_RECTANGLE * self.cell_at(figure.box)
        return row_parts(figure, self.lattices) + (end_parts(figure) if is_tall else [])

    def _sort(self, figure: Figure) -> bool:
        """Whether the figure is an arrow or a tag, or lies in one."""
        cell = self.cell_at(figure.box)
        thickness, length = sorted((figure.box.width / cell, figure.box.height / cell))
        if not (THINNEST <= thickness <= THICKEST and length <= LONGEST):
            return False
        if length < SMALLEST_ARROW and not (length >= SMALLEST_TRIANGLE and self._is_level_triangle(figure)):
            return False
        if figure.lies_in_any((*self.tags, *self.shapes, *(arrow.figure for arrow in self.arrows))):
            return True
        if figure.convexity < CONVEX_TAG:
            self.shapes.append(figure)
        arrow = as_arrow(figure)
        if arrow and arrow.form is not Form.POINTED:
            self.arrows.append(arrow)
        elif thickness >= SMALLEST_TAG and figure.convexity >= CONVEX_TAG and min(figure.asymmetries) < LOPSIDED_TAG:
            if (arrow or length < LONGEST_TAG * thickness) and (text := enclosed_text(self.page, figure)):
                self.tags[figure] = text
                if arrow:
                    self.pointed[figure] = arrow
            elif arrow and length > 1.3 * thickness:
                self.arrows.append(arrow)
        return figure in self.tags or arrow in self.arrows

    def _is_level_triangle(self, figure: Figure) -> bool:
        arrow = figure.convexity >= FILLED_TRIANGLE and _is_beside_rows(figure.box, self.lattices) and as_arrow(figure)
        return bool(arrow and arrow.form is Form.TRIANGLE and arrow.towards in (Side.LEFT, Side.RIGHT))

    def cell_at(self, box: Box) -> float:
        return min(self.lattices, key=lambda lattice: lattice.box.gap(box)).cell_size

    def with_tag(self, arrow: Arrow) -> Sighting | None:
        """An arrow with the tag in it or next to it; None if it looks like a letter and has none."""
        box = arrow.figure.box
        cell = self.cell_at(box)
        pointer = Pointer(box, arrow.tip, arrow.towards, confidence=1 - 0.0005 - 0.004 * arrow.flaw**4)
        may_be_letter = self._may_be_letter(arrow)
        is_roomy = min(box.width, box.height) >= SMALLEST_TAG * cell and not may_be_letter
        if is_roomy and (text := enclosed_text(self.page, arrow.figure, arrow.load)):
            return Sighting(pointer, text, box)
        if arrow.load:
            return None
        if tag := _nearest(arrow, list(self.tags), cell):
            return Sighting(pointer, self.tags.pop(tag), tag.box, needs_text=may_be_letter)
        if arrow.towards in (Side.TOP, Side.BOTTOM):
            if may_be_letter or self._is_in_word(arrow.figure):
                return None
        elif arrow.form is not Form.SHAFTED and self._is_in_word(arrow.figure):
            return None
        text = self._bare_tag(arrow, cell)
        if may_be_letter and not (text and _is_behind(arrow, text.box)):
            return None
        return Sighting(pointer, text, needs_text=may_be_letter)

    def _may_be_letter(self, arrow: Arrow) -> bool:
        """Whether it may be a >, or an A, 1, V or Y: upright, as small as they are, and not plainly an arrow."""
        box = arrow.figure.box
        if arrow.form is Form.CHEVRON:
            return True
        if arrow.towards not in (Side.TOP, Side.BOTTOM) or box.height > TALLEST_GLYPH * self.cell_at(box):
            return False
        return arrow.towards is Side.TOP or arrow.form is Form.POINTED or arrow.flaw > PLAIN_FLAW

    def _is_in_word(self, figure: Figure) -> bool:
        box = figure.box
        near = (other for other in self.figures if other is not figure and other.box.gap(box) < 0.2 * box.height)
        return any(box.top < other.box.centre[1] < box.bottom and not figure.encloses(other) for other in near)

    def _bare_tag(self, arrow: Arrow, cell: float) -> Snippet | None:
        glyphs = [
            figure
            for figure in self.figures
            if figure is not arrow.figure and BARE_TAG_HEIGHTS[0] <= figure.box.height / cell <= BARE_TAG_HEIGHTS[1]
        ]
        first = _nearest(arrow, glyphs, cell)
        word = first and bare_word(self.page, first, glyphs)
        if not word or any(box.gap(word.box) < word.box.height for box in self.prose):
            return None
        return None if self._is_clue(word.box, arrow) else word

    def _is_clue(self, word: Box, arrow: Arrow) -> bool:
        """Whether a word is more likely an outside clue, of this grid or of the one behind the arrow."""
        if not _is_behind(arrow, word):
            return word.width < WORD_WIDTH * word.height
        return any(
            lattice.box.gap(word) < min(CLUE_REACH * lattice.cell_size, word.gap(arrow.figure.box))
            for lattice in self.lattices
        )

    def lone_tags(self, sightings: Sequence[Sighting]) -> list[Sighting]:
        """Pointed tags, and tags near a grid that have no arrow; not the numbers in a row of circles or dominoes."""
        others = [sighting.tag for sighting in sightings if sighting.tag]
        usual_cell = median_high(lattice.cell_size for lattice in self.lattices)
        lone = []
        for figure, text in self.tags.items():
            box, cell = figure.box, self.cell_at(figure.box)
            if text.box.height < SMALLEST_LONE_TEXT * usual_cell:  # the hole of a bold digit
                continue
            if arrow := self.pointed.get(figure):
                lone.append(Sighting(Pointer(box, arrow.tip, arrow.towards, confidence=0.999), text, needs_text=True))
                continue
            is_near = any(lattice.box.gap(box) < LONE_TAG_REACH * cell for lattice in self.lattices)
            is_alone = sum(other.box.gap(box) < cell for other in self.tags) <= 2
            is_like_others = any(self._are_alike(box, other) for other in others)
            if is_near and is_alone and (is_like_others or text.box.width > WORD_WIDTH * text.box.height):
                lone.append(Sighting(Pointer(box, box.centre, None), text, needs_text=True))
        return lone

    def _are_alike(self, tag: Box, other: Box) -> bool:
        shades = [float(crop(self.page.gray, box).mean()) for box in (tag, other)]
        return abs(tag.height / other.height - 1) < ALIKE and abs(shades[0] - shades[1]) < ALIKE * 255


def _is_beside_rows(box: Box, lattices: Sequence[Lattice]) -> bool:
    level = (lattice for lattice in lattices if lattice.box.top < box.centre[1] < lattice.box.bottom)
    return any(lattice.box.gap(box) < LONE_TAG_REACH * lattice.cell_size for lattice in level)


def _is_behind(arrow: Arrow, box: Box) -> bool:
    """Whether a box stands on an arrow's axis, on the side of its tail."""
    down, across = arrow.towards.step
    x, y = (a - b for a, b in zip(box.centre, arrow.figure.box.centre, strict=True))
    off_axis, size = (abs(y), box.height) if across else (abs(x), max(box.width, box.height))
    return x * across + y * down < 0 and off_axis <= 0.6 * size


def _nearest(arrow: Arrow, figures: Sequence[Figure], cell: float) -> Figure | None:
    """The figure that could be an arrow's tag: behind it, or failing that close alongside it."""
    box = arrow.figure.box
    near = sorted((f for f in figures if f.box.gap(box) <= TAG_REACH * cell), key=lambda figure: figure.box.gap(box))
    axis = 0 if arrow.towards in (Side.LEFT, Side.RIGHT) else 1
    alongside = (
        figure
        for figure in near
        if box[axis] <= figure.box.centre[axis] <= box[axis + 2] and figure.box.gap(box) <= TAG_REACH * cell / 3
    )
    return next((figure for figure in near if _is_behind(arrow, figure.box)), None) or next(alongside, None)
