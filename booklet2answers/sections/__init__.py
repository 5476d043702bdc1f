"""Reads a booklet's structure from its text: which puzzles it announces, under which rules, and where they stand."""

from booklet2answers.sections.slots import find_slots

__all__ = ["find_slots"]
