"""The damage that a route map promises is the damage that the engine deals."""

import random

import pytest

import wardroom
from wardroom.core.chance import Dice
from wardroom.games import definition
from wardroom.olympics.damage import shields

SHIPS = ["orion", "federation", "romulan-king-eagle", "andromedan", "stinger-2"]
DEFENCES = ["shields off", "shields minimum", "shields full", "reinforce general=4 1=6 2=3"]
INSIDE = []


@pytest.fixture(autouse=True)
def no_luck(monkeypatch):
    """Every roll holds, and internals break nothing, since no preview can tell what they would."""
    monkeypatch.setattr(Dice, "throw", lambda *_: 1)
    monkeypatch.setattr(shields, "take_internals", lambda rink, ship, amount, *_: INSIDE.append(amount))


def begin(ship, energy, **options):
    options = {"puck": "4230", "setup": "free", "storms": False, **options}
    game = wardroom.new("olympics", ships=[ship], **options)
    game.apply("Red", f"energy {energy}")
    return game


def route_map(game):
    return definition("olympics").previews["routes"](game.view("Red"), {})


def route_to(answer, number):
    """Its orders, and all of its hits."""
    orders, hits = [], []
    while number:
        number, order, *_, notes = answer["nodes"][number]
        orders.insert(0, order)
        hits[:0] = (notes or {}).get("hits", [])
    return orders, hits


def dealt(game, orders):
    """The engine's damage by shield, what reinforcement stopped, and what went inside. No battery is spent."""
    game = game.copy()
    INSIDE.clear()
    game.apply("Red", "route " + ", ".join(orders))
    while game.view("Red")["question"]["name"] == "reserve":
        game.apply("Red", "pass")
    log = game.log("Red")
    hits = [
        (entry["shield"], entry["amount"]) for entry in log if entry["kind"] in ("wall", "pole", "impact")
    ]
    absorbed = sum(facts["absorbed"] for _, _, kind, facts, _ in game._state.log if kind == "damage")
    return hits, absorbed, sum(INSIDE)


def promised(hits):
    return (
        [(hit["shield"], hit["damage"]) for hit in hits],
        sum(hit["damage"] - hit["through"] for hit in hits),
        sum(hit["inside"] for hit in hits),
    )


def test_with_shields_off_the_wall_goes_straight_inside():
    answer = route_map(begin("orion 0401 A", "speed 20, shields off"))
    _, hits = route_to(answer, answer["steps"]["ahead"])
    assert hits == [{"cause": "wall", "shield": 1, "damage": 5, "through": 5, "inside": 5}]


@pytest.mark.parametrize("seed", range(40))
def test_routes_cost_what_they_say(seed):
    pick = random.Random(seed)
    ship, defence = SHIPS[seed % 5], DEFENCES[seed % 4]
    if ship == "stinger-2":
        energy = "speed 15"
    elif ship == "andromedan" and defence.startswith(("reinforce", "shields minimum")):
        energy = "speed 20, panels"
    else:
        energy = f"speed {pick.choice([14, 20])}, {defence}"
    start = pick.choice(["0401 A", "0502 F", "0114 E", "0203 A"])
    snow = [pick.choice(["0705", "0609"])] * 8
    game = begin(f"{ship} {start}", energy, snow=snow, rules=1 + seed // 20)
    answer = route_map(game)
    harmful = [number for number, (*_, notes) in enumerate(answer["nodes"]) if notes and "hits" in notes]
    for number in [answer["coast"], *pick.sample(harmful, min(8, len(harmful)))]:
        orders, hits = route_to(answer, number)
        assert dealt(game, orders) == promised(hits)
    assert harmful
