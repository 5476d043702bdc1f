import json
import re
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

import booklet2answers
from booklet2answers.cli import main
from booklet2answers.rules import assert_agreement
from puzzle_model.errors import BookletError
from solvers import catalogue
from solvers.rules_files import load_entry_point

DOCS = Path(__file__).parents[2] / "docs"
FULL_MASYU = DOCS / "examples" / "full_masyu.py"
RING = {"genre": "masyu", "variants": ["full"], "puzzle": {"rows": 2, "cols": 4}}
OPEN = {"genre": "masyu", "variants": ["full"], "puzzle": {"rows": 4, "cols": 4}}


@pytest.fixture(autouse=True)
def only_our_rules_afterwards():
    yield
    catalogue.use_files([])


def saved(folder, *entries):
    path = folder / "round.json"
    path.write_text(json.dumps({"format": 1, "puzzles": entries}))
    return path


def statuses(path, **options):
    return [result.status for result in booklet2answers.solve(path, **options).results]


def test_a_variant_is_known_only_while_its_file_is_given(tmp_path):
    path = saved(tmp_path, RING, OPEN)
    assert statuses(path) == ["unsupported"] * 2
    assert statuses(path, rules=FULL_MASYU) == statuses(path, rules=[FULL_MASYU], jobs=2) == ["unique", "multiple"]
    assert statuses(path) == ["unsupported"] * 2


def test_the_command_takes_it_and_knows_its_name(tmp_path, capsys):
    path = saved(tmp_path, RING | {"variants": []})
    assert main([str(path), "--rules", str(FULL_MASYU), "--genre", "Full Masyu", "--json", "--jobs", "2"]) == 0
    assert json.loads(capsys.readouterr().out)["puzzles"][0]["variants"] == ["full"]


def test_the_manual_shows_the_example_and_a_working_genre(tmp_path):
    variant, genre, _ = re.findall(r"```python\n(.*?)```", (DOCS / "your-own-rules.md").read_text("utf-8"), re.DOTALL)
    assert FULL_MASYU.read_text().endswith(variant)
    (tmp_path / "pools.py").write_text(genre)
    puzzle = {"rows": 2, "cols": 3, "text": ["1 . .", ". . ."]}
    path = saved(tmp_path, {"genre": "nurikabe", "puzzle": puzzle}, {"genre": "pools", "puzzle": puzzle})
    assert statuses(path, rules=tmp_path / "pools.py") == ["none", "unique"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('Variant("full"', 'Variant("off-by-one"', "has a variant 'off-by-one' already"),
        ("class Loop", "klass Loop", "SyntaxError"),
        ('only("masyu")', 'merely("masyu")', "line 17: NameError"),
        ("def check(", "def chek(", "abstract"),
        ('names=("Full",)', 'names="Full"', "should be a tuple"),
        ("(LoopVisitsEveryCell(),)", "(LoopVisitsEveryCell,)", "should be a tuple"),
        ("FULL = Variant", "print", "TypeError"),
        ("FULL = ", "", "defines no Genre or Variant"),
    ],
)
def test_a_fault_in_the_file_gets_one_line(tmp_path, capsys, old, new, words):
    (tmp_path / "mine.py").write_text(FULL_MASYU.read_text().replace(old, new))
    assert main(["genres", "--rules", str(tmp_path / "mine.py")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "mine.py" in line and words in line


def test_a_package_brings_rules_through_its_entry_point(monkeypatch):
    monkeypatch.syspath_prepend(FULL_MASYU.parent)
    [variant] = load_entry_point(EntryPoint("mine", "full_masyu", catalogue.ENTRY_POINTS)).items
    assert variant.id == "full"
    with pytest.raises(BookletError, match="the package mine could not be loaded"):
        load_entry_point(EntryPoint("mine", "no_such_module", catalogue.ENTRY_POINTS))


@pytest.mark.parametrize(
    ("model", "words"),
    [
        ("passes(model.grid.cells[1:])", "the model accepts what a check refuses"),
        ("passes(model.grid.cells); Loop.of(model).turns((0, 1))", "the checks accept what the model refuses"),
    ],
)
def test_the_shipped_test_tells_a_model_from_its_check(tmp_path, model, words):
    path = saved(tmp_path, OPEN | {"puzzle": {"rows": 3, "cols": 5 if "[1:]" in model else 4}})
    (tmp_path / "sound").mkdir()
    assert_agreement(saved(tmp_path / "sound", OPEN), FULL_MASYU)
    (tmp_path / "mine.py").write_text(FULL_MASYU.read_text().replace("passes(model.grid.cells)", model))
    with pytest.raises(AssertionError, match=words):
        assert_agreement(path, tmp_path / "mine.py")


def test_genres_are_found_by_any_name(capsys):
    assert main(["genres", "light up"]) == 0
    assert re.search(r"Objects.*akari.*bulb", capsys.readouterr().out, re.DOTALL)
    assert main(["genres", "no such thing"]) == 1
