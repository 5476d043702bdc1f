"""Phrases by which a page states a rule that tells genres apart. Each is tried on one sentence."""

from functools import lru_cache

from booklet2answers.recognition.numbers import NUMBER
from booklet2answers.recognition.switches import ALL_MARKS_GIVEN, NO_REFLECTION, SOME_MARKS_MISSING
from booklet2answers.recognition.twist import Twist, denial, foreign
from solvers.claims import Claim, Topic

_NO = r"(?:\b(?:not?|never|cannot|without|nor|none|nowhere)\b|n't)"
_AFFIRMED = rf"(?:^|[,;(]| but | and )(?:(?!{_NO})[^,;(])*"
_CAN = r"\b(?:can|may|might|could|allowed to)(?: also| sometimes)?"
_NEED_NOT = r"(?:need not|not (?:need|have|required) to|not necessarily|n't (?:need|have) to)"
_CLUE_CELLS = (
    r"(?:(?:cell|square)s? (?:with|containing) (?:a |the )?(?:number|clue|digit)s?|(?:numbered|clued?) cells?|clues)"
)
_BLOCK = r"(?:\b2 ?(?:x|\*|by|-by-) ?2|two[ -]by[ -]two)"
_CORNER = r"(?:diagonal|(?:at|by|in|on) (?:a |the |their )?(?:corner|point))"
_LINE = r"\b(?:loop|path|line|snake)s?"
_RULE = r"(?:rule|restriction|constraint)"
_SEVERAL = r"(two|2|three|3|four|4)"
_MORE = r"(?:more|less|higher|lower|greater|smaller|larger|bigger|above|below)"
_WHITE = r"(?:unshaded|white|empty|unpainted)"
_SIDE = r"(?:(?!\b(?:in|out)side\b)[^.;])*"
_UNUSED = r"(?:\b(?:not|unused|omit\w*|skip\w*|miss\w*|avoid\w*|free)\b|n't)"

SOME_CELLS_UNUSED = denial(
    rf"\bnot (?:all|every)(?: of)?(?: the)?(?: \w+)? (?:cell|square)s? (?:\w+ ){{1,3}}(?:used|visited|covered|filled)"
    rf"|{_NEED_NOT} (?:\w+ )?(?:visit|use|cover|through) (?:all|every)"
    rf"|\b(?:cell|square)s? {_CAN} (?:be left|remain|stay) (?:unused|uncovered|unvisited)",
    Topic.EVERY_CELL_IS_USED,
    False,
)

ANNOUNCEMENTS = (
    foreign(
        r"\bin addition\b(?! to)|\badditional(?:ly| rule| constraint| condition)|\bextra (?:rule|constr)", "addition"
    ),
    foreign(r"\b(?:unlike|varia(?:nt|tion)|twist|modifi(?:ed|cation)|following (?:change|exception|addition)s?)\b"),
    foreign(
        r"\brules?(?: of \w+)?(?: apply)?,? (?:except|but|however)|\bwith (?:one|the) (?:exception|difference) that"
    ),
    foreign(r"\bcontrary to\b|\bhybrid\b|\bcombination of\b.*\b(?:puzzles|games|genres)\b"),
)
"""The text itself says that it changes the rules."""

