from dataclasses import replace

import numpy as np
import pymupdf
import pytest

from booklet2answers.annotate import annotated_pdf
from booklet2answers.annotate.overlays import sheet_for
from booklet2answers.annotate.pages import _lay_over
from booklet2answers.annotate.painter import placed
from ingest.source import open_source
from puzzle_model import files
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import Text
from puzzle_model.place import Layer, Place
from puzzle_model.result import Booklet, Doubt, Status
from tests.scanning import scan_page
from tests.typeset import typeset
from tests.typeset.sample import FIXTURES
from tests.typeset.specimens import NURIKABE, SUDOKU, SUDOKU_KEY, result_of

ZOOM = 2
CHOCO = files.load(FIXTURES / "sample-11.json").readings[0].puzzle
CHOCO_DOTS = sorted(CHOCO.layer(Layer.KEY_DOT), key=lambda cell: cell[1])


def annotate(path, *results):
    with open_source(path) as source:
        return pymupdf.open("pdf", annotated_pdf(source, Booklet(str(path), results)))


def pixels(page):
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(ZOOM, ZOOM))
    return np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, 3).astype(int)


def tinted_cells(page, lattice, tint=lambda red, _, blue: blue > red + 30):
    picture = pixels(page)
    spots = {cell: lattice.point(cell[0] + 0.2, cell[1] + 0.2) for cell in lattice.grid.cells}
    return {cell for cell, (x, y) in spots.items() if tint(*picture[round(y * ZOOM), round(x * ZOOM)])}


def lopsided(**design):
    """A page, and a result that shades only its first row's last two cells, so that any turn or flip shows."""
    booklet = typeset([NURIKABE], **design)
    result = result_of(booklet.puzzles[0])
    return booklet, replace(result, solution=replace(result.solution, shaded=frozenset(LOPSIDED)))


LOPSIDED = {(0, 1), (0, 2)}


def moved(result, transform):
    return replace(result, reading=replace(result.reading, lattice=result.reading.lattice.mapped(transform)))


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("cropped", [False, True])
def test_the_solution_lands_in_its_grid_on_turned_and_cropped_pages(tmp_path, rotation, cropped):
    booklet, result = lopsided()
    page, (left, top) = booklet.document[0], (30, 50) if cropped else (0, 0)
    if cropped:
        page.set_cropbox(pymupdf.Rect(left, top, 580, 500))
    page.set_rotation(rotation)
    result = moved(result, lambda row: [tuple(pymupdf.Point(x - left, y - top) * page.rotation_matrix) for x, y in row])
    (annotated,) = annotate(booklet.save(tmp_path / "round.pdf"), result)
    assert tinted_cells(annotated, result.reading.lattice) == LOPSIDED
    lines = [line for block in annotated.get_text("dict")["blocks"] for line in block["lines"]]
    (key,) = (line for line in lines if "OXO" in [span["text"].strip() for span in line["spans"]])
    assert key["dir"] == pytest.approx((1, 0), abs=0.01)


def test_the_solution_follows_a_bent_and_turned_photograph(tmp_path):
    booklet, result = lopsided()
    scan, path = scan_page(booklet.document[0], "photo", seed=1, turns=1, dpi=100), tmp_path / "photo.png"
    path.write_bytes(scan.png())
    with open_source(path) as source:
        scale = source.as_pdf()[0].rect.width / scan.image.shape[1]
    result = moved(result, lambda row: [(x * scale, y * scale) for x, y in scan.locate(row)])
    (annotated,) = annotate(path, result)
    assert tinted_cells(annotated, result.reading.lattice) == LOPSIDED
    assert "OXO" in annotated.get_text()


@pytest.mark.parametrize("seed", range(3))
def test_keys_and_doubts_cover_no_ink_and_clues_stay_black(tmp_path, seed):
    booklet = typeset([SUDOKU] * 4, seed, cell=21, page_for_each_section=False)
    doubt = Doubt("The clue in row 1, column 4 is smudged.", (Place(Layer.TEXT, 0, 3),))
    results = [result_of(placed, doubts=(doubt,) * (placed.label == "2")) for placed in booklet.puzzles]
    (annotated,) = annotate(booklet.save(tmp_path / "round.pdf"), *results)
    before, after = pixels(booklet.document[0]), pixels(annotated)
    assert (after[before.max(axis=2) < 20] < 25).all()
    words = " ".join(annotated.get_text().split())
    assert words.count(SUDOKU_KEY[:6]) == 4 and doubt.text in words
    assert tinted_cells(annotated, results[1].reading.lattice, lambda red, _, blue: red > blue + 40) == {(0, 3)}


def test_two_solutions_are_both_shown(tmp_path):
    booklet = typeset([SUDOKU.changed({Place(Layer.TEXT, 0, 3): ""})])
    result = result_of(booklet.puzzles[0])
    original, added = annotate(booklet.save(tmp_path / "round.pdf"), result)
    assert "several solutions" in original.get_text()
    assert sum(len(word[4]) == 1 and word[4].isdigit() for word in added.get_text("words")) >= 2 * 36


