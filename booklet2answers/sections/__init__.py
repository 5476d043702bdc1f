"""Reads a booklet's structure from its text: which puzzles it announces, under which rules, and where they stand."""

from booklet2answers.sections.slots import Layout, find_slots, read_layout

__all__ = ["Layout", "find_slots", "read_layout"]
