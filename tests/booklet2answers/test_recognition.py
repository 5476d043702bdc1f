"""Which rules the words round a grid name, and with what doubt."""

from dataclasses import replace
from pathlib import Path

import pytest

from booklet2answers.recognition.names import known_rules
from booklet2answers.recognition.parameters import read_parameters
from booklet2answers.recognition.rule_text import rule_sentences
from booklet2answers.recognition.weighing import recognise
from booklet2answers.slot import Context, Passage
from puzzle_model.errors import BookletError
from puzzle_model.puzzle import Rules
from solvers import catalogue

MASYU = (
    "Draw a single loop through the centres of some cells. It turns on every black circle and runs straight through "
    "the cells before and after. It runs straight through every white circle and turns in a cell next to it."
)
MINES = "Hide mines in some empty cells. A number counts the mines in the eight cells around it."
BOXES = "Write 1 to 9 once in every row, column and outlined box."
CHAT = "My cat sat on the grid today, so I drew a symmetric one! Can you beat her time?"


def passage(name, *paragraphs):
    return Passage(name, name, paragraphs, 1)


def section(name, *paragraphs, **others):
    return Context(section=passage(name, *paragraphs), **others)


def best(context):
    recognition = recognise(context)
    return (*recognition.candidates, recognition.taken)[0]


@pytest.mark.parametrize("heading", ["Masyu", "Hard Masyu 10x10", "Masyu for Grandma", "Masyu (Lisbon 2004)"])
def test_harmless_words_in_a_heading_and_chat_are_no_doubt(heading):
    found = best(section(heading, CHAT, f"Rules: {MASYU}", "Hint: Start with the odd circles in the corner."))
    assert (found.rules, found.doubts) == (Rules("masyu"), ())


@pytest.mark.parametrize(
    ("heading", "added"),
    [
        ("Masyu (Full)", "The loop visits all cells."),
        ("Moonlit Masyu", "A moonlit circle may be passed by."),
        ("Hexa Masyu", ""),
        ("Masyu (Tapa)", ""),
    ],
)
def test_a_further_word_that_names_a_variant_leaves_the_puzzle_unsupported(heading, added):
    recognition = recognise(section(heading, f"{MASYU} {added}"))
    assert catalogue.rule_set(recognition.taken.rules) is None
    assert Rules("masyu") not in [candidate.rules for candidate in recognition.candidates]


@pytest.mark.parametrize(
    ("heading", "text", "variants"),
    [
        ("Thermo", "Classic Sudoku rules apply. Digits rise along each thermometer from its bulb.", ("thermo",)),
        ("Skyscrapers", "Apply the Sudoku rules. A clue counts the buildings seen from there.", ("skyscrapers",)),
        ("Killer", "Follow Diagonal Sudoku rules. Digits in a cage add up to its number.", ("diagonal", "killer")),
    ],
)
def test_a_variants_name_takes_its_genre_from_the_rules_that_apply(heading, text, variants):
    assert recognise(section(heading, text)).taken.rules == Rules("sudoku", variants)


def test_rules_under_a_fancy_name_are_known_by_their_wording():
    recognition = recognise(section("Grandma's Necklace", MASYU))
    assert recognition.taken.rules == Rules("grandmas-necklace")
    assert recognition.candidates[0].rules == Rules("masyu")
    assert all(doubt.on_wording for doubt in recognition.candidates[0].doubts)


def test_the_wording_decides_between_genres_of_one_name():
    for genre in ("nurikabe", "shimaguni"):
        assert best(section("Islands", catalogue.genres()[genre].summary)).rules == Rules(genre)


def test_a_changed_rule_is_a_doubt_that_no_example_can_settle():
    (doubt,) = best(section("Masyu", f"{MASYU} The loop may cross itself.")).doubts
    assert "may cross itself" in doubt.text
    assert doubt.on_rules and not doubt.on_wording


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Slitherlink", "the loop uses", "the loop does not use"),
        ("Double Choco", "perhaps turned or mirrored", "never turned or mirrored"),
        ("Nanro (Off-by-One)", "one more or one less", "two more or two less"),
        ("Cave", "the cell itself included", "not counting the cell itself"),
    ],
)
def test_a_rule_that_is_negated_or_has_another_number(name, old, new):
    summary = catalogue.rule_set(known_rules(name)).summary
    assert not best(section(name, summary)).doubts
    assert best(section(name, summary.replace(old, new))).doubts


