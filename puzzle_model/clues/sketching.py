"""The ways in which a kind of clue is drawn in a Penpa+ sketch, and found in one."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product, takewhile

from puzzle_model.clues.addresses.address import Address
from puzzle_model.clues.addresses.figures import AlongPath, OverCells
from puzzle_model.clues.addresses.on_grid import Between, Outside
from puzzle_model.clues.form import BLANK, Form
from puzzle_model.clues.sketch import (
    BLACK_INK,
    BLACK_LINE,
    DASHED_LINE,
    GRAY_LINE,
    ON_A_DISC,
    Point,
    Segment,
    Sketch,
    Stamp,
    Writing,
    cell_of,
    centre,
    segment,
)
from puzzle_model.expected import UNKNOWN, Expected
from puzzle_model.figure import Figure
from puzzle_model.grid import MAX_SIDE, Cell, Grid, groups
from puzzle_model.place import PRESENT

Found = dict[Cell, str]


@dataclass(frozen=True)
class Job:
    """One kind of clue in one sketch."""

    sketch: Sketch
    name: str
    address: Address
    form: Form
    expected: Expected

    def point(self, at: Cell) -> Point:
        return at if isinstance(self.address, Between) else centre(at)

    @property
    def places(self) -> list[Cell]:
        grid = self.sketch.grid
        everywhere = product(range(-1, 2 * grid.rows + 1), range(-1, 2 * grid.cols + 1))
        return [at for at in everywhere if self.address.holds(grid, at)]


class Sketching(ABC):
    @abstractmethod
    def write(self, job: Job, values: Mapping[Cell, str]) -> None: ...

    @abstractmethod
    def take(self, job: Job) -> Found:
        """The clues that the sketch holds, which it then holds no more."""


@dataclass(frozen=True)
class AsWriting(Sketching):
    """At its place; or, given parts of the cell, an item in each."""

    parts: tuple[int, ...] = ()
    ink: int = BLACK_INK

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        for at, value in values.items():
            if self.parts:
                items = zip(self.parts, value.split(" ", len(self.parts) - 1), strict=True)
                job.sketch.writings |= {centre(at, part): Writing(item, self.ink) for part, item in items}
            elif isinstance(job.address, Between):
                job.sketch.writings[at] = Writing(value, ON_A_DISC, "6" if len(value) < 3 else "5")
            else:
                job.sketch.writings[centre(at)] = Writing(value, self.ink)

    def take(self, job: Job) -> Found:
        writings, found = job.sketch.writings, {}
        for at in job.places:
            points = [centre(at, part) for part in self.parts] or [job.point(at)]
            value = " ".join(writings[point].text if point in writings else UNKNOWN for point in points)
            if not writings.keys().isdisjoint(points) and job.form.allows(value):
                found[at] = value
                for point in points:
                    writings.pop(point, None)
        return found


@dataclass(frozen=True)
class AsStamps(Sketching):
    spellings: Mapping[str, Sequence[Stamp]]
    """For each value, the symbols that authors use; the first is the one that we write."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        job.sketch.stamps |= {job.point(at): self.spellings[value][0] for at, value in values.items()}

    def take(self, job: Job) -> Found:
        stamps, found = job.sketch.stamps, {}
        for at in job.places:
            meanings = [value for value, spellings in self.spellings.items() if stamps.get(job.point(at)) in spellings]
            if meanings:
                found[at] = next((value for value in meanings if value in job.expected.marks), meanings[0])
                del stamps[job.point(at)]
        return found


def circles(*variants: int, sizes: Iterable[str] = ("M", "L", "S")) -> list[Stamp]:
    return [Stamp(f"circle_{size}", variant) for size in sizes for variant in variants]


@dataclass(frozen=True)
class AsSegments(Sketching):
    key: str
    ends: Callable[[Cell], Segment]

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        job.sketch.segments[self.key] |= dict.fromkeys(map(self.ends, values), BLACK_LINE)

    def take(self, job: Job) -> Found:
        drawn = job.sketch.segments[self.key]
        return {
            at: PRESENT for at in job.places if drawn.get(self.ends(at)) in _BOLD_LINES and drawn.pop(self.ends(at))
        }


_BOLD_LINES = (BLACK_LINE, 21, GRAY_LINE)


@dataclass(frozen=True)
class AsPaths(Sketching):
    key: str = "nobulbthermo"

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        branches = (branch for value in values.values() for branch in Figure.parse(value).branches)
        job.sketch.paths[self.key] += [list(map(centre, branch)) for branch in branches]

    def take(self, job: Job) -> Found:
        branches = defaultdict(list)
        for path in job.sketch.paths.pop(self.key, ()):
            branches[cell_of(path[0])].append(tuple(map(cell_of, path)))
        return {start: str(Figure(tuple(own))) for start, own in branches.items()}


