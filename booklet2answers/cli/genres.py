"""`booklet2answers genres`"""

import re
from argparse import Namespace
from collections.abc import Iterable
from itertools import groupby

from booklet2answers.cli import ALL_ANSWERED, NEEDS_A_LOOK, warn
from booklet2answers.output.terminal import console, plain_table
from puzzle_model.puzzle import Rules
from solvers.catalogue import genres, rule_set, variants
from solvers.genre import Genre

_MOST_GENRES_NAMED = 6


def run(arguments: Namespace) -> int:
    search = " ".join(arguments.search)
    found = [genre for genre in genres().values() if _answers_to(search, (genre.id, genre.family, *genre.names))]
    found_variants = [each for each in variants().values() if _answers_to(search, (each.id, *each.names))]
    if not found and not found_variants:
        warn(f"no genre or variant is called {search!r}: try a part of the name, or leave it out to see them all")
        return NEEDS_A_LOOK
    for family, alike in groupby(sorted(found, key=lambda genre: genre.family), lambda genre: genre.family):
        table = plain_table(family.capitalize(), "Printed as", *["Rules"] * bool(search))
        for genre in alike:
            table.add_row(genre.id, ", ".join(genre.names), *[_rules_in_words(genre)] * bool(search))
        console().print(table, "")
    table = plain_table("Variants", "Printed as", "For", *["Rules"] * bool(search))
    for variant in found_variants:
        table.add_row(
            variant.id, ", ".join(variant.names), _genres_under(variant.id), *[variant.summary] * bool(search)
        )
    if found_variants:
        console().print(table)
    return ALL_ANSWERED


def _answers_to(search: str, names: Iterable[str]) -> bool:
    wanted, *known = (re.sub(r"[\W_]", "", name.casefold()) for name in (search, *names))
    return any(wanted in name for name in known)


def _rules_in_words(genre: Genre) -> str:
    fitting = ", ".join(variant for variant in variants() if rule_set(Rules(genre.id, (variant,))))
    return f"{genre.summary} Variants: {fitting}." if fitting else genre.summary


def _genres_under(variant: str) -> str:
    fitting = [genre for genre in genres() if rule_set(Rules(genre, (variant,)))]
    return ", ".join(fitting) if len(fitting) <= _MOST_GENRES_NAMED else f"{len(fitting)} genres"
