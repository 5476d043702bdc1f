import os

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
