"""A tiny game for two seats that uses every part of the core. Red has two units, Red and Rook.

    T.0  hide    all at once, secret until the end. A hidden coin is half a point and raises the bid limit.
    T.1  bid     all at once, sealed. The highest wins, and dice break a tie. Then, from the top of the stack:
         react   the other seat may `challenge`, which opens
         duel    a sealed `guess` by both: if they match, the prize is spoiled
         prize   the winner may `claim` a point
         march   each unit in turn, twice round, may `walk` a die's worth. A 1 ends its plan.

The plan `auto N` answers N questions, but wakes its owner to hide coins.
Inside `with toy.installed():` it is a game like any other: `wardroom.new("toy")`.
"""

import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

from wardroom import IllegalOrder, MalformedOrder, WardroomError, games
from wardroom.core.chance import Dice
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Definition, Planner, Question
from wardroom.core.script import known_name
from wardroom.core.settings import read_settings
from wardroom.core.state import State
from wardroom.core.words import choice, quoted, whole

SEATS = {"Red": "Red", "Rook": "Red", "Blue": "Blue"}
MARCH = [*SEATS, *SEATS]


def read_order(text):
    match text.lower().split():
        case ["pass" | "challenge" | "claim" | "walk" as verb]:
            return Order(verb)
        case ["hide" | "bid" | "guess" | "auto" as verb, word]:
            number = whole(word, "The number", int(verb == "auto"), 99)
            return Order(f"{verb} {number}", number)
    raise MalformedOrder(f"{quoted(text)} is not an order.")


def numbered(verb, most):
    return [read_order(f"{verb} {number}") for number in range(most + 1)]


@dataclass(slots=True, kw_only=True)
class Fair(State):
    hidden: dict
    points: dict = field(default_factory=lambda: {"Red": 0, "Blue": 0})
    walked: dict = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    spoiled: bool = False

    def copy(self):
        twin = State.copy(self)
        twin.hidden, twin.points, twin.walked = self.hidden.copy(), self.points.copy(), self.walked.copy()
        return twin


def hide(fair, decision):
    for unit in decision.units:
        coins = decision.answers[unit].args[0]
        fair.hidden[SEATS[unit]] += coins
        if coins:
            fair.tell_seat(SEATS[unit], "hide", unit=unit, coins=coins)


def open_bids(fair, decision):
    bids = {unit: decision.answers[unit].args[0] for unit in decision.units}
    best = [unit for unit, bid in bids.items() if bid == max(bids.values())]
    winner = best[0] if len(best) == 1 else max(best, key=lambda unit: fair.roll("tie", unit))
    fair.tell("bids", **bids, winner=winner)
    fair.spoiled = False
    fair.ask("prize", winner)
    fair.ask("react", "Red" if winner == "Blue" else "Blue", about=winner)


def react(fair, decision):
    unit, order = decision.only_answer
    if order != PASS:
        fair.ask("duel", unit, decision.about, default=read_order("guess 0"))


def duel(fair, decision):
    fair.spoiled = len(set(decision.answers.values())) == 1
    fair.tell("duel", spoiled=fair.spoiled)


def prize(fair, decision):
    unit, order = decision.only_answer
    if order != PASS and not fair.spoiled:
        fair.points[SEATS[unit]] += 1
        fair.tell("point", unit=unit)


def walk(fair, decision):
    unit, order = decision.only_answer
    if order != PASS:
        roll = fair.roll("walk", unit)
        fair.walked[unit] += roll
        fair.tell("walk", unit=unit, roll=roll)
        if roll == 1:
            fair.wake(unit, "auto")


def march(fair):
    """One step, interrupted after each unit."""
    if fair.unit == len(MARCH):
        fair.unit = 0
    else:
        fair.ask("march", MARCH[fair.unit])
        fair.unit += 1


def question(name, verbs, legal, resolve, **more):
    def check(fair, _, unit, order):
        if order not in legal(fair, unit):
            raise IllegalOrder(f"{unit} cannot {order}.", name)

    def prompt(fair, _, unit):
        return f"{unit} must decide: {name}."

    return Question(name, frozenset(verbs), prompt, lambda f, _, unit: legal(f, unit), check, resolve, **more)


def optional(name, verb, resolve):
    return question(name, ["pass", verb], lambda *_: [PASS, Order(verb)], resolve)


QUESTIONS = (
    question("hide", ["hide"], lambda *_: numbered("hide", 2), hide, secret=True),
    question("bid", ["bid"], lambda fair, unit: numbered("bid", 2 + fair.hidden[SEATS[unit]]), open_bids),
    optional("react", "challenge", react),
    question("duel", ["guess"], lambda *_: numbered("guess", 1), duel),
    optional("prize", "claim", prize),
    optional("march", "walk", walk),
)
AUTOMATIC = {"bid": "bid 1", "react": "pass", "duel": "guess 1", "prize": "claim", "march": "walk"}


def follow_auto(briefing, plans):
    if (answer := AUTOMATIC.get(briefing.question)) is None:
        return None, {}
    left = plans["auto"].args[0] - 1
    return read_order(answer), {"auto": read_order(f"auto {left}")} if left else {}


