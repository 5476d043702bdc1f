"""Runs in puzzlekit's own environment. Reads [type, text] pairs; prints each one's seconds, or null if it fails."""

import json
import sys
import time

import puzzlekit

_TIME_LIMIT = 10.0
"""A time-out counts as this long, which favours puzzlekit."""


def seconds(kind: str, text: str) -> float | None:
    started = time.perf_counter()
    try:
        status = puzzlekit.solve(text, kind, {"time_limit_sec": _TIME_LIMIT}).solution_data["status"]
    except Exception:
        return None
    return min(time.perf_counter() - started, _TIME_LIMIT) if status in ("Optimal", "Feasible", "Timeout") else None


if __name__ == "__main__":
    jobs = json.load(sys.stdin)
    for kind, _ in jobs[:1]:
        puzzlekit.get_solver_class(kind)  # its import is not timed
    print(json.dumps([seconds(*job) for job in jobs]))
