"""Paired runs of this code and of another checkout, such as a release."""

import json
import os
import subprocess
import sys
import tempfile
from math import fsum
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.bench import Bench, head, row, timed
from benchmarks.solving import large_records

_OURS = Path(__file__).parents[1]
_TIMER = Path(__file__).with_name("solving_timer.py")
_PYTHON = (sys.executable, "-P")  # so that PYTHONPATH alone says which code runs
_ROUNDS = 3
_GENRES = ("masyu", "slitherlink", "tapa", "yajilin", "cave", "lits")


def against_earlier(bench: Bench) -> None:
    if bench.earlier is None:
        print("Name a checkout with --earlier.")
        return
    checkouts = _OURS, bench.earlier
    head("work", "now, s", "earlier, s", "times as fast")
    for name, pattern in (
        ("stand-ins", "booklets/gp2025_*.pdf"),
        ("MIT booklets", "booklets/mit*.pdf"),
    ):
        pairs = [[_whole_job(checkout, path) for checkout in checkouts] for path in bench.files(pattern)]
        ours, theirs = (fsum(seconds) for seconds in zip(*pairs, strict=True))
        row(f"{name}, whole job", ours, theirs, theirs / ours)
    for genre in _GENRES:
        urls = [record["url"] for record in large_records(bench.data / "corpus" / f"{genre}.jsonl", bench.per_genre)]
        rounds = [[_solving(checkout, urls) for checkout in checkouts] for _ in range(_ROUNDS)]
        ours, theirs = map(median, zip(*rounds, strict=True))
        row(f"solving a {genre}", f"{ours:.3f}", f"{theirs:.3f}", theirs / ours)


def _whole_job(checkout: Path, path: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        return timed([*_PYTHON, "-m", "booklet2answers", path, "-o", folder], {"PYTHONPATH": str(checkout)}).seconds


def _solving(checkout: Path, urls: list[str]) -> float:
    command, environment = [*_PYTHON, str(_TIMER)], {"PYTHONPATH": str(checkout)}
    output = subprocess.check_output(command, input=json.dumps(urls), text=True, env=os.environ | environment)
    return float(geometric_mean(json.loads(output)))
