"""Runs in puzzlekit's own environment. Reads [type, text] pairs; prints CPU seconds for each, or null on failure."""

import json
import sys
import time

import puzzlekit  # type: ignore[import-not-found]

_TIME_LIMIT = 10.0
"""A time-out counts as this long at most, which favours puzzlekit."""
_OPTIONS = {"time_limit_sec": _TIME_LIMIT, "num_workers": 1}


def seconds(kind: str, text: str) -> float | None:
    started = time.process_time()
    try:
        status = puzzlekit.solve(text, kind, dict(_OPTIONS)).solution_data["status"]
    except Exception:
        return None
    return min(time.process_time() - started, _TIME_LIMIT) if status in ("Optimal", "Feasible", "Timeout") else None


if __name__ == "__main__":
    jobs = json.load(sys.stdin)
    for kind, _ in jobs[:1]:
        puzzlekit.get_solver_class(kind)  # its import is not timed
    print(json.dumps([seconds(*job) for job in jobs]))
