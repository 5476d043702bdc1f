"""What a run tells of itself while it works."""

from puzzle_model.result import Result


class Progress:
    """Says nothing; the command line has one that does."""

    def begin(self, stage: str, steps: int) -> None:
        """A stage starts."""

    def step(self, result: Result | None = None) -> None:
        """A page is done, or a puzzle with this result."""
