"""The same suite for the Olympics with several ships, and proof that its player and its secrecy test reach far."""

import itertools
import random

import pytest

from conformance.contact_player import TYPES
from conformance.playout import Playout
from conformance.secrecy import secrets_do_not_show, twin_of
from wardroom.core.state import Given
from wardroom.olympics.setup.settings import Options
from wardroom.olympics.text.orders import _USAGE
from wardroom.olympics.view import views

CONTACT = "olympics-contact"
OPTIONS = Options._fields[: Options._fields.index("periods") + 1]
"""The fleet's player reaches the rest."""
KINDS = {"fire", "feedback", "launch", "seeker-hit", "seeker-gone", "link", "unlink", "let-go", "beam-fails"}
KINDS |= {"auction", "push", "explosion", "deadlock", "order", "gloves", "period", "out"}
RICHEST = (143, 137, 171, 122, 123, 128, 129)
"""Seeds that reach everything between them. After a change of rules, the search goes on from there."""


@pytest.mark.parametrize("seed", range(7))
def test_every_promise_holds(seed):
    assert Playout(CONTACT, seed, turns=1 + seed % 2, weighted=seed > 0).check(share=0.3).game.over


def features(game):
    setup = game._rules.setup
    yield from (len(setup.entrants), *(each.type for each in setup.entrants), setup.options.tiebreak)
    yield from (name for name, value in setup.options._asdict().items() if value != getattr(Options(), name))
    yield from ["two ships and a rival"] * (len(setup.entrants) > len(game.seats) > 1)
    yield from ["two-ship solitaire"] * (len(game.seats) == 1)
    yield from (kind for _, _, kind, _, _ in game._state.log)
    for given in game._state.journal:
        if isinstance(given, Given):
            yield f"`{given.order.verb}`"
            yield from given.order.replace(",", "").split() if given.question == "energy" else ()


def test_the_player_reaches_every_rule_order_option_and_table_size():
    wanted = {*KINDS, *range(2, 9), *TYPES, *OPTIONS, "shared", "events", "die"}
    wanted |= {"two ships and a rival", "two-ship solitaire", *(f"`{verb}`" for verb in _USAGE)}
    wanted |= {"capacitor", "arm", "overload", "proximity", "lose"}
    for seed in range(100):
        wanted -= set(features(Playout(CONTACT, seed, turns=3).game))
    for seed in (*RICHEST, *range(120, 400)):
        *_, game = Playout(CONTACT, seed, turns=3)
        wanted -= set(features(game))
        if not wanted:
            break
    assert not wanted


def secrets(game, unit):
    rink, allocation = game._state, game._state.ships[unit].power.allocation
    decision, plans = rink.pending[-1], rink.plans.get(unit, {})
    return {
        f"sealed {decision.question}": decision.answers.get(unit),
        "settled bids": [each.order for each in rink.journal if getattr(each, "question", "") == "auction"],
        **{verb: plans.get(verb) for verb in ("route", "orders")},
        **allocation._asdict(),
    }


def positions(share):
    """Some positions with rivals, and every one in which an auction has a sealed bid."""
    rng = random.Random(0)
    for seed in (212, 223, *range(200, 260)):  # the first two have the most secrets, which saves time
        for game in Playout(CONTACT, seed, turns=1):
            if not game.over and 1 < len(game.seats) < 4:
                decision = game._state.pending[-1]
                if rng.random() < share or (decision.answers and decision.question in ("auction", "energy")):
                    yield game


def test_the_secrecy_test_changes_every_kind_of_secret():
    wanted = {f"sealed {question}" for question in ("energy", "activity", "auction", "fire")}
    wanted |= {"settled bids", "route", "orders", "changes", "reinforce", "tractor", "hets", "arm", "shields"}
    rng = random.Random(0)
    for game in positions(0.1):
        twin = twin_of(rng, game, None)
        for unit in game._rules.seats:
            ours, theirs = secrets(game, unit), secrets(twin, unit)
            wanted -= {name for name in ours if ours[name] != theirs[name]}
        if not wanted:
            break
    assert not wanted


@pytest.mark.parametrize(
    "leak",
    [
        lambda rink, ship: ship.power.tractor,
        lambda rink, ship: "route" in rink.plans.get(ship.name, ()),
        lambda rink, ship: rink.pending[-1].answers.get(ship.name),
    ],
    ids=["energy", "plans", "sealed answers"],
)
def test_the_secrecy_test_finds_a_planted_leak(monkeypatch, leak):
    honest = views._ship
    monkeypatch.setattr(views, "_ship", lambda rink, ship: honest(rink, ship) | {"leak": leak(rink, ship)})
    with pytest.raises(AssertionError, match="a secret shows"):
        list(map(secrets_do_not_show, itertools.islice(positions(0.03), 100)))
