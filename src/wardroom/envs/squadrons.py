"""Squadrons as numbers. Seat 0 is the observer's, and a seat's ships are its line and then its reserve."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from wardroom.core.orders import Order
from wardroom.core.shapes import seat_of
from wardroom.envs.encoding import Draft, Features, from_own, one_hot, under
from wardroom.squadrons.shapes.view import AttackView, View

_POSTURES = ("close", "medium", "long")
_CRITICALS = (None, "fire", "bridge")
_REACTIONS = ("evade", "smoke", "dud", "confusion", "damage-control")
_NO_ATTACK: AttackView = {"card": "", "ship": "", "target": "", "critical": None, "hits": 0}


def _attack(card: str, ship: str, target: str, critical: str | None) -> str:
    return f"fire {card} from {ship} at {target}{f' with {critical}' if critical else ''}"


class BattleEncoding:
    def __init__(self, view: View) -> None:
        self._cards = list(view["cards"])
        self._weapons = [name for name, card in view["cards"].items() if card["kind"] in ("salvo", "torpedo")]
        self._berths = max(len(navy["line"]) + len(navy["reserve"]) for navy in view["squadrons"].values())
        slots = list(self._slots(view))
        own, rivals = slots[: self._berths], slots[self._berths :]
        self.actions: Sequence[str] = [
            "pass",
            "break off",
            "reinforce",
            *(f"move {posture} with {card}" for posture, card in product(_POSTURES, _REACTIONS)),
            *(f"react {card}" for card in _REACTIONS),
            *(f"react confusion at {slot}" for slot in slots),
            *(f"{verb} {slot}" for verb, slot in product(("repair", "extinguish"), own)),
            *(f"mark {card}" for card in self._cards),
            "discard marked",
            *(_attack(*shot) for shot in product(self._weapons, own, rivals, _CRITICALS)),
        ]

    def _slots(self, view: View) -> dict[str, str | None]:
        """The ship in each slot."""
        slots: dict[str, str | None] = {}
        for place, seat in enumerate(from_own(view["seats"], seat_of(view))):
            names = view["squadrons"][seat]["line"] + view["squadrons"][seat]["reserve"]
            slots |= {f"ship {place}.{n}": names[n] if n < len(names) else None for n in range(self._berths)}
        return slots

    def choices(self, view: View, legal: Sequence[Order], draft: Draft) -> dict[str, str | Draft]:
        """A discard is made by marking cards one at a time."""
        choices: dict[str, str | Draft] = {}
        if any(order.verb == "discard" for order in legal):
            unmarked = Counter(held["card"] for held in view["hand"]) - Counter(draft)
            choices = {f"mark {card}": (*draft, card) for card in unmarked}
        if draft:
            return choices | {"discard marked": " ".join(("discard", *draft))}
        slot = {name: berth for berth, name in self._slots(view).items()}
        for order in legal:
            match order.verb, *order.args:
                case "salvo" | "torpedo", card, ship, target, critical:
                    choices[_attack(card, slot[ship], slot[target], critical)] = order
                case "react", card, ship if ship:
                    choices[f"react {card} at {slot[ship]}"] = order
                case "repair" | "extinguish" as verb, ship:
                    choices[f"{verb} {slot[ship]}"] = order
                case _:
                    choices[order] = order
        return choices

    def features(self, view: View, draft: Draft) -> Features:
        attack, hand = view["attack"] or _NO_ATTACK, Counter(held["card"] for held in view["hand"])
        yield from one_hot(
            "question",
            view["question"]["name"] if view["question"] else None,
            ("turn", "reaction", "counter"),
        )
        yield from one_hot("range", view["range"], _POSTURES)
        yield from one_hot("action", view["action"], ("fire", "support", "move"))
        yield "turn", view["turn"] / 200
        yield "deck", view["deck"] / sum(card["copies"] for card in view["cards"].values())
        yield "attack hits", attack["hits"] / 10
        yield from one_hot("attack card", attack["card"], self._weapons)
        yield from one_hot("attack critical", attack["critical"], _CRITICALS[1:])
        for card in self._cards:
            yield f"hand {card}", hand[card] / view["edition"]["hand_limit"]
            yield f"marked {card}", draft.count(card) / view["edition"]["hand_limit"]
            yield f"played {card}", view["played"].get(card, 0) / max(1, view["cards"][card]["copies"])
        for place, seat in enumerate(from_own(view["seats"], seat_of(view))):
            yield from under(f"seat {place}", _seat(view, seat))
        for slot, name in self._slots(view).items():
            yield from under(slot, _ship(view, name or next(iter(view["fleet"]))), present=bool(name))


def _seat(view: View, seat: str) -> Features:
    yield "playing", view["player"] == seat
    yield "score", view["scores"][seat] / 200
    yield "cards", view["hand_sizes"][seat] / view["edition"]["hand_limit"]
    yield "smoke", seat in view["smoke"]
    yield "long turns", view["long_turns"][seat] / view["turns_to_break_off"]
    yield from one_hot("posture", view["postures"][seat], _POSTURES)


def _ship(view: View, name: str) -> Features:
    design, ship, attack = view["fleet"][name], view["ships"].get(name), view["attack"] or _NO_ATTACK
    yield "in reserve", not ship
    yield "afloat", ship is not None and not ship["sunk"]
    yield "calibre", design["calibre"] / 20
    yield "points", design["points"] / 50
    yield "hit points", (ship["hit_points"] if ship else design["hits"]) / 40
    yield "hits", ship["hits"] / 40 if ship else 0
    yield "fires", len(ship["fires"]) / 3 if ship else 0
    yield "bridge", ship is not None and ship["bridge"]
    yield "fired", ship is not None and ship["fired"]
    yield "attacking", attack["ship"] == name
    yield "attacked", attack["target"] == name


ENCODING = BattleEncoding
