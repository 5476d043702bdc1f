"""Things around a grid that once misled the reader, each through the whole pipeline."""

import pymupdf
import pytest

import booklet2answers
from puzzle_model.grid import Side
from puzzle_model.notation import puzzle_from_data
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from solvers.solve import solve
from tests.scanning import scan_page
from tests.solvers.tiny_boards import fixture
from tests.typeset import Section, typeset, with_key_marks

STARS = fixture(Rules("star-battle"))
NO_COUNT = STARS.changed({Place(Layer.COUNT): ""})


def results_of(booklet, tmp_path, **options):
    return booklet2answers.solve(booklet.save(tmp_path / "round.pdf"), **options).results


def with_example(genre, **words):
    puzzle = with_key_marks(fixture(Rules(genre)))
    return Section([puzzle], (puzzle, solve(puzzle).solutions[0]), **words)


def test_a_frame_round_the_page_hides_no_outside_clue(tmp_path):
    booklet = typeset([with_key_marks(fixture(Rules("skyscrapers")))], tag_side=Side.RIGHT)
    left, top, right, bottom = booklet.puzzles[0].extent
    booklet.document[0].draw_rect((left - 8, top - 8, right + 8, bottom + 8), width=0.6)
    (result,) = results_of(booklet, tmp_path)
    assert result.reading.puzzle.layer(Layer.OUTSIDE) == booklet.puzzles[0].puzzle.layer(Layer.OUTSIDE)


def test_a_printed_loop_is_followed_across_thick_borders(tmp_path):
    example, puzzle = results_of(typeset([with_example("country-road", answer="")], thick=0.12), tmp_path)
    assert example.reading.example
    assert not any("printed solution" in doubt.text for doubt in (*example.doubts, *puzzle.doubts))


def test_a_heading_over_a_small_example_is_read_from_pixels(tmp_path):
    section = with_example("yin-yang", title="Yin Yang [A Rather Long List of All Who Made the Puzzles]")
    results = results_of(typeset([section], cell=17, prose_size=11), tmp_path, ocr_only=True)
    assert (results[-1].reading.label, results[-1].reading.rules.genre) == ("1", "yin-yang")


def test_the_next_heading_is_no_count_of_stars(tmp_path):
    booklet = typeset([Section([NO_COUNT], rules="Put one star in each row, column and region.", answer="")])
    box = booklet.puzzles[0].lattice.box
    booklet.document[0].insert_text(pymupdf.Point(box.left, box.bottom + 24), "4 Star Ramble", fontsize=12)
    assert results_of(booklet, tmp_path)[0].reading.puzzle.value(Layer.COUNT) == "1"


def test_a_count_that_the_page_lacks_is_tried_and_doubted(tmp_path):
    stars = [(row, (2 * row + 1) % 9) for row in range(8)]
    regions = [" ".join(str(row) if (row, col) in stars[1:] else "0" for col in range(8)) for row in range(8)]
    puzzle = puzzle_from_data(STARS.rules, {"rows": 8, "cols": 8, "regions": regions})
    section = Section([puzzle], rules="Put stars in each row, column and region.", answer="")
    (result,) = results_of(typeset([section], numbering="colon"), tmp_path)
    assert result.solution.shaded == set(stars)
    assert any(Place(Layer.COUNT) in doubt.places for doubt in result.doubts)


@pytest.mark.parametrize("genre", ["country-road", "masyu"])
def test_a_page_with_one_grid_and_no_prose_is_set_upright_or_doubted(genre, tmp_path):
    puzzle = with_key_marks(fixture(Rules(genre)))
    booklet = typeset([puzzle, puzzle], paper_size=(420, 595), cell=30, title=None)
    with pymupdf.open() as scan:
        for page, turns in zip(booklet.document, (0, 2), strict=True):
            scan.new_page(width=420, height=595).insert_image(
                page.rect, stream=scan_page(page, "poor", seed=1, turns=turns).png()
            )
        scan.save(tmp_path / "scan.pdf")
    first, second = booklet2answers.solve(tmp_path / "scan.pdf").results
    assert first.is_settled, first.doubts
    assert second.key == first.key or not second.is_settled
