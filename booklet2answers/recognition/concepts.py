"""Rules as bags of ideas, so that two authors' wordings can be compared: "paint", "shade" and "blacken" are one."""

import re
from functools import lru_cache

from booklet2answers.recognition.spelling import stem, stems, words

_PHRASES = {
    r"\b2 ?(?:x|\*|by|-by-) ?2\b|\btwo[ -]by[ -]two\b": "twobytwo",
    r"\b(?:shaded|gr[ae]y|colou?red) 3 ?x ?3\b": "shaded window",
    r"\b(?:3 ?(?:x|by|-by-) ?[23]|2 ?x ?3)\b": "box",
    r"\b(?:horizontal|vertical)(?:ly)?,? (?:and/or|and|or) (?:horizontal|vertical)(?:ly)?": "orthogonal",
    r"\bshar\w+ (?:an? |any )?(?:common )?(?:side|edge)s?|\b(?:a )?common (?:side|edge)": "touch orthogonal",
    r"\bby (?:their |a |the )?(?:side|edge)s?\b": "orthogonal",
    r"\bhow many\b|\bnumbers? of\b": "count",
    r"\badds? up\b": "sum",
    r"\bdiffer\w* (?:by|of|is) (?:exactly )?(?:1|one)\b": "consecutive",
    r"\b(?:around|round|beside|next to|above|below) the (?:grid|diagram)": "outside",
    r"\beven (?=diagonal|at |by |in |on |if |when |though )": "",
    r"\b(?:grid|dotted|dashed) ?lines\b": "",
    r"\bbetween (?=\d)": "",
    r"\b(?:up|down|left|right)(?:,? (?:and |or )?(?:up|down|left|right)\b){3}": "orthogonal",
    r"\bnon-?": "",
    r"(?<=\d )(?:through|thru)\b": "",
    r"\b(?:black|bold|thick)\w*[ -](?:edged|bordered|outlined|framed)(?: shapes?)?": "outlined region",
    r"\bin a row\b(?! or| and)": "consecutive",
    r"\brectangular (?:grid|board)": "grid",
}
_SAME_IDEA = (
    "shade black blacken paint colour color dark darken grey gray",
    "unshaded white unblackened unpainted uncoloured",
    "empty blank unused free vacant",
    "number digit clue hint figure numeral value integer",
    "letter character symbol",
    "region area room section part group piece zone polyomino",
    "block run stretch sequence series segment",
    "outlined bold thick heavy bordered edged box",
    "divide dissect split partition cut division dissection",
    "place put enter fill write insert locate",
    "connect interconnected contiguous continuous join link unbroken",
    "touch adjacent neighbour neighbor neighbourhood",
    "corner diagonal",
    "side edge border boundary",
    "centre center middle",
    "loop circuit closed",
    "path route",
    "visit pass travel traverse through",
    "cross intersect intersection meet overlap",
    "turn bend breakpoint",
    "rotate rotation rotational",
    "reflect reflection mirror flip",
    "see seen visible visibility view sight",
    "height tall taller high higher floor",
    "building skyscraper tower house",
    "hide hidden obscure",
    "sum total summing",
    "count amount quantity",
    "size length long",
    "same equal identical congruent match",
    "different differ distinct",
    "once repeat repetition twice duplicate",
    "row column",
    "circle pearl stone",
    "dot vertex vertices node",
    "surround around round",
    "ship fleet battleship",
    "bulb lightbulb lamp light lit illuminate shine",
    "symmetry symmetric symmetrical",
    "increase rise ascending",
    "greater larger bigger",
    "nearest closest first",
    "product multiply multiplication",
    "pentomino pentamino",
    "tetromino tetrimino tetramino",
    "list bank set",
    "bar stroke",
)
_IDEAS = {stem(word): stem(group.split()[0]) for group in _SAME_IDEA for word in group.split()}
_FILLERS = stems(
    """
    a an the and or nor but so that such this these those it its itself they them their themselves there here which
    who whose what when whenever where wherever whether while why how if then than as at by for from in into
    within on onto of off out over to towards up upon with without along about throughout via per until since
    because thus therefore hence too very be is are was were been being has have had having do does did done don
    doesn isn aren can cannot could may might must shall should will would need ought not no none never neither either
    any anywhere all each every both some one ones single several many much more most less least few other another
    others own only just exactly precisely also still already always again else etc ie eg you your we our us way manner
    well like otherwise cell square field grid board diagram puzzle table picture given give make made create form use
    leave left remain stay keep get become go goes come take lie stand appear occur exist belong contain hold consist
    indicate show shown tell denote represent reveal describe specify correspond respective mean say provide allow
    possible necessary necessarily require rule note example solution entire complete whole wholly fully certain
    nowhere correct immediate due rather
    particular follow following find draw drawn mark apply two used written consider
    """
)


@lru_cache(maxsize=4096)
def concepts(text: str) -> frozenset[str]:
    return frozenset().union(*map(_in_sentence, text.lower().removesuffix(".").split(". ")))


@lru_cache(maxsize=4096)
def _in_sentence(text: str) -> frozenset[str]:
    """Many genres share a rule, and so its sentence."""
    for phrase, idea in _PHRASES.items():
        text = re.sub(phrase, f" {idea} ", text)
    return frozenset(_IDEAS.get(root, root) for root in map(stem, words(text)) if root not in _FILLERS)
