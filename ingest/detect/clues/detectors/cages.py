"""Dashed cages, and the small sums in their first corners."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import cv2
import numpy as np

from ingest.detect.clues.cage_labels import labels_in
from ingest.detect.clues.canvas import Canvas, Mask
from ingest.detect.clues.corner_joins import Cages, are_in_pieces, joined_at_corners
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import box_round, figure_findings, unsure
from ingest.detect.clues.outlines import Outlines
from ingest.detection import Detection, TextSpot
from ingest.ocr.glyphs import read_spots
from puzzle_model.clues.kinds.cages import CAGE
from puzzle_model.diagram import Finding, Stray
from puzzle_model.expected import DIGITS
from puzzle_model.figure import Figure
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Place

_STRAY_PIECE = 0.3  # the chance that a cage without a sum belongs to one that it touches


def _read(canvas: Canvas) -> Detection:
    outlines = Outlines(canvas)
    corners = [
        cell for cell in canvas.grid.cells if outlines.chance(cell, Side.LEFT) + outlines.chance(cell, Side.TOP) > 0.5
    ]
    labels = labels_in(canvas, outlines, corners)
    cages = outlines.cages(labelled=labels.keys())
    labels = {cell: mask for cell, mask in labels.items() if any(cell in cage for cage in cages)}
    sums = _sums(canvas, labels)

    def figures(cages: Cages) -> Iterator[Figure]:
        return (Figure.of_cells(cage, "".join(sums[cell].value for cell in cage & sums.keys())) for cage in cages)

    totals = {cell: int(total.value or 0) for cell, total in sums.items()}
    in_pieces = are_in_pieces(cages, totals, canvas.grid.rows)

    def whole(pieces: Cages) -> Iterator[Figure]:
        return figures(joined_at_corners(pieces, totals) if in_pieces else pieces)

    others = [(whole(outlines.cages(edge, labels.keys())), share) for edge, share in unsure(outlines.walls)]
    if not in_pieces:
        others.append((figures(joined_at_corners(cages, totals)), _STRAY_PIECE))
    findings = [_with_sum(found, sums) for found in figure_findings(canvas, CAGE, whole(cages), others)]
    gaps = [cage for cage in cages if outlines.closure(cage) < 1 - 0.3 / len(cage) ** 0.5]
    outlines.erase(cages)
    for mask in labels.values():
        canvas.erase(cv2.dilate(mask.view(np.uint8), np.ones((5, 5), np.uint8)) > 0)
    return Detection(
        findings, strays=[Stray("a cage that is not closed", box_round(canvas, cage), min(cage)) for cage in gaps]
    )


def _sums(canvas: Canvas, labels: Mapping[Cell, Mask]) -> dict[Cell, Finding]:
    most = sum(range(canvas.grid.rows + 1)) + 1
    spots = [
        TextSpot(Place(CAGE, *cell), (canvas.snippet(mask),), DIGITS, lambda text: text[0] != "0" and int(text) <= most)
        for cell, mask in labels.items()
        if mask.any()
    ]
    return {found.place.cell: found for found in read_spots(canvas.page, spots)}


def _with_sum(cage: Finding, sums: Mapping[Cell, Finding]) -> Finding:
    """With the other readings of its sum among its runners-up."""
    cells = Figure.parse(cage.value).cells if cage.value else ()
    for total in (sums[cell] for cell in cells if cell in sums):
        others = tuple((str(Figure.of_cells(cells, text)), share) for text, share in total.runners_up)
        rivals = tuple(sorted(cage.runners_up + others, key=lambda rival: -rival[1]))
        cage = replace(cage, confidence=cage.confidence * total.confidence, runners_up=rivals)
    return cage


DETECTOR = Detector((CAGE,), _read, Turn.OUTLINES)
