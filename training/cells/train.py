"""Trains the cell network on one thread: `python -m training.cells.train FONTS WEIGHTS`. Needs PyTorch."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from ingest.detect.cells.classes import HEADS, TILE
from training.cells.contents import CHARACTERS
from training.cells.grids import Samples, make_samples
from training.cells.symbols import load_symbols
from training.fonts import HELD_OUT, TRAINING, load_faces

CONVOLUTIONS = ((16, 5, 2), (32, 3, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1))  # channels, kernel, stride
HIDDEN = 192
BATCH = 64
PEAK_RATE = 4e-3
TEXT_WEIGHT = 6  # of the loss on pixels, most of which are easy
HELD_OUT_SAMPLES = 5_000
SIZES = [len(names) for names in HEADS.values()]


class CellNetwork(nn.Module):
    """ingest.detect.cells.network runs the same steps with numpy."""

    def __init__(self) -> None:
        super().__init__()
        befores = [1] + [channels for channels, *_ in CONVOLUTIONS]
        self.steps = nn.ModuleList(
            nn.Sequential(nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(after))
            for before, (after, kernel, stride) in zip(befores, CONVOLUTIONS, strict=False)
        )
        self.dense = nn.ModuleDict(
            {
                "hidden": nn.Linear(64 * 26, HIDDEN),
                "heads": nn.Linear(HIDDEN, sum(SIZES) + 2),
                "coarse": nn.Linear(64, 32),
                "middle": nn.Linear(32, 32),
                "down": nn.Linear(32, 16),
                "fine": nn.Linear(16, 16),
                "text": nn.Linear(16, 4),
            }
        )

    def forward(self, tiles: torch.Tensor, lettered: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The scores of all heads with the two lines' weights, and each pixel's score for text in some tiles."""
        values, levels, dense = (tiles[:, None] / 255).contiguous(memory_format=torch.channels_last), [], self.dense
        for step in self.steps:
            values = step(values).relu_()
            levels.append(values.permute(0, 2, 3, 1))
        fine, _, middle, _, coarse = levels
        summary = torch.cat([coarse.flatten(1), coarse.flatten(1, 2).max(1).values], 1)
        middle = _joined(dense["coarse"](coarse[lettered]), dense["middle"](middle[lettered]))
        fine = _joined(dense["down"](middle), dense["fine"](fine[lettered]))
        text = dense["text"](fine).unflatten(3, (2, 2)).transpose(2, 3).reshape(-1, TILE, TILE)
        return dense["heads"](dense["hidden"](summary).relu_()), text


def _joined(coarse: torch.Tensor, fine: torch.Tensor) -> torch.Tensor:
    doubled = functional.interpolate(coarse.permute(0, 3, 1, 2), scale_factor=2).permute(0, 2, 3, 1)
    return (fine + doubled).relu_()


def loss_of(network: CellNetwork, batch: list[torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor]:
    """The loss, and the share of right answers of each head."""
    tiles, texts, labels, weights = batch
    lettered = labels[:, list(HEADS).index("text")].nonzero()[: len(tiles) // 4, 0]
    scores, text = network(tiles, lettered)
    *heads, lines = scores.split([*SIZES, 2], 1)
    loss = TEXT_WEIGHT * functional.binary_cross_entropy_with_logits(text, (texts[lettered] / 128).clamp(max=1))
    loss = loss + functional.smooth_l1_loss(lines, 10 * weights, beta=0.05)
    loss = loss + sum(functional.cross_entropy(head, truth) for head, truth in zip(heads, labels.T, strict=True))
    return loss, (torch.stack([head.argmax(1) for head in heads], 1) == labels).float().mean(0)


def fit(network: CellNetwork, samples: Samples, held_out: Samples, epochs: int, path: Path) -> None:
    parts, steps = [torch.from_numpy(part) for part in samples], len(samples.tiles) // BATCH
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, PEAK_RATE, total_steps=epochs * steps, pct_start=0.08)
    for epoch in range(epochs):
        network.train()
        for batch in torch.randperm(steps * BATCH).view(steps, BATCH):
            optimizer.zero_grad()
            tiles, texts, labels, weights = (part[batch] for part in parts)
            shift = torch.randint(-1, 2, (2,)).tolist()  # so that no tile is learnt by heart
            loss_of(network, [tiles.roll(shift, (1, 2)), texts.roll(shift, (1, 2)), labels, weights])[0].backward()
            optimizer.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            loss, right = loss_of(network, [torch.from_numpy(part) for part in held_out])
        shares = ", ".join(f"{head} {share:.2%}" for head, share in zip(HEADS, right, strict=True))
        save(network, path)
        print(f"epoch {epoch + 1}, in held-out fonts: loss {loss:.4f}; right: {shares}", flush=True)


def save(network: CellNetwork, path: Path) -> None:
    """Channels last, batch norms folded in."""
    layers = {name: (layer.weight.T, layer.bias) for name, layer in network.dense.items()}
    for index, step in enumerate(network.steps):
        folded = nn.utils.fuse_conv_bn_eval(*step)
        layers[f"step{index}"] = folded.weight.permute(2, 3, 1, 0), folded.bias
    arrays = {
        f"{name}_{part}": tensor.detach().numpy().astype(np.float16)
        for name, layer in layers.items()
        for part, tensor in zip(("weight", "bias"), layer, strict=True)
    }
    np.savez_compressed(path, strides=[stride for *_, stride in CONVOLUTIONS], **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--samples", type=int, default=240_000)
    parser.add_argument("--epochs", type=int, default=3)
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    faces, symbols = load_faces(args.fonts, TRAINING + HELD_OUT, CHARACTERS), load_symbols(args.fonts)
    samples, held_out = (
        make_samples([faces[package] for package in packages], symbols, count, seed)
        for packages, count, seed in ((TRAINING, args.samples, 1), (HELD_OUT, HELD_OUT_SAMPLES, 2))
    )
    network = CellNetwork().to(memory_format=torch.channels_last)
    fit(network, samples, held_out, args.epochs, args.weights)


if __name__ == "__main__":
    main()
