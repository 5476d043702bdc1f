"""Places and values in a person's words. Rows and columns count from 1."""

from collections.abc import Iterable

from puzzle_model.clues.catalogue import kinds
from puzzle_model.grid import Grid
from puzzle_model.place import PRESENT, Place
from puzzle_model.puzzle import Rules
from solvers.catalogue import genres, variants

_MOST_LISTED = 6


def place_words(place: Place, grid: Grid) -> str:
    return kinds()[place.layer].words(place, grid)


def value_words(value: str) -> str:
    return {"": "nothing", PRESENT: "present"}.get(value, value.replace("-", " "))


def listed(items: Iterable[str]) -> str:
    """Phrases, which may hold commas, joined; a long list is cut short."""
    phrases = list(dict.fromkeys(items))
    more = f"; and {len(phrases) - _MOST_LISTED} more" if len(phrases) > _MOST_LISTED else ""
    return "; ".join(phrases[:_MOST_LISTED]) + more


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".") + "."


def printable(text: str) -> str:
    """A booklet's text may hold control characters, which a terminal would obey."""
    return "".join(char if char.isprintable() else " " for char in text)


def title(rules: Rules) -> str:
    """A rule set as a heading would name it."""
    genre = genres().get(rules.genre)
    name = genre.names[0] if genre else rules.genre.replace("-", " ").title()
    names = [variants()[v].names[0] if v in variants() else v.replace("-", " ").title() for v in rules.variants]
    return f"{name} ({', '.join(names)})" if names else name


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
