"""How Penpa+ numbers the points of its board, which is the grid with its margins."""

from dataclasses import dataclass

from puzzle_model.clues.sketch import Point, Segment

_HIDDEN = 2  # rows and columns round the board
_BLOCKS = ((1, 1), (0, 0), (0, 1), (1, 0))
"""For centres, corners, bottom sides and right sides, in that order: whether y and x are odd."""


@dataclass(frozen=True)
class Numbering:
    rows: int
    cols: int
    top: int = 0
    left: int = 0
    """The margins before the grid."""

    @property
    def _width(self) -> int:
        return self.cols + 2 * _HIDDEN

    @property
    def _block(self) -> int:
        return self._width * (self.rows + 2 * _HIDDEN)

    def index(self, point: Point) -> int:
        y, x, *part = point
        cell = ((y - 1) // 2 + self.top + _HIDDEN) * self._width + (x - 1) // 2 + self.left + _HIDDEN
        if part:
            return (4 + part[0] // 4 * 4) * self._block + 4 * cell + part[0] % 4
        return _BLOCKS.index((y % 2, x % 2)) * self._block + cell

    def point(self, index: int) -> Point:
        block, cell = divmod(index, self._block)
        if not 0 <= block < 12:
            raise ValueError("no such point")
        cell, part = divmod(index % (4 * self._block), 4) if block >= 4 else (cell, 0)
        row, col = divmod(cell, self._width)
        y, x = 2 * (row - self.top - _HIDDEN) + 1, 2 * (col - self.left - _HIDDEN) + 1
        return (y, x, part + 4 * (block >= 8)) if block >= 4 else (y + 1 - _BLOCKS[block][0], x + 1 - _BLOCKS[block][1])

    @property
    def middle(self) -> int:
        return self.index((self.rows - 2 * self.top, self.cols - 2 * self.left))

    def key(self, ends: Segment) -> str:
        return ",".join(map(str, sorted(map(self.index, ends))))
