"""The one place that runs Tesseract."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pytesseract
from PIL import Image as Pillow

from ingest.page import Image
from puzzle_model.errors import SetupError

MISSING = (
    "Tesseract is not installed or not on PATH: install it with 'sudo apt-get install tesseract-ocr' "
    "or 'brew install tesseract'"
)


def run(images: Sequence[Image], output: str, config: str) -> str:
    """Tesseract's `output` ("tsv", "hocr" or "txt") for some images, each a page, in one call: starting it is slow."""
    os.environ["OMP_THREAD_LIMIT"] = "1"  # its threads cost more than they gain, and we run a process a core
    with tempfile.TemporaryDirectory(prefix="booklet2answers-") as folder:
        path = Path(folder) / "pages.tif"
        first, *rest = (Pillow.fromarray(image) for image in images)
        first.save(path, save_all=True, append_images=rest)
        try:
            return str(
                pytesseract.run_and_get_output(str(path), output, "eng", f"-c tessedit_create_{output}=1 {config}")
            )
        except pytesseract.TesseractNotFoundError:
            raise SetupError(MISSING) from None
