"""Penpa+ links to puzzles and back. A link is only ever decoded, never opened."""

from puzzle_model.penpa.document import Document, decode, encode, is_link
from puzzle_model.penpa.puzzles import document_of, puzzle_in

__all__ = ["Document", "decode", "document_of", "encode", "is_link", "puzzle_in"]
