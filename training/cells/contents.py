"""What one cell holds: a figure, text, arrows and dots, in the layouts that genres use."""

from dataclasses import dataclass, replace
from string import ascii_uppercase, digits

import numpy as np

from ingest.detect.cells.classes import DARK, HEADS, LIGHT, LINES, SLANTS, Figure, Spot
from puzzle_model.grid import Side
from puzzle_model.place import Mark
from training.cells.figures import ANGLES, Artist
from training.cells.pen import Point, circle, polygon, square
from training.fonts import BASELINE, CAP_HEIGHT, Face
from training.samples import set_word

CHARACTERS = digits + ascii_uppercase + "?abcdefgx"
_COMMON = (Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE, Mark.CROSS, Mark.PLUS, Figure.OTHER, Figure.PICTURE)
_FIGURES = [name for name in HEADS["figure"] if name not in ("", Figure.TRIANGLE, *LINES)]
_FIGURES = 2 * _FIGURES + [*LINES, *_COMMON * 4, *(Figure.OTHER, Mark.ROUNDED_SQUARE, Mark.WAVES) * 2]
_ON_DARK = (Mark.CROSS, Mark.WHITE_CIRCLE, Mark.STAR, Figure.OTHER)
_FRAMES = (
    *(Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE, Figure.SQUARE) * 3,
    *(Mark.BLACK_SQUARE, Mark.ROUNDED_SQUARE, Figure.DIAMOND),
)
_CLUSTERS = (
    [(-1, -1), (1, 1)],
    [(-1, -1), (1, 1)],
    [(-1, 0), (1, 0)],
    [(0, -1), (0, 1)],
    [(1, -1), (-1, 1)],
    [(0, -1), (-1, 1), (1, 1)],
    [(-1, -1), (1, -1), (0, 1)],
    [(-1.3, 0), (0, 0), (1.3, 0)],
    [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    [(0, -1.25), (-1.3, 0), (1.3, 0), (0, 1.25)],
)


@dataclass
class Filler:
    artist: Artist
    face: Face
    labels: dict[str, str]

    def fill(self) -> None:
        rng, ground = self.artist.rng, self.artist.ground
        layouts = {
            self._nothing: 13, self._figure: 34, self._text: 17, self._framed: 9, self._in_corner: 4,
            self._cluster: 5, self._pointed: 11, self._arrows: 4, self._sums: 5, self._slashed: 2,
        }  # fmt: skip
        if ground > 0.5:
            layouts = {self._nothing: 3, self._text: 4, self._sums: 4, self._pointed: 1, self._figure: 1}
        layout = rng.choices(list(layouts), list(layouts.values()))[0]
        may_have_spot = ground < 0.5 and layout in (self._nothing, self._text, self._figure, self._in_corner)
        spot = rng.choice(list(Spot)) if may_have_spot and rng.random() < (0.2, 0.5)[layout == self._nothing] else ""
        self.labels["spot"] = spot
        if spot == Spot.GRAY_DISC:
            self._disc()
        layout()
        if spot in (Spot.DOT, Spot.SMALL_SQUARE):
            self._small(spot, is_alone=layout == self._nothing)

    def _nothing(self) -> None:
        pass

    def _figure(self) -> None:
        artist = self.artist
        names = _ON_DARK if artist.ground > 0.5 else _FIGURES
        if self.labels["spot"]:
            names = (Mark.CROSS, Mark.CROSS, Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE, Figure.SQUARE)
            names = (Mark.CROSS,) if self.labels["spot"] == Spot.GRAY_DISC else names
        self.labels["figure"] = artist.rng.choice(names)
        artist.figure(self.labels["figure"])

    def _disc(self) -> None:
        artist, rng = self.artist, self.artist.rng
        tone = min(artist.ground + rng.uniform(0.08, 0.42), max(0.48, artist.ground + 0.1))
        outline = rng.choice([None, None, min(tone + rng.uniform(0.1, 0.7), 1)])
        artist.pen.shape(circle(rng.uniform(0.17, 0.46)), tone, outline, artist.width(0.04))
        artist.ink = max(artist.ink, min(tone + 0.4, 1))

    def _small(self, spot: str, is_alone: bool) -> None:
        artist, rng = self.artist, self.artist.rng
        is_central = is_alone and rng.random() < 0.6
        radius = rng.uniform(0.05, 0.165 if is_central else 0.11)
        x, y = (0, 0) if is_central else polygon(1, rng.uniform(0.36, 0.45), rng.choice([1, 3, 5, 7]) * np.pi / 4)[0]
        ink = rng.choice([artist.ink, artist.ground + rng.uniform(0.22, 0.5)])
        if spot == Spot.DOT:
            artist.pen.moved(x, y).fill(circle(radius), ink)
        else:
            inside = rng.choice([ink, ink, None])
            artist.pen.moved(x, y).shape(square(max(radius, 0.07)), inside, ink, 0.015)

    def _word(self, longest: int = 2) -> str:
        rng = self.artist.rng
        if longest > 1 and rng.random() < 0.3:
            return rng.choice("1112234") + "".join(rng.choices(digits, k=rng.choice([1] * 8 + [longest - 1])))
        return rng.choice(rng.choice([digits, digits + "1?", digits, ascii_uppercase + "IO", CHARACTERS]))

    def _write(self, word: str, at: Point, height: float, widest: float, ground: float | None = None) -> None:
        artist, rng = self.artist, self.artist.rng
        word = "".join(char if char in self.face.glyphs else "1" for char in word)
        cover = set_word(self.face, word, rng.randint(2, 10))[BASELINE - CAP_HEIGHT - 6 : BASELINE + 6]
        width = height * cover.shape[1] / CAP_HEIGHT * rng.uniform(0.88, 1.1)
        height *= min(widest / width, 1) ** rng.uniform(0.5, 1) * len(cover) / CAP_HEIGHT
        ink = artist.ink if ground is None else contrasting(ground, artist)
        artist.pen.moved(*at).stamp(cover, (min(width, widest), height), ink, is_text=True)
        self.labels["text"] = DARK if ink > (artist.ground if ground is None else ground) else LIGHT

    def _text(self) -> None:
        rng, word = self.artist.rng, self._word(3)
        self._write(word, (rng.gauss(0, 0.025), rng.gauss(0, 0.035)), rng.triangular(0.24, 0.8, 0.52), 0.86)
        if word in ("X", "x"):
            self.labels["figure"] = Mark.CROSS

    def _framed(self) -> None:
        artist, rng = self.artist, self.artist.rng
        self.labels["figure"] = name = rng.choice(_FRAMES)
        ground = artist.figure(name, framing=True)
        room = 0.7 if name == Figure.DIAMOND else 1
        self._write(self._word(), (0, rng.gauss(0, 0.015)), room * rng.uniform(0.28, 0.53), room * 0.56, ground)

    def _in_corner(self) -> None:
        rng = self.artist.rng
        height, word = rng.uniform(0.17, 0.38), self._word()
        width = min(0.75 * height * len(word), 0.6)
        x, y = rng.choice([(-1, -1)] * 5 + [(1, -1), (-1, 1), (1, 1)])
        at = x * (rng.uniform(0.37, 0.45) - width / 2), y * (rng.uniform(0.37, 0.45) - height / 2)
        self._write(word, at, height, width)

    def _cluster(self) -> None:
        rng = self.artist.rng
        places, spread = rng.choice(_CLUSTERS), rng.uniform(0.16, 0.23)
        height = rng.uniform(0.25, 0.46 if len(places) == 2 else 0.35)
        for x, y in places:
            self._write(self._word(1), (x * spread, y * spread), height, 1.7 * spread)

    def _slashed(self) -> None:
        artist, rng = self.artist, self.artist.rng
        self.labels["figure"] = Figure.RISING
        if rng.random() < 0.6:
            artist.figure(Figure.RISING)
            x = y = rng.uniform(0.17, 0.25)
        else:
            lean, x, y = rng.uniform(0.04, 0.1), rng.uniform(0.22, 0.28), 0
            artist.pen.stroke([(lean, -0.22), (-lean, 0.22)], artist.ink, artist.width(0.05))
        height = rng.uniform(0.25, 0.38)
        for sign in (-1, 1):
            self._write(rng.choice(ascii_uppercase + digits), (sign * x, sign * y), height, 0.3)

    def _sums(self) -> None:
        artist, rng = self.artist, self.artist.rng
        self.labels["figure"] = Figure.FALLING
        sides, ground = rng.choice([(), (1,), (1,), (-1,), (-1,), (1, -1), (1, -1)]), artist.ground
        if sides and rng.random() < 0.3:  # the halves that hold a sum have a shade of their own
            ground = rng.choice([0, 0.15]) if ground > 0.3 else ground + rng.uniform(0.15, 0.25)
            half = rng.choice([0.5, rng.uniform(0.42, 0.5)])
            for sign in sides:
                corners = np.array([(-half, -half), (half, half), (sign * half, -sign * half)])
                artist.pen.moved(sign * (0.5 - half) / 2, -sign * (0.5 - half) / 2).fill(corners, ground)
        if ground == artist.ground or len(sides) == 2 or rng.random() < 0.5:
            line = replace(artist, ink=contrasting(ground, artist)) if len(sides) == 2 else artist
            line.figure(Figure.FALLING)
        height = rng.uniform(0.19, 0.36)
        for sign in sides:
            word = str(rng.randint(3, 45))
            at = sign * rng.uniform(0.19, 0.3 if len(word) == 1 else 0.25), -sign * rng.uniform(0.17, 0.28)
            at = (-at[1], -at[0]) if sign < 0 and rng.random() < 0.3 else at
            self._write(word, at, height, 0.44, ground)

    def _pointed(self) -> None:
        """A number with its arrow."""
        artist, rng = self.artist, self.artist.rng
        self.labels["arrow"] = towards = rng.choice([*Side] * 8 + [*SLANTS])
        is_level, style = towards in (Side.LEFT, Side.RIGHT), rng.random()
        height, breadth = rng.uniform(0.33, 0.6), rng.uniform(0.13, 0.3)
        if style < 0.22:  # a small triangle on the side that it points to
            x, y = polygon(1, rng.uniform(0.3, 0.39), ANGLES[towards])[0]
            replace(artist, pen=artist.pen.moved(x, y)).arrow(towards, rng.uniform(0.1, 0.2), breadth + 0.06, True)
            back = rng.uniform(0, 0.3)
            self._write(self._word(), (-x * back, -y * back), min(height, 0.46), 0.42)
            return
        is_stacked = is_level if style < 0.72 else rng.random() < 0.25
        is_along = is_stacked == is_level and towards not in SLANTS
        length = rng.uniform(0.33, 0.78) if is_along else rng.uniform(0.25, 0.42)
        extent = breadth if is_along else length
        sign = rng.choice([1, -1] if is_stacked else [1, 1, 1, -1])
        out = rng.uniform(0.37, 0.46) - extent / 2
        room = out - extent / 2 - rng.uniform(0.02, 0.08) + 0.44
        middle = -0.44 + room / 2 + rng.uniform(0, 0.04)
        pen = artist.pen.moved(*((0, sign * out) if is_stacked else (sign * out, 0)))
        replace(artist, pen=pen).arrow(towards, length, breadth, is_triangle=rng.random() < 0.18)
        if is_stacked:
            self._write(self._word(), (0, sign * middle), min(height, room - 0.04), 0.75)
        else:
            self._write(self._word(), (sign * middle, rng.gauss(0, 0.02)), height, room - 0.04)

    def _arrows(self) -> None:
        artist, rng = self.artist, self.artist.rng
        style = rng.random()
        if style < 0.45:
            self.labels["arrow"] = towards = rng.choice(list(ANGLES))
            artist.arrow(towards, rng.uniform(0.4, 0.85), rng.uniform(0.2, 0.55))
        elif style < 0.62:
            towards = rng.choice([Side.TOP, *Side])
            self.labels |= {"arrow": towards, "figure": Figure.TRIANGLE}
            artist.arrow(towards, 0.8, rng.uniform(0.3, 0.8), is_triangle=True)
        else:
            sides = [side for side in Side if rng.random() < 0.55] or [rng.choice(list(Side))]
            self.labels["arrow"] = " ".join(sides)
            length, breadth, seed = rng.uniform(0.3, 0.45), rng.uniform(0.13, 0.24), rng.random()
            for side in sides:
                pen = artist.pen.moved(side.step[1] * length / 2, side.step[0] * length / 2)
                replace(artist, pen=pen, rng=type(rng)(seed)).arrow(side, length, breadth)


def contrasting(ground: float, artist: Artist) -> float:
    """An ink that shows on this ground: light on a dark one."""
    if ground > 0.55:
        return artist.rng.uniform(0, ground - 0.45) * artist.rng.randrange(2)
    return max(artist.ink, min(ground + 0.4, 1))
