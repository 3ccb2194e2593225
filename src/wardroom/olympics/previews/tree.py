"""Routes as a tree of moves, each noting what it risks, costs and earns if every roll holds."""

from typing import NamedTuple

from wardroom.core.orders import Order
from wardroom.olympics.board import wall
from wardroom.olympics.board.hexes import HEXES, LETTERS, hexsides, label
from wardroom.olympics.damage.shields import shield_toward
from wardroom.olympics.events.event import FACING_CHANGES, HEXES_MOVED, MOVES_LOST, SIDESLIPS, Event
from wardroom.olympics.events.scoring import leader
from wardroom.olympics.movement import snow
from wardroom.olympics.movement.travel import impact_on
from wardroom.olympics.previews.track import Leg, Track, option, pack
from wardroom.olympics.shapes.previews import MoveNotes, RouteNode
from wardroom.olympics.state import Rink, Ship

_LABELS = {at: label(at) for at in HEXES}
TAKEN = -1


class Place(NamedTuple):
    """The ship after some moves."""

    moves: int
    hex: int
    facing: int
    mode: int
    debt: int
    holding: bool
    progress: dict[str, int]
    """By event: gates passed, the tally or the nets that count, or TAKEN. Shared, so replaced to change it."""
    bonuses: int


class Tree:
    def __init__(self, track: Track) -> None:
        rink, ship = track.rink, track.ship
        self.track, self.course = track, rink.setup.course
        self.to_win = {event.id: _to_win(rink, ship, event) for event in self.course.events if event.measure}
        self._counts_steps = any(self.course.measuring[measure] for measure in (HEXES_MOVED, SIDESLIPS))
        holding = rink.puck.held_by == ship.name
        mode = pack(
            min(ship.motion.turn_count, track.cap), ship.motion.can_slip, ship.motion.footing or not track.ice
        )
        debt = track.first_debt()
        self.places = [
            Place(0, ship.hex, ship.facing, mode, debt, holding, self._progress(), ship.helm.het_bonuses)
        ]
        self.rows: list[RouteNode] = [(-1, Order(""), label(ship.hex), LETTERS[ship.facing], rink.impulse, 0)]

    def _progress(self) -> dict[str, int]:
        rink, progress = self.track.rink, {}
        for event in self.course.events:
            key = event.id, self.track.ship.name
            if event.kind == "nets":
                so_far = (
                    1 << rink.next_net[event.id] if event.id in rink.next_net else (1 << len(event.gates)) - 1
                )
            else:
                so_far = rink.passed.get(key, 0) or rink.tallies.get(key, 0)
            secured = event.id in rink.taken or (event.kind == "most" and so_far >= self.to_win[event.id])
            progress[event.id] = TAKEN if secured else so_far
        return progress

    def add(self, parent: int, order: Order) -> int:
        """Add the legal move `order` below a node, and give the new node's number."""
        track = self.track
        made, at, facing, mode, debt, holding, progress, bonuses = self.places[parent]
        move = track.moves[made]
        mode = 0 if move.from_rest else mode
        notes: MoveNotes = {}
        if order.verb == "het":
            chosen = option(order, facing, mode, move.speed, track.handling, stuck=debt > 0)
            bonuses = self._strain(notes, bonuses)
        else:
            for chosen in track.options(move, at, facing, mode, debt):
                if chosen.order == order:
                    break
        if chosen.rolls:
            notes["roll"] = 1
        if chosen.facing != facing:
            progress = self._tally(notes, progress, FACING_CHANGES, at, hexsides(facing, chosen.facing))
        if chosen.direction is None:
            notes["lost"] = 1
            debt -= 1
            progress = self._tally(notes, progress, MOVES_LOST, at, 1)
        else:
            leg = track[(at * 6 + chosen.direction) * 2 + holding]
            if self._counts_steps:
                progress = self._tally(notes, progress, SIDESLIPS, at, order.verb == "slip")
                progress = self._tally(notes, progress, HEXES_MOVED, leg.target, leg.target != at)
            if leg.hit_wall:
                note_hit(notes, "wall", shield_toward(chosen.facing, chosen.direction), wall.WALL_DAMAGE)
            if leg.target != at and (leg.debt or leg.puck or leg.target in self.course.gates_at):
                progress, bonuses = self._arrive(notes, progress, bonuses, at, leg, chosen.facing, move.speed)
            if holding and not leg.holding:
                notes["drops"] = 1
            at, debt, holding = leg.target, leg.debt, leg.holding
        self.places.append(Place(made + 1, at, chosen.facing, chosen.mode, debt, holding, progress, bonuses))
        self.rows.append((parent, order, _LABELS[at], LETTERS[chosen.facing], move.impulse, notes or 0))
        return len(self.rows) - 1

    def _arrive(
        self,
        notes: MoveNotes,
        progress: dict[str, int],
        bonuses: int,
        origin: int,
        leg: Leg,
        facing: int,
        speed: int,
    ) -> tuple[dict[str, int], int]:
        course = self.course
        if leg.target in course.gates_at:
            if leg.target in course.poles:
                note_hit(notes, "pole", shield_toward(facing, leg.direction), wall.POLE_DAMAGE)
            for event, gate in course.gates_passed(origin, leg.target, "gates"):
                if event.awaits(progress[event.id], gate):  # TAKEN has every bit set
                    passed = progress[event.id] | 1 << gate
                    notes.setdefault("gate", []).append(event.id)
                    progress = _advance(
                        notes, progress, event.id, passed, passed.bit_count() == len(event.gates)
                    )
        if leg.puck and leg.puck[1] in course.gates_at:
            for event, net in course.gates_passed(*leg.puck, "nets"):
                if progress[event.id] != TAKEN and progress[event.id] >> net & 1:
                    progress = _advance(notes, progress, event.id, 0, earned=True)
        if leg.debt and (damage := snow.impact(self.track.rink.snow, origin, leg.target, speed)) is not None:
            bonuses = self._strain(notes, bonuses)
            if damage := impact_on(self.track.ship, damage):
                note_hit(notes, "snow", shield_toward(facing, leg.direction), damage)
        return progress, bonuses

    def _tally(
        self, notes: MoveNotes, progress: dict[str, int], measure: str, at: int, amount: int
    ) -> dict[str, int]:
        for event in self.course.measuring[measure]:
            if amount and progress[event.id] != TAKEN and event.judges(at):
                total = progress[event.id] + amount
                progress = _advance(notes, progress, event.id, total, earned=total >= self.to_win[event.id])
        return progress

    def _strain(self, notes: MoveNotes, bonuses: int) -> int:
        if chance := self.track.breakdown_chance(bonuses):
            note_breakdown(notes, chance)
        return max(0, bonuses - 1)


def _to_win(rink: Rink, ship: Ship, event: Event) -> int:
    """The tally that would win a judged event as things stand. Of equals, the first there wins."""
    name, count = leader(rink, event)
    return max(event.least, count if name == ship.name else count + 1)


def note_breakdown(notes: MoveNotes, chance: float) -> None:
    notes["breakdown"] = round(1 - (1 - notes.get("breakdown", 0)) * (1 - chance), 3)


def note_hit(notes: MoveNotes, cause: str, shield: int, damage: int) -> None:
    """It is noted as if nothing stopped it. `harm.py` then allows for the defences."""
    notes["damage"] = notes.get("damage", 0) + damage
    notes.setdefault("cause", cause)
    notes.setdefault("shield", shield + 1)
    notes.setdefault("hits", []).append(
        {"cause": cause, "shield": shield + 1, "damage": damage, "through": damage, "inside": damage}
    )


def _advance(
    notes: MoveNotes, progress: dict[str, int], event_id: str, value: int, earned: bool
) -> dict[str, int]:
    if earned:
        notes.setdefault("points", []).append(event_id)
    return {**progress, event_id: TAKEN if earned else value}
