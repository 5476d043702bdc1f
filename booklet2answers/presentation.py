"""How a result is named and styled wherever it is shown as a picture."""

from puzzle_model.drawing import Style
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading, Status
from solvers import catalogue

STATUS_WORDS = {
    Status.UNIQUE: "one solution",
    Status.MULTIPLE: "several solutions",
    Status.NONE: "no solution",
    Status.UNKNOWN: "not solved in time",
    Status.UNSUPPORTED: "rules not known",
    Status.UNREADABLE: "not read",
    Status.ABSENT: "not printed",
}


def style_for(rules: Rules) -> Style:
    genre = catalogue.rule_set(rules)
    return Style().suited_to(genre.look, genre.expects) if genre else Style()


def label_of(reading: Reading) -> str:
    return reading.label or ("Example" if reading.example else "Puzzle")
