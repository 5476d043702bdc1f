"""Measurements that fall into a low and a high class, such as thin and thick lines, and the odds for each."""

from dataclasses import dataclass

import numpy as np

from ingest.detect.lattice.sheet import Floats

SURE = 0.999
"""A finding at least this likely has no runner-up."""
_MOST_LOG_ODDS = 11.0  # so that no chance is quite 0 or 1
_SHARPEST = 0.03  # however tight the classes are, one unit of log odds takes this share of their gap
_HEAVY_TAILS = 2.5
"""Scans err by much more than a normal distribution would, so the odds are taken this many times less steep."""


@dataclass(frozen=True)
class Classes:
    low: float
    high: float
    spread: float
    """The standard deviation within the classes, as a share of the gap between them."""

    @classmethod
    def of(cls, values: Floats) -> "Classes | None":
        """Otsu's split; None where all the values are equal."""
        ordered = np.sort(values)
        if len(ordered) < 2 or ordered[0] == ordered[-1]:
            return None
        below = np.arange(1, len(ordered))
        sums = np.cumsum(ordered - ordered.mean())[:-1]
        cut = int((sums**2 / (below * below[::-1])).argmax()) + 1
        low, high = float(np.median(ordered[:cut])), float(np.median(ordered[cut:]))
        misses = np.concatenate([ordered[:cut] - low, ordered[cut:] - high])
        return cls(low, high, float(np.sqrt(np.mean(misses**2))) / (high - low)) if high > low else None

    @property
    def gap(self) -> float:
        return self.high - self.low

    def log_odds(self, values: Floats) -> Floats:
        """Positive for the high class."""
        return ((values - self.low) / self.gap - 0.5) / max(_SHARPEST, _HEAVY_TAILS * self.spread**2)


def chance(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.clip(log_odds, -_MOST_LOG_ODDS, _MOST_LOG_ODDS)))
