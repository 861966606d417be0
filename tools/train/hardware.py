"""Where the arithmetic runs, and in which precision."""

import argparse
from typing import NamedTuple

import torch


class Hardware(NamedTuple):
    device: torch.device
    # The convolutions' numbers. All else is float32.
    dtype: torch.dtype


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", help="cpu, cuda or mps (default: a GPU if PyTorch sees one)")
    parser.add_argument("--bfloat16", action="store_true", help="faster where the hardware has it, slower elsewhere")
    parser.add_argument("--threads", type=int, default=1, help="on the processor")


def set_up(arguments: argparse.Namespace) -> Hardware:
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    device = arguments.device or torch.accelerator.current_accelerator(check_available=True) or "cpu"
    return Hardware(torch.device(device), torch.bfloat16 if arguments.bfloat16 else torch.float32)
