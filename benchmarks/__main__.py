"""`python -m benchmarks DATA`: prints the tables of docs/figures.md."""

import argparse
import platform
import tempfile
from pathlib import Path

from benchmarks import accuracy, doubts, earlier, solving, speed
from benchmarks.bench import Bench
from booklet2answers.pipeline.workers import core_count

PARTS = {
    "booklets": accuracy.booklets,
    "publishers": accuracy.publishers,
    "scans": accuracy.scans,
    "doubts": doubts.calibration,
    "speed": speed.against_ocr,
    "bare": speed.bare_pictures,
    "earlier": earlier.against_earlier,
    "scaling": speed.scaling,
    "corpus": solving.corpus,
    "hard": solving.hard,
    "puzzlekit": solving.against_puzzlekit,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with booklets/, packs/, corpus/, tools/ and more")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS), help="default: all")
    parser.add_argument("--seed", type=int, default=7, help="of the simulated scans (default: 7)")
    parser.add_argument("--per-genre", type=int, default=20, help="puzzles of a genre to race on")
    parser.add_argument("--work", type=Path, help="keeps scans and puzzlekit's environment between runs")
    parser.add_argument("--earlier", type=lambda name: Path(name).resolve(), help="a checkout of another commit")
    arguments = parser.parse_args()
    if not (arguments.data / "tools" / "score.py").is_file():
        parser.error(f"{arguments.data} has no tools/score.py: name the data folder")
    print(f"{core_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    with tempfile.TemporaryDirectory() as scratch:
        work = (arguments.work or Path(scratch)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        bench = Bench(arguments.data.resolve(), work, arguments.seed, arguments.per_genre, arguments.earlier)
        for name in arguments.parts:
            print(f"### {name}\n", flush=True)
            PARTS[name](bench)
            print(flush=True)


if __name__ == "__main__":
    main()