class AsCages(Sketching):
    """Dashes from quarter to quarter, and the label in the first."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        for start, value in values.items():
            cage = Figure.parse(value)
            job.sketch.segments["cage"] |= dict.fromkeys(_dashes(cage.cells), DASHED_LINE)
            job.sketch.paths["killercages"].append(list(map(centre, cage.cells)))
            job.sketch.writings |= {centre(start, 0): Writing(cage.label)} if cage.label else {}

    def take(self, job: Job) -> Found:
        """A cage that was drawn by hand has only its dashes. So any group that they do not part may be one."""
        sketch, found = job.sketch, {}
        dashes = sketch.segments["cage"]

        def are_joined(a: Cell, b: Cell) -> bool:
            return not any(dashes.keys() >= _dashes([one]) - _dashes([one, other]) for one, other in ((a, b), (b, a)))

        listed = [frozenset(map(cell_of, cage)) for cage in sketch.paths.pop("killercages", ())]
        for cells in [*listed, *groups(sketch.grid.cells, are_joined)]:
            if dashes.keys() >= (outline := _dashes(cells)):
                label = sketch.writings.pop(centre(min(cells), 0), Writing("")).text.strip()
                found[min(cells)] = str(Figure.of_cells(cells, label))
                for dash in outline:
                    del dashes[dash]
        return found


def _dashes(cells: Collection[Cell]) -> set[Segment]:
    """On a grid twice as fine: between those of the cage's quarters that lie along its rim."""
    quarters = {(2 * row + down, 2 * col + across) for row, col in cells for down in (0, 1) for across in (0, 1)}
    dashes = set()
    for (y, x), (down, across) in product(quarters, ((0, 1), (1, 0))):
        ends = (y, x), (y + down, x + across)
        flanks = ({(row + way * across, col + way * down) for row, col in ends} for way in (-1, 1))
        if ends[1] in quarters and not all(map(quarters.issuperset, flanks)):
            a, b = (centre((row // 2, col // 2), 2 * (row % 2) + col % 2) for row, col in ends)
            dashes.add(segment(a, b))
    return dashes


@dataclass(frozen=True)
class InMargin(Sketching):
    """An item in each cell, outwards from the grid; or a single one at a fixed distance."""

    distance: int | None = None

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        for spot, value in values.items():
            items = value.split()[:: -1 if min(spot) < 0 else 1]
            points = self._outwards(job.sketch.grid, spot, len(items))
            job.sketch.writings |= {
                at: Writing(item, size="1" if len(item) < 3 else "6") for at, item in zip(points, items, strict=True)
            }

    def take(self, job: Job) -> Found:
        writings, found = job.sketch.writings, {}
        for spot in job.places:
            points = self._outwards(job.sketch.grid, spot, MAX_SIDE if self.distance is None else 1)
            if items := [writings.pop(point).text for point in takewhile(writings.__contains__, points)]:
                found[spot] = " ".join(items[:: -1 if min(spot) < 0 else 1]).upper()
        return found

    def _outwards(self, grid: Grid, spot: Cell, count: int) -> list[Point]:
        (row, col), first = spot, self.distance or 0
        down, across = (row >= grid.rows) - (row < 0), (col >= grid.cols) - (col < 0)
        return [centre((row + far * down, col + far * across)) for far in range(first, first + count)]


class InRules(Sketching):
    """A line of the rules: its name, and the clues as files hold them."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        data = job.address.store(job.sketch.grid, job.form, values)
        text = json.dumps(data) if isinstance(data, dict) else data if isinstance(data, str) else " | ".join(data)
        job.sketch.remarks.append(f"{job.name}: {text}")

    def take(self, job: Job) -> Found:
        for line in job.sketch.remarks:
            if line.startswith(f"{job.name}: "):
                job.sketch.remarks.remove(line)
                text, kind = line.removeprefix(f"{job.name}: "), job.address.schema.get("type")
                data = json.loads(text) if kind == "object" else text if kind else text.split(" | ")
                return {
                    at: value for at, value in job.address.restore(job.sketch.grid, job.form, data) if value != BLANK
                }
        return {}


def usual_sketching(address: Address) -> Sketching:
    """For a kind that names none."""
    if isinstance(address, OverCells):
        return AsPaths() if isinstance(address, AlongPath) else AsCages()
    if isinstance(address, Outside):
        return InMargin()
    return AsWriting() if address.name == "cell" or isinstance(address, Between) else InRules()
