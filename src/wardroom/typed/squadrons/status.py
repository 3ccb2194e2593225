"""The battle in words."""

from collections.abc import Iterator

from wardroom.core.shapes import question_of
from wardroom.core.words import counted
from wardroom.squadrons.shapes.view import HeldCard, View

_HEADINGS = {"close": "toward the enemy", "medium": "broadside", "long": "away"}


def situation(view: View) -> str:
    turn = f"Turn {view['turn']}, {counted(view['deck'], 'card')} in the deck."
    if not view["options"]["movement"]:
        return turn
    told = f"{turn} {view['range'].capitalize()} range. {view['range_effect']}"
    if view["range"] != "long" or not view["seat"]:
        return told
    return f"{told} {view['long_turns'][view['seat']]} of {view['turns_to_break_off']} turns to break off."


def standing_of(view: View, seat: str) -> str:
    facts = [counted(f"{view['scores'][seat]:g}", "point"), counted(view["hand_sizes"][seat], "card")]
    if view["options"]["movement"]:
        facts.append(_HEADINGS[view["postures"][seat]])
    if seat in view["smoke"]:
        facts.append("in smoke")
    if seat in view["resigned"]:
        facts.append("resigned")
    return ", ".join(facts)


def name_of(view: View, seat: str) -> str:
    return f"{seat} (you)" if seat == view["seat"] else seat


def card_text(view: View, held: HeldCard) -> str:
    card = view["cards"][held["card"]]
    return card["text"] + (f" Now {held['hits']}." if held["hits"] not in (None, card["hits"]) else "")


def position(view: View) -> Iterator[str]:
    if battle := view["battle"]:
        yield f"{battle['title']}, {battle['year']}. {battle['story']}"
    yield "The game is over." if view["over"] else situation(view)
    if (attack := view["attack"]) and not view["over"]:
        critical = f" and a {attack['critical']} critical" if attack["critical"] else ""
        yield f"{attack['ship']} is attacking {attack['target']}, for {counted(attack['hits'], 'hit')}{critical}."
    for seat in view["seats"]:
        yield f"{name_of(view, seat)}: {standing_of(view, seat)}."
        yield from (_ship(view, name) for name, hull in view["ships"].items() if hull["seat"] == seat)


def _ship(view: View, name: str) -> str:
    ship, hull = view["fleet"][name], view["ships"][name]
    if hull["sunk"]:
        return f"{name} is sunk."
    facts = [
        f"{ship['calibre']}-inch guns",
        f"{hull['hit_points'] - hull['hits']} of {counted(hull['hit_points'], 'hit point')} left",
        f"worth {ship['points']}",
    ]
    if hull["fires"]:
        facts.append(counted(len(hull["fires"]), "fire"))
    if hull["bridge"]:
        facts.append("hit on the bridge")
    if hull["fired"]:
        facts.append("has fired")
    return f"{name}: {', '.join(facts)}."


def hand(view: View) -> Iterator[str]:
    if not view["hand"]:
        yield "You hold no cards."
    for number, held in enumerate(view["hand"], 1):
        why_not = f" Not now: {held['why_not']}" if held["why_not"] else ""
        yield f"{number}: {view['cards'][held['card']]['title']} (`{held['card']}`). {card_text(view, held)}{why_not}"


def card_count(view: View) -> Iterator[str]:
    for title, counts in (("Played", view["played"]), ("Not seen", view["unseen"])):
        listed = [f"{counts[card]} of `{card}`" for card in view["cards"] if counts.get(card)]
        yield f"{title}: {', '.join(listed) or 'none'}."


def ranges(view: View) -> Iterator[str]:
    if not (forecast := view["forecast"]):
        yield "No move can be made now."
        return
    for posture, move in forecast["moves"].items():
        counters = [
            f"{distance} if the enemy turns {_HEADINGS[answer]}"
            for answer, distance in move["counters"].items()
        ]
        yield f"Turning {_HEADINGS[posture]} gives {'; '.join([move['range'] + ' range', *counters])}."
    for distance, broadside in forecast["broadsides"].items():
        plunges = (
            f", with {counted(broadside['plunges'], 'plunging critical')}" if broadside["plunges"] else ""
        )
        yield f"At {distance} range your hand can do {counted(broadside['hits'], 'hit')}{plunges}."


def brief(view: View) -> Iterator[str]:
    if question_of(view)["name"] == "turn" and not view["action"]:
        yield situation(view)
    elif question_of(view)["name"] == "reaction" and (attack := view["attack"]):
        hull = view["ships"][attack["target"]]
        left = hull["hit_points"] - hull["hits"]
        fate = ", and would sink" if attack["hits"] >= left else ""
        yield f"{attack['target']} has {counted(left, 'hit point')} left{fate}."
    elif question_of(view)["name"] == "counter":
        yield question_of(view)["prompt"]
    cards = [
        f"{number}: {view['cards'][held['card']]['title']}"
        + (f", {counted(held['hits'], 'hit')}" if held["hits"] is not None else "")
        for number, held in enumerate(view["hand"], 1)
        if not held["why_not"]
    ]
    if cards:
        yield f"You can play {'; '.join(cards)}."
