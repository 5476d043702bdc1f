"""Puzzles that are left out of the list on purpose, and added through the dialog."""

from playwright.sync_api import expect

import booklet2answers
from booklet2answers.wording import title
from puzzle_model.place import Layer
from puzzle_model.puzzle import Rules
from tests.solvers.tiny_boards import fixture
from tests.typeset import typeset, with_key_marks
from tests.typeset.browser import drag_corners, press, settle, visit
from tests.typeset.specimens import SUDOKU, SUDOKU_KEY, result_of

ONE_FOR_EACH_KIND = (
    *map(Rules, ("double-choco", "yajilin", "kakuro", "spiral-galaxies", "domino-search", "easy-as-abc")),
    *map(Rules, ("star-battle", "criss-cross", "statue-park")),
    Rules("area-division", ("given-set",)),
)


def add(tab, booklet, placed, label):
    rules, grid = placed.puzzle.rules, placed.puzzle.grid
    tab.click("#add")
    fields = {"page": placed.page, "label": label, "genre": title(Rules(rules.genre))}
    for name, value in (fields | {"rows": grid.rows, "cols": grid.cols}).items():
        tab.fill(f"[name={name}]", str(value))
    for variant in rules.variants:
        tab.select_option("#add-variant", variant)
    drag_corners(tab, placed.lattice, booklet.design.paper_size[0])
    tab.click("#submit")
    tab.wait_for_selector("#submit:enabled", state="attached")
    settle(tab)


def test_an_added_puzzle_of_each_kind_of_clue_reads_as_it_would_have(tab, server):
    booklet = typeset([with_key_marks(fixture(rules), 1) for rules in ONE_FOR_EACH_KIND], page_for_each_section=True)
    normal = booklet2answers.solve(booklet.save(server.path), jobs=1).results
    puzzles = [result.reading.puzzle for result in normal]
    assert any(puzzle.grid.absent for puzzle in puzzles) and any(puzzle.layer(Layer.KEY_DOT) for puzzle in puzzles)
    tab.goto(server.start([]))
    expect(tab.locator("#list")).to_have_text("No puzzle was found")
    for placed, result in zip(booklet.puzzles, normal, strict=True):
        add(tab, booklet, placed, placed.label)
        expect(tab.locator("#label")).to_have_text(placed.label)
        assert server.saved()[-1].puzzle == result.reading.puzzle
        assert tab.text_content("#key") == (result.key or "")


def test_an_added_puzzle_takes_no_other_ones_label_or_place_and_can_be_renamed_and_removed(tab, server):
    booklet = typeset([SUDOKU, SUDOKU])
    booklet.save(server.path)
    listed, missed = booklet.puzzles
    visit(tab, server.start([result_of(listed)]))
    for placed, label, reason in ((missed, "1", "has the label 1"), (listed, "7", "listed already")):
        add(tab, booklet, placed, label)
        expect(tab.locator("#locator-error")).to_contain_text(reason)
        tab.click("#cancel")
    add(tab, booklet, missed, "7")
    expect(tab.locator("#key")).to_have_text(SUDOKU_KEY)
    tab.fill("#rename", "2b")
    press(tab, "Enter")
    assert [result.reading.label for result in booklet2answers.solve(server.path, jobs=1).results] == ["1", "2b"]
    tab.click("#remove")
    expect(tab.locator("#label")).to_have_text("1")
    assert server.saved() == []
    tab.click("#undo")
    expect(tab.locator("#label")).to_have_text("2b")
    assert [reading.label for reading in server.saved()] == ["2b"]
