"""Every genre and variant: ours, found in their folders, and those of packages and users' files. Imports no solver."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from puzzle_model.errors import BookletError
from puzzle_model.puzzle import Rules
from solvers.genre import Genre
from solvers.rules_files import RulesFile, load_entry_point, load_file
from solvers.variant import Variant

ENTRY_POINTS = "booklet2answers.rules"

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_caches: list[Any] = []
_in_use: list[RulesFile] = []


def cached(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Like `functools.cache`, for what depends on which genres are known."""
    _caches.append(cache(function))
    return cast("Callable[_Arguments, _Result]", _caches[-1])


def use_files(paths: Iterable[Path]) -> None:
    """From now on, know the genres and variants of these files and of no others. Raises BookletError."""
    files = [load_file(path) for path in dict.fromkeys(path.resolve() for path in paths)]
    if files != _in_use:
        _collected([*_installed(), *files])  # a clash leaves all as it was
        _in_use[:] = files
        for each in _caches:
            each.cache_clear()


def files_in_use() -> list[Path]:
    return [Path(file.name) for file in _in_use]


@cached
def genres() -> Mapping[str, Genre]:
    return {item.id: item for item in _collected([*_installed(), *_in_use]) if isinstance(item, Genre)}


@cached
def variants() -> Mapping[str, Variant]:
    return {item.id: item for item in _collected([*_installed(), *_in_use]) if isinstance(item, Variant)}


def usual_rule_sets() -> list[Rules]:
    """Each genre in the forms in which it is usually met. Variants allow more."""
    return [Rules(genre.id, usual) for genre in genres().values() for usual in genre.variants]


@cached
def rule_set(rules: Rules) -> Genre | None:
    """The genre with its variants applied, or None if one is unknown or the combination has no clear meaning."""
    genre = genres().get(rules.genre)
    wanted = set(rules.variants)
    if genre is None or len(wanted) < len(rules.variants) or not wanted <= variants().keys():
        return None
    if not any(wanted.issuperset(usual) for usual in genre.variants):
        return None
    for variant in sorted(map(variants().__getitem__, wanted), key=lambda each: (each.changes_all_clues, each.id)):
        genre = genre and variant.apply(genre)
    return genre


@cache
def _installed() -> list[RulesFile]:
    ours: list[Genre | Variant] = [
        replace(module.GENRE, family=folder) for folder, module in _modules("solvers.genres")
    ]
    ours += [module.VARIANT for _, module in _modules("solvers.variants")]
    return [RulesFile("booklet2answers", tuple(ours)), *map(load_entry_point, entry_points(group=ENTRY_POINTS))]


def _modules(package: str) -> Iterator[tuple[str, Any]]:
    """Each with the name of its folder."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        name = f"{package}.{module.name}"
        yield from _modules(name) if module.ispkg else [(package.rpartition(".")[2], importlib.import_module(name))]


def _collected(files: Iterable[RulesFile]) -> list[Genre | Variant]:
    owners: dict[tuple[str, str], tuple[str, Genre | Variant]] = {}
    for file in files:
        for item in file.items:
            kind = type(item).__name__.lower()
            if (item.id, kind) in owners:
                owner, _ = owners[item.id, kind]
                raise BookletError(f"{file.name}: {owner} has a {kind} {item.id!r} already: give yours another id")
            owners[item.id, kind] = file.name, item
    return [owners[key][1] for key in sorted(owners)]
