from booklet2answers.wording import whereabouts
from puzzle_model.grid import Grid


def test_cells_of_one_row_are_named_together():
    cells = [(-1, 2), (1, 3), (1, 0), (2, 2)]
    assert whereabouts(cells, Grid(4, 4)) == "in row 2, columns 1 and 4; row 3, column 3; above column 3"


def test_a_long_list_of_cells_is_cut_short():
    grid = Grid(4, 4)
    assert (
        whereabouts(grid.cells, grid)
        == "in row 1, columns 1, 2, 3 and 4; row 2, columns 1 and 2; and in 10 more places"
    )
