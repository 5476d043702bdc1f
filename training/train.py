"""Trains the glyph network on one thread: `python -m training.train FONTS WEIGHTS`. Needs PyTorch."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from ingest.ocr.glyphs.network import FORMAT
from ingest.ocr.glyphs.tiles import TILE
from training.fonts import HELD_OUT, TRAINING, Face, load_faces
from training.samples import CLASSES, NEEDED, make_samples

BATCH = 128
PEAK_RATE = 4e-3
HELD_OUT_SAMPLES = 10_000


@dataclass(frozen=True)
class Plan:
    classes: str
    needed: str
    """The characters that the samples take from fonts."""
    make_samples: Callable[[Mapping[str, list[Face]], Sequence[str], int, int], tuple[np.ndarray, np.ndarray]]
    convolutions: tuple[tuple[int, int, int], ...]
    """Channels, kernel and stride."""
    hidden: int
    samples: int
    epochs: int


GLYPHS = Plan(CLASSES, NEEDED, make_samples, ((32, 5, 2), (48, 3, 2), (64, 3, 1), (96, 3, 2)), 160, 450_000, 7)


def build(plan: Plan) -> nn.Sequential:
    layers: list[nn.Module] = []
    before, side = 1, TILE
    for channels, kernel, stride in plan.convolutions:
        layers += [nn.Conv2d(before, channels, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(channels)]
        layers.append(nn.ReLU(inplace=True))
        before, side = channels, side // stride
    dense = nn.Linear(before * side * side, plan.hidden), nn.ReLU(), nn.Linear(plan.hidden, len(plan.classes))
    return nn.Sequential(*layers, nn.Flatten(), *dense).to(memory_format=torch.channels_last)


def scores(network: nn.Sequential, tiles: torch.Tensor) -> torch.Tensor:
    return network(tiles[:, None].float() / 255)


def fit(network: nn.Sequential, samples: list[torch.Tensor], held_out: list[torch.Tensor], epochs: int) -> None:
    tiles, labels = samples
    steps = len(tiles) // BATCH
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, PEAK_RATE, total_steps=epochs * steps, pct_start=0.1)
    for epoch in range(epochs):
        network.train()
        for batch in torch.randperm(steps * BATCH).view(steps, BATCH):
            optimizer.zero_grad()
            nn.functional.cross_entropy(scores(network, tiles[batch]), labels[batch]).backward()
            optimizer.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            guesses = torch.cat([scores(network, part) for part in held_out[0].split(BATCH)])
        right = (guesses.argmax(1) == held_out[1]).float().mean()
        loss = nn.functional.cross_entropy(guesses, held_out[1])
        print(f"epoch {epoch + 1}: {right:.2%} right in held-out fonts, loss {loss:.4f}", flush=True)


def save(plan: Plan, network: nn.Sequential, path: Path) -> None:
    """In the layout that ingest.ocr.glyphs.network reads: channels last, batch norms folded in."""
    layers = []
    for index in range(len(plan.convolutions)):
        folded = nn.utils.fuse_conv_bn_eval(network[3 * index], network[3 * index + 1])
        layers.append((folded.weight.permute(2, 3, 1, 0), folded.bias))
    hidden, last = network[-3], network[-1]
    by_place = hidden.weight.view(plan.hidden, plan.convolutions[-1][0], -1).permute(2, 1, 0).reshape(-1, plan.hidden)
    layers += [(by_place, hidden.bias), (last.weight.T, last.bias)]
    arrays = {
        f"{name}{index}": tensor.detach().numpy().astype(np.float16)
        for index, layer in enumerate(layers)
        for name, tensor in zip(("weight", "bias"), layer, strict=True)
    }
    strides = [stride for *_, stride in plan.convolutions] + [0, 0]
    np.savez_compressed(path, format=FORMAT, classes=plan.classes, strides=strides, **arrays)


def train(plan: Plan) -> None:
    parser = argparse.ArgumentParser(description="Trains a network on one thread.")
    parser.add_argument("fonts", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--samples", type=int, default=plan.samples)
    parser.add_argument("--epochs", type=int, default=plan.epochs)
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    faces = load_faces(args.fonts, TRAINING + HELD_OUT, plan.needed)
    samples = [torch.from_numpy(part) for part in plan.make_samples(faces, TRAINING, args.samples, 1)]
    held_out = [torch.from_numpy(part) for part in plan.make_samples(faces, HELD_OUT, HELD_OUT_SAMPLES, 2)]
    network = build(plan)
    fit(network, samples, held_out, args.epochs)
    save(plan, network, args.weights)


if __name__ == "__main__":
    train(GLYPHS)
