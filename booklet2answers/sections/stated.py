"""Parameters that the rules give in words: a number of stars, a range of letters, a standard bank."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement
from string import ascii_uppercase, digits

from booklet2answers.sections.spelling import sentences
from puzzle_model.expected import Bank
from puzzle_model.place import Layer, Option, Place
from puzzle_model.shape import PENTOMINOES, TETROMINOES, Shape
from solvers.genre import Genre

_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_NUMBER = rf"(?<![\w-])(\d{{1,3}}|{'|'.join(_NUMBER_WORDS)})\b"
_LENGTH = re.compile(
    rf"length(?: of the \w+)?(?: of| is|:)? (?:exactly )?{_NUMBER}|{_NUMBER}[ -](?:cells?|squares?|units?)[ -]long"
    rf"|(?:snake|path) (?:of|with|has|occupies|covers|consists of) (?:exactly )?{_NUMBER} (?:cells|squares)",
    re.IGNORECASE,
)
_RANGE = re.compile(r"\b([A1]) ?(?:-|~|to|through|\.\.\.?) ?([B-Z2-9])\b")
_LETTER_LIST = re.compile(r"\bA(?:,? (?:and |or )?[B-Z]\b|,[B-Z]\b){1,8}|\bAB[C-H]{1,6}\b")
_IN_EXAMPLE = re.compile(
    r"\([^()]*\bexample\b[^()]*\)|(?:(?<=[.,;])|^)[^.,;()]*\b(?:in|for) (?:the|this) example\b[^.;()]*"
    r"|\b(?:the|this) example (?:uses|has)\b[^.;()]*",
    re.IGNORECASE,
)
_NOT = re.compile(r"\b(?:not|no|non|never|cannot|without)\b|n't", re.IGNORECASE)
_WHOLE_SET = r"(?:standard|full|complete|whole|all(?: the)?|twelve|12|five|5)\b[\w ]{0,20}?"
_TWO_SETS = re.compile(r"\b(?:two|2|double)\b(?: \w+)? (?:sets?|copies)\b|\btwice\b", re.IGNORECASE)
_STANDARD_FLEET = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
_ALL_CELLS = re.compile(
    r"\b(?:all|every|each)(?: of)?(?: the)?(?: \w+)? (?:cell|square)s?(?: \w+ the grid)? (?:\w+ ){1,3}?"
    r"(?:used|visited|filled|covered|occupied)\b(?! (?:\w+ )?(?:at most|no more|only|once at most))"
    r"|\b(?:use|visit|fill|cover|pass through)s? (?:all|every)(?: of)?(?: the)?(?: \w+)? (?:cell|square|grid)",
    re.IGNORECASE,
)
_NO_REFLECTION = re.compile(
    r"(?:\bnot|n't|cannot|\bno|\bnever|\bwithout)(?: be| being)? (?:reflect|mirror|flip)"
    r"|(?<!and )(?<!or )(?:reflect|mirror|flipp)\w*(?: \w+){0,2} (?:is|are) (?:not allowed|not permitted|forbidden)",
    re.IGNORECASE,
)


def read_stated(genre: Genre, name: str, text: str, for_example: bool = False) -> dict[Place, str]:
    """From a heading's name and the rules. What is said of the example holds for it alone."""
    general = " ".join(_IN_EXAMPLE.sub(" ", text).split())
    asides = " . ".join(_IN_EXAMPLE.findall(text)) if for_example else ""
    expects, stated = genre.expects, {}
    if Layer.COUNT in expects.captions:
        count = _count(genre, general) or _count(genre, name)
        stated[Place(Layer.COUNT)] = _count(genre, asides) or (count and _lone_number(asides)) or count
    if Layer.RANGE in expects.captions:
        in_name = _letters(name)
        stated[Place(Layer.RANGE)] = _letters(asides) or _letters(general) or (in_name if in_name != "ABC" else "")
    if expects.bank:
        layer, read = _BANKS[expects.bank]
        items = read(asides) or ([] if asides else read(general))
        stated |= {Place(layer, index): item for index, item in enumerate(items)}
    options = (option for option in _options(general) if option in expects.options)
    stated |= {Place(Layer.OPTION, index): option.value for index, option in enumerate(options)}
    return {place: value for place, value in stated.items() if value}


