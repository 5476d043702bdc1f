import cv2
import numpy as np

from ingest.pixels.sparse import contours_of, inked_windows, near_ink

SQUARE = np.ones((7, 7), np.uint8)


def scattered():
    mask, rng = np.zeros((700, 500), np.uint8), np.random.default_rng(3)
    for x, y in [(0, 0), (499, 699), *rng.integers(500, size=(9, 2)).tolist()]:
        cv2.circle(mask, (x, y), 20, 1, 3)
        cv2.circle(mask, (x, y), 2, 1, cv2.FILLED)
    return mask


def test_working_near_the_ink_gives_what_the_whole_picture_does():
    mask = scattered()
    assert sum(mask[window].size for window in inked_windows(mask)) < mask.size / 3
    assert np.array_equal(near_ink(lambda window: cv2.dilate(mask[window], SQUARE), mask), cv2.dilate(mask, SQUARE))
    found = [contour for outer, holes in contours_of(mask) for contour in (outer, *holes)]
    whole, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    assert sorted(map(cv2.boundingRect, found)) == sorted(map(cv2.boundingRect, whole))


def test_blank_pictures_and_small_marks_have_no_window():
    mask = np.zeros((99, 99), np.uint8)
    assert not list(inked_windows(mask))
    mask[10:15, 10:60] = 1
    assert [len(list(inked_windows(mask, smallest))) for smallest in (5, 6)] == [1, 0]
