"""What nearly every booklet needs is loaded once, before the workers are forked, and not by each of them.

A lone file's surveys run meanwhile. Later, the workers would all be waiting.
"""

import importlib

from booklet2answers.recognition.names import namesakes
from booklet2answers.recognition.portrait import known_words, weight
from booklet2answers.recognition.twists import twists_in
from ingest.ocr.dictionary import english
from ingest.ocr.glyphs.network import load_network


def warm_up(is_scan: bool) -> None:
    known_words()
    weight(())
    twists_in("")
    namesakes("")
    load_network()
    if is_scan:
        english()
    importlib.import_module("numpy.ma")  # numpy leaves it until the first median
