"""The kinds of cell that an Answer paragraph can describe: "a cell that is not part of a shape"."""

import re
from collections.abc import Set
from dataclasses import dataclass, field
from enum import Enum, auto

from solvers.genre import KeyWords


class Trait(Enum):
    """What is or is not so of a cell in the solved grid."""

    OCCUPIED = auto()  # the solution puts anything there
    SHADED = auto()  # or holds the genre's own thing: a ship, a star, the inside of the loop
    BLACK = auto()  # printed so; where none is, shaded
    IN_SHAPE = auto()
    LABELED = auto()  # a number or letter, printed or written in
    CLUE = auto()
    DOTTED = auto()
    ON_LINE = auto()
    STRAIGHT = auto()
    TURN = auto()
    CROSSING = auto()
    HORIZONTAL = auto()
    VERTICAL = auto()
    POSITIVE = auto()
    NEGATIVE = auto()
    RISING = auto()
    FALLING = auto()
    SINGLE = auto()  # of bridges
    DOUBLE = auto()


Claim = tuple[Trait, bool]


@dataclass(frozen=True)
class Kind:
    """A cell is of this kind if it meets all the claims of one choice."""

    choices: frozenset[frozenset[Claim]]
    names_cells: bool = field(default=True, compare=False)
    """Whether "the number of" it is a number of cells, as that of stars is and that of ships is not."""

    @classmethod
    def of(cls, trait: Trait, holds: bool = True) -> "Kind":
        return cls(frozenset({frozenset({(trait, holds)})}))

    @property
    def claims(self) -> frozenset[Claim]:
        return frozenset().union(*self.choices)

    @property
    def opposite(self) -> "Kind | None":
        (trait, holds), *others = self.claims
        return None if others else Kind.of(trait, not holds)

    def fit(self, traits: Set[Trait]) -> int | None:
        """None for a cell of another kind. Else how much it says that the cell has: "black" says more than "empty"."""
        met = (choice for choice in self.choices if all((trait in traits) == holds for trait, holds in choice))
        return max((sum(holds for _, holds in choice) for choice in met), default=None)


def usual_letter(kind: Kind | None) -> str:
    """Keys write a loop's cells by their look: I for straight, L for a turn. Other kinds have no such letter."""
    claims = kind.claims if kind else ()
    return "I" if (Trait.STRAIGHT, True) in claims else "L" if (Trait.TURN, True) in claims else ""


def _meaning(trait: Trait, words: str, opposites: str = "") -> dict[str, Claim]:
    return dict.fromkeys(words.split(), (trait, True)) | dict.fromkeys(opposites.split(), (trait, False))


