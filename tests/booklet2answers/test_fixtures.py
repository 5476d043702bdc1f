import hashlib
import json
import re
import shutil

import cv2
import numpy as np
import pytest

from booklet2answers.cli import main
from booklet2answers.fixtures.pictures import crop_page
from booklet2answers.fixtures.writing import fixture_names
from booklet2answers.options import Options
from ingest.detect.lattice import find_lattices
from ingest.page import Page
from puzzle_model import files
from tests.typeset import typeset
from tests.typeset.sample import FIXTURES, PDF
from tests.typeset.specimens import SUDOKU, result_of


def run(capsys, *arguments):
    return main([*map(str, arguments), "--jobs", "1"]), *capsys.readouterr()


@pytest.fixture
def fixture(tmp_path):
    for suffix in ("png", "json"):
        copy = shutil.copy(FIXTURES / f"sample-3.{suffix}", tmp_path)
    return tmp_path / copy


def test_our_own_fixtures_hold_and_come_from_the_sample(capsys):
    paths = list(FIXTURES.glob("*.json"))
    assert run(capsys, "verify", FIXTURES) == (0, f"{len(paths)} of {len(paths)} fixtures hold.\n", "")
    assert {files.load(path).source_sha256 for path in paths} == {hashlib.sha256(PDF.read_bytes()).hexdigest()}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"2 . . 1 . 1"', '"3 . . 1 . 1"', "the clue in row 2, column 1 reads as 2, but the file has 3"),
        ('". . # . # ."', '"# . # . # ."', "the solution differs in row 2, column 1"),
        ('"XXOXOX, ', '"XXOXOO, ', "the key is XXOXOX"),
        (". Nurikabe (", ". Masyu (", "its heading and rules are taken as"),
        ("from left to right", "from east to west", "its Answer paragraph gives no key"),
    ],
)
def test_a_change_to_a_fixture_is_shown(capsys, fixture, old, new, message):
    fixture.write_text(fixture.read_text().replace(old, new))
    status, out, _ = run(capsys, "verify", fixture.parent)
    assert status == 1 and message in out


def test_a_lost_picture_gets_one_line(capsys, fixture):
    fixture.with_suffix(".png").unlink()
    status, _, err = run(capsys, "verify", fixture)
    assert status == 2 and re.fullmatch(r".*sample-3.png does not exist.*\n", err)


def test_writing_gives_the_stored_format_and_keeps_an_edited_fixture(capsys, tmp_path):
    command = "fixtures", typeset([SUDOKU]).save(tmp_path / "round.pdf"), "-o", tmp_path / "kept"
    assert run(capsys, *command)[0] == 0
    path = tmp_path / "kept/round-1.json"
    assert sorted(path.parent.iterdir()) == [path, path.with_suffix(".png")]
    assert files.load(path).readings[0].puzzle == SUDOKU
    path.write_text(path.read_text().replace('"checked": false', '"checked": true'))
    assert "was kept" in run(capsys, *command)[1]
    assert json.loads(path.read_text())["puzzles"][0]["checked"]


@pytest.mark.parametrize(("cells_short", "grids"), [(-2, 2), (0.25, 1)])
def test_a_picture_holds_a_neighbouring_grid_whole_or_not_at_all(tmp_path, cells_short, grids):
    booklet = typeset([SUDOKU] * 2, cell=21, page_for_each_section=False)
    ours, theirs = booklet.puzzles
    extent = ours.lattice.box._replace(right=theirs.lattice.box.left - cells_short * ours.lattice.cell_size)
    (crop,) = crop_page(booklet.save(tmp_path / "round.pdf"), Options(), 1, [(ours.lattice, extent)])
    gray = cv2.imdecode(np.frombuffer(crop.png, np.uint8), cv2.IMREAD_GRAYSCALE)
    assert gray[:, -3:].min() == 255
    found = find_lattices(Page(1, np.pad(gray, 300, constant_values=255)))
    assert sum(lattice.grid == SUDOKU.grid for lattice in found) == grids


def test_names_are_safe_and_differ_in_more_than_case():
    (placed,) = typeset([SUDOKU]).puzzles
    results = [result_of(placed, puzzle=None, label=label) for label in ("a", "A", "b/c $d", None)]
    assert fixture_names("round", results) == ["round-a", "round-A-2", "round-b-c-d", "round-p1-puzzle"]


def test_a_square_may_be_rounded_where_the_genre_means_the_same(capsys, tmp_path):
    hydra = files.load(FIXTURES.parent / "puzzles/hydra_ambiguous.json").readings[0].puzzle
    run(capsys, "fixtures", typeset([hydra]).save(tmp_path / "round.pdf"), "-o", tmp_path)
    path = tmp_path / "round-1.json"
    stored = json.loads(path.read_text())
    marks = stored["puzzles"][0]["puzzle"]["mark"]
    marks[0] = marks[0].replace("R", "#", 1)
    assert "#" in marks[0]
    path.write_text(json.dumps(stored))
    assert run(capsys, "verify", path) == (0, "1 of 1 fixtures hold.\n", "")


def test_a_fixture_of_format_1_holds_without_its_heading(capsys, fixture):
    stored = json.loads(fixture.read_text()) | {"format": 1}
    for name in ("heading", "authors", "rules", "status"):
        del stored["puzzles"][0][name]
    fixture.write_text(json.dumps(stored))
    assert run(capsys, "verify", fixture) == (0, "1 of 1 fixtures hold.\n", "")
