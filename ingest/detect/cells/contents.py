"""Gives each cell's contents the meaning that the genre has for them; what is left over becomes a stray."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ingest.detect.cells import text, unexplained
from ingest.detect.cells.arrows import take_arrow
from ingest.detect.cells.blobs import Blob
from ingest.detect.cells.circles import is_circle
from ingest.detect.cells.classes import Figure, Spot
from ingest.detect.cells.dots import dot_finding, read_dots
from ingest.detect.cells.key_dots import KeyDots, is_lone_dot
from ingest.detect.cells.letters import as_letter, items_of, legible
from ingest.detect.cells.network import BLANK, Chances
from ingest.detect.cells.scene import DARK, TINTED, Scene, finding, ranked, scene_of
from ingest.detect.cells.sums import read_sums
from ingest.detect.cells.writing import cut_figure, cut_text, is_ringed
from ingest.detection import Detection
from ingest.page import Page
from ingest.pixels.quick import quantile
from puzzle_model.diagram import Lattice
from puzzle_model.expected import Dots, Expected, Use
from puzzle_model.grid import Cell, Side
from puzzle_model.place import PRESENT, Layer, Mark, Place

_SQUARES = frozenset({Mark.BLACK_SQUARE, Mark.ROUNDED_SQUARE})
_FRAMES = {Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE, *_SQUARES, Figure.SQUARE, Figure.DIAMOND, Spot.GRAY_DISC}
_DOT_COLOURS: dict[str, str] = {Mark.WHITE_CIRCLE: "white", Mark.BLACK_CIRCLE: "black"}
_CROSSES = Mark.CROSS, Mark.PLUS
_DISCS = Spot.DOT, Spot.GRAY_DISC
_ODD_HEIGHT = 0.6  # ink lower than this share of the grid's usual text is no text
_SOME_TEXT = 0.02  # the chance from which text is read, so that a repair may use it
_SOME_FRAME = 0.15
_WHOLE_RING, _HOLLOW = 0.85, 0.6  # the inked share of a ring's outline, and the most of its box
_NOTHING_BUT_TEXT = 0.1
_HALFTONE_DOT = 0.8  # the chance that what looks like a picture there is the grain of a pale key dot
_HALFTONE_ODDS = 20  # against a figure on a gray disc in a scan, whose grain may look like one
_ARROW_ODDS = 30  # for a number's having an arrow, where the genre's numbers do


def read_cells(page: Page, lattice: Lattice, expected: Expected) -> Detection:
    """Everything inside the grid but its borders and fills."""
    scene = scene_of(page, lattice)
    found = read_dots(scene, expected.dots)
    reader = _Reader(scene, expected if expected.has_genre else _as_it_looks(scene, expected, found), found)
    for cell, sight in scene.sights.items():
        if sight is not BLANK:
            reader.read(cell)
    reader.finish()
    found.strays = unexplained.without_smudges(scene, found.strays)
    return found


def _as_it_looks(scene: Scene, expected: Expected, dots: Detection) -> Expected:
    """With no genre, a circle is a dot only among dots on lines, and a diagonal parts sums only among many."""
    split = [sight for sight in scene.sights.values() if sight.likeliest("figure") == Figure.FALLING]
    has_sums = sum(bool(sight.likeliest("text")) for sight in split) > 2
    return replace(expected, sums=has_sums, dots=expected.dots if any(dot.value for dot in dots.findings) else None)


class _Reader:
    def __init__(self, scene: Scene, expected: Expected, found: Detection) -> None:
        self.scene, self.expected, self.found = scene, expected, found
        self.key_dots = KeyDots(scene)
        self.is_crowded = bool(found.strays) or any(dot.value for dot in found.findings)
        """Whether dots on the lines reach into the cells."""
        self.texts: dict[Cell, tuple[list[Blob], float]] = {}
        self.others: list[tuple[Cell, str]] = []
        """The figures and spots that the genre has no meaning for."""
        self.meanings: dict[str, str] = {mark: mark.value for mark in expected.marks}
        if alike := expected.marks & _SQUARES:
            self.meanings |= dict.fromkeys(_SQUARES - alike, min(alike).value)
        if expected.marks == {Mark.CROSS}:  # both say that a cell stays empty
            self.meanings[Figure.DASH] = Mark.CROSS.value
        self.printed = {*self.meanings, *[Figure.FALLING] * expected.sums}
        if expected.dots is Dots.ANYWHERE:
            self.meanings |= _DOT_COLOURS
            self.printed |= {*_DOT_COLOURS}

    def read(self, cell: Cell) -> None:
        scene, expected = self.scene, self.expected
        has_only_key_dots = expected.key_dots and Mark.BLACK_CIRCLE not in self.meanings
        if scene.scanned and has_only_key_dots and self.key_dots.is_like_the_plain_ones(cell):
            self._add(Layer.KEY_DOT, cell, {PRESENT: 1})
            return
        figures = scene.belief(cell, "figure", self.printed)
        if scene.scanned and expected.key_dots and scene.sights[cell].likeliest("spot") == Spot.GRAY_DISC:
            figures = ranked(figures | {"": figures[""] * _HALFTONE_ODDS})
        figure, presence = next(iter(figures)), 1 - scene.belief(cell, "text", self._text_classes())[""]
        if figure == Figure.FALLING and expected.sums:
            self.found.extend(read_sums(scene, cell, cut_text(scene, cell) if presence > _SOME_TEXT else [], presence))
            return
        if presence > _SOME_TEXT and self._read_by_outline(cell):
            return
        blobs = (
            cut_text(scene, cell, expected.arrows and expected.has_genre and not expected.bare_arrows)
            if presence > _SOME_TEXT
            else []
        )
        if blobs and expected.has_genre and not expected.arrows and scene.sights[cell].likeliest("arrow"):
            blobs = legible(scene, cell, expected.texts) or blobs  # a 1 may look like an arrow by the other digits
        if letter := as_letter(scene, cell, expected.texts, figure, figure in self.meanings, presence, blobs):
            figure, figures, presence, blobs = "", {"": 1}, 1, letter
        elif figure == Mark.CROSS:
            blobs = []
        elif figure == Figure.TRIANGLE and expected.bare_arrows:
            figure, figures = "", {"": 1}
        has_text = bool(blobs) and presence > 0.5
        if expected.key_dots and figure in _DOT_COLOURS and figure not in self.meanings and not has_text:
            self._add(Layer.KEY_DOT, cell, {PRESENT: 1 - figures[""], "": figures[""]})
            return
        if expected.key_dots and scene.scanned and figure in (Figure.PICTURE, Figure.SUN) and not has_text:
            self._add(Layer.KEY_DOT, cell, {PRESENT: _HALFTONE_DOT, "": 1 - _HALFTONE_DOT})
            return
        has_more = not figure and unexplained.has_more_ink(scene, cell, blobs if has_text else [])
        if has_text and has_more and is_ringed(scene, cell):
            figure, figures, has_more = Mark.WHITE_CIRCLE, {Mark.WHITE_CIRCLE: 1, "": 0}, False
        if has_text and not figure and not has_more:  # a round letter is no circle
            figures = {"": 1}
        spot = self._read_spot(cell, figures, blobs if has_text else [])
        self._read_figure(cell, figures, has_text)
        arrow = self._read_arrow(cell, has_text, has_more or bool(figure)) if figure != Figure.TRIANGLE else ""
        if has_more and not (spot or arrow or self.is_crowded):
            if whole := legible(scene, cell, expected.texts):
                blobs, presence = whole, 1
            else:
                self._stray(cell, unexplained.UNKNOWN)
        if blobs:
            self._read_text(cell, blobs, presence)

    def finish(self) -> None:
        """Judges each cell's contents beside those of the others."""
        lettered = {cell for cell, (_, presence) in self.texts.items() if presence > 0.5}
        if self.expected.texts and not self.expected.texts.in_corner:
            for cell in unexplained.showing_through(self.scene, lettered, self.texts.keys() - lettered):
                del self.texts[cell]
            lettered &= self.texts.keys()
        are_all_framed = all(map(self._may_be_framed, lettered))
        dotted = Counter(cell[1] for cell, name in self.others if name in _DISCS)
        for cell, name in self.others:
            is_style = name in _FRAMES and cell in lettered and are_all_framed
            # A grid that was cut out of a booklet keeps the dots of its key, one to a column.
            is_for_key = name in _DISCS and not self.expected.key_marks and len(dotted) == dotted.total() > 2
            is_ruling = name == Spot.DOT and dotted.total() + len(lettered) >= len(self.scene.sights) and bool(lettered)
            if not (is_style or is_for_key or is_ruling):
                self._stray(cell, unexplained.name(name))
        if (texts := self.expected.texts) and self.texts:
            usual = np.median([self.texts[cell][0][0].box.height for cell in lettered or self.texts])
            for cell, (items, presence) in self.texts.items():
                if texts.most_items > 1 or items[0].box.height >= _ODD_HEIGHT * usual:
                    self.found.spots.append(text.spot(self.scene, Place(Layer.TEXT, *cell), items, texts, presence))
                elif presence > 0.5:
                    self._stray(cell, "a small mark")

    def _read_by_outline(self, cell: Cell) -> bool:
        """What the network may take for text: an arrow by a number, a key dot, a ring where there can be no O."""
        expected = self.expected
        if expected.texts and expected.arrows and (arrow := take_arrow(cut_figure(self.scene, cell))):
            self._add(Layer.ARROW, cell, {arrow[0]: 1})
            self._read_text(cell, arrow[1], 1)
            return True
        if expected.key_dots and not self.scene.scanned and is_lone_dot(cut_figure(self.scene, cell)):
            self._add(Layer.KEY_DOT, cell, {PRESENT: 1})
            return True
        if not expected.texts and Mark.WHITE_CIRCLE in self.meanings:
            blobs = cut_figure(self.scene, cell)
            if len(blobs) == 1 and is_circle(blobs[0], _WHOLE_RING) and blobs[0].mask.mean() < _HOLLOW:
                self._read_figure(cell, {Mark.WHITE_CIRCLE: 1, "": 0}, has_text=False)
                return True
        return False

    def _may_be_framed(self, cell: Cell) -> bool:
        heads = self.scene.sights[cell].chances
        return sum(heads[head].get(name, 0) for head in ("figure", "spot") for name in _FRAMES) > _SOME_FRAME

    def _text_classes(self) -> tuple[str, ...]:
        return ("dark", "light") if self.expected.texts else ()

    def _add(self, layer: Layer, cell: Cell, chances: Chances) -> None:
        self.found.findings += finding(Place(layer, *cell), chances, self.scene.lattice.cell_box(cell))

    def _read_spot(self, cell: Cell, figures: Chances, written: list[Blob]) -> str:
        """A disc that is no key dot may be a gray piece or a galaxy's centre, and then counts among the `figures`."""
        expected = self.expected
        is_piece = Mark.BLACK_CIRCLE in self.meanings and not expected.key_dots and not next(iter(figures))
        pieces = () if not is_piece else _DISCS if expected.dots is Dots.ANYWHERE else (Spot.GRAY_DISC,)
        spots = self.scene.belief(cell, "spot", _DISCS if expected.key_dots else pieces)
        spot = next(iter(spots))
        if expected.key_dots:
            self._add(Layer.KEY_DOT, cell, self.key_dots.chances(cell, written))
        elif (spot in pieces or pieces == _DISCS) and not written and not self._has_black_circles(spot):
            moved = figures[""] * sum(spots.get(piece, 0) for piece in pieces)
            figures[""] -= moved
            figures[Mark.BLACK_CIRCLE] = figures.get(Mark.BLACK_CIRCLE, 0) + moved
        elif spot == Spot.DOT and (self.scene.sights[cell].likeliest("arrow") or next(iter(figures)) in _CROSSES):
            return ""  # an arrow's head, or where two bold strokes meet
        elif spot and not (spot == Spot.SMALL_SQUARE and self._is_gray(cell)):
            self._note(cell, spot, spots, bool(written))
        return spot

    def _note(self, cell: Cell, name: str, chances: Chances, has_text: bool) -> None:
        """A bold or blurred glyph may itself look a little like a figure."""
        if not has_text or chances[""] < _NOTHING_BUT_TEXT:
            self.others.append((cell, name))

    def _has_black_circles(self, spot: str) -> bool:
        """Gray circles beside black ones and white ones are a third kind."""
        kinds = {sight.likeliest("figure") for sight in self.scene.sights.values()}
        return spot == Spot.GRAY_DISC and self.expected.dots is not Dots.ANYWHERE and kinds >= {*_DOT_COLOURS}

    def _is_gray(self, cell: Cell) -> bool:
        return self.expected.fills is not Use.NONE and self.scene.darkness[cell] > TINTED

    def _is_shade_of_cell(self, cell: Cell) -> bool:
        return (quantile(self.scene.window(cell), 0.5) > DARK) == (self.scene.darkness[cell] > DARK)

    def _read_figure(self, cell: Cell, figures: Chances, has_text: bool) -> None:
        figure, texts = max(figures, key=figures.__getitem__), self.expected.texts
        if figure and figure not in self.meanings:
            parts_letters = figure == Figure.RISING and has_text and texts and texts.most_items > 1
            is_fill = figure == Figure.SQUARE or (figure in _SQUARES and self._is_shade_of_cell(cell))
            if not parts_letters and not (is_fill and self._is_gray(cell)):
                self._note(cell, figure, figures, has_text)
            return
        chances: Chances = {"": figures[""]}
        for name, meaning in self.meanings.items():
            meaning = (
                self.meanings[figure] if {name, figure} <= _SQUARES else meaning
            )  # a genre means one thing by both
            chances[meaning] = chances.get(meaning, 0) + figures.get(name, 0)
        if self.expected.dots is Dots.ANYWHERE and figure in ("", *_DOT_COLOURS):
            present = sum(chances[colour] for colour in _DOT_COLOURS.values())
            self.found.findings += dot_finding(self.scene, (2 * cell[0] + 1, 2 * cell[1] + 1), chances[""], present)
        else:
            marks = {name: chance for name, chance in chances.items() if name not in _DOT_COLOURS.values()}
            self._add(Layer.MARK, cell, marks)

    def _read_arrow(self, cell: Cell, has_text: bool, has_more: bool) -> str:
        sides = [side.value for side in Side] if self.expected.arrows else []
        arrows = self.scene.belief(cell, "arrow", sides)
        needs_text = self.expected.has_genre and not self.expected.bare_arrows
        if sides and has_text and needs_text:
            arrows[""] /= _ARROW_ODDS
        arrow, total = max(arrows, key=arrows.__getitem__), sum(arrows.values())
        if sides and arrow in ("", *sides) and (has_text or not needs_text):
            chances = {name: arrows.get(name, 0) / total for name in ("", *sides)}
            self._add(Layer.ARROW, cell, chances)
        elif arrow and (not has_text or has_more):
            self._stray(cell, unexplained.ARROW)
        return arrow

    def _read_text(self, cell: Cell, blobs: list[Blob], presence: float) -> None:
        texts = self.expected.texts
        if texts and (items := items_of(self.scene, blobs, texts)):
            self.texts[cell] = items, presence
        elif presence > 0.5 and not all(unexplained.is_speck(self.scene, blob) for blob in blobs):
            self._stray(cell, unexplained.TEXT)

    def _stray(self, cell: Cell, what: str) -> None:
        self.found.strays.append(unexplained.stray(self.scene, cell, what))
