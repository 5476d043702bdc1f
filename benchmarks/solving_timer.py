"""Runs on any release's code. Reads a JSON list of URLs; prints the CPU seconds that each takes to solve."""

import json
import sys
import time

from booklet2answers.options import Options
from booklet2answers.pipeline.inputs import stored_readings
from solvers.solve import solve


def seconds(url: str) -> float:
    puzzle = stored_readings(url, Options())[0].puzzle
    assert puzzle is not None
    started = time.process_time()
    solve(puzzle)
    return time.process_time() - started


if __name__ == "__main__":
    urls = json.load(sys.stdin)
    seconds(urls[0])  # what the first solve imports is not timed
    print(json.dumps(list(map(seconds, urls))))
