"""What operators and relations do."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from operator import add, eq, gt, lt, mul, sub, truediv

from puzzle_model.clues.kinds.operators import DIVIDED, EQUALS, GREATER, LESS, MINUS, PLUS, TIMES

OPERATIONS: Mapping[str, Callable[[Fraction, Fraction | int], Fraction]] = {
    PLUS: add,
    MINUS: sub,
    TIMES: mul,
    DIVIDED: truediv,
}
RELATIONS: Mapping[str, Callable[[Fraction, int], bool]] = {EQUALS: eq, LESS: lt, GREATER: gt}
