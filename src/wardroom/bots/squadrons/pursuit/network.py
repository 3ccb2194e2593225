"""A small neural network that turns a duel's features into the chance of winning it."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("weights.json")
Matrix = NDArray[np.float32]


class Layer(NamedTuple):
    weights: Matrix
    """A row for each input."""
    biases: Matrix


def read_layers(path: Path) -> tuple[Layer, ...]:
    return tuple(
        Layer(np.array(layer["weights"], np.float32), np.array(layer["biases"], np.float32))
        for layer in json.loads(path.read_text("utf-8"))
    )


def activations(layers: Sequence[Layer], inputs: Matrix) -> list[Matrix]:
    """The inputs, a row for each duel, and then each layer's output. The last is the log odds of a win."""
    found = [inputs]
    for layer in layers[:-1]:
        found.append(np.maximum(found[-1] @ layer.weights + layer.biases, 0))
    return [*found, found[-1] @ layers[-1].weights + layers[-1].biases]


def log_odds(rows: Sequence[Sequence[float]]) -> list[float]:
    """By the learned weights, for each row of features."""
    found: list[float] = activations(_learned(), np.array(rows, np.float32))[-1][:, 0].tolist()
    return found


@cache
def _learned() -> tuple[Layer, ...]:
    return read_layers(WEIGHTS)
