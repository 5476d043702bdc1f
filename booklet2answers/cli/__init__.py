"""The `booklet2answers` command."""

import atexit
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from types import ModuleType

from booklet2answers.cli.arguments import PROGRAM, parse_arguments
from puzzle_model.errors import BookletError

ALL_ANSWERED, NEEDS_A_LOOK, COULD_NOT_RUN = 0, 1, 2


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")  # there is a process for each core
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        with ExitStack() as stack:
            if arguments.command == "solve":
                arguments.ahead = _module("head_start").head_start(arguments, stack)
            command = _module(arguments.command)
            importlib.import_module("solvers.catalogue").use_files(arguments.rules)
            return int(command.run(arguments))
    except BookletError as error:
        warn(str(error))
        return error.exit_code
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (KeyboardInterrupt, Exception) as error:
        if os.environ.get("BOOKLET2ANSWERS_TRACEBACKS"):
            raise
        is_interrupt = isinstance(error, KeyboardInterrupt) or isinstance(error.__cause__, KeyboardInterrupt)
        warn("interrupted; no file was left half-written" if is_interrupt else unexpected(error))
    finally:
        signal.signal(signal.SIGTERM, previous)
    return COULD_NOT_RUN


@cache
def _module(name: str) -> ModuleType:
    """Imported late, so that --help and a usage error need neither OpenCV nor OR-Tools."""
    gc.disable()  # what imports make lives to the end; searching it for garbage, now and at exit, takes 0.3 s
    atexit.register(gc.freeze)
    try:
        return importlib.import_module(f"{__name__}.{name}")
    finally:
        gc.freeze()
        gc.enable()


def unexpected(error: BaseException) -> str:
    return f"failed unexpectedly ({type(error).__name__}: {error}); set BOOKLET2ANSWERS_TRACEBACKS=1 to see where"


def warn(message: str) -> None:
    print(f"{PROGRAM}:", "".join(char if char.isprintable() else " " for char in message), file=sys.stderr)
