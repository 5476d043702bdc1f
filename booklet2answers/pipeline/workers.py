"""Runs tasks in this process or in a pool, so that a task that fails or crashes costs only itself."""

import contextlib
import ctypes
import gc
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, as_completed
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, Self, TypeVar

import pebble

from puzzle_model.errors import BookletError, InputError, one_line

T = TypeVar("T")
Call = tuple[Any, ...]
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # a model is so many, and none is garbage until it is solved
_POLL_SECONDS = 0.02
"""How often the pool looks at its state. Every run waits this long for it to stop."""
_GRACE_SECONDS = 0.5
"""A worker that has not ended by then is deep in a library, and is killed."""

_failed_start: Exception | None = None
"""In a worker, what its initializer raised."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """With `jobs` 0, tasks run in the calling process. Leaving the block ends every process and removes `scratch`.

    Each worker process first calls `initializer(*initargs)`; if that fails, so do its tasks. A worker may be a fork,
    which already has all that the calling process had.
    """

    def __init__(self, jobs: int, initializer: Callable[..., object] | None = None, initargs: Call = ()) -> None:
        self.jobs = jobs
        self._start = initializer, initargs
        self._pool: pebble.ProcessPool | None = None
        self._begun: list[tuple[Call, Future[Any]]] = []
        self._folder = tempfile.TemporaryDirectory(prefix="booklet2answers-", ignore_cleanup_errors=True)
        self.scratch = Path(self._folder.name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.rest()
        self._folder.cleanup()

    def begin(self, task: Callable[..., object], calls: Sequence[Call]) -> None:
        """Lets idle workers start on calls that `run` is likely to be given. It changes no result."""
        for call in calls if self.jobs else ():
            future = self._running_pool().schedule(_attempt, (task, call))
            self._begun.append(((task, call), future))

    def run(self, task: Callable[..., T], calls: Sequence[Call]) -> Iterator[tuple[int, T | Exception]]:
        """Each call's index with its result or its failure, as they finish. A failure of the whole job is raised."""
        here = ((index, _attempt(task, call)) for index, call in enumerate(calls))
        for index, result in self._pooled(task, calls) if self.jobs else here:
            if isinstance(result, BookletError) and not isinstance(result, InputError):
                raise result
            yield index, result

    def in_order(self, task: Callable[..., T], calls: Sequence[Call]) -> Iterator[T | Exception]:
        """The same results, each as soon as those before it are there."""
        finished: dict[int, T | Exception] = {}
        due = 0
        for index, result in self.run(task, calls):
            finished[index] = result
            while due in finished:
                yield finished.pop(due)
                due += 1

    def _pooled(self, task: Callable[..., T], calls: Sequence[Call]) -> Iterator[tuple[int, T | Exception]]:
        batches = [list(range(len(calls)))]
        while batches := [batch for batch in batches if batch]:
            batch = batches.pop()
            unfinished = {self._future(task, calls[index]): index for index in batch}
            for future in as_completed(list(unfinished)):
                index = unfinished.pop(future)
                if not isinstance(future.exception(), pebble.ProcessExpired | BrokenExecutor):
                    yield index, future.result()
                    continue
                self.rest()  # the pool would fork another worker, which is no longer safe
                if len(batch) == 1:
                    yield index, RuntimeError("the process that worked on it was killed, perhaps for lack of memory")
                else:
                    batches += [[index], list(unfinished.values())]  # alone, it may have memory enough
                break

    def _future(self, task: Callable[..., object], call: Call) -> Future[Any]:
        pool = self._running_pool()
        for position, (begun, _) in enumerate(self._begun):
            if begun == (task, call):
                return self._begun.pop(position)[1]
        return pool.schedule(_attempt, (task, call))

    def _running_pool(self) -> pebble.ProcessPool:
        if self._pool is None or not self._pool.active:
            self.rest()
            pebble.CONSTS.sleep_unit, pebble.CONSTS.term_timeout = _POLL_SECONDS, _GRACE_SECONDS
            context = multiprocessing.get_context(_start_method())
            self._pool = pebble.ProcessPool(self.jobs, 0, _start_worker, (self.scratch, *self._start), context)
        return self._pool

    def rest(self) -> None:
        """Ends every process, and drops what was begun. A further task starts new ones."""
        self._begun.clear()
        if self._pool is not None:
            self._pool.stop()
            self._pool.join()
            self._pool = None


def _start_method() -> str:
    """Forking saves each worker its imports, but hangs where a library such as OpenCV has already started threads."""
    threads = Path("/proc/self/task")
    if threads.is_dir() and len(list(threads.iterdir())) == 1:
        return "fork"
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return "spawn"
    multiprocessing.set_forkserver_preload([f"{__package__}.run"])
    return "forkserver"


def _attempt(task: Callable[..., T], call: Call) -> T | Exception:
    try:
        return _failed_start or task(*call)
    except BookletError as error:
        return error
    except Exception as error:
        if os.environ.get("BOOKLET2ANSWERS_TRACEBACKS"):
            raise
        return RuntimeError(one_line(error)[:200])


def _start_worker(scratch: Path, initializer: Callable[..., object] | None, initargs: Call) -> None:
    global _failed_start
    _end_when_told()
    tempfile.tempdir = str(scratch)
    _keep_freed_memory()
    if initializer and isinstance(outcome := _attempt(initializer, initargs), Exception):
        _failed_start = outcome
    gc.freeze()  # else each full collection walks, and so copies, all that the parent imported
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _keep_freed_memory() -> None:
    """glibc hands each page-sized array back to the system, and faulting it in again takes a tenth of our time."""
    with contextlib.suppress(OSError, AttributeError, TypeError):
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        mallopt(_M_TRIM_THRESHOLD, 128 << 20)


def _end_when_told() -> None:
    """On SIGTERM, or with the parent. A thread waits for that: a signal's handler would first let a search finish."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    if hasattr(os, "setpgrp"):
        os.setpgrp()  # so that its Tesseract can be ended with it
    ringing, bell = socket.socketpair()
    bell.setblocking(False)
    signal.set_wakeup_fd(bell.detach())
    signal.signal(signal.SIGTERM, lambda *_: None)

    def end() -> None:
        wait([ringing, parent.sentinel])
        if hasattr(os, "killpg"):
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)

    threading.Thread(target=end, daemon=True).start()
