"""The pages of picture files."""

import hashlib
import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import numpy as np
import pillow_heif
import pymupdf
from PIL import ExifTags, ImageOps
from PIL import Image as Pillow

from ingest.limits import MAX_PICTURE_PIXELS, MAX_SCAN_PIXELS, check_page_count, check_picture_size, scale_within_limit
from ingest.picture import A4_SIDE, Picture, picture_of
from ingest.straighten.frame import Frame, Projection
from puzzle_model.errors import InputError

pillow_heif.register_heif_opener()

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "HEIF", "BMP", "GIF", "PPM")
SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".heic", ".heif"}
SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"II+\0", b"GIF8", b"P4\n", b"P5\n", b"P6\n")
BRANDS = (b"WEBP", b"heic", b"heix", b"mif1", b"msf1", b"hevc")
"""What WebP and HEIC files hold from their ninth byte on."""
DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, KeyError, IndexError)
PHOTO_QUALITY = 92


def is_image(path: Path, trust_suffix: bool = True) -> bool:
    """By its first bytes; or by its name, so that a damaged page in a folder is reported and not passed over."""
    if trust_suffix and path.suffix.lower() in SUFFIXES:
        return True
    with path.open("rb") as file:
        head = file.read(12)
    return head.startswith(SIGNATURES) or head[8:] in BRANDS or (head[:2] == b"BM" and head[6:10] == bytes(4))


class ImagePages:
    def __init__(self, name: str, files: Sequence[Path]) -> None:
        check_page_count(name, len(files))
        self._files = files
        self._pages: list[tuple[Path, int]] = []
        for path in files:
            try:
                self._list_pages(name, path)
            except InputError:
                if len(files) == 1:
                    raise
                self._pages.append((path, 0))  # it fails again when read, and then costs only its own page
        self.count = len(self._pages)
        check_page_count(name, self.count)

    @cached_property
    def sha256(self) -> str:
        """Of the file; for several, of their hashes in order."""
        digests = []
        for path in self._files:
            with path.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        return digests[0] if len(digests) == 1 else hashlib.sha256("".join(digests).encode()).hexdigest()

    def picture(self, number: int) -> Picture:
        image = _decode(*self._pages[number - 1])
        width, height = _page_size(image)
        if (scale := scale_within_limit(*image.size, 1, MAX_SCAN_PIXELS)) < 1:
            size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
            image = image.resize(size, Pillow.Resampling.BOX)
        return picture_of(np.asarray(image), Frame((Projection.scaling(width / image.width, height / image.height),)))

    def as_pdf(self) -> pymupdf.Document:
        document = pymupdf.open()
        for path, index in self._pages:
            try:
                image = _decode(path, index)
            except InputError:
                document.new_page()  # keeps the later pages' numbers
                continue
            width, height = _page_size(image)
            page = document.new_page(width=width, height=height)
            page.insert_image(page.rect, stream=_encode(path, image), keep_proportion=False)
        return document

    def _list_pages(self, name: str, path: Path) -> None:
        with _opened(path) as image:
            check_picture_size(path.name, *image.size)
            # Further frames of other formats are previews, depth maps or animation.
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        check_page_count(name, count)
        self._pages += [(path, index) for index in range(count)]


@contextmanager
def _opened(path: Path) -> Iterator[Pillow.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Pillow.open(path, formats=FORMATS) as image:
            yield image
    except Pillow.DecompressionBombError:
        raise InputError(
            f"{path.name} is over the limit of {MAX_PICTURE_PIXELS // 1_000_000} million pixels: scale it down"
        ) from None
    except DECODING_ERRORS:
        raise InputError(f"{path.name} is damaged or cut off: download or copy it again") from None


def _decode(path: Path, index: int) -> Pillow.Image:
    """Upright by its EXIF tag, in 8-bit gray or RGB, on white where it is transparent."""
    with _opened(path) as file:
        if index:
            file.seek(index)
        check_picture_size(path.name, *file.size)
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith(("I", "F")):
            levels = np.asarray(image, np.float32)
            # The file does not say which level is white: take the least usual range that holds them all.
            white = next((top for top in (1, 255, 4095) if levels.max() <= top), max(65535, levels.max()))
            return Pillow.fromarray((levels.clip(0) * (255 / white)).round().astype(np.uint8))
        if image.has_transparency_data:
            image = Pillow.alpha_composite(Pillow.new("RGBA", image.size, "white"), image.convert("RGBA"))
        return image.convert("L" if image.mode in ("1", "L") else "RGB")


def _page_size(image: Pillow.Image) -> tuple[float, float]:
    scale = A4_SIDE / max(image.size)
    return max(1, image.width * scale), max(1, image.height * scale)


def _encode(path: Path, image: Pillow.Image) -> bytes:
    """The picture in a form that a PDF can hold: an upright JPEG as it is, other photos as JPEG, the rest as PNG."""
    with _opened(path) as original:
        kind = original.format
        if kind == "JPEG" and original.mode == image.mode and original.getexif().get(ExifTags.Base.Orientation, 1) == 1:
            return path.read_bytes()
    stream = io.BytesIO()
    if kind in ("JPEG", "MPO", "HEIF", "WEBP"):
        image.save(stream, "JPEG", quality=PHOTO_QUALITY)
    else:
        image.save(stream, "PNG", compress_level=1)
    return stream.getvalue()
