"""Every figure in the many ways in which designers draw it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from ingest.detect.cells.classes import LINE, Figure
from ingest.ocr.glyphs.tiles import Ink
from puzzle_model.grid import Side
from puzzle_model.place import Mark
from training.cells.pen import Pen, circle, polygon, rounded, square, turned

_EIGHTH = np.pi / 4
_DIRECTIONS = ("top", "top-right", "right", "bottom-right", "bottom", "bottom-left", "left", "top-left")
ANGLES = {name: index * _EIGHTH for index, name in enumerate(_DIRECTIONS)}


@dataclass
class Artist:
    rng: Random
    symbols: Mapping[str, Sequence[Ink]]
    """Glyphs of symbol fonts, by the figure or the direction of arrow that they show."""
    pen: Pen
    ground: float
    ink: float

    def width(self, most: float = 0.07) -> float:
        return 0.015 * (most / 0.015) ** self.rng.random()

    def figure(self, name: str, framing: bool = False) -> float:
        """Returns the ground that it leaves for text. A figure that is `framing` text is large."""
        rng, pen = self.rng, self.pen
        half = rng.uniform(0.35, 0.49) if framing else rng.triangular(0.2, 0.5, 0.39)
        if name in self.symbols and (name in (Figure.PICTURE, Figure.SUN, Figure.MOON) or rng.random() < 0.25):
            self.symbol(name, 2 * min(half, 0.45))
        elif name == Mark.WHITE_CIRCLE:
            inside = rng.choice([self.ground if self.ground < 0.3 else 0, 0, rng.uniform(0, 0.05)])
            half = rng.uniform(0.1, 0.22) if not framing and rng.random() < 0.2 else half
            pen.shape(circle(half), inside, max(self.ink, self.ground), self.width(0.22 * half))
            return inside
        elif name == Figure.SQUARE:
            return self._square(half if framing else rng.uniform(0.24, 0.45))
        elif name == Mark.BLACK_CIRCLE or name.startswith(("end-", "bend-")) or name.endswith("-square"):
            return self._solid(name, min(half, 0.5 if name == Mark.BLACK_CIRCLE else 0.44))
        elif name.startswith(LINE):
            self._line([Side(side) for side in name.split()[1:]])
        else:
            return self._sign(name, half)
        return self.ground

    def symbol(self, name: str, size: float) -> None:
        glyph = self.rng.choice(self.symbols[name])
        scale = size / max(glyph.shape)
        self.pen.stamp(glyph, (glyph.shape[1] * scale, glyph.shape[0] * scale), self.ink)

    def _square(self, half: float) -> float:
        rng = self.rng
        inside = rng.choice([0, self.ground, self.ground, self.ground + rng.uniform(0.07, 0.22)])
        is_bare = abs(inside - self.ground) > 0.06 and rng.random() < 0.6
        outline = None if is_bare else rng.choice([self.ink, self.ground + rng.uniform(0.15, 0.4)])
        self.pen.shape(rounded(min(half, 0.43), [rng.choice([0, 0, 0.3])] * 4), inside, outline, self.width(0.05))
        return inside

    def _solid(self, name: str, half: float) -> float:
        rng, sharp = self.rng, self.rng.choice([0, 0, self.rng.uniform(0, 0.2)])
        where, style = name.partition("-")[2], rng.random()
        if name == Mark.BLACK_CIRCLE:
            points = circle(half)
        elif name.endswith("-square"):
            points = rounded(half, [rng.uniform(0.42, 0.72) if name == Mark.ROUNDED_SQUARE else 1.5 * sharp] * 4)
        elif name.startswith("bend-"):
            is_quarter = style < 0.25
            points = rounded(half, [2 if is_quarter else 1, *[0 if is_quarter else sharp] * 3])
            points = turned(points, ANGLES[where] + _EIGHTH)
        else:
            points = rounded(half, [1, 1, sharp, sharp])
            if style < 0.12:  # a pointed bow
                shoulder = rng.uniform(0, 1) * half
                points = np.array([(0, -half), (half, shoulder), (half, half), (-half, half), (-half, shoulder)])
            elif style < 0.3:  # half an ellipse
                points = circle(half)[:17] * (1, rng.uniform(1.05, 2)) + (0, half)
            elif style < 0.45:  # it reaches its neighbour
                points[points[:, 1] > half / 2, 1] = 0.5
            points = turned(points, ANGLES[where])
        palest = 0.58 if name == Mark.BLACK_CIRCLE else 0.4
        ink = max(rng.choice([self.ink, self.ink, rng.uniform(palest, 1)]), min(self.ground + 0.4, 1), palest)
        self.pen.shape(points, ink, rng.choice([None, None, max(ink, self.ink)]), self.width(0.04))
        if name == Mark.BLACK_CIRCLE and rng.random() < 0.06:  # a stone's gleam
            self.pen.moved(-half / 3, -half / 3).fill(circle(half / 5), ink * 0.7)
        return ink

    def _line(self, sides: Sequence[Side]) -> None:
        ends = [np.array(side.step[::-1]) * 0.5 for side in sides]
        self.pen.stroke([ends[0], (0, 0), *ends[1:]], self.ink, self.rng.uniform(0.04, 0.18))

    def _sign(self, name: str, half: float) -> float:
        rng, pen, ink = self.rng, self.pen, self.ink
        inside = rng.choice([ink, ink, self.ground, (ink + self.ground) / 2])
        match name:
            case Mark.CROSS | Figure.QUARTERS:
                reach = 0.5 if name == Figure.QUARTERS else rng.uniform(0.1, 0.4)
                width = self.width(0.04 if name == Figure.QUARTERS else 0.4 * reach)
                for sign in (-1, 1):
                    pen.stroke([(-reach, -sign * reach), (reach, sign * reach)], ink, width)
            case Mark.PLUS:
                self._plus(rng.choice([0.5, rng.uniform(0.17, 0.46), rng.uniform(0.25, 0.46)]))
            case Mark.STAR:
                points = polygon(10, half) * np.tile([1, rng.uniform(0.38, 0.55)], 5)[:, None]
                pen.shape(points, inside, ink, self.width(0.04))
            case Mark.WAVES:
                count, xs, width = rng.randint(1, 4), np.linspace(-half, half, 24), self.width()
                wave = rng.uniform(0.03, 0.07) * np.sin(xs / half * rng.uniform(3, 8) + rng.uniform(0, 6))
                for y in (np.arange(count) - (count - 1) / 2) * rng.uniform(0.13, 0.22):
                    pen.stroke(np.column_stack([xs, wave + y]), ink, width)
            case Figure.DIAMOND:
                pen.shape(polygon(4, half) * (rng.choice([1, 1, 0.75]), 1), inside, ink, self.width(0.05))
                return inside
            case Figure.DASH | Figure.BAR:
                reach = rng.uniform(0.1, 0.36) if name == Figure.DASH else rng.uniform(0.36, 0.43)
                ends = turned([(-reach, 0), (reach, 0)], 0 if name == Figure.DASH else np.pi / 2)
                pen.stroke(ends, ink, self.width(0.1))
            case Figure.FALLING | Figure.RISING:
                reach, sign = rng.choice([0.5, 0.5, rng.uniform(0.3, 0.5)]), 1 if name == Figure.FALLING else -1
                pen.stroke([(-reach, -sign * reach), (reach, sign * reach)], ink, self.width())
            case _:
                self._other(half)
        return self.ground

    def _plus(self, reach: float) -> None:
        rng, pen = self.rng, self.pen
        style, width = rng.random(), rng.uniform(0.02, 0.42 * reach)
        gap, thin = rng.uniform(0.15, 0.35) * reach, self.width(0.05)
        for angle in np.arange(4) * np.pi / 2:
            if style < 0.25:  # the kerbs of a crossroads, or a hollow plus
                kerb = [(gap, -reach), (gap, -gap), (reach, -gap)] + [(reach, gap)] * (style < 0.1)
                pen.stroke(turned(kerb, angle), self.ink, thin)
            elif style < 0.7:
                pen.fill(turned(square(1) * (width / 2, reach), angle), self.ink)
            else:
                pen.stroke(turned([(0, 0), (0, reach)], angle), self.ink, width)

    def _other(self, half: float) -> None:
        """What variants and solvers draw, and no genre of ours prints."""
        rng, pen = self.rng, self.pen
        match rng.randrange(8):
            case 0:
                points = [(rng.uniform(-half, half), rng.uniform(-half, half)) for _ in range(rng.randint(4, 9))]
                pen.stroke(points, self.ink, self.width())
            case 1:
                corners = rng.choice([5, 6, 6])
                inside = rng.choice([None, self.ink])
                pen.shape(polygon(corners, max(half, 0.33), rng.randrange(4) * np.pi / 2), inside, self.ink, 0.03)
            case 2:  # a thermometer or an arrow's shaft passes through
                first, second = rng.randrange(1, 8, 2), rng.randrange(8)
                ends = [polygon(1, 0.7 if way % 2 else 0.5, way * _EIGHTH)[0] for way in (first, second)]
                is_straight = (first - second) % 8 in (0, 4)
                width = rng.uniform(0.18, 0.35) if is_straight else rng.uniform(0.03, 0.35)
                ink = self.ground + (self.ink - self.ground) * rng.uniform(0.3, 0.7)
                pen.stroke([ends[0] * 0.8, (0, 0), ends[1] * 0.8], ink, width)
            case 3:  # a circle with more in it
                pen.stroke(circle(max(half, 0.3)), self.ink, self.width(0.04), closed=True)
                inner = rng.choice([circle(0.6 * half), turned(circle(half)[:17], rng.randrange(4) * np.pi / 2)])
                pen.shape(inner, rng.choice([None, self.ink]), self.ink, 0.03)
            case 4:  # a corner of a cage
                inset = rng.uniform(0.33, 0.41)
                for angle in rng.sample(range(4), rng.randint(2, 3)):
                    for start in np.arange(-inset, inset - 0.05, rng.uniform(0.12, 0.2)):
                        dash = turned([(start, inset), (start + 0.07, inset)], angle * np.pi / 2)
                        pen.stroke(dash, self.ink, 0.02)
            case 5:  # three arms of a path
                for angle in rng.sample(range(4), 3):
                    pen.stroke(turned([(0, 0), (0, 0.5)], angle * np.pi / 2), self.ink, 0.08)
            case 6:  # a road sign
                pen.fill(circle(max(half, 0.36)), self.ink)
                replace(self, ink=0).arrow(rng.choice(_DIRECTIONS), 0.5, 0.3)
            case _:
                self.symbol(Figure.OTHER, 2 * min(half, 0.42))

    def arrow(self, towards: str, length: float, breadth: float, is_triangle: bool = False) -> None:
        rng, pen, angle = self.rng, self.pen, ANGLES[towards]
        tip, wing, style = -length / 2, breadth / 2, rng.random()
        neck = tip + min(wing * rng.uniform(1, 2.8), 0.6 * length)
        width = min(self.width(0.08), 0.6 * wing)
        if is_triangle:
            depth = min(length, breadth * rng.uniform(0.5, 1.1)) / 2
            points = turned([(-wing, depth), (0, -depth), (wing, depth)], angle)
            pen.shape(points, rng.choice([self.ink, self.ink, None]), self.ink, 0.02)
        elif style < 0.2 and length < 2.6 * breadth:
            self.symbol(towards, length)
        elif style < 0.32 and wing > 0.09:
            shaft = wing * rng.uniform(0.3, 0.55)
            left = np.array([(-shaft, -tip), (-shaft, neck), (-wing, neck)])
            points = turned(np.vstack([left, [(0, tip)], left[::-1] * (-1, 1)]), angle)
            pen.shape(points, rng.choice([self.ink, None]), self.ink, 0.02)
        else:
            head = turned([(-wing, neck), (0, tip), (wing, neck)], angle)
            is_open = style < 0.6
            pen.stroke(turned([(0, -tip), (0, tip if is_open else neck)], angle), self.ink, width)
            if is_open:
                pen.stroke(head, self.ink, width)
            else:
                pen.fill(head, self.ink)
