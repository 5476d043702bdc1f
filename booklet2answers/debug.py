"""Overlays that show what each stage of the reading saw. They are Pillow images, so notebooks display them."""

import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from ingest.page import Page
from puzzle_model.diagram import Box, Diagram, Finding, Point, Survey
from puzzle_model.drawing.style import BLUE, ORANGE, RED
from puzzle_model.place import PRESENT, Layer
from puzzle_model.storage import write_atomically

_LONG_SIDE = 2000  # in pixels
_GREEN = "#12883e"
_PURPLE = "#9c27b0"
_CLUE_LEVELS = (0.97, 0.8)
_WORD_LEVELS = (0.85, 0.6)
"""The least confidence for green and for orange. Tesseract gives even clean words no more than about 0.96."""
_UNLABELLED = (Layer.BORDER_RIGHT, Layer.BORDER_BELOW, Layer.FILL, Layer.DOT)
"""So many of these stand close together that a label goes only on an unsure one."""


def write_overlays(folder: Path, page: Page, survey: Survey, diagrams: Mapping[int, Diagram]) -> None:
    """`page-003-1-straightened.png` and so on, one for each stage."""
    stages = {
        "straightened": straightened(page),
        "text": text_lines(page, survey),
        "lattices": lattices(page, survey),
        "pointers": pointers(page, survey),
        "findings": findings(page, diagrams.values()),
        "strays": strays(page, diagrams.values()),
    }
    for order, (name, image) in enumerate(stages.items(), 1):
        data = io.BytesIO()
        image.save(data, "PNG", compress_level=2)
        write_atomically(Path(folder) / f"page-{page.number:03}-{order}-{name}.png", data.getvalue())


def straightened(page: Page) -> Image.Image:
    image = Image.fromarray(page.gray)
    image.thumbnail((_LONG_SIDE, _LONG_SIDE), Image.Resampling.BOX)
    return image


def text_lines(page: Page, survey: Survey) -> Image.Image:
    """Each line as it was read, written over its print, with its words coloured by confidence."""
    canvas = _Canvas(page, f"Text: {len(survey.lines)} lines, from {'pixels' if survey.from_ocr else 'the PDF'}", 0.8)
    for line in survey.lines:
        canvas.frame(line.box, "#9db8e6", width=1)
        for word in line.words:
            canvas.write(word.box, word.text, _colour(word.confidence, _WORD_LEVELS), 0.85 * line.size)
    return canvas.image


def lattices(page: Page, survey: Survey) -> Image.Image:
    canvas = _Canvas(page, f"Lattices: {len(survey.lattices)}")
    for index, lattice in enumerate(survey.lattices):
        for row, col in lattice.grid.cells:
            corners = [lattice.point(row + down, col + across) for across, down in Box(0, 0, 1, 1).corners]
            canvas.line([*corners, corners[0]], BLUE)
        size = f"{lattice.grid.rows} x {lattice.grid.cols}"
        canvas.label(lattice.box, f"#{index}  {size}  {lattice.ruling}  {lattice.confidence:.0%}", BLUE)
    return canvas.image


def pointers(page: Page, survey: Survey) -> Image.Image:
    canvas = _Canvas(page, f"Arrows and tags: {len(survey.pointers)}")
    for pointer in survey.pointers:
        colour = _colour(min(pointer.confidence, pointer.text_confidence))
        canvas.frame(pointer.box, colour)
        canvas.frame(Box(*pointer.tip, *pointer.tip).grown(pointer.box.height / 10), _PURPLE, width=4)
        canvas.label(pointer.box, f"{pointer.text} {pointer.towards or ''}".strip(), colour)
    return canvas.image


def findings(page: Page, diagrams: Iterable[Diagram]) -> Image.Image:
    canvas = _Canvas(page, "Findings: green is sure, orange less so, red unsure")
    found = [finding for diagram in diagrams for finding in diagram.findings]
    for finding in sorted(found, key=lambda finding: -finding.confidence):
        colour = _colour(finding.confidence)
        if finding.value or colour != _GREEN:
            canvas.frame(finding.box, colour)
            canvas.label(finding.box, _caption(finding, is_sure=colour == _GREEN), colour)
    return canvas.image


def strays(page: Page, diagrams: Iterable[Diagram]) -> Image.Image:
    canvas = _Canvas(page, "Unexplained ink in purple; all that belongs to a grid in blue")
    for diagram in diagrams:
        canvas.frame(diagram.extent or diagram.lattice.box, BLUE)
        for stray in diagram.strays:
            canvas.frame(stray.box, _PURPLE, width=3)
            canvas.label(stray.box, stray.what, _PURPLE)
    return canvas.image


def _colour(confidence: float, levels: tuple[float, float] = _CLUE_LEVELS) -> str:
    return _GREEN if confidence >= levels[0] else ORANGE if confidence >= levels[1] else RED


def _caption(finding: Finding, is_sure: bool) -> str:
    value = str(finding.place.layer) if finding.value == PRESENT else finding.value
    if is_sure:
        is_mark = finding.place.layer is Layer.MARK
        short = "".join(word[0] for word in value.split("-")) if is_mark and "-" in value else value
        return "" if finding.place.layer in _UNLABELLED else short
    rivals = "".join(f", {rival or 'nothing'} {chance:.0%}" for rival, chance in finding.runners_up[:1])
    return f"{value or 'nothing'} {finding.confidence:.0%}{rivals}"


class _Canvas:
    """The page, faded so that colour stands out. It takes positions in the page's own pixels."""

    def __init__(self, page: Page, title: str, fading: float = 0.5) -> None:
        small = straightened(page)
        self.scale = small.width / page.gray.shape[1]
        self.image = small.point(lambda level: level + (255 - level) * fading).convert("RGB")
        self.pen = ImageDraw.Draw(self.image)
        self.font = ImageFont.load_default(max(11, max(small.size) // 130))
        self._plate((0, 0), f"Page {page.number}. {title}", "#202428", "la")

    def line(self, points: Sequence[Point], colour: str) -> None:
        self.pen.line([(x * self.scale, y * self.scale) for x, y in points], colour, 2)

    def frame(self, box: Box, colour: str, width: int = 2) -> None:
        self.pen.rectangle(Box(*(side * self.scale for side in box)).grown(width + 1), outline=colour, width=width)

    def label(self, box: Box, text: str, colour: str) -> None:
        if text:
            self._plate((box.left * self.scale, box.top * self.scale - 5), text, colour, "ld")

    def write(self, box: Box, text: str, colour: str, size: float) -> None:
        x, y = box.centre
        self.pen.text((x * self.scale, y * self.scale), text, colour, anchor="mm", font_size=max(size * self.scale, 6))

    def _plate(self, at: Point, text: str, colour: str, anchor: str) -> None:
        self.pen.rectangle(Box(*self.pen.textbbox(at, text, self.font, anchor)).grown(2), colour)
        self.pen.text(at, text, "white", self.font, anchor)
