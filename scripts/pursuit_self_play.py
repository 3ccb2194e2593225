"""Games of Pursuit between two copies of the admiral, compiled with Numba, for `learn_pursuit.py`.

The plays, their effects and the features are the admiral's own code. This adds the deal, the draws and the dice.
A duel is a NumPy record with the fields of `Duel`, which compiled code reads in the same way.
"""

import inspect
from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

import numpy as np
from numba import njit
from numba.extending import register_jitable

from wardroom.bots.squadrons.pursuit import effects, plays
from wardroom.bots.squadrons.pursuit import features as describing
from wardroom.bots.squadrons.pursuit.duel import CHOOSING, ENDED, OVER, REINFORCEMENT, Duel, cards_of, duel_of
from wardroom.bots.squadrons.pursuit.effects import foresee, make, sink, spend, take_hits
from wardroom.bots.squadrons.pursuit.features import features
from wardroom.bots.squadrons.pursuit.plays import (
    PLUNGE_ODDS,
    asked,
    largest_guns,
    list_plays,
    next_in_reserve,
    result,
)
from wardroom.core.settings import from_options
from wardroom.games import definition
from wardroom.squadrons.rules import Squadrons
from wardroom.squadrons.setup import first_discards, read_setup

for module in (plays, effects, describing):
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__:
            register_jitable(function)

FACES = 24
LENGTHS = {"faces": FACES, "hand": FACES, "ships": 8, "sides": 2}
"""A record's lists have a fixed length, and are padded with zeros."""
SURE = 20.0
"""The log odds of a game that is won."""
MOST_DECISIONS = 400
"""Of one side in one game."""


def _dtype(kind):
    if not is_dataclass(kind):
        return {int: np.int64, float: np.float64, bool: np.bool_}[kind]
    hints = get_type_hints(kind).items()
    return np.dtype(
        [
            (name, _dtype(get_args(hint)[0]), (LENGTHS[name],)) if name in LENGTHS else (name, _dtype(hint))
            for name, hint in hints
        ],
        align=True,
    )


DUEL = _dtype(Duel)
OPENING = np.dtype([("duel", DUEL), ("copies", np.int64, (FACES,))], align=True)


def _store(record, piece):
    for field in fields(piece):
        value = getattr(piece, field.name)
        if field.name not in LENGTHS:
            record[field.name] = value
            continue
        for number, item in enumerate(value):
            if is_dataclass(item):
                _store(record[field.name][number], item)
            else:
                record[field.name][number] = item


def opening(**options):
    """A game before the deal, from the options of `wardroom.new`."""
    setup = read_setup(from_options({"edition": "pursuit", **options}, definition("squadrons").repeated))
    battle = Squadrons(setup).start(0)
    duel = duel_of(battle, None)
    duel.deck -= first_discards(setup.options)
    for place, side in enumerate(duel.sides):
        side.to_draw = setup.edition.opening_hand(place)
    record = np.zeros(1, OPENING)[0]
    _store(record["duel"], duel)
    record["copies"][: len(duel.faces)] = [card.copies for card in cards_of(battle)]
    return record


@njit
def draw(duel, side, unseen):
    while side.to_draw and duel.deck:
        place, card = np.random.randint(unseen.sum()), 0
        while place >= unseen[card]:
            place -= unseen[card]
            card += 1
        unseen[card] -= 1
        duel.deck -= 1
        side.hand[card] += 1
        side.hand_size += 1
        if duel.automatic_reinforcements and duel.faces[card].kind == REINFORCEMENT:
            spend(side, card)
            if next_in_reserve(side) >= 0:
                side.ships[next_in_reserve(side)].afloat = True
        else:
            side.to_draw -= 1
    side.to_draw = 0


@njit
def deal(duel, unseen):
    for side in duel.sides:
        draw(duel, side, unseen)
    duel.phase = CHOOSING


@njit
def carry_on(duel, unseen):
    """After a play: any roll for plunging fire, and at a turn's end the draw and the next player's fires."""
    rival = duel.sides[1 - duel.player]
    for ship in rival.ships:
        if ship.plunging and np.random.random() < PLUNGE_ODDS:
            sink(ship)
        ship.plunging = False
    if duel.phase == ENDED:
        draw(duel, duel.sides[duel.player], unseen)
        if duel.player == 1 and not duel.deck:
            duel.phase = OVER
            return
        duel.player, duel.phase = 1 - duel.player, CHOOSING
        for ship in rival.ships:
            if ship.fires:
                take_hits(ship, ship.fires)
    if not largest_guns(rival):
        duel.phase = OVER


@njit(fastmath=True)
def log_odds(layers, inputs):
    """As `network.activations`, for one duel."""
    for depth in range(len(layers)):
        weights, outputs = layers[depth].weights, layers[depth].biases.copy()
        for row in range(len(inputs)):
            signal = inputs[row]
            if signal > 0 or (signal < 0 and depth == 0):
                for column in range(len(outputs)):
                    outputs[column] += signal * weights[row, column]
        inputs = outputs
    return inputs[0]


@njit
def weigh(layers, duels, play, row):
    """The log odds of the asked side after a play on `duels[0]`. `duels[1]` is scratch, and `row` gets the features."""
    seat = asked(duels[0])
    duels[1] = duels[0]
    foresee(duels[1], play)
    for number, value in enumerate(features(duels[1], seat)):
        row[number] = value
    if duels[1].phase == OVER:
        return SURE * (2 * result(duels[1], seat) - 1)
    return log_odds(layers, row)


@njit
def _chance(odds):
    return 1 / (1 + np.exp(-odds))


@njit
def self_play(layers, openings, games, seed, daring, patience):
    """The features after each play that was chosen, and the chance of winning to be learned for them.

    Each play's log odds get noise of the size `daring`, so that near rivals of the best are tried. The targets are
    those of Q(lambda), with lambda as `patience`: a mix of the later estimates and the result, as if no play had dared.
    """
    np.random.seed(seed)
    width = len(layers[0].weights)
    inputs, targets, count = np.empty((games * 120, width), np.float32), np.empty(games * 120, np.float32), 0
    duels, row = np.empty(2, DUEL), np.empty(width, np.float32)
    seats, best_chances = np.empty(len(targets), np.int8), np.empty(len(targets))
    for _ in range(games):
        if count + 2 * MOST_DECISIONS > len(targets):
            break
        start = openings[np.random.randint(len(openings))]
        duels[0], unseen, first = start.duel, start.copies.copy(), count
        duel = duels[0]
        deal(duel, unseen)
        while duel.phase != OVER:
            choices = list_plays(duel)
            chosen = choices[0]
            if len(choices) > 1:
                best = boldest = -np.inf
                for play in choices:
                    odds = weigh(layers, duels, play, row)
                    best = max(best, odds)
                    noisy = odds + daring * np.random.standard_cauchy()
                    if noisy > boldest:
                        boldest, chosen = noisy, play
                        inputs[count], targets[count] = row, _chance(odds)
                seats[count], best_chances[count] = asked(duel), _chance(best)
                count += 1
            make(duel, chosen)
            carry_on(duel, unseen)
        ahead = [result(duel, 0), result(duel, 1)]
        for number in range(count - 1, first - 1, -1):
            seat, estimate = seats[number], targets[number]
            targets[number] = ahead[seat]
            ahead[seat] = best_chances[number] + patience * (ahead[seat] - estimate)
            ahead[1 - seat] -= best_chances[number] - estimate  # nor may its rival count on such a gift
    return inputs[:count], targets[:count]
