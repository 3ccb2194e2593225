"""What the view says of each card agrees with the orders that are legal."""

import pytest

from conformance.playout import Playout
from squadrons.battles import load

SPENDS = {"repair": "damage-control", "extinguish": "damage-control", "reinforce": "reinforcement"}


def uses(order, card):
    if order.verb in ("salvo", "torpedo"):
        return card in (order.args[0], order.args[3])
    if order.verb in ("react", "move"):
        return card == order.args[order.verb == "move"]
    return card == SPENDS.get(order.verb)


@pytest.mark.parametrize("seed", range(40, 60))
def test_a_card_says_why_not_exactly_when_no_order_plays_it(seed):
    for game in Playout("squadrons", seed, turns=5):
        for seat in game.seats[:2]:
            legal = game.legal(seat)
            for advice in game.view(seat)["hand"]:
                orders = [order for order in legal if uses(order, advice["card"])]
                assert (advice["why_not"] is None) == bool(orders), advice
                if advice["hits"] is not None:
                    pairs = {(ship, target) for ship in advice["firers"] for target in advice["targets"]}
                    assert pairs == {order.args[1:3] for order in orders}
                elif advice["card"] not in ("bridge", "fire"):
                    assert sorted(use["order"] for use in advice["uses"]) == sorted(orders)


SHOT = "1 Red salvo 6in-1 from Anvil at Brand"
LONG = "1 Red move long with smoke"


@pytest.mark.parametrize(
    ("lines", "card", "reason"),
    [
        (f"{LONG}; 2", "torpedo-3", "long range"),
        (f"{SHOT}; 1 waiting turn Red", "16in-4", "has fired"),
        (f"{SHOT}; 1 waiting turn Red", "fire", "needs a salvo"),
        (f"{SHOT}; 1 waiting turn Red", "smoke", "only card of its turn"),
        (f"{SHOT}; 1 waiting turn Red", "damage-control", "needs repair"),
        (f"{SHOT}; 1 Blue react smoke; 1 waiting turn Red", "16in-4", "Smoke hides"),
        (f"{SHOT}; 1 waiting reaction Blue", "smoke", "Blue must answer first"),
        ("1", "smoke", "not your turn"),
        ("2 Blue move close with smoke; 2 waiting counter Red", "fire", "answer a move"),
        ("2 Blue salvo 6in-1 from Brand at Anvil; 2 waiting reaction Red", "damage-control", "no critical"),
        (f"{LONG}; 7 Red break off", "fire", "game is over"),
    ],
)
def test_the_reason_is_the_true_one(lines, card, reason):
    view = load(lines, "6in-1 16in-4 torpedo-3 fire smoke damage-control", "smoke 6in-1").view("Red")
    assert reason in next(each["why_not"] for each in view["hand"] if each["card"] == card)


def test_a_card_shows_its_hits_at_the_present_range():
    view = load("1 Red move close with smoke; 2", "smoke 14in-3").view("Red")
    assert next(each["hits"] for each in view["hand"] if each["card"] == "14in-3") == 6
