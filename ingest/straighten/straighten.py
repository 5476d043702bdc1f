"""The stages of straightening, in order."""

from ingest.page import Page
from ingest.picture import Picture
from ingest.straighten.frame import Frame


def straighten(picture: Picture, number: int) -> tuple[Page, Frame]:
    return Page(number, picture.gray, scanned=not picture.typeset), picture.frame
