"""Genres in which objects or shapes are placed."""
