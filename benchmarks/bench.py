"""What the benchmarks share: the data folder, simulated scans, timed commands and Markdown tables."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

COMMAND = (sys.executable, "-m", "booklet2answers")
QUALITIES = ("office", "poor", "photo")


class Timing(NamedTuple):
    seconds: float
    peak_megabytes: float
    """Of the largest single process."""


@dataclass(frozen=True)
class Bench:
    data: Path
    work: Path
    seed: int
    per_genre: int
    earlier: Path | None = None
    """Another checkout to race."""

    def files(self, pattern: str) -> list[Path]:
        return sorted(self.data.glob(pattern))

    @property
    def pictures(self) -> list[Path]:
        return self.files("pictures/*.png") + self.files("pictures/*.jpg")

    def scans(self, pattern: str, quality: str) -> list[Path]:
        folder = self.work / f"{quality}-{self.seed}"
        folder.mkdir(exist_ok=True)
        for source in self.files(pattern):
            if not (folder / source.name).exists():
                flags = ("--quality", quality, "--seed", str(self.seed))
                tool = self.data / "tools" / "make_scan.py"
                subprocess.run([sys.executable, tool, source, folder / source.name, *flags], check=True)
        return [folder / source.name for source in self.files(pattern)]


def timed(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> Timing:
    started = time.monotonic()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet, env={**os.environ, **(environment or {})})
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)
    return Timing(time.monotonic() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def head(*columns: str) -> None:
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print(
        "| " + " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )
