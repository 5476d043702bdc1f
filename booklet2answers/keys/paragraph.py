"""From an Answer paragraph to a Recipe. What is not understood is refused, never guessed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from booklet2answers.keys.recipe import Content, NoKeyError, Recipe, Scope, State
from booklet2answers.keys.symbols import mend_symbols, read_symbols, skeleton, state_named
from booklet2answers.keys.words import read_paragraph
from puzzle_model.puzzle import Rules
from puzzle_model.solution import Look
from solvers.catalogue import rule_set
from solvers.genre import Genre

_SCOPES = (
    (Scope.RECTANGLES, r"rectangle.*(unused|not used)|(unused|not used).*rectangle"),
    (Scope.DOTS_OF_EACH_COLUMN, r"(each|every) column.*(number of|how many) (the )?dotted"),
    (Scope.DOTS, r"\b(dot|dotted|circled)\b"),
    (Scope.MARKED_LINES, r"(designated|marked|indicated) (row|column|line)|(row|column) .{0,24}\barrow"),
    (Scope.EACH_ROW, r"(each|every) row"),
    (Scope.EACH_COLUMN, r"(each|every) column"),
)
_RUN = r"(segment|group|run|block|stretch|section)"
_CONTENTS = (
    (Content.FIRST, r"\b(first|leftmost|topmost)\b(?P<target>.*)"),
    (Content.SEGMENTS, r"length .*horizontal (loop |line |path )*(segment|line|piece|section)"),
    (Content.PARTNERS, r"other half"),
    (Content.AREAS, r"(area|size) of (the |each )?(dot )?(region|polyomino|galaxy|part|block)"),
    (
        Content.RUNS,
        rf"(length|number of (consecutive )?cell|how many cell)\b(?P<target>.*\b({_RUN}|region|galaxy)\b.*)",
    ),
    (
        Content.NUMBERS,
        r"(area|size) of (the |each )?(dot )?group|number (whose|of the (path|line|arrow)|that .*(cover|connect))",
    ),
    (Content.RUNS, rf"size of (?P<target>.*\b{_RUN}\b.*)"),
    (Content.COUNT, r"(number of|how many) (?!the (column|row))(?P<target>.*)"),
    (Content.CELLS, r"content|(letter|symbol|character|digit|number|value|orientation) (for|in|of)|(each|every) cell"),
)
_SHAPE_LETTER = r"letter (for|of) (the|its|each|that) (\w+ )?(shape|polyomino|pentomino|tetromino)"
_WHEN_NONE = r"^(if|when|for a (row|column))\b.*\b(enter|write|use) (\w+ ){0,3}<(?P<symbol>[^ ]*)>"
_NONE_AFTER = r"<(?P<symbol>[^ ]*)> (if|when|for) (\w+ ){0,3}(row|column|rectangle|there|none)\b"
_LAST_DIGIT = r"(?:(?:last|unit|one) digit|only the (?:\w+ ){1,2}(?:for|of) (?:a )?two)"
_CONDITION = r"(?<!>)(?<!> [:;]) if ([^<.]*?)(?: [.,;:])? (?=(?:enter|write|use) (?:\w+ ){0,3}<)"
_ILLUSTRATED_DIGIT = rf"({_LAST_DIGIT}[^<.]*?)(?: [.,;:]| \w\w?)* (?:use|enter|write) <[^ ]*> [^<.]*\b\d\d\b[^<.]*"
_SKIP = r"\b(ignore|ignoring|skip|omit|not include|not enter) (?P<target>.*)"
_HARMLESS_SKIP = r"outside|which (row|column)"
_BACKWARDS = (
    r"right to (the )?left|bottom to (the )?top|from (the (right|bottom)|below)"
    r"|\bstart(ing)? \w+ the (right|bottom)|\b(going|read(ing)?) (up|(to the )?left\b(?! (to )?(the )?right))"
)
_A_PART_ONLY = rf"\blast (?!digit)(\w+ )?(column|row|cell|region|{_RUN})\b|\b(left|right|top|bottom|upper|lower) half"
_QUALIFIED = {
    Content.FIRST: r"((length|size|area|content|value) of|(digit|letter|number) in) (\w+ )?(first|leftmost|topmost)",
    Content.COUNT: rf"(number of|how many) [^.]*\b((?<!ship ){_RUN}|region|between)\b",
}
"""Wordings that look like a kind of key that we know, but ask for another."""
_MOST_UNKNOWN_WORDS = 1
"""A word that OCR destroyed leaves the rest clear; more, and the paragraph may ask for something else."""
_NOT_UNDERSTOOD = "the Answer paragraph asks for a kind of key that we do not know"


@lru_cache(maxsize=256)
def interpret(text: str, rules: Rules) -> Recipe:
    """The recipe of a paragraph, which may end with its Example Answer. Raises NoKeyError."""
    genre = rule_set(rules)
    if genre is None:
        raise NoKeyError(f"the rules of {rules} are not known")
    own_words = " ".join((*genre.names, *genre.key_words.filled, *genre.key_words.empty, "galaxy light"))
    paragraph = read_paragraph(text, frozenset(re.findall(r"[a-z]+", own_words.lower())))
    unknown = ", ".join(f"'{word}'" for word in paragraph.unknown[:4])
    if paragraph.is_foreign or len(paragraph.unknown) > _MOST_UNKNOWN_WORDS:
        raise NoKeyError(f"the Answer paragraph has words that we cannot interpret: {unknown}")
    recipe = _recipe(_instructions(paragraph.sentences), paragraph.example, genre)
    doubts = [*recipe.doubts, *_example_doubts(recipe, paragraph.example, genre)]
    if unknown:
        doubts.append(f"The Answer paragraph has a word that we cannot interpret, {unknown}: check the key's form.")
    return replace(recipe, doubts=tuple(doubts))


def _instructions(sentences: Sequence[str]) -> list[str]:
    """Without illustrations, and parted by their sense: OCR takes a comma for a full stop, and the other way round."""
    text = re.sub(_CONDITION, r" . if \1 , ", " . ".join(sentences))
    text = re.sub(_ILLUSTRATED_DIGIT, r"\1 ", text)
    return [kept for sentence in text.split(" . ") if (kept := f" {sentence}".partition(" eg ")[0].strip(" ."))]


def _recipe(sentences: list[str], example: str, genre: Genre) -> Recipe:
    whole = " . ".join(sentences)
    when_none, instructions, skipped = None, [], None
    for sentence in sentences:
        if found := re.search(_WHEN_NONE, sentence) or re.search(_NONE_AFTER, sentence):
            when_none = found["symbol"]
            sentence = sentence[: found.start()]
        if found := re.search(_SKIP, sentence):
            sentence = sentence[: found.start()]
            if not re.search(_HARMLESS_SKIP, found["target"]):
                skipped = _target(found["target"], genre)
        instructions.append(sentence)
    asked = " . ".join(s.partition(" <")[0] for s in instructions if not re.search(_LAST_DIGIT + "|distinct", s))
    scope = next((scope for scope, pattern in _SCOPES if re.search(pattern, asked)), None)
    if scope is None or re.search(_BACKWARDS, whole) or re.search(_A_PART_ONLY, whole):
        raise NoKeyError(_NOT_UNDERSTOOD)
    if scope is Scope.RECTANGLES:
        return Recipe(scope, when_none=when_none and when_none.upper()[:1])
    content, target = _content(asked, whole, genre)
    longest_only = "longest" in asked
    is_qualified = content in _QUALIFIED and re.search(_QUALIFIED[content], asked)
    if is_qualified or (longest_only and content not in (Content.RUNS, Content.SEGMENTS)):
        raise NoKeyError(_NOT_UNDERSTOOD)
    beside_numbers = content is not Content.SHAPE_LETTERS and genre.look in (Look.VALUES, Look.PATHS, Look.PARTS)
    symbols = mend_symbols(read_symbols(instructions, genre), example, beside_numbers)
    if symbols and content in (Content.FIRST, Content.COUNT, Content.RUNS, Content.SEGMENTS):
        raise NoKeyError(_NOT_UNDERSTOOD)
    doubts: tuple[str, ...] = ()
    if content is Content.SEGMENTS and re.search(r"(in|of) cell", asked):
        doubts = ("The key gives each segment's length from centre to centre: check that the paragraph means this.",)
    return Recipe(
        scope,
        content,
        symbols,
        target,
        longest_only=longest_only,
        last_digit=bool(re.search(_LAST_DIGIT, whole)),
        skipped=skipped,
        when_none=when_none and ("0" if skeleton(when_none) == "O" else when_none.upper()),
        rows_only=scope is Scope.MARKED_LINES and not re.search(r"\b(column|line)\b", whole),
        any_symbols="distinct" in whole,
        doubts=doubts,
    )


def _content(asked: str, whole: str, genre: Genre) -> tuple[Content, State | None]:
    if re.search(_SHAPE_LETTER, whole):
        return Content.SHAPE_LETTERS, None
    for content, pattern in _CONTENTS:
        if found := re.search(pattern, asked):
            description = (found.groupdict().get("target") or "").partition(" . ")[0]
            if content is Content.RUNS and genre.look is Look.PARTS:
                return content, None
            if content is Content.RUNS and " unshaded " in f" {description} " and " shaded " in f" {description} ":
                return content, None
            return content, _target(description, genre) if "target" in found.groupdict() else None
    if "<" in whole:
        return Content.CELLS, None
    raise NoKeyError(_NOT_UNDERSTOOD)


def _target(description: str, genre: Genre) -> State:
    state = state_named(description, genre)
    if state is None:
        raise NoKeyError("we cannot tell which cells the Answer paragraph asks about")
    return state


def _example_doubts(recipe: Recipe, example: str, genre: Genre) -> list[str]:
    """Where the key is made of the paragraph's symbols alone, the Example Answer must be too."""
    has_values = genre.look in (Look.VALUES, Look.PARTS, Look.PATHS) or len(recipe.symbols) < 2
    if recipe.content is not Content.CELLS or has_values:
        return []
    printed, allowed = skeleton(example), skeleton("".join(recipe.symbols.values()))
    foreign = [char for char in printed if char not in allowed]
    if len(foreign) > 1 and 4 * len(foreign) > len(printed):  # fewer are OCR's slips
        return [f"The Example Answer, {example[:40]}, has symbols that we did not find in the Answer paragraph."]
    return []
