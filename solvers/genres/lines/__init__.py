"""Genres in which loops or paths are drawn."""
