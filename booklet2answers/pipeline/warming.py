"""What nearly every booklet needs is loaded once, before the workers are forked, and not by each of them."""

import importlib

from booklet2answers.recognition.portrait import known_words, weight


def warm_up() -> None:
    known_words()
    weight(())
    importlib.import_module("numpy.ma")  # numpy leaves it until the first median
