"""Phrases by which rules add to a genre or reverse it. Each is tried on one sentence, in lower case."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Twist:
    phrase: str
    unless: str | None = None
    """What in a genre's summary shows that the rule is its own; else the phrase, there or in its vocabulary."""
    given: str = ""
    """What a genre's summary must say for the phrase to be at odds with it."""

    def is_in(self, sentence: str, summary: str, vocabulary: str) -> bool:
        if not re.search(self.phrase, sentence) or not re.search(self.given, summary):
            return False
        if self.unless:
            return not re.search(self.unless, summary)
        return bool(self.given) or not re.search(self.phrase, f"{summary} {vocabulary}")


_NO = r"(?:\b(?:not?|never|cannot|without|nor|none)\b|n't)"
_AFFIRMED = rf"(?:^|[,;(]| but | and )(?:(?!{_NO})[^,;(])*"
_CAN = r"\b(?:can|may|might|could|allowed to)(?: also| sometimes)?"
_CLUE_CELLS = (
    r"(?:(?:cell|square)s? (?:with|containing) (?:a |the )?(?:number|clue|digit)s?|(?:numbered|clued?) cells?|clues)"
)
_BLOCK = r"(?:\b2 ?(?:x|\*|by|-by-) ?2|two[ -]by[ -]two)"
_CORNER = r"(?:diagonal|(?:at|by|in|on) (?:a |the |their )?(?:corner|point))"
_LINE = r"\b(?:loop|path|line|snake)s?"
_RULE = r"(?:rule|restriction|constraint)"
_TWO = r"(?:two|2|three|3)"
_ONE_OFF = r"\b(?:1|one) (?:more|less|higher|lower|greater|smaller|larger|bigger) (?:or|than)"

ANNOUNCEMENTS = (
    Twist(
        r"\bin addition\b(?! to)|\badditional(?:ly| rule| constraint| condition)|\bextra (?:rule|constr)", r"\balso\b"
    ),
    Twist(r"\b(?:unlike|varia(?:nt|tion)|twist|modifi(?:ed|cation)|following (?:change|exception|addition)s?)\b"),
    Twist(r"\brules?(?: of \w+)?(?: apply)?,? (?:except|but|however)|\bwith (?:one|the) (?:exception|difference) that"),
)
"""The text itself says that it changes the rules."""

