"""The pages of a PDF."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pymupdf

from ingest.picture import PAGE_DPI, Picture, picture_of
from ingest.pixels.limits import MAX_SCAN_PIXELS, check_page_count, check_picture_size, scale_within_limit
from ingest.source.annotations import hide_markup
from ingest.straighten.frame import Frame, Projection
from puzzle_model.diagram import Box
from puzzle_model.errors import InputError, PasswordError

pymupdf.TOOLS.mupdf_display_errors(False)
pymupdf.TOOLS.mupdf_display_warnings(False)

MUPDF_ERRORS = (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase)
TAIL_BYTES = 2048
"""A whole PDF has its end marker within this much of its end."""
SCAN_COVER = 0.6
"""Pictures that cover this much of a page with next to no visible text are a scan of it, margins aside."""
STAMP_LETTERS = 60
"""A scanning program may print its name or a page number on a scan."""
STAMP_DRAWINGS = 5
"""And it may draw a logo or a frame, of up to so many paths."""
HAIRLINE = 1.0
"""In pixels. A line of width 0 is the thinnest that a printer can draw, but MuPDF makes it a faint gray."""
INLINE_PICTURE = re.compile(rb"\bBI\s*(/.{0,4000}?)\bID\s", re.DOTALL)
INLINE_SIDE = re.compile(rb"/(W|H)(?:idth|eight)?\s+\+?(\d{1,12})")


def is_pdf(head: bytes) -> bool:
    return b"%PDF-" in head


class PdfPages:
    def __init__(self, path: Path, password: str | None) -> None:
        self._path, self._password = path, password
        self._document = self._open()
        self.count: int = self._document.page_count
        self._notes: dict[int, tuple[str, ...]] = {}

    @cached_property
    def sha256(self) -> str:
        with self._path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    @property
    def has_fonts(self) -> bool:
        """On its first page, if that is whole."""
        with suppress(*MUPDF_ERRORS):
            return bool(self._document.get_page_fonts(0))
        return False

    def close(self) -> None:
        if not self._document.is_closed:
            self._document.close()

    def as_pdf(self) -> pymupdf.Document:
        with self._open() as document:
            return pymupdf.open(stream=document.tobytes(encryption=pymupdf.PDF_ENCRYPT_NONE), filetype="pdf")

    def page(self, number: int) -> pymupdf.Page:
        return self._document[number - 1]

    def picture(self, number: int) -> Picture:
        if self._notes:
            pymupdf.TOOLS.store_shrink(100)  # MuPDF keeps each page's decoded pictures until the file is closed
        try:
            return self._render(self.page(number))
        except MUPDF_ERRORS:
            raise InputError(f"page {number} of {self._path.name} is damaged: get a fresh copy of the file") from None
        finally:
            pymupdf.TOOLS.reset_mupdf_warnings()  # or they pile up

    def _open(self) -> pymupdf.Document:
        name = self._path.name
        damaged = InputError(f"{name} is damaged or cut off: download or copy it again")
        try:
            document = pymupdf.open(self._path, filetype="pdf")
            if document.needs_pass and not document.authenticate(self._password or ""):
                cause = "the password is wrong" if self._password else "it needs a password"
                raise PasswordError(f"{name} is locked and {cause}: give the right one with --password")
            # MuPDF rebuilds what it can of a cut-off file, and the missing part would come out as blank paper.
            if document.page_count == 0 or (document.is_repaired and not self._is_whole()):
                raise damaged
        except MUPDF_ERRORS:
            raise damaged from None
        check_page_count(name, document.page_count)
        return document

    def _is_whole(self) -> bool:
        with self._path.open("rb") as file:
            file.seek(max(0, self._path.stat().st_size - TAIL_BYTES))
            return b"%%EOF" in file.read()

    def _render(self, page: pymupdf.Page) -> Picture:
        for width, height in _picture_sizes(page):
            check_picture_size(f"page {page.number + 1} of {self._path.name}", width, height)
        if page.number not in self._notes:
            self._notes[page.number] = hide_markup(page)
        scan = _find_scan(page)
        area = scan.area if scan else page.rect
        if scan:
            scale = scale_within_limit(area.width, area.height, scan.scale, MAX_SCAN_PIXELS)
        else:
            scale = scale_within_limit(area.width, area.height, PAGE_DPI / 72)
        in_colour = scan is None or scan.in_colour
        colours = pymupdf.csRGB if in_colour else pymupdf.csGRAY
        with _solid_hairlines():
            pixmap = page.get_pixmap(matrix=pymupdf.Matrix(scale, scale), clip=area, colorspace=colours)
        pixels = np.frombuffer(pixmap.samples_mv, np.uint8).reshape(pixmap.height, pixmap.width, pixmap.n)
        to_points = Projection.scaling(1 / scale, 1 / scale) @ Projection.shift(pixmap.x, pixmap.y)
        return picture_of(
            pixels if in_colour else pixels[..., 0], Frame((to_points,)), scan is None, self._notes[page.number]
        )


def _picture_sizes(page: pymupdf.Page) -> Iterator[tuple[int, int]]:
    """MuPDF unpacks a picture that stands among the drawing commands as soon as it meets it, so we look ahead."""
    yield from ((width, height) for _, _, width, height, *_ in page.get_images())
    for xref in {*page.get_contents(), *(form[0] for form in page.get_xobjects())}:
        commands = page.parent.xref_stream(xref) or b""
        for header in INLINE_PICTURE.findall(commands) if b"BI" in commands else ():
            sides = dict(INLINE_SIDE.findall(header))
            yield int(sides.get(b"W", 0)), int(sides.get(b"H", 0))


@contextmanager
def _solid_hairlines() -> Iterator[None]:
    """The setting is global, and the program that calls us may use MuPDF too."""
    before = pymupdf.mupdf.fz_graphics_min_line_width()
    pymupdf.TOOLS.set_graphics_min_line_width(HAIRLINE)
    try:
        yield
    finally:
        pymupdf.TOOLS.set_graphics_min_line_width(before)


class _Scan(NamedTuple):
    area: pymupdf.Rect
    scale: float
    """Its own pixels for each point."""
    in_colour: bool


def _find_scan(page: pymupdf.Page) -> _Scan | None:
    """The scan that this page is, or None if it was typeset."""
    pictures = [(pymupdf.Rect(info["bbox"]).get_area(), info) for info in page.get_image_info()]
    enough = SCAN_COVER * page.rect.get_area()
    if sum(area for area, _ in pictures) < enough:
        return None
    marks = page.get_bboxlog()
    # Whatever was drawn before a picture that fills the page lies under it: some scanners hide their text so.
    covers = [
        i for i, (kind, box) in enumerate(marks) if kind == "fill-image" and pymupdf.Rect(box).get_area() > enough
    ]
    on_top = [kind for kind, _ in marks[covers[-1] if covers else 0 :]]
    if sum(kind.endswith("-path") for kind in on_top) > STAMP_DRAWINGS:
        return None
    if "fill-text" in on_top and _visible_letters(page) > STAMP_LETTERS:
        return None
    largest = max(area for area, _ in pictures)
    scale = max((info["width"] * info["height"] / area) ** 0.5 for area, info in pictures if area > largest / 4)
    bounds = Box.union(Box(*info["bbox"]) for _, info in pictures)
    shown = pymupdf.Rect(*bounds) * page.rotation_matrix & page.rect
    return (
        None
        if shown.is_empty
        else _Scan(shown, scale, any(info["colorspace"] > 1 or "Indexed" in info["cs-name"] for _, info in pictures))
    )


def _visible_letters(page: pymupdf.Page) -> int:
    hidden = 3  # the text rendering mode of a scanner's OCR layer
    return sum(len(span["chars"]) for span in page.get_texttrace() if span["type"] != hidden and span["opacity"] > 0)
