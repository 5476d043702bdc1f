from booklet2answers import correct
from booklet2answers.answering import answer, second_look
from puzzle_model.diagram import Box, Finding
from puzzle_model.notation import puzzle_from_data
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading, Status
from solvers.solve import Outcome
from tests.solvers.tiny_boards import fixture

PARAGRAPH = "Write the marked rows. Use 'O' for shaded and 'X' for unshaded cells."
CORNER = Place(Layer.TEXT, 2, 0)


def result(text, *findings, genre="nurikabe", paragraph=PARAGRAPH):
    data = {"rows": len(text), "cols": len(text[0].split()), "text": text, "key-row": "1"}
    puzzle = puzzle_from_data(Rules(genre), data)
    unsure = tuple(
        Finding(place, puzzle.clues.get(place, ""), confidence, Box(0, 0, 1, 1), tuple(others.items()))
        for place, confidence, others in findings
    )
    return answer(Reading(puzzle.rules, puzzle, answer_paragraph=paragraph, findings=unsure))


def nurikabe(corner):
    return ["1 . . 2", ". . . .", f"{corner} . . ."]


def test_a_repair_is_a_doubt_with_its_place_and_both_readings():
    repaired = result(nurikabe(8), (CORNER, 0.7, {"9": 0.2, "3": 0.1}))
    assert (repaired.status, repaired.key) == (Status.UNIQUE, "XOXX")
    (doubt,) = repaired.doubts
    assert doubt.places == (CORNER,)
    assert all(words in doubt.text for words in ("row 3, column 1", "like 8", "as 3"))
    assert answer(repaired.reading).doubts == repaired.doubts
    assert correct(repaired, {CORNER: "3"}).is_settled


def test_a_clearly_printed_broken_puzzle_is_not_repaired():
    broken = result(nurikabe(8), (CORNER, 0.9995, {"3": 0.0005}))
    assert (broken.status, broken.key) == (Status.NONE, None)
    assert "no solution" in broken.doubts[0].text


def test_two_cheap_repairs_with_different_solutions_are_no_repair():
    place = Place(Layer.TEXT, 0, 0)
    assert result(["9 . . ."], (place, 0.5, {"2": 0.3})).status is Status.UNIQUE
    assert result(["9 . . ."], (place, 0.5, {"2": 0.3, "3": 0.2})).status is Status.NONE


def test_an_uncertain_clue_is_a_doubt_only_where_its_rival_solves_too():
    assert result(nurikabe(3), (CORNER, 0.7, {"8": 0.3})).is_settled
    (doubt,) = result(["2 . . ."], (Place(Layer.TEXT), 0.7, {"3": 0.3})).doubts
    assert "may be 3" in doubt.text


def test_an_illegible_clue_is_a_doubt_even_though_it_solves():
    assert "hardly legible" in result(nurikabe(3), (CORNER, 0.1, {})).doubts[0].text


def test_an_uncertain_key_mark_is_a_doubt():
    assert "key arrow at row 2" in result(nurikabe(3), (Place(Layer.KEY_ROW, 1), 0.8, {"yes": 0.2})).doubts[0].text


def test_several_solutions_say_where_they_differ_and_whether_the_key_does():
    differing = result([". 2 .", ". . ."])
    assert differing.status is Status.MULTIPLE and differing.second_solution
    assert differing.key is None
    assert "not the same" in differing.doubts[0].text
    same = result(["1 . .", ". . .", ". . ."], genre="minesweeper", paragraph="Write how many clue cells each row has.")
    assert same.key == "100"
    assert "is the same in all" in same.doubts[0].text


def test_a_paragraph_that_is_not_understood_gives_the_solution_with_a_doubt_and_no_key():
    unkeyed = result(nurikabe(3), paragraph="Hum the tune of the shaded cells.")
    assert unkeyed.solution and unkeyed.key is None
    assert unkeyed.doubts[0].text.startswith("No key")


def test_a_two_digit_length_is_doubted_unless_the_paragraph_says_how_to_write_it():
    text, paragraph = ["1" + " ." * 10], "In the marked rows, give the length of each shaded block."
    in_full, last_digit = (result(text, paragraph=paragraph + more) for more in ("", " Use only the last digit."))
    assert (in_full.key, len(in_full.doubts), last_digit.key, last_digit.doubts) == ("10", 1, "0", ())


def test_a_rival_under_which_the_solution_still_holds_needs_no_solving(monkeypatch):
    monkeypatch.setattr("booklet2answers.answering.second_look.solve", lambda *_: 1 / 0)
    assert result(nurikabe(3), (CORNER, 0.7, {"?": 0.3})).is_settled


def test_nor_does_a_letter_of_a_pentomino_that_may_not_be_there(monkeypatch):
    monkeypatch.setattr("booklet2answers.answering.second_look.solve", lambda *_: 1 / 0)
    puzzle = fixture(Rules("pentominous"))
    place = next(place for place in puzzle.clues if place.layer is Layer.TEXT)
    unsure = Finding(place, puzzle.clues[place], 0.9, Box(0, 0, 1, 1), (("", 0.1),))
    assert answer(Reading(puzzle.rules, puzzle, findings=(unsure,))).is_settled


def test_an_uncertain_letter_of_a_shape_is_a_doubt_where_the_key_gives_it():
    puzzle, letter = fixture(Rules("statue-park")), Place(Layer.SHAPE_LETTER, 0)
    puzzle = puzzle.changed({Place(Layer.KEY_ROW, row): "yes" for row in range(puzzle.grid.rows)})
    paragraph = "For each marked row, enter the letter of the shape in each cell. Use X for empty cells."
    unsure = Finding(letter, puzzle.clues[letter], 0.7, Box(0, 0, 1, 1), (("J", 0.3),))
    answered = answer(Reading(puzzle.rules, puzzle, answer_paragraph=paragraph, findings=(unsure,)))
    assert puzzle.clues[letter] in answered.key
    assert [doubt.places for doubt in answered.doubts] == [(letter,)]


def test_the_likeliest_repair_gets_more_of_a_short_time_than_the_others(monkeypatch):
    limits = []
    monkeypatch.setattr(second_look, "solve", lambda _, seconds: limits.append(seconds) or Outcome(Status.NONE))
    unsure = Finding(CORNER, "8", 0.7, Box(0, 0, 1, 1), (("9", 0.2), ("3", 0.1)))
    assert second_look.find_repair(fixture(Rules("nurikabe")), [unsure], 2.0) is None
    assert limits == [0.5, 0.3]
