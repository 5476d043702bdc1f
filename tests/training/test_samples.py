import numpy as np
import pymupdf
import pytest

from ingest.ocr.glyphs.network import load_network
from training.fonts import load_faces
from training.samples import CLASSES, NEEDED, make_samples


def test_the_shipped_network_fits_what_the_training_code_makes(tmp_path):
    (tmp_path / "fonts-sans").mkdir()
    (tmp_path / "fonts-sans" / "sans.otf").write_bytes(pymupdf.Font("helv").buffer)
    tiles, labels = make_samples(load_faces(tmp_path, ["sans"], NEEDED), ["sans"], 600, seed=5)
    network = load_network()
    assert network.classes == CLASSES
    assert np.mean(network.chances(list(tiles / np.float32(255))).argmax(axis=1) == labels) > 0.95


def test_missing_fonts_are_named(tmp_path):
    with pytest.raises(SystemExit, match="fonts-sans"):
        load_faces(tmp_path, ["sans"], NEEDED)
