"""The network, and its file of weights. engine/cpu/network is the same network for play."""

import io
import struct
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES, GLOBALS = 24, 5
TRUNK, MIDDLE, HEAD, POOLED, HIDDEN = 48, 32, 32, 16, 48
BONUS_UNIT, LARGEST_BONUS = 20, 5
CONTEXT = 2 * POOLED + GLOBALS
MAGIC = b"hoshi-net 3\n"
# The engine multiplies a convolution's weights out into int16, which is exact in these units and below this size.
WEIGHT_UNIT, LARGEST_WEIGHT = 1 << 12, 1.9


class Outputs(NamedTuple):
    """All are from the side of the player to move. Ownership and value come before their tanh."""

    logits: Tensor
    ownership: Tensor
    value: Tensor
    lead: Tensor
    # A smooth measure of the products that the engine makes for a point.
    work: Tensor


def pool(x: Tensor, global_inputs: Tensor) -> Tensor:
    points = x.permute(0, 2, 3, 1).flatten(1, 2).float()
    return torch.cat([points.mean(1), points.max(1).values, global_inputs], 1)


def active_channels(x: Tensor) -> Tensor:
    """Hoyer's measure of how many channels of a point are not zero. Merely shrinking a channel does not lower it."""
    values = x.float()
    means, squares = values.mean((0, 2, 3)), values.square().mean((0, 2, 3))
    return (means.square() / (squares + 1e-4)).sum()


