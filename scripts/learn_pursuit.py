"""Learn the admiral's weights for Pursuit by self-play: `python scripts/learn_pursuit.py [--rounds N] [--resume]`.

A round is 1,000 games, of every pairing, option and named battle. docs/develop/balance.md describes the method.
"""

import argparse
import json
from collections import deque
from itertools import pairwise, permutations
from pathlib import Path

import numpy as np
from pursuit_self_play import opening, self_play

from wardroom.bots.squadrons.pursuit.duel import duel_of
from wardroom.bots.squadrons.pursuit.features import features
from wardroom.bots.squadrons.pursuit.network import WEIGHTS, Layer, activations, read_layers
from wardroom.squadrons import editions
from wardroom.squadrons.muster import standard_squadrons
from wardroom.squadrons.named_battles import named_battles
from wardroom.squadrons.rules import Squadrons
from wardroom.squadrons.setup import read_setup

HIDDEN = (64, 32)
GAMES_A_ROUND = 1000
ROUNDS_REMEMBERED = 4
BATCH = 512
DARING, PATIENCE = 0.02, 0.75
FIRST_RATE, LAST_RATE = 2e-3, 1e-4
OPTIONS = (
    *[{}] * 5,
    {"auto_reinforcements": True},
    {"tough_ships": True},
    {"auto_reinforcements": True, "tough_ships": True},
    {"movement": False, "dud_confusion": True},
)


def openings(random):
    """Half of them have ships a little stronger or weaker than the real ones, so that other fleets are no surprise."""
    navies = standard_squadrons(editions.ships_of(editions.read_edition(editions.PURSUIT)))
    found = [
        opening(squadrons=[f"Red {red}", f"Blue {blue}"], **options)
        for red, blue in permutations(navies, 2)
        if navies[red][0].era == navies[blue][0].era
        for options in OPTIONS
    ]
    for battle in named_battles().values():
        for red, blue in permutations(standard_squadrons(battle.ships)):
            found += [opening(battle=battle.id, squadrons=[f"Red {red}", f"Blue {blue}"])] * 10
    exact = np.array(found)
    varied = exact.copy()
    ships = varied["duel"]["sides"]["ships"]
    for figure in ("hit_points", "points"):
        ships[figure] = np.rint(ships[figure] * random.uniform(0.75, 1.25, ships.shape))
    return np.concatenate([exact, varied])


def new_layers(random):
    inputs = len(features(duel_of(Squadrons(read_setup(())).start(0), None), 0))
    sizes = (inputs, *HIDDEN, 1)
    return tuple(
        Layer(random.normal(0, rows**-0.5, (rows, columns)).astype(np.float32), np.zeros(columns, np.float32))
        for rows, columns in pairwise(sizes)
    )


def gradients(layers, inputs, targets):
    """Of the cross-entropy, for each layer's weights and biases in turn."""
    *signals, odds = activations(layers, inputs)
    error = (0.5 + 0.5 * np.tanh(odds / 2) - targets[:, None]) / len(targets)
    found = []
    for depth in reversed(range(len(layers))):
        found = [signals[depth].T @ error, error.sum(axis=0), *found]
        if depth:
            error = np.where(signals[depth] > 0, error @ layers[depth].weights.T, 0)
    return found


class Adam:
    """Kingma and Ba's optimiser, which changes the layers in place."""

    def __init__(self, layers):
        self.arrays = [array for layer in layers for array in layer]
        self.means = [np.zeros_like(array) for array in self.arrays]
        self.squares = [np.zeros_like(array) for array in self.arrays]
        self.steps = 0

    def step(self, slopes, rate):
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for array, mean, square, slope in zip(self.arrays, self.means, self.squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            array -= rate * mean / (np.sqrt(square) + 1e-8)


def learn(layers, starts, rates, random):
    """One round for each learning rate. The layers change in place."""
    optimiser, memory = Adam(layers), deque(maxlen=ROUNDS_REMEMBERED)
    for rate in rates:
        memory.append(self_play(layers, starts, GAMES_A_ROUND, random.integers(2**31), DARING, PATIENCE))
        inputs, targets = (np.concatenate(part) for part in zip(*memory, strict=True))
        shuffled = random.permutation(len(targets))[: len(targets) // 2]
        for batch in np.array_split(shuffled, len(shuffled) // BATCH):
            optimiser.step(gradients(layers, inputs[batch], targets[batch]), float(rate))


def save(layers, path):
    rounded = [
        {name: array.astype(float).round(4).tolist() for name, array in layer._asdict().items()}
        for layer in layers
    ]
    path.write_text(json.dumps(rounded, separators=(",", ":")) + "\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--resume", action="store_true", help="go on from the shipped weights, at a lower rate"
    )
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    flags = parser.parse_args()
    random = np.random.default_rng(flags.seed)
    layers = read_layers(WEIGHTS) if flags.resume else new_layers(random)
    rates = np.geomspace(FIRST_RATE / 2 if flags.resume else FIRST_RATE, LAST_RATE, flags.rounds)
    learn(layers, openings(random), rates, random)
    save(layers, flags.out)


if __name__ == "__main__":
    main()
