import json
from dataclasses import replace
from pathlib import Path

import pytest

from booklet2answers import corrections
from booklet2answers.corrections import ADDED, GENRE, GRID, Correction, place_name
from puzzle_model.diagram import Box, Finding
from puzzle_model.errors import InputError
from puzzle_model.place import Layer, Place
from puzzle_model.result import Doubt
from tests.typeset import typeset
from tests.typeset.specimens import SUDOKU, reading_of

HASH = "a" * 64
MENDED, OTHER = Place(Layer.TEXT, 0, 3), Place(Layer.TEXT, 0, 5)
FIRST, SECOND = map(reading_of, typeset([SUDOKU, SUDOKU]).puzzles)
MISREAD = replace(
    FIRST,
    puzzle=SUDOKU.changed({MENDED: "5"}),
    findings=(Finding(MENDED, "5", 0.5, Box(0, 0, 1, 1)), Finding(OTHER, "4", 0.7, Box(0, 0, 1, 1))),
    doubts=(Doubt("Smudged.", (MENDED,)),),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "round.pdf.corrections.json"


def stored(path, reading=FIRST, *corrected):
    corrections.load(path, HASH).save(None, Correction(reading, corrected or (place_name(MENDED),)), "round.pdf")
    return corrections.load(path, HASH)


def test_the_file_stands_beside_its_input(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert corrections.default_path("round.pdf") == tmp_path / "round.pdf.corrections.json"
    assert corrections.default_path(Path()) == tmp_path.parent / f"{tmp_path.name}.corrections.json"


def test_a_correction_settles_its_own_place_and_no_other(path):
    mended, untouched = stored(path).apply([MISREAD, SECOND])
    assert (mended.puzzle, mended.doubts, untouched) == (SUDOKU, (), SECOND)
    assert [finding.place for finding in mended.findings] == [OTHER]
    assert mended.notes == (f"Corrected on the review page; see {path.name}.",)


def test_a_check_settles_everything(path):
    (checked,) = stored(path, replace(FIRST, checked=True)).apply(
        [replace(MISREAD, puzzle=SUDOKU.changed({OTHER: "1"}))]
    )
    assert (checked.puzzle, checked.doubts, checked.findings, checked.checked) == (SUDOKU, (), (), True)


def test_a_newer_reader_that_differs_where_nobody_looked_raises_a_doubt(path):
    (kept,) = stored(path).apply([replace(FIRST, puzzle=SUDOKU.changed({OTHER: "1"}))])
    assert kept.puzzle == SUDOKU and [doubt.places for doubt in kept.doubts] == [(OTHER,)]


def test_it_survives_a_reader_that_swaps_the_labels(path):
    second, first = stored(path).apply([replace(SECOND, label="1"), replace(MISREAD, label="2")])
    assert (first.puzzle, first.label, second.notes) == (SUDOKU, "2", ())


@pytest.mark.parametrize("found", [[], [replace(FIRST, puzzle=None, lattice=None)], [replace(SECOND, label="1")]])
def test_it_survives_a_reader_that_misses_the_grid(path, found):
    *others, kept = stored(path).apply(found, page=1)
    assert kept.puzzle == SUDOKU and kept.lattice.box == pytest.approx(FIRST.lattice.box, abs=0.1)
    assert others == [reading for reading in found if reading.lattice]
    assert stored(path).apply([], page=2) == []


def test_a_grid_that_a_person_moved_replaces_the_one_with_its_label(path):
    (kept,) = stored(path, FIRST, GRID).apply([replace(SECOND, label="1")])
    assert kept.lattice.box == pytest.approx(FIRST.lattice.box, abs=0.1)


@pytest.mark.parametrize("corrected", [(ADDED, GRID), (GRID, GENRE)], ids=["now", "as first released"])
def test_an_added_puzzle_never_replaces_one_with_its_label(path, corrected):
    listed = replace(SECOND, label="1")
    kept, added = stored(path, FIRST, *corrected).apply([listed])
    assert kept == listed and added.lattice.box == pytest.approx(FIRST.lattice.box, abs=0.1)


def test_saving_keeps_what_another_review_saved_meanwhile(path):
    mine = stored(path)
    stored(path, SECOND)
    mine.save(mine.items[0], None, "round.pdf")
    assert [item.reading.label for item in corrections.load(path, HASH).items] == ["2"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text.replace(HASH, "b" * 64), "another file"),
        (lambda text: json.dumps(json.loads(text) | {"format": 99}), "upgrade"),
        (lambda text: text[:200], "line"),
        (lambda text: "", "empty"),
    ],
)
def test_a_file_that_we_cannot_use_is_named_and_never_overwritten(path, spoil, message):
    store = stored(path)
    path.write_text(text := spoil(path.read_text()))
    for attempt in (lambda: corrections.load(path, HASH), lambda: store.save(None, Correction(SECOND), "round.pdf")):
        with pytest.raises(InputError, match=f"{path.name}.*{message}.*--no-corrections"):
            attempt()
    assert path.read_text() == text
