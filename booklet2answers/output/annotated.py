"""Writes the annotated PDF, and never over an input."""

import os
from pathlib import Path

from booklet2answers.annotate import annotated_pdf
from booklet2answers.output.original import open_original, original_path
from booklet2answers.pipeline.workers import Workers
from puzzle_model.errors import BookletError
from puzzle_model.result import Booklet
from puzzle_model.storage import write_atomically


def write_annotated(booklet: Booklet, target: Path, password: str | None, workers: Workers | None = None) -> None:
    if os.path.realpath(target) in map(os.path.realpath, (booklet.input, original_path(booklet) or booklet.input)):
        raise BookletError(f"{target} is the input: choose another name for the annotated PDF")
    with open_original(booklet, password) as source:
        write_atomically(target, annotated_pdf(source, booklet, workers))
