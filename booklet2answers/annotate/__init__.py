"""The solution booklet: the original pages with solutions, keys and doubts drawn in."""

from booklet2answers.annotate.pages import annotated_pdf

__all__ = ["annotated_pdf"]
