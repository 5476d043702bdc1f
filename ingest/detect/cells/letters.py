"""Text as a genre prints it, also where the network has taken it for a figure."""

from ingest.detect.cells import text
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.classes import Figure
from ingest.detect.cells.scene import Scene
from ingest.detect.cells.writing import cut_figure
from ingest.ocr.glyphs import legibility
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Mark

_LETTERS_LIKE: dict[str, str] = {Mark.CROSS: "X", Mark.WHITE_CIRCLE: "O0", Figure.BAR: "I1"}
_LARGEST_LETTER = 0.7 * CELL  # a larger ring is no letter O
_LEGIBLE = 0.98
_NEARLY_ALL = 0.85
_SMUDGE = 0.15  # as a share of the ink of the cell's heaviest item


def items_of(scene: Scene, blobs: list[Blob], texts: Texts) -> list[Blob]:
    """One blob for each number or letter; none if the genre prints no such text."""
    items = text.items(blobs, texts, scene.lattice.grid)
    heaviest = max(item.mass for item in items)
    items = [item for item in items if item.mass > _SMUDGE * heaviest]
    return items if len(items) <= texts.most_items and all(map(text.may_be_text, items)) else []


def legible(scene: Scene, cell: Cell, texts: Texts | None) -> list[Blob]:
    """All of a cell's ink, if it plainly reads as the genre's text."""
    if not texts or not (blobs := cut_figure(scene, cell)) or not (items := items_of(scene, blobs, texts)):
        return []
    images = [scene.snippet(item).image for item in items]
    return blobs if legibility(images, text.alphabet_of(texts)) > _LEGIBLE else []


def as_letter(
    scene: Scene, cell: Cell, texts: Texts | None, figure: str, is_clue: bool, presence: float, blobs: list[Blob]
) -> list[Blob]:
    """The ink of a figure that is a character of the genre's alphabet.

    `is_clue` says whether the genre prints the figure too, and `presence` is the chance of the text in `blobs`.
    """
    if figure in (Figure.OTHER, Figure.PICTURE):
        return legible(scene, cell, texts)
    if not texts or not set(_LETTERS_LIKE.get(figure, "")) & set(texts.alphabet):
        return []
    if figure == Mark.CROSS and presence > 0.5:
        return blobs
    if is_clue and not (texts.in_every_cell and presence < 0.5):
        return []
    whole = cut_figure(scene, cell)
    is_small = bool(whole) and Blob.union(whole).size < _LARGEST_LETTER
    text_area, area = (sum(blob.area for blob in each) for each in (blobs, whole))
    is_all_text = area / 2 < text_area < area / _NEARLY_ALL  # a digit that touches a ring is not in `whole`
    return whole if (is_small or texts.in_every_cell) and (presence < 0.5 or is_all_text) else []
