"""Finds the skew, perspective and bend that make a picture's lines level and upright."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.polynomial import chebyshev

from ingest.page import Image
from ingest.straighten.frame import Bend, Floats, Frame, Projection
from ingest.straighten.resample import warped
from ingest.straighten.slopes import STRIP, Slopes, measure_slopes, rough_skew

STUDY_SIDE = 1100
"""Lines are studied on a copy of this size, and lengths here are in its pixels."""
SLOPE_SPREADS = (0.05, 0.025, 0.012)
"""For each round of fitting, the error at which a measured slope counts half."""
STIFFNESS = 0.5
"""The weight of the belief that there is no perspective or shear, in measured slopes."""
MIN_EVIDENCE = 6.0
"""The weight of measured slopes, each worth up to 1, below which nothing is fitted."""
MAX_FORESHORTENING = 2.5
"""How much larger the near side of a picture may be than its far side."""
MIN_PERSPECTIVE = 0.006
"""Lines that stray by less than this slope from parallel and square were scanned flat."""
MIN_SKEW = 0.0006
"""In radians: a smaller turn is left alone."""
BEND_DEGREES = (5, 2)
"""Of the polynomial, along the lines and across them."""
BEND_STIFFNESS = 0.02
"""The weight of the belief that there is no bend; it is multiplied for the wavier terms."""
MIN_BEND = 0.003
"""The typical slope below which a bend is left alone."""
STROKE, MUCH_CRISPER = 9, 1.3
"""The widest stroke; and how much better strokes must line up in the picture as it came, for it to stay so."""


@dataclass(frozen=True, eq=False)
class View:
    """A levelled picture of `size`, whose pixels are mapped to the original's by the bend and then the projection."""

    projection: Projection
    size: tuple[int, int]
    bend: Bend | None = None
    flat: bool = True
    """Whether it is a mere turn, and so keeps the page's proportions."""

    @property
    def frame(self) -> Frame:
        return Frame((self.bend, self.projection) if self.bend else (self.projection,))


def level(small: Image, outline: Floats) -> View:
    """The view that holds `outline`, a polygon around what matters in `small`."""
    view = _framed(_turn(rough_skew(small)), outline)
    for spread in SLOPE_SPREADS:
        view = _refined(view, small, outline, spread)
    angle, distortion = _angle_and_distortion(view)
    if distortion < MIN_PERSPECTIVE:
        view = _framed(_turn(angle if abs(angle) > MIN_SKEW else 0), outline)
    bend = _fit_bend(warped(small, view.frame, view.size))
    view = View(view.projection, view.size, bend, flat=distortion < MIN_PERSPECTIVE)
    # The slopes of sparse dots and digits can be chance, and would bend a picture that was straight.
    if (bend or not view.flat) and _crispness(small) > MUCH_CRISPER * _crispness(warped(small, view.frame, view.size)):
        return _framed(_turn(0), outline)
    return view


def _crispness(image: Image) -> float:
    """How sharply the strokes fall into rows and columns."""
    strokes = cv2.morphologyEx(image, cv2.MORPH_BLACKHAT, np.ones((STROKE, STROKE), np.uint8))
    profiles = (np.convolve(strokes.sum(axis=axis, dtype=np.float32), np.hanning(7)) for axis in (0, 1))
    return sum(float(np.square(np.diff(profile)).sum() / max(profile.sum(), 1) ** 2) for profile in profiles)


def _turn(angle: float) -> Projection:
    return Projection(np.array([[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]]))


def _framed(projection: Projection, outline: Floats) -> View:
    points = projection.inverse(outline)
    low = np.floor(points.min(axis=0) + 1e-6)
    width, height = np.ceil(points.max(axis=0) - low - 1e-6).clip(1)
    return View(projection @ Projection.shift(*low), (int(width), int(height)))


