"""Batches of labelled positions, from the files that the label and features commands write."""

from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from hardware import Hardware
from model import GLOBALS, PLANES

POSITION_HEADER_BYTES = 12
ILLEGAL_PLANE = 17
HELD_OUT_SEED = "0"
# How much of the held-out positions of one board is judged, in points.
JUDGED_POINTS = 200_000


class Batch(NamedTuple):
    planes: Tensor
    global_inputs: Tensor
    area: Tensor
    legal: Tensor
    policy: Tensor
    ownership: Tensor
    value: Tensor
    lead: Tensor

    def on(self, machine: Hardware) -> "Batch":
        moved = Batch(*(tensor.to(machine.device) for tensor in self))
        return moved._replace(planes=moved.planes.to(machine.dtype))


class Positions:
    """All positions of one board size."""

    def __init__(self, width: int, height: int, paths: list[Path]) -> None:
        self.width, self.height, self.points = width, height, width * height
        input_type = np.dtype([("planes", "<u4", self.points), ("globals", "<f4", GLOBALS), ("area", "<f4")])
        label_type = np.dtype(
            [("position", "u1", POSITION_HEADER_BYTES + self.points), ("labels", "<f2", 2 * self.points + 3)]
        )
        inputs = [np.fromfile(path, input_type) for path in paths]
        self.labels = np.concatenate(
            [
                np.fromfile(path.with_suffix(".labels"), label_type, len(rows))["labels"]
                for path, rows in zip(paths, inputs, strict=True)
            ]
        )
        self.inputs = np.concatenate(inputs)
        self.count = len(self.labels)
        self.total_points = self.count * self.points
        self.queue = np.zeros(0, np.int64)

    def draw(self, rng: np.random.Generator, count: int) -> Batch:
        if len(self.queue) < count:
            # A rout has less to teach, so each pass leaves out half of them.
            rout = np.abs(self.labels[:, -1]) > 2.5 * self.points**0.5
            self.queue = rng.permutation(np.flatnonzero(~rout | (rng.random(self.count) < 0.5)))
        rows, self.queue = self.queue[:count], self.queue[count:]
        return self.batch(rows, int(rng.integers(8)))

    def spread_sample(self) -> Batch:
        """Returns the same positions every time."""
        return self.batch(np.random.default_rng(0).permutation(self.count)[: JUDGED_POINTS // self.points], 0)

    def batch(self, rows: NDArray[Any], symmetry: int) -> Batch:
        turned = np.rot90(np.arange(self.points).reshape(self.height, self.width), symmetry)
        turned = turned.T if symmetry >= 4 else turned
        shape, order = turned.shape, turned.flatten()
        inputs, labels = self.inputs[rows], torch.from_numpy(self.labels[rows]).float()
        masks = np.ascontiguousarray(inputs["planes"][:, order]).view(np.uint8).reshape(len(rows), *shape, 4)
        planes = torch.from_numpy(np.unpackbits(masks, axis=3, count=PLANES, bitorder="little"))
        legal = torch.nn.functional.pad(planes[..., ILLEGAL_PLANE].flatten(1) == 0, (0, 1), value=True)
        logits = labels[:, np.append(order, self.points)]
        return Batch(
            planes.permute(0, 3, 1, 2),
            torch.from_numpy(inputs["globals"].copy()),
            torch.from_numpy(inputs["area"].copy()),
            legal,
            logits.masked_fill(~legal, -1e4).softmax(1),
            labels[:, self.points + 1 + order],
            labels[:, -2],
            labels[:, -1],
        )


def by_size(paths: list[Path]) -> dict[str, Positions]:
    files: dict[str, list[Path]] = defaultdict(list)
    for path in paths:
        files[path.name.split("-")[0]].append(path)
    sides = {size: [int(side) for side in size.split("x")] for size in files}
    return {size: Positions(width, height, files[size]) for size, (width, height) in sides.items()}


def load(folder: Path) -> tuple[dict[str, Positions], dict[str, Positions]]:
    """Returns the positions to train on and those held out, each by size, such as "9x9"."""
    paths = sorted(folder.glob("*.inputs"))
    held_out = [path for path in paths if path.stem.split("-")[1] == HELD_OUT_SEED]
    training = [path for path in paths if path not in held_out]
    if not training or not held_out:
        raise SystemExit(f"{folder} needs .inputs files of seed 0 and of another: run label for each, then features")
    return by_size(training), by_size(held_out)
