"""The symbols that an Answer paragraph gives to each kind of cell."""

import re
from collections.abc import Mapping

from booklet2answers.keys.recipe import NoKeyError, State
from booklet2answers.keys.words import NEGATIONS
from puzzle_model.solution import Look
from solvers.genre import Genre

_ANY_GENRE = {
    **dict.fromkeys(
        ("shaded", "blackened", "filled", "occupied", "occupying", "used", "part", "covered"), State.FILLED
    ),
    **dict.fromkeys(("labeled", "labelled", "shape", "tetromino", "pentomino"), State.FILLED),
    **dict.fromkeys(("unshaded", "white", "empty", "blank", "unused", "unoccupied", "unvisited"), State.EMPTY),
    **dict.fromkeys(("unlabeled", "unlabelled"), State.EMPTY),
    **dict.fromkeys(("horizontal", "horizontally"), State.HORIZONTAL),
    **dict.fromkeys(("vertical", "vertically"), State.VERTICAL),
    "clue": State.CLUE,
}
_LOOP_GENRE = {
    **dict.fromkeys(("turn", "turning", "bend", "corner"), State.TURN),
    **dict.fromkeys(("crossing", "cross"), State.CROSSING),
    **dict.fromkeys(("shaded", "blackened", "black"), State.FILLED),
    **dict.fromkeys(("empty", "blank", "unused", "unvisited"), State.EMPTY),
    "straight": State.STRAIGHT,
    "clue": State.CLUE,
}
_PRINTS_BLACK_CELLS = (Look.BULBS, Look.VALUES, Look.PATHS, Look.PARTS)
_OPPOSITES = {State.FILLED: State.EMPTY, State.EMPTY: State.FILLED}
_MAY_SHARE = (State.BLOCK, State.CLUE, State.EMPTY, State.FILLED, State.CROSSING)
"""The states that a paragraph may give the same symbol as another."""
_CLAUSE = re.compile(r"<([^ ]*)> (?:[:;] )?(?:(?:for |if |when |where |(?=(?:no|a|the) ))((?:(?! <).)*)|otherwise)")
_OCR_FORMS = {"O": "0oQD@©", "I": "1l|!Ti[]/J1Y", "L": "l1|[Et", "X": "x%K"}
"""For each usual symbol, what OCR makes of it."""
_USUAL = {State.STRAIGHT: "I", State.TURN: "L"}


def state_named(description: str, genre: Genre) -> State | None:
    """The kind of cell that a description names: its first telling word, turned round by a "not" before it."""
    if genre.look is Look.LOOP:
        meanings = _LOOP_GENRE
    else:
        meanings = {**_ANY_GENRE, "black": State.BLOCK if genre.look in _PRINTS_BLACK_CELLS else State.FILLED}
        for state, phrases in ((State.FILLED, genre.key_words.filled), (State.EMPTY, genre.key_words.empty)):
            meanings.update({phrase.split()[-1]: state for phrase in phrases})
    words = description.split()
    telling = [(index, word) for index, word in enumerate(words) if word in meanings]
    if not telling:
        return None if NEGATIONS.isdisjoint(words) else State.EMPTY
    # "Part of the sea" is sea: a word that only says "belongs to" yields to what follows it.
    index, word = next((pair for pair in telling if pair[1] not in ("part", "occupied")), telling[0])
    return meanings[word] if NEGATIONS.isdisjoint(words[:index]) else _OPPOSITES.get(meanings[word])


def read_symbols(sentences: list[str], genre: Genre) -> dict[State, str]:
    symbols: dict[State, str] = {}
    for sentence in sentences:
        for symbol, description in _CLAUSE.findall(sentence):
            is_rest = not description or "other" in description.split()[:3]
            state = State.EMPTY if is_rest else state_named(description, genre)
            if state is None or state in symbols:
                raise NoKeyError(f"we cannot tell which cells the Answer paragraph means by '{symbol}'")
            symbols[state] = symbol
    return symbols


def mend_symbols(symbols: Mapping[State, str], example: str, beside_numbers: bool) -> dict[State, str]:
    """Undo OCR's look-alikes, with the Example Answer as a witness. Digits stay where the key is plainly numeric."""
    is_numeric = all(s.isdigit() for s in symbols.values()) and (beside_numbers or len(symbols) > 1)
    mended = {state: symbol if is_numeric else _letter(symbol, state) for state, symbol in symbols.items()}
    if State.TURN in mended and mended[State.TURN] == mended.get(State.STRAIGHT) and "L" in example.upper():
        mended |= _USUAL
    for state, symbol in mended.items():
        if len(symbol) != 1 or not symbol.isascii():
            spare = set(re.sub(r"[^A-Z]", "", example.upper())) - set(mended.values())
            if len(spare) != 1:
                raise NoKeyError("a symbol in the Answer paragraph is not legible")
            mended[state] = spare.pop()
    if any(list(mended.values()).count(mended[state]) > 1 for state in mended if state not in _MAY_SHARE):
        raise NoKeyError("the Answer paragraph seems to give two kinds of cell the same symbol")
    if mended.keys() == {State.FILLED, State.EMPTY} and len(set(mended.values())) == 1:
        raise NoKeyError("the Answer paragraph seems to give both kinds of cell the same symbol")
    return mended


def _letter(symbol: str, state: State) -> str:
    for letter in _USUAL.get(state, "OX"):
        if symbol and all(char == letter or char in _OCR_FORMS[letter] for char in symbol) and _may_be(symbol, letter):
            return letter
    return symbol.upper()


def _may_be(symbol: str, letter: str) -> bool:
    """A lone capital is taken as printed, unless it is the T or Y that OCR makes of an I between its quotes."""
    return not (len(symbol) == 1 and symbol.isupper()) or symbol == letter or letter == "I"


def skeleton(key: str) -> str:
    """A key without case, separators or the differences that OCR cannot see."""
    return re.sub(r"[^A-Z0-9]", "", key.replace("|", "I").upper()).translate(str.maketrans("01", "OI"))
