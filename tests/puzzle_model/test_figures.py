"""Clues that span cells, in files."""

import json

import pytest

from puzzle_model import files
from puzzle_model.errors import InputError
from puzzle_model.place import Layer, Place

CAGE, THERMOMETER = Layer.named("cage"), Layer.named("thermometer")


def stored(**layers):
    entry = {"genre": "sudoku", "variants": ["killer", "thermo"], "puzzle": {"rows": 4, "cols": 4, **layers}}
    return files.loads(json.dumps({"format": 2, "puzzles": [entry]})).readings[0]


def test_they_are_typed_freely_and_saved_in_format_2():
    reading = stored(cage=["7:R2C1  r1c1", "r4c4"], thermometer=["r3c3 r2c2", "r3c3 r3c4 r2c4"])
    assert reading.puzzle.clues == {
        Place(CAGE): "7: r1c1 r2c1",
        Place(CAGE, 3, 3): "r4c4",
        Place(THERMOMETER, 2, 2): "r3c3 r2c2; r3c3 r3c4 r2c4",
    }
    text = files.dumps([files.to_entry(reading)])
    assert json.loads(text)["format"] == 2
    assert files.loads(text).readings == (reading,)


@pytest.mark.parametrize(
    ("layers", "words"),
    [
        ({"cage": ["7: r1c1 r9c9"]}, "cells of the grid"),
        ({"cage": ["seven: r1c1"]}, "a sum"),
        ({"cage": ["7:"]}, "should name cells"),
        ({"cage": ["r1c1", "r1c1 r1c2"]}, "two of them begin at r1c1"),
        ({"thermometer": ["r1c1 r3c3"]}, "each touching the one before"),
        ({"thermometer": ["here"]}, "a cell such as"),
    ],
)
def test_a_wrong_one_is_named(layers, words):
    with pytest.raises(InputError, match=words):
        stored(**layers)
