"""A CP-SAT model under construction, in CP-SAT's own text format.

Building needs no import of OR-Tools. Literals that are already known fold away, which keeps models small enough to
solve without presolve.
"""

import time
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations, count
from math import comb
from typing import NamedTuple, TypeVar

from solvers.literals import FALSE, TRUE, IntVar, Lit, literal

_Key = TypeVar("_Key", bound=Hashable)
Term = tuple[Lit | IntVar, int]
"""A variable with its factor."""

_MOST_CLAUSES_FOR_A_BOUND = 20  # beyond this, one linear constraint is cheaper
UNBOUNDED = 10**9
_BOOLEAN = "0,1"


class Additions(NamedTuple):
    """A piece of a model."""

    domains: list[str]
    """The bounds of each new variable."""
    lines: list[str]
    circuits: list[tuple[list[int], list[int], list[int]]]
    """The tails, heads and literals of their arcs. Long lists of numbers load ten times as fast as their text."""
    facts: list[int]
    """Literals that hold."""


class Formula:
    """Wherever a method takes `when`, its constraint binds only if all those literals hold."""

    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        self._new = Additions(["1,1"], [], [], [])
        self._domains, self._lines, self._circuits, self._facts = self._new
        self._indices = count(1)
        self._conjunctions: dict[frozenset[Lit], Lit] = {}
        self._differences: dict[frozenset[Lit], Lit] = {}
        self._alone: dict[tuple[Lit, Lit], tuple[Lit, Lit]] = {}

    def take_additions(self) -> Additions:
        """What has been added since the last call."""
        taken = Additions(self._domains.copy(), self._lines.copy(), self._circuits.copy(), self._facts.copy())
        for part in self._new:
            part.clear()
        return taken

    def seconds_left(self) -> float:
        """Raises TimeoutError when there are none."""
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return left

    def new_bool(self) -> Lit:
        self._domains.append(_BOOLEAN)
        return literal(next(self._indices))

    def new_int(self, lowest: int, highest: int) -> IntVar:
        self.seconds_left()
        self._domains.append(f"{lowest:d},{highest:d}")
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
                undecided.append(lit.text)
                last = lit
        if len(undecided) == 1:
            last.is_known = True
            self._facts.append(last.index)
        else:
            self._add(f"constraints{{bool_or{{literals:[{','.join(undecided)}]}}}}")

    def not_all(self, *lits: Lit) -> None:
        self.any_of(*[lit.opposite for lit in lits])

    def all_of(self, lits: Iterable[Lit], when: Sequence[Lit] = ()) -> None:
        conditions = _undecided(when)
        needed = _undecided(lits)
        if conditions is None or needed == []:
            return
        if needed is None:
            self.not_all(*conditions)
        elif conditions:
            self._add(f"constraints{{enforcement_literal:[{_text(conditions)}]bool_and{{literals:[{_text(needed)}]}}}}")
        else:
            for lit in needed:
                self.any_of(lit)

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
        free, holding = [], 0
        for lit in lits:
            if lit.is_known:
                holding += 1
            elif not lit.opposite.is_known:
                free.append(lit)
        size = len(free)
        least, most = max(least - holding, 0), min(most - holding, size)
        if least > most:
            self.not_all(*conditions)
        elif least == 0 and most == size:
            return
        elif most == 0:
            self.none_of(free, conditions)
        elif least == size:
            self.all_of(free, conditions)
        elif most == 1 and size > 1 and not conditions:
            self._add(f"constraints{{{'exactly_one' if least else 'at_most_one'}{{literals:[{_text(free)}]}}}}")
        elif least == size - 1 and size > 1 and not conditions:
            self.count([lit.opposite for lit in free], size - most, 1)
        elif max(comb(size, most + 1), comb(size, size - least + 1)) <= _MOST_CLAUSES_FOR_A_BOUND:
            self._at_most(free, most, conditions)
            self._at_most([lit.opposite for lit in free], size - least, conditions)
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
                lits.append(lit.index)
        self.seconds_left()
        self._circuits.append((tails, heads, lits))

    def both(self, *lits: Lit) -> Lit:
        """A literal that holds exactly when all of these do."""
        conditions = _undecided(lits)
        if conditions is None:
            return FALSE
        key = frozenset(conditions)
        if len(key) <= 1:
            return conditions[0] if key else TRUE
        if key not in self._conjunctions:
            result = self._conjunctions[key] = self.new_bool()
            opposites = ",".join([lit.opposite.text for lit in conditions])
            self._add(
                f"constraints{{enforcement_literal:{result.text} bool_and{{literals:[{_text(conditions)}]}}}}"
                f"constraints{{bool_or{{literals:[{result.text},{opposites}]}}}}"
            )
        return self._conjunctions[key]

    def either(self, *lits: Lit) -> Lit:
        """A literal that holds exactly when any of these does."""
        return self.both(*[lit.opposite for lit in lits]).opposite

    def one_of(self, lits: Sequence[Lit]) -> Lit:
        """Like `either`, and forbids two of them to hold together."""
        if len(lits) <= 1:
            return lits[0] if lits else FALSE
        result = self.new_bool()
        self.exactly_one([*lits, result.opposite])
        return result

    def differ(self, a: Lit, b: Lit) -> Lit:
        """A literal that holds exactly when one of the two does."""
        if a.is_known or a.opposite.is_known:
            return b.opposite if a.is_known else b
        if b.is_known or b.opposite.is_known:
            return a.opposite if b.is_known else a
        if a is b:
            return FALSE
        key = frozenset((a, b))
        if key not in self._differences:
            result = self._differences[key] = self.new_bool()
            if alone := self._alone.get((a, b)) or self._alone.get((b, a)):
                self._add(f"constraints{{exactly_one{{literals:[{_text(alone)},{result.opposite.text}]}}}}")
            else:
                self.same(a, b.opposite, (result,))
                self.same(a, b, (result.opposite,))
        return self._differences[key]

    def each_alone(self, pairs: Iterable[tuple[Lit, Lit]]) -> list[tuple[Lit, Lit]]:
        """For each pair, literals for "only the first holds" and "only the second". They make `differ` cheap.

        A literal that is in several pairs gets one constraint for all that it rules out.
        """
        found, lines = [], []
        rules_out = defaultdict(list)
        for pair in pairs:
            a, b = pair
            not_a, not_b = a.opposite, b.opposite
            if a.is_known or b.is_known or not_a.is_known or not_b.is_known or a is b or a is not_b:
                found.append((self.both(a, not_b), self.both(b, not_a)))
                continue
            first, second = alone = self._alone[pair] = self.new_bool(), self.new_bool()
            found.append(alone)
            lines.append(
                f"constraints{{bool_or{{literals:[{first.text},{not_a.text},{b.text}]}}}}"
                f"constraints{{bool_or{{literals:[{second.text},{a.text},{not_b.text}]}}}}"
            )
            rules_out[not_a.text].append(first.opposite.text)
            rules_out[b.text].append(first.opposite.text)
            rules_out[a.text].append(second.opposite.text)
            rules_out[not_b.text].append(second.opposite.text)
        self._lines += lines
        self._lines += [
            f"constraints{{enforcement_literal:{cause} bool_and{{literals:[{','.join(effects)}]}}}}"
            for cause, effects in rules_out.items()
        ]
        return found

    def _at_most(self, lits: list[Lit], most: int, conditions: list[Lit]) -> None:
        """As clauses, several to a constraint: so many of the literals together rule out all later ones."""
        if most == len(lits) - 1:
            self.not_all(*lits, *conditions)
        elif (most, len(lits)) == (2, 4):
            self.none_of(lits[2:], lits[:2] + conditions)
            self.none_of(lits[:2], lits[2:] + conditions)
        else:
            for last in range(most - 1, len(lits) - 1):
                later = [lit.opposite for lit in lits[last + 1 :]]
                for earlier in combinations(lits[:last], most - 1):
                    self.all_of(later, (*earlier, lits[last], *conditions))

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
            f"constraints{{enforcement_literal:[{_text(conditions)}]"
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


def _text(lits: Iterable[Lit]) -> str:
    return ",".join([lit.text for lit in lits])
