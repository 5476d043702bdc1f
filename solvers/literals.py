"""The solver's variables. They are objects, so that `False` or a number cannot pass for one."""

from collections.abc import Sequence


class Lit:
    """A Boolean variable or its negation, `~lit`."""

    __slots__ = ("index", "is_known", "opposite")
    index: int
    """As CP-SAT writes it."""
    is_known: bool
    """Whether it holds for certain."""
    opposite: "Lit"

    def __invert__(self) -> "Lit":
        return self.opposite

    def __bool__(self) -> bool:
        raise TypeError("only the solver can tell whether a literal holds: give it as `when`, or ask `lit.is_known`")


class IntVar:
    __slots__ = ("number",)

    def __init__(self, number: int) -> None:
        self.number = number


class Truth:
    """One assignment: `lit in truth` tells whether a literal holds."""

    def __init__(self, values: Sequence[int]) -> None:
        self._values = values

    def __contains__(self, lit: Lit) -> bool:
        index = lit.index
        return self._values[index] == 1 if index >= 0 else self._values[~index] == 0


def literal(index: int) -> Lit:
    lit, negation = Lit(), Lit()
    lit.index, lit.is_known, lit.opposite = index, False, negation
    negation.index, negation.is_known, negation.opposite = ~index, False, lit
    return lit


TRUE = literal(0)
TRUE.is_known = True
FALSE = ~TRUE