CHANGES = (
    # Clues do not mean what they say.
    Twist(rf"\b(?:wrong|incorrect|false|liars?|off[ -]by)\b|\b(?:clue|number)s? (?:lies?|\w+ lying)[.,;]|{_ONE_OFF}"),
    Twist(
        r"\b(?:encrypted|encoded|coded|cipher\w*|replaced (?:by|with) letters|same letters? (?:\w+ ){1,4}same digit)"
    ),
    Twist(
        r"\bevery (?:second|third)\b|\bsecond (?:letter|number|digit|building|skyscraper|seen|visible|block|in|from)\b"
    ),
    Twist(
        rf"\b(?:exactly {_TWO}|a pair of) (?:given )?(?:numbers|clues|circles|dots)",
        given=r"exactly one (?:number|dot)",
    ),
    Twist(rf"\b(?:up to|at most|one or|1 or) {_TWO} (?:\w+ )?(?:mines|stars|bulbs|digits|letters)"),
    Twist(r"\b(?:not (?:includ|count)\w+|exclud\w+) (?:\w+ ){0,3}(?:itself|own)", given=r"itself included"),
    Twist(rf"{_AFFIRMED}\bincluding (?:\w+ ){{0,3}}(?:itself|own)", given=r"not counting its own"),
    Twist(
        r"\blengths? of (?:\w+ ){0,3}(?:block|group|segment|run|part)s?\b|\bnumber of (?:different|distinct|separate)",
        given=r"how many cells of its row",
    ),
    Twist(
        r"(?<!\bor )\b(?:inside|outside)(?: of)? the (?:loop|fence)|\b(?:number|clue)s outside",
        "inside|outside",
        "^draw",
    ),
    Twist(r"\b(?:enter|fill|write)\b.*\bletters", given="^find"),
    Twist(r"\bcells are numbered"),
    # Another kind of grid or of neighbourhood.
    Twist(r"\b(?:toroid\w*|torus|wraps?|wrapped|wrapping|cylind\w+|hexagon\w*|knight\w*|overlapping grids)\b"),
    Twist(r"\b(?:bigger|larger|big|large|merged) (?:cells|squares)\b(?<!2x2 or larger squares)"),
    Twist(r"\b(?:main|long|marked|both|two) diagonals?\b"),
    Twist(
        rf"{_AFFIRMED}\b(?:go(?:es)?|runs?|moves?|travels?|shines?) (?:(?!not)\w+,? ){{0,4}}diagonally", "eight direc"
    ),
    # Arithmetic and geometry that few genres have.
    Twist(r"\b(?:odd|even (?:number|digit|size|length)s?|parity|primes?)\b", "one or three"),
    Twist(r"\b(?:products?|multipli\w+|differences? (?:of|between)|average|(?:non-?)?consecutive (?:digit|number)s)\b"),
    Twist(r"\bsymmetr"),
    Twist(
        r"\bsums? of (?:all )?(?:the )?(?:\w+ )?(?:heights|digits|numbers|visible|buildings)|\btheir sum", r"\bsum\b"
    ),
    Twist(r"\badds? up to\b", r"\bsum\b|its lines"),
    # A usual rule that is added or reversed.
    Twist(rf"{_NO}.*{_BLOCK}(?! {_RULE})|{_BLOCK}.*(?:forbidden|prohibited)", rf"{_BLOCK}|\bbox|snake"),
    Twist(rf"^(?!.*{_NO}).*(?:{_BLOCK}.*(?:allowed|permitted)|{_CAN} (?:contain|form|cover).*{_BLOCK})", given=_BLOCK),
    Twist(rf"\bno {_BLOCK} {_RULE}", given=_BLOCK),
    Twist(rf"{_BLOCK}.*(?:\b(?:unshaded|white) n?or |\bn?or (?:\w+ )?(?:unshaded|white))", "one colour"),
    Twist(
        rf"{_AFFIRMED}{_CLUE_CELLS} {_CAN} be (?:shaded|black|painted)", "in a shaded cell|no two shaded cells share"
    ),
    Twist(rf"{_AFFIRMED}{_CAN} touch (?:\w+ ){{0,3}}{_CORNER}", given="not even at a corner"),
    Twist(rf"{_NO}.*touch.*\beven (?:diagonally|(?:at|by|in) )", "not even|enclose|never meets|cave"),
    Twist(rf"{_NO} (?:\w+ ){{0,3}}(?:touch|adjacent)", "touch|share a side|meet|connected", r"^(?:write|put)\b"),
    Twist(rf"{_AFFIRMED}{_LINE} {_CAN} (?:\w+ or )?(?:cross|intersect)", "crossing"),
    Twist(rf"\b(?:{_TWO}|several|multiple|some)(?: \w+)? (?:loops|snakes)\b", "loops|two puzzles"),
    Twist(
        rf"{_AFFIRMED}\b(?:visit|through|use|cover)\w* (?:all|every)(?: of)?(?: the)?(?: white| empty| grid)? "
        r"(?:cell|square|dot|vertex|vertices|point)s?(?: (?:of|in) the grid)?(?: exactly once)?(?:[.,;]|$| and)",
        r"every (?:other )?cell|all the others",
        r"\bloop",
    ),
    Twist(
        r"\b(?:all|the) (?:the )?(?:unshaded|white|empty|unpainted) (?:cells|squares) (?:\w+ ){1,4}(?:inter)?connected",
        r"(?:unshaded cells|free|others)[^.]*connected|white|enclose|islands",
    ),
    Twist(
        r"\b(?:each|every|all the) (?:outlined |bold )?regions? (?:must )?contain", r"region|island|box|shape|divide"
    ),
    Twist(r"\bin (?:each|every) row and (?:each |every )?column (?:\w+ )?(?:remains?|stays?|is left)", "each row"),
    Twist(r"(?:need not|not (?:need|have|required) to|not necessarily) (?:all )?(?:be )?connected", given="connected"),
    Twist(
        r"\b(?:remains?|stays?|left) (?:empty|blank)\b|\bparks\b|\b(?:one|two) (?:empty|blank) ",
        given="into every (?:white )?cell",
    ),
)
