"""Phrases by which rules add to a genre or reverse it. Each is tried on one sentence, in lower case."""

import re
from dataclasses import dataclass

_NEVER = r"(?!)"
_CAN = r"\b(?:can|may|might|could|(?<!not )allowed to)(?: also| sometimes)?"
_SHADED = r"(?:shaded|blackened|painted|black\b|colou?red)"
_CLUE_CELLS = r"(?:(?:cell|square)s? (?:with|containing) (?:a |the )?(?:number|clue|digit)s?|(?:numbered|clued?) (?:cell|square)s?|clues)"
_TWO_BY_TWO = r"\b2 ?(?:x|\*|by|-by-) ?2|two[ -]by[ -]two"
_AT_CORNERS = r"(?:diagonal|(?:at|by|in|on) (?:a |the |their )?(?:corner|point))"
_NO_CORNER_TOUCH = (
    r"not even|even (?:at|diag)|(?:side|edge)s? or (?:a |at a )?corner|not? touch\w*[^.]*(?:diagonal|corner)"
)
_NOT_BEFORE = r"^(?:(?!\b(?:not?|never|cannot|without|nor)\b|n't).)*"


@dataclass(frozen=True)
class Twist:
    phrase: str
    own: str | None = None
    """What in a genre's summary shows that the rule is its own; the phrase itself, if None."""

    def find(self, sentence: str, summary: str) -> bool:
        return bool(re.search(self.phrase, sentence)) and not re.search(self.own or self.phrase, summary)


TWISTS = (
    # The text says that it changes the rules.
    Twist(r"\b(?:in addition\b(?! to)|additional(?:ly| rules?| constraints?| conditions?)|extra (?:rule|constraint))"),
    Twist(r"\b(?:unlike|varia(?:nt|tion)\b(?! of)|twist|modifi(?:ed|cation)|following (?:change|exception|addition))"),
    Twist(
        r"\b(?:rules?(?: of \w+)?(?: apply)?,? (?:except|but|however)|with (?:one|the) (?:exception|difference) that)"
    ),
    # Clues do not mean what they say.
    Twist(
        r"\b(?:wrong|incorrect|false|liars?|lying(?! (?:on|in|a|b|n|o))|off[ -]by|knapp)\b|\b(?:clue|number)s? lies?[.,;]"
        r"|\b(?:1|one) (?:more|less|higher|lower|greater|smaller|larger|bigger) (?:or|than)|differs? (?:from [^.]* )?by",
        own=r"\b(?:1|one) (?:more|less|higher|lower|greater|smaller|above|below|too)|off by|wrong",
    ),
    Twist(
        r"\b(?:encrypted|encoded|coded|cipher\w*|replaced (?:by|with) letters|same letters? (?:\w+ ){1,4}same (?:digit|number))"
    ),
    Twist(r"\bsecond(?! (?:example|puzzle|grid|one))\b(?<!the first and second)"),
    # Another kind of grid or of neighbourhood.
    Twist(r"\b(?:toroid\w*|torus|wraps?|wrapped|wrapping|cylind\w+|hexagon\w*|knight\w*|overlapping grids)\b"),
    Twist(r"\b(?:bigger|larger|big|large|merged) (?:cells|squares)\b"),
    Twist(r"\b(?:main|long|marked|both|two) diagonals?\b"),
    Twist(
        _NOT_BEFORE + r"\b(?:loop|path|line|snake)s? (?:\w+ ){0,3}(?:go|run|move|travel)\w* (?:\w+,? ){0,4}diagonally",
        own=r"eight directions",
    ),
    # Arithmetic and geometry that few genres have.
    Twist(r"\b(?:odd|even(?= (?:number|digit|size|length))|parity|primes?)\b", own=r"\bodd\b|one or three"),
    Twist(r"\b(?:products?|multipli\w+|differences? (?:of|between)|average|non-?consecutive)\b"),
    Twist(r"\bsymmetr", own=r"symmetr|half turn|180"),
    Twist(
        r"\bsums? of (?:all )?(?:the )?(?:\w+ )?(?:heights|digits|visible|buildings|skyscrapers)", own=r"\bsum|adds? up"
    ),
    # A usual rule, added or reversed.
    Twist(
        rf"^(?!.*(?:{_CAN}|permi)).*(?:{_TWO_BY_TWO})(?![^.]*\b(?:box|region|block)\w* in the example)",
        own=rf"{_TWO_BY_TWO}|\bbox|snake",
    ),
    Twist(
        rf"{_NOT_BEFORE}(?:{_TWO_BY_TWO})(?:(?!\bno\b|not).)*(?:{_CAN}|are allowed|is allowed|permitted)(?! ?not)",
        own=rf"^(?!.*(?:{_TWO_BY_TWO}))",
    ),
    Twist(
        rf"(?:{_TWO_BY_TWO}).*\b(?:unshaded|white) (?:or|nor) |(?:{_TWO_BY_TWO}).*\b(?:or|nor) (?:\w+ )?(?:unshaded|white)",
        own=r"(?:both|one|two|same|either|each) colou?r|black[^.]*white",
    ),
    Twist(
        rf"{_NOT_BEFORE}{_CLUE_CELLS} {_CAN} be {_SHADED}",
        own=r"(?:a|an) shaded (?:number|clue)|(?:in|on) a shaded|may be shaded",
    ),
    Twist(
        rf"{_NOT_BEFORE}{_CAN} touch (?:\w+ ){{0,3}}{_AT_CORNERS}(?!.*\bnot\b)", own=rf"^(?!.*(?:{_NO_CORNER_TOUCH}))"
    ),
    Twist(
        r"\bnot even (?:diagonally|at)|\beven diagonally[^)]", own=rf"{_NO_CORNER_TOUCH}|corner|eight|around|diagonal"
    ),
    Twist(rf"{_NOT_BEFORE}\b(?:loop|path|line|snake)s? {_CAN} (?:\w+ or )?(?:cross|intersect)", own=r"crossing"),
    Twist(r"\b(?:two|2|three|several|multiple|some)(?: \w+)? (?:loops|snakes)\b", own=r"loops|\+"),
    Twist(
        rf"{_NOT_BEFORE}(?:\b(?:visit|through|use|cover)\w* (?:all|every)(?: of)?(?: the)?(?: white| empty| grid)? "
        r"(?:cell|square|dot|vertex|vertices|point)s?(?: (?:of|in) the grid)?(?: exactly once)?(?:[.,;]|$| and))",
        own=r"^(?!.*\bloop)|(?:every|all|each) (?:\w+ ){0,2}(?:cells?|others)(?! with)|all (?:the )?(?:other|rest)",
    ),
    Twist(
        r"(?:need not|not (?:need|have|required) to|not necessarily) (?:all )?(?:be )?connected",
        own=r"^(?!.*(?:connect|one group|joined))",
    ),
    Twist(
        r"\b(?:remains?|stays?|left|be|are|is) (?:empty|blank)\b|\b(?:parks?|gaps?)\b",
        own=r"^(?!.*(?:\brow\b|\brun\b))|empty|blank|some|shade|ship|star|snake|loop|bulb|light|hydra|mine|word",
    ),
)
