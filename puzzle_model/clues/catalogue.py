"""Every kind of clue, found by looking in their folder."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from puzzle_model.clues.kind import ClueKind
from puzzle_model.place import Layer


@cache
def kinds() -> Mapping[str, ClueKind]:
    """By layer, in the order in which files list them."""
    package = importlib.import_module("puzzle_model.clues.kinds")
    names = (f"{package.__name__}.{module.name}" for module in pkgutil.iter_modules(package.__path__))
    members = (member for name in names for member in vars(importlib.import_module(name)).values())
    found: dict[str, ClueKind] = {member.layer: member for member in members if isinstance(member, ClueKind)}
    return {layer: found[layer] for layer in (*Layer, *found)}
