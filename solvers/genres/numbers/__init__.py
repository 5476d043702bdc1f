"""Genres in which numbers or letters are written in."""
