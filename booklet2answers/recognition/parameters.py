"""What rules give in words for each puzzle: a number of stars, a range of letters, a standard bank, a switch."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations_with_replacement
from string import ascii_uppercase, digits

from booklet2answers.recognition.numbers import NUMBER, number_value
from booklet2answers.recognition.spelling import plain, sentences
from booklet2answers.recognition.switches import SWITCHES
from puzzle_model.expected import Bank
from puzzle_model.place import Layer, Place
from puzzle_model.shape import PENTOMINOES, TETROMINOES, Shape
from solvers.claims import Parameter
from solvers.genre import Genre

_LENGTH = re.compile(
    rf"length(?: of the \w+)?(?: of| is|:)? (?:exactly )?{NUMBER}|{NUMBER}[ -](?:cells?|squares?|units?)[ -]long"
    rf"|(?:snake|path) (?:of|with|has|occupies|covers|consists of) (?:exactly )?{NUMBER} (?:cells|squares)",
    re.IGNORECASE,
)
_RANGE = re.compile(r"(?<![\w-])([A01]) ?(?:-|~|to|through|thru|\.\.\.?) ?([B-MO-Z2-9])\b(?![-/]\w)")
_RANGE_IN_WORDS = re.compile(rf"\bone ?(?:-|~|to|through) ?{NUMBER}")
_LIST = re.compile(r"\b[A-Z0-9](?:(?:, ?|,? and |,? or )[A-Z0-9]\b){2,8}|\bA and B\b|\bAB[C-H]{1,6}\b")
_PAIR = re.compile(r"\b[A-Z] and [A-Z]\b")
_AMOUNTS = re.compile(r"\b\d+(?:(?:, ?|,? and |,? or )\d+\b){2,}")
_WORD = re.compile(r"\b(?:(?:pass)?word|letters|sequence|order)(?: is|:)? ['\"]?([A-Z0-9]{2,})\b")
_CYCLE = re.compile(r"\b((?:[A-Z0-9]-){2,}?)\1")
_IN_EXAMPLE = re.compile(
    r"\([^()]*\bexample\b[^()]*\)|(?:(?<=[.,;])|^)[^.,;()]*\b(?:in|for) (?:the|this) example\b[^.;()]*"
    r"|\b(?:(?:the|this) )?example (?:uses|has|with|is)\b[^.;()]*",
    re.IGNORECASE,
)
_NOT = re.compile(r"\b(?:not|no|non|never|cannot|without)\b|n't", re.IGNORECASE)
_WHOLE_SET = r"(?:standard|full|complete|whole|all(?: the)?|twelve|12|five|5)\b[\w ]{0,20}?"
_TWO_SETS = re.compile(r"\b(?:two|2|double)\b(?: \w+)? (?:sets?|copies)\b|\btwice\b", re.IGNORECASE)
_STANDARD_FLEET = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)


def read_parameters(genre: Genre, name: str, texts: Sequence[str], for_example: bool = False) -> dict[Place, str]:
    """From a heading's name and the rules, the nearest text first. What is said of the example holds for it alone."""
    stated: dict[Place, str] = {}
    is_usual_name = name.lower() == genre.names[0].lower()  # "Easy as ABC" may have four letters
    for text in map(plain, texts if is_usual_name else (*texts, name)):
        settled = {place.layer for place in stated}
        found = _stated_in(genre, text, for_example)
        stated |= {place: value for place, value in found if value and place.layer not in settled}
    return stated


def _stated_in(genre: Genre, text: str, for_example: bool) -> Iterator[tuple[Place, str]]:
    general = " ".join(_IN_EXAMPLE.sub(" ", text).split())
    asides = " . ".join(_IN_EXAMPLE.findall(text)) if for_example else ""
    yield from _values(genre, general, asides)
    if genre.expects.bank:
        layer, read = _BANKS[genre.expects.bank]
        items = (read(asides) or _by_letters(layer, asides, general)) if asides else read(general)
        yield from ((Place(layer, index), item) for index, item in enumerate(items))
    options = (
        option for option, is_set in SWITCHES.items() if option in genre.expects.options and is_set(general.lower())
    )
    yield from ((Place(Layer.OPTION, index), option.value) for index, option in enumerate(options))


def _values(genre: Genre, general: str, asides: str) -> Iterator[tuple[Place, str]]:
    for parameter in genre.parameters:
        layer, read = _PARAMETERS[parameter]
        value = read(genre, general)
        is_bare_number = value and layer is Layer.COUNT  # "2 stars (1 in the example)"
        yield Place(layer), read(genre, asides) or (is_bare_number and _lone_number(asides)) or value


def _only(values: set[str]) -> str:
    """Several values belong to several puzzles, and we cannot tell which is whose."""
    return values.pop() if len(values) == 1 else ""