@pytest.mark.parametrize(("caption", "is_doubted"), [("Toroidal", True), ("hexagonal", True), ("by A. Setter", False)])
def test_a_caption_that_names_a_variant(caption, is_doubted):
    recognition = recognise(section("Masyu", MASYU, captions=(caption,)))
    assert {bool(each.doubts) for each in (recognition.taken, *recognition.candidates)} == {is_doubted}


def test_a_rounds_cover_brings_a_variant():
    cover = passage("Fibs", "All given numbers in this round are one more or one less than the true ones.")
    found = best(section("Minesweeper", MINES, round=cover))
    assert (found.rules, found.doubts) == (Rules("minesweeper", ("off-by-one",)), ())


def test_a_long_text_under_an_unknown_name_leaves_no_room_for_a_guess():
    story = "Somebody has told a story to three friends, and each of them remembers it in another order. " * 4
    assert not recognise(section("Tall Tales", story)).is_open


def test_the_documents_title_names_the_genre_unless_it_names_several():
    found = recognise(section("", document=passage("Fifty Masyu Puzzles")))
    assert (found.taken.rules, found.taken.doubts) == (Rules("masyu"), ())
    assert recognise(section("", document=passage("Masyu, Tapa and Others"))).is_open


@pytest.mark.parametrize(("heading", "is_doubted"), [("Morning Dew", False), ("Two Loops", True), ("Liar", True)])
def test_a_puzzle_of_a_pack_of_one_genre_may_have_a_title_of_its_own(heading, is_doubted):
    found = best(section(heading, document=passage("Fifty Masyu Puzzles")))
    assert (found.rules, bool(found.doubts)) == (Rules("masyu"), is_doubted)


def test_in_a_sudoku_contest_a_variant_needs_no_word_sudoku():
    text = f"{BOXES} A clue outside counts the digits that are seen from there, as higher ones hide lower ones."
    found = best(section("Skyscrapers", text, document=passage("Village Sudoku Cup")))
    assert (found.rules, found.doubts) == (Rules("sudoku", ("skyscrapers",)), ())


@pytest.mark.parametrize(
    ("heading", "text", "options", "is_doubted"),
    [
        (
            "XV Sudoku",
            "An X joins digits with the sum 10, a V those with 5. All are given.",
            ["all-marks-given"],
            False,
        ),
        ("XV Sudoku", "An X joins digits with the sum 10, a V those with 5.", [], True),
        ("Kropki Sudoku", "A black dot marks a double. Not all dots are given.", ["marks-may-be-missing"], False),
        ("Odd Sudoku", "Gray cells hold odd digits.", ["gray-is-odd"], False),
        ("Odd-Even Sudoku", "Gray cells are even, white cells odd.", ["gray-is-even", "white-is-the-opposite"], False),
    ],
)
def test_switches_come_from_the_text(heading, text, options, is_doubted):
    found = best(section(heading, f"{BOXES} {text}"))
    assert (list(found.stated.values()), bool(found.doubts)) == (options, is_doubted)


@pytest.mark.parametrize(
    ("genre", "text", "value"),
    [
        ("coins", "Lay a coin of 1, 2, 5, 10 or 20 cents in each cell.", "1 2 5 10 20"),
        ("magic-snail", "Write the letters F, O, X once in each row.", "FOX"),
        ("password-path", "The letters along the path run F-O-X-F-O-X-...", "FOX"),
        ("arithmetic-square", "Work from left to right.", "left-to-right"),
        ("arithmetic-square", "Multiplication is done before addition.", "multiply-first"),
    ],
)
def test_parameters_of_further_genres(genre, text, value):
    assert list(read_parameters(catalogue.genres()[genre], "", [text]).values()) == [value]


