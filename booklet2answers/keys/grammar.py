"""The clauses that an Answer paragraph may consist of, each with what it says.

They are written in plain words (see `words`): no articles, plurals or punctuation, and one word for all its synonyms.
[Brackets] hold what may be left out, (a | b) a choice, and a word in capitals one of the PHRASES or a slot: CELLS for
a description of cells, SYMBOL for a quoted character, QUOTED for any quoted characters, COUNT for a number.
"""

from typing import Any

from booklet2answers.keys.recipe import Axis, Content

SYNONYMS = {
    "enter": "write give submit type list record report provide input",
    "marked": "designated indicated arrowed specified",
    "each": "every",
    "cell": "square",
    "is": "are",
    "has": "have",
    "do": "does",
    "not": "nor",
    "if": "when whenever",
    "shape": "polyomino pentomino tetromino",
    "region": "galaxy galaxies",
    "connected": "contiguous continuous consecutive unbroken",
    "ignore": "ignoring skip skipping omit omitting disregard excluding exclude",
    "include": "including",
    "use": "using",
    "reading": "read going moving proceeding",
    "starting": "start beginning begin",
    "labeled": "labelled",
    "unlabeled": "unlabelled",
    "character": "symbol",
    "distinct": "different",
    "unit": "ones",
    "entry": "entries",
}

PHRASES = {
    "IN": "(for | in | of | along | across | within)",
    "LINE": "(row | column | line)",
    "THAT_LINE": "[that | this | marked] (row | column | line | rectangle)",
    "THERE": "(in | for) THAT_LINE",
    "SIGN": "(letter | digit | number | character | value)",
    "WRITE": "(enter | use) [single] [capital] [SIGN]",
    "ARROWED": "(marked | pointed to | pointed at) (by | with) arrow",
    "EACH": "[each | all | both] [of]",
    "LENGTH": "(LENGTH_IN_CELLS | length of | number of [connected] cell (of | in))",
    "LENGTH_IN_CELLS": "(length in cell | length [in] number of cell) of",
    "RUN": "(segment | group | run | block | stretch | section)",
    "RUNS": "([connected] CELLS RUN | [connected] RUN (of [connected] | that is | that belong to) CELLS)",
    "PIECES": "[straight] [loop | line | path] (segment | line | piece | section) [of (loop | path)]",
    "PART": "(region | shape | part | block | rectangle | room)",
    "LEFTMOST": "(first | leftmost | left most)",
    "TOPMOST": "(first | topmost | top most | uppermost)",
    "BOTH_SHADES": "(shaded [cell] and unshaded | unshaded [cell] and shaded | black and white | white and black)",
    "ARROWS_WAY": "(in | along | following) (direction of [its] arrow | (marked | arrow) direction)",
    "PRINTED_SIGN": "(operator | operation | (arithmetic | inequality) (sign | character))",
    "AREA": "((area | size) [in cell] of | number of cell in)",
    "HOLDS": "(hold | contain | cover | containing | covering | occupying | occupy)",
    "LIES_IN": "(is in | lie in | belong to | is part of)",
    "LONG_NUMBER": "(2 digit | multi digit | longer | larger) (number | value | length)",
    "LAST_DIGIT": "[only | just] [its] (last | unit | rightmost) digit [only]",
    "SUCH_AS": "[eg | for example | so] (enter | use) SYMBOL (for | if) [ANYTHING] COUNT [cell]",
    "NOTHING": """(
        [there is] (none | nothing) [THERE] | THAT_LINE (has | contain) none | THAT_LINE is (empty | blank)
        | there is no [such] [horizontal] (RUN | PIECES | cell) [THERE]
        | loop only has vertical segment in THAT_LINE
        | all word (that overlap | in | of) rectangle is used)""",
    "LACKING": """(there is no | THAT_LINE (has | contain) no | none of cell in THAT_LINE is | no cell in THAT_LINE is
        | no)""",
    "THEN": "[for THAT_LINE] [instead]",
    "UNUSED_WORD": "(unused word | word that is (not used | unused))",
}

_ROWS, _COLUMNS, _BOTH = frozenset({Axis.ROW}), frozenset({Axis.COLUMN}), frozenset(Axis)
_ACROSS: dict[str, Any] = {"content": Content.SEGMENTS, "is_across": True}

_WHICH_CELLS: dict[str, dict[str, Any]] = {
    "[IN] EACH [COUNT] (marked row | row [that is] ARROWED)": {"marked": _ROWS},
    "[IN] EACH [COUNT] (marked column | column [that is] ARROWED)": {"marked": _COLUMNS},
    "[IN] EACH [COUNT] marked (line | row [and] [or] column)": {"marked": _BOTH},
    "[IN] EACH [COUNT] row [and] [or] column [that is] ARROWED": {"marked": _BOTH},
    "[IN] (ORDINAL row | row COUNT)": {"numbered": Axis.ROW},
    "[IN] (ORDINAL column | column COUNT)": {"numbered": Axis.COLUMN},
    "[IN] (each | all) row": {"each": Axis.ROW},
    "[IN] (each | all) column": {"each": Axis.COLUMN},
    "[IN | at | reading through] EACH (dot | dotted cell | circled cell | cell [marked] with dot)": {"dots": True},
    "([that] [each] dot LIES_IN | [that] HOLDS [each] dot | in which [each] dot (is | lie))": {"dots": True},
    "some cell [all in same region] has [large] dot": {},
    "[IN] [each] rectangle": {"rectangles": True},
}

