"""Every genre and modifier, found by looking in their folders. Imports no solver."""

import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from puzzle_model.puzzle import Rules
from solvers.genre import Genre, Modifier


@cache
def genres() -> Mapping[str, Genre]:
    return _discover("solvers.genres", "GENRE")


@cache
def modifiers() -> Mapping[str, Modifier]:
    return _discover("solvers.modifiers", "MODIFIER")


def usual_rule_sets() -> list[Rules]:
    """Each genre in the forms in which it is usually met. Modifiers allow more."""
    return [Rules(genre.id, variants) for genre in genres().values() for variants in genre.variants]


@lru_cache(maxsize=256)
def rule_set(rules: Rules) -> Genre | None:
    """The genre with its variants applied, or None if one is unknown or the combination has no clear meaning."""
    genre = genres().get(rules.genre)
    wanted = set(rules.variants)
    if genre is None or len(wanted) < len(rules.variants) or not wanted <= modifiers().keys():
        return None
    if not any(wanted.issuperset(usual) for usual in genre.variants):
        return None
    # Off-by-One comes last, so that it also changes the numbers that another variant brings.
    for variant in sorted(wanted, key=lambda name: (name == "off-by-one", name)):
        modifier = modifiers()[variant]
        changed = modifier.apply(genre)
        if changed is None:
            return None
        genre = replace(
            changed,
            summary=f"{changed.summary} {modifier.names[0]}: {modifier.summary}",
            vocabulary=f"{changed.vocabulary} {modifier.vocabulary}",
            link=genre.variant_links.get(variant),
            variant_links={},
        )
    return genre


def _discover(package: str, name: str) -> dict[str, Any]:
    modules = pkgutil.iter_modules(importlib.import_module(package).__path__)
    found = [getattr(importlib.import_module(f"{package}.{module.name}"), name) for module in modules]
    return {item.id: item for item in sorted(found, key=lambda item: item.id)}
