"""A route played out on the engine, by a ship that has the rink to itself and for which every roll holds."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple, Self

from wardroom.core import plans
from wardroom.core.chance import LuckyDice
from wardroom.core.errors import IllegalOrder, MalformedOrder, WardroomError
from wardroom.core.orders import PASS, Order
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.search import Lookahead
from wardroom.core.state import Decision, Happening
from wardroom.olympics.board.hexes import label
from wardroom.olympics.previews.alone import alone
from wardroom.olympics.previews.plotting.kinds import kind_after
from wardroom.olympics.previews.track import Track
from wardroom.olympics.previews.tree import TAKEN, Tree, note_breakdown, note_hit
from wardroom.olympics.shapes.plans import PuckMark, Score, WayKind
from wardroom.olympics.shapes.previews import MoveNotes
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import PUCK, Rink, Ship
from wardroom.olympics.text.orders import AHEAD, read_order, route

_OBSTACLES = {"wall": "wall", "pole": "pole", "impact": "snow"}


class _FairWeather(LuckyDice):
    """No storm comes either, since nobody can know where it would fall."""

    def throw(self, turn: int, impulse: int, kind: str, unit: str, sides: int) -> int:
        return sides if kind == "snow" else super().throw(turn, impulse, kind, unit, sides)


class Step(NamedTuple):
    order: Order
    impulse: int
    hex: int
    facing: int
    """Both as they are after it."""
    is_move: bool
    notes: MoveNotes
    batteries: int = 0
    """What a beam takes from the batteries."""


class Rehearsal:
    """It stands at the first question after its last step, as a game does whose route has run out."""

    def __init__(self, view: View, energy: object = None) -> None:
        """At the energy question, `energy` is the order to suppose."""
        question = view["question"]
        if not question or question["name"] == "place":
            raise WardroomError(
                "There is no route to plot until your ship is placed and has an order to give."
            )
        self.rules, rink = alone(view)
        rink.dice, rink.plans, rink.alerts = _FairWeather(0), {}, {}
        self._game: Lookahead[Rink] = Lookahead(self.rules, rink)
        self.name, self.turn = question["unit"], rink.turn
        self.has_next_turn = view["turn"] < view["options"]["turns"] or bool(view["gloves"])
        self.rival_has_puck = view["books"]["puck"]["held_by"] not in (None, self.name)
        if question["name"] == "energy":
            self._allocate(energy)
        # Underpaid braking is the one roll that a 1 fails.
        self._shortfall, self.ship.power.shortfall = self.ship.power.shortfall, 0
        self._read = len(rink.log)
        tree = self.tree()
        self._to_win = tree.to_win
        self._secured = frozenset(
            event for event, so_far in tree.places[0].progress.items() if so_far == TAKEN
        )
        self.steps: tuple[Step, ...] = ()
        self.kind: WayKind = "safe"
        self.points: tuple[Score, ...] = ()
        self.puck_path: tuple[PuckMark, ...] = (mark_puck(rink, held=self.holding),)

    def _allocate(self, energy: object) -> None:
        if (
            not isinstance(energy, str)
            or len(energy) > MAX_ORDER_CHARS
            or read_order(energy).verb != "energy"
        ):
            raise MalformedOrder(
                "Until energy is allocated, `energy` is needed: an order such as `energy speed 20`."
            )
        self._game.apply(self.ship.seat, read_order(energy))

    @property
    def rink(self) -> Rink:
        return self._game.state

    @property
    def ship(self) -> Ship:
        return self.rink.ships[self.name]

    @property
    def holding(self) -> bool:
        return self.rink.puck.held_by == self.name

    @property
    def decision(self) -> Decision | None:
        """The open one, or None once the turn is over."""
        return self.rink.pending[-1] if self.rink.pending and self.rink.turn == self.turn else None

    def legal(self) -> list[Order]:
        return self._game.legal(self.ship.seat)

    def has_secured(self, event_id: str) -> bool:
        """Whether this turn's point for the event is gone, or as good as won."""
        return event_id in self._secured

    def copy(self) -> Self:
        twin = copy(self)
        twin._game = self._game.copy()  # noqa: SLF001 (its own class)
        return twin

    def tree(self, *, into_next_turn: bool = False) -> Tree:
        """For a search from here. It is of use only until this rehearsal goes on."""
        return Tree(Track(self.rink, self.ship, into_next_turn=into_next_turn and self.has_next_turn))

    def after(self, orders: Sequence[Order]) -> Self:
        """A copy that has gone on with these steps. Raises IllegalOrder."""
        twin = self.copy()
        for order in orders:
            twin.play(order)
        return twin

    def play(self, order: Order) -> None:
        """Pass until the question at which a route would give this step, and give it."""
        notes: MoveNotes = {}
        while (decision := self.decision) and (answer := self._answer_of_route(order)) == PASS:
            self._answer(PASS, notes)
        if self.ship.destroyed:
            raise IllegalOrder(f"{self.name} does not survive that far.", "routes")
        if not decision:
            raise IllegalOrder(f"The turn ends before `{order}`.", "routes")
        if answer is None:
            raise IllegalOrder(f"`{order}` cannot be given at that point of the route.", "routes")
        self.rules.questions[decision.question].check(self.rink, decision, self.name, order)
        impulse, charge = self.rink.impulse, self.ship.battery
        self._answer(order, notes)
        drawn = max(0, charge - self.ship.battery) if order.verb == "tractor" else 0
        is_move = decision.default == AHEAD
        self.steps += (Step(order, impulse, self.ship.hex, self.ship.facing, is_move, notes, drawn),)
        self.kind = kind_after(self.kind, order, notes)

    def coast(self) -> None:
        """Straight on to the end of the turn."""
        while decision := self.decision:
            if decision.default == AHEAD:
                self.play(AHEAD)
            else:
                self._answer(PASS, {})

    def questions_ahead(self) -> Iterator[tuple[Decision, Self]]:
        """Each question up to that of the next move, with a copy that stands there until the next is asked for."""
        twin = self.copy()
        while decision := twin.decision:
            yield decision, twin
            if decision.default == AHEAD:
                return
            twin._answer(PASS, {})  # noqa: SLF001 (its own class)

    def _answer_of_route(self, order: Order) -> Order | None:
        """A real route stops at a puck that the ship has knocked loose. This one supposes a pass."""
        answer, _ = plans.consult(self.rules, self.rink, self.name, {"route": route([order])}, ())
        return PASS if answer is None and self.rink.pending[-1].question == "bump" else answer

    def _answer(self, order: Order, notes: MoveNotes) -> None:
        rink, tows = self.rink, self.holding and order.verb != "release"
        impulse = rink.impulse
        self._game.answer(self.name, order)
        self._game.run()
        for happening in rink.log[self._read :]:
            self._note(happening, notes, tows=tows)
        self._read = len(rink.log)
        for event, enough in self._to_win.items():
            if rink.tallies.get((event, self.name), 0) >= enough:
                self._score(event, impulse, self.ship.hex, notes)

    def _note(self, happening: Happening, notes: MoveNotes, *, tows: bool) -> None:
        facts = happening.facts
        match happening.kind:
            case "ice":
                notes["roll"] = 1
            case "lost-move":
                notes["lost"] = 1
            case "link-broken":
                notes["drops"] = 1
            case "gate":
                notes.setdefault("gate", []).append(facts["event"].id)
            case "point" if facts["unit"] == self.name:
                at = self.rink.puck.hex if facts["event"].kind == "nets" else facts["hex"]
                self._score(facts["event"].id, happening.impulse, at, notes)
            case "strain" if facts["fails_on"] <= 6:
                note_breakdown(notes, (7 - facts["fails_on"]) / 6)
            case "quick-reverse":
                note_breakdown(notes, min(self._shortfall, 6) / 6)
            case "move" if facts["unit"] == PUCK:
                self.puck_path += (
                    {
                        "hex": label(facts["hex"]),
                        "turn": self.turn,
                        "impulse": happening.impulse,
                        "held": tows,
                    },
                )
            case kind if kind in _OBSTACLES:
                note_hit(notes, _OBSTACLES[kind], facts["shield"] - 1, facts["amount"])

    def _score(self, event_id: str, impulse: int, at: int, notes: MoveNotes) -> None:
        if event_id not in self._secured:
            self._secured |= {event_id}
            self.points += ({"event": event_id, "turn": self.turn, "impulse": impulse, "hex": label(at)},)
            notes.setdefault("points", []).append(event_id)


def mark_puck(rink: Rink, *, held: bool) -> PuckMark:
    return {"hex": label(rink.puck.hex), "turn": rink.turn, "impulse": rink.impulse, "held": held}