@dataclass(frozen=True)
class Toy:
    """The rules, and their notation too. `vault` is a secret setting: the coins that Blue starts with."""

    turns: int = 2
    vault: int = 0

    name = "toy"
    version = 1
    sequence_rule, ending_rule = "turns", "end"
    standard = True
    seats = SEATS
    planner = Planner(frozenset({"auto"}), glance=lambda fair, unit: {}, follow=follow_auto)
    questions = property(lambda _: {each.name: each for each in QUESTIONS})
    notation = property(lambda self: self)

    def start(self, seed):
        return Fair(dice=Dice(seed), turn=1, hidden={"Red": 0, "Blue": self.vault})

    def steps(self, fair):
        if fair.impulse == 0:
            return [lambda fair: fair.ask("hide", *SEATS, default=read_order("hide 0"))]
        return [lambda fair: fair.ask("bid", *SEATS, default=read_order("bid 0")), march, self.end_turn]

    def end_turn(self, fair):
        if fair.turn == self.turns:
            fair.finish()

    def skip_idle(self, fair):
        pass

    def next_moment(self, fair):
        fair.turn, fair.impulse = fair.turn + fair.impulse, 1 - fair.impulse

    def why_not(self, fair, unit, order):
        return IllegalOrder(f"{unit} cannot {order} at this step.")

    def scores(self, fair):
        return {seat: points + fair.over * fair.hidden[seat] / 2 for seat, points in fair.points.items()}

    def winners(self, fair):
        scores = self.scores(fair)
        return [seat for seat in scores if fair.over and scores[seat] == max(scores.values())]

    def summary(self, fair):
        return {
            "turn": fair.turn,
            "impulse": fair.impulse,
            "over": fair.over,
            "winners": self.winners(fair),
            "scores": self.scores(fair),
            "walked": dict(fair.walked),
        }

    frame = summary

    def view(self, fair, seat):
        def own(unit, order):
            return str(order) if SEATS[unit] == seat else None

        return {
            **self.summary(fair),
            "summary": {"title": "Toy", "tallies": {"points": fair.points.get(seat, 0)}},
            "hidden": fair.hidden.get(seat),
            "points": dict(fair.points),
            "cursor": [self.turns, fair.step, fair.unit, fair.spoiled],
            "stack": [
                {
                    "question": each.question,
                    "units": list(each.units),
                    "default": str(each.default),
                    "about": each.about,
                    "answers": {unit: own(unit, each.answers[unit]) for unit in sorted(each.answers)},
                }
                for each in fair.pending
            ],
        }

    def narrate(self, log, since):
        return [self._entry(happening.kind, happening.facts) for happening in log[since:]]

    def _entry(self, kind, facts):
        words = " ".join(f"{name}={value}" for name, value in facts.items())
        return {"text": f"{kind} {words}", "rule": None, "dice": [facts["roll"]] if "roll" in facts else []}

    in_order = False

    def settings(self, *, secrets):
        return [("turns", str(self.turns)), *([("vault", str(self.vault))] if secrets and self.vault else [])]

    def read_moment(self, word):
        if not re.fullmatch(r"[1-9]\.[01]", word):
            raise WardroomError(f"{quoted(word)} is not a moment.")
        return int(word[0]), int(word[2])

    def write_moment(self, turn, impulse):
        return f"{turn}.{impulse}"

    def read_order(self, text):
        return read_order(text)

    def read_chance(self, words):
        if words[0].lower() != "roll" or len(words) < 4:
            return None
        rolls = [whole(word, "A roll", 1, 99) for word in words[3:]]
        return choice(words[1], "The kind", ["tie", "walk"]), known_name(words[2], list(SEATS)), rolls

    def write_chance(self, kind, unit, outcomes):
        return f"roll {kind} {unit} {' '.join(map(str, outcomes))}"


def set_up(settings, _version):
    readers = {
        "turns": lambda text: whole(text, "Turns", 1, 9),
        "vault": lambda text: whole(text, "Coins", 0, 9),
    }
    return Toy(**read_settings(settings, readers))


def imagine(view, seed):
    """The rival is taken to have hidden nothing, and to have given the default as each sealed answer."""
    turns, step, unit, spoiled = view["cursor"]
    rules = Toy(turns)
    fair = rules.start(seed)
    fair.turn, fair.impulse, fair.step, fair.unit = view["turn"], view["impulse"], step, unit
    fair.points, fair.walked, fair.spoiled = dict(view["points"]), dict(view["walked"]), spoiled
    fair.hidden[view["seat"]] = view["hidden"]
    fair.plans = {unit: {"auto": read_order(plans["auto"])} for unit, plans in view["plans"].items()}
    for each in view["stack"]:
        fair.ask(each["question"], *each["units"], default=read_order(each["default"]), about=each["about"])
        for unit, answer in each["answers"].items():
            fair.pending[-1].answers[unit] = read_order(answer or each["default"])
    return rules, fair


DEFINITION = Definition(
    title="the toy", set_up=set_up, repeated={}, catalog=dict, imagine=imagine, previews={}
)


@contextmanager
def installed():
    """Put the toy on the list of games, in this process."""
    real = games._imported
    with (
        patch.object(games, "NAMES", (*games.NAMES, "toy")),
        patch.object(games, "_imported", lambda name: DEFINITION if name == "toy" else real(name)),
    ):
        yield


def give(game, *orders):
    """Orders written `UNIT order`, each given by the unit's seat."""
    for order in orders:
        game.apply(SEATS[order.split()[0]], order)
    return game


def asked(game, seat):
    question = game.view(seat)["question"]
    return question and (question["name"], question["unit"])


TO_THE_BID = ("Red hide 0", "Rook hide 0", "Blue hide 0")
TO_THE_REACTION = (*TO_THE_BID, "Red bid 0", "Rook bid 2", "Blue bid 1")
TO_THE_MARCH = (*TO_THE_REACTION, "Blue pass", "Rook claim")
