"""How a result is named and styled wherever it is shown to a person."""

from puzzle_model.drawing import Style
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading, Result, Status
from solvers import catalogue

_STATUS_WORDS = {
    Status.UNIQUE: "one solution",
    Status.MULTIPLE: "several solutions",
    Status.NONE: "no solution",
    Status.UNKNOWN: "not solved in time",
    Status.UNSUPPORTED: "rules not known",
    Status.UNREADABLE: "not read",
    Status.ABSENT: "not printed",
}


def needs_look(result: Result) -> bool:
    return not result.is_settled and result.status not in (Status.UNSUPPORTED, Status.ABSENT)


def status_words(result: Result) -> str:
    return "in doubt" if result.status is Status.UNIQUE and result.doubts else _STATUS_WORDS[result.status]


def style_for(rules: Rules) -> Style:
    genre = catalogue.rule_set(rules)
    return Style().suited_to(genre.answer.blank, genre.expects) if genre else Style()


def label_of(reading: Reading) -> str:
    return reading.label or ("Example" if reading.example else "Puzzle")


def name_on_page(reading: Reading) -> str:
    """For a list, in which a puzzle with no label needs its page."""
    return reading.label or f"the {label_of(reading).lower()} on page {reading.page}"
