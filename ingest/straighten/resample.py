"""Drawing a picture anew: smaller, or through a frame."""

import cv2
import numpy as np

from ingest.page import Image
from ingest.straighten.frame import Frame, Projection

MESH_STEP = 16
"""A bend is worked out at every so many pixels, and interpolated between them."""
_BAND = 8  # so many such steps are drawn at a time, since a whole page of coordinates would not fit into the cache
NEARLY_HALF = 0.55
"""Up to this scale a copy is made at half size, which is ten times as fast."""


def shrunk(gray: Image, long_side: int) -> Image:
    """A copy whose longer side is at most `long_side`."""
    scale = long_side / max(gray.shape)
    if scale >= 1:
        return gray
    if 0.5 < scale < NEARLY_HALF:
        return resized(gray, (max(1, gray.shape[1] // 2), max(1, gray.shape[0] // 2)))
    return resized(gray, (max(1, round(gray.shape[1] * scale)), max(1, round(gray.shape[0] * scale))))


def resized(gray: Image, size: tuple[int, int]) -> Image:
    while gray.shape[1] >= 2 * size[0] and gray.shape[0] >= 2 * size[1]:  # halving is much the fastest average
        gray = np.asarray(cv2.resize(gray, (gray.shape[1] // 2, gray.shape[0] // 2), interpolation=cv2.INTER_LINEAR))
    method = cv2.INTER_AREA if size[0] < 0.75 * gray.shape[1] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(gray, size, interpolation=method), np.uint8)


def scaling(small: Image, large: Image) -> Projection:
    """From the pixels of one copy of a picture to those of another."""
    return Projection.scaling(large.shape[1] / small.shape[1], large.shape[0] / small.shape[0])


def warped(gray: Image, frame: Frame, size: tuple[int, int], method: int = cv2.INTER_LINEAR, blank: int = 255) -> Image:
    """The picture of `size` whose pixels `frame` maps to those of `gray`; `blank` where `gray` has none."""
    border = (blank,) * 4
    if all(isinstance(step, Projection) for step in frame.steps):
        # OpenCV counts from the first pixel's centre, and frames from its corner.
        matrix = Projection.shift(0.5, 0.5).matrix
        for step in (*frame.steps, Projection.shift(-0.5, -0.5)):
            assert isinstance(step, Projection)
            matrix = step.matrix @ matrix
        flags = method | cv2.WARP_INVERSE_MAP
        if not matrix[2, :2].any():
            return np.asarray(cv2.warpAffine(gray, matrix[:2] / matrix[2, 2], size, flags=flags, borderValue=border))
        return np.asarray(cv2.warpPerspective(gray, matrix, size, flags=flags, borderValue=border))
    cols, rows = (side // MESH_STEP + 3 for side in size)
    mesh = np.stack(np.meshgrid(np.arange(cols) - 0.5, np.arange(rows) - 0.5), axis=-1) * MESH_STEP
    coarse = (frame.apply(mesh.reshape(-1, 2)) - 0.5).reshape(rows, cols, 2).astype(np.float32)
    planes, drawn = cv2.split(coarse), np.empty((*size[::-1], *gray.shape[2:]), np.uint8)
    for first in range(0, rows - 2, _BAND):
        band = drawn[first * MESH_STEP : (first + _BAND) * MESH_STEP]
        if len(band):
            inside = np.s_[MESH_STEP : MESH_STEP + len(band), MESH_STEP : MESH_STEP + size[0]]
            steps = (plane[first : first + _BAND + 2] for plane in planes)
            xs, ys = (cv2.resize(plane, None, fx=MESH_STEP, fy=MESH_STEP)[inside] for plane in steps)
            band[:] = cv2.remap(gray, xs, ys, method, borderValue=border)
    return drawn
