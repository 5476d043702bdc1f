"""What commit 8cf1fbc wrote (format 1, in `released/`) and offered keeps working."""

import json
import pickle
import shutil
from pathlib import Path

import booklet2answers
from booklet2answers import Layer, Place
from booklet2answers.cli import main
from puzzle_model import files

RELEASED = Path(__file__).parent / "released"


def test_every_rule_set_opens_solves_as_it_did_and_is_saved_in_format_1(tmp_path):
    path = RELEASED / "every-rule-set.json"
    booklet = booklet2answers.solve(path)
    entries = json.loads(path.read_text(encoding="utf-8"))["puzzles"]
    for result, entry in zip(booklet.results, entries, strict=True):
        rows = result.solution.rows(result.reading.puzzle.grid)
        assert [" ".join(token or "." for token in row) for row in rows] == entry["solution"]
        assert files.to_entry(result.reading)["puzzle"] == entry["puzzle"]
    assert len({result.solution.look for result in booklet.results}) == 12
    booklet2answers.save(booklet, tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_text(encoding="utf-8"))["format"] == 1


def test_its_fixtures_verify(tmp_path):
    for path in RELEASED.glob("sample-*"):
        shutil.copy(path, tmp_path)
    assert main(["verify", str(tmp_path), "--jobs", "1"]) == 0


def test_layer_is_still_an_enumeration_and_later_layers_act_like_its_members():
    assert (len(Layer), Layer("text"), Layer["TEXT"]) == (23, Layer.TEXT, Layer.named("text"))
    place = pickle.loads(pickle.dumps(Place(Layer.named("cage"), 1, 2)))
    assert place.layer is Layer.named("cage")
    assert (place.layer.value, place.layer.is_for_key, isinstance(place.layer, Layer)) == ("cage", False, True)
