"""The editors come from what each kind of clue says of itself."""

import re
from importlib.resources import files as package_files

import pytest
from playwright.sync_api import expect

from puzzle_model import files
from puzzle_model.clues.addresses import Between
from puzzle_model.clues.catalogue import kinds
from puzzle_model.clues.form import NUMBER, PRESENCE, one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.kinds.cages import CAGE
from puzzle_model.clues.kinds.thermometers import THERMOMETER
from puzzle_model.place import Layer, Place
from tests.typeset.browser import click_cell, press, settle
from tests.typeset.specimens import SUDOKU


@pytest.fixture
def new_kind(monkeypatch):
    """One that the page cannot have heard of."""

    def register(address, form):
        layer = Layer.named("novelty")
        kind = ClueKind(layer, "Novelty", "the novelty {at}", address, form, usual_in=lambda _: True)
        monkeypatch.setitem(kinds(), layer, kind)
        files.schema.cache_clear()
        return layer

    yield register
    files.schema.cache_clear()


def click_cells(tab, *cells):
    for row, col in cells:
        click_cell(tab, row + 0.5, col + 0.5)


def test_a_cage_is_drawn_changed_and_removed(tab, review, saved):
    review(SUDOKU)
    click_cells(tab, (1, 0))
    tab.get_by_text("More", exact=True).click()
    tab.click("#new-cage")
    click_cells(tab, (0, 0), (0, 1), (3, 3), (3, 3))
    press(tab, "9", "Enter")
    assert saved().layer(CAGE) == {(0, 0): "9: r1c1 r1c2 r2c1"}
    click_cells(tab, (0, 1))
    tab.get_by_label("Change this cage").click()
    click_cells(tab, (0, 0), (1, 1))
    tab.click("#finish")
    settle(tab)
    tab.fill("#cage-0", "12")
    press(tab, "Enter")
    assert saved().layer(CAGE) == {(0, 1): "12: r1c2 r2c1 r2c2"}
    tab.get_by_label("Remove this cage").click()
    assert saved() == SUDOKU


def test_a_thermometer_is_drawn_branched_changed_and_removed(tab, review, saved):
    review(SUDOKU)
    tab.get_by_text("More", exact=True).click()
    tab.click("#new-thermometer")
    click_cells(tab, (0, 1), (3, 3))
    press(tab, "Enter")
    expect(tab.locator("#error")).to_contain_text("each touching the one before")
    press(tab, "Space")
    click_cells(tab, (1, 2))
    press(tab, "Enter")
    click_cells(tab, (0, 0))
    tab.click("#new-thermometer")
    press(tab, "ArrowDown", "Space", "Enter")
    assert saved().layer(THERMOMETER) == {(0, 0): "r1c1 r1c2 r2c3; r1c1 r2c1"}
    tab.get_by_label("Remove this thermometer").click()
    click_cells(tab, (0, 1))
    tab.get_by_label("Change this thermometer").click()
    tab.click("#reverse")
    tab.click("#finish")
    assert saved().layer(THERMOMETER) == {(1, 2): "r2c3 r1c2 r1c1"}


@pytest.mark.parametrize(
    ("form", "clicks", "keys", "value"),
    [(PRESENCE, 1, (), "yes"), (one_of("<>"), 2, (), ">"), (NUMBER, 1, ("1", "4", "Enter"), "14")],
    ids=["present or absent", "choices", "free text"],
)
def test_a_new_kind_on_edges_is_set_by_clicking_the_edge(tab, review, saved, new_kind, form, clicks, keys, value):
    layer = new_kind(Between("edge"), form)
    review(SUDOKU)
    for _ in range(clicks):
        click_cell(tab, 2.5, 0.95)
    press(tab, *keys)
    assert saved() == SUDOKU.changed({Place(layer, 5, 2): value})


def test_a_new_kind_on_grid_points_has_a_control_at_each_corner(tab, review, saved, new_kind):
    layer = new_kind(Between("point"), one_of(["odd", "even"]))
    review(SUDOKU)
    expect(tab.get_by_label("Novelty at")).to_have_count(4)
    tab.get_by_label("Novelty at bottom right").select_option("even")
    assert saved() == SUDOKU.changed({Place(layer, 2, 2): "even"})


def test_the_scripts_name_no_kind():
    words_of_the_page = {"text", "outside", "shape", "option"}  # forms, an address and an HTML tag
    scripts = package_files("booklet2answers.review").joinpath("static").iterdir()
    quoted = {word for path in scripts for word in re.findall(r'"([a-z-]+)"', path.read_text(encoding="utf-8"))}
    assert quoted & kinds().keys() == words_of_the_page
