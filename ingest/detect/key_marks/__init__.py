"""The marks that say which part of a solution is the key."""

from ingest.detect.key_marks.designated import check_key_dots, read_key_marks

__all__ = ["check_key_dots", "read_key_marks"]
