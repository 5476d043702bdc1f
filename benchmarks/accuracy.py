"""Right, doubted and wrong answers, as the data folder's own scorer counts them."""

import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.bench import COMMAND, QUALITIES, Bench, head, row

_COLUMNS = ("files", "puzzles", "right, no doubt", "right, doubted", "not right or missed", "silently wrong", "listed")
_TOTAL = re.compile(
    r"total: right (\d+)/(\d+), right but doubted (\d+), not right (\d+), missed (\d+); "
    r"silently wrong (\d+)(?:; listed (\S+))?"
)


def booklets(bench: Bench) -> None:
    head(*_COLUMNS)
    stand_ins = bench.files("booklets/gp2025_*.pdf")
    _score(bench, "Grand Prix 2025 (stand-ins)", stand_ins)
    _score(bench, "the same, `--ocr-only`", stand_ins, "--numbered", flags=["--ocr-only"])
    _score(bench, "MIT Logic Puzzle Open (real)", bench.files("booklets/mit*.pdf"))
    _score(bench, "Sudoku photos (real)", bench.files("photos/*.jpg"))


def publishers(bench: Bench) -> None:
    head(*_COLUMNS)
    every_set = ("--sets", "v1,wide,sudoku")
    _score(bench, "Puzzle packs", bench.files("packs/*.pdf"), *every_set)
    _score(bench, "World Puzzle Championships, examples", bench.files("booklets/wpc*.pdf"), *every_set)
    _score(bench, "World Sudoku Championships, examples", bench.files("booklets/wsc*.pdf"), *every_set)
    _score(bench, "Pictures, with `--genre`", bench.pictures, *every_set)
    _score(bench, "the same, bare", bench.pictures, *every_set, "--bare")


def scans(bench: Bench) -> None:
    head(*_COLUMNS)
    for quality in QUALITIES:
        _score(bench, f"Grand Prix, {quality}", bench.scans("booklets/gp2025_*.pdf", quality), "--numbered")
        _score(
            bench, f"MIT, {quality}", bench.scans("booklets/mit*_div3b.pdf", quality), "--numbered", "--genres", "first"
        )
    _score(bench, "Sudoku variants, office", bench.scans("booklets/wsc201[59].pdf", "office"), "--sets", "sudoku")


def _score(bench: Bench, name: str, paths: Sequence[Path], *options: str, flags: Sequence[str] = ()) -> None:
    command = ("--command", shlex.join([*COMMAND, *flags]))
    scorer = [sys.executable, bench.data / "tools" / "score.py", "-v", *command, *options, *paths]
    output = subprocess.run(scorer, capture_output=True, text=True, check=False).stdout
    with (bench.work / "scores.txt").open("a", encoding="utf-8") as details:
        details.write(f"== {name}\n{output}")
    right, total, doubted, not_right, missed, wrong, listed = _TOTAL.findall(output)[-1]
    row(name, total, right, doubted, int(not_right) + int(missed), wrong, listed or "-")
