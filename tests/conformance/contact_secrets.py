"""Other secrets for the rivals in an Olympic game: plans, sealed answers, bids and energy that has not shown."""

from dataclasses import replace

import wardroom
from conformance.contact_player import wake_parts
from conformance.skater import route
from wardroom.core.state import Given
from wardroom.olympics.energy.allocation import NO_SHIELDS, energy_order
from wardroom.olympics.energy.budget import plant_of
from wardroom.olympics.energy.choices import is_legal, weapons_free
from wardroom.olympics.orders import bid

PROBES = ("energy speed 31, tractor 99", "bid 99", "reinforce 99", "resist", "route coast", "orders default")
SPENDING = {"het", "tac", "accelerate", "tractor", "resist", "reinforce", "rotate", "fire", "bid"}


def other_secrets(rng, game, seat):
    """The referee's record, after changes to the journal of a copy."""
    twin = game.copy()
    for unit, owner in game._rules.seats.items():
        if owner != seat and game._rules.setup.contested:
            for change in (other_plans, other_bids, other_sealed_answer):
                change(rng, twin, unit)
    if twin._state.turn and twin._state.pending[-1].question != "energy" and game._rules.setup.contested:
        opening = start_of_turn(game)
        for unit in opening.pending[-1].units:
            if game._rules.seats[unit] != seat:
                other_energy(rng, twin._state, opening, unit)
    return twin.record()


def places(rink, unit, question):
    """Where the unit's answers to that question stand in the journal. With no question, its plans."""
    return [
        place
        for place, each in enumerate(rink.journal)
        if isinstance(each, Given) and (each.unit, each.question) == (unit, question)
    ]


def rewrite(rink, place, order):
    rink.journal[place] = replace(rink.journal[place], order=order, is_default=False)


def other_plans(rng, game, unit):
    """A ship that is waited for gets no route, since one would answer, and the pause is the one stated leak."""
    rink, read = game._state, game._rules.notation.read_order
    for place in reversed(places(rink, unit, None)):
        if rng.random() < 0.5:
            del rink.journal[place]
        else:
            rewrite(rink, place, read(route(rng)))
    plans = {"orders": read(", ".join(["orders none", *wake_parts(rng)]))}
    if unit not in rink.pending[-1].unanswered:
        plans["route"] = read(route(rng))
    rink.set_plans(unit, {verb: plan for verb, plan in plans.items() if rng.random() < 0.7})


def other_bids(rng, game, unit):
    """Each limit becomes the figure that the auction showed."""
    rink = game._state
    auctions = [dict(facts["bids"]) for _, _, kind, facts, _ in rink.log if kind == "auction"]
    shown = [bids[unit] for bids in auctions if unit in bids]
    for place, points in zip(places(rink, unit, "auction"), shown, strict=False):
        rewrite(rink, place, bid(points))


def other_sealed_answer(rng, game, unit):
    rink = game._state
    if unit in (decision := rink.pending[-1]).answers:
        legal = game._rules.questions[decision.question].legal(rink, decision, unit)
        rewrite(rink, places(rink, unit, decision.question)[-1], rng.choice(legal))


def start_of_turn(game):
    turn = game._state.turn
    heading, _, lines = game.record().partition("\n\n")
    earlier = [line for line in lines.splitlines() if int(line.partition(".")[0]) < turn]
    return wardroom.load("\n".join([heading, *earlier, f"{turn - 1}.32" if turn > 1 else "0.00"]))._state


def other_energy(rng, rink, opening, unit):
    """Whatever part of this turn's allocation has had no effect yet."""
    ship, wanted = opening.ships[unit], rink.ships[unit].power.allocation
    given = [
        each
        for each in rink.journal
        if isinstance(each, Given) and (each.turn, each.unit) == (rink.turn, unit)
    ]
    verbs = {each.order.verb for each in given}
    kinds = {kind for turn, _, kind, facts, _ in rink.log if turn == rink.turn and facts.get("unit") == unit}
    is_hit = kinds & {"damage", "internal"} or rink.pending[-1].question == "reserve"
    holds = opening.puck.held_by == unit or any(link.holder == unit for link in opening.links)
    has_spent = holds or verbs & SPENDING
    changes = []
    if min([wanted.speed, *(speed for _, speed in wanted.changes)]) >= 0 and not verbs & {
        "accelerate",
        "decelerate",
    }:
        past = tuple(change for change in wanted.changes if change[0] <= rink.impulse + 1)  # announced
        slowest = min([wanted.speed, *(speed for _, speed in wanted.changes)])
        later = rng.randint(rink.impulse + 2, rink.impulse + 9), max(0, slowest - rng.randint(1, 5))
        changes += [{"changes": (*past, later)}] if not has_spent and 2 <= later[0] <= 32 else []
    if not is_hit:
        changes += [{"reinforce": tuple(rng.sample(wanted.reinforce, 6))}, {"lose": ("tractor",)}]
    if not (is_hit or has_spent):
        changes += [
            {"reinforce": NO_SHIELDS, "general": rng.randint(0, 20)},
            {"shields": rng.choice(["full", "minimum", "off"])},
            rng.choice([{"hold": 0, "arm": (), "capacitor": 0}, weapons_free(plant_of(ship, rink.turn))]),
            *(
                {name: rng.choice([0, 0, 1, 2])}
                for name in ("hets", "tacs", "tractor", "reserve", "recharge")
            ),
        ]
    for change in changes:
        if is_legal(opening, ship, wanted._replace(**change)):
            wanted = wanted._replace(**change)
    rewrite(rink, places(rink, unit, "energy")[-1], energy_order(wanted))
