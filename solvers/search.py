"""Runs CP-SAT: the distinct answers of a model, one after another."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ortools.sat.python import cp_model_helper as sat

from solvers.formula import Formula
from solvers.literals import TRUE, Lit, Truth
from solvers.model import Guide

_ALWAYS = "num_workers:1 linearization_level:0 symmetry_level:0 catch_sigint_signal:false "
_QUICK = "cp_model_presolve:false cp_model_probing_level:0 use_sat_inprocessing:false max_number_of_conflicts:3000 "
_THOROUGH = "cp_model_probing_level:1 max_presolve_iterations:1 "
_SHUFFLED = "initial_polarity:POLARITY_RANDOM preferred_variable_order:IN_RANDOM_ORDER"
_FIRST_BATCH = 2  # enough to tell unique from multiple
_BATCH_GROWTH = 8
_MOST_REPEATS = 11  # listing so many costs about as much as another run
_LINES_BETWEEN_CLOCK_READINGS = 10_000

_Key = tuple[bool, ...]


def assignments(
    formula: Formula, variables: Sequence[Lit], guide: Guide | None = None, seed: int | None = None
) -> Iterator[Truth]:
    """One assignment for each distinct answer; the end of the iteration proves that there is no other.

    With a seed they come in a random order. Raises TimeoutError at the formula's deadline.
    """
    search = _Search(formula, seed)

    def key(truth: Truth) -> _Key:
        return tuple(truth.of(variables))

    for focus in guide.focuses() if guide else [TRUE]:
        for batch in search.batches(focus, key):
            for values, truth in batch.items():
                if guide is None or guide.accept(truth):
                    yield truth
                    formula.any_of(*[~lit if holds else lit for lit, holds in zip(variables, values, strict=True)])


def is_satisfiable(formula: Formula, variables: Sequence[Lit], guide: Guide | None) -> bool:
    if guide:
        return any(assignments(formula, variables, guide))
    return _Search(formula).one() is not None


def random_assignment(formula: Formula, seed: int) -> Truth | None:
    """For making puzzles. No guide has a say in it."""
    return _Search(formula, seed).one()


class _Batch(sat.SolutionCallback):
    def __init__(self, size: int, key: Callable[[Truth], _Key]) -> None:
        super().__init__()
        self.found: dict[_Key, Truth] = {}
        self.repeats = 0
        self.was_stopped = False
        self._size = size
        self._key = key

    def OnSolutionCallback(self) -> None:
        truth = _truth(self.Response())
        self.repeats += self.found.setdefault(self._key(truth), truth) is not truth
        if self.repeats > _MOST_REPEATS or len(self.found) >= self._size:
            self.was_stopped = True
            self.StopSearch()


class _Search:
    """Most puzzles are solved in less time than presolve takes, so it is used only once a quick try has failed."""

    def __init__(self, formula: Formula, seed: int | None = None) -> None:
        self._is_hard = False
        self._repeats_answers = False
        self._settings = _ALWAYS if seed is None else f"{_ALWAYS} {_SHUFFLED} random_seed:{seed}"
        self._formula = formula
        self._proto = sat.CpModelProto()
        self._focus_clause = self._proto.constraints.add().bool_or
        self._facts = self._proto.constraints.add().bool_and.literals

    def batches(self, focus: Lit, key: Callable[[Truth], _Key]) -> Iterator[dict[_Key, Truth]]:
        """All answers under the focus, by key. The caller forbids those of one batch before it takes the next.

        Where the answer fixes every other variable, one run that lists assignments both finds it and proves it the
        only one. Once answers are listed again and again, each needs a run of its own.
        """
        size = _FIRST_BATCH
        while not self._repeats_answers:
            batch = _Batch(size, key)
            status = self._run(focus, "enumerate_all_solutions:true", batch).status
            self._repeats_answers = batch.repeats > _MOST_REPEATS
            yield batch.found
            if batch.was_stopped:
                size *= _BATCH_GROWTH
            elif status in (sat.CpSolverStatus.OPTIMAL, sat.CpSolverStatus.INFEASIBLE):
                return
            else:
                self._try_harder()
        while truth := self.one(focus):
            yield {key(truth): truth}

    def one(self, focus: Lit = TRUE) -> Truth | None:
        """An assignment in which the literal holds, or None if there is none."""
        while (response := self._run(focus)).status == sat.CpSolverStatus.UNKNOWN:
            self._try_harder()
        return None if response.status == sat.CpSolverStatus.INFEASIBLE else _truth(response)

    def _try_harder(self) -> None:
        if self._is_hard:
            raise TimeoutError
        self._is_hard = True

    def _load(self) -> None:
        domains, lines, circuits, facts = self._formula.take_additions()
        variables = {domain: sat.IntegerVariableProto() for domain in set(domains)}
        for domain, variable in variables.items():
            _parse(f"domain:[{domain}]", variable)
        self._proto.variables.extend(map(variables.__getitem__, domains))
        self._facts.extend(facts)
        for start in range(0, len(lines), _LINES_BETWEEN_CLOCK_READINGS):
            self._formula.seconds_left()
            _parse("".join(lines[start : start + _LINES_BETWEEN_CLOCK_READINGS]), self._proto)
        for tails, heads, literals in circuits:
            circuit = self._proto.constraints.add().circuit
            circuit.tails.extend(tails)
            circuit.heads.extend(heads)
            circuit.literals.extend(literals)

    def _run(self, focus: Lit, settings: str = "", callback: _Batch | None = None) -> Any:
        settings += f" {self._settings} {_THOROUGH if self._is_hard else _QUICK}"
        self._load()
        self._focus_clause.copy_from(sat.BoolArgumentProto())
        self._focus_clause.literals.append(focus.index)
        parameters = sat.SatParameters()
        if not parameters.parse_text_format(f"{settings} max_time_in_seconds:{self._formula.seconds_left()}"):
            raise RuntimeError(f"CP-SAT could not read its settings: {settings}")
        solver = sat.SolveWrapper()
        solver.set_parameters(parameters)
        if callback:
            solver.add_solution_callback(callback)
        response = _solve_interruptibly(solver, self._proto, self._formula.seconds_left())
        if response.status == sat.CpSolverStatus.MODEL_INVALID:
            raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
        return response


def _parse(text: str, message: Any) -> None:
    # On an error the parser keeps what it had, which would be a model with rules missing.
    if not message.merge_text_format(text):
        raise RuntimeError("CP-SAT could not read the model: a bound or factor is no plain integer")


def _solve_interruptibly(solver: sat.SolveWrapper, proto: sat.CpModelProto, seconds: float) -> Any:
    """Python sees Ctrl-C only between its own instructions, and CP-SAT is blind to the clock while it loads a huge
    model. So the solver gets a thread, and this one waits."""
    responses = []
    thread = threading.Thread(target=lambda: responses.append(solver.solve(proto)))
    thread.start()
    try:
        thread.join(min(seconds, threading.TIMEOUT_MAX))
    finally:
        solver.stop_search()
    if not responses:
        raise TimeoutError
    return responses[0]


def _truth(response: Any) -> Truth:
    return Truth(list(response.solution))
