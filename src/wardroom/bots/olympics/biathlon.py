"""An event with targets, as the bots see it: where the target will be, and the chance of downing it from each place."""

from enum import Enum

from wardroom.bots.olympics.goals import moves_to
from wardroom.bots.olympics.odds import at_least, damage_of
from wardroom.olympics.board.arcs import bears
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import distance, run_from
from wardroom.olympics.combat.bearings import compass
from wardroom.olympics.combat.gunnery import Gunnery, why_not_fire
from wardroom.olympics.events.scoring import worth
from wardroom.olympics.setup.placement import CENTRE
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order
from wardroom.olympics.text.orders import TARGET

SHOOT = fire_order([Salvo(ALL, None, TARGET)])
FARTHEST_SHOT = 8
WORTH_A_SHOT, NEARLY = 0.1, 0.8
STRIDE = 3
"""It considers meeting the target on every third impulse."""


class Keenness(Enum):
    IGNORES = "ignores it"
    PASSES = "shoots when it passes"
    CHASES = "chases it"


class Sights:
    def __init__(self, rink: Rink, ship: Ship) -> None:
        self.rink = rink.copy()
        self.ship, self.target = self.rink.ships[ship.name], self.rink.seekers[TARGET]
        event = rink.setup.course.shooting
        assert event, "only such an event has a target"
        self.lacks = event.least - rink.tallies.get((event.id, ship.name), 0)
        first = self.target.motion.arrived - rink.now + rink.impulse
        self.path = dict(enumerate(run_from(self.target.hex, self.target.facing), first))
        """Its hex when weapons fire, by impulse."""
        self._arcs = sorted({ship.sheet.systems[gun.system].arc for gun in ship.guns})
        self._chances: dict[tuple[int | bool, ...], float] = {}
        self._ways: dict[tuple[int, int, int], float | None] = {}
        self.now = self._chance_as_placed()
        ahead = {hexes: self.chance_from(CENTRE, 0, CENTRE - hexes) for hexes in range(1, FARTHEST_SHOT + 1)}
        self.at_best = max(ahead.values())
        self.good_range = max(hexes for hexes, chance in ahead.items() if chance >= NEARLY * self.at_best)

    @classmethod
    def of(cls, rink: Rink, ship: Ship) -> "Sights | None":
        """None if there is nothing in it for this ship."""
        return (
            cls(rink, ship)
            if TARGET in rink.seekers and worth(rink, ship) and not why_not_fire(rink, ship)
            else None
        )

    def chance(self, at: int, facing: int, impulse: int) -> float:
        """Arcs are hard to foresee in the target's own hex, so that counts for nothing."""
        there = self.path.get(impulse)
        return (
            self.chance_from(at, facing, there) if there and 0 < distance(at, there) <= FARTHEST_SHOT else 0
        )

    def chance_from(self, at: int, facing: int, there: int) -> float:
        where = (compass(at, there) - 60 * facing) % 360
        key = (distance(at, there), *(bears(arc, where) for arc in self._arcs))
        if key not in self._chances:
            self.ship.hex, self.ship.facing, self.target.hex = at, facing, there
            self._chances[key] = self._chance_as_placed()
        return self._chances[key]

    def _chance_as_placed(self) -> float:
        """A shot too unlikely to be worth its energy counts as none."""
        gunnery = Gunnery(self.rink, self.ship)
        gunnery.add(SHOOT.args[0])
        chance = at_least(damage_of(gunnery.firings), self.lacks)
        return chance if chance >= WORTH_A_SHOT else 0

    def moves_to_meet(self, at: int, facing: int, impulse: int, speed: int, turn_mode: int) -> float | None:
        """The fewest that bring the ship within a good range in time, if any do."""
        if (key := (at, facing, impulse)) not in self._ways:
            ways = (
                (max(0, moves_to(at, facing, there, turn_mode) - self.good_range), later - impulse)
                for later, there in self.path.items()
                if later > impulse and not later % STRIDE
            )
            self._ways[key] = min(
                (way for way, time in ways if way <= abs(speed) * time / IMPULSES), default=None
            )
        return self._ways[key]
