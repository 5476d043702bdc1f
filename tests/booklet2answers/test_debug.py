import numpy as np
from PIL import Image, ImageColor

from booklet2answers import debug
from ingest.page import Page
from puzzle_model.diagram import Box, Diagram, Finding, Lattice, Pointer, Stray, Survey, TextLine, Word
from puzzle_model.drawing.style import BLUE, RED
from puzzle_model.grid import Grid, Side
from puzzle_model.place import Layer, Place

PAGE = Page(3, np.full((4000, 1000), 255, np.uint8))
LATTICE = Lattice(Grid(1, 1), (((200, 1000), (600, 1000)), ((200, 1400), (600, 1400))))
BOX = Box(300, 1100, 500, 1300)
SURVEY = Survey(3, 1000, 4000, (TextLine((Word("Masyu", BOX),), 40),), (LATTICE,), (Pointer(BOX, (0, 0), Side.LEFT),))


def test_every_stage_gets_a_picture_of_its_own(tmp_path):
    diagram = Diagram(LATTICE, (Finding(Place(Layer.TEXT), "1", 0.5, BOX, (("7", 0.4),)),), (Stray("a blot", BOX),))
    debug.write_overlays(tmp_path / "new", PAGE, SURVEY, {0: diagram})
    pictures = {path.name: Image.open(path).convert("RGB") for path in sorted((tmp_path / "new").iterdir())}
    assert len({picture.crop((0, 100, 500, 2000)).tobytes() for picture in pictures.values()}) == 6
    assert pictures["page-003-3-lattices.png"].getpixel((100, 600)) == ImageColor.getrgb(BLUE)
    assert pictures["page-003-5-findings.png"].getpixel((147, 600)) == ImageColor.getrgb(RED)
