"""What lies under a grid's clues: fills, borders and holes."""

from ingest.detect.ground.reading import find_holes, read_ground

__all__ = ["find_holes", "read_ground"]
