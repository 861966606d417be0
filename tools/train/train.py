"""Trains the network on labelled positions and writes its weights. See docs/developers/training.md."""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import hardware
from data import Batch, Positions, load
from hardware import Hardware
from model import Conv, Network, Outputs

SHIPPED = Path(__file__).parents[2] / "engine/cpu/weights/network.bin"
LOSS_WEIGHTS = {"policy": 1.0, "value": 3.0, "ownership": 3.0, "lead": 0.5}
# What a product costs, in loss. It buys speed: the network learns to leave more of its channels at zero.
WORK_WEIGHT = 1e-6
WARM_UP_STEPS = 100
# A trained network forgets what it knows at the rate that suits a random one.
FRESH_RATE, CONTINUED_RATE = 0.008, 0.002


def divergence(before_tanh: Tensor, target: Tensor) -> Tensor:
    """The Kullback-Leibler divergence of two chances, each given from -1 to 1."""
    chance = (target + 1) / 2
    entropy: Tensor = torch.special.entr(chance) + torch.special.entr(1 - chance)
    return functional.binary_cross_entropy_with_logits(2 * before_tanh, chance) - entropy.mean()


def losses(out: Outputs, batch: Batch) -> dict[str, Tensor]:
    log_policy = out.logits.masked_fill(~batch.legal, -1e4).log_softmax(1)
    unit = batch.ownership.shape[1] ** 0.5 / 2
    return {
        "policy": -(batch.policy * log_policy + torch.special.entr(batch.policy)).sum(1).mean(),
        "value": divergence(out.value, batch.value),
        "ownership": divergence(out.ownership, batch.ownership),
        "lead": functional.smooth_l1_loss(out.lead / unit, batch.lead / unit, beta=0.3),
    }


def total(parts: dict[str, Tensor]) -> Tensor:
    return torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in parts.items()]).sum()


class Muon:
    """Momentum with orthogonalised steps, which learns more from each position than Adam does."""

    def __init__(self, weights: list[Tensor], dtype: torch.dtype) -> None:
        self.groups = [[w for w in weights if w.shape == shape] for shape in dict.fromkeys(w.shape for w in weights)]
        self.momenta = [torch.zeros_like(torch.stack(group)) for group in self.groups]
        self.dtype = dtype

    @torch.no_grad()
    def step(self, rate: float, decay: float = 0.02, beta: float = 0.95) -> None:
        for group, momentum in zip(self.groups, self.momenta, strict=True):
            gradient = torch.stack([w.grad for w in group if w.grad is not None])
            x = gradient.lerp(momentum.lerp_(gradient, 1 - beta), beta)
            x = (x / (x.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(self.dtype)
            for _ in range(5):  # Newton-Schulz
                square = x @ x.mT
                x = torch.baddbmm(x, torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445)
            for weight, update in zip(group, x, strict=True):
                weight.mul_(1 - rate * decay).sub_(update, alpha=rate)


class Learner:
    """The network and all that its optimisers remember."""

    def __init__(self, network: Network, machine: Hardware) -> None:
        self.network, self.machine, self.steps = network.to(machine.device), machine, 0
        matrices: list[Tensor] = [layer.weight for layer in network.modules() if isinstance(layer, Conv)]
        others = [p for p in network.parameters() if all(p is not matrix for matrix in matrices)]
        self.muon = Muon(matrices, machine.dtype)
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01)

    def learn(self, batch: Batch, rate: float) -> None:
        batch = batch.on(self.machine)
        self.network.zero_grad()
        out = self.network(batch.planes, batch.global_inputs, batch.area)
        loss = total(losses(out, batch)) + WORK_WEIGHT * out.work
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 4)
        self.adam.param_groups[0]["lr"] = rate / 4
        self.adam.step()
        self.muon.step(rate)
        self.network.keep_in_range()
        self.steps += 1

    def checkpoint(self) -> dict[str, Any]:
        return {
            "network": self.network.state_dict(),
            "adam": self.adam.state_dict(),
            "momenta": self.muon.momenta,
            "steps": self.steps,
        }

    def restore(self, checkpoint: dict[str, Any]) -> None:
        self.network.load_state_dict(checkpoint["network"])
        self.adam.load_state_dict(checkpoint["adam"])
        self.muon.momenta, self.steps = checkpoint["momenta"], checkpoint["steps"]


