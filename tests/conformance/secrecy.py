"""Change only what a seat may not know, and every byte that it can get stays the same."""

import json
import random
import re

import pytest

import wardroom
from conformance.players import PLAYERS
from wardroom.core.journal import WITHHELD


def twin_of(rng, game, seat):
    """The same game for `seat` (None for a spectator), with other seeds and other secrets for the rest."""
    record = PLAYERS[game.name].other_secrets(rng, game, seat)
    return wardroom.load(re.sub(r"(?m)(?<=seed: )\d+$", lambda _: str(rng.getrandbits(256)), record))


def refusal(game, seat, text):
    try:
        game.copy().apply(seat, text)
    except wardroom.WardroomError as error:
        return [type(error).__name__, str(error), error.rule]
    return None


def all_that_shows(game, seat, probes):
    shown = {
        "status": [game.waiting, game.reveals, game.scores, game.winners, game.standard, repr(game)],
        "spectator's view": game.view(),
        "spectator's log": game.log(),
    }
    if seat is not None:
        shown |= {
            "view": game.view(seat),
            "log": [game.log(seat), game.log(seat, 3)],
            "legal": game.legal(seat),
            "record": game.record(seat),
            "errors": [refusal(game, seat, text) for text in probes],
        }
    return {part: json.dumps(value) for part, value in shown.items()}


def probes_for(rng, *games):
    """The game's own probes, and an order of each verb that anyone could give in either game."""
    probes = ["dance", *PLAYERS[games[0].name].probes]
    for game in games:
        for seat in game.waiting:
            legal = game.legal(seat)
            orders = {order.verb: str(order) for order in rng.sample(legal, len(legal))}.values()
            probes += [*orders, *(f"{seat} {order}" for order in orders)]
    return probes


def secrets_do_not_show(game):
    """For one viewer, who changes from position to position."""
    if game.over:
        return
    rng = random.Random(game.record())
    seat = rng.choice([None, *game.seats, *game.waiting])
    twin = twin_of(rng, game, seat)
    probes = probes_for(rng, game, twin)
    ours, theirs = all_that_shows(game, seat, probes), all_that_shows(twin, seat, probes)
    for part in ours:
        assert ours[part] == theirs[part], f"a secret shows to {seat} in the {part}"


def a_seats_record_loads_to_its_view(game):
    seat = random.Random(game.record()).choice(game.seats)
    if WITHHELD in game.record(seat):
        with pytest.raises(wardroom.RecordError, match="can be read but not replayed"):
            wardroom.load(game.record(seat))
    elif PLAYERS[game.name].own_records_load:
        own = wardroom.load(game.record(seat))
        assert own.view(seat) == game.view(seat)
        assert (own.log(seat), own.legal(seat)) == (game.log(seat), game.legal(seat))
        assert own.record(seat) == game.record(seat)
