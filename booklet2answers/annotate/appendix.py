"""Pages added at the end, for what the original pages cannot show."""

from collections.abc import Collection, Sequence

import pymupdf

from booklet2answers.annotate.painter import paint, placed, wrapped
from booklet2answers.output.presentation import label_of, status_words, style_for
from booklet2answers.wording import title
from puzzle_model.drawing import Picture
from puzzle_model.drawing.primitives import BLACK, Text
from puzzle_model.drawing.style import BLUE, RED
from puzzle_model.pictures import draw_result
from puzzle_model.result import Result

# In points.
_WIDTH, _HEIGHT, _MARGIN = 595, 842, 48
_COLUMN = _WIDTH - 2 * _MARGIN
_CELL = 20  # at the most
_GAP = 24  # between two solutions
_TEXT_ROOM = 80
"""What a heading and its key need to stay on their picture's page."""


def add_appendix(document: pymupdf.Document, results: Sequence[Result], drawn_pages: Collection[int]) -> None:
    """A puzzle gets a picture unless its solution is drawn on one of these original pages."""
    if len(document) and not results:
        return
    flow = _Flow(document)
    flow.write("Solutions and notes" if results else "No puzzle was found.", 16, BLUE, bold=True)
    for result in results:
        reading = result.reading
        needs_picture = result.second_solution or reading.lattice is None or reading.page not in drawn_pages
        pictures = draw_result(result, style_for(reading.rules)) if needs_picture else []
        scale = min([_CELL, *(_fit(picture, len(pictures)) for picture in pictures)])
        height = max((picture.box.height * scale for picture in pictures), default=0)
        flow.skip(14, then_needs=height + _TEXT_ROOM)
        heading = f"{label_of(reading)}: {title(reading.rules)}, page {reading.page}"
        flow.write(f"{heading} ({status_words(result)})", 11, BLACK, bold=True)
        flow.write(result.key or "", 11, BLUE, bold=True)
        for doubt in result.doubts:
            flow.write(doubt.text, 9.5, RED)
        if result.second_solution:
            flow.write("Two of its solutions; the dashed line runs round the cells in which they differ.", 9.5, BLACK)
        if pictures:
            flow.show(pictures, scale, height)
            link_to_penpa(document[-1], pymupdf.Rect(_MARGIN, flow.y - height, _WIDTH - _MARGIN, flow.y), result)


def link_to_penpa(page: pymupdf.Page, area: pymupdf.Rect, result: Result) -> None:
    if result.penpa:
        page.insert_link({"kind": pymupdf.LINK_URI, "from": area, "uri": result.penpa})


def _fit(picture: Picture, abreast: int) -> float:
    box = picture.box
    return min((_COLUMN - _GAP * (abreast - 1)) / abreast / box.width, 0.6 * _HEIGHT / box.height)


class _Flow:
    def __init__(self, document: pymupdf.Document) -> None:
        self.document = document
        self.y: float = _HEIGHT

    def skip(self, gap: float, then_needs: float) -> None:
        self.y += gap
        if self.y + then_needs > _HEIGHT - _MARGIN:
            self.document.new_page(width=_WIDTH, height=_HEIGHT)
            self.y = _MARGIN

    def write(self, text: str, size: float, colour: str, bold: bool = False) -> None:
        for line in wrapped(text, _COLUMN, size, bold=bold):
            self.skip(0, then_needs=size)
            words = Text((0, size / 2), line, size, colour, bold=bold, flush_left=True)
            paint(self.document[-1], [words], placed(_MARGIN, self.y))
            self.y += 1.4 * size

    def show(self, pictures: Sequence[Picture], scale: float, height: float) -> None:
        self.skip(8, then_needs=height)
        left: float = _MARGIN
        for picture in pictures:
            box = picture.box
            paint(self.document[-1], picture.items, placed(left - box.left * scale, self.y - box.top * scale, scale))
            left += box.width * scale + _GAP
        self.y += height + 6
