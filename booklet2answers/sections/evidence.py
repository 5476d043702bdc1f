"""A hypothesis about a page is weighed: each sign adds to it or takes from it, and none decides alone."""

ENOUGH = 3.0
"""The weight at which a hypothesis is accepted. A sign that often misleads counts 1, one that seldom does 3."""


def weigh(*signs: tuple[float, object]) -> float:
    """The sum of the weights of those signs that hold."""
    return sum(weight for weight, holds in signs if holds)
