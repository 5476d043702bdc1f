import pytest

import booklet2answers
from puzzle_model.place import Layer
from tests.typeset import key_of, typeset
from tests.typeset.manual import DOCS, genre_pictures, genres_page
from tests.typeset.sample import PDF, sample_booklet, solution_of
from tests.typeset.specimens import SUDOKU


@pytest.mark.parametrize("seed", range(4))
def test_a_grid_lies_where_it_is_said_to(seed):
    booklet = typeset([SUDOKU] * 7, seed)
    placed = booklet.puzzles[-1]
    gray, lattice = booklet.page(placed.page, dpi=100).gray, placed.lattice_in_pixels(dpi=100)

    def has_ink(cell):
        left, top, right, bottom = map(round, lattice.cell_box(cell).grown(-0.2 * lattice.cell_size))
        return gray[top:bottom, left:right].min() < 160

    assert set(filter(has_ink, SUDOKU.grid.cells)) == set(SUDOKU.layer(Layer.TEXT))


def test_the_sample_gives_the_keys_of_its_puzzles():
    expected = [(each.label, key_of(each.puzzle, solution_of(each.puzzle))) for each in sample_booklet().puzzles]
    results = booklet2answers.solve(PDF).results
    assert [(result.reading.label, result.key) for result in results if not result.reading.example] == expected
    assert all(result.is_settled for result in results)


def test_the_list_of_genres_is_up_to_date():
    page = (DOCS / "genres.md").read_text(encoding="utf-8")
    assert page == genres_page(genre_pictures()), "run python -m tests.typeset.manual"
