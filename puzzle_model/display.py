"""How data shows itself in Jupyter. `puzzle_model.pictures` registers the pictures, so the data need not know of it."""

from functools import singledispatch


@singledispatch
def markup(shown: object) -> str | None:
    """SVG for a puzzle and HTML for a result; None makes Jupyter fall back on plain text."""
    return None
