"""Parts that are made of two congruent groups of different colours."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, islice

from puzzle_model.grid import Cell, adjacent
from solvers.literals import FALSE
from solvers.model import Number
from solvers.vocabulary.connectivity import reach_roots, within_reach
from solvers.vocabulary.division import Division, connected_sets

_TURNS = (
    (1, 0, 0, 1),
    (0, 1, -1, 0),
    (-1, 0, 0, -1),
    (0, -1, 1, 0),
    (1, 0, 0, -1),
    (0, 1, 1, 0),
    (-1, 0, 0, 1),
    (0, -1, -1, 0),
)
_ALWAYS_LISTED = 4  # groups up to this size are always pieces
_MOST_PIECES_FOR_A_MOTION = 40

Motion = dict[Cell, Cell]
"""Where one turn and shift takes the cells round an anchor, as far as they land on the other colour."""


class Twins:
    """Adds every possible part to a division, each under the first of its cells to be offered as an anchor."""

    def __init__(self, division: Division, gray: Collection[Cell], sizes: Mapping[Cell, Number]) -> None:
        self._division = division
        self._model = division.model
        self._sizes = sizes
        cells = self._model.grid.cells
        self._free = {colour: {cell for cell in cells if (cell in gray) == colour} for colour in (False, True)}
        self._near = {cell: adjacent(cell) for cell in cells}
        for anchor in sorted(sizes, key=lambda cell: max(sizes[cell])):
            self._add_parts_with(anchor, anchor in gray)
        # Every part has a white cell next to a gray one.
        for anchor in sorted(self._free[False]):
            if not self._free[True].isdisjoint(adjacent(anchor)):
                self._add_parts_with(anchor, False)

    def _add_parts_with(self, anchor: Cell, colour: bool) -> None:
        wanted = set(self._sizes.get(anchor, range(1, len(self._model.grid.cells) // 2 + 1))) - {0}
        pieces: set[frozenset[Cell]] = set()
        open_motions = []
        for motion in self._motions(anchor, colour, wanted) if wanted else ():
            largest = max(wanted)
            groups = list(islice(connected_sets(anchor, motion, largest), _MOST_PIECES_FOR_A_MOTION))
            if len(groups) == _MOST_PIECES_FOR_A_MOTION:
                groups = list(connected_sets(anchor, motion, min(largest, _ALWAYS_LISTED)))
                if largest > _ALWAYS_LISTED:
                    open_motions.append(motion)
            for group in groups:
                if len(group) in wanted and self._touch(group, twin := {motion[cell] for cell in group}):
                    pieces.add(frozenset(twin.union(group)))
        for piece in sorted(pieces, key=sorted):
            needs = [self._sizes[cell].get(len(piece) // 2, FALSE) for cell in piece if cell in self._sizes]
            if FALSE not in needs and self._division.admits(piece):
                self._model.all_of(needs, (self._division.add_piece(piece),))
        if open_motions:
            self._add_open_part(anchor, open_motions)
        self._free[colour].remove(anchor)

    def _motions(self, anchor: Cell, colour: bool, wanted: set[int]) -> Iterator[Motion]:
        near, smallest, steps = self._near, min(wanted), max(wanted) - 1
        own, other = (
            {cell for cell in self._free[side] if cell not in self._sizes or not wanted.isdisjoint(self._sizes[cell])}
            for side in (colour, not colour)
        )
        room = set(within_reach(anchor, own, steps))
        shore = {cell for member in room for cell in near[member] if cell in other}
        targets = {cell for start in shore for cell in within_reach(start, other, steps)}
        ordered, inside = sorted(targets), {cell: [each for each in near[cell] if each in room] for cell in room}
        for a, b, c, d in _TURNS:
            self._model.seconds_left()
            turned = {
                (r, k): (a * (r - anchor[0]) + b * (k - anchor[1]), c * (r - anchor[0]) + d * (k - anchor[1]))
                for r, k in room
            }
            onward = {member: [(cell, *turned[cell]) for cell in cells] for member, cells in inside.items()}
            for row, col in ordered:
                motion, queue = {anchor: (row, col)}, [anchor]
                for member in queue:
                    for cell, down, across in onward[member]:
                        if cell not in motion and (image := (row + down, col + across)) in targets:
                            motion[cell] = image
                            queue.append(cell)
                if len(motion) >= smallest and self._touch(queue, shore.intersection(motion.values())):
                    yield motion

    def _touch(self, group: Iterable[Cell], twin: set[Cell]) -> bool:
        return bool(twin) and not twin.isdisjoint(chain.from_iterable(map(self._near.__getitem__, group)))

    def _add_open_part(self, anchor: Cell, motions: list[Motion]) -> None:
        """A group too large to list, and its twin under one of the motions.

        The group is connected by itself, so its twin is too; the division then makes them touch.
        """
        model = self._model
        group = {cell: model.new_bool() for cell in sorted({cell for motion in motions for cell in motion})}
        twin = {cell: model.new_bool() for cell in sorted({cell for motion in motions for cell in motion.values()})}
        for index, chosen in model.choice(range(len(motions)), group[anchor]).items():
            motion = motions[index]
            unreached = (group.keys() - motion.keys()) | (twin.keys() - motion.values())
            model.all_of([~group[cell] if cell in group else ~twin[cell] for cell in unreached], (chosen,))
            for cell, image in motion.items():
                model.same(group[cell], twin[image], (chosen,))
        members = group | twin
        self._division.add_open_part(anchor, members)
        reach_roots(model, group, {anchor: group[anchor]})
        for half in (group, twin):
            model.count(half.values(), _ALWAYS_LISTED + 1, len(half), (group[anchor],))
        for cell in members.keys() & self._sizes.keys():
            for half in (group, twin):
                model.count_is(list(half.values()), self._sizes[cell], (members[cell],))
