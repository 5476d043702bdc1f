"""Runs tasks in this process or in a pool, so that a task that fails or crashes costs only itself."""

import contextlib
import ctypes
import gc
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import BaseContext
from pathlib import Path
from typing import Any, Self, TypeVar

from puzzle_model.errors import BookletError, InputError

T = TypeVar("T")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """With `jobs` 0, tasks run in the calling process. Leaving the block ends every process and removes `scratch`."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._pool: ProcessPoolExecutor | None = None
        self._folder = tempfile.TemporaryDirectory(prefix="booklet2answers-", ignore_cleanup_errors=True)
        self.scratch = Path(self._folder.name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._folder.cleanup()

    def run(self, task: Callable[..., T], calls: Sequence[tuple[Any, ...]]) -> Iterator[tuple[int, T | Exception]]:
        """Each call's index with its result or its failure, as they finish. A failure of the whole job is raised."""
        for index, result in self._results(task, calls):
            if isinstance(result, BookletError) and not isinstance(result, InputError):
                raise result
            yield index, result

    def _results(self, task: Callable[..., T], calls: Sequence[tuple[Any, ...]]) -> Iterator[tuple[int, T | Exception]]:
        if not self.jobs:
            yield from ((index, _attempt(task, call)) for index, call in enumerate(calls))
            return
        self._pool = self._pool or ProcessPoolExecutor(self.jobs, _context(), _start_worker, (self.scratch,))
        futures = {self._pool.submit(_attempt, task, call): index for index, call in enumerate(calls)}
        crashed = []
        for future in as_completed(futures):
            if isinstance(future.exception(), BrokenProcessPool):
                crashed.append(futures[future])
            else:
                yield futures[future], future.result()
        if crashed:
            self._stop()
        for index in sorted(crashed):  # one at a time, to find the call that is to blame
            if len(calls) == 1:
                yield index, RuntimeError("the process that worked on it was killed, perhaps for lack of memory")
            else:
                yield from ((index, result) for _, result in self._results(task, [calls[index]]))

    def _stop(self) -> None:
        if self._pool is None:
            return
        for process in list(self._pool._processes.values()):  # the executor has no public way to end a busy worker
            with contextlib.suppress(OSError, AttributeError):
                os.killpg(process.pid or 0, signal.SIGKILL)
            process.kill()
        self._pool.shutdown(cancel_futures=True)
        self._pool = None


def _context() -> BaseContext:
    """Forking saves each worker its imports, but hangs where a library such as OpenCV has already started threads."""
    threads = Path("/proc/self/task")
    if threads.is_dir() and len(list(threads.iterdir())) == 1:
        return multiprocessing.get_context("fork")
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload([f"{__package__}.run"])
    return multiprocessing.get_context("forkserver")


def _attempt(task: Callable[..., T], call: tuple[Any, ...]) -> T | Exception:
    try:
        return task(*call)
    except BookletError as error:
        return error
    except Exception as error:
        if os.environ.get("BOOKLET2ANSWERS_TRACEBACKS"):
            raise
        return RuntimeError(" ".join(f"{type(error).__name__}: {error}".split())[:200])


def _start_worker(scratch: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(os, "setpgrp"):
        os.setpgrp()  # so that ending a worker ends its Tesseract too
    tempfile.tempdir = str(scratch)
    _keep_freed_memory()
    gc.freeze()  # else each full collection walks, and so copies, all that the parent imported
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _keep_freed_memory() -> None:
    """glibc hands each page-sized array back to the system, and faulting it in again takes a tenth of our time."""
    with contextlib.suppress(OSError, AttributeError, TypeError):
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        mallopt(_M_TRIM_THRESHOLD, 128 << 20)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
