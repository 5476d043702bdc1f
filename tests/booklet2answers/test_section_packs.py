"""Layouts of packs, magazines, blogs and newspapers, from surveys built by hand."""

import pytest

from booklet2answers.sections import read_layout
from booklet2answers.sections.titles import parse_title
from booklet2answers.slot import GridRef
from puzzle_model.diagram import Box, Pointer
from puzzle_model.puzzle import Rules
from puzzle_model.result import Status
from tests.surveys import FENCES, FULL, MASYU, NURIKABE, ODD, SOLVED, Sheet, examples, puzzles, slots_of

CHAT = "It rained all week, so I stayed in and made this one for you. I hope that you like it as much as I do!"
RULES = {"Masyu": MASYU, "Nurikabe": NURIKABE, "Fences": FENCES, "Garden Gnomes": ODD}


def named(slots):
    """Name, page and grid of each slot that is no example."""
    return [(s.context.section.name, s.page, s.grid and s.grid.index) for s in slots if not s.example]


def daily(page, name):
    sheet = Sheet(page).line(60, 90, f"March {page}th, 2031: {name}", bold=True).line(60, 110, "quill")
    return sheet.text(60, 150, CHAT).text(60, 190, f"Rules: {RULES[name]}")


def with_small_pair(sheet, side=5):
    return sheet.grid(700, 300, side, 40, clues=1).grid(700, 620, side, 40, SOLVED, clues=1)


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("March 4th, 2031: Masyu", "Masyu"),
        ("Tuesday, 4 March 2031 - Masyu", "Masyu"),
        ("2031-03-04 Masyu", "Masyu"),
        ("Masyu (3/4/2031)", "Masyu"),
        ("Extra Puzzle #3: Masyu | quill", "Masyu"),
        ("Day 12: Masyu by Anonymous Setter", "Masyu"),
        ("Masyu No. 214", "Masyu"),
        ("Masyu | Toroidal", "Masyu | Toroidal"),
        ("Liar 2: Masyu", "Liar 2: Masyu"),
        ("Friday: Masyu", "Masyu"),
        ("Mayan Loop", "Mayan Loop"),
    ],
)
def test_dates_series_and_authors_are_no_part_of_a_name(heading, name):
    assert parse_title(heading).name == name


def test_a_pack_has_a_puzzle_beside_its_example_on_each_page():
    slots = slots_of(*(with_small_pair(daily(page, name).grid(60, 300, 10, 55)) for page, name in enumerate(RULES, 4)))
    assert named(slots) == [(name, page, 0) for page, name in enumerate(RULES, 4)]
    assert [(s.grid.index, s.printed_solution.index) for s in slots if s.example] == [(1, 2)] * 4
    context = slots[0].context
    assert (context.authors, context.section.paragraphs) == ("quill", (CHAT, f"Rules: {MASYU}"))
    assert context.section.heading.startswith("March 4th")


def test_a_puzzle_of_its_examples_size_is_told_from_the_solved_copy():
    slots = slots_of(with_small_pair(daily(4, "Masyu").grid(60, 300, 5, 40)))
    assert (named(slots), examples(slots)) == ([("Masyu", 4, 0)], [("masyu", 1, 2)])


def test_the_puzzle_may_stand_on_the_page_after_its_rules():
    slots = slots_of(daily(4, "Masyu"), Sheet(5).grid(60, 100, 17, 50), daily(6, "Fences").grid(60, 300))
    assert named(slots) == [("Masyu", 5, 0), ("Fences", 6, 0)]


def test_a_puzzle_whose_grid_was_not_found_keeps_its_entry():
    sheets = [daily(page, name) for page, name in enumerate(RULES, 4)]
    slots = slots_of(*(sheet.grid(60, 300) for sheet in sheets[:3]), sheets[3])
    assert named(slots)[-1] == ("Garden Gnomes", 7, None)


