"""All that differs from one booklet's look to the next. Page lengths are in points."""

from dataclasses import dataclass, field, fields, replace
from random import Random

from puzzle_model.drawing.primitives import Face
from puzzle_model.drawing.style import Lines, Style
from puzzle_model.grid import Side
from tests.typeset.looks import CHOICES, Looks
from tests.typeset.tags import USUAL_TAGS

A4, LETTER = (595, 842), (612, 792)
HEADINGS = ("line", "bar", "ruled", "coloured")
NUMBERINGS = ("prefix", "colon", "bare")
EXAMPLES = ("paired", "solved", "absent")


@dataclass(frozen=True)
class Design:
    style: Style = field(default_factory=Style)
    looks: Looks = field(default_factory=Looks)
    paper_size: tuple[int, int] = A4
    margin: float = 40
    cell: float = 24
    gap: float = 26
    """Between grids, and under them."""
    prose_face: Face = Face.SANS
    prose_size: float = 9.5
    accent: str = "#20405f"
    title: str | None = "Practice Round"
    """In a banner on each page."""
    heading: str = "line"
    numbering: str = "prefix"
    """ "1-2. Masyu (10, 20 points)", "1-2: Masyu", or "Masyu"; the last two have labels and points over the grids."""
    examples: str = "paired"
    tag: str = "plate"
    tag_side: Side = Side.LEFT
    centred: bool = True
    page_for_each_section: bool = False
    answer_circles: bool = True
    """Under the columns that hold key dots."""
    variety: int = 0
    """Chooses among the rulings that suit a genre; 0 takes the usual one."""
    lines: Lines | None = None
    """One ruling for every genre."""

    def changed(self, **choices):
        """With other values for any fields of a Design, of its Looks or of its Style."""
        own = {name: choices.pop(name) for name in (entry.name for entry in fields(self)) if name in choices}
        design = replace(self, **own)
        looks = replace(design.looks, **{name: choices.pop(name) for name in CHOICES if name in choices})
        return replace(design, looks=looks, style=replace(design.style, **choices))


def random_design(seed):
    rng = Random(seed)
    pick, between = rng.choice, rng.uniform
    thin = between(0.016, 0.036)
    large_key_dots = rng.random() < 0.3
    style = Style(
        line_colour=pick(["#000000", "#000000", "#555555", "#888888"]),
        thin=thin,
        thick=max(2.8 * thin, between(0.07, 0.12)),
        face=pick([Face.SANS, Face.SANS, Face.SERIF, Face.MONO]),
        bold=rng.random() < 0.35,
        text_size=between(0.56, 0.78),
        mark_size=between(0.62, 0.8),
        paper=pick(["#ffffff"] * 4 + ["#fffbe8", "#f4f9ff"]),
        gray=pick(["#d6d6d6", "#c4c4c4", "#b0b0b0", "#c3cfe0"]),
        black=pick(["#000000", "#000000", "#303030"]),
        dot_size=between(0.24, 0.36),
        key_dot_size=0.46 if large_key_dots else between(0.15, 0.22),
        key_dot_colour="#a8a8a8" if large_key_dots else pick(["#000000", "#505050"]),
        bank_side=pick([Side.RIGHT, Side.RIGHT, Side.BOTTOM, Side.BOTTOM, Side.LEFT, Side.TOP]),
        bank_scale=between(0.36, 0.52),
        bank_fill=pick(["#ffffff", "#d0d0d0", "#b8b8b8"]),
    )
    return Design(
        style=style,
        paper_size=pick([A4, LETTER]),
        margin=between(32, 54),
        cell=between(19, 29),
        prose_face=pick([Face.SANS, Face.SERIF]),
        prose_size=between(9, 11),
        accent=pick(["#20405f", "#7a1f2b", "#1f5c3a", "#222222"]),
        title=pick(["Practice Round", "Winter Puzzle Contest", None]),
        heading=pick(HEADINGS),
        numbering=pick(["prefix", *NUMBERINGS]),
        examples=pick(EXAMPLES),
        tag=pick(USUAL_TAGS),
        tag_side=pick([Side.LEFT, Side.LEFT, Side.RIGHT]),
        centred=rng.random() < 0.7,
        page_for_each_section=rng.random() < 0.3,
        answer_circles=rng.random() < 0.7,
        variety=rng.randrange(6),
    )