def test_an_example_may_name_just_two_shapes_of_the_bank():
    text = "Place some of the pentominoes (L and U in the example)."
    assert len(read_parameters(catalogue.genres()["pentopia"], "", [text], for_example=True)) == 2


def test_rewording_a_genre_loses_no_parameter():
    genre = catalogue.genres()["star-battle"]
    reworded = replace(genre, task="Twinkle.", rules=tuple(type(rule)("So be it.") for rule in genre.rules))
    assert list(read_parameters(reworded, "", ["Each row has one star."]).values()) == ["1"]


def test_a_rule_among_chat_is_kept():
    rule = "Not all cells need to be used by a line!"
    assert rule_sentences([CHAT, f"Rules: {MINES}", f"Note: {rule}"])[-1] == rule


def test_a_users_variant_is_recognised_like_ours():
    context = section("Masyu (Full)", f"{MASYU} The loop visits all cells.")
    assert catalogue.rule_set(recognise(context).taken.rules) is None
    catalogue.use_files([Path(__file__).parents[2] / "docs" / "examples" / "full_masyu.py"])
    try:
        found = best(context)
    finally:
        catalogue.use_files([])
    assert (found.rules, found.doubts) == (Rules("masyu", ("full",)), ())


@pytest.mark.parametrize("heading", ["Masyu (black and white circles)", "Masyu with no numbers"])
def test_a_heading_that_says_what_the_grid_shows_names_no_variant(heading):
    found = best(section(heading, MASYU))
    assert found.rules == Rules("masyu")
    assert [doubt.on_wording for doubt in found.doubts] == [True]


@pytest.mark.parametrize(("series", "is_plain"), [("One Long Summer, C", True), ("A Hexagonal Summer, C", False)])
def test_a_series_before_the_name_is_harmless_unless_it_may_change_the_rules(series, is_plain):
    found = best(section(f"{series}: Masyu", MASYU))
    assert ((found.rules, found.doubts) == (Rules("masyu"), ())) is is_plain


@pytest.mark.parametrize("example", [False, True])
def test_only_an_example_can_be_cleared_of_what_its_round_says(example):
    cover = passage("Twins", "In all puzzles of this round, some clues belong to the grid next door.")
    (doubt,) = recognise(section("Masyu", MASYU, round=cover), example=example).taken.doubts
    assert doubt.on_wording is example


def test_a_terse_wording_under_a_fancy_name_leaves_the_choice_to_the_grid():
    text = "Complete the grid: every row, column and 3x3 area holds each number between 1 and 9 once."
    assert Rules("sudoku") in [each.rules for each in recognise(section("Ninefold", text)).candidates]


@pytest.mark.parametrize(
    ("added", "variants"),
    [
        ("Each main diagonal holds them once too.", ("diagonal",)),
        ("The main diagonals may repeat digits.", ()),
    ],
)
def test_a_variant_that_only_the_text_states(added, variants):
    assert best(section("Sudoku", f"{BOXES} {added}")).rules == Rules("sudoku", variants)


def test_a_variant_is_not_suggested_by_a_text_that_lacks_its_arithmetic():
    text = f"{BOXES} Shaded cells must hold different digits."
    suggested = {variant for each in recognise(section("Sudoku", text)).candidates for variant in each.rules.variants}
    assert "extra-regions" in suggested and "renban" not in suggested


def test_a_variants_name_stands_for_a_rule_set_only_if_it_tells_the_genre():
    assert known_rules("Sumscrapers") == Rules("skyscrapers", ("sums",))
    assert known_rules("Killer") == Rules("sudoku", ("killer",))
    for name in ("Sums", "Inequalities"):
        with pytest.raises(BookletError, match="name its genre too"):
            known_rules(name)


def test_a_cage_that_allows_repeats_is_a_doubt_whatever_condition_follows():
    text = f"{BOXES} Each dashed cage adds up to its clue."
    assert not best(section("Killer Sudoku", text)).doubts
    assert best(section("Killer Sudoku", f"{text} Digits may repeat inside a cage if the other rules allow it.")).doubts
