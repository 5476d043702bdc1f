"""Pixels to diagrams and page text. Knows no genre."""