_MEANINGS = {
    **_meaning(Trait.OCCUPIED, "magnet triangle", "empty blank unused unoccupied unfilled uncovered"),
    **_meaning(Trait.SHADED, "shaded blackened painted", "unshaded unpainted"),
    **_meaning(Trait.BLACK, "black", "white"),
    **_meaning(Trait.IN_SHAPE, "shape"),
    **_meaning(Trait.LABELED, "labeled numbered number digit letter", "unlabeled unnumbered"),
    **_meaning(Trait.CLUE, "clue given"),
    **_meaning(Trait.DOTTED, "dot dotted"),
    **_meaning(Trait.ON_LINE, "loop path line bridge visit visited", "unvisited"),
    **_meaning(Trait.STRAIGHT, "straight"),
    **_meaning(Trait.TURN, "turn turning bend"),
    **_meaning(Trait.CROSSING, "crossing cross"),
    **_meaning(Trait.HORIZONTAL, "horizontal horizontally"),
    **_meaning(Trait.VERTICAL, "vertical vertically"),
    **_meaning(Trait.POSITIVE, "positive plus"),
    **_meaning(Trait.NEGATIVE, "negative minus"),
    **_meaning(Trait.RISING, "rising slash"),
    **_meaning(Trait.FALLING, "falling backslash"),
    **_meaning(Trait.SINGLE, "single"),
    **_meaning(Trait.DOUBLE, "double"),
}
_VAGUE = frozenset({"occupied", "occupying", "used", "covered", "filled", "part"})
"""These yield to a word that says by what: "part of the sea" is sea."""
_NEGATIONS = frozenset({"not", "no", "neither", "non", "without"})
_LINKS = "cell that which where is it its there those with by in of on to any has do contain containing hold belong"
_GLUE = frozenset(f"{_LINKS} belonging appear go pass through make lie nor".split())
_ONE_CELL = re.compile(
    r"\b(cell|piece|segment|part|star|bulb|lightbulb|light|lamp|mine|tent|circle|stone|pole|sign|turn|bend|crossing|dot"
    r"|digit|letter|number|clue|triangle)\b"
)
_SHORTER = (
    (r"\b(ship|snake) (piece|segment|part)\b", r"\1"),
    (r"\b(black|white) (circle|stone)\b", r"\1_circle"),
    (r"\b(positive|negative|plus|minus) (pole|sign|charge)\b", r"\1"),
    (r"\b(rising|falling) (diagonal|slant|line)\b", r"\1"),
    (r"\b(horizontal|vertical) bar\b", r"\1"),
    (r"\b(horizontal|vertical)(ly)? (oriented |placed )?domino\b|\bdomino (?=is |lie )", r"\1 "),
    (r"\b(marked with|light(?= bulb))\b", ""),
    (r"\bgiven (number|digit|letter)\b|\bclue (number|digit)\b", "clue"),
    (r"\b(inside|outside) (of )?(any )?loop\b", r"\1"),
    (r"\b(internal|interior)( loop)?\b", "inside"),
    (r"\b(external|exterior)( loop)?\b", "outside"),
)
KIND_WORDS = frozenset(
    {*_MEANINGS, *_VAGUE, *_NEGATIONS, *_GLUE, "inside", "outside", "or"}
    | {word for pattern, _ in _SHORTER for word in re.findall(r"(?<!\\)[a-z]{3,}", pattern.replace(r"\b", " "))}
)


def kind_named(description: str, genre_words: KeyWords) -> Kind | None:
    """None unless every word has its place in a description of cells."""
    meanings = _MEANINGS | _meaning(Trait.SHADED, " ".join(genre_words.filled), " ".join(genre_words.empty))
    if "black" in genre_words.filled and "white" in genre_words.empty:
        meanings |= _meaning(Trait.SHADED, "black_circle", "white_circle")
    meanings |= {word: _MEANINGS[word] for word in ("labeled", "unlabeled")}
    names_cells = bool(_ONE_CELL.search(description))
    for pattern, shorter in _SHORTER:
        description = re.sub(pattern, shorter, description)
    words = description.split()
    has_one_choice = not _NEGATIONS.isdisjoint(words)  # "no shape or number" denies both
    texts = [description.replace(" or ", " ")] if has_one_choice else description.split(" or ")
    choices = [_claims(text.split(), meanings) for text in texts]
    return Kind(frozenset(choices), names_cells) if all(choices) else None


def _claims(words: list[str], meanings: dict[str, Claim]) -> frozenset[Claim]:
    claims: set[Claim] = set()
    vague: set[Claim] = set()
    is_denied = is_denial_open = False
    for index, word in enumerate(words):
        names_a_thing = word in ("inside", "outside") and any(later in meanings for later in words[index + 1 :])
        if word in _NEGATIONS or (names_a_thing and word == "outside"):
            if is_denied:
                return frozenset()
            is_denied = is_denial_open = True
        elif word in meanings and not names_a_thing:
            trait, holds = meanings[word]
            claims.add((trait, holds != is_denied))
            is_denial_open = False
        elif word in _VAGUE:
            vague.add((Trait.OCCUPIED, not is_denied))
        elif word not in _GLUE and not names_a_thing:
            return frozenset()
        elif word in ("with", "containing", "that", "which") and is_denied and not is_denial_open:
            return frozenset()  # "a non-shaded cell with a number": how far the denial reaches is not clear
    if is_denial_open and (Trait.ON_LINE, True) in claims:  # "the loop does not go through"
        claims ^= {(Trait.ON_LINE, True), (Trait.ON_LINE, False)}
    elif is_denial_open and claims:
        return frozenset()
    elif (Trait.ON_LINE, False) in claims:  # "the loop does not visit"
        claims.discard((Trait.ON_LINE, True))
    if {trait for trait, _ in claims} <= {Trait.DOTTED}:
        claims |= vague
    is_consistent = len({trait for trait, _ in claims}) == len(claims)
    return frozenset(claims if is_consistent else ())
