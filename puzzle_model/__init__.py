"""Frozen, typed data that every other package speaks, and its file, link and picture forms."""