def test_clues_that_conflict_are_ringed(tmp_path):
    booklet = typeset([SUDOKU.changed({Place(Layer.TEXT, 0, 0): "6"})])
    result = result_of(booklet.puzzles[0])
    (annotated,) = annotate(booklet.save(tmp_path / "round.pdf"), result)
    ringed = tinted_cells(annotated, result.reading.lattice, lambda red, _, blue: red > blue + 40)
    assert (0, 0) in ringed and ringed == {place.cell for doubt in result.doubts for place in doubt.places}


def test_a_picture_of_one_bare_grid_gets_a_margin_for_its_key(tmp_path):
    booklet, result = lopsided()
    clip, path = Box(*map(round, result.reading.lattice.box.grown(2))), tmp_path / "grid.png"
    booklet.document[0].get_pixmap(dpi=288, clip=pymupdf.Rect(clip)).save(path)
    with open_source(path) as source:
        scale = source.as_pdf()[0].rect.width / clip.width
    result = moved(result, lambda row: [((x - clip.left) * scale, (y - clip.top) * scale) for x, y in row])
    (annotated,) = annotate(path, result)
    assert tinted_cells(annotated, result.reading.lattice) == LOPSIDED
    (key,) = annotated.search_for("OXO")
    assert result.reading.lattice.box.bottom < key.y0 < key.y1 < annotated.rect.height


def test_what_has_no_place_on_a_page_is_listed_at_the_end(tmp_path):
    booklet = typeset([SUDOKU])
    missed = result_of(booklet.puzzles[0], puzzle=None, lattice=None, doubts=(Doubt("No grid “here” (数)."),))
    absent = replace(missed, status=Status.ABSENT)
    assert "No grid “here” (?)." in annotate(booklet.save(tmp_path / "round.pdf"), missed)[1].get_text()
    assert len(annotate(tmp_path / "round.pdf", absent)) == 1
    from_a_saved_file = Booklet("saved.json", (result_of(booklet.puzzles[0]),))
    assert SUDOKU_KEY in pymupdf.open("pdf", annotated_pdf(None, from_a_saved_file))[0].get_text()


@pytest.mark.parametrize("turns", [0, 2])
def test_a_key_is_written_into_its_answer_circles(tmp_path, turns):
    booklet = typeset([CHOCO], answer_circles=True)
    result, page = result_of(booklet.puzzles[0]), booklet.document[0]
    page.set_rotation(90 * turns)
    result = moved(result, lambda row: [tuple(pymupdf.Point(at) * page.rotation_matrix) for at in row])
    (annotated,) = annotate(booklet.save(tmp_path / "round.pdf"), result)
    lattice, rows = booklet.puzzles[0].lattice, CHOCO.grid.rows
    under = [Box.around([lattice.point(rows + 0.2, col), lattice.point(rows + 1, col + 1)]) for _, col in CHOCO_DOTS]
    words = [(Box(*word[:4]).centre, word[4]) for word in annotated.get_text("words")]
    assert "".join(text for box in under for centre, text in words if box.holds(centre)) == result.key


def test_a_key_stays_under_its_grid_and_covers_no_small_print(tmp_path):
    booklet = typeset([SUDOKU])
    grid = booklet.puzzles[0].lattice.box
    booklet.document[0].draw_circle((grid.centre[0], grid.bottom + 14), 0.5, fill=(0, 0, 0))
    (annotated,) = annotate(booklet.save(tmp_path / "round.pdf"), result_of(booklet.puzzles[0]))
    (key,) = annotated.search_for(SUDOKU_KEY)
    assert key.y0 > grid.bottom + 14 and key.x0 < grid.centre[0] < key.x1


def test_a_solution_with_no_key_gets_no_card(tmp_path):
    booklet = typeset([NURIKABE])
    (annotated,) = annotate(booklet.save(tmp_path / "round.pdf"), result_of(booklet.puzzles[0], answer_paragraph=None))
    assert annotated.get_text() == booklet.document[0].get_text()


def test_a_page_that_cannot_be_drawn_on_costs_only_itself(tmp_path):
    booklet = typeset([SUDOKU])
    result = moved(result_of(booklet.puzzles[0]), lambda row: [(float("nan"), 0.0) for _ in row])
    assert SUDOKU_KEY in annotate(booklet.save(tmp_path / "round.pdf"), result)[1].get_text()


def test_a_painted_page_does_not_keep_its_scratch_document():
    with pymupdf.open() as document:
        page = document.new_page()
        _lay_over(page, sheet_for(page, [([Text((50, 50), "KEY", 12, "#000000")], placed(0, 0))]))
        assert "KEY" in page.get_text() and not document.Graftmaps
