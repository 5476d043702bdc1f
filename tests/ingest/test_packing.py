import io
import pickle

import numpy as np
import pytest

from ingest.pixels import packing


def packed(value):
    file = io.BytesIO()
    packing.dump(value, file)
    return file.getvalue()


@pytest.mark.parametrize("shape", [(301, 203), (200, 160), (151, 101, 2), (3, 3), (0, 9)])
@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_pictures_come_back_whole(shape, dtype):
    picture = np.random.default_rng(1).choice([255, 0, 99], shape, p=[0.96, 0.02, 0.02]).astype(dtype)
    for original in (picture, picture.swapaxes(0, 1)):
        [copy] = pickle.loads(packed([original]))
        assert np.array_equal(copy, original) and copy.dtype == dtype and copy.flags.writeable


def test_blank_paper_takes_next_to_no_room():
    page = np.full((700, 500), 255, np.uint8)
    page[100:104] = 0
    assert len(packed(page)) < page.size / 20
