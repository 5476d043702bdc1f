"""A word list in any type, taken from the page's lines of text. Only upright capitals can be read from their ink."""

import re

import numpy as np

from ingest.detect.captions.phrases import LABELS
from ingest.detect.confidence import SURE
from ingest.detect.word_lists.areas import COLUMN_GAP, SAME_SIZE
from ingest.detection import Detection
from ingest.pixels.geometry import box_gaps, linked_groups
from puzzle_model.diagram import Box, Finding, Lattice, Survey, TextLine
from puzzle_model.place import Layer, Place

FEWEST_WORDS = 3
RECOGNISED = 0.95  # the trust in the OCR of prose, beside its own confidence
REACH_CELLS = 8  # from a grid to its list, which may stand under the rules
ROW_GAP = 1.6  # in ems, between two lines of a list
COLUMNS_APART = COLUMN_GAP * 0.7  # in ems
_WORD = r"[^\W\d_]{2,}(?:[ '’-][^\W\d_]{2,})?"
_BULLET = r"(?:[^\w\s]|\d+[.):])\s*"
_ENTRY = re.compile(rf"(?:{_BULLET})?({_WORD}(?:\s*/\s*{_WORD})*)\.?")


def read_typed_list(survey: Survey, lattice: Lattice) -> Detection:
    """The block of short lines that is nearest to a grid, column by column."""
    lines = [line for line in survey.lines if _entries(line) and not lattice.box.holds(line.box.centre)]
    blocks = [block for block in _blocks(lines) if sum(len(_entries(line)) for line in block) >= FEWEST_WORDS]
    boxes = [Box.union(line.box for line in block) for block in blocks]
    own = [(box.gap(lattice.box), number) for number, box in enumerate(boxes) if _serves(box, lattice, survey)]
    if not own:
        return Detection()
    _, number = min(own)
    found = Detection(claimed=[boxes[number]])
    entries = [(line, entry) for line in _by_columns(blocks[number]) for entry in _entries(line)]
    for row, (line, entry) in enumerate(entries):
        trust = RECOGNISED * min(word.confidence for word in line.words) if survey.from_ocr else SURE
        found.findings += [
            Finding(Place(Layer.WORD, row, col), word, trust, line.box) for col, word in enumerate(entry)
        ]
    return found


def _entries(line: TextLine) -> list[list[str]]:
    """Each entry's alternatives, in capitals; none if the line is anything but entries."""
    matches = [_ENTRY.fullmatch(part.strip()) for part in re.split("[,;]", line.text.rstrip(",;"))]
    entries = [[re.sub(r"\W", "", word).upper() for word in match[1].split("/")] for match in matches if match]
    return entries if len(entries) == len(matches) and not LABELS.intersection(entries[0]) else []


def _blocks(lines: list[TextLine]) -> list[list[TextLine]]:
    if not lines:
        return []
    sizes = np.array([line.size for line in lines])
    squeezed = [
        line.box._replace(left=line.box.left * ROW_GAP / COLUMNS_APART, right=line.box.right * ROW_GAP / COLUMNS_APART)
        for line in lines
    ]
    links = (np.abs(np.log(sizes[:, None] / sizes)) < 2 * SAME_SIZE) & (box_gaps(squeezed) < ROW_GAP * sizes.mean())
    return [[lines[index] for index in group] for group in linked_groups(links)]


def _serves(box: Box, lattice: Lattice, survey: Survey) -> bool:
    gap = box.gap(lattice.box)
    others = (other for other in survey.lattices if other.grid != lattice.grid)
    return gap < REACH_CELLS * lattice.cell_size and all(gap <= box.gap(other.box) for other in others)


def _by_columns(block: list[TextLine]) -> list[TextLine]:
    shadows = [line.box._replace(top=0, bottom=0) for line in block]
    columns = sorted(linked_groups(box_gaps(shadows) == 0), key=lambda column: shadows[column[0]].left)
    return [line for column in columns for line in sorted((block[at] for at in column), key=lambda line: line.box.top)]
