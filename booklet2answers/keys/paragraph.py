"""From an Answer paragraph to a Recipe. What is not understood is refused, never guessed."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten
from typing import Any

from booklet2answers.keys.clauses import Clause, parse
from booklet2answers.keys.kinds import Kind, Trait, usual_letter
from booklet2answers.keys.recipe import Axis, Content, Limit, NoKeyError, Recipe, Scope
from booklet2answers.keys.words import skeleton, split_example
from puzzle_model.puzzle import Rules
from solvers import catalogue
from solvers.catalogue import rule_set

_UNKNOWN_KIND = "the Answer paragraph asks for a kind of key that we do not know"
_QUOTED_LENGTH = 50
_SAME_LETTER = "The Answer paragraph has 'I' for a turn too; the key has 'L', as its Example Answer does. Check that."
_DOUBTS = {
    "in_cells": "The key gives each segment's length from centre to centre: check that the paragraph means this.",
    "follows_arrows": "The key reads rows to the right and columns downwards: check that the arrows point that way.",
}


@catalogue.cached
def interpret(text: str, rules: Rules) -> Recipe:
    """The recipe of a paragraph, which may end with its Example Answer. Raises NoKeyError."""
    genre = rule_set(rules)
    if genre is None:
        raise NoKeyError(f"the rules of {rules} are not known")
    paragraph, example = split_example(text)
    parsed = parse(paragraph, genre.key_words)
    if parsed.rest:
        quoted = shorten(parsed.rest, _QUOTED_LENGTH, placeholder=" …")
        raise NoKeyError(f"we do not understand the Answer paragraph from “{quoted}” on")
    recipe = _with_clear_symbols(_recipe(parsed.clauses), example)
    return replace(recipe, doubts=(*recipe.doubts, *_example_doubts(recipe, example)))


def _recipe(clauses: Sequence[Clause]) -> Recipe:
    said = _all_that_is_said(clauses)
    content = said.get("content", Content.CELLS)
    target = Kind.of(Trait.SHADED) if content is Content.ALL_RUNS else said.get("target")
    scope, axes = _scope(said, clauses, target)
    counts = [clause.number for clause in clauses if "marked" in clause.says]
    recipe = Recipe(
        scope,
        content,
        symbols=tuple((c.cells, c.symbol) for c in clauses if c.says.get("role") == "symbol" and c.cells and c.symbol),
        otherwise=said.get("otherwise"),
        target=target,
        skipped=_skipped(clauses, content),
        axes=axes,
        numbered=tuple((c.says["numbered"], c.number - 1) for c in clauses if "numbered" in c.says and c.number),
        marked_count=counts[0] if len(counts) == 1 else None,
        leftwards=said.get("leftwards", False),
        upwards=said.get("upwards", False),
        dots_share_lines="sweep" in said,
        limit=said.get("limit"),
        longest_only=said.get("longest_only", False),
        last_digit="last_digit" in said,
        when_none=said.get("when_none"),
        none_of=said.get("none_of"),
        any_symbols="any_symbols" in said or "may_swap" in said,
        doubts=tuple(doubt for name, doubt in _DOUBTS.items() if name in said),
    )
    is_contrast_clear = all(target and kind.opposite == target for kind in _named_as("contrast", clauses))
    if not (_fits_together(recipe, said) and _last_digits_are_of_numbers(clauses) and is_contrast_clear):
        raise NoKeyError(_UNKNOWN_KIND)
    return recipe


def _named_as(role: str, clauses: Sequence[Clause]) -> list[Kind]:
    return [clause.cells for clause in clauses if clause.says.get("role") == role and clause.cells]


def _skipped(clauses: Sequence[Clause], content: Content) -> tuple[Kind, ...]:
    """Those that the paragraph skips, and all but those that it asks for."""
    others = [kind.opposite for kind in _named_as("kept", clauses)]
    if None in others:
        raise NoKeyError(_UNKNOWN_KIND)
    shaded = [Kind.of(Trait.SHADED)] if content is Content.UNSHADED_SIGNS else []
    return (*_named_as("skipped", clauses), *filter(None, others), *shaded)


def _with_clear_symbols(recipe: Recipe, example: str) -> Recipe:
    bends = [symbol for kind, symbol in recipe.symbols if usual_letter(kind)]
    if bends == ["I", "I"] and "L" in example.upper():
        symbols = tuple((kind, usual_letter(kind) or symbol) for kind, symbol in recipe.symbols)
        return replace(recipe, symbols=symbols, doubts=(*recipe.doubts, _SAME_LETTER))
    is_blind = any((kind.opposite, symbol) in recipe.symbols for kind, symbol in recipe.symbols)
    if is_blind or len(set(bends)) < len(bends):
        raise NoKeyError("the Answer paragraph seems to give two kinds of cell the same symbol")
    if any(len(symbol) > 1 or not symbol.isascii() or symbol == "?" for symbol in recipe.own_symbols):
        raise NoKeyError("a symbol in the Answer paragraph is not legible")
    return recipe


def _all_that_is_said(clauses: Sequence[Clause]) -> dict[str, Any]:
    """Two clauses that say different things of one matter ask for more than one key."""
    said: dict[str, Any] = {}
    for clause in clauses:
        for matter, value in _statements(clause).items():
            if said.setdefault(matter, value) != value:
                raise NoKeyError(_UNKNOWN_KIND)
    return said


def _statements(clause: Clause) -> dict[str, Any]:
    """Without those that a paragraph may make several times over: of lines, symbols and cells to skip."""
    says = {matter: value for matter, value in clause.says.items() if matter not in ("marked", "numbered", "role")}
    role = clause.says.get("role")
    if "content" in says and clause.cells:
        says["target"] = clause.cells
    if "limit" in says:
        says["limit"] = Limit(clause.number or 0, *says["limit"])
    if "last_digit" in says and clause.symbol and clause.symbol != str(clause.number)[-1]:
        raise NoKeyError(f"the Answer paragraph wants last digits, but '{clause.symbol}' for {clause.number}")
    if role == "otherwise":
        says["otherwise"] = clause.symbol
    if role in ("when_none", "when_all"):
        lacking = clause.cells.opposite if clause.cells and role == "when_all" else clause.cells
        if clause.cells and not lacking:
            raise NoKeyError(_UNKNOWN_KIND)
        says |= {"when_none": clause.symbol, "none_of": lacking}
    return says


def _scope(said: dict[str, Any], clauses: Sequence[Clause], target: Kind | None) -> tuple[Scope, frozenset[Axis]]:
    marked = frozenset[Axis]().union(*(clause.says.get("marked", ()) for clause in clauses))
    numbered = frozenset(clause.says["numbered"] for clause in clauses if "numbered" in clause.says)
    each, scopes = said.get("each"), []
    if marked:
        scopes.append((Scope.MARKED_LINES, marked))
    if numbered:
        scopes.append((Scope.NUMBERED_LINES, numbered))
    if each is Axis.COLUMN and target and (Trait.DOTTED, True) in target.claims:
        scopes.append((Scope.DOTS_OF_EACH_COLUMN, frozenset({each})))
    elif each and each not in marked:
        scopes.append((Scope.EACH_ROW if each is Axis.ROW else Scope.EACH_COLUMN, frozenset({each})))
    if "dots" in said:
        scopes.append((Scope.DOTS, frozenset({_axis_of_dots(said)})))
    if "rectangles" in said:
        scopes.append((Scope.RECTANGLES, frozenset()))
    if len(scopes) != 1:
        raise NoKeyError(_UNKNOWN_KIND if scopes else "the Answer paragraph does not say which cells make the key")
    return scopes[0]


def _axis_of_dots(said: dict[str, Any]) -> Axis:
    """Along a row, the dots are taken from left to right, whichever row each is in."""
    if "sweep" in said and "along" not in said:
        return Axis(said["sweep"])
    named = {axis for axis, matter in ((Axis.ROW, "leftwards"), (Axis.COLUMN, "upwards")) if matter in said}
    named |= {said[matter] for matter in ("along", "sweep") if matter in said}
    if len(named) > 1:
        raise NoKeyError("the Answer paragraph gives the dots two orders")
    return named.pop() if named else Axis.ROW


def _fits_together(recipe: Recipe, said: dict[str, Any]) -> bool:
    """Whether each clause has a meaning beside the others."""
    scope, content = recipe.scope, recipe.content
    is_backwards = recipe.leftwards or recipe.upwards
    if content.is_for_each_cell:
        is_about_cells = scope is Scope.DOTS or "each_cell" in said or content is Content.CELLS or recipe.own_symbols
        is_sound = bool(is_about_cells) and (recipe.when_none is None or bool(recipe.skipped))
    else:
        is_sound = not (recipe.own_symbols or recipe.skipped or "each_cell" in said or scope is Scope.DOTS)
    if content is Content.FIRST:  # counted from the right, a column's number is not clear
        is_along_rows = said["position"] is Axis.COLUMN
        is_sound &= said["position"] not in recipe.axes and not (recipe.leftwards if is_along_rows else recipe.upwards)
    if content is Content.COUNT and recipe.target:
        is_sound &= recipe.target.names_cells
    if content is Content.RUNS and recipe.target:  # "each loop segment" may run across the row
        is_sound &= (Trait.ON_LINE, True) not in recipe.target.claims
    return is_sound and not any(
        (
            (content is Content.UNUSED_LETTERS) != (scope is Scope.RECTANGLES),
            scope is Scope.RECTANGLES and (is_backwards or recipe.limit or recipe.none_of),
            "is_across" in said and Axis.COLUMN in recipe.axes,
            is_backwards and (len(recipe.axes) > 1 or "follows_arrows" in said or "sweep" in said),
            is_backwards and recipe.limit and recipe.limit.from_end,
            scope is Scope.NUMBERED_LINES and (recipe.upwards if Axis.ROW in recipe.axes else recipe.leftwards),
            "along" in said and scope is not Scope.DOTS,
            said.get("sweep") is Axis.ROW and Axis.ROW in recipe.axes and scope is not Scope.DOTS,
            said.get("sweep") is Axis.COLUMN and Axis.COLUMN in recipe.axes and scope is not Scope.DOTS,
            recipe.limit and not content.is_for_each_cell and scope in (Scope.EACH_ROW, Scope.EACH_COLUMN),
        )
    )


def _last_digits_are_of_numbers(clauses: Sequence[Clause]) -> bool:
    """Before the paragraph has said what to write, "the last digit" is that of a row."""
    for index, clause in enumerate(clauses):
        if clause.says.get("role") == "afterthought":
            has_content = any(c.symbol or c.says.keys() & {"content", "each_cell"} for c in clauses[:index])
            if not has_content or any(c.says.keys() & {"marked", "numbered", "each"} for c in clauses[index:]):
                return False
    return True


def _example_doubts(recipe: Recipe, example: str) -> list[str]:
    """Where the key is made of the paragraph's symbols alone, the Example Answer must be too."""
    if recipe.content is not Content.CELLS or len(recipe.own_symbols) < 2:
        return []
    printed, allowed = skeleton(example), skeleton("".join(recipe.own_symbols))
    foreign = [char for char in printed if char not in allowed and not char.isdigit()]
    if len(foreign) > 1 and 4 * len(foreign) > len(printed):  # fewer are OCR's slips
        return [f"The Example Answer, {example[:40]}, has symbols that we did not find in the Answer paragraph."]
    return []
