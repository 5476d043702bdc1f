"""Pictures as SVG."""

from collections.abc import Mapping
from html import escape

from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import Circle, Face, Paint, Path, Picture, Primitive, Text

UNIT = 32
"""Pixels to a cell. Browsers set text badly at sizes below one pixel, so the cell itself is not the unit."""
MARGIN = 0.3  # in cells
_FAMILIES = {
    Face.SANS: "Helvetica, Arial, sans-serif",
    Face.SERIF: "Times, serif",
    Face.MONO: "Courier, monospace",
}


def to_svg(picture: Picture, title: str = "", view: Box | None = None, paper: str | None = "#ffffff") -> str:
    """The part of a picture that is in view, by default all of it; with no paper it is transparent."""
    view = view or picture.box.grown(MARGIN)
    x, y, width, height = map(_length, (view.left, view.top, view.width, view.height))
    size = f'width="{width}" height="{height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" {size} role="img" '
        f'aria-label="{escape(title)}" font-family="{_FAMILIES[Face.SANS]}" text-anchor="middle">',
        f'<rect x="{x}" y="{y}" {size} fill="{escape(paper)}"/>' if paper else "",
        *map(_element, picture.items),
        "</svg>",
    ]
    return "\n".join(filter(None, lines)) + "\n"


def _length(cells: float) -> str:
    return f"{round(cells * UNIT, 1):g}"


def _element(item: Primitive) -> str:
    if isinstance(item, Circle):
        x, y = map(_length, item.centre)
        return f'<circle cx="{x}" cy="{y}" r="{_length(item.radius)}"{_paint(item.paint)}/>'
    return _path(item) if isinstance(item, Path) else _text(item)


def _path(path: Path) -> str:
    lines = (" ".join(f"{_length(x)} {_length(y)}" for x, y in line) for line in path.lines)
    data = "".join(f"M{line}{'Z' if path.closed else ''}" for line in lines)
    return f'<path d="{data}"{_paint(path.paint)}/>' if data else ""


def _text(text: Text) -> str:
    x, y = text.at
    attributes = {
        "x": _length(x),
        "y": _length(y + text.face.cap_height * text.size / 2),
        "font-size": _length(text.size),
        "fill": text.colour,
        "font-family": text.face is not Face.SANS and _FAMILIES[text.face],
        "font-weight": text.bold and "bold",
        "letter-spacing": text.tracking and f"{text.tracking:g}em",
        "text-anchor": text.flush_left and "start",
    }
    return f"<text{_attributes(attributes)}>{escape(text.text)}</text>"


def _paint(paint: Paint) -> str:
    attributes: dict[str, object] = {"fill": paint.fill or "none", "opacity": paint.opacity < 1 and paint.opacity}
    if paint.stroke:
        attributes |= {
            "stroke": paint.stroke,
            "stroke-width": _length(paint.width),
            "stroke-dasharray": paint.dash and _length(paint.dash),
            "stroke-linecap": not paint.dash and ("round" if paint.rounded else "square"),
            "stroke-linejoin": paint.rounded and "round",
        }
    return _attributes(attributes)


def _attributes(values: Mapping[str, object]) -> str:
    return "".join(f' {name}="{escape(str(value))}"' for name, value in values.items() if value)
