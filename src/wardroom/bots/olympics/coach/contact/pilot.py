"""How a unit is flown through a rollout: along a route or by simple steering, fighting as `greedy` does."""

from collections import deque
from enum import Enum
from typing import Any, NamedTuple

from wardroom.bots.olympics import fighting, hockey, launching
from wardroom.core.orders import PASS, Order
from wardroom.core.search import Lookahead
from wardroom.olympics.board import wall
from wardroom.olympics.board.hexes import distance, hexsides
from wardroom.olympics.board.steering import new_facing
from wardroom.olympics.combat.bearings import facing_toward
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.movement.maneuvers import VERBS as MOVE_VERBS
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.rules import Olympics
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order
from wardroom.olympics.text.orders import AHEAD, COAST, GRAB, LEFT, RIGHT
from wardroom.olympics.tractors.links import REACH

POINT_BLANK = 2
"""Within this range standing orders fire everything."""
_DEFENCE_RANGE = 3
_RIVALS_GLANCE = 3
"""A rival considers its weapons on one impulse in so many."""

Memory = dict[tuple[Any, ...], list[Order]]
"""What a ship has been found to do in a situation. The rollouts of one decision meet the same ones many times."""


class Steering(Enum):
    STRAIGHT = 0
    TOWARD = 1
    AWAY = 2


class Tactic(NamedTuple):
    route: tuple[Order, ...] = ()
    now: tuple[Order, ...] = ()
    """For the present impulse. Each is given at the first question that takes its kind, if it is legal then."""
    reach: int = fighting.FAR
    """In later impulses, the range within which it fires and launches."""
    steering: Steering = Steering.STRAIGHT
    """Once the route has run out."""

    @property
    def allocation(self) -> Allocation:
        """Of a tactic that begins with the turn's energy."""
        allocation: Allocation = self.now[0].args[0]
        return allocation


