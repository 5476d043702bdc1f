"""Opens an input, whatever its kind, as a series of pages."""

import os
import re
from pathlib import Path
from types import TracebackType
from typing import Self

import pymupdf

from ingest.picture import Picture
from ingest.source.images import ImagePages, is_image
from ingest.source.pdf import PdfPages, is_pdf
from puzzle_model.errors import InputError

KINDS = "a PDF, or a PNG, JPEG, TIFF, WebP or HEIC picture"
HEAD_BYTES = 1024
"""A PDF's signature may stand anywhere in this much of the file."""


class Source:
    """An open booklet. Pages are numbered from 1."""

    def __init__(self, pages: PdfPages | ImagePages, ocr_only: bool) -> None:
        self._pages = pages
        self._ocr_only = ocr_only

    @property
    def page_count(self) -> int:
        return self._pages.count

    @property
    def sha256(self) -> str:
        return self._pages.sha256

    @property
    def has_text(self) -> bool:
        """Whether its first page has a font that a text layer could be in."""
        return isinstance(self._pages, PdfPages) and not self._ocr_only and self._pages.has_fonts

    def as_pdf(self) -> pymupdf.Document:
        """A fresh, unlocked copy of the original pages. A `Frame` maps to points on them, as they are displayed."""
        return self._pages.as_pdf()

    def picture(self, number: int) -> Picture:
        if not 1 <= number <= self.page_count:
            raise InputError(f"there is no page {number}: choose from 1 to {self.page_count}")
        return self._pages.picture(number)

    def text_page(self, number: int) -> pymupdf.Page | None:
        """The PDF page whose text layer may be consulted, if there is one."""
        return self._pages.page(number) if isinstance(self._pages, PdfPages) and not self._ocr_only else None

    def close(self) -> None:
        if isinstance(self._pages, PdfPages):
            self._pages.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()


def open_source(path: str | os.PathLike[str], password: str | None = None, ocr_only: bool = False) -> Source:
    """Opens a PDF, a picture or a folder of pictures, told apart by content. Raises `InputError` if it cannot."""
    path = Path(path)
    try:
        return Source(_open_folder(path) if path.is_dir() else _open_file(path, password), ocr_only)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist: check the name and the folder") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}): check the file and its permissions") from None


def page_images(folder: Path) -> list[Path]:
    """A folder's pictures in natural order, page2 before page10. Hidden files are left out."""
    files = (path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    return sorted((path for path in files if is_image(path)), key=_natural_order)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def _open_folder(folder: Path) -> ImagePages:
    if not (files := page_images(folder)):
        raise InputError(f"{folder} holds no page pictures: give {KINDS}, or a folder of such pictures")
    return ImagePages(folder.name, files)


def _open_file(path: Path, password: str | None) -> PdfPages | ImagePages:
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not an ordinary file: give {KINDS}")
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if not head:
        raise InputError(f"{path.name} is empty: download or copy it again")
    if is_image(path, trust_suffix=False):
        return ImagePages(path.name, [path])
    if is_pdf(head):
        return PdfPages(path, password)
    raise InputError(f"{path.name} is not {KINDS}: convert it to one of these")
