import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_model import files, links
from puzzle_model.errors import InputError
from puzzle_model.notation import puzzle_to_data
from puzzle_model.place import PRESENT, Layer, Option, Place
from puzzle_model.puzzle import Rules
from solvers.catalogue import rule_set, usual_rule_sets
from solvers.checking import check
from solvers.solve import solve

LAYOUTS = {rules: rule_set(rules).link for rules in usual_rule_sets() if rule_set(rules).link}
PUZZLES = [files.load(path).readings[0].puzzle for path in sorted(Path("fixtures/puzzles").glob("*.json"))]


def decode(query):
    return links.decode(f"https://puzz.link/p?{query}", LAYOUTS)


@pytest.mark.parametrize(
    ("query", "layer", "expected"),
    [
        ("nurikabe/2/2/-12h.", "text", ["18  .", " .  ?"]),
        ("slither/2/2/83g", "text", ["3 .", "3 ."]),
        ("masyu/2/2/ji", "mark", ["@ .", "o @"]),
        ("lits/2/2/o0", "regions", ["1 2", "1 2"]),
        ("skyscrapers/2/2/g2j1g", "outside", {"top": ". 2", "right": "1 ."}),
        ("yajilin/2/2/a31a12", "arrow", [". <", ". ^"]),
        ("tapa/2/2/aeh9", "text", ["    2,2       .", "      . 1,1,1,1"]),
        ("kakuro/2/1/la34", "across", [". . .", "4 . ."]),
        ("tentaisho/2/1/g1g", "dot", ["0.5 1 black"]),
        ("statuepark/2/1/0/1/22s", "shape", ["##/#."]),
    ],
)
def test_sections_are_decoded(query, layer, expected):
    assert puzzle_to_data(decode(query))[layer] == expected


def test_anglers_have_a_url_only_where_every_cell_is_used():
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.rules.genre == "anglers")
    assert links.encode(puzzle, LAYOUTS[puzzle.rules]) is None
    full = puzzle.changed({Place(Layer.OPTION): Option.ALL_CELLS_USED})
    assert links.decode(links.encode(full, LAYOUTS[puzzle.rules]), LAYOUTS) == full


@pytest.mark.parametrize(
    "puzzle", [p for p in PUZZLES if p.rules in LAYOUTS and p.rules.genre != "anglers"], ids=lambda p: str(p.rules)
)
def test_a_fixture_comes_back_through_its_url(puzzle):
    beyond_puzz_link = {
        "blokus": Layer.MARK,
        "kakuro": Layer.TEXT,
        "lits": Layer.MARK,
        "star-battle": Layer.MARK,
        "simple-loop": Layer.named("given-line"),
    }
    puzzle = puzzle.changed(
        {place: "" for place in puzzle.clues if place.layer is beyond_puzz_link.get(puzzle.rules.genre)}
    )
    decoded = links.decode(links.encode(puzzle, LAYOUTS[puzzle.rules]), LAYOUTS)
    assert solve(puzzle).status is solve(decoded).status
    assert check(decoded, solve(puzzle).solutions[0]) == []


@pytest.mark.parametrize("query", ["masyu/f/2/2/00", "masyu/v:/2/2/00", "aquarium/2/2/00/j", "tawa/2/2/00"])
def test_other_rules_never_pass_as_ours(query):
    assert rule_set(decode(query).rules) is None


def test_no_url_is_given_for_what_puzz_link_cannot_hold():
    puzzle = decode("nurikabe/2/2/1i")
    assert links.encode(puzzle, LAYOUTS[puzzle.rules]) == "https://puzz.link/p?nurikabe/2/2/1i"
    assert links.encode(puzzle.changed({Place(Layer.BORDER_RIGHT): PRESENT}), LAYOUTS[puzzle.rules]) is None
    assert rule_set(Rules("nurikabe", ("off-by-one",))).link is None


@pytest.mark.parametrize("url", ["http://pzv.jp/p.html?mashu_edit/2/2/ji", "https://pzprxs.vercel.app/p?pearl/2/2/ji/"])
def test_other_hosts_and_names(url):
    assert links.is_url(url)
    assert links.decode(url, LAYOUTS) == decode("masyu/2/2/ji")


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(sorted(layout.types[0] for layout in LAYOUTS.values())),
    st.text("0123456789abfgz-+./A", max_size=14),
)
def test_any_body_gives_a_puzzle_or_one_clear_error(kind, body):
    with contextlib.suppress(InputError):
        assert decode(f"{kind}/3/4/{body}").grid.rows in (4, 5)


@pytest.mark.parametrize(
    "query",
    ["sudoku/8/8/1", "sudoku/10/10/1", "sudoku/12/12/1", "lits/3/2/a0", "coral/2/2/0", "skyscrapers/2/2/."],
)
def test_no_url_is_given_where_puzz_link_has_other_rules(query):
    puzzle = decode(query)
    assert links.encode(puzzle, LAYOUTS[puzzle.rules]) is None


def test_a_pentominous_may_have_black_cells():
    puzzle = decode("pentominous/3/2/ck")
    assert puzzle.clues == {Place(Layer.FILL): "black"}
    assert links.encode(puzzle, LAYOUTS[puzzle.rules]).endswith("/ck")


@pytest.mark.parametrize(
    "url",
    [
        "https://puzz.link/p?masyu%2F2%2F2%2Fji=&tracking=1",
        "https://example.org/editor/?m=solve&p=https://puzz.link/p?masyu/2/2/ji",
        "https://example.org/editor/#m=solve&p=https://puzz.link/p?masyu/2/2/ji",
    ],
)
def test_a_url_that_another_site_has_passed_on(url):
    assert links.decode(url, LAYOUTS) == decode("masyu/2/2/ji")


def test_a_pentopia_that_shows_no_shapes_is_played_with_the_pentominoes():
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.rules == Rules("pentopia"))
    assert not puzzle.bank
    assert len(links.decode(links.encode(puzzle, LAYOUTS[puzzle.rules]), LAYOUTS).bank) == 12
