"""The links on which a puzzle can be played."""

from dataclasses import replace

from booklet2answers.wording import title
from puzzle_model import links, penpa
from puzzle_model.expected import ANYTHING
from puzzle_model.result import Result, Status
from puzzle_model.solution import Solution
from solvers.catalogue import rule_set


def with_links(result: Result) -> Result:
    """The Penpa+ link checks a solver's answer if there is exactly one."""
    reading, genre = result.reading, rule_set(result.reading.rules)
    if reading.puzzle is None:
        return result
    rules = [genre.summary] if genre else list(reading.rules_text)
    if paragraph := reading.answer_paragraph:
        rules.append(f"Answer: {' '.join(paragraph.split())}")
    expected, blank = (genre.expects, genre.answer.blank) if genre else (ANYTHING, Solution())
    document = penpa.document_of(
        reading.puzzle, expected, blank, result.solution if result.status is Status.UNIQUE else None, rules
    )
    url = links.encode(reading.puzzle, genre.link) if genre and genre.link else None
    named = replace(document, title=title(reading.rules), author=reading.authors)
    return replace(result, url=url, penpa=penpa.encode(named))
