"""Solving with the uniqueness proof: published puzzles, our own hard ones, and a race against puzzlekit.

Times are CPU seconds, and include building the model and checking the solution.
"""

import json
import subprocess
import time
import venv
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

from benchmarks.bench import Bench, head, row
from benchmarks.puzzlekit_input import TYPES, to_text
from booklet2answers.options import Options
from booklet2answers.pipeline.inputs import stored_readings
from booklet2answers.pipeline.workers import core_count
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Status
from puzzle_model.tokens import prints_as
from solvers.solve import Outcome, solve

_LEAST_CELLS = 100
_PUZZLEKIT = "puzzlekit==0.3.4"
_SHORT_RACE, _FURTHER_ROUNDS = 1.0, 2
"""A genre that takes fewer seconds is mostly noise, so it is run again and each side's best times count."""
_HERE = Path(__file__).parent


def corpus(bench: Bench) -> None:
    head("genre", "puzzles", "unique and as published", "median, s", "slowest, s")
    remarks = []
    with ProcessPoolExecutor(core_count()) as pool:
        for path in _corpus(bench):
            records = _records(path)
            solved = list(pool.map(_timed_solve, (_puzzle(record["url"]) for record in records)))
            faults = [
                (r["id"], fault)
                for r, (outcome, _) in zip(records, solved, strict=True)
                if (fault := _fault(r, outcome))
            ]
            seconds = [seconds for _, seconds in solved]
            row(path.stem, len(records), len(records) - len(faults), f"{median(seconds):.3f}", max(seconds))
            remarks += [f"- `{name}`: {fault}" for name, fault in faults]
    print("", *remarks, sep="\n")


def hard(_: Bench) -> None:
    head("generated puzzle", "size", "status", "s")
    paths = sorted((_HERE / "hard").glob("*.json"))
    puzzles = [_puzzle(str(path)) for path in paths]
    with ProcessPoolExecutor(core_count()) as pool:
        for path, puzzle, (outcome, seconds) in zip(paths, puzzles, pool.map(_timed_solve, puzzles), strict=True):
            row(path.stem, f"{puzzle.grid.rows}x{puzzle.grid.cols}", outcome.status, seconds)


def against_puzzlekit(bench: Bench) -> None:
    """Each runs in turn, with one CP-SAT worker. Puzzles that puzzlekit refuses or calls infeasible are left out."""
    python = _puzzlekit_python(bench)
    head("genre", "puzzles", "ours with proof, s", "puzzlekit, s", "times as fast")
    everything: list[tuple[float, float]] = []
    for path in (path for path in _corpus(bench) if path.stem in TYPES):
        records = large_records(path, bench.per_genre)
        puzzles = [_puzzle(record["url"]) for record in records]
        jobs = [
            (TYPES[path.stem], to_text(p, "".join(r["solution"]).count("#")))
            for p, r in zip(puzzles, records, strict=True)
        ]
        rounds = [_race(python, jobs, puzzles)]
        if sum(theirs or 0 for _, theirs in rounds[0]) < _SHORT_RACE:
            rounds += [_race(python, jobs, puzzles) for _ in range(_FURTHER_ROUNDS)]
        finished = ([(ours, theirs) for ours, theirs in tries if theirs] for tries in zip(*rounds, strict=True))
        if pairs := [(min(ours for ours, _ in own), min(theirs for _, theirs in own)) for own in finished if own]:
            _race_row(path.stem, pairs)
            everything += pairs
    _race_row("**all**", everything)


def _race(python: Path, jobs: list[tuple[str, str]], puzzles: list[Puzzle]) -> list[tuple[float, float | None]]:
    run = [python, _HERE / "puzzlekit_runner.py"]
    output = subprocess.run(run, input=json.dumps(jobs), capture_output=True, text=True, check=True).stdout
    return list(zip([_timed_solve(puzzle)[1] for puzzle in puzzles], json.loads(output.splitlines()[-1]), strict=True))


def _race_row(name: str, pairs: list[tuple[float, float]]) -> None:
    ours, theirs = (geometric_mean(times) for times in zip(*pairs, strict=True))
    row(name, len(pairs), f"{ours:.3f}", f"{theirs:.3f}", theirs / ours)


def _puzzlekit_python(bench: Bench) -> Path:
    python = bench.work / "puzzlekit" / "bin" / "python"
    if not python.exists():
        venv.create(python.parents[1], with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", _PUZZLEKIT], check=True, capture_output=True)
    return python


def large_records(path: Path, most: int) -> list[dict[str, Any]]:
    """Evenly spread over those of a hundred cells or more."""
    large = [record for record in _records(path) if record["rows"] * record["cols"] >= _LEAST_CELLS]
    count = min(most, len(large))
    return [large[(2 * index + 1) * len(large) // (2 * count)] for index in range(count)]


def _corpus(bench: Bench) -> list[Path]:
    return bench.files("corpus/*.jsonl") + bench.files("corpus/wide/*.jsonl")


def _records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _puzzle(name: str) -> Puzzle:
    puzzle = stored_readings(name, Options())[0].puzzle
    if puzzle is None:
        raise ValueError(f"{name} is of a genre that we do not have")
    return puzzle


def _timed_solve(puzzle: Puzzle) -> tuple[Outcome, float]:
    started = time.process_time()
    return solve(puzzle), time.process_time() - started


def _fault(record: dict[str, Any], outcome: Outcome) -> str | None:
    if outcome.status not in (Status.UNIQUE, Status.MULTIPLE):
        return outcome.status
    rows = [line.split() for line in record["solution"]]
    published = {(r, c): rows[r][c] for r, c in outcome.solutions[0].tokens}
    is_published = any(prints_as(solution, published) for solution in outcome.solutions)
    if outcome.status is Status.MULTIPLE:
        return f"not unique; two solutions pass the checker, and {'one' if is_published else 'neither'} is as published"
    return None if is_published else "another solution than the published one"
