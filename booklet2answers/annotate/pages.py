"""Lays the overlays on the original pages."""

import contextlib
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import pymupdf

from booklet2answers.annotate.appendix import add_appendix, link_to_penpa
from booklet2answers.annotate.cards import doubt_cards, key_cards
from booklet2answers.annotate.overlays import Located, Overlay, frame_of, overlay_for, sheet_for
from booklet2answers.annotate.painter import Painting, placed
from booklet2answers.pipeline.workers import Workers
from ingest.source import Source
from puzzle_model.diagram import Lattice
from puzzle_model.result import Booklet, Result, Status

_PAGE_FAULTS = (ArithmeticError, RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase)
_FOOTER_WIDTH = 30
"""In type sizes, at the least."""


def annotated_pdf(source: Source | None, booklet: Booklet, workers: Workers | None = None) -> bytes:
    """What finds no place on its page, and every second solution, goes on pages added at the end.

    So do the puzzles of a page that is damaged, or whose corners were edited to nonsense.
    """
    with source.as_pdf() if source else pymupdf.open() as document:
        results = [result for result in booklet.results if result.status is not Status.ABSENT]
        located: dict[int, list[tuple[Result, Lattice]]] = defaultdict(list)
        for result in results:
            if result.reading.lattice and result.reading.page <= len(document):
                located[result.reading.page].append((result, result.reading.lattice))
        whole: list[Result] = []
        drawn_pages = set()
        for number, overlay in _overlays(document, sorted(located.items()), workers):
            with contextlib.suppress(*_PAGE_FAULTS):
                whole += _annotate(document[number - 1], located[number], overlay)
                drawn_pages.add(number)
        shown = {id(result) for result in whole if result.second_solution is None}
        add_appendix(document, [result for result in results if id(result) not in shown], drawn_pages)
        return bytes(document.tobytes(garbage=1, deflate=True))


def _overlays(
    document: pymupdf.Document, pages: Sequence[tuple[int, Located]], workers: Workers | None
) -> Iterator[tuple[int, Overlay]]:
    """In order, each as soon as it is made."""
    if not pages:
        return
    with (
        contextlib.nullcontext(workers) if workers else Workers(0) as pool,
        tempfile.TemporaryDirectory(dir=pool.scratch, ignore_cleanup_errors=True) as folder,
    ):
        document.save(copy := Path(folder) / "pages.pdf")
        made = pool.in_order(overlay_for, [(copy, *page) for page in pages])
        yield from ((number, each) for (number, _), each in zip(pages, made, strict=True) if isinstance(each, Overlay))


def _annotate(page: pymupdf.Page, located: Located, overlay: Overlay) -> list[Result]:
    """Returns the results of which the page now says everything."""
    if overlay.sheet:
        _lay_over(page, overlay.sheet)
    whole = [located[index][0] for index in overlay.whole]
    if not whole and len(located) == 1 and _add_footer(page, located[0][0], with_key=not overlay.keyed):
        whole = [located[0][0]]
    for result, lattice in located:
        link_to_penpa(page, pymupdf.Rect(lattice.box) * page.derotation_matrix, result)
    return whole


def _add_footer(page: pymupdf.Page, result: Result, with_key: bool) -> bool:
    """A picture of one bare grid has no blank paper, so it is given some. Cropped pages hide what lies beyond."""
    if page.rotation or page.cropbox != page.mediabox or page.mediabox.top_left != (0, 0):
        return False
    cards = [*(key_cards(result)[:1] if with_key else ()), *(doubt_cards(result)[:1] if result.doubts else ())]
    width, top = page.rect.width, page.rect.height
    size = width / max(_FOOTER_WIDTH, *(frame_of(card).width + 2 for card in cards))
    paintings: list[Painting] = []
    for card in cards:
        paintings.append((card.items, placed((width - frame_of(card).width * size) / 2, top + size / 2, size)))
        top += (frame_of(card).height + 1) * size
    page.set_mediabox(pymupdf.Rect(0, page.rect.height - top, width, page.rect.height))
    _lay_over(page, sheet_for(page, paintings))
    return True


def _lay_over(page: pymupdf.Page, sheet: bytes) -> None:
    with pymupdf.open("pdf", sheet) as scratch:
        rotation = page.rotation
        page.set_rotation(0)
        page.show_pdf_page(page.rect, scratch, rotate=rotation)
        page.set_rotation(rotation)
        page.parent.Graftmaps.clear()  # each would keep its scratch document, half a megabyte, to the end
