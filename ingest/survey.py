"""A page at first sight: its picture, text, lattices and pointers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ingest.detect.figures import prose_boxes
from ingest.detect.lattice import find_drawings
from ingest.detect.pointers import find_pointers
from ingest.detect.sketch import sketch
from ingest.ocr.prose import UnreadProse, read_prose
from ingest.ocr.text_layer import SheetText, TextLayer
from ingest.page import Page
from ingest.source import Source
from ingest.straighten.frame import Frame
from ingest.straighten.straighten import straighten
from puzzle_model.diagram import Survey, TextLine

LOGO_SHARE = 0.2
"""Up to this share of a page's text may come from its pictures, and it still counts as having a text layer."""


class Surveyed(NamedTuple):
    page: Page
    survey: Survey
    frame: Frame


class _Draft:
    """A survey that waits for its prose to be read."""

    def __init__(self, page: Page, layer: TextLayer | None) -> None:
        self._page, self._known = page, layer.lines if layer else ()
        self._lattices, self._figures = find_drawings(page, prose_boxes(self._known))
        self.prose = UnreadProse(page, self._lattices, self._known, patched=bool(layer and layer.patched))

    def completed(self, read: Sequence[TextLine]) -> Survey:
        page, lattices = self._page, self._lattices
        lines = tuple(sorted([*self._known, *read], key=lambda line: (line.box.top, line.box.left)))
        share_read = sum(len(line.text) for line in read) / max(1, sum(len(line.text) for line in lines))
        from_ocr = not self._known or share_read > LOGO_SHARE
        pointers = tuple(find_pointers(page, lattices, lines))
        height, width = page.gray.shape
        sketches = tuple(sketch(page, lattice) for lattice in lattices)
        return Survey(
            page.number, width, height, lines, lattices, pointers, from_ocr, figures=self._figures, sketches=sketches
        )


def survey_page(source: Source, number: int) -> Surveyed:
    return survey_pages(source, [number])[0]


def survey_pages(source: Source, numbers: Sequence[int]) -> list[Surveyed]:
    """The same as one by one, but Tesseract starts once for the prose of them all."""
    loaded = [_load(source, number) for number in numbers]
    surveys = _completed([_Draft(page, layer) for page, _, layer in loaded])
    return [Surveyed(page, survey, frame) for (page, frame, _), survey in zip(loaded, surveys, strict=True)]


def survey_of(page: Page) -> Survey:
    return _completed([_Draft(page, None)])[0]


def load_page(source: Source, number: int) -> tuple[Page, Frame]:
    """The same page and frame as `survey_page` gives, without the cost of the survey."""
    page, frame, _ = _load(source, number)
    return page, frame


def _completed(drafts: Sequence[_Draft]) -> list[Survey]:
    return list(map(_Draft.completed, drafts, read_prose([draft.prose for draft in drafts])))


def _load(source: Source, number: int) -> tuple[Page, Frame, TextLayer | None]:
    picture = source.picture(number)
    sheet = source.text_page(number) if picture.typeset else None
    if sheet is None:
        return *straighten(picture, number), None
    text = SheetText(sheet)
    page, frame = straighten(picture, number, text.turns)
    layer = text.layer(page, frame)
    return replace(page, letters=layer.letters), frame, layer
