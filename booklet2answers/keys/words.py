"""An Answer paragraph as sentences of known words and quoted symbols, with OCR's damage mended."""

import re
import unicodedata
from dataclasses import dataclass

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

_COMMON = """a all along also an and another answer any appear are arrow as at be been being belong below between both
bottom but by can case cell character clue column comma connected consecutive contain containing content contiguous
continuous corresponding cover covered covering designated different digit distinct do does dot dotted each eg enter
entering entry every example far first following for found from give given go goes going grid group has have having
here how if ie ignore ignoring in include including indicated instead into is it its just key large last left leftmost
length letter lie like line located long longest many mark marked may meaningful more must necessarily neither no non
none nor not note nothing number occupied occupy occupying occur of omit on one only or order other otherwise outside
overlap own part pass passes piece place placed point pointing position read reading rectangle region respectively
right row run same section segment separate separated separately shape should single size skip small so some spell
anything square start starting submit symbol such than that the their them then there these they this those through
to top topmost two type unit up use used using value want when where which whose will wish with within without word
write you your area block stretch half orientation direction horizontal horizontally vertical vertically straight turn
turning bend corner crossing cross loop path polyomino pentomino tetromino domino dominoes shaded unshaded blackened
black white gray grey filled empty blank unused unoccupied unlabeled unlabelled labeled labelled inside circle circled
visited unvisited visit make lower upper capital down longer
bold wide outlined consistent"""
COMMON_WORDS = frozenset(_COMMON.split())
NEGATIONS = frozenset({"not", "no", "neither", "non", "without"})
# Real words that change a key's meaning. Listed so that none is "mended" into a harmless word that looks like it.
_FOREIGN = """sum sums product total except diagonal diagonals second third shortest smallest largest biggest lowest
highest reverse reversed backwards odd even twice double minus plus times rightmost bottommost edge edges border
borders fewest most least average difference clockwise adjacent neighbouring neighboring"""
_FOREIGN_WORDS = frozenset(_FOREIGN.split())

_TELLING = NEGATIONS | {"dot", "first", "last", "shaded", "unshaded", "inside", "outside", "longest", "unused"}
"""A damaged word that may be one of these, or another, is not guessed at."""

_LOOKALIKES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοχ○×АВЕКМНОРСТХох", "ABEZHIKMNOPTYXoxOXABEKMHOPCTXox")
_QUOTES = "'\"‘’“”`´‚„*°"
_TOKEN = re.compile(rf"[{_QUOTES}]+ ?[^\s{_QUOTES}] ?[{_QUOTES}]+|[.,;:()]|[^\s.,;:()]+")
_BEFORE_SYMBOL = frozenset({"use", "and", "is", ",", "or", "letter", "digit", "character", "enter", "write", "an", "a"})
_AFTER_SYMBOL = frozenset({"for", "if", "when", "where", "otherwise", "instead", "."})
_UPRIGHT_STROKES = str.maketrans({**dict.fromkeys("fitr1", "l"), "n": "ll", "m": "lll"})
_LEAST_LIKENESS = 72
"""On the scale of `fuzz.ratio`, 0 to 100: a token that is less like a word is no damaged form of it."""
_SWAP_ADVANTAGE = 0.1
"""OCR changes a letter more often than it adds or loses one."""
_EXAMPLE = re.compile(r"\bExample\s*(?:Answer|Key)s?\s*[:;.]?", re.IGNORECASE)


@dataclass(frozen=True)
class Paragraph:
    sentences: tuple[str, ...]
    """Lower-case words in the singular, a space between them; a symbol stands as <X>."""
    unknown: tuple[str, ...]
    is_foreign: bool
    """Whether an unknown word is one that changes a key's meaning, and so no slip of OCR."""
    example: str


def split_example(text: str) -> tuple[str, str]:
    """The paragraph proper, and the Example Answer that follows it."""
    paragraph, *example = _EXAMPLE.split(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES), maxsplit=1)
    return paragraph, "".join(example).strip()


