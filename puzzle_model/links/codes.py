"""The character codes of a puzz.link body: runs of numbers and of packed digits. They know nothing of puzzles."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"
QUESTION = -1
"""A clue that is printed as a question mark."""
_EMPTY_RUNS = BASE36[16:]


class Body:
    """A URL's body, read from left to right. A ValueError means that it is damaged."""

    def __init__(self, text: str) -> None:
        self.rest = text

    @property
    def at_section_end(self) -> bool:
        return self.rest[:1] in ("", "/")

    def take(self, count: int = 1) -> str:
        taken, self.rest = self.rest[:count], self.rest[count:]
        if len(taken) < count:
            raise ValueError("it ends in the middle of a clue")
        return taken

    def field(self) -> str:
        """Up to the next slash, which is dropped."""
        taken, _, self.rest = self.rest.partition("/")
        return taken


def read_runs(body: Body, count: int, clue: Callable[[str], tuple[T, int]], runs: str = _EMPTY_RUNS) -> dict[int, T]:
    """Clues by position. `clue` reads one from its first character, and says how many empty places follow it."""
    values, position = {}, 0
    while position < count and not body.at_section_end:
        char = body.take()
        if char in runs:
            position += runs.index(char) + 1
        else:
            values[position], skipped = clue(char)
            position += 1 + skipped
    return values


def write_runs(codes: Sequence[str | None], runs: str = _EMPTY_RUNS) -> str:
    text, empty = "", 0
    for code in codes:
        if empty and (code is not None or empty == len(runs)):
            text, empty = text + runs[empty - 1], 0
        if code is None:
            empty += 1
        else:
            text += code
    return text + (runs[empty - 1] if empty else "")


def read_numbers(body: Body, count: int) -> dict[int, int]:
    def number(char: str) -> tuple[int, int]:
        if char == ".":
            return QUESTION, 0
        return int(body.take(2 if char == "-" else 3) if char in "-+" else char, 16), 0

    return read_runs(body, count, number)


def write_numbers(values: Sequence[int | None]) -> str:
    def code(value: int) -> str:
        if value == QUESTION:
            return "."
        return f"{value:x}" if value < 16 else f"-{value:02x}" if value < 256 else f"+{value:03x}"

    return write_runs([None if value is None else code(value) for value in values])


def read_small_numbers(body: Body, count: int) -> dict[int, int]:
    def number(char: str) -> tuple[int, int]:
        return (QUESTION, 0) if char == "." else (int(char, 15) % 5, int(char, 15) // 5)

    return read_runs(body, count, number)


def read_packed(body: Body, count: int, base: int, width: int) -> list[int]:
    """`count` digits of a small base, `width` of them to a character."""
    digits: list[int] = []
    while len(digits) < count and not body.at_section_end:
        value = int(body.take(), base**width)
        digits += [value // base**power % base for power in reversed(range(width))]
    return (digits + [0] * count)[:count]


def write_packed(digits: Sequence[int], base: int, width: int) -> str:
    chunks = (digits[start : start + width] for start in range(0, len(digits), width))
    return "".join(BASE36[sum(d * base ** (width - 1 - i) for i, d in enumerate(chunk))] for chunk in chunks)


def read_bits(body: Body, count: int) -> list[int]:
    return read_packed(body, count, 2, 5)


def write_bits(bits: Sequence[int]) -> str:
    return write_packed(bits, 2, 5)
