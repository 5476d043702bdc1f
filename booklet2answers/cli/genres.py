"""`booklet2answers genres`"""

from argparse import Namespace

from booklet2answers.cli import ALL_ANSWERED
from booklet2answers.output.terminal import console, plain_table
from puzzle_model.puzzle import Rules
from solvers.catalogue import genres, modifiers, rule_set


def run(_: Namespace) -> int:
    table = plain_table("Genre", "Printed as", "Variants")
    for name, genre in sorted(genres().items()):
        variants = [variant for variant in modifiers() if rule_set(Rules(name, (variant,)))]
        only = "" if rule_set(Rules(name)) else "only "
        table.add_row(name, ", ".join(genre.names), only + ", ".join(variants))
    console().print(table)
    return ALL_ANSWERED
