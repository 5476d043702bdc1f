"""A PDF page's annotations and watermarks. Scribbles are not print, but typed text and pasted patches may be errata."""

import re

import numpy as np
import pymupdf

UNSEEN = pymupdf.PDF_ANNOT_IS_HIDDEN | pymupdf.PDF_ANNOT_IS_NO_VIEW
PATCHES = (pymupdf.PDF_ANNOT_STAMP, pymupdf.PDF_ANNOT_SQUARE)
PATCH_SAMPLE = 32
"""In pixels: the size at which a stamp or box is looked at."""
PAPER_LEVEL, MIN_PAPER = 230, 0.5
"""A patch is opaque and as light as this, over that share of its box. Tablets save handwriting as stamps too."""
MAX_QUOTE = 200  # characters
WATERMARK = re.compile(rb"/Artifact\s*<<[^<>]{0,400}/Watermark\b[^<>]{0,400}>>\s*BDC\b.{0,4000}?\bEMC\b", re.DOTALL)
"""The drawing commands that a word processor or PDF editor has marked as one."""


def hide_markup(page: pymupdf.Page) -> tuple[str, ...]:
    """Hides what was drawn over the page, in memory only. Returns notes on what is left out and what is kept."""
    where = f"Page {page.number + 1}"
    notes = [f"{where} has a watermark, which was left out."] if _remove_watermarks(page) else []
    for annotation in page.annots():
        kind = annotation.type[0]
        if annotation.flags & UNSEEN:
            continue
        if kind == pymupdf.PDF_ANNOT_FREE_TEXT:
            notes.append(f"{where} has text added to it, which was read as print: “{_quote(annotation)}”")
        elif kind in PATCHES and _is_patch(annotation):
            notes.append(f"{where} has a patch pasted on it, which was read as print.")
        else:
            if kind != pymupdf.PDF_ANNOT_TEXT:
                notes.append(f"{where} has pen marks, highlights or stamps added to it, which were left out.")
            if kind != pymupdf.PDF_ANNOT_STAMP and (comment := _quote(annotation)):
                notes.append(f"{where} has a comment attached, which may be a correction: “{comment}”")
            annotation.set_flags(annotation.flags | UNSEEN)
    return tuple(dict.fromkeys(notes))


def _remove_watermarks(page: pymupdf.Page) -> bool:
    commands, count = WATERMARK.subn(b"", page.read_contents())
    if count:  # into a new stream, since pages may share theirs
        page.parent.update_object(xref := page.parent.get_new_xref(), "<<>>")
        page.parent.update_stream(xref, commands, compress=False)
        page.set_contents(xref)
    return bool(count)


def _quote(annotation: pymupdf.Annot) -> str:
    text = " ".join(annotation.info["content"].split())
    return "".join(filter(str.isprintable, text[:MAX_QUOTE])) + "…" * (len(text) > MAX_QUOTE)


def _is_patch(annotation: pymupdf.Annot) -> bool:
    box = annotation.rect
    if box.is_empty:
        return False
    pixmap = annotation.get_pixmap(pymupdf.Matrix(PATCH_SAMPLE / box.width, PATCH_SAMPLE / box.height), alpha=True)
    pixels = np.frombuffer(pixmap.samples, np.uint8).reshape(-1, pixmap.n)
    return bool((pixels.min(axis=1) > PAPER_LEVEL).mean() > MIN_PAPER)
