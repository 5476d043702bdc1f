"""The solver's variables. They are objects, so that `False` or a number cannot pass for one."""

from collections.abc import Iterable, Sequence


class Lit:
    """A Boolean variable or its negation, `~lit`."""

    __slots__ = ("index", "is_known", "opposite", "text")
    index: int
    """As CP-SAT writes it."""
    text: str
    """The index again, since spelling it out is most of the cost of a clause."""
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

    def of(self, lits: Iterable[Lit]) -> list[bool]:
        """Whether each holds."""
        values = self._values
        return [values[index] == 1 if (index := lit.index) >= 0 else values[~index] == 0 for lit in lits]


def literal(index: int) -> Lit:
    lit, negation = Lit(), Lit()
    lit.index, negation.index = index, ~index
    lit.text, negation.text = f"{index}", f"{~index}"
    lit.opposite, negation.opposite = negation, lit
    lit.is_known = negation.is_known = False
    return lit


TRUE = literal(0)
TRUE.is_known = True
FALSE = ~TRUE
