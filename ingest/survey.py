"""A page at first sight: its picture, text, lattices and pointers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ingest.detect.figures import prose_boxes
from ingest.detect.lattice import find_drawings
from ingest.detect.pointers import find_pointers
from ingest.detect.sketch import sketch
from ingest.ocr.prose import read_prose
from ingest.ocr.text_layer import SheetText, TextLayer
from ingest.page import Page
from ingest.source import Source
from ingest.straighten.frame import Frame
from ingest.straighten.straighten import straighten
from puzzle_model.diagram import Lattice, Survey, TextLine

LOGO_SHARE = 0.2
"""Up to this share of a page's text may come from its pictures, and it still counts as having a text layer."""


class Surveyed(NamedTuple):
    page: Page
    survey: Survey
    frame: Frame


def survey_page(source: Source, number: int) -> Surveyed:
    page, frame, layer = _load(source, number)
    return Surveyed(page, survey_of(page, layer), frame)


def survey_of(page: Page, layer: TextLayer | None = None) -> Survey:
    lattices, figures = find_drawings(page, prose_boxes(layer.lines) if layer else ())
    lines, from_ocr = _read_lines(page, lattices, layer)
    pointers = tuple(find_pointers(page, lattices, lines))
    height, width = page.gray.shape
    sketches = tuple(sketch(page, lattice) for lattice in lattices)
    return Survey(page.number, width, height, lines, lattices, pointers, from_ocr, figures=figures, sketches=sketches)


def load_page(source: Source, number: int) -> tuple[Page, Frame]:
    """The same page and frame as `survey_page` gives, without the cost of the survey."""
    page, frame, _ = _load(source, number)
    return page, frame


def _read_lines(page: Page, lattices: Sequence[Lattice], layer: TextLayer | None) -> tuple[tuple[TextLine, ...], bool]:
    """The page's lines of text, and whether they were read from its pixels."""
    known = layer.lines if layer else ()
    read = read_prose(page, lattices, known, patched=bool(layer and layer.patched))
    lines = tuple(sorted([*known, *read], key=lambda line: (line.box.top, line.box.left)))
    share_read = sum(len(line.text) for line in read) / max(1, sum(len(line.text) for line in lines))
    return lines, not known or share_read > LOGO_SHARE


def _load(source: Source, number: int) -> tuple[Page, Frame, TextLayer | None]:
    picture = source.picture(number)
    sheet = source.text_page(number) if picture.typeset else None
    if sheet is None:
        return *straighten(picture, number), None
    text = SheetText(sheet)
    page, frame = straighten(picture, number, text.turns)
    layer = text.layer(page, frame)
    return replace(page, letters=layer.letters), frame, layer
