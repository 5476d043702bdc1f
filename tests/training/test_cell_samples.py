from collections import defaultdict

import numpy as np
import pymupdf

from ingest.detect.cells.classes import HEADS
from ingest.detect.cells.network import see
from training.cells.contents import CHARACTERS
from training.cells.figures import ANGLES
from training.cells.grids import make_samples
from training.fonts import load_faces


def test_the_shipped_network_fits_what_the_training_code_draws(tmp_path):
    (tmp_path / "fonts-sans").mkdir()
    (tmp_path / "fonts-sans" / "sans.otf").write_bytes(pymupdf.Font("helv").buffer)
    # The symbol fonts are not at hand, so a blank stands for their glyphs and those cells are left out.
    symbols = {name: [np.zeros((4, 4), np.float32)] for name in ("picture", "sun", "moon", "other", *ANGLES)}
    samples = make_samples(list(load_faces(tmp_path, ["sans"], CHARACTERS).values()), symbols, 600, seed=5)
    right = defaultdict(list)
    for sight, labels in zip(see(samples.tiles), samples.labels, strict=True):
        truth = {head: names[label] for (head, names), label in zip(HEADS.items(), labels, strict=True)}
        if truth["figure"] not in symbols:
            for head, name in truth.items():
                right[head].append(sight.likeliest(head) == name)
    assert min(np.mean(right[head]) for head in HEADS) > 0.9
