"""A game rebuilt from one seat's view. Rivals' hands are dealt afresh from the cards that it has not seen."""

import random
from collections import Counter
from functools import lru_cache

from wardroom.squadrons.cards import Card
from wardroom.squadrons.editions import Edition
from wardroom.squadrons.fleet import Warship
from wardroom.squadrons.hands import without
from wardroom.squadrons.muster import Squadron
from wardroom.squadrons.named_battles import read_named_battle
from wardroom.squadrons.rules import Squadrons
from wardroom.squadrons.setup import Options, Setup
from wardroom.squadrons.shapes.view import HullView, View
from wardroom.squadrons.state import Attack, Battle, Hull


def imagine(view: View, seed: int) -> tuple[Squadrons, Battle]:
    rules = _rules_for(_setup_in(view), view["standard"])
    battle = rules.start(seed)
    battle.turn, battle.over, battle.ending = view["turn"], view["over"], view["ending"]
    battle.player, battle.action = view["player"], view["action"]
    battle.range, battle.deck = view["range"], view["deck"]
    battle.resigned = tuple(view["resigned"])
    battle.step = view["books"]["step"]
    for question, seat in view["books"]["pending"]:
        battle.ask(question, seat)
    battle.postures, battle.long_turns, battle.smoke = (
        dict(view["postures"]),
        dict(view["long_turns"]),
        tuple(view["smoke"]),
    )
    if attack := view["attack"]:
        battle.attack = Attack(attack["card"], attack["ship"], attack["target"], attack["critical"])
    battle.fired = tuple(name for name, ship in view["ships"].items() if ship["fired"])
    battle.ships = {name: _hull(ship) for name, ship in view["ships"].items()}
    battle.played = tuple(Counter(view["played"]).elements())
    own = tuple(held["card"] for held in view["hand"])
    battle.unseen = without(battle.unseen, battle.played + own)

    shuffled = random.Random(seed).sample(battle.unseen, len(battle.unseen))
    if rules.setup.options.auto_reinforcements:
        shuffled.sort(key=lambda card: card != "reinforcement")  # nobody can be holding one
    for seat, size in view["hand_sizes"].items():
        known = own if seat == view["seat"] else ()
        guessed = tuple(shuffled.pop() for _ in range(size - len(known)))
        battle.hands[seat] = known + guessed
        battle.unseen = without(battle.unseen, guessed)
    return rules, battle


def _hull(ship: HullView) -> Hull:
    return Hull(
        seat=ship["seat"],
        hit_points=ship["hit_points"],
        hits=ship["hits"],
        sunk=ship["sunk"],
        fires=tuple(ship["fires"]),
        bridge=ship["bridge"],
        credit=tuple(ship["credit"]),
    )


def _setup_in(view: View) -> Setup:
    def ships(names: list[str]) -> tuple[Warship, ...]:
        return tuple(Warship(**view["fleet"][name]) for name in names)

    return Setup(
        edition=Edition(**view["edition"]),
        squadrons=tuple(
            Squadron(seat, ships(squadron["line"]), ships(squadron["reserve"]))
            for seat, squadron in view["squadrons"].items()
        ),
        options=Options(**view["options"]),
        deck=tuple(
            Card(card["id"], card["kind"], card["calibre"], card["hits"], card["copies"])
            for card in view["cards"].values()
        ),
        battle=read_named_battle(view["battle"]["id"]) if view["battle"] else None,
    )


@lru_cache(maxsize=16)
def _rules_for(setup: Setup, standard: bool) -> Squadrons:
    rules = Squadrons(setup)
    rules.standard = standard
    return rules