CHANGES = (
    # Clues do not mean what they say.
    Twist(
        rf"\boff[ -]by[ -]{NUMBER}|{NUMBER} {_MORE} or (?:\w+ )?{_MORE}|\b(?:in|de)creased? (?:\w+ ){{0,2}}by {NUMBER}",
        Topic.OFFSET,
        None,
        unless="consecutive",
    ),
    foreign(r"\b(?:wrong|incorrect|false|liars?)\b|\b(?:clue|number)s? (?:lies?|\w+ lying)[.,;]", "wrong liar"),
    Twist(
        r"\b(?:encrypted|encoded|coded|c[iy]pher\w*|replaced (?:by|with) (?:the )?letters)\b"
        r"|\bsame letters? (?:\w+ ){1,4}same (?:digit|number)",
        Topic.ENCODED,
    ),
    foreign(
        rf"\bdifferent letters {_CAN}|\bby (?:more than one|several|multiple) letter"
        r"|\b(?:throughout|across|for|in) all (?:of )?(?:the )?\w* ?(?:puzzles|grids)\.$"
    ),
    foreign(
        r"\b(?:two|both) (?:copies|different solutions|identical (?:grids|puzzles))|\b(?:grids|puzzles) are linked"
        r"|\b(?:both|two|all) (?:the )?(?:grids|puzzles) (?:\w+ ){1,2}(?:the same|identical) solution"
    ),
    foreign(r"\bevery (?:second|other turn)\b", "second alternate"),
    foreign(r"\bevery third\b|\bsecond (?:letter|number|digit|building|skyscraper|seen|visible|block|in|from)\b"),
    denial(rf"\b(?:exactly {_SEVERAL}) (?:given )?(?:numbers|clues|circles|dots)", Topic.CLUES_IN_A_PART, None),
    Twist(
        rf"\b(?:up to|at most|one or|1 or) {_SEVERAL} (?:\w+ )?(?:mines|stars|bulbs|letters|digits(?! that))",
        unless="double",
    ),
    denial(
        r"\b(?:not (?:includ|count)\w+|exclud\w+) (?:\w+ ){0,3}(?:itself|own)"
        r"|\b(?:cell|square|itself)\W+(?:which )?(?:is )?(?:not (?:includ|count)|exclud)ed",
        Topic.COUNTS_ITS_OWN_CELL,
        False,
    ),
    denial(rf"{_AFFIRMED}\bincluding (?:\w+ ){{0,3}}(?:itself|own)", Topic.COUNTS_ITS_OWN_CELL, True),
    denial(
        r"\blengths? of (?:\w+ ){0,3}(?:block|group|segment|run|part)s?\b|\bnumber of (?:different|distinct|separate)"
        r"|\bhow many consecutive\b",
        Topic.COUNTS_CELLS_OF_A_LINE,
        False,
    ),
    denial(
        r"\b(?:how many|number of|counts?) (?:(?!\bloop\b)[^.;,])*\b(?:sides|edges|segments)\b"
        rf"(?:(?!\bthat (?:it|the loop) (?:is|has)\b)[^.;,(]){{0,30}}{_UNUSED}|\bunused (?:sides|edges)",
        Topic.COUNTS_USED_SIDES,
        False,
    ),
    denial(rf"(?<!not )\binside\b{_SIDE}{_UNUSED}", Topic.INSIDE_CLUES_COUNT_USED_SIDES, False),
    denial(
        r"(?<!not )(?<!necessarily )\b(?:in (?:the )?(?:same|given|correct|that) order|, in order)\b",
        Topic.CLUES_IN_ORDER,
        True,
    ),
    denial(r"\bin any order\b|\bnot necessarily in\b[^.]* order", Topic.CLUES_IN_ORDER, False),
    foreign(
        r"(?<!\bor )\b(?:inside|outside)(?: of)? the (?:loop|fence)|\b(?:number|clue)s outside",
        "inside outside",
        among=Topic.LOOPS,
    ),
    foreign(r"\b(?:enter|fill|write)\b.*\bletters", "write enter fill place put"),
    foreign(r"\bcells are numbered"),
    # The option that all copies are given holds for every given letter, and cannot single one out.
    foreign(r"\b(?:instance|occurrence|cop(?:y|ie)|appearance)s? of (?:this|that|the|one)(?! given)(?: \w+)? letter\b"),
    foreign(r"\b(?:place|locate|put) (?:some |several )?(?:identical|congruent|copies of)\b"),
    # Another kind of grid or of neighbourhood.
    Twist(r"\b(?:toroid\w*|torus|wraps?|wrapped|wrapping)\b", Topic.WRAPPING),
    foreign(r"\bknight", "knight"),
    foreign(r"\b(?:cylind\w+|hexagon\w*|(?:triangular|pentagonal) (?:cell|grid)s?|cube|overlapping grids)\b"),
    foreign(r"\b(?:bigger|larger|big|large|merged) (?:cells|squares)\b(?<!2x2 or larger squares)", "merged"),
    Twist(
        rf"^(?!{_AFFIRMED}{_CAN} (?:\w+ )?repeat)(?:.*?{_AFFIRMED}\b(?:main|long|marked|both|two|each) diagonals?\b"
        r"(?! line)|.*\b(?:main|long) diagonals)",
        Topic.MAIN_DIAGONALS,
        unless="slant",
    ),
    foreign(
        rf"{_AFFIRMED}\b(?:go(?:es)?|runs?|moves?|travels?|shines?) (?:(?!not)\w+,? ){{0,4}}diagonally",
        "eight diagonally",
    ),
    # Arithmetic and geometry that few genres have.
    foreign(r"\b(?:odd|even (?:number|digit|size|length)s?|parity)\b", "odd"),
    foreign(r"\b(?:products?|multipli\w+)\b", "product multiply multiplication"),
    foreign(r"\bdifferences? (?:of|between)", "difference differ"),
    Twist(r"\b(?:non-?)?consecutive (?:digit|number)s\b", Topic.CONSECUTIVE_NUMBERS, unless="difference differ"),
    foreign(r"\b(?:average|primes?)\b"),
    foreign(r"\bsymmetr", "symmetry symmetric"),
    Twist(
        r"\bsums? of (?:all )?(?:the )?(?:\w+ )?(?:heights|digits|numbers|visible|buildings)"
        r"|\btheir sum|\badds? up to\b",
        Topic.SUMS,
        unless="sum total",
    ),
    # A usual rule that is added or reversed.
    Twist(
        rf"(?<!need ){_NO}.*{_BLOCK}(?! {_RULE})(?!(?: \w+){{0,7}} {_WHITE})|{_BLOCK}.*(?:forbidden|prohibited)",
        Topic.FILLED_2X2,
        False,
        unless="box",
    ),
    Twist(
        rf"{_NO}.*{_BLOCK}(?: \w+){{0,7}} {_WHITE}\b|{_BLOCK}.*(?:\b{_WHITE} n?or |\bn?or (?:\w+ )?{_WHITE})",
        Topic.UNFILLED_2X2,
        False,
    ),
    denial(
        rf"^(?!.*{_NO}).*(?:{_BLOCK}.*(?:allowed|permitted)|{_CAN} (?:contain|form|cover).*{_BLOCK})"
        rf"|\bno {_BLOCK} {_RULE}",
        Topic.FILLED_2X2,
        True,
    ),
    denial(rf"{_AFFIRMED}{_CLUE_CELLS} (?:{_CAN}|must) be (?:shaded|black|painted)", Topic.FILLED_CLUE_CELLS, True),
    denial(rf"{_AFFIRMED}{_CAN} touch (?:\w+ ){{0,3}}{_CORNER}", Topic.TOUCHING_AT_CORNERS, True),
    Twist(
        rf"{_NO}.*(?:touch|adjacent).*\beven (?:diagonally|(?:at|by|in) )",
        Topic.TOUCHING_AT_CORNERS,
        False,
        "meet cave",
    ),
    denial(
        rf"{_AFFIRMED}{_CAN} (?:share (?:a side|an edge)"
        r"|touch (?:each other )?(?:orthogonally|by (?:a )?(?:side|edge)))",
        Topic.TOUCHING_BY_SIDES,
        True,
    ),
    Twist(
        rf"{_NO} (?:\w+ ){{0,3}}(?:touch|adjacent)",
        Topic.TOUCHING_BY_SIDES,
        False,
        unless="touch share meet adjacent neighbour",
        among=Topic.REPEATS,
    ),
    Twist(rf"{_AFFIRMED}{_LINE} {_CAN} (?:\w+ or )?(?:cross|intersect)", Topic.CROSSING, unless="crossing"),
    denial(rf"\b{_SEVERAL}(?: \w+)? (?:loops|snakes)\b", Topic.LOOPS, None),
    foreign(
        r"\b(?:several|multiple|some)(?: \w+)? (?:loops|snakes)\b"
        r"|\bone or (?:two|more) (?:\w+ )?(?:loops|paths)",
        "several",
    ),
    Twist(
        rf"{_AFFIRMED}\b(?:visit|through|use|cover)\w* (?:the cent\w+ of )?(?:all|every)(?: of)?(?: the)?"
        r"(?: white| empty| grid)? (?:cell|square|dot|vertex|vertices|point)s?(?: (?:of|in) the grid)?"
        r"(?: exactly once)?(?:[.,;]|$| and)",
        Topic.EVERY_CELL_IS_USED,
        among=Topic.LOOPS,
    ),
    SOME_CELLS_UNUSED,
    denial(
        r"^(?!no cells? ).*\b(?:remains?|stays?|left) (?:empty|blank)\b|\bparks\b|\b(?:one|two) (?:empty|blank) ",
        Topic.EVERY_CELL_HOLDS_A_VALUE,
        False,
    ),
    Twist(
        rf"\b(?:all|the) (?:the |remaining )?{_WHITE} (?:cells|squares) (?:\w+ ){{1,4}}(?:inter)?connected",
        Topic.UNFILLED_CELLS_CONNECT,
        unless="enclose island",
    ),
    denial(rf"{_NEED_NOT} (?:all )?(?:be )?connected", Topic.FILLED_CELLS_CONNECT, False),
    foreign(
        r"\b(?:each|every|all the) (?:outlined |bold )?regions? (?:must )?contain", "region island box shape divide"
    ),
    foreign(r"\bin (?:each|every) row and (?:each |every )?column (?:\w+ )?(?:remains?|stays?|is left)", "empty"),
    Twist(
        r"\b(?:four|4|more than (?:three|3)) (?:\w+ )?(?:consecutive (?:\w+ ){0,3}(?:cell|square)s"
        r"|(?:\w+ )?(?:cell|square)s in a (?:row|line)\b(?! or))",
        Topic.FOUR_IN_A_LINE,
        False,
        unless="consecutive",
    ),
    denial(
        rf"{_AFFIRMED}\b(?:digit|number)s {_CAN} (?:be )?repeat(?!.*\b(?:as long as|provided|if)\b)",
        Topic.REPEATS,
        True,
    ),
    denial(rf"{_AFFIRMED}\b(?:digit|number)s {_CAN} (?:be )?repeat\w* (?:\w+ ){{1,3}}cage", Topic.REPEATS, True),
    denial(r"\b(?:turns? (?:on|at|in) (?:every |each |all |the |a )?white)\b", Topic.TURNS_ON_BLACK, False),
    foreign(r"\bsome of the (?:\w+ )?words\b|\bnot all (?:\w+ ){0,3}words\b", "ambiguous"),
    Twist(
        rf"\b(?:same|equal|identical) (?:size|area|number of cells)\b.*{_NO} (?:\w+ )?(?:touch|share|adjacent)",
        Topic.TOUCHING_BY_SIDES,
        False,
        unless="touch share",
    ),
    foreign(r"\b0 ?(?:-|~|to|through) ?[3-9]\b", among=Topic.EVERY_CELL_HOLDS_A_VALUE),
    foreign(r"\b(?:place|put|arrange)\b.*\bpieces\b", among=Topic.EVERY_CELL_HOLDS_A_VALUE),
    foreign(r"\b(?:how many|number of) (?:odd|even)\b"),
    denial(rf"\b(?:first|nearest|closest) {_SEVERAL} (?:digit|number|cell|square)s", Topic.CELLS_FROM_THE_SIDE, None),
    NO_REFLECTION,
    ALL_MARKS_GIVEN,
    SOME_MARKS_MISSING,
)


@lru_cache(maxsize=1024)
def twists_in(sentence: str) -> tuple[Twist, ...]:
    return tuple(twist for twist in (*ANNOUNCEMENTS, *CHANGES) if twist.is_in(sentence))


@lru_cache(maxsize=1024)
def claims_in(sentences: tuple[str, ...]) -> set[Claim]:
    return {claim for sentence in sentences for twist in twists_in(sentence) if (claim := twist.claim_in(sentence))}