def test_a_bold_greeting_or_the_bold_end_of_a_sentence_is_no_heading():
    sheet = Sheet().line(60, 90, "March 4th, 2031: Masyu", bold=True).line(60, 140, "Happy New Year!", bold=True)
    sheet.text(60, 160, f"{CHAT} Here is a").line(60, 178, "Masyu!", bold=True).text(60, 220, MASYU).grid(60, 300)
    assert named(slots_of(sheet)) == [("Masyu", 1, 0)]


def test_a_small_grid_beside_the_rules_is_a_puzzle_too():
    sheet = Sheet().heading(60, 80, "Masyu").text(60, 120, MASYU, width=400).grid(700, 100, 5, 25)
    assert [(s.grid.index, s.missing) for s in slots_of(sheet.grid(60, 400, 17, 45))] == [(0, None), (1, None)]


def test_a_grid_under_a_heading_that_names_no_genre_is_listed():
    cover = Sheet().line(200, 400, "Rainy Days", size=40, bold=True).line(200, 460, "six Masyu puzzles", size=24)
    pages = [
        Sheet(page).heading(60, 90, name).text(60, 130, CHAT).grid(60, 300)
        for page, name in enumerate(["Drizzle", "Downpour"], 2)
    ]
    slots = slots_of(cover, *pages)
    assert [slot.grid for slot in slots] == [GridRef(2, 0), GridRef(3, 0)]
    assert slots[0].context.document.heading == "Rainy Days six Masyu puzzles"


