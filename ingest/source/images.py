"""The pages of picture files."""

import hashlib
import io
import struct
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import numpy as np
import pillow_heif
import pymupdf
from PIL import ExifTags
from PIL import Image as Pillow
from PIL.ImageFile import ImageFile

from ingest.picture import A4_SIDE, Picture, picture_of
from ingest.pixels.limits import (
    MAX_PICTURE_PIXELS,
    MAX_SCAN_PIXELS,
    check_page_count,
    check_picture_size,
    scale_within_limit,
)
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
TURNS = {
    2: Pillow.Transpose.FLIP_LEFT_RIGHT,
    3: Pillow.Transpose.ROTATE_180,
    4: Pillow.Transpose.FLIP_TOP_BOTTOM,
    5: Pillow.Transpose.TRANSPOSE,
    6: Pillow.Transpose.ROTATE_270,
    7: Pillow.Transpose.TRANSVERSE,
    8: Pillow.Transpose.ROTATE_90,
}
"""By EXIF orientation. Pillow's own `exif_transpose` also rewrites the other tags, and fails on a bad one."""
SIDEWAYS = (5, 6, 7, 8)
WHITE_IS_ZERO = 0
SQUARE_SLACK, MAX_ASPECT = 0.02, 4.5
"""Pixels nearer than that to square are square, and a file that states more oblong ones than this is mistaken."""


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
def _opened(path: Path) -> Iterator[ImageFile]:
    try:
        # Given a path, Pillow maps an uncompressed TIFF into memory, and then mistakes the width of a turned one.
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") as file,
            Pillow.open(file, formats=FORMATS) as image,
        ):
            yield image
    except Pillow.DecompressionBombError:
        raise InputError(
            f"{path.name} is over the limit of {MAX_PICTURE_PIXELS // 1_000_000} million pixels: scale it down"
        ) from None
    except DECODING_ERRORS:
        raise InputError(f"{path.name} is damaged or cut off: download or copy it again") from None


def _decode(path: Path, index: int) -> Pillow.Image:
    """Upright by its EXIF tag, with square pixels, in 8-bit gray or RGB, on white where it is transparent."""
    with _opened(path) as file:
        if index:
            file.seek(index)
        check_picture_size(path.name, *file.size)
        if file.format == "PNG" and file.tile[0].args == "RGB;16B" and "transparency" in file.info:
            # Pillow cuts the pixels to 8 bits, but not the colour that stands for none.
            file.info["transparency"] = tuple(level >> 8 for level in file.info["transparency"])
        orientation, aspect = _orientation(file), _pixel_aspect(file)
        image = _in_eight_bits(file)
        if file.format != "TIFF" and orientation in TURNS:  # Pillow turns a TIFF as it loads it
            image = image.transpose(TURNS[orientation])
        return _with_square_pixels(image, 1 / aspect if orientation in SIDEWAYS else aspect)


def _orientation(file: Pillow.Image) -> int:
    """Damaged EXIF says nothing; damaged pixels fail again when they are used."""
    try:
        return int(file.getexif().get(ExifTags.Base.Orientation, 1))
    except (*DECODING_ERRORS, struct.error):
        return 1


def _pixel_aspect(file: Pillow.Image) -> float:
    """A stored pixel's height over its width, as a fax has them."""
    stated = (file.info[key] for key in ("dpi", "resolution", "aspect", "jfif_density") if key in file.info)
    across, down = map(float, next(stated, (1, 1)))
    return across / down if 0 < across < MAX_ASPECT * down and down < MAX_ASPECT * across else 1


def _with_square_pixels(image: Pillow.Image, aspect: float) -> Pillow.Image:
    if abs(aspect - 1) < SQUARE_SLACK:
        return image
    width, height = image.width * max(1, 1 / aspect), image.height * max(1, aspect)
    scale = scale_within_limit(width, height, 1, MAX_SCAN_PIXELS)
    # A black-and-white scan is known later by having only two shades.
    method = Pillow.Resampling.NEAREST if image.getcolors(2) else Pillow.Resampling.BICUBIC
    return image.resize((max(1, round(width * scale)), max(1, round(height * scale))), method)


def _in_eight_bits(image: Pillow.Image) -> Pillow.Image:
    if image.mode.startswith(("I", "F")):
        levels = np.asarray(image, np.float32)
        clear = levels == image.info.get("transparency", np.nan)
        # The file does not say which level is the top: take the least usual range that holds them all.
        highest = levels.max(initial=0, where=~clear)
        top = next((top for top in (1, 255, 4095) if highest <= top), max(65535, highest))
        gray = (levels.clip(0, top) * (255 / top)).round().astype(np.uint8)
        if image.format == "TIFF" and image.getexif().get(ExifTags.Base.PhotometricInterpretation) == WHITE_IS_ZERO:
            gray = ~gray
        gray[clear] = 255
        return Pillow.fromarray(gray)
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
        if kind == "JPEG" and original.mode == image.mode and _orientation(original) == 1:
            return path.read_bytes()
    stream = io.BytesIO()
    if kind in ("JPEG", "MPO", "HEIF", "WEBP"):
        image.save(stream, "JPEG", quality=PHOTO_QUALITY)
    else:
        image.save(stream, "PNG", compress_level=1)
    return stream.getvalue()
