"""Finds the grids of a page, from its pixels alone."""

from ingest.detect.lattice.search import find_drawings, find_lattices

__all__ = ["find_drawings", "find_lattices"]