def _lone_number(text: str) -> str:
    return _only({str(number_value(number)) for number in re.findall(NUMBER, text, re.IGNORECASE)})


def _length(genre: Genre, text: str) -> str:
    return _only({str(number_value("".join(groups))) for groups in _LENGTH.findall(text)})


def _number_of_things(genre: Genre, text: str, least: int) -> str:
    things = "|".join(map(re.escape, genre.key_words.filled)) or "object"
    found = set()
    for sentence in sentences(text):
        for number, rest in re.findall(rf"{NUMBER}[ -](?:{things})s?\b(?=(.{{0,24}}))", sentence, re.IGNORECASE):
            is_for_a_cell = re.match(r"\W*(?:per|in each|in a|to a|each) (?:cell|square)", rest)
            is_denied = _NOT.search(sentence.split(number)[0][-8:]) or "touch" in rest
            if not (is_for_a_cell or is_denied) and number_value(number) >= least:
                found.add(str(number_value(number)))
    return _only(found)


def _symbols(genre: Genre, text: str) -> str:
    order = digits + ascii_uppercase
    ends = [*_RANGE.findall(text), *(("1", str(number_value(top))) for top in _RANGE_IN_WORDS.findall(text))]
    ranges = {order[order.index(a) : order.index(b) + 1] for a, b in ends if a.isdigit() == b.isdigit() and len(b) == 1}
    lists = {"".join(dict.fromkeys(re.findall("[A-Z0-9]", run))) for run in _LIST.findall(text)}
    amounts = {" ".join(re.findall(r"\d+", run)) for run in _AMOUNTS.findall(text) if re.search(r"\d\d", run)}
    return _only(amounts) or _only(ranges | lists)


def _word(genre: Genre, text: str) -> str:
    cycles = {run.replace("-", "") for run in _CYCLE.findall(text)}
    return _only(cycles) or _only(set(_WORD.findall(text))) or _symbols(genre, text)


def _shapes(text: str) -> list[str]:
    for sentence in sentences(text):
        for word, table in (("pent[oa]mino", PENTOMINOES), ("tetr[oia]mino", TETROMINOES)):
            is_named = re.search(rf"\b(?:{_WHOLE_SET}|sets? of ){word}", sentence, re.IGNORECASE)
            if is_named and not re.search(r"\b(?:given|some|part) (?:set )?of\b", sentence):
                return [str(shape) for shape in table.values()] * (2 if _TWO_SETS.search(sentence) else 1)
    return []


def _by_letters(layer: Layer, aside: str, text: str) -> list[str]:
    """The few shapes that an example uses: "L, P and U"."""
    table = TETROMINOES if re.search("tetr[oia]mino", text.lower()) else PENTOMINOES
    letters = re.findall("[A-Z]", " ".join(_LIST.findall(aside) or _PAIR.findall(aside)))
    return [str(table[letter]) for letter in letters] if layer is Layer.SHAPE and set(letters) <= set(table) else []


def _fleet(text: str) -> list[str]:
    is_standard = any(re.search(r"(?:standard|classic) fleet", s) and not _NOT.search(s) for s in sentences(text))
    return [str(Shape.of((0, col) for col in range(length))) for length in _STANDARD_FLEET] if is_standard else []


def _dominoes(text: str) -> list[str]:
    spans = re.findall(r"\b(\d)[-:/|]\1 (?:to|through|-) (\d)[-:/|]\2\b", text)
    spans = spans or re.findall(r"\b([01]) ?(?:-|~|to|through) ?([2-9])\b", text)
    spans += [("0", str(number_value(top))) for top in re.findall(r"double[- ](six|nine|[69])\b", text)]
    if len(set(spans)) != 1:
        return []
    low, high = map(int, spans[0])
    return [f"{a} {b}" for a, b in combinations_with_replacement(range(low, high + 1), 2)]


_PARAMETERS: dict[Parameter, tuple[Layer, Callable[[Genre, str], str]]] = {
    Parameter.NUMBER_IN_EACH_LINE: (Layer.COUNT, partial(_number_of_things, least=1)),
    Parameter.TOTAL: (Layer.COUNT, partial(_number_of_things, least=2)),  # "one mine" is a cell's
    Parameter.LENGTH: (Layer.COUNT, _length),
    Parameter.SYMBOLS: (Layer.RANGE, _symbols),
    Parameter.WORD: (Layer.SYMBOLS, _word),
}
_BANKS: dict[Bank, tuple[Layer, Callable[[str], Sequence[str]]]] = {
    Bank.SHAPES: (Layer.SHAPE, _shapes),
    Bank.FLEET: (Layer.SHAPE, _fleet),
    Bank.DOMINOES: (Layer.DOMINO, _dominoes),
}