_ORDERS: dict[str, dict[str, Any]] = {
    "[reading] [in order] ([from] left to right | from left | starting (at | from | on) left)": {"leftwards": False},
    "[reading] [in order] ([from] right to left | from right | starting (at | from | on) right)": {"leftwards": True},
    "[reading] [in order] ([from] top to bottom | from top | starting (at | from) top)": {"upwards": False},
    "[reading] [in order] ([from] bottom to top | from bottom | starting (at | from) bottom)": {"upwards": True},
    "(reading down | downward)": {"upwards": False},
    "(reading up | upward)": {"upwards": True},
    "reading (dot | column | row | cell)": {},
    "(in [normal] reading order | row by row)": {"sweep": Axis.COLUMN},
    "column by column": {"sweep": Axis.ROW},
    "(ignore | regardless of) which row (dot | they) is in": {"along": Axis.ROW},
    "(ignore | regardless of) which column (dot | they) is in": {"along": Axis.COLUMN},
    "ARROWS_WAY": {"follows_arrows": True},
    "only COUNT cell long | [only] [IN] [its] first COUNT cell [only]": {"limit": (False, True)},
    "[only] [IN] [its] last COUNT cell [only]": {"limit": (True, True)},
    "[only] [its] first COUNT SIGN [only]": {"limit": (False, False)},
    "[only] [its] last COUNT SIGN [only]": {"limit": (True, False)},
}

_CONTENTS: dict[str, dict[str, Any]] = {
    "[its | their | all] (content | digit | letter | character | value)": {"each_cell": True},
    "[its] orientation [of [each] [cell] domino]": {"each_cell": True},
    "[its | their | all] number [that is] in": {"each_cell": True},
    "[SIGN IN | IN] (each | that) cell | [that] (each cell | it) LIES_IN | [that] HOLDS ([each | that] cell | it)": {
        "each_cell": True
    },
    "letter for cell [is] | (cell letter | its content) is | number (in | for) cell [with number]": {"each_cell": True},
    "of (digit | cell)": {"each_cell": True},
    "IN (each | all) CELLS cell": {"each_cell": True, "role": "kept"},
    "unshaded (number | digit | letter)": {"content": Content.UNSHADED_SIGNS, "each_cell": True},
    """letter (for | of) [its | each | that] [loop] shape
        [in cell | for cell ([that is] (part of | in | inside | covered by | occupied by) | with) (shape | loop)]""": {
        "content": Content.SHAPE_LETTERS
    },
    """(number | clue | letter)
        ((of | associated with) (path | line | arrow) | that belong to | whose (path | line | arrow))
        [[that] (cover | reach | pass through | go through | connect to) [it]]""": {"content": Content.CLUES},
    "AREA group [not region]": {"content": Content.GROUP_AREAS},
    "AREA [each] dot group": {"content": Content.GROUP_AREAS, "dots": True},
    "AREA PART": {"content": Content.AREAS},
    "AREA [each] dot PART": {"content": Content.AREAS, "dots": True},
    "SIGN (in | on | of) other half of [its] domino": {"content": Content.PARTNERS},
    """[number of] LEFTMOST column [from left] (where | in which | with | that | containing) CELLS
        [number (on | at) [far] top of that column]""": {"content": Content.FIRST, "position": Axis.COLUMN},
    """(column [number] | number of column) (of | with | containing) [its] LEFTMOST CELLS""": {
        "content": Content.FIRST,
        "position": Axis.COLUMN,
    },
    "column [number] of each row LEFTMOST CELLS": {
        "content": Content.FIRST,
        "position": Axis.COLUMN,
        "each": Axis.ROW,
    },
    """[number of] TOPMOST row [from top] (where | in which | with | that | containing) CELLS
        | row [number] of [its] TOPMOST CELLS""": {"content": Content.FIRST, "position": Axis.ROW},
    "(number of | how many [of its]) CELLS": {"content": Content.COUNT},
    "how many CELLS each row (contain | has | hold)": {"content": Content.COUNT, "each": Axis.ROW},
    "how many CELLS each column (contain | has | hold)": {"content": Content.COUNT, "each": Axis.COLUMN},
    "length of EACH horizontal PIECES": _ACROSS | {"longest_only": False},
    "length of longest horizontal PIECES": _ACROSS | {"longest_only": True},
    "LENGTH_IN_CELLS EACH horizontal PIECES": _ACROSS | {"longest_only": False, "in_cells": True},
    "LENGTH_IN_CELLS longest horizontal PIECES": _ACROSS | {"longest_only": True, "in_cells": True},
    "length of EACH PIECES [that] [run | running | lie] along THAT_LINE": {"content": Content.SEGMENTS},
    "length of EACH PIECES ARROWS_WAY": {"content": Content.SEGMENTS, "follows_arrows": True},
    "length of longest PIECES ARROWS_WAY": {"content": Content.SEGMENTS, "follows_arrows": True, "longest_only": True},
    "width of EACH PART": {"content": Content.RUNS, "is_across": True},
    "LENGTH EACH RUNS": {"content": Content.RUNS, "longest_only": False},
    "LENGTH longest RUNS": {"content": Content.RUNS, "longest_only": True},
    "LENGTH EACH [connected] (BOTH_SHADES RUN | RUN of BOTH_SHADES cell)": {"content": Content.ALL_RUNS},
    "(not | rather than) CELLS [RUN]": {"role": "contrast"},
    """LENGTH each [connected] (RUN | region) [between (bold | thick) (line | border)]
        | (number of | how many) [connected] cell [in that row] (belonging to | [that] belong to | in) each region""": {
        "content": Content.RUNS
    },
    "[all | its] (character | letter) (of | from | that belong to) UNUSED_WORD": {"content": Content.UNUSED_LETTERS},
    "[all] (character | letter) in [each] rectangle that belong to UNUSED_WORD": {
        "content": Content.UNUSED_LETTERS,
        "rectangles": True,
    },
}

