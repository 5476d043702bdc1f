"""Importing the solvers and readers takes as long as surveying several pages, so one file's surveys begin first."""

import os
from argparse import Namespace
from contextlib import ExitStack, suppress
from pathlib import Path

from booklet2answers.options import Options
from booklet2answers.pipeline.surveys import Surveying, surveying
from booklet2answers.pipeline.workers import Workers, core_count
from puzzle_model.errors import InputError


def head_start(arguments: Namespace, stack: ExitStack) -> Surveying | None:
    """None where the input is no single file of pages that opens as it is: the run then says why, or asks."""
    name, *others = arguments.inputs
    if others or not os.path.isfile(name):  # noqa: PTH113 (unlike Path.is_file, it does not raise on a long URL)
        return None
    options = Options(
        pages=arguments.pages, password=arguments.password, ocr_only=arguments.ocr_only, debug=arguments.debug
    )
    workers = stack.enter_context(Workers(arguments.jobs or core_count()))
    with suppress(InputError):
        return stack.enter_context(surveying(Path(name), options, workers))
    return None