def read_paragraph(text: str, genre_words: frozenset[str]) -> Paragraph:
    text, example = split_example(text)
    text = re.sub(r"(?<!\w)([ec¢€i])\s?[.,:]\s?[geq9]\b[.,]*", lambda m: " ie " if m[1] == "i" else " eg ", text)
    text = re.sub(r"(?<=[a-z])['’]s\b|(?<=\w)[-‐‑–](?=\w)", " ", text)
    text = re.sub(rf"(?<=[A-Za-z]{{2}})[{_QUOTES}]+(\S(?=[{_QUOTES}])|[A-Z0-9]\b)[{_QUOTES}]*", r" '\1'", text)
    text = re.sub(rf"(?<=[{_QUOTES}])(?=(for|if)\b)", " ", text)
    text = re.sub(rf"(?<=[\s{_QUOTES}])([A-Z1l|])[{_QUOTES}]*if(a?)\b", r"'\1' if \2", text)
    text = re.sub(r"\b(for|if|an|the|of|and)\s?\.\s?(?=[a-z])", r"\1 ", text)  # a speck, since no sentence ends so
    text = re.sub(r"\b(left|top) (?=most\b)|\b(un)\W+(?=[a-z]{3})", r"\1\2", text)
    text = re.sub(
        r"\bmay (?:reverse|swap|exchange) the (?:two )?(?:letter|symbol|character)s", "may use distinct", text
    )
    known = COMMON_WORDS | genre_words
    tokens = _TOKEN.findall(text)
    mended = [_mend(token, known) for token in tokens]
    words: list[str] = []
    unknown = []
    for token, word, following in zip(tokens, mended, [*mended[1:], "."], strict=False):
        if _is_symbol(token, word, words[-1] if words else "", following or ""):
            words.append(f"<{token.strip(_QUOTES + ' ')}>")
        elif word:
            words += word.split()
        elif word is None:
            unknown.append(token.strip(_QUOTES))
    sentences = (" ".join(part.replace("(", "").replace(")", "").split()) for part in re.split(r" \.", " ".join(words)))
    is_foreign = any(
        process.extractOne(w.lower(), _FOREIGN_WORDS, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS) for w in unknown
    )
    return Paragraph(tuple(filter(None, sentences)), tuple(unknown), is_foreign, example)


def _is_symbol(token: str, word: str | None, before: str, after: str) -> bool:
    bare = token.strip(_QUOTES + " ")
    if token in ".,;:()" or len(bare) > 2 or (len(bare) == 2 and word and word.isalpha() and bare.islower()):
        return False
    is_quoted = token[0] in _QUOTES and token[-1] in _QUOTES and len(bare) == 1
    return is_quoted or (before in _BEFORE_SYMBOL and after.partition(" ")[0] in _AFTER_SYMBOL)


def _mend(token: str, known: frozenset[str]) -> str | None:
    """The known word or words that a token stands for; empty for debris, and None for a foreign word."""
    word = re.sub(r"[^a-z0-9]", "", token.lower())
    if token in ".,;:()" or word.isdigit():
        return word or token
    if word in _FOREIGN_WORDS:
        return None
    if found := _singular(word, known):
        return found
    if len(word) > 2 and any(_shape(name) == _shape(word) for name in known):
        return _nearest(word, known)
    for cut in range(1, len(word)):  # OCR runs words together
        if word[:cut] in known and len(word) - cut + (cut > 1) > 1 and (rest := _singular(word[cut:], known)):
            return f"{word[:cut]} {rest}"
    if len(word) <= 2:
        return "if" if word.endswith("f") else "is" if word in ("ls", "ts", "1s") else ""
    return _nearest(word, known)


def _nearest(word: str, known: frozenset[str]) -> str | None:
    forms = {*known, *(name + "s" for name in known if len(name) > 2), *_FOREIGN_WORDS}
    likeness = _LEAST_LIKENESS if len(word) > 3 else 100 * 2 // 3  # two letters of three
    slips: dict[str, tuple[float, int]] = {}
    for form in forms:
        longer = abs(len(word) - len(form))
        if _shape(form) == _shape(word):
            slips[form] = 0.5 + bool(longer), longer
        elif fuzz.ratio(word, form) >= likeness:
            slips[form] = Levenshtein.distance(word, form) - _SWAP_ADVANTAGE * (not longer), longer
    ranked = sorted(slips, key=lambda form: (slips[form], form))
    nearest = {_singular(form, known) for form in ranked if slips[form][0] == slips[ranked[0]][0]}
    if not nearest & _TELLING:
        nearest |= {form for form in ranked if form in _TELLING and slips[form][0] <= 1}
    if not nearest or None in nearest or (len(nearest) > 1 and nearest & _TELLING):
        return None
    return _singular(ranked[0], known)


def _shape(word: str) -> str:
    """The same for words that differ only in letters made of upright strokes, which OCR mixes up."""
    return word.translate(_UPRIGHT_STROKES)


def _singular(word: str, known: frozenset[str]) -> str | None:
    stems = (stem for stem in (word.removesuffix("s"), word.removesuffix("es")) if len(stem) > 2)
    return next((form for form in (*stems, word) if form in known), None)
