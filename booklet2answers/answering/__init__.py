"""From a reading to its result, with the solver as the reader's witness."""

from booklet2answers.answering.result import answer

__all__ = ["answer"]
