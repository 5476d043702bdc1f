"""What printers, scanners and cameras do to a page, seeded, for tests."""

from dataclasses import dataclass

import cv2
import numpy as np
import pymupdf

QUALITIES = ("office", "poor", "photo")
DPI = {"office": 300, "poor": 200, "photo": 240}


@dataclass
class Scan:
    image: np.ndarray
    dpi: int
    matrix: np.ndarray
    """From the bent page's pixels to the image's."""
    sheet_size: tuple[int, int]
    curl: float = 0.0

    def locate(self, points):
        """Where points of the PDF page lie in the image, in pixels."""
        x, y = (np.array(points, float).reshape(-1, 2) * self.dpi / 72).T
        bent = np.column_stack([x, y + sag(x, self.sheet_size, self.curl)])
        return cv2.perspectiveTransform(bent[None], self.matrix)[0]

    def png(self):
        return cv2.imencode(".png", self.image)[1].tobytes()


def scan_page(page, quality="office", seed=0, turns=0, dpi=None):
    """A pymupdf page as scanned, turned anticlockwise by `turns` quarters."""
    rng, dpi = np.random.default_rng(seed), dpi or DPI[quality]
    pixmap = page.get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY)
    sheet = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
    scan = {"office": flatbed, "poor": photocopy, "photo": photograph}[quality](sheet, dpi, rng)
    for _ in range(turns):
        quarter = np.array([[0, 1, 0], [-1, 0, scan.image.shape[1]], [0, 0, 1]], float)
        scan.image, scan.matrix = np.ascontiguousarray(np.rot90(scan.image)), quarter @ scan.matrix
    return scan


def scan_pdf(source, target, quality="office", seed=0, turns=0, dpi=None):
    """Writes a PDF of pictures of the pages of `source` (a path or an open document), and returns `target`."""
    document = source if isinstance(source, pymupdf.Document) else pymupdf.open(source)
    with pymupdf.open() as scanned:
        for page in document:
            scan = scan_page(page, quality, seed + page.number, turns, dpi)
            height, width = (side * 72 / scan.dpi for side in scan.image.shape)
            sheet = scanned.new_page(width=width, height=height)
            sheet.insert_image(sheet.rect, stream=scan.png())
        scanned.save(target)
    return target


def flatbed(sheet, dpi, rng):
    image, matrix = askew(sheet, rng.uniform(0.4, 1.5) * rng.choice([-1, 1]))
    image = np.interp(soften(image, dpi / 350), [0, 255], [25, 238]) + grain(image, 3.5, rng)
    return Scan(compressed(image, 75), dpi, matrix, sheet.shape[::-1])


def photocopy(sheet, dpi, rng):
    image, matrix = askew(sheet, rng.uniform(1, 3) * rng.choice([-1, 1]))
    rows, cols = np.ogrid[: image.shape[0], : image.shape[1]]
    dots = (np.cos(rows * np.pi / 2 + 0.5) + np.cos(cols * np.pi / 2 + 0.9)) / 2
    white = soften(image, 0.5) + grain(image, 6, rng) > 150 + 85 * dots
    dust = rng.integers(0, image.size, image.size // 30_000)
    white.flat[dust] = False
    return Scan(white.astype(np.uint8) * 255, dpi, matrix, sheet.shape[::-1])


def photograph(sheet, dpi, rng):
    height, width = sheet.shape
    curl = rng.uniform(0.003, 0.006) * rng.choice([-1, 1])
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    lifted = y - sag(x[0], (width, height), curl).astype(np.float32)
    bent = cv2.remap(sheet, x, lifted, cv2.INTER_LINEAR, borderValue=255)
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    seen = corners + (0.1 + rng.uniform(-0.045, 0.045, (4, 2))) * (width, height)
    matrix = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    size = int(width * 1.2), int(height * 1.2)
    image = cv2.warpPerspective(35 + 0.72 * bent.astype(np.float32), matrix, size, borderValue=80)
    across, down = np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1])[:, None]
    angle = rng.uniform(0, 2 * np.pi)
    light = 0.85 + 0.15 * np.tanh(8 * (across * np.cos(angle) + down * np.sin(angle) + 0.2))
    image = soften(image * light, dpi / 260) + grain(image, 3.5, rng)
    return Scan(compressed(image, 82), dpi, matrix, (width, height), curl)


def sag(x, size, curl):
    """How far a curled sheet's columns are pushed down."""
    return curl * size[1] * (1 - (2 * x / size[0] - 1) ** 2)


def askew(sheet, degrees):
    height, width = sheet.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    return cv2.warpAffine(sheet, matrix, (width, height), borderValue=255), np.vstack([matrix, [0, 0, 1]])


def soften(image, sigma):
    return cv2.GaussianBlur(image.astype(np.float32), (0, 0), sigma)


def grain(image, sigma, rng):
    return sigma * rng.standard_normal(image.shape, np.float32)


def compressed(image, quality):
    _, data = cv2.imencode(".jpg", image.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, quality])
    return cv2.imdecode(data, cv2.IMREAD_GRAYSCALE)
