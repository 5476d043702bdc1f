"""The reading of a puzz.link URL or a Penpa+ link."""

from copy import deepcopy

from booklet2answers.answering.second_look import TRY_SHARE
from booklet2answers.recognition.names import parse_rules
from booklet2answers.recognition.weighing import recognise
from booklet2answers.slot import Candidate, Context, Passage
from booklet2answers.wording import whereabouts
from puzzle_model import links, penpa
from puzzle_model.clues.catalogue import kinds
from puzzle_model.expected import ANYTHING
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt, Reading, Status
from solvers.catalogue import rule_set, usual_rule_sets
from solvers.solve import solve

_ANSWER = "Answer: "


def link_reading(url: str, given: Rules | None, timeout: float) -> Reading:
    if penpa.is_link(url):
        return _from_penpa(penpa.decode(url), given, timeout)
    layouts = {rules: genre.link for rules in usual_rule_sets() if (genre := rule_set(rules)) and genre.link}
    puzzle = links.decode(url, layouts)
    return (
        Reading(puzzle.rules, puzzle) if puzzle.rules in layouts else Reading(puzzle.rules, missing=Status.UNSUPPORTED)
    )


def _from_penpa(document: penpa.Document, given: Rules | None, timeout: float) -> Reading:
    """Its title, tags and rules are weighed like a page's heading and text."""
    not_rules = (_ANSWER, *(f"{kind.name}: " for kind in kinds().values()))
    paragraphs = tuple(line for line in document.sketch.remarks if not line.startswith(not_rules))
    named = parse_rules(document.title)
    if not given and (genre := rule_set(named)) and paragraphs == (genre.summary,):
        return _under(document, Candidate(named))
    name = document.title or " ".join(document.tags)
    recognition = recognise(Context(section=Passage(name, name, paragraphs, 1), authors=document.author), given)
    for reading in (_under(document, candidate) for candidate in recognition.candidates):
        if reading.puzzle and solve(reading.puzzle, TRY_SHARE * timeout).status is Status.UNIQUE:
            return reading
    return _under(document, recognition.taken)


def _under(document: penpa.Document, candidate: Candidate) -> Reading:
    genre = rule_set(candidate.rules)
    puzzle, unexplained = penpa.puzzle_in(deepcopy(document), candidate.rules, genre.expects if genre else ANYTHING)
    puzzle = puzzle.changed(
        {place: value for place, value in candidate.stated.items() if not puzzle.layer(place.layer)}
    )
    doubts = list(candidate.doubts)
    if genre and unexplained:
        where = whereabouts(unexplained, puzzle.grid)
        places = tuple(Place(Layer.TEXT, *cell) for cell in unexplained if cell in puzzle.grid)
        doubts.append(Doubt(f"The link draws something {where} that {genre.names[0]} has no use for.", places))
    answer = next((line.removeprefix(_ANSWER) for line in document.sketch.remarks if line.startswith(_ANSWER)), None)
    return Reading(candidate.rules, puzzle, answer_paragraph=answer, doubts=tuple(doubts), notes=candidate.notes)
