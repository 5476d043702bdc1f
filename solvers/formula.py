"""A CP-SAT model under construction, in CP-SAT's own text format.

Building needs no import of OR-Tools. Literals that are already known fold away, which keeps models small enough to
solve without presolve.
"""

import time
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations, count
from math import comb
from typing import TypeVar

from solvers.literals import FALSE, TRUE, IntVar, Lit, literal

_Key = TypeVar("_Key", bound=Hashable)
Term = tuple[Lit | IntVar, int]
"""A variable with its factor."""

_MOST_CLAUSES_FOR_A_BOUND = 20  # beyond this, one linear constraint is cheaper
UNBOUNDED = 10**9
_ANY = "constraints{bool_or{literals:%s}}"
_ALL = "constraints{enforcement_literal:%s bool_and{literals:%s}}"


class Formula:
    """Wherever a method takes `when`, its constraint binds only if all those literals hold."""

    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        self._lines = ["variables{domain:[1,1]}"]
        self._indices = count(1)
        self._conjunctions: dict[frozenset[Lit], Lit] = {}
        self._differences: dict[frozenset[Lit], Lit] = {}

    def take_lines(self) -> list[str]:
        """What has been added since the last call."""
        lines = self._lines.copy()
        self._lines.clear()
        return lines

    def seconds_left(self) -> float:
        """Raises TimeoutError when there are none."""
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return left

    def new_bool(self) -> Lit:
        self._lines.append("variables{domain:[0,1]}")
        return literal(next(self._indices))

    def new_int(self, lowest: int, highest: int) -> IntVar:
        self._add(f"variables{{domain:[{lowest:d},{highest:d}]}}")
        return IntVar(next(self._indices))

    def choice(self, options: Iterable[_Key], needed: Lit = TRUE) -> dict[_Key, Lit]:
        """A literal for each option. One of them holds if `needed` does, else none."""
        keys = list(options)
        if len(keys) == 1:
            return {keys[0]: needed}
        chosen = {key: self.new_bool() for key in keys}
        self.exactly_one([*chosen.values(), ~needed])
        return chosen

    def any_of(self, *lits: Lit) -> None:
        undecided = []
        for lit in lits:
            if lit.is_known:
                return
            if not lit.opposite.is_known:
                undecided.append(lit.index)
                last = lit
        if len(undecided) == 1:
            last.is_known = True
        self._add(_ANY % undecided)

    def not_all(self, *lits: Lit) -> None:
        self.any_of(*[lit.opposite for lit in lits])

    def all_of(self, lits: Iterable[Lit], when: Sequence[Lit] = ()) -> None:
        conditions = _undecided(when)
        needed = _undecided(lits)
        if conditions is None or needed == []:
            return
        if needed is None:
            self.not_all(*conditions)
            return
        if not conditions:
            for lit in needed:
                lit.is_known = True
        self._add(_ALL % (_text(conditions), _text(needed)))

    def none_of(self, lits: Iterable[Lit], when: Sequence[Lit] = ()) -> None:
        self.all_of([lit.opposite for lit in lits], when)

    def same(self, a: Lit, b: Lit, when: Sequence[Lit] = ()) -> None:
        if a is not b:
            unless = [lit.opposite for lit in when]
            self.any_of(a.opposite, b, *unless)
            self.any_of(a, b.opposite, *unless)

    def at_most_one(self, lits: Iterable[Lit]) -> None:
        self.count(lits, 0, 1)

    def exactly_one(self, lits: Iterable[Lit]) -> None:
        self.count(lits, 1, 1)

    def count(self, lits: Iterable[Lit], least: int, most: int, when: Sequence[Lit] = ()) -> None:
        """Between `least` and `most` of the literals hold."""
        conditions = _undecided(when)
        if conditions is None:
            return
        possible = [lit for lit in lits if not lit.opposite.is_known]
        free = [lit for lit in possible if not lit.is_known]
        size, holding = len(free), len(possible) - len(free)
        least, most = max(least - holding, 0), min(most - holding, size)
        if least > most:
            self.not_all(*conditions)
        elif most == 0:
            self.none_of(free, conditions)
        elif least == size:
            self.all_of(free, conditions)
        elif most == 1 and size > 1 and not conditions:
            self._add(f"constraints{{{'exactly_one' if least else 'at_most_one'}{{literals:{_text(free)}}}}}")
        elif least == size - 1 and size > 1 and not conditions:
            self.count([lit.opposite for lit in free], size - most, 1)
        elif max(comb(size, most + 1), comb(size, size - least + 1)) <= _MOST_CLAUSES_FOR_A_BOUND:
            unless = [lit.opposite for lit in conditions]
            for too_many in combinations([lit.opposite for lit in free], most + 1):
                self.any_of(*too_many, *unless)
            for too_few in combinations(free, size - least + 1):
                self.any_of(*too_few, *unless)
        else:
            self.linear([(lit, 1) for lit in free], least, most, conditions)

    def count_is(self, lits: Sequence[Lit], number: Mapping[int, Lit], when: Sequence[Lit] = ()) -> None:
        """As many of the literals hold as the number's chosen value."""
        for value, chosen in number.items():
            self.count(lits, value, value, (chosen, *when))

    def linear(self, terms: Iterable[Term], least: int, most: int, when: Sequence[Lit] = ()) -> None:
        """Bounds a sum of integers or literals, each given with its factor."""
        self._linear(terms, [least, most], when)

    def sum_is(self, terms: Sequence[Term], number: Mapping[int, Lit], when: Sequence[Lit] = ()) -> None:
        for value, chosen in number.items():
            self._linear(terms, [value, value], (chosen, *when))

    def less(self, a: IntVar, b: IntVar, when: Sequence[Lit] = ()) -> None:
        if (conditions := _undecided(when)) is not None:
            self._add_linear(conditions, [b.number, a.number], [1, -1], [1, UNBOUNDED])

    def equal(self, a: IntVar, b: IntVar, when: Sequence[Lit] = ()) -> None:
        self._linear(((a, 1), (b, -1)), [0, 0], when)

    def unequal(self, a: IntVar, b: IntVar, when: Sequence[Lit] = ()) -> None:
        self._linear(((a, 1), (b, -1)), [-UNBOUNDED, -1, 1, UNBOUNDED], when)

    def avoids(self, variable: IntVar, value: int, when: Sequence[Lit] = ()) -> None:
        self._linear(((variable, 1),), [-UNBOUNDED, value - 1, value + 1, UNBOUNDED], when)

    def circuit(self, arcs: Iterable[tuple[Hashable, Hashable, Lit]]) -> None:
        """The arcs that hold form at most one circuit, through every node whose arc to itself does not hold."""
        nodes: dict[Hashable, int] = {}
        tails, heads, lits = [], [], []
        for tail, head, lit in arcs:
            if not lit.opposite.is_known or tail == head:
                tails.append(nodes.setdefault(tail, len(nodes)))
                heads.append(nodes.setdefault(head, len(nodes)))
                lits.append(lit)
        self._add(f"constraints{{circuit{{tails:{tails} heads:{heads} literals:{_text(lits)}}}}}")

    def both(self, *lits: Lit) -> Lit:
        """A literal that holds exactly when all of these do."""
        conditions = _undecided(lits)
        if conditions is None:
            return FALSE
        key = frozenset(conditions)
        if len(key) <= 1:
            return conditions[0] if key else TRUE
        if key not in self._conjunctions:
            index = self._conjunctions.setdefault(key, self.new_bool()).index
            self._add(_ALL % (index, _text(conditions)) + _ANY % [index, *[~lit.index for lit in conditions]])
        return self._conjunctions[key]

    def either(self, *lits: Lit) -> Lit:
        """A literal that holds exactly when any of these does."""
        return self.both(*[lit.opposite for lit in lits]).opposite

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
            if settled.is_known or settled.opposite.is_known:
                return other.opposite if settled.is_known else other
        if a is b:
            return FALSE
        key = frozenset((a, b))
        if key not in self._differences:
            result = self._differences[key] = self.new_bool()
            self.same(a, b.opposite, (result,))
            self.same(a, b, (result.opposite,))
        return self._differences[key]

    def each_alone(self, a: Lit, b: Lit) -> tuple[Lit, Lit]:
        """Literals for "only the first holds" and "only the second". After this, `differ` costs nothing."""
        if a.is_known or b.is_known or a.opposite.is_known or b.opposite.is_known or a is b or a is b.opposite:
            return self.both(a, b.opposite), self.both(b, a.opposite)
        first, second, key = self.new_bool(), self.new_bool(), frozenset((a, b))
        if key not in self._differences:
            self._differences[key] = self.new_bool()
        x, y, alike = a.index, b.index, self._differences[key].opposite.index
        self._add(
            f"constraints{{exactly_one{{literals:[{first.index},{second.index},{alike}]}}}}"
            f"{_ALL % (first.index, [x, ~y])}{_ALL % (second.index, [~x, y])}"
            f"{_ANY % [~alike, x, ~y]}{_ANY % [~alike, ~x, y]}"
        )
        return first, second

    def none_or_two(self, four: Sequence[Lit]) -> Lit:
        """A literal that holds if two of the four do. Otherwise none does."""
        two = self.new_bool()
        a, b, c, d = _text(four)
        self._add(
            f"{_ALL % (~two.index, [~a, ~b, ~c, ~d])}{_ALL % ([a, b], [~c, ~d])}{_ALL % ([c, d], [~a, ~b])}"
            f"{_ALL % ([two.index, ~a, ~b], [c, d])}{_ALL % ([two.index, ~c, ~d], [a, b])}"
        )
        return two

    def _add(self, line: str) -> None:
        self._lines.append(line)
        if time.monotonic() > self.deadline:
            raise TimeoutError

    def _linear(self, terms: Iterable[Term], domain: list[int], when: Sequence[Lit]) -> None:
        conditions = _undecided(when)
        if conditions is None:
            return
        factors: dict[int, int] = {}
        for variable, factor in terms:
            index = variable.index if isinstance(variable, Lit) else variable.number
            if index < 0:  # a negated literal is 1 less its variable
                domain = [bound - factor for bound in domain]
                index, factor = ~index, -factor
            factors[index] = factors.get(index, 0) + factor
        self._add_linear(conditions, list(factors), list(factors.values()), domain)

    def _add_linear(self, conditions: list[Lit], variables: list[int], factors: list[int], domain: list[int]) -> None:
        self._add(
            f"constraints{{enforcement_literal:{_text(conditions)} "
            f"linear{{vars:{variables} coeffs:{factors} domain:{domain}}}}}"
        )


def _undecided(lits: Iterable[Lit]) -> list[Lit] | None:
    """Those that are not known to hold, or None if one is known to fail."""
    undecided = []
    for lit in lits:
        if lit.opposite.is_known:
            return None
        if not lit.is_known:
            undecided.append(lit)
    return undecided


def _text(lits: Iterable[Lit]) -> list[int]:
    return [lit.index for lit in lits]
