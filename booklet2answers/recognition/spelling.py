"""Text made comparable: one alphabet, one kind of dash, and the damage that OCR does."""

import re
import unicodedata
from functools import lru_cache

_LOOK_ALIKES = str.maketrans(
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοιυναАВЕКМНОРСТХаеорсухıłŁøØ‐‑‒–—―−‘’`´“”×",
    "ABEZHIKMNOPTYXoiuvaABEKMHOPCTXaeopcyxilLoO-------''''\"\"x",
)
_AS_DIGITS = str.maketrans("OoQDIlLi|!SsBZ", "00001111115582")
_AS_LETTERS = str.maketrans("0158l|!", "oisbiii")
_ENDINGS = (("ies", "y"), ("ied", "y"), ("ing", ""), ("ed", ""), ("ly", ""), ("es", ""), ("s", ""))
_SHORTEST_STEM = 3

DIGIT_LIKE = r"[0-9OoQDIlLi|!SsBZ]"
"""A character that OCR may give for a digit."""


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Printable ASCII: accents dropped, look-alikes from other alphabets replaced, other characters made spaces."""
    if text.isascii() and text.isprintable():
        return " ".join(text.replace("`", "'").split())
    parts = unicodedata.normalize("NFKD", text.replace("´", "'")).translate(_LOOK_ALIKES)
    return " ".join("".join(c if " " < c <= "~" else " " for c in parts if not unicodedata.combining(c)).split())


def as_digits(text: str) -> str:
    return text.translate(_AS_DIGITS)


def skeleton(text: str) -> str:
    """The same for spellings that differ only in characters of one shape: LITS, IITS and L1T5."""
    return text.lower().translate(_AS_LETTERS).replace("rn", "m").replace("vv", "w")


def words(text: str) -> list[str]:
    return re.findall(r"[a-z]{2,}", text.lower())


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)[)\"']*\s*(?=\(?[A-Z])", text) if part]


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for shade, shades, shaded and shading."""
    for ending, replacement in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM and not word.endswith("ss"):
            word = word.removesuffix(ending) + replacement
            break
    return re.sub(r"(.)\1$", r"\1", word.removesuffix("e") if len(word) > _SHORTEST_STEM else word)


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words(text)))
