import os
import subprocess
import sys
import time

import cv2
import numpy as np
import pytest

from booklet2answers.pipeline.workers import Workers
from puzzle_model.errors import SetupError


@pytest.mark.parametrize("jobs", [0, 2])
def test_a_failing_task_costs_only_itself(jobs):
    with Workers(jobs) as workers:
        results = dict(workers.run(divmod, [(7, 2), (1, 0), (9, 3)]))
    assert (results[0], results[2]) == ((3, 1), (3, 0))
    assert "ZeroDivisionError" in str(results[1])
    assert not workers.scratch.exists()


def crash_on_zero(number):
    return number or os._exit(1)


def test_a_crashing_process_costs_only_its_own_task():
    with Workers(2) as workers:
        results = dict(workers.run(crash_on_zero, [(1,), (0,), (2,), (3,)]))
    assert [results[index] for index in (0, 2, 3)] == [1, 2, 3]
    assert "killed" in str(results[1])


def lack_tesseract():
    raise SetupError("install it")


def test_what_every_task_lacks_ends_the_run():
    with Workers(1) as workers, pytest.raises(SetupError):
        list(workers.run(lack_tesseract, [()]))


def test_workers_can_use_opencv_after_this_process_has():
    cv2.setNumThreads(2)
    cv2.GaussianBlur(np.zeros((2000, 2000), np.uint8), (9, 9), 0)
    with Workers(1) as workers:
        assert dict(workers.run(use_one_thread, [()])) == {0: 1}


def use_one_thread():
    cv2.setNumThreads(1)
    return cv2.getNumThreads()


def set_variable(value):
    os.environ["WORKER_WAS_TOLD"] = value


def test_each_worker_starts_with_the_initializer():
    with Workers(2, set_variable, ("yes",)) as workers:
        assert set(dict(workers.run(os.getenv, [("WORKER_WAS_TOLD",)] * 4)).values()) == {"yes"}
    assert "WORKER_WAS_TOLD" not in os.environ


def test_a_failing_initializer_ends_the_run_with_its_message():
    with Workers(1, lack_tesseract) as workers, pytest.raises(SetupError, match="install it"):
        list(workers.run(divmod, [(7, 2)]))


def run_program(path, starts):
    """The program holds a named pipe open for as long as it lives."""
    if starts:
        with path.open("w") as pipe:
            subprocess.run([sys.executable, "-c", "import time; print(flush=True); time.sleep(60)"], stdout=pipe)


def test_leaving_the_block_ends_a_busy_worker_and_its_program(tmp_path):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    with Workers(2) as workers:
        next(workers.run(run_program, [(path, True), (path, False)]))
        pipe = path.open()
        assert pipe.readline() == "\n"
        started = time.monotonic()
    with pipe:
        assert pipe.read() == ""
    assert time.monotonic() - started < 10


def count_call(path, name):
    with path.open("a") as file:
        file.write(name)
    return name


@pytest.mark.parametrize("jobs", [0, 1])
def test_a_call_that_was_begun_runs_once_and_answers_only_its_equal(tmp_path, jobs):
    log = tmp_path / "calls"
    with Workers(jobs) as workers:
        workers.begin(count_call, [(log, "a"), (log, "x")])
        assert dict(workers.run(count_call, [(log, "b"), (log, "a")])) == {0: "b", 1: "a"}
    assert log.read_text().count("a") == 1


def test_a_crash_in_a_begun_call_that_nobody_wants_costs_nothing():
    with Workers(1) as workers:
        workers.begin(crash_on_zero, [(0,), (1,)])
        assert dict(workers.run(crash_on_zero, [(1,), (2,)])) == {0: 1, 1: 2}


def after_a_while(seconds):
    time.sleep(seconds)
    return seconds


def test_results_can_be_had_in_the_order_of_their_calls():
    with Workers(2) as workers:
        assert list(workers.in_order(after_a_while, [(0.2,), (0,), (0.01,)])) == [0.2, 0, 0.01]
