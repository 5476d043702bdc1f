"""How results show themselves in Jupyter."""

from html import escape

from puzzle_model.display import markup
from puzzle_model.drawing.style import BLUE, RED
from puzzle_model.drawing.svg import to_svg
from puzzle_model.pictures.compose import draw_puzzle, draw_result
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Booklet, Result


@markup.register
def puzzle_svg(puzzle: Puzzle) -> str:
    return to_svg(draw_puzzle(puzzle), str(puzzle.rules))


@markup.register
def result_html(result: Result) -> str:
    reading = result.reading
    name = " ".join(filter(None, ["Example" if reading.example else reading.label, str(reading.rules)]))
    lines = [
        f"<b>{escape(name)}</b>, page {reading.page}: {result.status}",
        "".join(to_svg(picture, name) for picture in draw_result(result)),
        f'<b style="color: {BLUE}; font-family: monospace">{escape(result.key)}</b>' if result.key else "",
        *(f'<span style="color: {RED}">{escape(doubt.text)}</span>' for doubt in result.doubts),
        *(f"<i>{escape(note)}</i>" for note in result.notes),
    ]
    return "<div>" + "".join(f"<div>{line}</div>" for line in lines if line) + "</div>"


@markup.register
def booklet_html(booklet: Booklet) -> str:
    remarks = "".join(f"<p>{escape(text)}</p>" for text in (booklet.error, *booklet.notes) if text)
    results = "".join(map(result_html, booklet.results))
    gallery = f'<div style="display: flex; flex-wrap: wrap; gap: 2em">{results}</div>'
    return f"<h4>{escape(booklet.input)}</h4>{remarks}{gallery}"
