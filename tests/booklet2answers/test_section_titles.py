"""The text of a heading: labels, points, authors, and the name of a rule set."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from booklet2answers.recognition.names import Fit, identify, name_key, namesakes, parse_rules
from booklet2answers.sections.titles import parse_title
from puzzle_model.puzzle import Rules
from solvers import catalogue

FUZZ = settings(max_examples=200, derandomize=True, deadline=None, database=None)


def parts(text, damaged=False):
    title = parse_title(text, damaged)
    return " ".join(map(str, title.numbering.labels)), title.name, title.points


@pytest.mark.parametrize(
    ("text", "labels", "name", "points"),
    [
        (
            "7-8. Blokus (Given Set) [Anonymous Setter, Guest Setter] (3, 41 points)",
            "7 8",
            "Blokus (Given Set)",
            (3, 41),
        ),
        ("C.2.9—C.2.11: Masyu", "C.2.9 C.2.10 C.2.11", "Masyu", ()),
        ("C.2.9 - C.2.10 : Easy As", "C.2.9 C.2.10", "Easy As", ()),
        ("4) LITS .......... 15 points", "4", "LITS", (15,)),
        ("W7 Battleships 1 point", "W7", "Battleships", (1,)),
        ("6.1+6.2 Cave 10+15 points", "6.1 6.2", "Cave", (10, 15)),
        ("1, 2 & 3. Tapa (3 x 20 pts)", "1 2 3", "Tapa", (20, 20, 20)),
        ("03.01-03.02 Tapa 2.5 / 4 Points", "03.01 03.02", "Tapa", (2.5, 4)),
        ("Puzzle 3: Akari by Anonymous Setter", "3", "Akari", ()),
        ("Round 2, Puzzle 3 – Akari [40]", "3", "Akari", (40,)),
        ("Kakuro | Author: Åda Nørth | Points: 30", "", "Kakuro", (30,)),
        ("5. Paint by Numbers (9 points)", "5", "Paint by Numbers", (9,)),
        ("5. Nurikabe Off by One", "5", "Nurikabe Off by One", ()),
        ("5. Nurikabe [Pairs]", "5", "Nurikabe [Pairs]", ()),
        ("5. Fillomino (123) (9 points)", "5", "Fillomino (123)", (9,)),
        ("5. Tapa 2 20 points", "5", "Tapa 2", (20,)),
        ("5. Easy as 123 20 points", "5", "Easy as 123", (20,)),
        ("2-1 Snake", "2-1", "Snake", ()),
        ("Puzzle 3 - 20 points", "3", "", (20,)),
        ("20 pts 4. Snake", "4", "Snake", (20,)),
        ("4-5. Snake 20 + 35", "4 5", "Snake", (20, 35)),
        ("4. Snake [Anonymous Setter (setter1)] (9 Poin s)", "4", "Snake", (9,)),
        ("Puzzle 6 (15+50) Snake", "6", "Snake", (15, 50)),
        ("3D Snake", "", "3D Snake", ()),
        ("(12 Points)", "", "", (12,)),
    ],
)
def test_a_heading_falls_into_its_parts(text, labels, name, points):
    assert parts(text) == (labels, name, points)


@pytest.mark.parametrize(
    "text",
    [
        "l0-11. Masyu [Anonymous Setter] (5, 18 points)",
        "1O-1l, Masyu (Anonymous Setter] (S, l8 polnts)",
        "| 10-11. Masyu [Anonymous Setter (5,18 points",
        "10-11. Μasyu {Anonymous Setter] 5. 18 po nts)",
    ],
)
def test_a_heading_survives_ocr(text):
    assert parts(text, damaged=True) == ("10 11", "Masyu", (5, 18))


@pytest.mark.parametrize(
    ("name", "genre", "variants"),
    [
        ("Shading: Nurikabe", "nurikabe", ""),
        ("Fences (Slitherlink)", "slitherlink", ""),
        ("Corral / Cave", "cave", ""),
        ("Easy as ABCD", "easy-as-abc", ""),
        ("EASY AS...", "easy-as-abc", ""),
        ("Classic Sudoku", "sudoku", ""),
        ("Tapa II", "tapa", ""),
        ("Star Battle (2 stars)", "star-battle", ""),
        ("Yin & Yang", "yin-yang", ""),
        ("Slitherlink Off by One", "slitherlink", "off-by-one"),
        ("Knapp Daneben Skyscrapers", "skyscrapers", "off-by-one"),
        ("Battleship (Different Fleet)", "battleships", "different-fleet"),
        ("Blokus (Given Set, Polygraph)", "blokus", "given-set polygraph"),
        ("Polygraph", "polygraph", ""),
        ("Double Domino", "double-domino", ""),
        ("LITS + Putteria (Permaculture)", "lits+putteria", "permaculture"),
        ("Fillomino (Blokus)", "fillomino", "blokus"),
        ("Moon or Sun (Two Loops)", "moon-or-sun", "two-loops"),
    ],
)
def test_names(name, genre, variants):
    assert parse_rules(name) == Rules(genre, tuple(variants.split()))


def test_every_rule_set_is_known_by_what_we_call_it():
    for rules in catalogue.usual_rule_sets():
        assert parse_rules(str(rules)) == rules
    for genre in catalogue.genres().values():
        for name in genre.names:
            sharing, _ = namesakes(name_key(name))
            assert genre.id in sharing
            assert {identify(name, damaged).rules for damaged in (False, True)} == {Rules(sharing[0])}
        assert identify(genre.names[0]).rules == Rules(genre.id)


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize(
    "name",
    [
        *("LITSO", "LITS+", "Twopa", "Nuribou", "Snakes", "Hexominous", "Kakurasu", "Tapa?", "Sudoku X", "Hydra"),
        *("Liar Masyu", "Masyu Loop", "Tapa (LITS)", "Slitherlink - Hexagonal", "Slitherlink / Cave", "Twin: Tapa"),
        *("Nurikabe [Pairs]", "Skyscraper Pairs", "Star Battleships", "Easy as LITS", "Cave + Tapa", "Mini Coral"),
        *("Yajilin-Shapes", "Maxi Loop + Masyu", "Loop (Tapa)", "Sudoku 3D", "Hexominoes", "Nanro Pairs"),
    ],
)
def test_a_further_word_or_letter_never_passes_as_the_plain_genre(name, damaged):
    assert catalogue.rule_set(identify(name, damaged).rules) is None


@pytest.mark.parametrize(
    ("name", "meant", "fit"),
    [
        ("IITS", "LITS", Fit.SAME_SHAPES),
        ("Nurikabe (0ff-by-0ne", "Nurikabe (Off-by-One)", Fit.SAME_SHAPES),
        ("Nurikabe Off-by-One)", "Nurikabe (Off-by-One)", Fit.EXACT),
        ("Τapa", "Tapa", Fit.EXACT),
        ("Masvu", "Masyu", Fit.NEAR),
        ("Skyscraers (Off-by-Onc)", "Skyscrapers (Off-by-One)", Fit.NEAR),
        ("Blous (Given Set)", "Blokus (Given Set)", Fit.FAR),
    ],
)
def test_a_name_survives_ocr(name, meant, fit):
    named = identify(name, damaged=True)
    assert (named.rules, named.fit) == (parse_rules(meant), fit)


def test_a_clean_text_is_taken_at_its_word():
    assert parse_rules("Masvu") == Rules("masvu")


_PIECES = st.sampled_from([*"0123456789.,-+x()[]/:#lO ", "Masyu", "points", "Puzzle ", " by ", "Off-by-One", "B."])


@FUZZ
@given(st.one_of(st.text(max_size=80), st.lists(_PIECES, max_size=40).map("".join)), st.booleans())
def test_any_text_gives_a_bounded_title_and_a_safe_id(text, damaged):
    title = parse_title(text, damaged)
    rules = identify(title.name, damaged).rules
    assert len(title.numbering.labels) <= 30 >= len(title.points)
    assert rules.genre and set("".join((rules.genre, *rules.variants))) <= set(
        "abcdefghijklmnopqrstuvwxyz0123456789+?-"
    )


@FUZZ
@given(
    st.sampled_from(["", "3.", "B.2.", "X"]),
    st.integers(1, 60),
    st.lists(st.integers(1, 300), min_size=2, max_size=5),
    st.sampled_from(["-", "—", " - "]),
    st.sampled_from([". ", ") ", ": ", " "]),
    st.sampled_from([", ", "+", " + "]),
    st.booleans(),
)
def test_labels_and_points_come_back_as_they_were_set(prefix, first, points, dash, stop, joiner, damaged):
    labels = [f"{prefix}{first + step}" for step in range(len(points))]
    text = f"{labels[0]}{dash}{labels[-1]}{stop}Cave ({joiner.join(map(str, points))} points)"
    assert parts(text, damaged) == (" ".join(labels), "Cave", tuple(points))
