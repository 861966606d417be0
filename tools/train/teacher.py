"""Evaluates a KataGo network (model version 8) in batches, for the label command.

KataGo's own CPU backend works on one position at a time. In batches, and more
so in bfloat16 or on a GPU, the same network labels several times as many.

A request is a uint16 (positions), two bytes (height, width) and then, for each position,
a uint32 mask of planes for each point and the global inputs as float32. The
reply for each position is its labels as float16, then the policy's logits and
the lead again as float32. All are from the side of the player to move.
"""

import argparse
import gzip
import io
import math
import struct
import sys
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import hardware
from hardware import Hardware

Layer = Callable[[Tensor], Tensor]
PLANES, GLOBALS, POINTS_PER_UNIT = 22, 19, 20


class ModelFile:
    """Reads the layers of a model file in order. Each begins with its name."""

    def __init__(self, path: str, machine: Hardware) -> None:
        self.machine = machine
        with gzip.open(path) as file:
            self.stream = io.BytesIO(file.read())

    def word(self) -> str:
        word = b""
        while not (byte := self.stream.read(1)).isspace() or not word:
            if not byte:
                raise ValueError("the model file ends early")
            word += byte.strip()
        return word.decode()

    def header(self, count: int) -> list[float]:
        self.word()
        return [float(self.word()) for _ in range(count)]

    def floats(self, *shape: float) -> Tensor:
        while self.stream.read(1) != b"@":
            pass
        self.stream.read(len("BIN@"))
        sizes = [int(size) for size in shape]
        data = bytearray(self.stream.read(4 * math.prod(sizes)))
        return torch.frombuffer(data, dtype=torch.float32).reshape(sizes).to(self.machine.device)

    def conv(self, precision: torch.dtype | None = None) -> Layer:
        dtype = precision or self.machine.dtype
        weight = self.floats(*self.header(6)[:4]).permute(3, 2, 0, 1)
        weight = weight.to(dtype).contiguous(memory_format=torch.channels_last)
        return lambda x: functional.conv2d(x.to(dtype), weight, padding=weight.shape[2] // 2)

    def norm_relu(self, precision: torch.dtype | None = None) -> Layer:
        dtype = precision or self.machine.dtype
        channels, epsilon, has_scale, has_bias = self.header(4)
        mean, variance = self.floats(channels), self.floats(channels)
        scale = (self.floats(channels) if has_scale else 1) / (variance + epsilon).sqrt()
        bias = (self.floats(channels) if has_bias else 0) - mean * scale
        self.word()
        scale, bias = scale.to(dtype)[:, None, None], bias.to(dtype)[:, None, None]
        return lambda x: (x * scale).add_(bias).relu_()

    def matrix(self) -> Tensor:
        return self.floats(*self.header(2))

    def dense(self) -> Layer:
        weight, bias = self.matrix(), self.floats(*self.header(1))
        return lambda x: x @ weight + bias


def pool(x: Tensor, for_value: bool = False) -> Tensor:
    x = x.float()
    size = (math.sqrt(x.shape[2] * x.shape[3]) - 14) / 10
    mean = x.mean((2, 3))
    return torch.cat([mean, mean * size, mean * (size * size - 0.1) if for_value else x.amax((2, 3))], 1)


def spread(x: Tensor) -> Tensor:
    return x[:, :, None, None]


def read_block(file: ModelFile) -> Layer:
    pooled = file.word() == "gpool_block"
    file.word()
    first_norm, first = file.norm_relu(), file.conv()
    if pooled:
        side, side_norm, to_bias = file.conv(), file.norm_relu(), file.matrix()
    second_norm, second = file.norm_relu(), file.conv()

    def block(trunk: Tensor) -> Tensor:
        x = first_norm(trunk)
        middle = first(x)
        if pooled:
            middle += spread(pool(side_norm(side(x))) @ to_bias).to(middle.dtype)
        return second(second_norm(middle)).add_(trunk)

    return block


class Teacher:
    """The trunk runs in the precision asked for, and the small heads in float32."""

    def __init__(self, path: str, machine: Hardware) -> None:
        file, exact = ModelFile(path, machine), torch.float32
        self.device = machine.device
        if file.header(3) != [8, PLANES, GLOBALS]:
            raise ValueError(f"{path} is not a KataGo model of version 8")
        blocks = int(file.header(6)[0])
        self.stem, self.global_stem = file.conv(), file.matrix()
        self.trunk = [read_block(file) for _ in range(blocks)] + [file.norm_relu(exact)]
        file.word()
        self.policy, self.side, self.side_norm = file.conv(exact), file.conv(exact), file.norm_relu(exact)
        self.to_bias, self.policy_norm = file.matrix(), file.norm_relu(exact)
        self.to_moves, self.to_pass = file.conv(exact), file.matrix()
        file.word()
        self.value, self.value_norm, self.hidden = file.conv(exact), file.norm_relu(exact), file.dense()
        file.word()
        self.to_result, self.to_score, self.to_owner = file.dense(), file.dense(), file.conv(exact)

    def __call__(self, planes: Tensor, global_inputs: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Returns the policy's logits, the ownership, the value from -1 to 1 and the lead."""
        x = self.stem(planes.to(self.device))
        x += spread(global_inputs.to(self.device) @ self.global_stem).to(x.dtype)
        for layer in self.trunk:
            x = layer(x)
        side = pool(self.side_norm(self.side(x)))
        moves = self.to_moves(self.policy_norm(self.policy(x) + spread(side @ self.to_bias)))
        value = self.value_norm(self.value(x))
        hidden = self.hidden(pool(value, for_value=True)).relu()
        result = self.to_result(hidden).softmax(1)
        return (
            torch.cat([moves.flatten(1), side @ self.to_pass], 1),
            self.to_owner(value).flatten(1).tanh(),
            result[:, :1] - result[:, 1:2],
            self.to_score(hidden)[:, 2:3] * POINTS_PER_UNIT,
        )


def serve(teacher: Teacher) -> None:
    while header := sys.stdin.buffer.read(4):
        count, height, width = struct.unpack("<HBB", header)
        data = np.frombuffer(sys.stdin.buffer.read(4 * count * (height * width + GLOBALS)), np.uint8)
        data = data.reshape(count, -1)
        masks = data[:, : -4 * GLOBALS].reshape(count, height, width, 4)
        planes = np.unpackbits(masks, axis=3, count=PLANES, bitorder="little")
        global_inputs = data[:, -4 * GLOBALS :].copy().view(np.float32)
        logits, owner, value, lead = teacher(
            torch.from_numpy(planes).permute(0, 3, 1, 2), torch.from_numpy(global_inputs)
        )
        labels = torch.cat([logits, owner, value, lead], 1).half().view(torch.uint8)
        guide = torch.cat([logits, lead], 1).view(torch.uint8)
        sys.stdout.buffer.write(torch.cat([labels, guide], 1).cpu().numpy().tobytes())
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Evaluates a KataGo network for the label command.")
    parser.add_argument("model", help="the network, as .bin.gz")
    hardware.add_arguments(parser)
    arguments = parser.parse_args()
    with torch.inference_mode():
        serve(Teacher(arguments.model, hardware.set_up(arguments)))
