"""What a seat may know, as plain data. A field is shown only by being named here."""

from collections import Counter
from typing import cast

from wardroom.squadrons import attacks, cards, scoring
from wardroom.squadrons.advice import advise
from wardroom.squadrons.cards import UNKNOWN, Card
from wardroom.squadrons.editions import drawing_rule
from wardroom.squadrons.fleet import Warship
from wardroom.squadrons.forecast import forecast
from wardroom.squadrons.ranges import TURNS_TO_BREAK_OFF
from wardroom.squadrons.setup import Options, Setup, first_discards
from wardroom.squadrons.shapes.view import (
    AttackView,
    CardView,
    EditionView,
    Frame,
    NamedBattleView,
    OptionsView,
    OwnFields,
    WarshipView,
)
from wardroom.squadrons.state import Battle

_EFFECTS = {
    "close": "Hits are doubled.",
    "medium": "Hits are as printed.",
    "long": "Hits are halved, and criticals may sink.",
}


def summary(battle: Battle) -> Frame:
    return {
        "turn": battle.turn,
        "over": battle.over,
        "winners": scoring.winners(battle),
        "scores": scoring.scores(battle),
        "range": battle.range,
        "range_effect": _EFFECTS[battle.range],
        "postures": dict(battle.postures),
        "long_turns": dict(battle.long_turns),
        "ships": {
            name: {
                "seat": hull.seat,
                "hits": hull.hits,
                "sunk": hull.sunk,
                "hit_points": hull.hit_points,
                "fires": list(hull.fires),
                "bridge": hull.bridge,
                "fired": name in battle.fired,
                "credit": list(hull.credit),
            }
            for name, hull in battle.ships.items()
        },
        "player": battle.player,
        "action": battle.action,
        "smoke": list(battle.smoke),
        "attack": _attack(battle),
        "deck": battle.deck,
        "discards": len(battle.played) + first_discards(battle.setup.options),
        "hand_sizes": {seat: len(hand) for seat, hand in battle.hands.items()},
        "ending": battle.ending,
    }


def view(battle: Battle, seat: str | None) -> OwnFields:
    setup = battle.setup
    order = list(setup.cards)
    hand = sorted((card for card in battle.hands[seat] if card != UNKNOWN), key=order.index) if seat else []
    state, attack = summary(battle), battle.attack
    seen = Counter((*battle.played, *hand))
    navies = " against ".join(dict.fromkeys(squadron.line[0].navy for squadron in setup.squadrons))
    return {
        **state,
        "edition": cast(EditionView, setup.edition._asdict()),
        "drawing_rule": drawing_rule(setup.edition, movement=setup.options.movement),
        "battle": _named_battle(setup),
        "options": describe_options(setup.options),
        "turns_to_break_off": TURNS_TO_BREAK_OFF,
        "squadrons": {
            squadron.seat: {
                "line": [ship.name for ship in squadron.line],
                "reserve": [ship.name for ship in squadron.reserve],
            }
            for squadron in setup.squadrons
        },
        "fleet": {name: describe_ship(ship) for name, ship in setup.ships.items()},
        "cards": {card.id: describe_card(card, movement=setup.options.movement) for card in setup.deck},
        "played": dict(sorted(Counter(battle.played).items())),
        "unseen": {card.id: card.copies - seen[card.id] for card in setup.deck},
        "forecast": forecast(battle, seat),
        "attack_sinks": attack is not None and attacks.would_sink(battle, attack.card, attack.target),
        "hand": [advise(battle, seat, setup.cards[card]) for card in hand] if seat else [],
        "summary": {
            "title": setup.battle.title if setup.battle else navies,
            "tallies": {"points": state["scores"][seat]} if seat else {},
        },
        "books": {
            "step": battle.step,
            "pending": [[asked.question, *asked.units] for asked in battle.pending],
        },
    }


def _attack(battle: Battle) -> AttackView | None:
    if battle.attack is None:
        return None
    return cast(AttackView, battle.attack._asdict() | {"hits": attacks.hits_of(battle, battle.attack.card)})


def _named_battle(setup: Setup) -> NamedBattleView | None:
    if setup.battle is None:
        return None
    return {
        "id": setup.battle.id,
        "title": setup.battle.title,
        "year": setup.battle.year,
        "story": setup.battle.story,
        "head_starts": dict(zip(setup.seats, setup.head_starts, strict=True)),
    }


def describe_options(options: Options) -> OptionsView:
    return cast(OptionsView, options._asdict())


def describe_ship(ship: Warship) -> WarshipView:
    return cast(WarshipView, ship._asdict())


def describe_card(card: Card, *, movement: bool) -> CardView:
    return cast(
        CardView,
        card._asdict() | {"title": cards.title(card), "text": cards.explain(card, movement=movement)},
    )
