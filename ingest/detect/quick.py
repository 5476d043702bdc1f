"""For what is done to every cell or blob, where numpy's general functions cost many times more than the work itself."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image, Page
from puzzle_model.diagram import Lattice

_Result = TypeVar("_Result")


def quantile(values: NDArray[Any], share: float) -> float:
    """As `np.quantile`."""
    ordered = np.sort(values, axis=None, kind="stable" if values.dtype == np.uint8 else None)
    position = share * (len(ordered) - 1)
    below = int(position)
    low, high = float(ordered[below]), float(ordered[min(below + 1, len(ordered) - 1)])
    return low + (position - below) * (high - low)


def padded(mask: Image, rim: int) -> Image:
    """With zeros all round."""
    return np.asarray(cv2.copyMakeBorder(mask, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=(0,)), np.uint8)


def once_per_grid(measure: Callable[[Page, Lattice], _Result]) -> Callable[[Page, Lattice], _Result]:
    """Keeps each result for as long as its page lives: a grid is often read again, under other rules."""
    results: WeakKeyDictionary[Page, dict[Lattice, _Result]] = WeakKeyDictionary()

    @wraps(measure)
    def remembered(page: Page, lattice: Lattice) -> _Result:
        known = results.setdefault(page, {})
        if lattice not in known:
            known[lattice] = measure(page, lattice)
        return known[lattice]

    return remembered
