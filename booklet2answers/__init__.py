"""Reads a logic-puzzle booklet, solves every puzzle and gives the answer keys.

The names in `__all__` are the public API. Every module below this one, and the other packages, may change.
"""

from typing import TYPE_CHECKING, Any

from puzzle_model.errors import BookletError
from puzzle_model.place import Layer, Place
from puzzle_model.result import Booklet, Result, Status

if TYPE_CHECKING:
    from booklet2answers.api import correct, save, solve, verify_fixture, write_fixtures, write_pdf

__all__ = [
    "Booklet",
    "BookletError",
    "Layer",
    "Place",
    "Result",
    "Status",
    "correct",
    "save",
    "solve",
    "verify_fixture",
    "write_fixtures",
    "write_pdf",
]


def __getattr__(name: str) -> Any:
    """The functions load OpenCV and OR-Tools, so they are imported on first use: `--help` needs neither."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from booklet2answers import api

    return getattr(api, name)
