"""Between PDF pages and pictures: puts primitives on a page, and takes its pixels."""

from collections.abc import Callable, Iterable
from functools import cache
from math import atan2, cos, dist, sin, sqrt
from typing import Any

import numpy as np
import pymupdf

from puzzle_model.diagram import Box, Point
from puzzle_model.drawing.primitives import Circle, Face, Paint, Path, Primitive, Text

Mapper = Callable[[Point], Point]
"""From a picture's units to points on the page. It may turn and bend: lines follow it from point to point."""
Painting = tuple[Iterable[Primitive], Mapper]

_FONTS = {Face.SANS: ("helv", "hebo"), Face.SERIF: ("tiro", "tibo"), Face.MONO: ("cour", "cobo")}
_BUTT, _ROUND, _SQUARE = range(3)
_QUARTER = ((1, 0.5523), (0.5523, 1), (0, 1))
_CIRCLE = [(x * c - y * s, x * s + y * c) for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1)) for x, y in _QUARTER]
"""The control points of four Bézier curves."""


def placed(x: float, y: float, scale: float = 1.0) -> Mapper:
    """The mapping that puts a picture's origin at a point."""
    return lambda point: (x + point[0] * scale, y + point[1] * scale)


def paint(page: pymupdf.Page, items: Iterable[Primitive], to_page: Mapper) -> None:
    paint_all(page, [(items, to_page)])


def paint_all(page: pymupdf.Page, paintings: Iterable[Painting]) -> None:
    """Quicker than one by one: opening a page for drawing, and giving it a font, cost more than most pictures."""
    shape = page.new_shape()
    fonts = set()
    for item, to_page in ((item, to_page) for items, to_page in paintings for item in items):
        if isinstance(item, Text):
            fonts.add(_FONTS[item.face][item.bold])
            _write(shape, item, to_page)
        elif isinstance(item, Circle):
            _round(shape, item, to_page)
        elif item.lines:
            _trace(shape, item, to_page)
    for font in sorted(fonts):
        page.insert_font(font)
    shape.commit()


def rendered(page: pymupdf.Page, zoom: float, clip: pymupdf.Rect, gray: bool = False) -> tuple[np.ndarray, Point]:
    """A part of the page, and its top left corner in the same pixels."""
    colours = pymupdf.csGRAY if gray else pymupdf.csRGB
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=clip, colorspace=colours)
    pixels = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, pixmap.n)
    return pixels[..., 0] if gray else pixels, (pixmap.x, pixmap.y)


def slices(box: Box) -> tuple[slice, slice]:
    """The rows and columns of pixels under a box."""
    left, top, right, bottom = (max(round(side), 0) for side in box)
    return slice(top, bottom + 1), slice(left, right + 1)


def text_width(text: str, size: float, face: Face = Face.SANS, bold: bool = False) -> float:
    return size * sum(_advance(char, _FONTS[face][bold]) for char in _in_latin(text))


def wrapped(text: str, width: float, size: float, face: Face = Face.SANS, bold: bool = False) -> list[str]:
    """Lines of at most this width; a word that is longer than a line is cut."""
    lines = [""]
    for word in text.split():
        if text_width(f"{lines[-1]} {word}".strip(), size, face, bold) <= width:
            lines[-1] = f"{lines[-1]} {word}".strip()
            continue
        lines.append("")
        for char in word:
            if text_width(lines[-1] + char, size, face, bold) > width:
                lines.append("")
            lines[-1] += char
    return [line for line in lines if line]


@cache
def _font(name: str) -> pymupdf.Font:
    return pymupdf.Font(name)


@cache
def _advance(char: str, font: str) -> float:
    return float(_font(font).glyph_advance(ord(char)))


def _in_latin(text: str) -> str:
    """The standard fonts, which every reader has, know only the Windows Latin characters."""
    return text.encode("cp1252", "replace").decode("cp1252")


def _scale(to_page: Mapper, point: Point) -> float:
    x, y = point
    here = to_page(point)
    return sqrt(dist(here, to_page((x + 1, y))) * dist(here, to_page((x, y + 1))))


def _rgb(colour: str | None) -> tuple[float, ...] | None:
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:])) if colour else None


def _coordinates(shape: Any, points: Iterable[Point]) -> list[str]:
    """For a shape's buffer. Its own drawing methods are many times slower."""
    a, b, c, d, e, f = shape.ipctm
    return [f"{a * x + c * y + e:.2f} {b * x + d * y + f:.2f}" for x, y in points]


def _round(shape: Any, circle: Circle, to_page: Mapper) -> None:
    """No page bends within a circle, so two of its radii tell where it all lies."""
    (x, y), radius = circle.centre, circle.radius
    centre, right, bottom = (complex(*to_page(at)) for at in ((x, y), (x + radius, y), (x, y + radius)))
    on_page = (centre + across * (right - centre) + down * (bottom - centre) for across, down in _CIRCLE)
    points = _coordinates(shape, ((point.real, point.imag) for point in on_page))
    curves = "".join(" ".join(points[start : start + 3]) + " c\n" for start in (0, 3, 6, 9))
    shape.draw_cont += f"{points[-1]} m\n{curves}h\n"
    _finish(shape, circle.paint, _scale(to_page, circle.centre))


def _trace(shape: Any, path: Path, to_page: Mapper) -> None:
    for line in path.lines:
        first, *rest = _coordinates(shape, map(to_page, line))
        shape.draw_cont += f"{first} m\n" + "".join(f"{point} l\n" for point in rest) + ("h\n" if path.closed else "")
    _finish(shape, path.paint, _scale(to_page, path.lines[len(path.lines) // 2][0]))


def _finish(shape: Any, style: Paint, scale: float) -> None:
    shape.finish(
        color=_rgb(style.stroke),
        fill=_rgb(style.fill),
        width=style.width * scale,
        dashes=f"[{style.dash * scale:.2f}] 0" if style.dash else None,
        lineCap=_BUTT if style.dash else _ROUND if style.rounded else _SQUARE,
        lineJoin=int(style.rounded),
        closePath=False,
        stroke_opacity=style.opacity,
        fill_opacity=style.opacity,
    )


def _write(shape: Any, text: Text, to_page: Mapper) -> None:
    """Not by the shape's own method, which is slow and puts text in front of all that is drawn later."""
    x, y = text.at
    left = x if text.flush_left else x - text_width(text.text, text.size, text.face, text.bold) / 2
    baseline = y + text.face.cap_height * text.size / 2
    start, ahead = to_page((left, baseline)), to_page((left + 1, baseline))
    angle = atan2(start[1] - ahead[1], ahead[0] - start[0])
    turn = " ".join(f"{share:.3f}" for share in (cos(angle), sin(angle), -sin(angle), cos(angle)))
    size = text.size * _scale(to_page, text.at)
    colour = " ".join(f"{share:.4f}" for share in _rgb(text.colour) or (0, 0, 0))
    shape.totalcont += (
        f"\nq BT /{_FONTS[text.face][text.bold]} {size:.2f} Tf {text.tracking * size:.2f} Tc {colour} rg "
        f"{turn} {_coordinates(shape, [start])[0]} Tm <{text.text.encode('cp1252', 'replace').hex()}> Tj ET Q\n"
    )
