"""The network, and its file of weights. engine/cpu/network is the same network for play."""

import struct
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES, GLOBALS = 24, 5
BLOCKS, TRUNK, MIDDLE, HEAD, POOLED, HIDDEN = 6, 48, 32, 32, 16, 48
BONUS_UNIT = 20
CONTEXT = 2 * POOLED + GLOBALS
MAGIC = b"hoshi-net 1\n"
WEIGHT_UNIT = 1 << 12


class Outputs(NamedTuple):
    """All are from the side of the player to move. Ownership and value come before their tanh."""

    logits: Tensor
    ownership: Tensor
    value: Tensor
    lead: Tensor


def pool(x: Tensor, global_inputs: Tensor) -> Tensor:
    points = x.permute(0, 2, 3, 1).flatten(1, 2).float()
    return torch.cat([points.mean(1), points.max(1).values, global_inputs], 1)


class Conv(nn.Module):
    """A convolution in bfloat16, whose bias may depend on the board as a whole."""

    def __init__(self, side: int, inputs: int, outputs: int, context: int = 0, gain: float = 1) -> None:
        super().__init__()
        weight = torch.randn(outputs, side, side, inputs) * gain * (2 / (side * side * inputs)) ** 0.5
        self.weight = nn.Parameter(weight.flatten(1))
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.context = nn.Linear(context, outputs) if context else None
        self.side = side

    def forward(self, x: Tensor, context: Tensor | None = None) -> Tensor:
        weight = self.weight.bfloat16().unflatten(1, (self.side, self.side, -1)).permute(0, 3, 1, 2)
        x = functional.conv2d(x, weight, self.bias.bfloat16(), padding=self.side // 2)
        if self.context is not None:
            x += self.context(context).bfloat16()[:, :, None, None]
        return x

    def branch(self, trunk: Tensor, global_inputs: Tensor) -> Tensor:
        context = None if self.context is None else pool(trunk[:, :POOLED], global_inputs)
        return self.forward(trunk, context).relu_()


class Network(nn.Module):
    """The layers are declared in the order of the file."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = Conv(3, PLANES, TRUNK, GLOBALS)
        self.blocks = [
            (Conv(3, TRUNK, MIDDLE, i % 2 * CONTEXT), Conv(3, MIDDLE, TRUNK, gain=0.2)) for i in range(BLOCKS)
        ]
        self.registered = nn.ModuleList(conv for block in self.blocks for conv in block)
        self.head = Conv(1, TRUNK, HEAD, CONTEXT)
        self.by_point = nn.Linear(HEAD, 2)
        self.hidden = nn.Linear(2 * HEAD + GLOBALS + 1, HIDDEN)
        self.result = nn.Linear(HIDDEN, 4)
        with torch.no_grad():
            self.by_point.weight *= 0.2
            self.result.weight *= 0.2

    def forward(self, planes: Tensor, global_inputs: Tensor) -> Outputs:
        trunk = self.stem(planes, global_inputs).relu_()
        for first, second in self.blocks:
            trunk = second(first.branch(trunk, global_inputs)).add_(trunk).relu_()
        head = self.head.branch(trunk, global_inputs).float()
        logits, ownership = self.by_point(head.permute(0, 2, 3, 1).flatten(1, 2)).unbind(2)
        side = logits.shape[1] ** 0.5
        area = ownership.tanh().sum(1)
        # At full strength the gradient of this sum would drown out that of the policy.
        count = global_inputs[:, 0] * BONUS_UNIT + area.detach().lerp(area, 0.2)
        summary = torch.cat([pool(head, global_inputs), (count / side).tanh()[:, None]], 1)
        passing, correction, value, sureness = self.result(self.hidden(summary).relu()).unbind(1)
        lead = count + correction * side / 4
        value = value + lead / side * sureness.clamp(max=4).exp()
        return Outputs(torch.cat([logits, passing[:, None]], 1), ownership, value, lead)

    def export(self) -> bytes:
        """Returns the weights as int8, with a scale for each output."""
        data = bytearray(MAGIC)
        for layer in self.modules():
            if not isinstance(layer, Conv | nn.Linear):
                continue
            for row, bias in zip(layer.weight.detach(), layer.bias.tolist(), strict=True):
                scale = row.abs().max().clamp(min=1e-6) / 127
                if isinstance(layer, Conv):
                    # The engine multiplies these out into int16.
                    scale = (scale * WEIGHT_UNIT).ceil() / WEIGHT_UNIT
                data += struct.pack("<ff", scale.item(), bias)
                data += (row / scale).round().to(torch.int8).numpy().tobytes()
        return bytes(data)
