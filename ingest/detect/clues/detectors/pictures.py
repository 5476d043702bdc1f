"""Trees, fish, suns and moons, sheep and wolves. No shape is known: pictures are sorted by their likeness."""

from collections.abc import Mapping

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.cell_ink import drawings, erase_cell, is_dot, solid
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import box_round, finding
from ingest.detect.lattice.sheet import Floats
from ingest.detection import Detection
from ingest.ocr.glyphs import legibility
from ingest.page import Image
from puzzle_model.clues.kinds.pictures import MOON, PICTURE, SHEEP, SUN, WOLF
from puzzle_model.diagram import Stray
from puzzle_model.expected import Expected
from puzzle_model.grid import Cell
from puzzle_model.place import Place

_BLUR = 4  # a sigma, in pixels
_ALIKE = 0.2  # the share of their ink in which two prints of one picture may differ
_LEGIBLE = 0.8
_MUCH_DARKER = 1.3  # times the ink: a black wolf beside a white sheep
_ROUND = 0.08  # the share of its ink in which a sun may differ from itself, upside down
_OTHER_PICTURE = 0.001  # the chance that a picture is sorted into the wrong one of two groups


def _read(canvas: Canvas) -> Detection:
    wanted = canvas.expected.wanted(PICTURE)
    names = wanted.choices if wanted else frozenset()
    inks = {cell: ink for cell, ink in drawings(canvas).items() if not _is_text(ink, canvas.expected)}
    groups = _groups(inks)
    if canvas.expected.key_dots and len(groups) > len(names):
        groups = [group for group in groups if not is_dot(inks[group[0]])]
    groups = groups[: len(names)]  # any other drawing is left for the reader of cells to remark on
    samples, found = [inks[group[0]] for group in groups], Detection()
    named = _suns_and_moons(samples) if SUN in names else _animals(samples) if SHEEP in names else list(names)
    for group, name in zip(groups, named, strict=False):
        for cell in group:
            others = dict.fromkeys(names, _OTHER_PICTURE)
            found.findings.append(finding(Place(PICTURE, *cell), name, others, box_round(canvas, [cell])))
            erase_cell(canvas, cell)
    if SHEEP in names and groups and not _are_plain_animals(samples):
        found.strays.append(Stray(f"a picture taken for a {named[0]}", box_round(canvas, groups[0][:1]), groups[0][0]))
    return found


def _is_text(ink: Image, expected: Expected) -> bool:
    return expected.texts is not None and legibility([255 - ink], expected.texts.alphabet) > _LEGIBLE


def _groups(inks: Mapping[Cell, Image]) -> list[list[Cell]]:
    """The cells with the same picture, however it is turned or mirrored; the commonest picture first."""
    centred = {cell: _centred(ink) for cell, ink in inks.items()}
    groups: list[list[Cell]] = []
    for cell, picture in centred.items():
        ways = [np.rot90(side, turns) for side in (picture, picture.T) for turns in range(4)]
        apart = [min(_difference(way, centred[group[0]]) for way in ways) for group in groups]
        if min(apart, default=1) < _ALIKE:
            groups[int(np.argmin(apart))].append(cell)
        else:
            groups.append([cell])
    return sorted(groups, key=len, reverse=True)


def _centred(ink: Image) -> Floats:
    middle = np.argwhere(solid(ink)).mean(axis=0)
    return np.asarray(cv2.GaussianBlur(cv2.getRectSubPix(ink, (CELL, CELL), middle[::-1]), (0, 0), _BLUR), np.float32)


def _difference(one: Floats, other: Floats) -> float:
    return float(np.abs(one - other).sum() / (one + other).sum())


def _suns_and_moons(samples: list[Image]) -> list[str]:
    """A moon is lopsided, or else the darker of two discs."""
    lopsided = [_difference(picture, np.rot90(picture, 2)) > _ROUND for picture in map(_centred, samples)]
    if len(set(lopsided)) == len(samples):
        return [MOON if is_lopsided else SUN for is_lopsided in lopsided]
    return _lighter_and_darker(samples, SUN, MOON)


def _animals(samples: list[Image]) -> list[str]:
    initials = [_initial(sample) for sample in samples]
    return initials if all(initials) else _lighter_and_darker(samples, SHEEP, WOLF)


def _are_plain_animals(samples: list[Image]) -> bool:
    amounts = [sample.sum() for sample in samples]
    return all(map(_initial, samples)) or bool(max(amounts) > _MUCH_DARKER * min(amounts))


def _initial(ink: Image) -> str:
    """The animal that a letter stands for, if it is one."""
    return next((name for name in (SHEEP, WOLF) if legibility([255 - ink], name[0].upper()) > _LEGIBLE), "")


def _lighter_and_darker(samples: list[Image], lighter: str, darker: str) -> list[str]:
    return [lighter, darker] if samples[0].sum() <= samples[-1].sum() else [darker, lighter]


DETECTOR = Detector((PICTURE,), _read, Turn.SHADES)
