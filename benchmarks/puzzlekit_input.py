"""Our puzzles in the text form that puzzlekit reads."""

from collections import Counter

from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle

_SAME_NAME = (
    "akari cave country-road dotchi-loop kakuro lits masyu minesweeper nanro nurikabe putteria slitherlink snake "
    "sudoku yajilin yin-yang aqre canal-view detour heyawake hitori kuromasu norinori shikaku shimaguni simple-loop "
    "suguru"
)
TYPES = {genre: genre.replace("-", "_") for genre in _SAME_NAME.split()} | {
    "battleships": "battleship",
    "easy-as-abc": "abc_end_view",
    "ripple-effect": "hakyuu",
    "skyscrapers": "skyscraper",
    "star-battle": "starbattle",
}
_COMPASS = dict(zip(Side, "nswe", strict=True))
_MARKS = {Mark.WHITE_CIRCLE: "w", Mark.BLACK_CIRCLE: "b", Mark.BLACK_SQUARE: "b", Mark.CROSS: "x"}
_OWN_MARKS = {
    "snake": {Mark.BLACK_CIRCLE: "x"},
    "battleships": {Mark.WAVES: "x", Mark.BLACK_CIRCLE: "o", Mark.BLACK_SQUARE: "m"}
    | {Mark(f"end-{side}"): letter for side, letter in _COMPASS.items()},
}
_CLUED_SIDES = {
    **dict.fromkeys(("battleships", "snake"), (Side.TOP, Side.LEFT)),
    **dict.fromkeys(("easy-as-abc", "skyscrapers"), tuple(Side)),
}
_REGIONS_ONLY = ("lits", "star-battle")
_WITH_REGIONS = (*_REGIONS_ONLY, "country-road", "dotchi-loop", "nanro", "putteria",
                 "aqre", "detour", "heyawake", "norinori", "ripple-effect", "shimaguni", "suguru")  # fmt: skip


def to_text(puzzle: Puzzle, mines: int) -> str:
    """puzzlekit cannot solve a Minesweeper without its total of `mines`, so it is given that help."""
    genre, grid = puzzle.rules.genre, puzzle.grid
    ships = Counter(len(shape) for shape, _ in puzzle.bank)
    parameter = {
        "battleships": " ".join(str(ships[size]) for size in range(1, max(ships, default=0) + 1)),
        "easy-as-abc": puzzle.value(Layer.RANGE)[-1:].lower(),
        "minesweeper": mines,
        "skyscrapers": grid.cols,
        "star-battle": puzzle.value(Layer.COUNT),
    }.get(genre, "")
    lines = [f"{grid.rows} {grid.cols} {parameter}".strip()]
    for side in _CLUED_SIDES.get(genre, ()):
        lines.append(" ".join(puzzle.layer(Layer.OUTSIDE).get(spot, "-").lower() for spot in grid.outside(side)))
    if genre not in _REGIONS_ONLY:
        lines += [" ".join(_token(puzzle, cell) for cell in grid.row(row)) for row in range(grid.rows)]
    if genre in _WITH_REGIONS:
        region = {cell: str(index) for index, cells in enumerate(puzzle.regions, 1) for cell in cells}
        lines += [" ".join(region[cell] for cell in grid.row(row)) for row in range(grid.rows)]
    return "\n".join(lines)


def _token(puzzle: Puzzle, cell: Cell) -> str:
    genre = puzzle.rules.genre
    text, mark, fill, arrow, down, across = (
        puzzle.layer(layer).get(cell, "")
        for layer in (Layer.TEXT, Layer.MARK, Layer.FILL, Layer.ARROW, Layer.DOWN, Layer.ACROSS)
    )
    if genre == "kakuro":
        return f"{down},{across}" if down or across else "-" if fill else "0"
    if genre == "yajilin" and text:
        return text + _COMPASS[Side(arrow)] if arrow and text != "?" else "x"
    if mark:
        return _OWN_MARKS.get(genre, _MARKS).get(Mark(mark), "?")
    return text.lower() or ("x" if fill else "-")
