"""The one place that runs Tesseract."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from PIL import Image as Pillow

from ingest.page import Image
from puzzle_model.errors import BookletError, SetupError

MISSING = (
    "Tesseract is not installed or not on PATH: install it with 'sudo apt-get install tesseract-ocr' "
    "or 'brew install tesseract'"
)
NO_ENGLISH = (
    "Tesseract lacks its English data (eng.traineddata): install it with 'sudo apt-get install tesseract-ocr-eng', "
    "or point TESSDATA_PREFIX at the folder that holds it"
)


def wrapper() -> ModuleType:
    """pytesseract imports pandas, at a third of a second, and a typeset booklet is often read without Tesseract."""
    import pytesseract.pytesseract

    return pytesseract.pytesseract


def require_tesseract() -> None:
    """Raises `SetupError` unless Tesseract can read English."""
    program = shutil.which("tesseract") or shutil.which(wrapper().tesseract_cmd)
    if program is None:
        raise SetupError(MISSING)
    listing = subprocess.run([program, "--list-langs"], capture_output=True, check=False)
    if b"eng" not in (listing.stdout + listing.stderr).split():
        raise SetupError(NO_ENGLISH)


def run(images: Sequence[Image], output: str, config: str) -> str:
    """Tesseract's `output` ("tsv", "hocr" or "txt") for some images, each a page, in one call: starting it is slow."""
    os.environ["OMP_THREAD_LIMIT"] = "1"  # its threads cost more than they gain, and we run a process a core
    pytesseract = wrapper()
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
        except pytesseract.TesseractError as error:
            require_tesseract()
            raise BookletError(f"Tesseract failed with status {error.status}: try again, or reinstall it") from None
