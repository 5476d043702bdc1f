"""Variants of Sudoku, most of which have a clear meaning on other Latin squares too."""