def forbids_reflection(text: str) -> bool:
    return bool(_NO_REFLECTION.search(text))


def _options(text: str) -> Iterator[Option]:
    clauses = (clause for sentence in sentences(text) for clause in re.split(r"[,;:]| and | but ", sentence))
    hedged = re.compile(r"\b(?:not|no|can|may|need|at most)\b|n't", re.IGNORECASE)
    if any(_ALL_CELLS.search(clause) and not hedged.search(clause) for clause in clauses):
        yield Option.ALL_CELLS_USED
    if forbids_reflection(text):
        yield Option.NO_REFLECTIONS


def _value(number: str) -> str:
    return str(int(number) if number.isdigit() else _NUMBER_WORDS.index(number.lower()))


def _only(values: set[str]) -> str:
    """Several values belong to several puzzles, and we cannot tell which is whose."""
    return values.pop() if len(values) == 1 else ""


def _lone_number(text: str) -> str:
    return _only({_value(number) for number in re.findall(_NUMBER, text, re.IGNORECASE)})


def _count(genre: Genre, text: str) -> str:
    if re.search(r"\blength\b|\blong\b", genre.summary):
        return _only({_value("".join(groups)) for groups in _LENGTH.findall(text)})
    things = "|".join(map(re.escape, genre.key_words.filled))
    is_for_each_row = bool(re.search(r"\brow\b", genre.summary))
    found = set()
    for sentence in sentences(text):
        for number, rest in re.findall(rf"{_NUMBER} (?:{things})s?\b(?=(.{{0,24}}))", sentence, re.IGNORECASE):
            is_for_a_cell = re.match(r"\W*(?:per|in each|in a|to a|each) (?:cell|square)", rest)
            is_clue = not is_for_each_row and _value(number) in ("0", "1")
            if not (is_for_a_cell or is_clue or _NOT.search(sentence.split(number)[0][-8:]) or "touch" in rest):
                found.add(_value(number))
    return _only(found)


def _letters(text: str) -> str:
    symbols = digits + ascii_uppercase
    ranges = {
        symbols[symbols.index(a) : symbols.index(b) + 1] for a, b in _RANGE.findall(text) if a.isdigit() == b.isdigit()
    }
    return _only(ranges | {"".join(re.findall("[A-Z]", run)) for run in _LETTER_LIST.findall(text)})


def _shapes(text: str) -> list[str]:
    for sentence in sentences(text):
        for word, table in (("pentomino", PENTOMINOES), ("tetr[oi]mino", TETROMINOES)):
            is_named = re.search(rf"\b(?:{_WHOLE_SET}|sets? of ){word}", sentence, re.IGNORECASE)
            if is_named and not re.search(r"\b(?:given|some|part) (?:set )?of\b", sentence):
                return [str(shape) for shape in table.values()] * (2 if _TWO_SETS.search(sentence) else 1)
    return []


def _fleet(text: str) -> list[str]:
    is_standard = any(re.search(r"(?:standard|classic) fleet", s) and not _NOT.search(s) for s in sentences(text))
    return [str(Shape.of((0, col) for col in range(length))) for length in _STANDARD_FLEET] if is_standard else []


def _dominoes(text: str) -> list[str]:
    spans = re.findall(r"\b(\d)[-:/|]\1 (?:to|through|-) (\d)[-:/|]\2\b", text)
    spans = spans or re.findall(r"\b([01]) ?(?:-|~|to|through) ?([2-9])\b", text)
    spans += [("0", _value(top)) for top in re.findall(r"double[- ](six|nine|[69])\b", text)]
    if len(set(spans)) != 1:
        return []
    low, high = map(int, spans[0])
    return [f"{a} {b}" for a, b in combinations_with_replacement(range(low, high + 1), 2)]


_BANKS: dict[Bank, tuple[Layer, Callable[[str], Sequence[str]]]] = {
    Bank.SHAPES: (Layer.SHAPE, _shapes),
    Bank.FLEET: (Layer.SHAPE, _fleet),
    Bank.DOMINOES: (Layer.DOMINO, _dominoes),
}
