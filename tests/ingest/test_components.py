import cv2
import numpy as np
import pytest

from ingest.pixels.components import components


@pytest.mark.parametrize("connectivity", [4, 8])
@pytest.mark.parametrize("inked_rows", [0, 0.2, 1])
def test_pieces_are_measured_as_opencv_measures_them(inked_rows, connectivity):
    rng = np.random.default_rng(1)
    mask = ((rng.random((190, 140)) < 0.4) & (rng.random((190, 1)) < inked_rows)).astype(np.uint8)
    mask[50:100] = mask[:, 40:90] = 0
    packed, stats = components(mask, connectivity)
    labels = sum(packed.only(np.s_[:, :], label) * np.intp(label) for label in range(len(stats) + 1))
    assert np.array_equal(packed.at(np.flatnonzero(mask)), labels[mask > 0])
    codes = np.arange(len(stats) + 1).astype(np.uint8)
    assert np.array_equal(packed.within(np.s_[20:130, 17:101], codes), codes[labels[20:130, 17:101]])
    _, their_labels, theirs, _ = cv2.connectedComponentsWithStats(mask, connectivity=connectivity)
    assert np.array_equal(stats[labels[mask > 0] - 1], theirs[their_labels[mask > 0]])
    assert len(stats) == len(theirs) - 1
    assert not labels[mask == 0].any()
