"""A CP-SAT model under construction, in CP-SAT's own text format.

Literals are plain integers, so `~literal` is CP-SAT's negation and building needs no import of OR-Tools. Literals
that are already known fold away, which keeps models small enough to solve without presolve.
"""

import time
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from math import comb
from typing import TypeVar

Lit = int
IntVar = int
Truth = frozenset[Lit]
"""The literals that hold in one assignment."""

TRUE: Lit = 0
FALSE: Lit = ~TRUE

_Key = TypeVar("_Key", bound=Hashable)
_MOST_CLAUSES_FOR_A_BOUND = 20  # beyond this, one linear constraint is cheaper
_VARIABLES_BETWEEN_CLOCK_READINGS = 512
_UNBOUNDED = 10**9


class Formula:
    """Wherever a method takes `when`, its constraint binds only if all those literals hold."""

    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        self._lines = ["variables{domain:[1,1]}"]
        self._variables = 1
        self._known = {TRUE}
        self._conjunctions: dict[frozenset[Lit], Lit] = {}
        self._differences: dict[tuple[Lit, Lit], Lit] = {}

    def take_text(self) -> str:
        """What has been added since the last call."""
        text, self._lines = "".join(self._lines), []
        return text

    def seconds_left(self) -> float:
        """Raises TimeoutError when there are none."""
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return left

    def is_known(self, lit: Lit) -> bool:
        return lit in self._known

    def new_bool(self) -> Lit:
        return self.new_int(0, 1)

    def new_int(self, lowest: int, highest: int) -> IntVar:
        if self._variables % _VARIABLES_BETWEEN_CLOCK_READINGS == 0:
            self.seconds_left()
        self._lines.append(f"variables{{domain:[{lowest},{highest}]}}")
        self._variables += 1
        return self._variables - 1

    def choice(self, options: Iterable[_Key], needed: Lit = TRUE) -> dict[_Key, Lit]:
        """A literal for each option. One of them holds if `needed` does, else none."""
        keys = list(options)
        if len(keys) == 1:
            return {keys[0]: needed}
        chosen = {key: self.new_bool() for key in keys}
        self.exactly_one([*chosen.values(), ~needed])
        return chosen

    def any_of(self, *lits: Lit) -> None:
        known = self._known
        if known.isdisjoint(lits):
            undecided = [lit for lit in lits if ~lit not in known]
            if len(undecided) == 1:
                known.add(undecided[0])
            self._lines.append(f"constraints{{bool_or{{literals:{undecided}}}}}")

    def not_all(self, *lits: Lit) -> None:
        self.any_of(*[~lit for lit in lits])

    def all_of(self, lits: Iterable[Lit], when: Sequence[Lit] = ()) -> None:
        known = self._known
        conditions = self._conditions(when)
        needed = [lit for lit in lits if lit not in known]
        if conditions is None or not needed:
            return
        if any(~lit in known for lit in needed):
            self.not_all(*conditions)
            return
        if not conditions:
            known.update(needed)
        self._lines.append(f"constraints{{enforcement_literal:{conditions} bool_and{{literals:{needed}}}}}")

    def same(self, a: Lit, b: Lit, when: Sequence[Lit] = ()) -> None:
        if a != b:
            unless = [~lit for lit in when]
            self.any_of(~a, b, *unless)
            self.any_of(a, ~b, *unless)

    def at_most_one(self, lits: Iterable[Lit]) -> None:
        self.count(lits, 0, 1)

    def exactly_one(self, lits: Iterable[Lit]) -> None:
        self.count(lits, 1, 1)

    def count(self, lits: Iterable[Lit], least: int, most: int, when: Sequence[Lit] = ()) -> None:
        """Between `least` and `most` of the literals hold."""
        conditions = self._conditions(when)
        if conditions is None:
            return
        known = self._known
        possible = [lit for lit in lits if ~lit not in known]
        free = [lit for lit in possible if lit not in known]
        size, holding = len(free), len(possible) - len(free)
        least, most = max(least - holding, 0), min(most - holding, size)
        if least > most:
            self.not_all(*conditions)
        elif most == 0 or least == size:
            self.all_of([~lit for lit in free] if most == 0 else free, conditions)
        elif most == 1 and size > 1 and not conditions:
            self._lines.append(f"constraints{{{'exactly_one' if least else 'at_most_one'}{{literals:{free}}}}}")
        elif max(comb(size, most + 1), comb(size, size - least + 1)) <= _MOST_CLAUSES_FOR_A_BOUND:
            unless = [~lit for lit in conditions]
            for too_many in combinations([~lit for lit in free], most + 1):
                self.any_of(*too_many, *unless)
            for too_few in combinations(free, size - least + 1):
                self.any_of(*too_few, *unless)
        else:
            self.linear([(lit, 1) for lit in free], least, most, conditions)

    def count_is(self, lits: Sequence[Lit], number: Mapping[int, Lit], when: Sequence[Lit] = ()) -> None:
        """As many of the literals hold as the number's chosen value."""
        for value, chosen in number.items():
            self.count(lits, value, value, (chosen, *when))

    def linear(self, terms: Iterable[tuple[int, int]], least: int, most: int, when: Sequence[Lit] = ()) -> None:
        """Bounds a sum of integers or literals, each given with its factor."""
        self._linear(terms, [least, most], when)

    def less(self, a: IntVar, b: IntVar, when: Sequence[Lit] = ()) -> None:
        self._linear(((b, 1), (a, -1)), [1, _UNBOUNDED], when)

    def equal(self, a: IntVar, b: IntVar, when: Sequence[Lit] = ()) -> None:
        self._linear(((a, 1), (b, -1)), [0, 0], when)

    def unequal(self, a: IntVar, b: IntVar, when: Sequence[Lit] = ()) -> None:
        self._linear(((a, 1), (b, -1)), [-_UNBOUNDED, -1, 1, _UNBOUNDED], when)

    def avoids(self, variable: IntVar, value: int, when: Sequence[Lit] = ()) -> None:
        self._linear(((variable, 1),), [-_UNBOUNDED, value - 1, value + 1, _UNBOUNDED], when)

    def circuit(self, arcs: Iterable[tuple[Hashable, Hashable, Lit]]) -> None:
        """The arcs that hold form at most one circuit, through every node whose arc to itself does not hold."""
        nodes: dict[Hashable, int] = {}
        tails, heads, lits = [], [], []
        for tail, head, lit in arcs:
            if ~lit not in self._known or tail == head:
                tails.append(nodes.setdefault(tail, len(nodes)))
                heads.append(nodes.setdefault(head, len(nodes)))
                lits.append(lit)
        self._lines.append(f"constraints{{circuit{{tails:{tails} heads:{heads} literals:{lits}}}}}")

    def both(self, *lits: Lit) -> Lit:
        """A literal that holds exactly when all of these do."""
        conditions = self._conditions(lits)
        if conditions is None:
            return FALSE
        key = frozenset(conditions)
        if len(key) <= 1:
            return conditions[0] if key else TRUE
        if key not in self._conjunctions:
            result = self._conjunctions[key] = self.new_bool()
            self._lines.append(
                f"constraints{{enforcement_literal:{result} bool_and{{literals:{conditions}}}}}"
                f"constraints{{bool_or{{literals:{[result, *[~lit for lit in conditions]]}}}}}"
            )
        return self._conjunctions[key]

    def either(self, *lits: Lit) -> Lit:
        """A literal that holds exactly when any of these does."""
        return ~self.both(*[~lit for lit in lits])

    def one_of(self, lits: Sequence[Lit]) -> Lit:
        """Like `either`, and forbids two of them to hold together."""
        if len(lits) <= 1:
            return lits[0] if lits else FALSE
        result = self.new_bool()
        self.exactly_one([*lits, ~result])
        return result

    def differ(self, a: Lit, b: Lit) -> Lit:
        """A literal that holds exactly when one of the two does."""
        for settled, other in ((a, b), (b, a)):
            if settled in self._known or ~settled in self._known:
                return ~other if settled in self._known else other
        if a == b:
            return FALSE
        key = (a, b) if a < b else (b, a)
        if key not in self._differences:
            result = self._differences[key] = self.new_bool()
            self.same(a, ~b, (result,))
            self.same(a, b, (~result,))
        return self._differences[key]

    def _conditions(self, when: Sequence[Lit]) -> list[Lit] | None:
        """Those still undecided, or None if one is known to fail."""
        known = self._known
        undecided = []
        for lit in when:
            if ~lit in known:
                return None
            if lit not in known:
                undecided.append(lit)
        return undecided

    def _linear(self, terms: Iterable[tuple[int, int]], domain: list[int], when: Sequence[Lit]) -> None:
        conditions = self._conditions(when)
        if conditions is None:
            return
        factors: dict[int, int] = {}
        for variable, factor in terms:
            if variable < 0:  # a negated literal is 1 less its variable
                domain = [bound - factor for bound in domain]
                variable, factor = ~variable, -factor
            factors[variable] = factors.get(variable, 0) + factor
        self._lines.append(
            f"constraints{{enforcement_literal:{conditions} "
            f"linear{{vars:{list(factors)} coeffs:{list(factors.values())} domain:{domain}}}}}"
        )
