"""What a person does reaches the puzzle that they see, whole and once, however fast they are."""

import mimetypes

from playwright.sync_api import expect

from puzzle_model.place import Layer, Place
from puzzle_model.result import Doubt
from tests.typeset import typeset
from tests.typeset.browser import click_cell, press, replies_held, settle, visit
from tests.typeset.specimens import FLEET, NURIKABE, SUDOKU, WORDS, result_of

SMUDGED = (Doubt("A smudge.", (Place(Layer.TEXT, 0, 3),)),)


def three_sudokus(server, *doubtful):
    booklet = typeset([SUDOKU] * 3)
    booklet.save(server.path)
    return [result_of(placed, doubts=SMUDGED * (placed.label in doubtful)) for placed in booklet.puzzles]


def test_after_a_restart_an_open_tab_saves_into_its_own_puzzle_or_none(tab, server):
    first, second, third = three_sudokus(server, "2")
    visit(tab, server.start([first, second, third]))
    server.start([second, third])
    press(tab, "Delete")
    assert [reading.label for reading in server.saved()] == ["2"]
    server.start([first, third])
    press(tab, "5", "Enter")
    expect(tab.locator("#error")).to_contain_text("no longer listed")
    assert [reading.label for reading in server.saved()] == ["2"]


def test_clicks_on_a_shape_during_a_solve_all_count(tab, review, saved):
    review(FLEET, puzzle=FLEET.changed({Place(Layer.SHAPE, 2): "#"}))
    with replies_held(tab):
        tab.get_by_label("Remove this shape").first.click()
        tab.get_by_label("shape 3, row 1, column 0").click()
        tab.get_by_label("shape 3, row 2, column 1").click()
    assert list(saved().layer(Layer.SHAPE).values()) == ["#", "##/.#"]


def test_a_double_click_removes_one_shape_and_the_next_keeps_its_doubt(tab, review, saved):
    bank = FLEET.changed({Place(Layer.SHAPE, 0): "#", Place(Layer.SHAPE, 2): "##"})
    review(FLEET, puzzle=bank, doubts=(Doubt("Faint.", (Place(Layer.SHAPE, 2),)),))
    tab.get_by_label("Remove this shape").first.click()
    settle(tab)
    tab.mouse.down(click_count=2)
    tab.mouse.up(click_count=2)
    assert list(saved().layer(Layer.SHAPE).values()) == ["#", "##"]
    expect(tab.locator(".doubted").get_by_label("shape 2, row 1, column 1")).to_be_visible()


def test_a_word_box_keeps_its_selection_when_a_save_returns(tab, review, saved):
    review(WORDS, puzzle=WORDS.changed({Place(Layer.WORD, 1): "ELM"}))
    with replies_held(tab):
        tab.fill("#word_0_0", "yew")
        tab.locator("#word_1_0").select_text()
    press(tab, *"ash", "Enter")
    assert list(saved().layer(Layer.WORD).values()) == ["YEW", "ASH"]


def test_a_typed_paragraph_is_not_called_saved_and_outlives_a_reload(tab, review):
    review(NURIKABE)
    press(tab, "Delete")
    tab.get_by_text("Answer paragraph").click()
    tab.fill("#answer", "Count the islands.")
    expect(tab.locator("#activity")).to_have_text("Not saved yet")
    tab.reload()
    expect(tab.locator("#answer")).to_have_value("Count the islands.")


def test_the_way_on_leads_through_every_doubtful_puzzle_and_a_reload_keeps_the_place(tab, server):
    visit(tab, server.start(three_sudokus(server, "1", "2", "3")))
    press(tab, "]")
    with replies_held(tab):
        tab.get_by_text("Right as read").click()
        tab.keyboard.press("]")
    expect(tab.locator("#label")).to_have_text("3")
    expect(tab.locator("#activity")).to_contain_text("Saved")
    press(tab, "Control+Enter")
    press(tab, "]")
    expect(tab.locator("#label")).to_have_text("1")
    press(tab, "]")
    click_cell(tab, 4.5, 1.5)
    tab.reload()
    expect(tab.locator("#label")).to_have_text("2")
    expect(tab.locator("#inspector h3")).to_have_text("Row 5, column 2")


def test_doubts_stay_in_sight_and_a_word_list_can_be_zoomed(tab, review):
    review(WORDS, doubts=tuple(Doubt(f"Smudge {number}.") for number in range(4)))
    width = tab.locator("#crop").bounding_box()["width"]
    sharpness = tab.locator("#crop").evaluate("async (image) => (await image.decode(), image.naturalWidth)")
    for keys in ("", "++"):
        press(tab, *keys)
        expect(tab.get_by_text("Smudge 3.")).to_be_in_viewport(ratio=1)
    assert tab.locator("#crop").bounding_box()["width"] > 2 * width
    assert tab.locator("#crop").evaluate("async (image) => (await image.decode(), image.naturalWidth)") > sharpness


def test_the_page_works_where_the_system_calls_scripts_plain_text(tab, review):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    review(NURIKABE)
    expect(tab.locator("#status")).to_have_text("one solution")
    expect(tab.locator("body")).to_have_css("display", "grid")


def test_without_solutions_the_page_has_no_switch_for_them(tab, server):
    visit(tab, server.start(three_sudokus(server), solutions=False))
    expect(tab.locator("#status")).to_have_text("one solution")
    expect(tab.locator("#solved text")).to_have_count(len(SUDOKU.layer(Layer.TEXT)))
    expect(tab.locator("#key, #show-solutions").filter(visible=True)).to_have_count(0)
