"""What nearly every booklet needs is loaded once, before the workers are forked, and not by each of them."""

import importlib

from booklet2answers.recognition.names import namesakes
from booklet2answers.recognition.portrait import known_words, weight
from booklet2answers.recognition.twists import twists_in
from ingest.ocr.glyphs.network import load_network


def warm_up() -> None:
    known_words()
    weight(())
    twists_in("")
    namesakes("")
    load_network()
    importlib.import_module("numpy.ma")  # numpy leaves it until the first median
