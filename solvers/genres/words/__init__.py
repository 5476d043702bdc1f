"""Genres with a list of words."""
