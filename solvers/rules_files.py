"""Loads the genres and variants that a user's file or a package defines. Only a person's word leads here."""

import re
import sys
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.metadata import EntryPoint
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType

from puzzle_model.errors import BookletError, one_line
from solvers.genre import Genre
from solvers.rule import Rule
from solvers.variant import Variant

_ID = r"[a-z0-9]+([-+][a-z0-9]+)*"


@dataclass(frozen=True, eq=False)
class RulesFile:
    name: str
    items: tuple[Genre | Variant, ...]


def load_file(path: Path) -> RulesFile:
    try:
        return _load(path, path.read_bytes())
    except OSError as error:
        raise BookletError(f"cannot read the rules in {path}: {error.strerror}; check the name") from None


def load_entry_point(entry: EntryPoint) -> RulesFile:
    name = f"the package {entry.dist.name if entry.dist else entry.name}"
    try:
        loaded = entry.load()
    except Exception as error:
        raise BookletError(f"{name} could not be loaded ({one_line(error)}): mend or uninstall it") from None
    return _rules_among(name, vars(loaded).values() if isinstance(loaded, ModuleType) else [loaded])


@cache
def _load(path: Path, source: bytes) -> RulesFile:
    """Once for each content, so that an edited file is loaded anew."""
    loader = SourceFileLoader(f"booklet2answers_rules_{len(sys.modules)}", str(path))
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    try:
        exec(loader.source_to_code(source, str(path)), vars(module))
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        where = f", line {lines[-1]}" if lines else ""
        raise BookletError(f"{path}{where}: {one_line(error)}; mend the file") from None
    return _rules_among(str(path), vars(module).values())


def _rules_among(name: str, members: Iterable[object]) -> RulesFile:
    items = list({id(member): member for member in members if isinstance(member, Genre | Variant)}.values())
    if not items:
        raise BookletError(f"{name} defines no Genre or Variant: see docs/your-own-rules.md")
    for item in items:
        if fault := _fault(item):
            raise BookletError(f"{name}: in {item.id!r}, {fault}")
    return RulesFile(
        name, tuple(replace(each, family="your own") if isinstance(each, Genre) else each for each in items)
    )


def _fault(item: Genre | Variant) -> str | None:
    rules = item.rules if isinstance(item, Genre) else item.adds
    if not isinstance(item.id, str) or not re.fullmatch(_ID, item.id):
        return "the id should be small letters and hyphens"
    if not isinstance(item.names, tuple) or not item.names or not all(isinstance(name, str) for name in item.names):
        return 'the names should be a tuple such as ("Full",)'
    if not isinstance(rules, tuple) or not all(isinstance(rule, Rule) and hasattr(rule, "sentence") for rule in rules):
        return "the rules should be a tuple such as (MyRule(),), each with its sentence"
    if isinstance(item, Variant) and not callable(item.fits):
        return '`fits` should be a function such as only("masyu")'
    return None
