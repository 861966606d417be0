"""Batches of labelled positions, from the files that the label and features commands write."""

from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from model import GLOBALS, PLANES

POSITION_HEADER_BYTES = 12
ILLEGAL_PLANE = 17
HELD_OUT = 4000


class Batch(NamedTuple):
    planes: Tensor
    global_inputs: Tensor
    legal: Tensor
    policy: Tensor
    ownership: Tensor
    value: Tensor
    lead: Tensor


class Positions:
    """All positions of one board size. The last few are held out of training."""

    def __init__(self, width: int, height: int, paths: list[Path]) -> None:
        self.width, self.height, self.points = width, height, width * height
        input_type = np.dtype([("planes", "<u4", self.points), ("globals", "<f4", GLOBALS)])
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
        self.count = len(self.labels) - min(HELD_OUT, len(self.labels) // 20)
        self.queue = np.zeros(0, np.int64)

    def draw(self, rng: np.random.Generator, count: int) -> Batch:
        if len(self.queue) < count:
            # A rout has less to teach, so each pass leaves out half of them.
            rout = np.abs(self.labels[: self.count, -1]) > 2.5 * self.points**0.5
            self.queue = rng.permutation(np.flatnonzero(~rout | (rng.random(self.count) < 0.5)))
        rows, self.queue = self.queue[:count], self.queue[count:]
        return self.batch(rows, int(rng.integers(8)))

    def held_out(self) -> Batch:
        return self.batch(np.arange(self.count, len(self.labels), 4), 0)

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
            planes.permute(0, 3, 1, 2).bfloat16(),
            torch.from_numpy(inputs["globals"].copy()),
            legal,
            logits.masked_fill(~legal, -1e4).softmax(1),
            labels[:, self.points + 1 + order],
            labels[:, -2],
            labels[:, -1],
        )


def load(folder: Path) -> dict[str, Positions]:
    """Returns the positions by size, such as "9x9"."""
    paths: dict[str, list[Path]] = defaultdict(list)
    for path in sorted(folder.glob("*.inputs")):
        paths[path.name.split("-")[0]].append(path)
    if not paths:
        raise SystemExit(f"{folder} has no .inputs files: run the features command on its .labels files")
    return {size: Positions(int(size.split("x")[0]), int(size.split("x")[1]), files) for size, files in paths.items()}
