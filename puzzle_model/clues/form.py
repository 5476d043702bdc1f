"""The values that a kind of clue may have."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from puzzle_model.place import PRESENT

BLANK = "."
ITEM = r"([0-9]{1,6}|[A-Z?]|\?\?)"


@dataclass(frozen=True)
class Form:
    pattern: str
    wanted: str
    """What a value should be, for a message."""
    choices: tuple[str, ...] = ()
    """All the values, where they are few."""
    symbols: Mapping[str, str] = field(default_factory=dict)
    """What stands for a choice in a file's picture of the grid."""

    def allows(self, value: str) -> bool:
        return bool(re.fullmatch(self.pattern, value))

    def token(self, value: str) -> str:
        """A value as one word."""
        return self.symbols.get(value, value.replace(" ", ","))

    def value(self, token: str) -> str:
        if not self.choices:
            return token.replace(",", " ").upper()
        return next((str(choice) for choice, symbol in self.symbols.items() if symbol == token), token)


def one_of(choices: Iterable[str], symbols: Iterable[str] = ()) -> Form:
    values = tuple(map(str, choices))
    wanted = " or ".join(values) if len(values) < 3 else "one of " + ", ".join(values)
    return Form("|".join(map(re.escape, values)), wanted, values, dict(zip(values, symbols, strict=bool(symbols))))


def aligned(rows: list[list[str]]) -> list[str]:
    """Rows of tokens as lines whose columns line up."""
    width = max((len(token) for row in rows for token in row), default=1)
    return [" ".join((token or BLANK).rjust(width) for token in row) for row in rows]


PRESENCE = one_of([PRESENT])
NUMBER = Form(r"[0-9]{1,4}", "a number")
ITEMS = Form(rf"{ITEM}( {ITEM}){{0,31}}", "numbers or capital letters")
CAPITALS = Form(r"[A-Z0-9]{1,64}", "a word in capitals")
NO_LABEL = Form("", "its cells alone")
"""For a figure that carries no text."""
