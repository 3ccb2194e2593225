"""The one door into every game: orders go in, and play runs on to the next decision."""

from typing import Any

from wardroom.core import journal, plans
from wardroom.core.errors import IllegalOrder, MalformedOrder, WardroomError
from wardroom.core.orders import RESIGN, Order, in_brief
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.rules import Json, Rules
from wardroom.core.shapes import OpenQuestion, RefereeFields
from wardroom.core.state import Decision, Given, Happening, State
from wardroom.core.text import tidy_order
from wardroom.core.words import all_of, find_name, find_unit, quoted


class Game:
    """A game in play. Get one from `wardroom.new` or `wardroom.load`.

    Members that start with an underscore are for the rest of this package, not for its users.
    """

    __slots__ = ("_rules", "_state")

    def __init__(self, rules: Rules[Any], state: State) -> None:
        self._rules = rules
        self._state = state

    def __repr__(self) -> str:
        status = "over" if self.over else f"waiting for {all_of(self.waiting)}"
        return f"<{self.name} at {self._moment()}, {status}>"

    def _repr_svg_(self) -> str:
        """How a notebook draws the game. It is a spectator's view, so it shows no secret."""
        return self._rules.draw(self.view())

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def rules(self) -> int:
        """The version of the rules, which a game keeps from start to end."""
        return self._rules.version

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._rules.seats.values()))

    @property
    def standard(self) -> bool:
        """Whether the default rules are in force, so that the scores may count for records."""
        return self._rules.standard

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def waiting(self) -> list[str]:
        """The seats that owe an order. Several do when they decide at once."""
        if not self._state.pending:
            return []
        decision, seats = self._state.pending[-1], self._rules.seats
        if len(decision.units) == 1:
            return [seats[decision.units[0]]]
        return list({seats[unit]: None for unit in decision.units if unit not in decision.answers})

    @property
    def scores(self) -> dict[str, float]:
        return self._rules.scores(self._state)

    @property
    def winners(self) -> list[str]:
        return self._rules.winners(self._state) if self.over else []

    @property
    def resigned(self) -> list[str]:
        """The seats that have given the order `resign`, first to last. None of them wins."""
        return list(self._state.resigned)

    @property
    def reveals(self) -> int:
        """Grows with every roll or reveal. An order that made it grow cannot fairly be taken back."""
        return self._state.reveals

    def legal(self, seat: str) -> list[Order]:
        """What `seat` may order now: everything, or a useful spread where that is too much."""
        unit = self._asked(seat)
        if unit is None:
            return []
        decision = self._state.pending[-1]
        return list(self._rules.questions[decision.question].legal(self._state, decision, unit))

    def apply(self, seat: str, order: str) -> None:
        """Give an order or a plan, and play on to the next decision. A refusal changes nothing."""
        asked = unit = self._asked(seat)
        if not isinstance(order, Order):
            named, order = self._read(seat, order)
            unit = named or asked
        if self._state.over:
            raise IllegalOrder("The game is over.", self._rules.ending_rule)
        if self._state.resigned:
            self._require_not_resigned(self._seat(seat))
        if order == RESIGN:
            self._resign(unit or self._units(seat)[0])
        elif plans.is_plan(self._rules, order):
            self._adopt(unit or self._units(seat)[0], order)
        elif unit is None or (unit != asked and unit not in self._state.pending[-1].unanswered):
            raise IllegalOrder(
                f"{unit or seat} has nothing to decide. The game waits for {all_of(self.waiting)}.",
                self._rules.sequence_rule,
            )
        else:
            self._check(unit, order)
            if self._state.plans:
                plans.overrule(self._rules, self._state, unit, order)
            self._answer(unit, order)
        self._run()

    def view(self, seat: str | None = None) -> Json:
        """All that `seat` may know, as plain data. With no seat, what a spectator may know."""
        seat = None if seat is None else self._seat(seat)
        return self._view(seat, None if seat is None else self._asked(seat))

    def log(self, seat: str | None = None, since: int = 0) -> list[Json]:
        """What `seat` has seen happen, in words, from entry number `since` on."""
        seat = None if seat is None else self._seat(seat)
        seen = [happening for happening in self._state.log if happening.secret_of in (None, seat)]
        return self._narrated(seen, max(since, 0))

    def copy(self) -> "Game":
        """An independent game in the same position, with the same secrets and dice to come."""
        return Game(self._rules, self._state.copy())

    def record(self, seat: str | None = None) -> str:
        """The game as text. Before the end, a seat's own record lacks the seed and rivals' secrets."""
        seat = None if seat is None else self._seat(seat)
        return journal.write(self, None if self.over else seat)

    # Seats and units

    def _seat(self, name: str) -> str:
        if name in self._rules.seats.values():
            return name
        if isinstance(name, str) and (seat := find_name(name, self.seats)):
            return seat
        raise WardroomError(f"There is no seat {quoted(name)}. This game has {all_of(self.seats)}.")

    def _units(self, seat: str) -> list[str]:
        seat = self._seat(seat)
        return [unit for unit, owner in self._rules.seats.items() if owner == seat]

    def _asked(self, seat: str) -> str | None:
        """The first of the seat's units that owes an answer."""
        if self._state.pending:
            decision, seats = self._state.pending[-1], self._rules.seats
            for unit in decision.units:
                if seats[unit] == seat and unit not in decision.answers:
                    return unit
        proper = self._seat(seat)
        return None if proper == seat else self._asked(proper)

    def _read(self, seat: str, text: str) -> tuple[str | None, Order]:
        """The order in `text`, and the unit if the text begins with one."""
        if not isinstance(text, str):
            raise MalformedOrder(f"An order is text, not {type(text).__name__}.")
        if len(text) > MAX_ORDER_CHARS:
            raise MalformedOrder(f"This order is too long. The limit is {MAX_ORDER_CHARS:,} characters.")
        text = tidy_order(text)
        first, _, rest = text.partition(" ")
        unit = find_unit(first, self._rules.seats) if rest else None
        if unit is not None and self._rules.seats[unit] != self._seat(seat):
            raise IllegalOrder(f"{seat} cannot give orders to {unit}.", self._rules.sequence_rule)
        text = text if unit is None else rest
        order = RESIGN if text.lower() == RESIGN else self._rules.notation.read_order(text)
        if len(order) > MAX_ORDER_CHARS:
            raise MalformedOrder(
                f"Written out, this order passes the limit of {MAX_ORDER_CHARS:,} characters."
            )
        return unit, order

    def _moment(self) -> str:
        return self._rules.notation.write_moment(self._state.turn, self._state.impulse)

    def _narrated(self, happenings: list[Happening], since: int = 0) -> list[Json]:
        told = zip(happenings[since:], self._rules.narrate(happenings, since), strict=True)
        return [
            {"id": number, "turn": entry.turn, "impulse": entry.impulse, "kind": entry.kind, **narration}
            for number, (entry, narration) in enumerate(told, since)
        ]

    def _view(self, seat: str | None, unit: str | None) -> Json:
        state = self._state
        question: OpenQuestion | None = None
        if unit is not None:
            decision = state.pending[-1]
            question = {
                "name": decision.question,
                "unit": unit,
                "prompt": self._rules.questions[decision.question].prompt(state, decision, unit),
                "default": str(decision.default),
                "pace": self._rules.questions[decision.question].pace,
            }
        planning = plans.planning(self._rules, state, seat) if seat else []
        shared: RefereeFields = {
            "game": self.name,
            "rules": self.rules,
            "seat": seat,
            "seats": list(self.seats),
            "waiting": self.waiting,
            "resigned": self.resigned,
            "question": question,
            "plans": {
                planner: {plan.verb: str(plan) for plan in plans.laid(state, planner)} for planner in planning
            },
            "standard": self.standard,
        }
        return {**shared, **self._rules.view(state, seat)}

    # Decisions

    def _check(self, unit: str, order: Order) -> None:
        state = self._state
        decision = state.pending[-1]
        question = self._rules.questions[decision.question]
        try:
            if order.verb not in question.verbs:
                raise self._rules.why_not(state, unit, order)
            question.check(state, decision, unit, order)
        except IllegalOrder as error:
            if question.spread:
                raise
            legal = in_brief(question.legal(state, decision, unit))
            raise IllegalOrder(f"{error} {unit} can now order {legal}.", error.rule) from None

    def _answer(self, unit: str, order: Order) -> None:
        """Take an order that has passed `_check`."""
        state = self._state
        decision = state.pending[-1]
        question = self._rules.questions[decision.question]
        decision.answers[unit] = order
        # A default that was worked out, such as a suggested hex, is written in full: a later version may differ.
        is_default = order == decision.default and not (question.spread and any(order.args))
        if state.alerts:
            state.alerts.pop(unit, None)
        state.journal.append(Given(state.turn, state.impulse, unit, order, decision.question, is_default))
        if len(decision.answers) == len(decision.units):
            self._resolve(decision)

    def _resolve(self, decision: Decision) -> None:
        state = self._state
        state.pending.pop()
        if len(decision.units) > 1 and len({self._rules.seats[unit] for unit in decision.units}) > 1:
            state.reveals += 1
        self._rules.questions[decision.question].resolve(state, decision)

    def _resign(self, unit: str) -> None:
        state, seat = self._state, self._rules.seats[unit]
        self._require_not_resigned(seat)
        state.journal.append(Given(state.turn, state.impulse, unit, RESIGN, question=None, is_default=False))
        state.resigned += (seat,)
        state.reveals += 1
        for planner in plans.planning(self._rules, state, seat):
            state.set_plans(planner, {})
        self._rules.resign(state, seat)

    def _require_not_resigned(self, seat: str) -> None:
        if seat in self._state.resigned:
            raise IllegalOrder(f"{seat} has resigned.", self._rules.ending_rule)

    def _answer_for_resigned(self, decision: Decision) -> bool:
        """Give the default for each unit whose seat has resigned, without a journal entry. True if there was one."""
        gone = [unit for unit in decision.unanswered if self._rules.seats[unit] in self._state.resigned]
        decision.answers.update(dict.fromkeys(gone, decision.default))
        if gone and not decision.unanswered:
            self._resolve(decision)
        return bool(gone)

    def _adopt(self, unit: str, plan: Order) -> None:
        """Replace one of the unit's plans. One that should answer the open question, and cannot, is refused."""
        state, planner = self._state, self._rules.planner
        if planner and planner.exists and not planner.exists(state, unit):
            raise self._rules.why_not(state, unit, plan)
        if unit in state.pending[-1].unanswered and not (planner and plan.verb in planner.standing):
            first, _ = plans.consult(self._rules, state, unit, plans.with_plan(state, unit, plan), ())
            if first is None:
                raise self._rules.why_not(state, unit, plan)
            self._check(unit, first)
            state.alerts.pop(unit, None)  # the player has just seen them
        plans.lay(state, unit, plan)

    def _answer_by_plan(self, decision: Decision) -> bool:
        for unit in decision.unanswered:
            alerts = self._state.alerts.get(unit, ())
            if (order := plans.advance(self._rules, self._state, unit, alerts)) is not None:
                try:
                    self._check(unit, order)
                except IllegalOrder:
                    plans.abandon(self._rules, self._state, unit)
                    continue
                self._answer(unit, order)
                return True
        return False

    # The sequence

    def _run(self) -> None:
        """Play on until someone must decide."""
        state, pending = self._state, self._state.pending
        while not state.over:
            if not pending:
                while self._play_moment():
                    self._next_moment()
                    self._rules.skip_idle(state)
            elif state.resigned and self._answer_for_resigned(pending[-1]):
                continue
            elif not (state.plans and self._answer_by_plan(pending[-1])):
                return

    def _play_moment(self) -> bool:
        """Run the rest of this moment's steps. False if one asks a question or ends the game."""
        state = self._state
        pending, steps, index = state.pending, self._rules.steps(state), state.step
        for step in steps[index:]:
            step(state)
            index += 1
            if pending or state.over:
                state.step = index - 1 if state.unit else index
                return False
        state.step = index
        return True

    def _next_moment(self) -> None:
        state = self._state
        state.step = 0
        state.dice.thrown.clear()
        self._rules.next_moment(state)
