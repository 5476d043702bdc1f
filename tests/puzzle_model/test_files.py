import contextlib
import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_model import files
from puzzle_model.errors import BookletError, InputError
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.storage import write_atomically

FORMAT_1 = Path(__file__).parents[1] / "released" / "format-1.json"
TEXT = FORMAT_1.read_text(encoding="utf-8")


def test_a_file_of_format_1_opens_whole_and_is_written_back_the_same():
    stored = files.load(FORMAT_1)
    clues = stored.readings[0].puzzle.clues
    assert {place.layer for place in clues} == set(Layer)
    assert clues[Place(Layer.TEXT, 0, 1)] == "1 2"
    assert clues[Place(Layer.DOT, 2, 3)] == "white"
    assert clues[Place(Layer.OUTSIDE, 1, 3)] == "4"
    again = files.dumps(map(files.to_entry, stored.readings), stored.source_file, stored.source_sha256)
    assert json.loads(again) == json.loads(TEXT)


def test_the_schema_is_valid_and_names_every_layer():
    jsonschema.Draft202012Validator.check_schema(files.schema())
    assert set(Layer) <= set(files.schema()["$defs"]["puzzle"]["properties"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_a_windows_editor_opens(tmp_path, encoding):
    path = tmp_path / "edited.json"
    path.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert files.load(path).readings == files.load(FORMAT_1).readings


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"page": 2,', '"page": 2', r"line \d+, column \d+"),
        ('"page": 2,', '"page": 2, "page": 3,', "'page' stands twice"),
        ('"symbols"', '"symbol"', r"entry 1 \(label '7'\): puzzle: .*'symbol'"),
        ('"  3 1,2   ."', '"3 1,2"', "text: row 1 has 2 entries but should have 3"),
        ('"  3 1,2   ."', '"3 1o ."', "'1O' at r1c2"),
        ('"key-row": "2"', '"key-row": "9"', "not on a grid of 2 by 3"),
        ('"format": 1', '"format": 3', "upgrade"),
        pytest.param(TEXT, " ", "empty", id="empty"),
    ],
)
def test_a_typo_gets_a_message_with_its_place(old, new, message):
    assert old in TEXT
    with pytest.raises(InputError, match=message):
        files.loads(TEXT.replace(old, new, 1))


def test_checking_a_puzzle_silences_its_doubts():
    assert files.loads(TEXT).readings[0].doubts
    assert not files.loads(TEXT.replace('"checked": false', '"checked": true')).readings[0].doubts


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(TEXT)), st.integers(0, 4), st.text('0123456789 ",.:#/-rc[]{}²', max_size=3))
def test_any_damage_gives_a_file_that_can_be_saved_again_or_one_clear_error(start, length, inserted):
    with contextlib.suppress(InputError):
        readings = files.loads(TEXT[:start] + inserted + TEXT[start + length :]).readings
        again = files.loads(files.dumps(map(files.to_entry, readings))).readings
        assert [reading.puzzle for reading in again] == [reading.puzzle for reading in readings]


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(BookletError, match="cannot write"):
        write_atomically(tmp_path / "taken", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_a_genre_may_be_typed_as_its_name():
    (reading,) = files.loads(files.dumps([{"genre": " Yin Yang", "variants": ["Off-by-One"]}])).readings
    assert reading.rules == Rules("yin-yang", ("off-by-one",))


def test_stored_corners_are_seen_in_perspective():
    """The middle of a grid lies where its diagonals cross."""
    lattice = files.lattice_between(Grid(2, 2), [(10, 0), (20, 0), (30, 30), (0, 30)])
    assert lattice.corners[1][1] == pytest.approx((15, 7.5))


def test_corners_that_make_no_grid_cost_no_clue():
    (reading, *_) = files.loads(TEXT.replace("20.0 30.0 80.0 30.0", "80.0 30.0 20.0 30.0")).readings
    assert reading.lattice is None and reading.puzzle == files.loads(TEXT).readings[0].puzzle
