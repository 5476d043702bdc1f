"""Tesseract behind one wrapper: glyphs, prose, and the visible text of a PDF as further evidence."""
