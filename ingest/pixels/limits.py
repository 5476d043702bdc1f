"""How much we take on. Each limit is far above real use, and is checked before the memory is taken."""

from puzzle_model.errors import InputError

MAX_PAGES = 2000
MAX_PICTURE_PIXELS = 120_000_000
"""The most that a picture may hold: A3 scanned at 600 dpi has 70 million."""
MAX_SCAN_PIXELS = 36_000_000
"""The most that we straighten (A4 at 600 dpi has 35 million); a larger scan is first scaled down to it."""
MAX_PAGE_SIDE = 16_000  # in pixels
MAX_PAGE_PIXELS = 20_000_000
"""The most that we work on (A3 at 300 dpi has 17 million); a larger page is scaled down to it."""


def check_page_count(name: str, count: int) -> None:
    if count > MAX_PAGES:
        raise InputError(f"{name} has more than {MAX_PAGES} pages, which is the limit: split it into smaller parts")


def check_picture_size(name: str, width: int, height: int) -> None:
    if width * height > MAX_PICTURE_PIXELS:
        raise InputError(
            f"{name} holds a picture of {width} x {height} pixels, over the limit of "
            f"{MAX_PICTURE_PIXELS // 1_000_000} million: scale it down, or scan it at 300 dpi"
        )


def scale_within_limit(width: float, height: float, wanted: float, pixels: int = MAX_PAGE_PIXELS) -> float:
    """The wanted scale for a page of this size, or the largest that keeps it within the limits."""
    room_to_round_up = 0.999
    return min(wanted, room_to_round_up * (pixels / (width * height)) ** 0.5, MAX_PAGE_SIDE / max(width, height))