class Conv(nn.Module):
    """A convolution in the precision of its input, whose bias may depend on the board as a whole."""

    def __init__(self, side: int, inputs: int, outputs: int, context: int = 0, gain: float = 1) -> None:
        super().__init__()
        weight = torch.randn(outputs, side, side, inputs) * gain * (2 / (side * side * inputs)) ** 0.5
        self.weight = nn.Parameter(weight.flatten(1))
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.context = nn.Linear(context, outputs) if context else None
        self.side = side

    def forward(self, x: Tensor, context: Tensor | None = None) -> Tensor:
        weight = self.weight.to(x.dtype).unflatten(1, (self.side, self.side, -1)).permute(0, 3, 1, 2)
        x = functional.conv2d(x, weight, self.bias.to(x.dtype), padding=self.side // 2)
        if self.context is not None:
            x += self.context(context).to(x.dtype)[:, :, None, None]
        return x

    def work(self, x: Tensor) -> Tensor:
        """The engine skips inputs that are zero, and multiplies each other one into all the outputs around it."""
        return active_channels(x) * self.side**2 * len(self.bias)

    def branch(self, trunk: Tensor, global_inputs: Tensor) -> Tensor:
        context = None if self.context is None else pool(trunk[:, :POOLED], global_inputs)
        return self.forward(trunk, context).relu_()


class Network(nn.Module):
    """The layers are declared in the order of the file."""

    def __init__(self, blocks: int) -> None:
        super().__init__()
        self.stem = Conv(3, PLANES, TRUNK, GLOBALS)
        self.blocks = [
            (Conv(3, TRUNK, MIDDLE, i % 2 * CONTEXT), Conv(3, MIDDLE, TRUNK, gain=0.2)) for i in range(blocks)
        ]
        self.registered = nn.ModuleList(conv for block in self.blocks for conv in block)
        self.head = Conv(1, TRUNK, HEAD, CONTEXT)
        self.by_point = nn.Linear(HEAD, 2)
        self.hidden = nn.Linear(2 * HEAD + GLOBALS + 1, HIDDEN)
        self.result = nn.Linear(HIDDEN, 4)
        self.rule_set = nn.Linear(1, TRUNK)
        with torch.no_grad():
            self.rule_set.weight.zero_()
            self.rule_set.bias.zero_()
            self.by_point.weight *= 0.2
            self.result.weight *= 0.2

    def forward(self, planes: Tensor, global_inputs: Tensor, counts_area: Tensor) -> Outputs:
        bonus = global_inputs[:, 0] * BONUS_UNIT
        global_inputs = global_inputs.clamp(-LARGEST_BONUS, LARGEST_BONUS)  # the other inputs are smaller anyway
        rule_set = self.rule_set(counts_area[:, None]).to(planes.dtype)[:, :, None, None]
        trunk = self.stem(planes, global_inputs).add_(rule_set).relu_()
        work = []
        for first, second in self.blocks:
            middle = first.branch(trunk, global_inputs)
            work += [first.work(trunk), second.work(middle)]
            trunk = second(middle).add_(trunk).relu_()
        work.append(self.head.work(trunk))
        head = self.head.branch(trunk, global_inputs).float()
        logits, ownership = self.by_point(head.permute(0, 2, 3, 1).flatten(1, 2)).unbind(2)
        side = logits.shape[1] ** 0.5
        area = ownership.tanh().sum(1)
        # At full strength the gradient of this sum would drown out that of the policy.
        count = bonus + area.detach().lerp(area, 0.2)
        summary = torch.cat([pool(head, global_inputs), (count / side).tanh()[:, None]], 1)
        passing, correction, value, sureness = self.result(self.hidden(summary).relu()).unbind(1)
        lead = count + correction * side / 4
        value = value + lead / side * sureness.clamp(max=4).exp()
        return Outputs(torch.cat([logits, passing[:, None]], 1), ownership, value, lead, torch.stack(work).sum())

    @torch.no_grad()
    def deepened(self, blocks: int) -> "Network":
        """Returns a network that gives the same answers, with pairs of new blocks between the old pairs."""
        added = blocks - len(self.blocks)
        if added < 0 or added % 2 or added > len(self.blocks):
            raise SystemExit(f"{len(self.blocks)} blocks can grow by pairs to twice as many: others need --fresh")
        deeper = Network(blocks)
        for name, layer in self.named_children():
            if layer is not self.registered:
                deeper.get_submodule(name).load_state_dict(layer.state_dict())
        old_layers = iter(self.registered)
        for i, (first, second) in enumerate(deeper.blocks):
            is_new = i < 2 * added and i % 4 >= 2
            if is_new:
                second.weight.zero_()  # so the block adds nothing until it has learned something
            else:
                first.load_state_dict(next(old_layers).state_dict())
                second.load_state_dict(next(old_layers).state_dict())
        return deeper

    def layers(self) -> list[Conv | nn.Linear]:
        return [layer for layer in self.modules() if isinstance(layer, Conv | nn.Linear)]

    def convolutions(self) -> list[Conv | nn.Linear]:
        """Returns the layers that the engine's kernel runs."""
        return [layer for layer in self.layers() if isinstance(layer, Conv) or layer is self.by_point]

    @torch.no_grad()
    def keep_in_range(self) -> None:
        for layer in self.convolutions():
            layer.weight.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)

    def export(self) -> bytes:
        """Returns the weights as int8, with a scale and a bias for each output."""
        data = bytearray([*MAGIC, len(self.blocks)])
        for layer in self.layers():
            for row, bias in zip(layer.weight.detach().cpu(), layer.bias.tolist(), strict=True):
                scale = row.abs().max().clamp(min=1e-6) / 127
                if isinstance(layer, Conv):
                    scale = (scale * WEIGHT_UNIT).ceil() / WEIGHT_UNIT
                data += struct.pack("<ff", scale.item(), bias)
                data += (row / scale).round().to(torch.int8).numpy().tobytes()
        return bytes(data)

    @classmethod
    def from_weights(cls, data: bytes) -> "Network":
        """The inverse of export, but for its rounding."""
        stream = io.BytesIO(data)
        if stream.read(len(MAGIC)) != MAGIC:
            raise SystemExit(f"these weights do not start with {MAGIC.decode().strip()}")
        network = cls(blocks=stream.read(1)[0])
        size = sum(layer.weight.numel() + 8 * len(layer.bias) for layer in network.layers())
        if len(data) != stream.tell() + size:
            raise SystemExit("these weights are not for the widths in model.py: other widths need --fresh")
        for layer in network.layers():
            for row, bias in zip(layer.weight.data, layer.bias.data, strict=True):
                scale, value = struct.unpack("<ff", stream.read(8))
                bias.fill_(value)
                row.copy_(torch.frombuffer(bytearray(stream.read(len(row))), dtype=torch.int8).float() * scale)
        return network
