"""Numbers as rules write them: in digits or in words."""

_WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]

NUMBER = rf"(?<!\w)(?<![\d]-)(\d{{1,3}}|{'|'.join(_WORDS)})\b"
"""A pattern with one group."""


def number_value(number: str) -> int:
    return int(number) if number.isdigit() else _WORDS.index(number.lower())
