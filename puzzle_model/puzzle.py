"""A puzzle as it is printed: its rule set, its grid, and what stands at each place."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from puzzle_model.display import markup
from puzzle_model.figure import Figure
from puzzle_model.grid import Cell, Edge, Grid, edge, groups
from puzzle_model.place import Fill, Layer, Mark, Option, Place
from puzzle_model.shape import Shape, usual_letter


@dataclass(frozen=True)
class Rules:
    """A genre id and its variant ids, such as `nurikabe` and `off-by-one`."""

    genre: str
    variants: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.genre} ({', '.join(self.variants)})" if self.variants else self.genre


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    grid: Grid
    clues: Mapping[Place, str] = field(default_factory=dict)

    def changed(self, changes: Mapping[Place, str]) -> "Puzzle":
        """A copy with these values; an empty string clears its place."""
        return replace(self, clues={place: value for place, value in {**self.clues, **changes}.items() if value})

    def layer(self, layer: Layer) -> Mapping[Cell, str]:
        """One layer's values, in reading order."""
        return self._layers.get(layer, {})

    def value(self, layer: Layer) -> str:
        """The value of a layer that has one place, such as COUNT."""
        return self.clues.get(Place(layer), "")

    def marked(self, *marks: Mark) -> list[Cell]:
        return [cell for cell, mark in self.layer(Layer.MARK).items() if mark in marks]

    def filled(self, fill: Fill) -> list[Cell]:
        return [cell for cell, value in self.layer(Layer.FILL).items() if value == fill]

    def cells_without(self, *layers: Layer) -> list[Cell]:
        """Those that hold nothing of these layers, in reading order."""
        taken = frozenset().union(*map(self.layer, layers))
        return [cell for cell in self.grid.cells if cell not in taken]

    def figures(self, layer: Layer) -> dict[Cell, Figure]:
        """The clues of a layer that span cells, each by its first."""
        return {cell: Figure.parse(value) for cell, value in self.layer(layer).items()}

    def has(self, option: Option) -> bool:
        return option in self.layer(Layer.OPTION).values()

    @cached_property
    def borders(self) -> frozenset[Edge]:
        right = (((r, c), (r, c + 1)) for r, c in self.layer(Layer.BORDER_RIGHT))
        below = (((r, c), (r + 1, c)) for r, c in self.layer(Layer.BORDER_BELOW))
        return frozenset((*right, *below))

    @cached_property
    def regions(self) -> list[frozenset[Cell]]:
        return groups(self.grid.cells, lambda a, b: edge(a, b) not in self.borders)

    @cached_property
    def region_of(self) -> dict[Cell, frozenset[Cell]]:
        return {cell: region for region in self.regions for cell in region}

    @cached_property
    def bank(self) -> list[tuple[Shape, str]]:
        """Each shape with its printed letter, else its usual one, else the empty string."""
        letters = self.layer(Layer.SHAPE_LETTER)
        shapes = {index: Shape.parse(text) for index, text in self.layer(Layer.SHAPE).items()}
        return [(shape, letters.get(index) or usual_letter(shape) or "") for index, shape in shapes.items()]

    def _repr_svg_(self) -> str | None:
        return markup(self)

    @cached_property
    def _layers(self) -> dict[Layer, dict[Cell, str]]:
        layers: dict[Layer, dict[Cell, str]] = {}
        for place, value in sorted(self.clues.items()):
            layers.setdefault(place.layer, {})[place.cell] = value
        return layers