def _refined(view: View, small: Image, outline: Floats, spread: float) -> View:
    """Lines that meet in a vanishing point have a slope that changes evenly across them: fit that, both ways."""
    image = warped(small, view.frame, view.size)
    rows, columns = measure_slopes(image), measure_slopes(np.asarray(cv2.transpose(image)))
    if rows.weight.sum() + columns.weight.sum() < MIN_EVIDENCE:
        return view
    middle, reach = np.array(view.size) / 2, max(view.size) / 2
    # The unknowns: a turn, a shear that rows and columns share, and how fast each of them fans out.
    design = np.vstack(
        [
            np.outer(np.ones_like(rows.slope), [1, 1, 0, 0]) + np.outer(rows.across - middle[1], [0, 0, 1 / reach, 0]),
            np.outer(np.ones_like(columns.slope), [-1, 1, 0, 0])
            + np.outer(columns.across - middle[0], [0, 0, 0, 1 / reach]),
        ]
    )
    slopes, weights = np.concatenate([rows.slope, columns.slope]), np.concatenate([rows.weight, columns.weight])
    turn, shear, row_fan, column_fan = _robust_fit(
        design, slopes, weights, STIFFNESS * np.array([1e-6, 4, 1, 1]), spread
    )
    correction = np.array([[1, turn - shear, 0], [-turn - shear, 1, 0], [row_fan / reach, column_fan / reach, 1]])
    projection = view.projection @ Projection.shift(*middle) @ Projection(correction).inverse
    depths = np.column_stack([outline, np.ones(len(outline))]) @ projection.inverse.matrix[2]
    return _framed(projection, outline) if 0 < depths.max() < MAX_FORESHORTENING * depths.min() else view


def _robust_fit(design: Floats, values: Floats, weights: Floats, stiffness: Floats, spread: float) -> Floats:
    """Ridge regression in which a measurement counts for less the further it lies from the fit."""
    trust = weights
    for widening in (3, 2, 1, 1):
        weighted = design.T * trust
        terms = np.linalg.solve(weighted @ design + np.diag(stiffness), weighted @ values)
        trust = weights / (1 + ((values - design @ terms) / (spread * widening)) ** 2)
    return terms.astype(float)


def _angle_and_distortion(view: View) -> tuple[float, float]:
    """The mean angle of the view's four sides in the original, and how far any of them is from it."""
    width, height = view.size
    corners = view.projection(np.array([[0, 0], [width, 0], [width, height], [0, height]], float)) @ np.array([1, 1j])
    angles = np.angle((np.roll(corners, -1) - corners) / np.array([1, 1j, -1, -1j]))
    return float(angles.mean()), float(np.abs(angles - angles.mean()).max())


def _fit_bend(image: Image) -> Bend | None:
    height, width = image.shape
    down = _bend_terms(measure_slopes(image), width, height)
    across = _bend_terms(measure_slopes(np.asarray(cv2.transpose(image))), height, width).T
    return Bend((width, height), across, down) if down.any() or across.any() else None


def _bend_terms(slopes: Slopes, length: int, breadth: int) -> Floats:
    """The polynomial displacement whose derivative along the lines is their slope; zero where they are straight."""
    along, across = BEND_DEGREES
    terms = np.zeros((along + 1, across + 1))
    if slopes.weight.sum() < MIN_EVIDENCE or length < 4 * STRIP:
        return terms
    design = chebyshev.chebvander2d(slopes.along / length * 2 - 1, slopes.across / breadth * 2 - 1, [along - 1, across])
    waviness = np.outer(1 + np.arange(along) ** 2, 1 + 3 * np.arange(across + 1) ** 3).ravel()
    fit = _robust_fit(design, slopes.slope, slopes.weight, BEND_STIFFNESS * waviness, SLOPE_SPREADS[-1])
    if np.average((design @ fit) ** 2, weights=slopes.weight) < MIN_BEND**2:
        return terms
    return np.asarray(chebyshev.chebint(fit.reshape(along, across + 1), scl=length / 2), float)
