"""Runs CP-SAT: the distinct answers of a model, one after another."""

import threading
from collections.abc import Iterator, Sequence
from typing import Any

from ortools.sat.python import cp_model_helper as sat

from solvers.formula import TRUE, Formula, Lit, Truth
from solvers.model import Answer, CustomAnswer

_ALWAYS = "num_workers:1 linearization_level:0 symmetry_level:0 catch_sigint_signal:false "
_QUICK = "cp_model_presolve:false cp_model_probing_level:0 max_number_of_conflicts:3000 "
_THOROUGH = "cp_model_probing_level:1 max_presolve_iterations:1 "


def assignments(formula: Formula, answer: Answer) -> Iterator[Truth]:
    """One assignment for each distinct answer; the end of the iteration proves that there is no other.

    Raises TimeoutError at the formula's deadline.
    """
    search = _Search(formula)
    focus = answer.focus if isinstance(answer, CustomAnswer) else None
    found, is_complete = ([], False) if focus else search.first_two()
    seen: dict[tuple[Lit, ...], Truth] = {}
    while True:
        for truth in found:
            holding = tuple(lit if lit in truth else ~lit for lit in answer.variables)
            if holding not in seen:
                seen[holding] = truth
                yield truth
                formula.not_all(*holding)
        if is_complete:
            return
        found = search.next_one(focus(list(seen.values())) if focus else (TRUE,))
        is_complete = not found


def is_satisfiable(formula: Formula) -> bool:
    return bool(_Search(formula).next_one())


def random_assignment(formula: Formula, seed: int) -> Truth | None:
    """For making puzzles."""
    shuffled = f"random_seed:{seed} initial_polarity:POLARITY_RANDOM preferred_variable_order:IN_RANDOM_ORDER"
    return next(iter(_Search(formula, shuffled).next_one()), None)


class _FirstTwo(sat.SolutionCallback):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Truth] = []

    def OnSolutionCallback(self) -> None:
        self.found.append(_truth(self.Response()))
        if len(self.found) > 1:
            self.StopSearch()


class _Search:
    """Most puzzles are solved in less time than presolve takes, so it is used only once a quick try has failed."""

    def __init__(self, formula: Formula, settings: str = "") -> None:
        self._settings = f"{_ALWAYS} {settings}"
        self._formula = formula
        self._proto = sat.CpModelProto()
        self._passing_clause = self._proto.constraints.add().bool_or
        self._is_hard = False

    def first_two(self) -> tuple[list[Truth], bool]:
        """Up to two assignments, and whether they are all. Where the answer fixes every variable, that is the proof."""
        callback = _FirstTwo()
        status = self._run(_QUICK + "enumerate_all_solutions:true", (TRUE,), callback).status
        is_over = status in (sat.CpSolverStatus.OPTIMAL, sat.CpSolverStatus.INFEASIBLE)
        self._is_hard = not is_over and len(callback.found) < 2
        return callback.found, is_over and len(callback.found) < 2

    def next_one(self, any_of: Sequence[Lit] = (TRUE,)) -> list[Truth]:
        """One assignment in which any of these literals holds, or none if there is none."""
        response = self._run(_THOROUGH if self._is_hard else _QUICK, any_of)
        if response.status == sat.CpSolverStatus.UNKNOWN:
            if self._is_hard:
                raise TimeoutError
            self._is_hard = True
            return self.next_one(any_of)
        return [] if response.status == sat.CpSolverStatus.INFEASIBLE else [_truth(response)]

    def _run(self, settings: str, any_of: Sequence[Lit], callback: _FirstTwo | None = None) -> Any:
        self._proto.merge_text_format(self._formula.take_text())
        self._passing_clause.copy_from(sat.BoolArgumentProto())
        self._passing_clause.literals.extend(any_of)
        parameters = sat.SatParameters()
        parameters.parse_text_format(f"{self._settings} {settings} max_time_in_seconds:{self._formula.seconds_left()}")
        solver = sat.SolveWrapper()
        solver.set_parameters(parameters)
        if callback:
            solver.add_solution_callback(callback)
        response = _solve_interruptibly(solver, self._proto)
        if response.status == sat.CpSolverStatus.MODEL_INVALID:
            raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
        return response


def _solve_interruptibly(solver: sat.SolveWrapper, proto: sat.CpModelProto) -> Any:
    """Python sees Ctrl-C only between its own instructions, so the solver gets a thread and this one waits."""
    responses = []
    thread = threading.Thread(target=lambda: responses.append(solver.solve(proto)))
    thread.start()
    try:
        thread.join()
    finally:
        solver.stop_search()
    return responses[0]


def _truth(response: Any) -> Truth:
    return frozenset([index if value else ~index for index, value in enumerate(response.solution)])
