"""A local page on which to compare what was read with what is printed, and to correct it."""

from booklet2answers.review.server import create_app, serve

__all__ = ["create_app", "serve"]