_SYMBOLS: dict[str, dict[str, Any]] = {
    "if NOTHING WRITE SYMBOL THEN | [WRITE] SYMBOL if NOTHING": {"role": "when_none"},
    "[WRITE] SYMBOL for (LINE | rectangle) (with none | whose word is all used)": {"role": "when_none"},
    "[WRITE] SYMBOL for (empty | blank) LINE": {"role": "when_none"},
    "if LACKING CELLS [THERE] WRITE SYMBOL THEN": {"role": "when_none"},
    "for LINE (with no | without) CELLS WRITE SYMBOL": {"role": "when_none"},
    "[WRITE] SYMBOL (if (there is | THAT_LINE has) no | for LINE (with no | without)) CELLS [THERE]": {
        "role": "when_none"
    },
    "if all cell (in | of) THAT_LINE is CELLS WRITE SYMBOL THEN": {"role": "when_all"},
    "[WRITE | SIGN] SYMBOL (otherwise | for [all | any | each] other [cell] | for cell with none)": {
        "role": "otherwise"
    },
    "(otherwise | else | for (all | any) other cell) [WRITE] SYMBOL": {"role": "otherwise"},
    "[WRITE | SIGN] SYMBOL (for [each] | if | where | to (denote | represent | mark)) CELLS": {"role": "symbol"},
    "(if | for [each]) CELLS WRITE SYMBOL | enter CELLS as SYMBOL": {"role": "symbol"},
    "(ignore | do not (enter | include) [anything for]) [all] CELLS | CELLS is (ignored | skipped | omitted)": {
        "role": "skipped"
    },
    "(for | of) [any] LONG_NUMBER [enter | use] LAST_DIGIT [SUCH_AS]": {"last_digit": True},
    "LAST_DIGIT (for | of) ([any] LONG_NUMBER | each (number | length)) [SUCH_AS]": {"last_digit": True},
    "LAST_DIGIT SUCH_AS": {"last_digit": True},
    "LAST_DIGIT": {"last_digit": True, "role": "afterthought"},
    """you may (use | enter) [any] [2 | 3] other (character | letter) [or (number | digit | character)]
        (as long as | if | provided [that]) they is distinct""": {"any_symbols": True},
    "any [2 | 3] distinct (character | letter) (will do | may be used)": {"any_symbols": True},
    "[alternatively] you may use any [2 | 3] distinct (character | letter) [instead [of QUOTED]]": {
        "any_symbols": True
    },
    "other (character | letter) may be used (if | as long as) they is distinct": {"any_symbols": True},
    "you may (reverse | swap | exchange) [2] (character | letter) [as long as you is consistent]": {"may_swap": True},
}

_WITHOUT_EFFECT = (
    "enter [down] | use | and | then | or | with | please | followed by | note [that]",
    "(ignore | do not (include | enter)) [any | all] (SIGN | clue) outside [of] grid | ignore [any] outside clue",
    "[(just | only) (number | digit)] (ignore | do not (include | enter) | not) [any | all] PRINTED_SIGN",
    "include [any | all] given [SIGN]",
    "[there is] IN (that | this) LINE",
    "but may (contain | hold | has) (number | clue)",
    "[outlined] (gray | grey | clue) cell is not (blackened | shaded)",
    "(character | letter | they) (will | do | may) not necessarily spell anything [meaningful]",
    "[use | in] (capital | upper case | uppercase) letter",
    "(separate | separating) [each] [row | column] [entry] [from next] (with | by) comma | separated by comma",
    "number (on top of | above | below) (diagram | grid) is for answer purpose only",
    "dot [in cell] is (only used | used only | only) for (entering | submitting) [your] answer",
)

CLAUSES = {**_WHICH_CELLS, **_ORDERS, **_CONTENTS, **_SYMBOLS, **{pattern: {} for pattern in _WITHOUT_EFFECT}}
