"""Other secrets for the rivals in an Olympic game: plans, sealed answers, bids and energy that has not shown."""

from dataclasses import replace

import wardroom
from conformance.contact_player import wake_parts
from conformance.skater import route
from wardroom.core.state import Given
from wardroom.olympics.energy.allocation import NO_SHIELDS, energy_order
from wardroom.olympics.energy.budget import plant_of
from wardroom.olympics.energy.choices import is_legal, weapons_free
from wardroom.olympics.text.orders import bid

PROBES = ("energy speed 31, tractor 99", "bid 99", "reinforce 99", "resist", "route coast", "orders default")
ROLES = [
    f"launch {what} at {{target}}"
    for what in ("drone", "drone-iv", "shuttle", "suicide", "scatter-pack", "{kind}")
]
ROLES += ["launch {kind} at {target} pseudo", *(f"esg {radius}" for radius in range(4))]
SPENDING = {"het", "tac", "accelerate", "tractor", "resist", "reinforce", "rotate", "fire", "bid"}
SPENDING |= {"launch", "cloak", "raid", "esg", "abandon", "fire-control"}


def other_secrets(rng, game, seat):
    """The referee's record, after changes to the journal of a copy."""
    twin = game.copy()
    for unit, ship in game._state.ships.items():
        if ship.seat != seat and (ship.in_play or not ship.mother) and game._rules.setup.contested:
            for change in (other_plans, other_bids, other_sealed_answer, other_roles):
                change(rng, twin, unit)
    if twin._state.turn and twin._state.pending[-1].question != "energy" and game._rules.setup.contested:
        opening = start_of_turn(game)
        for unit in opening.pending[-1].units:
            if game._rules.seats[unit] != seat and opening.is_ship(unit):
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


def launcher(game, unit):
    """Which tube or rack was used is no secret."""
    return game.view()["books"]["guns"][unit]


def other_roles(rng, game, unit):
    """The ship's last launch or ESG notice becomes one that looks the same, if it is only now under way."""
    rink, read = game._state, game._rules.notation.read_order
    given = [(place, rink.journal[place]) for place in places(rink, unit, "activity")]
    given = [(place, each) for place, each in given if each.order.verb != "pass"]
    if not given or (given[-1][1].turn, given[-1][1].impulse) != (rink.turn, rink.impulse):
        return
    place, last = given[-1]
    if any(
        each.question != "activity"
        for each in rink.journal[place:]
        if isinstance(each, Given) and each.question
    ):
        return
    disguise = game._rules.questions["activity"].disguise
    for text in rng.sample(ROLES, len(ROLES)):
        words = last.order.split()
        try:
            order = read(text.format(kind=words[1:2] and words[1], target=words[3:4] and words[3]))
            if disguise(order) == disguise(last.order) and order != last.order:
                trial = game.copy()
                rewrite(trial._state, place, order)
                if launcher(wardroom.load(trial.record()), unit) == launcher(game, unit):
                    rewrite(rink, place, order)
                    return
        except wardroom.WardroomError:
            continue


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
    is_raided = any(kind.startswith("raid") and facts["target"] == unit for _, _, kind, facts, _ in rink.log)
    is_hit = (
        kinds & {"damage", "internal", "enveloped"}
        or is_raided
        or ship.shown.get("panels")
        or rink.pending[-1].question == "reserve"
    )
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
        cloak = [part for part in wanted.systems if part[0] == "cloak" and "cloak" in ship.shown]
        parts = [
            ("weasel", "1"),
            ("suicide", "2"),
            ("guard", "tractor"),
            ("panels", ""),
            ("transporters", "1"),
        ]
        changes += [
            {"systems": tuple(sorted([*cloak, rng.choice(parts)]))},
            {"reinforce": NO_SHIELDS, "general": rng.randint(0, 20)},
            {"shields": rng.choice(["full", "minimum", "off"])},
            rng.choice([{"hold": 0, "arm": (), "capacitor": 0}, weapons_free(plant_of(rink, ship))]),
            *(
                {name: rng.choice([0, 0, 1, 2])}
                for name in ("hets", "het_part", "tacs", "tractor", "reserve", "recharge")
            ),
        ]
    for change in changes:
        if is_legal(opening, ship, wanted._replace(**change)):
            wanted = wanted._replace(**change)
    rewrite(rink, places(rink, unit, "energy")[-1], energy_order(wanted))