class Pilot:
    def __init__(
        self, rules: Olympics, name: str, tactic: Tactic, now: int, memory: Memory, *, is_own: bool
    ) -> None:
        self.rules, self.name, self.tactic, self.began = rules, name, tactic, now
        self.memory, self.is_own = memory, is_own
        self.route, self.waiting = deque(tactic.route), list(tactic.now)
        self.given: list[Order] = []
        """Those of the tactic's orders for the present impulse that were legal."""
        self.moves = 0
        self.moves_to_contact: int | None = None
        """Those that it made before it first chose to fire, launch or contest the puck."""
        self.launching: list[Order] = []
        self.launched_at = -1

    def answer(self, game: Lookahead[Rink], *, fights: bool) -> Order:
        rink, decision = game.state, game.decision
        ship, verbs = rink.ships[self.name], self.rules.questions[decision.question].verbs
        if rink.now == self.began:
            for order in [order for order in self.waiting if order.verb in verbs]:
                self.waiting.remove(order)
                if game.allows(self.name, order):
                    self.given.append(order)
                    return order
        if decision.question == "move":
            return self._move(game, ship) if decision.default == AHEAD else PASS
        if decision.question == "bump" and decision.about:
            return hockey.best_bump(rink, game.legal(ship.seat))
        if (
            self.route
            and self.route[0].verb in verbs
            and game.allows(self.name, order := self.route.popleft())
        ):
            return order
        match decision.question:
            case "activity" if fights:
                return self._act(game, ship)
            case "fire" if fights:
                return self._fire(game, ship)
            case "auction" | "reserve":
                return self.rules.questions[decision.question].legal(rink, decision, self.name)[-1]
        return decision.default

    def _move(self, game: Lookahead[Rink], ship: Ship) -> Order:
        self.moves += 1
        while self.route and self.route[0].verb not in MOVE_VERBS:
            self.route.popleft()  # its moment has passed
        if not self.route:
            return steer(game, ship, self.tactic.steering)
        order = self.route.popleft()
        return order if order not in (AHEAD, COAST) and game.allows(self.name, order) else AHEAD

    def _is_engaged(self, rink: Rink, ship: Ship) -> bool:
        if self.is_own and rink.now == self.began:
            return False
        if not self.is_own and (rink.now - self.began) % _RIVALS_GLANCE and not rink.gloves:
            return False
        return _range_to_rivals(rink, ship) <= self.tactic.reach

    def _act(self, game: Lookahead[Rink], ship: Ship) -> Order:
        rink = game.state
        if self.launched_at != rink.now:
            self.launched_at, self.launching = rink.now, []
            is_later = not self.is_own or rink.now != self.began
            if (
                is_later
                and rink.puck.held_by
                and distance(ship.hex, rink.puck.hex) <= REACH
                and hockey.can_grab(rink, ship)
            ):
                self.launching.append(GRAB)
            if is_later and rink.gloves and (hiding := launching.hide(rink, ship)):
                self.launching.append(hiding)
            elif self._is_engaged(rink, ship):
                key = "launch", *_situation(rink, ship)
                if key not in self.memory:
                    self.memory[key] = launching.launches(rink, ship)
                self.launching += self.memory[key]
        while self.launching:
            if game.allows(self.name, order := self.launching.pop(0)):
                return self._in_contact(order)
        return PASS

    def _fire(self, game: Lookahead[Rink], ship: Ship) -> Order:
        rink = game.state
        is_chased = any(distance(ship.hex, seeker.hex) <= _DEFENCE_RANGE for seeker in threats_to(rink, ship))
        if is_chased and (defence := fighting.defensive_fire(self.rules, rink, ship)):
            return defence
        if self._is_engaged(rink, ship):
            key = "fire", *_situation(rink, ship)
            if key not in self.memory:
                self.memory[key] = fighting.shots(rink, ship)
            for order in self.memory[key]:
                if game.allows(self.name, order):
                    return self._in_contact(order)
        if _range_to_rivals(rink, ship) <= POINT_BLANK:
            everything = fire_order([Salvo(ALL, None, fighting.rivals(rink, ship)[0].name)])
            if game.allows(self.name, everything):
                return everything
        return PASS

    def _in_contact(self, order: Order) -> Order:
        if self.moves_to_contact is None:
            self.moves_to_contact = self.moves
        return order


def _range_to_rivals(rink: Rink, ship: Ship) -> float:
    ranges = [
        distance(ship.hex, other.hex) for other in rink.lineup if other.seat != ship.seat and other.in_play
    ]
    return min(ranges, default=float("inf"))


def _situation(rink: Rink, ship: Ship) -> tuple[Any, ...]:
    places = tuple([(other.hex, other.facing) for other in rink.lineup])
    return ship.name, rink.now, places, ship.guns, ship.battery, rink.puck.held_by, len(rink.seekers)


def steer(game: Lookahead[Rink], ship: Ship, steering: Steering) -> Order:
    """The move that best faces the nearest rival, or turns its back, with no ice roll and clear of the wall."""
    rink = game.state
    rivals = fighting.rivals(rink, ship)
    if steering is Steering.STRAIGHT or not rivals or (rink.setup.options.ice and not ship.motion.footing):
        return AHEAD
    toward = facing_toward(ship.hex, rivals[0].hex) if ship.hex != rivals[0].hex else ship.facing
    wanted = toward if steering is Steering.TOWARD else (toward + 3) % 6

    def flaws(order: Order) -> tuple[bool, int]:
        facing = ship.facing if order == AHEAD else new_facing(order, ship.facing)
        _, hits_wall = wall.step(ship.hex, facing)
        return hits_wall, hexsides(facing, wanted)

    best = min((AHEAD, LEFT, RIGHT), key=flaws)
    may_turn = ship.motion.turn_count >= ship.turn_mode
    return best if best == AHEAD or (may_turn and game.allows(ship.name, best)) else AHEAD
