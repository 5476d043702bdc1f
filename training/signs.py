"""Trains the network for signs: `python -m training.signs FONTS WEIGHTS`. Needs PyTorch."""

from ingest.detect.clues.signs import CLASSES
from training.sign_samples import NEEDED, make_samples
from training.train import Plan, train

if __name__ == "__main__":
    convolutions = (16, 5, 2), (32, 3, 2), (32, 3, 1), (48, 3, 2)
    train(Plan(CLASSES, NEEDED, make_samples, convolutions, hidden=96, samples=90_000, epochs=6))
