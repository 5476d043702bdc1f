"""Makes docs/genres.md and every picture in docs/images: `python -m tests.typeset.manual`."""

import io
import tempfile
import threading
from itertools import groupby
from pathlib import Path

import pymupdf
from PIL import Image

import booklet2answers
from benchmarks.generate import file_stem
from booklet2answers.annotate import annotated_pdf
from booklet2answers.presentation import style_for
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
names, with variants in brackets. [Adding a genre](adding-a-genre.md) takes one file.
`python -m tests.typeset.manual` writes this page from the genres' own files.
"""
_PIXELS_TO_A_CELL = 22


def genre_pictures():
    pictures = {}
    for rules in catalogue.usual_rule_sets():
        puzzle = files.load(ROOT / f"fixtures/puzzles/{file_stem(rules)}.json").readings[0].puzzle
        pictures[rules] = draw_puzzle(puzzle, solution_of(puzzle), style_for(rules))
    return pictures


def genres_page(pictures):
    genres, modifiers = catalogue.genres(), catalogue.variants()
    lines = [_INTRODUCTION, "## Variants\n", "| variant | id | what it changes |", "|---|---|---|"]
    lines += [f"| {each.names[0]} | `{id_}` | {each.summary} |" for id_, each in sorted(modifiers.items())]
    for id_, group in groupby(sorted(pictures, key=lambda rules: (rules.genre, rules.variants)), lambda r: r.genre):
        genre, forms = genres[id_], list(group)
        others = f" Also called {', '.join(genre.names[1:])}." if genre.names[1:] else ""
        lines += [f"\n## {genre.names[0]}\n", f"`{id_}`.{others}\n", genre.summary + "\n"]
        lines += [_row(map(title, forms)), _row("---" for _ in forms), _row(_image(r, pictures[r]) for r in forms)]
    return "\n".join(lines) + "\n"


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
