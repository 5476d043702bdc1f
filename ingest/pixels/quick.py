"""For what is done to every cell or blob, where numpy's general functions cost many times more than the work itself."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image, Page

_Result = TypeVar("_Result")
_Rest = TypeVarTuple("_Rest")


def quantile(values: NDArray[Any], share: float) -> float:
    """As `np.quantile`."""
    return quantiles(values, (share,))[0]


def quantiles(values: NDArray[Any], shares: Iterable[float]) -> list[float]:
    ordered = np.sort(values, axis=None, kind="stable" if values.dtype == np.uint8 else None)
    found = []
    for share in shares:
        below = int(position := share * (len(ordered) - 1))
        low, high = float(ordered[below]), float(ordered[min(below + 1, len(ordered) - 1)])
        found.append(low + (position - below) * (high - low))
    return found


def padded(mask: Image, rim: int) -> Image:
    """With zeros all round."""
    return np.asarray(cv2.copyMakeBorder(mask, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=(0,)), np.uint8)


def once_per_page(measure: Callable[[Page, *_Rest], _Result]) -> Callable[[Page, *_Rest], _Result]:
    """Keeps each result for as long as its page lives: a grid is often read again, under other rules."""
    results: WeakKeyDictionary[Page, dict[tuple[*_Rest], _Result]] = WeakKeyDictionary()

    @wraps(measure)
    def remembered(page: Page, *rest: *_Rest) -> _Result:
        known = results.setdefault(page, {})
        if rest not in known:
            known[rest] = measure(page, *rest)
        return known[rest]

    return remembered