@torch.no_grad()
def judge(name: str, weights: bytes, held_out: dict[str, Positions], machine: Hardware) -> float:
    """Prints how a file of weights does on each board, and returns its loss over all of them, by their points."""
    network, loss, points = Network.from_weights(weights).to(machine.device), 0.0, 0
    for size, positions in held_out.items():
        batch = positions.spread_sample().on(Hardware(machine.device, torch.float32))
        out = network(batch.planes, batch.global_inputs, batch.area)
        parts = losses(out, batch)
        agrees = out.logits.masked_fill(~batch.legal, -1e4).argmax(1) == batch.policy.argmax(1)
        figures = parts | {"same move": agrees.float().mean(), "points off": (out.lead - batch.lead).abs().mean()}
        print(f"{name}, {size}: " + ", ".join(f"{key} {value:.3f}" for key, value in figures.items()), flush=True)
        loss, points = loss + total(parts).item() * positions.total_points, points + positions.total_points
    return loss / points


def save(learner: Learner, out: Path) -> None:
    """Each file is replaced whole, so a run may be killed at any moment."""
    partial = out.with_suffix(".partial")
    torch.save(learner.checkpoint(), partial)
    partial.replace(out.with_suffix(".pt"))
    partial.write_bytes(learner.network.export())
    partial.replace(out)


def train(arguments: argparse.Namespace) -> None:
    machine, out, steps = hardware.set_up(arguments), arguments.out, arguments.steps
    training, held_out = load(arguments.folder)
    torch.manual_seed(steps)
    start = arguments.start.read_bytes()
    network = Network(arguments.fresh) if arguments.fresh else Network.from_weights(start)
    learner = Learner(network.deepened(arguments.blocks or len(network.blocks)), machine)
    if out.with_suffix(".pt").exists():
        learner.restore(torch.load(out.with_suffix(".pt"), map_location=machine.device))
    print(f"on {machine.device} in {machine.dtype}, from step {learner.steps} to {steps}", flush=True)

    rng, boards = np.random.default_rng([steps, learner.steps]), list(training.values())
    shares = np.array([positions.total_points for positions in boards], float)
    first_rate = arguments.rate or (FRESH_RATE if arguments.fresh else CONTINUED_RATE)
    while learner.steps < steps:
        step = learner.steps + 1
        rate = first_rate + (arguments.final_rate - first_rate) * step / steps
        positions = boards[rng.choice(len(boards), p=shares / shares.sum())]
        learner.learn(positions.draw(rng, arguments.batch // positions.points), rate * min(step / WARM_UP_STEPS, 1))
        if step % arguments.save_every == 0 or step == steps:
            save(learner, out)
            print(f"step {step}, {time.process_time():.0f} s", flush=True)

    after = judge(out.name, learner.network.export(), held_out, machine)
    if not arguments.fresh:
        before = judge("the start", start, held_out, machine)
        print(f"held-out loss {after:.4f}, against {before:.4f} at the start")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .labels and .inputs files")
    parser.add_argument("out", type=Path, help="the weights; a run goes on from the .pt file beside them, if any")
    parser.add_argument("--start", type=Path, default=SHIPPED, help="the weights to start from (default: the shipped)")
    parser.add_argument("--blocks", type=int, help="grow the network to so many blocks first")
    parser.add_argument("--fresh", type=int, metavar="BLOCKS", help="start from random numbers, as new widths must")
    parser.add_argument("--steps", type=int, default=40000, help="in all, those of the .pt file included")
    parser.add_argument("--batch", type=int, default=128 * 81, help="the points of all boards in a step")
    parser.add_argument("--rate", type=float, help="the learning rate at the start")
    parser.add_argument("--final-rate", type=float, default=0.00005)
    parser.add_argument("--save-every", type=int, default=500, help="steps")
    hardware.add_arguments(parser)
    train(parser.parse_args())
