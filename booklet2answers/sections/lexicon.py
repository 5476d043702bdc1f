"""The English of puzzle rules: words that any genre may use, and words that belong to a topic."""

from collections.abc import Mapping

from booklet2answers.sections.spelling import stem, stems, words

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
    least point centre center middle first last yet actual simple
    """
)

TOPICS: Mapping[str, frozenset[str]] = {
    name: stems(f"{name} {synonyms}")
    for name, synonyms in {
        "shading": "shade unshaded blacken unblackened black paint unpainted colour color uncoloured dark darken grey gray",
        "loops": "loop circuit closed path route travel visit unvisited pass traverse run intersect intersection enter",
        "turns": "turn bend straight angle degree",
        "rows": "row column",
        "dividing": "divide dissect split partition cut division dissection",
        "outlines": "outlined bold thick heavy cage room",
        "diagonals": "diagonal",
        "circles": "circle pearl circled",
        "dots": "dot dotted dashed vertex vertices node",
        "arrows": "arrow arrowhead",
        "letters": "letter character alphabet symbol",
        "shapes": "shape polyomino congruent identical",
        "turning": "rotate rotation rotational reflect reflection mirror flip orientation",
        "tetrominoes": "tetromino tetrimino",
        "pentominoes": "pentomino",
        "dominoes": "domino",
        "sight": "see seen visible invisible visibility view viewpoint sight look hide hidden obscure",
        "heights": "height tall taller high higher highest short shorter small smaller skyscraper building tower",
        "sums": "sum",
        "repeats": "repeat repetition twice duplicate",
        "rectangles": "rectangle rectangular",
        "triangles": "triangle",
        "snakes": "snake head tail",
        "ships": "ship fleet battleship submarine",
        "water": "water sea wave wavy ocean",
        "stars": "star",
        "mines": "mine",
        "lights": "light bulb lightbulb lamp illuminate lit",
        "islands": "island",
        "walls": "wall",
        "pairs": "pair",
        "segments": "segment",
        "distances": "distance nearest closest farther farthest",
        "comparisons": "greater bigger increasing decreasing ascending descending maximum minimum longest shortest",
        "moving": "move shift slide",
    }.items()
}

_RULE_NOUNS = stems("cell square grid region loop row column digit letter clue path area diagram shaded number")
_FEWEST_RULE_NOUNS = 2
_VARIANT_WORDS = stems(
    "hex hexa hexagonal iso triangular toroidal cylindrical liar cipher coded encrypted irregular double big odd "
    "regional transparent inverse symmetry symmetric product knight no touch style variant killer mixed"
)
_ALL = GENERAL | _VARIANT_WORDS | frozenset().union(*TOPICS.values())


def is_puzzle_word(word: str) -> bool:
    return stem(word) in _ALL


def reads_as_rules(text: str) -> bool:
    return sum(stem(word) in _RULE_NOUNS for word in words(text)) >= _FEWEST_RULE_NOUNS