@pytest.mark.parametrize("words", [("Easy", "Medium", "Hard", "Expert"), ("Dawn", "Noon", "Dusk", "Night"), None])
def test_several_puzzles_share_a_title(words):
    sheet = Sheet().line(60, 60, "Nurikabe", size=30, bold=True).text(60, 110, NURIKABE)
    for index, (x, y) in enumerate([(80, 250), (560, 250), (80, 750), (560, 750)]):
        sheet.grid(x, y, 6 + index // 2 * 3, 40)
        if words:
            sheet.line(x, y - 25, words[index], size=16, bold=True)
    slots = slots_of(sheet)
    assert named(slots) == [("Nurikabe", 1, index) for index in range(4)]
    assert [slot.context.captions for slot in slots] == [(word,) if word else () for word in words or [None] * 4]
    assert not any(slot.doubts for slot in slots)


def test_each_grid_of_a_sheet_has_its_own_title():
    sheet = Sheet()
    for index, (x, y) in enumerate([(80, 150), (560, 150), (80, 750), (560, 750)]):
        sheet.line(x, y - 25, f"Sudoku #{index + 11}").grid(x, y, 9, 40)
    assert puzzles(slots_of(sheet)) == [(str(index + 11), "sudoku", 1, index) for index in range(4)]


def test_titles_may_stand_under_their_grids():
    sheet = Sheet()
    for index, name in enumerate(["Masyu", "Nurikabe", "Fences"]):
        sheet.grid(300, 80 + 400 * index).heading(300, 375 + 400 * index, name)
    assert named(slots_of(sheet)) == [("Masyu", 1, 0), ("Nurikabe", 1, 1), ("Fences", 1, 2)]


def test_a_blog_has_the_rules_after_the_grid():
    sheets = []
    for page, (name, rules) in enumerate(RULES.items(), 1):
        sheet = Sheet(page).line(60, 90, f"{name} by Anonymous Setter", size=24, bold=True).grid(200, 160, 10, 50)
        sheet.line(60, 700, "Theme", bold=True).text(60, 720, CHAT)
        sheets.append(sheet.line(60, 770, "How it works", bold=True).text(60, 790, rules))
    slots = slots_of(*sheets)
    assert named(slots) == [(name, page, 0) for page, name in enumerate(RULES, 1)]
    assert [slot.context.section.paragraphs[-1] for slot in slots] == list(RULES.values())


def test_a_paragraph_may_start_with_the_next_puzzles_name():
    sheet = Sheet().heading(60, 60, "Masyu").text(60, 100, f"Rules: {MASYU}").grid(60, 200)
    first, second = slots_of(sheet.text(60, 560, f"Nurikabe: {NURIKABE}").grid(60, 640))
    assert (first.context.section.text, second.context.section.name) == (f"Rules: {MASYU}", "Nurikabe")


def test_the_halves_of_a_hybrid_stay_under_its_heading():
    sheet = Sheet().heading(60, 60, "Pearl Islands").text(60, 100, f"Fences: {FENCES}")
    assert named(slots_of(sheet.text(60, 150, f"Nurikabe: {NURIKABE}").grid(60, 240))) == [("Pearl Islands", 1, 0)]


def test_rules_in_two_columns_are_read_down_each():
    sheet = Sheet().heading(60, 60, "Nurikabe").text(60, 100, NURIKABE, width=400).text(520, 100, CHAT, width=400)
    assert slots_of(sheet.grid(60, 240))[0].context.section.text == f"{NURIKABE} {CHAT}"


def test_a_table_of_times_is_no_grid_and_no_part_of_the_last_puzzles_text():
    table = Sheet(5).grid(100, 100, 6, 100)
    for row in range(6):
        table.line(110, 140 + 100 * row, "Easy as pie or as cake").line(510, 140 + 100 * row, "2:30")
    (slot,) = slots_of(daily(4, "Masyu").grid(60, 300), table)
    assert "cake" not in slot.context.section.text


def test_a_picture_at_the_head_of_each_page_is_a_logo():
    sheets = [daily(page, "Masyu").grid(60, 300).grid(850, 20, 4, 20, SOLVED, clues=9) for page in (4, 5)]
    assert [slot.grid for slot in slots_of(*sheets)] == [GridRef(4, 0), GridRef(5, 0)]


def sudoku_pages():
    return [Sheet(n).heading(60, 150, f"Sudoku #{n}").grid(60, 200, 9, 90, clues=n) for n in (1, 2)]


def answer_page(page, title):
    sheet = Sheet(page).line(60, 60, title, size=24, bold=True) if title else Sheet(page)
    for n in (1, 2):
        sheet.line(450 * n - 390, 120, f"Sudoku #{n}").grid(450 * n - 390, 150, 9, 30, FULL, clues=n)
    return sheet


@pytest.mark.parametrize("title", ["Answers", "SOLUTIONS", "Hints and solutions", "Solutions to issue 4"])
def test_pages_of_answers_have_no_entries(title):
    layout = read_layout([s.survey for s in (*sudoku_pages(), answer_page(3, title), answer_page(4, None))])
    assert [slot.grid for slot in layout.slots] == [GridRef(1, 0), GridRef(2, 0)]
    assert len(layout.answers) == 4
    assert "page 3; page 4" in layout.slots[-1].notes[0]


def test_puzzles_after_a_page_of_answers_are_listed():
    later = Sheet(4).heading(60, 150, "Sudoku #3").grid(60, 200, 9, 90)
    assert slots_of(*sudoku_pages(), answer_page(3, "Answers"), later)[-1].grid == GridRef(4, 0)


def test_a_solution_booklet_has_no_entries():
    layout = read_layout([Sheet().line(200, 400, "Solution Booklet", size=40).survey, answer_page(2, None).survey])
    assert (layout.slots, layout.answers) == ((), (GridRef(2, 0), GridRef(2, 1)))


def test_a_puzzle_with_its_solution_overleaf_is_no_example():
    first = Sheet().heading(60, 150, "Sudoku").grid(60, 200, 9, 90, clues=1)
    (slot,) = slots_of(first, Sheet(2).heading(60, 150, "Solution").grid(60, 200, 9, 90, FULL, clues=1))
    assert (slot.example, slot.missing, slot.printed_solution) == (False, None, GridRef(2, 0))


def test_a_picture_of_a_puzzle_and_its_solution_is_one_puzzle():
    (slot,) = slots_of(Sheet().pair(60, 100), genre=Rules("masyu"))
    assert (slot.example, slot.grid, slot.printed_solution) == (False, GridRef(1, 0), GridRef(1, 1))


@pytest.mark.parametrize("givens", [0, 0.3])
def test_two_grids_with_outside_clues_are_two_puzzles_though_one_is_empty(givens):
    sheet = Sheet().heading(60, 60, "Skyscrapers").grid(100, 200, filled=0).grid(500, 200, filled=givens)
    assert named(slots_of(sheet)) == [("Skyscrapers", 1, 0), ("Skyscrapers", 1, 1)]


def test_a_grid_too_many_is_listed_with_a_doubt():
    sheet = Sheet().heading(60, 60, "1. Masyu (5 points)").text(60, 100, MASYU).grid(100, 200, tags=["1"])
    first, second = slots_of(sheet.grid(500, 600))
    assert (first.doubts, second.label, second.example) == ((), None, False)
    assert "No heading announces" in second.doubts[0].text


def test_a_rounds_cover_reaches_its_puzzles_and_no_others():
    def cover(page, title, text):
        return Sheet(page).line(100, 300, title, size=36, bold=True).text(100, 400, text)

    def page(number):
        return Sheet(number).heading(60, 150, "Masyu").text(60, 180, MASYU).pair(250, 250)

    front = Sheet().line(100, 300, "Instruction Booklet", size=36, bold=True)
    fibs = "In this round all the given numbers are false."
    slots = slots_of(front, cover(2, "FIBS", fibs), page(3), cover(4, "SPRINT", CHAT), page(5))
    rounds = [(slot.context.round.heading, slot.context.round.text) for slot in slots if slot.example]
    assert rounds == [("FIBS", fibs), ("SPRINT", CHAT)]
    assert {slot.missing for slot in slots if not slot.example} == {Status.ABSENT}


def test_headings_in_plain_type_may_be_centred_over_their_rules():
    sheet = Sheet()
    for index, (name, rules) in enumerate(RULES.items()):
        y = 150 + 300 * index
        sheet.line(500 - len(name) * 3.4, y, name).line(500 - len(rules) * 3.4, y + 22, rules).pair(350, y + 70)
    assert [s.context.section.text for s in slots_of(sheet) if s.example] == list(RULES.values())


def test_a_label_and_its_name_may_stand_at_the_two_ends_of_a_line():
    sheet = Sheet().heading(60, 100, "PUZZLE 3 (20 points)").line(760, 96, "Masyu", size=24, bold=True)
    (slot,) = slots_of(sheet.text(60, 140, MASYU).grid(100, 300))
    assert (slot.label, slot.points, slot.rules) == ("3", 20, Rules("masyu"))


def test_a_dated_heading_needs_no_bold_type():
    sheets = [daily(page, name).grid(60, 300) for page, name in enumerate(["Masyu", "Nurikabe", "Fences"], 4)]
    faint = Sheet(7, from_ocr=True).line(60, 90, "March 7th, 2031: Garden Gnomes").line(60, 120, "Whee")
    slots = slots_of(*sheets, faint.line(60, 138, "Oh My").text(60, 170, CHAT).text(60, 210, ODD).grid(60, 300))
    assert named(slots)[-1] == ("Garden Gnomes", 7, 0)


def test_new_rules_on_a_new_page_start_a_section_though_its_heading_is_lost():
    first = Sheet().heading(60, 150, "Masyu").text(60, 180, f"Rules: {MASYU}").grid(60, 300)
    slots = slots_of(first, Sheet(2).text(60, 180, ODD).grid(60, 300))
    assert [(s.context.section.name, s.context.section.text) for s in slots] == [
        ("Masyu", f"Rules: {MASYU}"),
        ("", ODD),
    ]


@pytest.mark.parametrize("before", [[], [daily(4, "Masyu")]])
def test_a_drawing_without_square_cells_is_listed_on_its_own_page(before):
    (slot,) = slots_of(*before, Sheet(5).drawing(100, 100))
    assert (slot.page, slot.grid) == (5, None)
    assert "not square" in slot.notes[-1]


@pytest.mark.parametrize("is_found", [True, False])
def test_the_caption_of_a_solution_that_the_photo_cuts_off_hides_no_puzzle(is_found):
    sheet = Sheet(from_ocr=True).heading(100, 150, "20.15 Evening News").grid(100, 220, 9, 90)
    sheet.line(820, 1060, "Solution")
    if is_found:
        sheet.grid(760, 1100, 7, 38, FULL, cols=6)
    assert puzzles(slots_of(sheet, genre=Rules("sudoku"))) == [(None, "sudoku", 1, 0)]


def test_an_emblem_over_a_heading_is_neither_its_grid_nor_a_puzzle():
    sheet = Sheet().grid(60, 40, 3, 22, SOLVED).line(140, 60, "OPEN", size=30, bold=True)
    (slot,) = slots_of(sheet.heading(60, 135, "7. Masyu (5 points)").text(60, 170, MASYU).grid(100, 480))
    assert (slot.label, slot.grid, slot.context.section.text) == ("7", GridRef(1, 1), MASYU)


def test_a_subtitle_and_a_short_rule_are_not_lost():
    sheet = Sheet().heading(60, 150, "1. Masyu (5 points)").line(60, 172, "Toroidal", bold=True).text(60, 200, MASYU)
    (slot,) = slots_of(sheet.line(60, 250, "One circle lies.").grid(100, 480))
    assert (slot.context.captions, slot.context.section.paragraphs) == (("Toroidal",), (MASYU, "One circle lies."))


def test_a_table_after_the_last_puzzle_does_not_make_it_an_example():
    table = Sheet(6).drawing(60, 100, 800)
    for row in range(10):
        table.line(100, 120 + 60 * row, "March").line(400, 120 + 60 * row, f"0:1{row}")
    first = with_small_pair(daily(4, "Masyu").grid(60, 300, 10, 55))
    last = daily(5, "Fences").grid(60, 300, 10, 55).line(60, 900, "The example is online")
    assert named(slots_of(first, last, table)) == [("Masyu", 4, 0), ("Fences", 5, 0)]


def test_a_list_of_dominoes_that_is_set_as_a_grid_has_no_entry():
    sheet = Sheet(4).heading(60, 90, "Dominoes").text(60, 130, "Divide the grid into dominoes, each of two cells.")
    assert named(slots_of(sheet.grid(60, 400, 7, cols=6, filled=FULL).grid(340, 400, 7, cols=4))) == [
        ("Dominoes", 4, 0)
    ]


def test_headings_of_a_scan_need_be_only_a_little_larger_than_their_text():
    sheet = Sheet(4, from_ocr=True)
    for top, name in ((100, "Thermo Sudoku"), (500, "Garden Gnome Sudoku"), (900, "Killer Sudoku")):
        sheet.line(60, top, name, size=16.5).text(60, top + 30, f"Follow Sudoku rules. {ODD}", width=260)
        sheet.grid(500, top - 20, 6)
    assert [name for name, _, _ in named(slots_of(sheet))] == ["Thermo Sudoku", "Garden Gnome Sudoku", "Killer Sudoku"]


def test_a_circled_number_beside_a_grid_is_no_tag():
    sheet = Sheet(4).heading(60, 90, "1. Masyu (5 points)").text(60, 130, MASYU).grid(60, 200)
    sheet.heading(60, 700, "2. Fences (5 points)").text(60, 740, FENCES).grid(60, 800)
    sheet.pointers.append(Pointer(Box(380, 220, 420, 260), (400, 240), None, "2"))
    assert named(slots_of(sheet)) == [("Masyu", 4, 0), ("Fences", 4, 1)]


def test_a_heading_may_list_the_genres_whose_rules_follow():
    first = Sheet(4).heading(60, 90, "May 1st, 2031: Masyu, Fences").text(60, 150, f"Masyu Rules: Draw a loop. {MASYU}")
    second = Sheet(5).text(60, 150, f"Fences Rules: {FENCES}").grid(60, 300)
    assert named(slots_of(first.grid(60, 300), second)) == [("Masyu", 4, 0), ("Fences", 5, 0)]
