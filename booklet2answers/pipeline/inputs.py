"""What kind of thing an input is, and the readings of those that need no pixels."""

import os
from dataclasses import replace
from pathlib import Path

from booklet2answers.options import Options
from booklet2answers.pipeline.link_inputs import link_reading
from ingest.source import page_images
from puzzle_model import files, links
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading

ANNOTATED_SUFFIX = ".answers.pdf"
_HEAD_BYTES = 256
_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte order marks and white space, in UTF-8 or UTF-16


def expand(name: str) -> list[str]:
    """A folder's PDFs, our own outputs aside, and then the folder itself if its pictures make a booklet."""
    if not os.path.isdir(name):  # noqa: PTH112 (unlike Path.is_dir, it does not raise on a long URL)
        return [name]
    try:
        paths = sorted(path for path in Path(name).iterdir() if not path.name.startswith("."))
        pdfs = [str(p) for p in paths if p.suffix.lower() == ".pdf" and not p.name.endswith(ANNOTATED_SUFFIX)]
        return pdfs + [name] * (not pdfs or bool(page_images(Path(name))))
    except OSError:
        return [name]


def is_pictured(name: str) -> bool:
    """Whether an input has pages, as opposed to being a link or a saved file."""
    if links.is_url(name):
        return False
    try:
        if not Path(name).is_file():
            return True
        with Path(name).open("rb") as file:
            return not file.read(_HEAD_BYTES).lstrip(_BEFORE_TEXT).startswith(b"{") and not name.endswith(".json")
    except OSError:
        return True  # opening it as pages says what is wrong


def stored_readings(name: str, options: Options) -> list[Reading]:
    readings = (
        [link_reading(name, options.rules, options.timeout)]
        if links.is_url(name)
        else list(files.load(Path(name)).readings)
    )
    chosen = [r for r in readings if options.wants_label(r.label) and (not options.pages or r.page in options.pages)]
    return [under_rules(reading, options.rules) if options.rules else reading for reading in chosen]


def under_rules(reading: Reading, rules: Rules) -> Reading:
    return replace(reading, rules=rules, puzzle=reading.puzzle and replace(reading.puzzle, rules=rules))
