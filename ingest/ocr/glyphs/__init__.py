"""Reads the numbers, letters and words that detectors cut out of a page."""

from ingest.ocr.glyphs.network import STAR
from ingest.ocr.glyphs.reading import glance, legibility, read_spots
from ingest.ocr.glyphs.splitting import Glyph

__all__ = ["STAR", "Glyph", "glance", "legibility", "read_spots"]
