"""Trains the network on labelled positions and writes its weights. See docs/developers/cpu.md."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from data import Batch, load
from model import Conv, Network, Outputs

BATCH_POINTS = 128 * 81
LOSS_WEIGHTS = {"policy": 1.0, "value": 1.5, "ownership": 3.0, "lead": 0.3}
WARM_UP_STEPS, REPORT_STEPS = 100, 1000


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


class Muon:
    """Momentum with orthogonalised steps, which learns more from each position than Adam does."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.groups = [[w for w in weights if w.shape == shape] for shape in dict.fromkeys(w.shape for w in weights)]
        self.momenta = [torch.zeros(len(group), *group[0].shape) for group in self.groups]

    @torch.no_grad()
    def step(self, rate: float, decay: float = 0.02, beta: float = 0.95) -> None:
        for group, momentum in zip(self.groups, self.momenta, strict=True):
            gradient = torch.stack([w.grad for w in group if w.grad is not None])
            x = gradient.lerp(momentum.lerp_(gradient, 1 - beta), beta)
            x = (x / (x.norm(dim=(1, 2), keepdim=True) + 1e-12)).bfloat16()
            for _ in range(5):  # Newton-Schulz
                square = x @ x.mT
                x = torch.baddbmm(x, torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445)
            for weight, update in zip(group, x, strict=True):
                weight.mul_(1 - rate * decay).sub_(update, alpha=rate)


def report(network: Network, batch: Batch) -> str:
    with torch.no_grad():
        out = network(batch.planes, batch.global_inputs)
    agrees = out.logits.masked_fill(~batch.legal, -1e4).argmax(1) == batch.policy.argmax(1)
    figures = losses(out, batch) | {
        "same move": agrees.float().mean(),
        "points off": (out.lead - batch.lead).abs().mean(),
    }
    return ", ".join(f"{name} {value:.4f}" for name, value in figures.items())


def train(folder: Path, out: Path, steps: int, rate: float, final_rate: float, start: Path | None) -> None:
    torch.manual_seed(steps)
    rng, network, sizes = np.random.default_rng(steps), Network(), load(folder)
    if start:
        network.load_state_dict(torch.load(start))
    matrices: list[Tensor] = [layer.weight for layer in network.modules() if isinstance(layer, Conv)]
    others = [p for p in network.parameters() if all(p is not matrix for matrix in matrices)]
    muon, adam = Muon(matrices), torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    tables = list(sizes.values())
    shares = np.array([table.count * table.points for table in tables], float)
    for step in range(1, steps + 1):
        table = tables[rng.choice(len(tables), p=shares / shares.sum())]
        batch = table.draw(rng, BATCH_POINTS // table.points)
        parts = losses(network(batch.planes, batch.global_inputs), batch)
        network.zero_grad()
        torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in parts.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 4, foreach=True)
        now = (rate + (final_rate - rate) * step / steps) * min(step / WARM_UP_STEPS, 1)
        adam.param_groups[0]["lr"] = now / 4
        adam.step()
        muon.step(now)
        if step % REPORT_STEPS == 0 or step == steps:
            print(f"step {step}, {time.process_time():.0f} s: {report(network, sizes['9x9'].held_out())}", flush=True)
            torch.save(network.state_dict(), out.with_suffix(".pt"))
            out.write_bytes(network.export())
    for size, table in sizes.items():
        print(f"{size}, {table.count} positions: {report(network, table.held_out())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .labels and .inputs files")
    parser.add_argument("out", type=Path, help="the weights; a checkpoint goes beside them, as .pt")
    parser.add_argument("--steps", type=int, default=40000)
    parser.add_argument("--rate", type=float, default=0.008, help="the learning rate at the start")
    parser.add_argument("--final-rate", type=float, default=0.00005)
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(arguments.folder, arguments.out, arguments.steps, arguments.rate, arguments.final_rate, arguments.start)
