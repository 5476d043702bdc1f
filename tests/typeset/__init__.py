"""Typesets any puzzles as a booklet, in many seeded designs, and says where each grid was put.

booklet = typeset([puzzle, Section([second, third], example=(small, its_solution))], seed=3, tag="block")
booklet.save(path)  # a PDF
booklet.page(1)  # an ingest Page, at 300 dpi
booklet.puzzles[0].lattice_in_pixels()  # where the first puzzle's grid lies in it
"""

from tests.typeset.booklet import Placed, Section, Typeset, typeset
from tests.typeset.design import Design, random_design
from tests.typeset.wording import key_of, with_key_marks, with_rectangles

__all__ = [
    "Design",
    "Placed",
    "Section",
    "Typeset",
    "key_of",
    "random_design",
    "typeset",
    "with_key_marks",
    "with_rectangles",
]
