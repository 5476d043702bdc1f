"""Undoes OCR's damage to an Answer paragraph. It is for scans alone, and leaves real words as they are."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from booklet2answers.keys.clauses import Clause, Parse, parse, vocabulary
from booklet2answers.keys.kinds import usual_letter
from booklet2answers.keys.words import QUOTES, known_form, split_example
from ingest.ocr.dictionary import english
from solvers.genre import KeyWords

_MARKS = QUOTES + "*°"
_TOKEN = re.compile(rf"e\.g\.|[{_MARKS}]+ ?[^\s{_MARKS}] ?[{_MARKS}]+|[.,;:()]|[^\s.,;:()]+")
_SPACING = (
    (r"(?<!\w)[ec¢€]\s?[.,:]\s?[geq9]\b[.,]*", " e.g. "),
    (r"(?<=\w)[-‐‑–](?=\w)", " "),
    (rf"(?<=[A-Za-z]{{2}})[{_MARKS}]+(\S(?=[{_MARKS}])|[A-Z0-9]\b)[{_MARKS}]*", r" '\1'"),
    (rf"(?<=[{_MARKS}])(?=(for|if)\b)", " "),
    (rf"(?<=[\s{_MARKS}])([A-Z1l|])[{_MARKS}]*if(a?)\b", r"'\1' if \2"),
    (rf"(?<=\s[{_MARKS}]\S[{_MARKS}]) (?::f )?(?=(no|a|the) )", " if "),
    (r"\b(left|top) (?=most\b)|\b(un)\W+(?=[a-z]{3})", r"\1\2"),
    (r"(?<=[a-z)]\.)(\s+\S{1,2})+$", ""),  # scraps of the grid after the last sentence
)
_BEFORE_SYMBOL = frozenset({"use", "and", "is", ",", "or", "letter", "digit", "character", "enter", "write"})
_AFTER_SYMBOL = frozenset({"for", "if", "when", "where", "otherwise", "instead", "."})
_UPRIGHT_STROKES = str.maketrans({**dict.fromkeys("fitr1", "l"), "n": "ll", "m": "lll"})
_OCR_FORMS = {"O": "0oQD@©", "I": "1l|!Ti[]/J1Y", "L": "l1|[Et", "X": "x%K"}
"""For each usual symbol, what OCR makes of it."""
_WORDS_AS_NUMBERS = {"5": ("is",), "15": ("is",), "35": ("as",), "50": ("so",)}
"""Short words that OCR reads as numbers, the first after a photocopier has lost a thin letter."""
_RAREST_WORD = 1e-6
"""A dictionary also has "ceil" and "fora". A word less frequent than this may be a misreading of the same shape."""
_MOST_DAMAGED = 24
_MOST_READINGS = 8


@lru_cache(maxsize=256)
def mended(text: str, example: str, genre_words: KeyWords) -> str:
    """The paragraph as it was printed; or as it was given, unless just one way of mending it makes sense."""
    spaced = split_example(text)[0]
    for pattern, replacement in _SPACING:
        spaced = re.sub(pattern, replacement, spaced)
    readings = list(_readings(_TOKEN.findall(spaced), vocabulary(genre_words)))
    damaged = [index for index, each in enumerate(readings) if len(each) > 1]
    if len(damaged) > _MOST_DAMAGED:
        return text

    def parsed(tokens: Sequence[str]) -> Parse:
        return parse(_joined(tokens), genre_words)

    def others(tokens: list[str]) -> list[list[str]]:
        return [
            [*tokens[:at], word, *tokens[at + 1 :]] for at in damaged for word in readings[at] if word != tokens[at]
        ]

    tokens = [each[0] for each in readings]
    while (best := parsed(tokens)).rest:
        tokens = min(others(tokens), key=lambda other: parsed(other).words_left, default=tokens)
        if parsed(tokens).words_left >= best.words_left:
            return text
    if any(not rival.rest and _sense(rival) != _sense(best) for rival in map(parsed, others(tokens))):
        return text
    quoted = [index for index, token in enumerate(tokens) if token.startswith("'")]
    defining = [clause for clause in best.clauses if clause.symbol]
    if len(quoted) == len(defining):
        symbols = _mended_symbols([tokens[index][1:-1] for index in quoted], defining, example)
        if symbols is None:
            return text
        for index, symbol in zip(quoted, symbols, strict=True):
            tokens[index] = f"'{symbol}'"
    return _joined(tokens)


def _sense(parsed: Parse) -> list[Clause]:
    return [clause for clause in parsed.clauses if clause.says and clause.says != {"each_cell": True}]


def _joined(tokens: Sequence[str]) -> str:
    return re.sub(r"(?<=\() | (?=[.,;:)])", "", " ".join(filter(None, tokens)))


def _readings(tokens: list[str], known: frozenset[str]) -> Iterator[list[str]]:
    """For each token what it may have been, the likeliest first. A symbol comes in straight quotes."""
    words = [_word_readings(token, known) for token in tokens]
    for index, token in enumerate(tokens):
        bare = token.strip(_MARKS + " ")
        before = {word.lower() for word in words[index - 1]} if index else set()
        after = {word.partition(" ")[0] for word in words[index + 1]} if index + 1 < len(tokens) else {"."}
        is_short = len(bare) <= 2 and token not in ".,;:()" and not (len(bare) == 2 and bare in known)
        is_quoted = token[0] in _MARKS and token[-1] in _MARKS and len(bare) == 1
        if is_quoted or (is_short and before & _BEFORE_SYMBOL and after & _AFTER_SYMBOL):
            yield [f"'{bare or '?'}'"]
        else:
            yield words[index]


def _word_readings(token: str, known: frozenset[str]) -> list[str]:
    if token in ".,;:()" or token == "e.g.":
        return [token]
    letters = re.sub(r"[^A-Za-z0-9]", "", re.sub(r"['’]s$", "", token).replace("|", "l"))
    word = letters.lower()
    if re.fullmatch(r"\d+(st|nd|rd|th)?", word) or known_form(word, known):
        return [letters + "’s" * token.endswith(("'s", "’s")), *_WORDS_AS_NUMBERS.get(word, ())]
    forms = sorted({*known, *(name + "s" for name in known if len(name) > 2)})
    alike = [form for form in forms if _shape(form) == _shape(word)]
    joined = [f"{word[:cut]} {word[cut:]}" for cut in range(1, len(word)) if word[:cut] in known]
    split = [pair for pair in joined if known_form(pair.split()[1], known)]
    if len(word) > 2 and word in english():
        return ([*alike, *split] if english().word_usage_frequency(word) < _RAREST_WORD else []) or [letters]
    slips = {form: _slips(word, form) for form in forms}
    reach = min(min(slips.values()) + 0.5 + (len(word) > 5), 1.5 + (len(word) > 4) + (len(word) > 8))
    near = sorted((form for form in forms if slips[form] <= reach), key=lambda f: (slips[f], len(f) != len(word)))
    if len(word) <= 2:  # a speck, or what is left of a short word
        return list(dict.fromkeys(["", *alike, *near])) if word else [""]
    return list(dict.fromkeys([*alike, *split, *near]))[:_MOST_READINGS] or [letters]


def _slips(word: str, form: str) -> float:
    """Mixed-up strokes count as next to nothing."""
    in_shape = Levenshtein.distance(_shape(word), _shape(form))
    return min(Levenshtein.distance(word, form), in_shape + 0.25)


def _shape(word: str) -> str:
    """The same for words that differ only in letters made of upright strokes, which OCR mixes up."""
    return word.translate(_UPRIGHT_STROKES)


def _mended_symbols(symbols: list[str], clauses: list[Clause], example: str) -> list[str] | None:
    """Undoes look-alikes, with the Example Answer as a witness. Digits stay where the key is plainly numeric."""
    for_cells = [index for index, clause in enumerate(clauses) if clause.says.get("role") in ("symbol", "otherwise")]
    mended = [s if i in for_cells else "0" if _may_be(s, "O") else s.upper() for i, s in enumerate(symbols)]
    has_letters = len(re.findall("[A-HJ-NP-Z]", example.upper())) > 1
    if all(symbols[index].isdigit() for index in for_cells) and (len(for_cells) > 1 or not has_letters):
        return mended
    usual = {index: usual_letter(clauses[index].cells) or "OX" for index in for_cells}
    for index in for_cells:
        mended[index] = next((each for each in usual[index] if _may_be(symbols[index], each)), symbols[index].upper())
    bends = [index for index in for_cells if usual_letter(clauses[index].cells)]
    if len({mended[index] for index in bends}) < len(bends) and "L" in example.upper():
        for index in bends:
            mended[index] = usual[index]
    for index in for_cells:
        if len(mended[index]) != 1 or not mended[index].isascii() or mended[index] == "?":
            spare = set(re.findall("[A-Z]", example.upper())) - set(mended)
            if len(spare) != 1:
                return None
            mended[index] = spare.pop()
    return mended


def _may_be(symbol: str, letter: str) -> bool:
    """A lone capital is taken as printed, unless it is the T or Y that OCR makes of an I between its quotes."""
    is_plain = len(symbol) == 1 and symbol.isupper() and symbol != letter and letter != "I"
    return not is_plain and all(char == letter or char in _OCR_FORMS[letter] for char in symbol)
