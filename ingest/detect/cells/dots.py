"""Dots and other signs on the corners and edges of cells."""

from ingest.detect.cells.blobs import CELL
from ingest.detect.cells.scene import Scene, finding
from ingest.detection import Detection
from ingest.pixels.quick import quantile
from puzzle_model.diagram import Box, Finding, Stray
from puzzle_model.expected import Dots
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place

_COLOURS = "black", "white"
_STEPS = {"right": (0, 1), "below": (1, 0), "corner": (1, 1)}
_REACH = 0.3  # in cells: the largest dot's radius
_MIDDLE = CELL // 16  # in pixels from its centre
_BLACK = 0.62  # as a share of the darkest ink
_CLEAR = 0.9  # the chance from which a sign that the genre lacks is worth a doubt


def read_dots(scene: Scene, dots: Dots | None) -> Detection:
    """Those between cells. The places count in half cells."""
    found, grid = Detection(), scene.lattice.grid
    for head, (down, across) in _STEPS.items():
        is_clue = dots is Dots.ANYWHERE or (dots is Dots.CORNERS and head == "corner")
        for cell in grid.cells:
            if (cell[0] + down, cell[1] + across) not in grid or scene.sights[cell].chances[head][""] > 0.999:
                continue
            belief = scene.belief(cell, head, _COLOURS if is_clue else ())
            point, likeliest = (2 * cell[0] + 1 + down, 2 * cell[1] + 1 + across), next(iter(belief))
            if is_clue and likeliest != "sign":
                found.findings += dot_finding(scene, point, belief[""], sum(belief.get(name, 0) for name in _COLOURS))
            elif belief[""] < 1 - _CLEAR:
                what = f"a {'sign' if likeliest == 'sign' else 'dot'} on {'a corner' if down == across else 'an edge'}"
                found.strays.append(Stray(what, _box(scene, point), cell))
    return found


def dot_finding(scene: Scene, point: Cell, absent: float, present: float) -> list[Finding]:
    """Its colour is measured: a gray dot is white, as against the lines."""
    y, x = (scene.margin + half * CELL // 2 for half in point)
    middle = scene.dark[y - _MIDDLE : y + _MIDDLE, x - _MIDDLE : x + _MIDDLE]
    colour = "black" if quantile(middle, 0.25) > _BLACK * scene.dark.max() else "white"
    return finding(Place(Layer.DOT, *point), {"": absent, colour: present}, _box(scene, point))


def _box(scene: Scene, point: Cell) -> Box:
    return Box.around([scene.lattice.point(point[0] / 2, point[1] / 2)]).grown(_REACH * scene.lattice.cell_size)
