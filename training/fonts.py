"""The fonts that the network learns from: `python -m training.fonts FOLDER` unpacks them there, on Debian."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ingest.ocr.glyphs.tiles import Ink

CAP_HEIGHT = 64
CANVAS = 2 * CAP_HEIGHT
BASELINE = 3 * CANVAS // 4

COMMON = "crosextra-carlito dejavu-core liberation2 open-sans texgyre urw-base35".split()  # noqa: SIM905
OTHERS = """adf-accanthis adf-baskervald adf-gillius adf-switzera adf-universalis adf-verana allerta anonymous-pro b612
    bebas-neue cabin cmu comfortaa comic-neue crosextra-caladea dejavu-extra dosis ebgaramond firacode freefont-ttf hack
    inconsolata inter ipafont-gothic jetbrains-mono jura lato league-mono league-spartan liberation linuxlibertine
    manrope mononoki national-park ocr-b oldstandard opendin osifont oxygen play quattrocento quicksand roadgeek
    roboto-slab roboto-unhinted routed-gothic sil-andika sora tiresias tuffy vlgothic vollkorn
    yanone-kaffeesatz""".split()  # noqa: SIM905
HELD_OUT = "cantarell clear-sans courier-prime go karla paratype sil-charis".split()  # noqa: SIM905
SYMBOLS = ["symbola", "noto-color-emoji"]
TRAINING = COMMON * 4 + OTHERS

# Slant is added later; the rest are symbols, ornaments, or faces that no puzzle is set in.
UNSUITABLE = re.compile(
    r"ital|obli|incl|thin|hair|(ultra|extra) ?light|black|outline|stencil|caps|math|chorus|symbol|keyboard|initials"
    r"|D05|Z003|OCRB[EFLX]|_K\.|_I\.|tirek|RG2014B|cmun(ci|.*[ilo]\.)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Face:
    name: str
    glyphs: dict[str, Ink]
    """Each cut to its own width, on a canvas of one height and baseline."""


def load_faces(folder: Path, packages: Iterable[str], characters: str) -> dict[str, list[Face]]:
    faces = {}
    for package in sorted(set(packages)):
        paths = sorted(path for path in (folder / f"fonts-{package}").rglob("*.[ot]tf") if not path.is_symlink())
        faces[package] = [face for path in paths if (face := _face(path, characters))]
        if not faces[package]:
            raise SystemExit(f"no font of fonts-{package} in {folder}: run python -m training.fonts {folder}")
    return faces


def _face(path: Path, characters: str) -> Face | None:
    font = ImageFont.truetype(path, 100)
    name = f"{path.name} {font.getname()[1]}"
    cap_height = -font.getbbox("H", anchor="ls")[1]
    if UNSUITABLE.search(name) or not cap_height:
        return None
    font = ImageFont.truetype(path, 100 * CAP_HEIGHT / cap_height)
    missing = _drawn(font, "\uffff")
    glyphs = {char: ink for char in characters if (ink := _drawn(font, char)).size and not np.array_equal(ink, missing)}
    if "b" in glyphs and "e" in glyphs and glyphs["e"].any(axis=1).sum() > 0.92 * CAP_HEIGHT:
        glyphs = {char: ink for char, ink in glyphs.items() if not char.islower()}  # a face of capitals only
    return Face(name, glyphs)


def _drawn(font: ImageFont.FreeTypeFont, char: str) -> Ink:
    picture = Image.new("L", (CANVAS + CAP_HEIGHT, CANVAS))
    ImageDraw.Draw(picture).text((CAP_HEIGHT // 2, BASELINE), char, 255, font, anchor="ls")
    left, _, right, _ = picture.getbbox() or (0, 0, 0, 0)
    return np.asarray(picture, np.float32)[:, left:right] / 255


def fetch(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as downloads:
        packages = [f"fonts-{name}" for name in COMMON + OTHERS + HELD_OUT + SYMBOLS]
        subprocess.run(["apt-get", "download", *packages], cwd=downloads, check=True)
        for archive in Path(downloads).glob("*.deb"):
            subprocess.run(["dpkg", "-x", archive, folder / archive.name.split("_")[0]], check=True)


if __name__ == "__main__":
    fetch(Path(sys.argv[1]))
