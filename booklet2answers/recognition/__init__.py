"""Tells which rules a grid is under, from the words round it and the marks in it."""
