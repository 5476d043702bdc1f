"""Makes docs/genres.md and every picture in docs/images: `python -m tests.typeset.manual`."""

import io
import re
import tempfile
import threading
from itertools import groupby
from pathlib import Path

import pymupdf
from PIL import Image

import booklet2answers
from benchmarks.generate import file_stem
from booklet2answers.annotate import annotated_pdf
from booklet2answers.output.presentation import style_for
from booklet2answers.review.server import create_app, listen
from booklet2answers.wording import title
from ingest.source import open_source
from puzzle_model import files
from puzzle_model.drawing import to_svg
from puzzle_model.pictures import draw_puzzle
from solvers import catalogue
from tests.scanning import scan_pdf
from tests.typeset.browser import chromium, settle
from tests.typeset.sample import PDF, ROOT, sample_booklet, solution_of

DOCS = ROOT / "docs"
_INTRODUCTION = """# Genres

These are the rule sets that booklet2answers reads and solves, each with a solved puzzle from
[fixtures/puzzles](../fixtures/puzzles): clues in black, the solution in colour. `--genre` takes an id or any of the
names, with variants in brackets, and `booklet2answers genres WORD` searches them.
Variants combine, wherever they have a clear meaning. [Adding a genre](adding-a-genre.md) takes one file.
`python -m tests.typeset.manual` writes this page from the genres' own files.
"""
_PIXELS_TO_A_CELL = 22
_PICTURES_IN_A_ROW = 4
_UNTESTED = {
    "blokus", "coins", "hydra", "lakes", "lits+putteria", "magic-summer", "maxi-loop+country-road",
    "pentomino-placement", "word-search", "yin-yang-area-division",
    "ambiguous", "consecutive-pairs", "crossings", "different-fleet", "double", "given-superset", "permaculture",
    "polygraph",
}  # fmt: skip


def genre_pictures():
    pictures = {}
    for rules in catalogue.usual_rule_sets():
        puzzle = files.load(ROOT / f"fixtures/puzzles/{file_stem(rules)}.json").readings[0].puzzle
        pictures[rules] = draw_puzzle(puzzle, solution_of(puzzle), style_for(rules))
    return pictures


def genres_page(pictures):
    genres = sorted(catalogue.genres().values(), key=lambda genre: (genre.family, genre.id))
    families = {family: list(alike) for family, alike in groupby(genres, lambda genre: genre.family)}
    lines = [_INTRODUCTION, _row(("family", "genres")), _row(("---", "---"))]
    lines += [_row((family, ", ".join(map(_link, alike)))) for family, alike in families.items()]
    lines += ["\n## Variants\n", _row(("variant", "id", "what it changes")), _row(["---"] * 3)]
    for id_, each in sorted(catalogue.variants().items()):
        lines.append(_row((", ".join(each.names), f"`{id_}`", each.summary + _warning(id_))))
    for family, alike in families.items():
        lines.append(f"\n## {family.capitalize()}")
        for genre in alike:
            lines += _entry(genre, {rules: picture for rules, picture in pictures.items() if rules.genre == genre.id})
    return "\n".join(lines) + "\n"


def _link(genre):
    anchor = re.sub(r"[^\w -]", "", genre.names[0].lower()).replace(" ", "-")
    return f"[{genre.names[0]}](#{anchor})"


def _warning(id_):
    return " **Untested:** no real page or published puzzle has borne it out." * (id_ in _UNTESTED)


def _entry(genre, pictures):
    others = f" Also called {', '.join(genre.names[1:])}." if genre.names[1:] else ""
    yield from (f"\n### {genre.names[0]}\n", f"`{genre.id}`.{others}\n", genre.summary + _warning(genre.id))
    forms = sorted(pictures, key=lambda rules: rules.variants)
    for start in range(0, len(forms), _PICTURES_IN_A_ROW):
        row = forms[start : start + _PICTURES_IN_A_ROW]
        yield from ("", _row(map(title, row)), _row("---" for _ in row), _row(_image(r, pictures[r]) for r in row))


def _row(cells):
    return f"| {' | '.join(cells)} |"


def _image(rules, picture):
    width = round(_PIXELS_TO_A_CELL * (picture.box.width + 1))
    return f'<img src="images/genres/{file_stem(rules)}.svg" alt="A solved {title(rules)}" width="{width}">'


def _save_small(png, name):
    Image.open(io.BytesIO(png)).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(
        DOCS / "images" / name, optimize=True
    )


def _solved_page():
    with open_source(PDF) as source:
        annotated = pymupdf.open("pdf", annotated_pdf(source, booklet2answers.solve(PDF, pages="1")))
    _save_small(annotated[0].get_pixmap(dpi=120).tobytes(), "solved-page.png")


def _review_page(folder):
    """A scan of the sample with a blot on one clue."""
    booklet = sample_booklet()
    placed = next(each for each in booklet.puzzles if each.label == "4")
    row, col = list(placed.puzzle.layer("text"))[4]
    booklet.document[placed.page - 1].draw_circle(placed.lattice.point(row + 0.52, col + 0.53), 6.5, fill=(0, 0, 0))
    path = scan_pdf(booklet.document, folder / "round.pdf", seed=1)
    with open_source(path) as source, chromium() as browser:
        server = listen(create_app(path, booklet2answers.solve(path), source, folder / "corrections.json"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        tab = browser.new_page(viewport={"width": 1440, "height": 680})
        tab.goto(f"http://127.0.0.1:{server.port}/", wait_until="networkidle")
        settle(tab)
        _save_small(tab.screenshot(), "review.png")
        server.shutdown()


def main():
    pictures = genre_pictures()
    (DOCS / "images/genres").mkdir(parents=True, exist_ok=True)
    for rules, picture in pictures.items():
        (DOCS / f"images/genres/{file_stem(rules)}.svg").write_text(to_svg(picture, title(rules)), encoding="utf-8")
    (DOCS / "genres.md").write_text(genres_page(pictures), encoding="utf-8")
    _solved_page()
    with tempfile.TemporaryDirectory() as folder:
        _review_page(Path(folder))


if __name__ == "__main__":
    main()
