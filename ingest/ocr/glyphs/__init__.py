"""Reads the numbers, letters and words that detectors cut out of a page."""

from ingest.ocr.glyphs.reading import read_spots

__all__ = ["read_spots"]
