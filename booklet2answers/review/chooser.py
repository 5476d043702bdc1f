"""Choosing a rule set: a genre by name, then its variants one at a time, since they combine in many ways."""

from collections.abc import Sequence
from typing import Any

from booklet2answers.recognition.names import known_rules, parse_rules
from booklet2answers.wording import title
from puzzle_model.errors import InputError
from puzzle_model.puzzle import Rules
from solvers import catalogue


def genre_names() -> list[str]:
    return sorted(title(Rules(genre)) for genre in catalogue.genres())


def chosen_rules(name: str, variants: Sequence[str], present: Rules | None = None) -> Rules:
    """The name may bring variants of its own, in brackets. A puzzle may keep its present rules, even unknown ones."""
    if present and (name, tuple(variants)) == (title(Rules(present.genre)), present.variants):
        return present
    if not variants:
        return known_rules(name)
    rules = _joined(parse_rules(name), variants)
    if catalogue.rule_set(rules) is None:
        raise InputError(f"the rules of {title(rules)} are not known: take a variant away")
    return rules


def variants_for(name: str, variants: Sequence[str]) -> dict[str, Any]:
    """Those that are chosen, and those that could join them. A genre that has no plain form starts with its usual."""
    rules, known = _joined(parse_rules(name), variants), catalogue.variants()
    if not rules.variants and catalogue.rule_set(rules) is None:
        rules = next((usual for usual in catalogue.usual_rule_sets() if usual.genre == rules.genre), rules)
    offered = (id_ for id_ in known if id_ not in rules.variants and catalogue.rule_set(_joined(rules, [id_])))

    def described(id_: str) -> dict[str, str]:
        name, summary = (known[id_].names[0], known[id_].summary) if id_ in known else (id_, "")
        return {"id": id_, "name": name, "summary": summary}

    groups = {"chosen": list(map(described, rules.variants)), "offered": list(map(described, offered))}
    return {"genre": title(Rules(rules.genre)), **groups}


def _joined(rules: Rules, variants: Sequence[str]) -> Rules:
    return Rules(rules.genre, tuple(dict.fromkeys((*rules.variants, *variants))))
