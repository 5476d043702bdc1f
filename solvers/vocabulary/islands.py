"""Islands: groups of unshaded cells that grow from numbers."""

from itertools import islice

from puzzle_model.grid import Cell, adjacent
from puzzle_model.place import Layer
from solvers.literals import TRUE
from solvers.model import Model, Number, Shared
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.division import Division, connected_sets
from solvers.vocabulary.shading import Shading

_MOST_PIECES = 400  # of one island; beyond this it is left open


class Islands(Shared):
    """Every unshaded cell lies in the island of one number, and an island has as many cells as its number says."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._sea, self._parts = Shading.of(model), Division(model)
        sizes = model.numbers()
        rooms = {clue: self._room(clue, sizes.get(clue)) for clue in model.puzzle.layer(Layer.TEXT)}
        self._sea.covers(sorted(set(model.grid.cells).difference(*rooms.values())))
        for clue, room in rooms.items():
            self._grow(clue, room, sizes.get(clue))
        self._parts.covers(self._sea.inverse().cells)

    def keep_apart(self) -> None:
        for (a, b), joined in self._parts.joined.items():
            self.model.any_of(self._sea[a], self._sea[b], joined)

    def _room(self, clue: Cell, size: Number | None) -> list[Cell]:
        """The cells that a clue's island can reach without meeting another clue."""
        others = [other for other in self.model.puzzle.layer(Layer.TEXT) if other != clue]
        free = {cell for cell, lit in self._sea.cells.items() if not lit.is_known}
        free.difference_update(others, *map(adjacent, others))
        return within_reach(clue, free, max(*size, 1) - 1 if size else None)

    def _grow(self, clue: Cell, room: list[Cell], size: Number | None) -> None:
        model, parts = self.model, self._parts
        pieces = list(islice(connected_sets(clue, set(room), max(size)), _MOST_PIECES)) if size else []
        if size and len(pieces) < _MOST_PIECES:
            for value, chosen in size.items():
                model.exactly_one([~chosen, *(parts.add_piece(piece) for piece in pieces if len(piece) == value)])
        else:
            members = {cell: TRUE if cell == clue else model.new_bool() for cell in room}
            parts.add_open_part(clue, members, max(size) if size else None)
            model.count_is(list(members.values()), size or {})
