"""The whole job's time beside plain OCR's, and how time and memory grow with the pages."""

import json
import subprocess
import sys
import tempfile
from math import fsum
from pathlib import Path
from statistics import median

import pymupdf

from benchmarks.bench import COMMAND, Bench, Timing, head, row, timed

_STAND_INS = "booklets/gp2025_*.pdf"
_REPEATS = 10


def against_ocr(bench: Bench) -> None:
    head("files", "whole job, s", "pdftoppm and tesseract, s", "ratio")
    for name, paths in (
        ("Grand Prix stand-ins", bench.files(_STAND_INS)),
        ("their office scans", bench.scans(_STAND_INS, "office")),
        ("a championship booklet", bench.files("booklets/wpc2019.pdf")),
        ("a pack", bench.files("packs/gapp13.pdf")),
    ):
        ours, baseline = map(fsum, zip(*map(_paired, paths), strict=True))
        row(name, ours, baseline, ours / baseline)
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True, check=True
    )
    heavy = [name for name in ("cv2", "ortools") if name in imports.stderr]
    seconds = timed([*COMMAND, "--help"]).seconds
    print(f"\n`--help` takes {seconds:.2f} s and imports {' and '.join(heavy) or 'neither OpenCV nor OR-Tools'}.")


def bare_pictures(bench: Bench) -> None:
    pairs = []
    for path in bench.pictures:
        flags = json.loads(path.with_suffix(".truth.json").read_text(encoding="utf-8")).get("options", [])
        pairs.append((_whole_job(path).seconds, _whole_job(path, *flags).seconds))
    head("pictures", "median with no --genre, s", "with it, s", "median ratio")
    row(len(pairs), *map(median, zip(*pairs, strict=True)), median(bare / named for bare, named in pairs))


def scaling(bench: Bench) -> None:
    booklet, repeated = bench.files(_STAND_INS)[0], bench.work / "repeated.pdf"
    with pymupdf.open(booklet) as pages, pymupdf.open() as document:
        for _ in range(_REPEATS):
            document.insert_pdf(pages)
        document.save(repeated)
    once, many = _whole_job(booklet), _whole_job(repeated)
    head(booklet.name, "once", f"{_REPEATS} times its pages", "ratio")
    row("seconds", once.seconds, many.seconds, many.seconds / once.seconds)
    row(
        "largest process, MB",
        round(once.peak_megabytes),
        round(many.peak_megabytes),
        many.peak_megabytes / once.peak_megabytes,
    )


def _paired(path: Path) -> tuple[float, float]:
    """Ours runs before plain OCR and after it, since a shared machine's speed drifts."""
    before, baseline, after = _whole_job(path).seconds, _plain_ocr(path), _whole_job(path).seconds
    return (before + after) / 2, baseline


def _whole_job(path: Path, *flags: str) -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        return timed([*COMMAND, path, *flags, "-o", folder])


def _plain_ocr(path: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        seconds = timed(["pdftoppm", "-r", "300", "-gray", path, Path(folder) / "page"]).seconds
        pages = sorted(Path(folder).iterdir())
        return seconds + sum(timed(["tesseract", page, "-"], {"OMP_THREAD_LIMIT": "1"}).seconds for page in pages)
