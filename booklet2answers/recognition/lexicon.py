"""The English of puzzle rules: words that any genre may use, and words that belong to a theme."""

import re
from dataclasses import dataclass

from booklet2answers.recognition.spelling import stem, stems, words

GENERAL = stems(
    """
    a an the and or nor but so that such this these those it its itself they them their themselves there here which
    who whose what when whenever where wherever whether while why how if then than as at by for from in into inside
    within on onto of off out outside over under to towards up upon with without along across around about above below
    between beside behind before after through throughout via per until since because thus therefore hence too very
    be is are was were been being has have had having do does did done don doesn isn aren can cannot could may might
    must shall should will would need ought not no none never neither either any anywhere all each every everywhere both
    some one ones once two three four five six seven eight nine ten zero single several many much more most less least
    few fewer other another others same own only just exactly exact precisely also even still already always again
    else etc ie eg vice versa you your yours we our us way ways manner order well like likewise similarly otherwise
    cell square field box space spot grid board diagram puzzle table figure picture image edge side border boundary
    corner line area region group block part piece section set number digit numeral value clue hint given give
    place put enter fill write insert add draw mark locate find make made create form build construct use leave left
    remain stay keep get become go goes come take start begin end finish lie lay stand appear occur exist belong
    contain include hold consist cover occupy share touch meet join connect link interconnected adjacent neighbour
    neighbor next near orthogonal horizontal vertical direction top bottom right upper lower
    indicate show shown tell denote represent reveal describe specify state refer correspond respective mean say equal
    match determine provide supply print display count total amount quantity size large larger largest long length
    empty blank white free unused entire complete whole full fully total partly different distinct separate
    allow permit permissible possible possibly necessary necessarily require forbid valid correct true hold satisfy
    obey follow rule condition constraint property note example solution solve answer task goal aim object objective
    consider regard regardless matter relevant irrelevant unimportant important particular certain special case
    continuous contiguous consecutive direct immediate together apart itself position location situated
    call name known unknown word words result final original initial usual normal standard classic sure ensure
    multiple individual unique pre prefilled cross main respect according accordingly work try please help
    small smaller identical segment hide hidden overlap select unit look except further furthermore moreover
    interior exterior outer inner surround list listed kind type style original arbitrary respect due provided
    point centre center middle first last yet actual simple various instance okay fine below successive
    """
)


@dataclass(frozen=True)
class Theme:
    """Words for one idea. A genre that uses one of them may use them all."""

    words: frozenset[str]
    implied_by: frozenset[str]
    """Other words that bring the idea with them: who looks in a direction may speak of rows."""
    is_telling: bool
    """Whether one mention, where the genre has none, shows a rule of another puzzle."""


def _theme(synonyms: str, implied_by: str = "", is_telling: bool = False) -> Theme:
    return Theme(stems(synonyms), stems(implied_by), is_telling)


THEMES = (
    _theme("row column", "direction across arrow see", is_telling=True),
    _theme("loop circuit", "enclose path", is_telling=True),
    _theme("rectangle rectangular", "domino box ship", is_telling=True),
    _theme("tetromino tetrimino", is_telling=True),
    _theme("pentomino", is_telling=True),
    _theme("domino", is_telling=True),
    _theme("snake", is_telling=True),
    _theme("skyscraper", is_telling=True),
    _theme("ship fleet battleship submarine cruiser destroyer", is_telling=True),
    _theme("star", is_telling=True),
    _theme("mine bomb", is_telling=True),
    _theme("tent tree", is_telling=True),
    _theme("bulb lightbulb lamp illuminate", is_telling=True),
    _theme("shade unshaded blacken unblackened black paint unpainted colour color uncoloured dark darken grey gray"),
    _theme("closed path route travel visit unvisited pass traverse run intersect intersection branch", "loop line"),
    _theme("turn bend straight angle degree", "loop path line row"),
    _theme("divide dissect split partition cut division dissection divisible", "outlined island"),
    _theme("outlined bold thick heavy cage room bordered"),
    _theme("diagonal", "corner connected share"),
    _theme("circle pearl circled"),
    _theme("dot dotted dashed vertex vertices node", "divide"),
    _theme("arrow arrowhead"),
    _theme("letter character alphabet symbol"),
    _theme("shape polyomino congruent", "divide ship"),
    _theme("rotate rotation rotational reflect reflection mirror flip orientation orient"),
    _theme(
        "see seen visible invisible visibility view viewpoint sight obscure observer unobstructed",
        "direction shine across",
    ),
    _theme("height tall taller high higher highest short shorter lower building tower house floor"),
    _theme("sum", "total", is_telling=True),
    _theme("however exception instead"),
    _theme("repeat repetition twice duplicate", "once loop"),
    _theme("triangle triangular"),
    _theme("head tail body"),
    _theme("water sea wave wavy ocean"),
    _theme("island", "enclose cave"),
    _theme("wall", "shade black"),
    _theme("pair couple"),
    _theme("distance nearest closest farther farthest"),
    _theme("greater bigger increasing decreasing ascending descending maximum minimum longest shortest", "length"),
    _theme("move shift slide", "loop path"),
)

RULE_NOUNS = stems(
    "cell square field grid diagram region area loop path line row column digit number letter clue shaded circle dot "
    "shape word arrow"
)
CLUE_NOUNS = stems("number digit clue hint letter circle dot arrow region")
COLOURS = stems("black white gray grey shaded outlined")
_NOUNS_OF_ANY_RULES = RULE_NOUNS - stems("field line circle dot shape word arrow")
_FEWEST_RULE_NOUNS = 2
_VARIANT_WORDS = stems(
    "hex hexa hexagonal iso triangular toroidal cylindrical liar cipher coded encrypted irregular odd regional "
    "transparent inverse symmetry symmetric product knight variant variation killer anti hybrid pentagonal cube"
)
_VARIANT_PART = re.compile(r"hex(?:a|$)|^penta|^non|^anti|^unequal|^varia|^multi(?!pl)")
_ALL = (
    GENERAL
    | _VARIANT_WORDS
    | stems("double big no touch style mixed")
    | frozenset().union(*(theme.words for theme in THEMES))
)


def is_puzzle_word(word: str) -> bool:
    return stem(word) in _ALL


def is_variant_word(word: str) -> bool:
    return stem(word) in _VARIANT_WORDS or bool(_VARIANT_PART.search(word))


def reads_as_rules(text: str, nouns: frozenset[str] = _NOUNS_OF_ANY_RULES) -> bool:
    return sum(stem(word) in nouns for word in words(text)) >= _FEWEST_RULE_NOUNS
