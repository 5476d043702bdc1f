"""Layouts of competition and instruction booklets, from surveys built by hand."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from booklet2answers.sections.furniture import read_sheets
from booklet2answers.sections.heading_signs import find_headings
from booklet2answers.slot import GridRef
from puzzle_model.grid import Side
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Status
from tests.surveys import FENCES, FULL, MASYU, NURIKABE, ODD, SOLVED, Sheet, examples, puzzles, slots_of

KEY = "Answer: Write down the marked rows, with T for a turn and S for a straight."


def tagged_page(heading="1-2. Masyu [Anonymous Setter] (10, 25 points)", page=1, from_ocr=False):
    sheet = Sheet(page, from_ocr).heading(60, 150, heading).text(60, 180, MASYU, width=560)
    return sheet.text(60, 230, KEY, width=560).line(60, 260, "Example Answer: TSST, STTS")


def test_tags_name_the_grids_whatever_their_order():
    sheet = tagged_page().grid(120, 400, tags=["2a", "2b"]).grid(560, 400, tags=["1a", "1b"])
    first, second = slots_of(sheet)
    assert (first.label, first.points, first.grid) == ("1", 10, GridRef(1, 1))
    assert (second.label, second.points, second.grid) == ("2", 25, GridRef(1, 0))
    assert first.answer_paragraph == KEY.removeprefix("Answer: ")
    assert first.example_answer == "TSST, STTS"
    assert not (first.doubts or first.notes or first.missing)


def test_of_a_pair_the_unsolved_copy_is_the_example():
    sheet = tagged_page().pair(680, 170, cell=20).grid(120, 400, tags=["1"]).grid(560, 400, tags=["2"])
    assert examples(slots_of(sheet)) == [("masyu", 0, 1)]


def test_a_lone_example_never_stands_in_for_a_puzzle_that_was_not_found():
    slots = slots_of(tagged_page().grid(780, 170, 5, 20, filled=SOLVED).grid(120, 400, tags=["1"]))
    assert puzzles(slots) == [("1", "masyu", 1, 1), ("2", "masyu", 1, None)]
    assert slots[1].missing is Status.UNREADABLE
    assert not examples(slots)
    assert slots[0].solved_examples == (GridRef(1, 0),)


def test_the_last_grid_takes_the_last_label():
    slots = slots_of(tagged_page().grid(120, 400).grid(560, 400, tags=["1a"]))
    assert puzzles(slots) == [("1", "masyu", 1, 1), ("2", "masyu", 1, 0)]
    assert not slots[1].doubts


def test_tags_that_clash_leave_a_doubt():
    sheet = tagged_page("1-3. Masyu (1, 2, 3 points)").grid(120, 400, tags=["2"]).grid(560, 400, tags=["2"])
    slots = slots_of(sheet.grid(120, 800, tags=["3"]))
    assert [bool(slot.doubts) for slot in slots] == [True, True, False]


def test_a_grid_short_among_unlabelled_ones_leaves_a_doubt():
    found, lost = slots_of(tagged_page().grid(120, 400))
    assert "position" in found.doubts[0].text
    assert lost.missing is Status.UNREADABLE


def test_a_booklet_without_tags_is_read_in_order():
    slots = slots_of(tagged_page().grid(560, 400).grid(120, 400))
    assert puzzles(slots) == [("1", "masyu", 1, 1), ("2", "masyu", 1, 0)]
    assert not any(slot.doubts for slot in slots)


def test_a_tag_before_a_strip_of_circles_belongs_to_the_grid_over_it():
    sheet = tagged_page().grid(120, 400).grid(440, 400).tag(430, 705, "1").tag(110, 705, "2")
    assert puzzles(slots_of(sheet)) == [("1", "masyu", 1, 1), ("2", "masyu", 1, 0)]


def test_a_tag_over_a_word_list_does_not_name_the_example_above_it():
    sheet = tagged_page("1. Word Search (5 points)").grid(760, 170, 5, 20).grid(80, 320, 10)
    assert puzzles(slots_of(sheet.tag(800, 330, "1", Side.BOTTOM))) == [("1", "word-search", 1, 1)]


def test_a_section_runs_on_under_a_running_head():
    sheets = [tagged_page().grid(120, 400, tags=["1"]), Sheet(2).grid(120, 200)]
    for sheet in sheets:
        sheet.line(60, 50, "7 Spring Open, Round 2", size=24, inverted=True)
        sheet.line(60, 1350, "This sheet is recycled paper and may be kept")
    slots = slots_of(*sheets)
    assert puzzles(slots) == [("1", "masyu", 1, 0), ("2", "masyu", 2, 0)]
    assert not any(slot.doubts for slot in slots)


def test_a_section_does_not_run_over_pages_that_were_left_out():
    slots = slots_of(tagged_page().grid(120, 400, tags=["1"]), Sheet(5).grid(120, 200, tags=["9"]))
    assert puzzles(slots) == [("1", "masyu", 1, 0), ("2", "masyu", 1, None), ("9", "unknown", 5, 0)]


def test_a_grid_set_beside_the_next_heading_follows_its_tag():
    sheet = tagged_page().grid(120, 400, tags=["1"]).heading(60, 720, "3. Nurikabe (5 points)")
    sheet.text(60, 750, NURIKABE, width=400).grid(600, 650, tags=["2"]).grid(120, 900, tags=["3"])
    assert puzzles(slots_of(sheet)) == [("1", "masyu", 1, 0), ("2", "masyu", 1, 1), ("3", "nurikabe", 1, 2)]


def test_a_grid_whose_heading_was_lost_is_doubted():
    slots = slots_of(
        tagged_page("1. Masyu (10 points)").grid(120, 400, tags=["1"]), Sheet(2).grid(120, 400, tags=["2"])
    )
    assert [(slot.label, bool(slot.doubts)) for slot in slots] == [("1", False), ("2", True)]


def test_a_repeated_heading_inherits_the_rules():
    first = Sheet().heading(60, 150, "1. Star Battle (5 points)").grid(120, 400, tags=["1"])
    first.text(60, 180, "Put two stars in each row, column and region of the grid.").text(60, 220, KEY)
    second = Sheet(2).heading(60, 150, "2. Star Battle (9 points)").grid(120, 400, tags=["2"])
    slot = slots_of(first, second)[1]
    assert slot.stated == {Place(Layer.COUNT): "2"}
    assert slot.answer_paragraph


def test_a_lost_answer_paragraph_is_a_doubt():
    sheets = [tagged_page(f"{n}. Masyu (5 points)", n).grid(120, 400, tags=[str(n)]) for n in (1, 2)]
    third = (
        Sheet(3, from_ocr=True)
        .heading(60, 150, "3. Nurikabe (5 points)")
        .text(60, 180, NURIKABE)
        .grid(120, 400, tags=["3"])
    )
    assert ["Answer" in str(slot.doubts) for slot in slots_of(*sheets, third)] == [False, False, True]


def captioned_page(*labels):
    sheet = Sheet(2).heading(350, 80, "A.2.4—A.2.6: Nurikabe").text(130, 120, NURIKABE)
    sheet.line(150, 220, f"Puzzle {labels[0]} (2 Points)").grid(100, 250)
    sheet.line(600, 220, f"Puzzle {labels[1]} (4 Points)").grid(550, 250)
    return sheet.line(150, 760, f"Puzzle {labels[2]}").line(155, 780, "(7.5 Points)").grid(300, 600, 9)


def test_captions_give_labels_and_points():
    cover = Sheet().heading(300, 300, "Round 2: Old Friends").grid(400, 60, 3, 30)
    for row, name in enumerate(["Masyu", "Nurikabe", "Nurikabe", "Nurikabe"]):
        cover.line(200, 700 + 30 * row, f"A.2.{3 + row} {name}").line(500, 700 + 30 * row, "4 points")
    slots = slots_of(cover, captioned_page("A.2.4", "A.2.5", "A.2.6"))
    assert [(slot.label, slot.points, slot.grid.index) for slot in slots] == [
        ("A.2.4", 2, 0),
        ("A.2.5", 4, 1),
        ("A.2.6", 7.5, 2),
    ]


def test_misprinted_captions_are_notes():
    slots = slots_of(captioned_page("B.2.1", "B.2.2", "B.2.6"))
    assert [slot.label for slot in slots] == ["A.2.4", "A.2.5", "A.2.6"]
    assert all(slot.notes and not slot.doubts for slot in slots)


def test_captions_under_their_grids():
    sheet = Sheet().heading(60, 80, "Nurikabe").text(60, 120, NURIKABE).grid(300, 200).grid(300, 530)
    sheet.line(400, 500, "Puzzle 8").line(400, 830, "Puzzle 9")
    assert puzzles(slots_of(sheet)) == [("8", "nurikabe", 1, 0), ("9", "nurikabe", 1, 1)]


def test_an_unknown_genre_is_listed_with_the_points_of_captions_that_have_no_grid():
    sheet = Sheet().heading(60, 80, "1-2: Garden Gnomes (Hex)").text(60, 120, ODD)
    slots = slots_of(sheet.line(150, 220, "Puzzle 1 (2 points)").line(600, 220, "Puzzle 2 (6 points)"))
    assert [(slot.rules, slot.points, slot.missing) for slot in slots] == [
        (Rules("garden-gnomes", ("hex",)), points, Status.UNSUPPORTED) for points in (2, 6)
    ]


def test_a_table_with_sentences_is_no_grid():
    sheet = tagged_page("1. Masyu (10 points)").grid(50, 170, 4, 45).grid(300, 500, 4, 40)
    assert puzzles(slots_of(sheet)) == [("1", "masyu", 1, 1)]


@pytest.mark.parametrize("damaged", ["l3-l4. Masyu", "18-14. Masyu", "1314. Masyu", "13 14. Masyu", "13-74, Masyu"])
def test_a_damaged_label_is_mended_from_the_sequence(damaged):
    headings = ["12. Masyu (3 points)", f"{damaged} (4, 5 points)", "15. Masyu (6 points)"]
    sheets = [tagged_page(heading, page, from_ocr=True).grid(120, 400) for page, heading in enumerate(headings, 1)]
    sheets[1].grid(560, 400)
    assert [(slot.label, slot.rules.genre) for slot in slots_of(*sheets)] == [(str(n), "masyu") for n in range(12, 16)]


def test_a_lost_dot_in_a_label_is_mended_from_the_captions():
    sheet = captioned_page("A.2.4", "A.2.5", "A.2.6")
    sheet.lines[0], sheet.from_ocr = Sheet().heading(350, 80, "A.24-A.2.6: Nurikabe").lines[0], True
    assert [slot.label for slot in slots_of(sheet)] == ["A.2.4", "A.2.5", "A.2.6"]


def test_an_author_whose_brackets_were_lost_is_known_from_other_headings():
    second = tagged_page("3. Masyu Anonymous Seiter (4 points)", 2, from_ocr=True).grid(120, 400)
    assert slots_of(tagged_page(from_ocr=True), second)[-1].rules == Rules("masyu")


SECTIONS = (("Masyu", MASYU), ("Garden Gnomes", ODD), ("Fences", FENCES))
IDS = ["masyu", "garden-gnomes", "slitherlink"]


def in_one_line(sheet, y, number, name):
    sheet.heading(60, y, f"{number}) {name}").heading(820, y, "15 points")


def in_a_bar(sheet, y, number, name):
    sheet.line(60, y, f"R2.{number}", inverted=True).line(130, y, name.upper(), inverted=True)
    sheet.line(500, y, "Anonymous Setter", inverted=True).line(820, y, "15 pts", inverted=True)


def bare(sheet, y, number, name):
    sheet.heading(60, y, name)


def not_prominent(sheet, y, number, name):
    sheet.line(60, y, name)


def label_over_name(sheet, y, number, name):
    sheet.line(60, y - 20, f"Puzzle {number}", bold=True).heading(60, y, name)


def author_under_name(sheet, y, number, name):
    sheet.heading(60, y - 22, f"{number}. {name} (15 points)").heading(60, y, "Anonymous Setter")


def with_subtitle(sheet, y, number, name):
    sheet.heading(60, y - 22, f"{number}. {name} (15 points)").line(60, y, "An old favourite", bold=True)


def with_by(sheet, y, number, name):
    sheet.heading(60, y, f"Puzzle {number}: {name} by Anonymous Setter - 15 Points")


def author_in_round_brackets(sheet, y, number, name):
    sheet.heading(60, y, f"2-{number} {name} (Anonymous Setter) [15]")


def wrapped(sheet, y, number, name):
    sheet.heading(60, y - 22, f"{number}. {name} [Anonymous Setter,").heading(60, y, "Guest Setter] (15 points)")


@pytest.mark.parametrize(
    "set_heading",
    [
        in_one_line,
        in_a_bar,
        bare,
        not_prominent,
        label_over_name,
        author_under_name,
        with_subtitle,
        with_by,
        author_in_round_brackets,
        wrapped,
    ],
)
def test_an_instruction_booklet_has_examples_and_absent_puzzles(set_heading):
    sheet = Sheet()
    for index, (name, rules) in enumerate(SECTIONS):
        y = 170 + 350 * index
        set_heading(sheet, y, index + 1, name)
        sheet.text(60, y + 30, rules).pair(250, y + 90)
    slots = slots_of(sheet)
    assert examples(slots) == [(genre, 2 * index, 2 * index + 1) for index, genre in enumerate(IDS)]
    assert [(slot.rules.genre, slot.missing) for slot in slots if not slot.example] == [(g, Status.ABSENT) for g in IDS]
    assert not any(slot.doubts for slot in slots)


def test_a_table_with_name_rules_and_example_side_by_side():
    sheet = Sheet()
    for index, (name, rules) in enumerate(SECTIONS):
        y = 170 + 200 * index
        sheet.heading(40, y, name).text(220, y, rules, width=380).pair(650, y - 10)
    assert examples(slots_of(sheet)) == [(genre, 2 * index, 2 * index + 1) for index, genre in enumerate(IDS)]


@pytest.mark.parametrize("places", [[(50, 200), (50, 700), (530, 200)], [(50, 200), (530, 200), (50, 700)]])
def test_two_columns(places):
    sheet = Sheet().heading(380, 100, "Round 4: Loops and Others")
    for (x, y), (name, rules) in zip(places, SECTIONS, strict=True):
        sheet.heading(x, y, name).line(x + 340, y, "20 points").text(x, y + 30, rules, width=420).pair(x + 40, y + 110)
    assert sorted(examples(slots_of(sheet))) == sorted((g, 2 * i, 2 * i + 1) for i, g in enumerate(IDS))


def test_an_example_at_the_head_of_a_column_ends_the_column_before():
    sheet = Sheet().heading(50, 150, "1. Masyu").text(50, 180, MASYU, width=420).pair(90, 260)
    sheet.heading(50, 1150, "2. Fences").text(50, 1180, FENCES, width=420).pair(570, 150)
    sheet.heading(530, 400, "3. Nurikabe").text(530, 430, NURIKABE, width=420).pair(570, 520)
    assert examples(slots_of(sheet)) == [("masyu", 0, 1), ("slitherlink", 2, 3), ("nurikabe", 4, 5)]


def test_captions_tell_a_stacked_solution_from_its_example():
    sheet = Sheet().heading(60, 150, "1. Masyu").text(60, 180, MASYU)
    sheet.line(330, 240, "Solution").grid(300, 265, 5, 25).line(330, 420, "Example").grid(300, 445, 5, 25)
    assert examples(slots_of(sheet)) == [("masyu", 1, 0)]


def test_a_lone_example_in_an_instruction_booklet_gets_a_slot_but_its_bank_does_not():
    sheet = Sheet().heading(300, 60, "Instruction Booklet").heading(60, 150, "1. Masyu (5 points)").text(60, 180, MASYU)
    assert examples(slots_of(sheet.grid(300, 265, 6, 30).grid(600, 265, 2, 20, cols=3))) == [("masyu", 0, None)]


def test_a_large_table_on_the_next_page_does_not_make_an_example_a_picture():
    sheet = Sheet().heading(300, 60, "Instruction Booklet").heading(60, 150, "1. Masyu (5 points)").text(60, 180, MASYU)
    assert ("masyu", 0, 1) in examples(slots_of(sheet.pair(300, 265), Sheet(2).grid(100, 200, 12)))


def test_a_scanned_list_of_points_swallows_neither_the_title_over_it_nor_the_heading_under_it():
    sheet = Sheet(from_ocr=True).line(300, 150, "Round 5: Fibs", size=28, bold=True)
    for row, name in enumerate(("Masyu", "Nurikabe", "Fences")):
        sheet.line(160, 200 + 28 * row, f"5.{row + 1} {name} ........ 20 points", size=18)
    sheet.heading(60, 300, "5.1 Masyu (20 points)").text(60, 330, MASYU).pair(300, 400)
    (headings,) = find_headings(read_sheets([sheet.survey])).values()
    assert [heading.box.top for heading in headings] == [150, 300]


def test_a_caption_that_is_a_genres_name_does_not_start_a_section():
    sheet = (
        Sheet().heading(60, 150, "1. Minesweeper").text(60, 180, "A number counts the mines in the cells around it.")
    )
    assert examples(slots_of(sheet.line(300, 235, "5 Mines", bold=True).pair(300, 265))) == [("minesweeper", 0, 1)]


def test_a_rounds_preamble_casts_doubt_on_that_round_only():
    sheets = [Sheet(1), Sheet(2)]
    sheets[0].heading(300, 150, "Round 5: Fibs").text(60, 190, "In this round one clue in each puzzle is false.")
    for sheet in sheets:
        sheet.heading(60, 300, "1. Masyu").text(60, 330, MASYU).pair(250, 400)
        sheet.heading(60, 600, "2. Fences").text(60, 630, FENCES).pair(250, 700)
    assert [bool(slot.doubts) for slot in slots_of(*sheets) if slot.example] == [True, True, False, False]


def test_a_given_genre_overrides_the_heading_and_its_doubts():
    sheet = Sheet().heading(60, 150, "1. Masyu (5 points)").text(60, 180, f"{MASYU} One circle is wrong.").grid(90, 300)
    assert slots_of(sheet)[0].doubts
    (slot,) = slots_of(sheet, genre=Rules("nurikabe"))
    assert (slot.rules, slot.label, slot.doubts) == (Rules("nurikabe"), "1", ())


def test_a_bare_grid_asks_for_a_genre():
    (slot,) = slots_of(Sheet().grid(100, 100))
    assert (slot.rules, slot.missing) == (Rules("unknown"), Status.UNSUPPORTED)
    assert "--genre" in slot.doubts[0].text


@pytest.mark.parametrize("title", ["SUDOKU", "Weather", "12. Across"])
def test_in_a_newspaper_only_the_dominant_grid_counts(title):
    sheet = Sheet(from_ocr=True).grid(100, 100, 9, 80).heading(100, 900, title).grid(100, 960, 9, 25, filled=FULL)
    sheet.text(400, 960, "Fill the grid so that no row holds a digit twice.", width=400)
    found = [slot for slot in slots_of(sheet, genre=Rules("sudoku")) if slot.grid]
    assert [(slot.grid.index, slot.label, slot.example, slot.missing) for slot in found] == [(0, None, False, None)]


_TEXTS = st.sampled_from(
    [MASYU, KEY, "1-2. Masyu (3, 4 points)", "Puzzle 2", "(5 points)", "Solution", "Round 3", "Tapa", "2a", "-", "7."]
)
_X, _Y = st.integers(0, 900), st.integers(0, 1300)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.integers(0, 1), _X, _Y, _TEXTS, st.sampled_from([10, 14, 22])), max_size=12),
    st.lists(
        st.tuples(st.integers(0, 1), _X, _Y, st.integers(1, 6), st.sampled_from(["", "1", "2a", "?"])), max_size=6
    ),
    st.booleans(),
)
def test_any_page_gives_each_grid_to_at_most_one_slot(lines, grids, from_ocr):
    sheets = [Sheet(1, from_ocr), Sheet(2, from_ocr)]
    for page, x, y, text, size in lines:
        sheets[page].line(x, y, text, size)
    for page, x, y, side, tag in grids:
        sheets[page].grid(x, y, side, tags=[tag])
    slots = slots_of(*sheets)
    used = [ref for slot in slots for ref in (slot.grid, slot.printed_solution) if ref]
    assert len(used) == len(set(used))
    assert all(slot.missing or slot.grid.page == slot.page for slot in slots)


def test_a_grid_that_the_photo_cuts_off_is_left_out():
    sheet = Sheet(from_ocr=True).grid(20, 100, 9, 60)
    sheet.grid(700, 100, 9, 60, cols=5)
    assert puzzles(slots_of(sheet, genre=Rules("sudoku"))) == [(None, "sudoku", 1, 0)]


def test_a_lone_number_by_a_grid_is_its_label_but_one_among_clues_is_not():
    sheet = tagged_page().grid(120, 400).grid(560, 400).line(130, 375, "2").line(570, 375, "1")
    assert puzzles(slots_of(sheet)) == [("1", "masyu", 1, 1), ("2", "masyu", 1, 0)]
    sheet.line(95, 450, "3").line(535, 450, "4")
    assert puzzles(slots_of(sheet)) == [("1", "masyu", 1, 0), ("2", "masyu", 1, 1)]


def test_what_ocr_makes_of_an_examples_marks_is_no_heading():
    sheet = tagged_page(from_ocr=True).line(560, 210, "OOOQ OO", size=18, bold=True)
    assert all(slot.answer_paragraph for slot in slots_of(sheet.grid(120, 400).grid(560, 400)))


def test_rules_may_follow_their_example():
    sheet = Sheet()
    for index, (name, rules) in enumerate(SECTIONS):
        y = 170 + 350 * index
        sheet.heading(60, y, name).pair(100, y + 40).text(60, y + 190, rules)
    slots = slots_of(sheet)
    assert examples(slots) == [(genre, 2 * index, 2 * index + 1) for index, genre in enumerate(IDS)]
    assert not any(slot.doubts for slot in slots)


def test_a_heading_may_be_the_last_line_of_its_page():
    first = Sheet().heading(60, 150, "1. Masyu").text(60, 180, MASYU).pair(250, 250).heading(60, 1200, "2. Gnomes")
    second = Sheet(2).text(60, 150, ODD).pair(250, 250)
    assert examples(slots_of(first, second)) == [("masyu", 0, 1), ("gnomes", 0, 1)]


def test_a_caption_and_a_word_of_its_drawing_are_no_heading():
    sheet = Sheet().heading(60, 100, "4-5: Gnomes").text(60, 130, ODD).grid(100, 300).grid(560, 330)
    sheet.line(100, 270, "Puzzle 4 (3 Points)").line(560, 270, "Puzzle 5 (6 Points)").line(620, 252, "OUT", bold=True)
    assert [(slot.label, slot.rules.genre, slot.points) for slot in slots_of(sheet)] == [
        ("4", "gnomes", 3),
        ("5", "gnomes", 6),
    ]


def test_the_first_word_of_a_list_is_no_heading():
    sheet = Sheet().heading(60, 100, "1. Word Search (5 points)").text(60, 130, "Find the listed words in the grid.")
    sheet.line(60, 420, "BIRCH", bold=True).line(60, 480, "TEAK", bold=True).grid(180, 380)
    assert puzzles(slots_of(sheet)) == [("1", "word-search", 1, 0)]


def test_what_ocr_makes_of_a_bank_does_not_cut_a_section_from_its_answer_paragraph():
    sheet = Sheet(from_ocr=True).heading(60, 100, "7. Masyu (5 points)").text(60, 130, MASYU)
    sheet.line(700, 175, "1 T oP", size=34).text(60, 230, NURIKABE).text(60, 280, KEY).grid(100, 400)
    assert [slot.answer_paragraph for slot in slots_of(sheet)] == [KEY.removeprefix("Answer: ")]


def test_a_line_that_starts_with_by_stays_in_its_paragraph():
    sheet = Sheet().heading(60, 100, "1. Nurikabe (5 points)").text(60, 130, NURIKABE).grid(100, 400)
    sheet.line(60, 200, "Answer: In the marked rows, write O for each cell that is covered")
    (slot,) = slots_of(sheet.line(60, 218, "by water and X for each cell that is not."))
    assert slot.answer_paragraph.endswith("that is not.")


def test_a_caption_with_points_wins_against_a_bare_number_that_stands_nearer():
    sheet = Sheet(from_ocr=True).heading(60, 100, "7: Nurikabe").text(60, 130, NURIKABE).grid(100, 300)
    sheet.line(300, 240, "Puzzle 7 (20 points)").line(385, 300, "(111)")
    assert puzzles(slots_of(sheet)) == [("7", "nurikabe", 1, 0)]


def test_a_caption_too_many_moves_no_other_caption_off_its_grid():
    sheet = Sheet().heading(60, 60, "1-3: Nurikabe").text(60, 90, NURIKABE).grid(780, 120, 3, 30)
    sheet.grid(100, 300).grid(560, 280).grid(330, 700)
    sheet.line(150, 270, "Puzzle 1 (5 points)").line(610, 250, "Puzzle 2 (6 points)")
    sheet.line(200, 820, "Puzzle 3").line(200, 838, "(7 points)").line(620, 830, "(2 points)")
    assert [(slot.label, slot.grid.index) for slot in slots_of(sheet) if slot.label] == [("1", 1), ("2", 2), ("3", 3)]


def test_the_word_under_a_grid_and_the_next_caption_are_no_heading():
    sheet = Sheet().heading(60, 60, "Nurikabe").text(60, 90, NURIKABE).grid(100, 200).grid(100, 560)
    sheet.line(180, 170, "1 (5 points)").heading(110, 495, "WORLD").line(180, 525, "2 (6 points)")
    assert puzzles(slots_of(sheet)) == [("1", "nurikabe", 1, 0), ("2", "nurikabe", 1, 1)]
