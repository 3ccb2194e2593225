"""Rule 7.7: the target that crosses the rink in an event of the kind `targets`, and who shoots it first."""

from collections.abc import Iterator
from functools import cache

from wardroom.core.rules import Step, Templates
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import EDGE, ON_MAP, neighbour, run_from
from wardroom.olympics.combat.chase import Flight
from wardroom.olympics.combat.seekers import remove
from wardroom.olympics.events.scoring import award, count_toward, leader
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.state import Motion, Rink, Seeker, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.text.orders import TARGET

_TEMPLATES: Templates = {"target": ("7.7", "The target appears in {hex}, heading {facing} at speed 32.")}


@cache
def _lines(shortest: int) -> list[tuple[int, list[int]]]:
    """Each wall hex with the directions in which a target would run far enough, and leave within the turn."""
    lines = [(at, [way for way in range(6) if shortest <= len(run_from(at, way)) <= IMPULSES]) for at in EDGE]
    return [line for line in lines if line[1]]


def _release(rink: Rink) -> None:
    event = rink.setup.course.shooting
    if event and not rink.gloves:
        lines = _lines(event.shortest_run)
        at, ways = lines[rink.roll(TARGET, TARGET, len(lines)) - 1]
        facing = ways[rink.roll(TARGET, TARGET, len(ways)) - 1]
        rink.seekers[TARGET] = Seeker(
            TARGET, "", TARGET, "", at, facing, IMPULSES, rink.now, Motion.at_launch(rink.now), (event.least,)
        )
        rink.tell("target", unit=TARGET, hex=at, facing=facing)


class Target(Flight):
    """It flies over walls, poles, snow and web. Each ship's damage on it is counted apart."""

    kind = name = mark = TARGET
    rule = "7.7"
    guided = solid = False

    def toughness(self, seeker: Seeker) -> int:
        return int(seeker.make[0])

    def end(self, rink: Rink, seeker: Seeker) -> str | None:
        return None if neighbour(seeker.hex, seeker.facing) in ON_MAP else "leaves the rink"

    def fly(self, rink: Rink, seeker: Seeker) -> None:
        seeker.hex, seeker.motion.last_step, seeker.motion.arrived = (
            neighbour(seeker.hex, seeker.facing),
            seeker.facing,
            rink.now,
        )
        rink.tell("move", unit=seeker.name, hex=seeker.hex, facing=seeker.facing)

    def wound(self, rink: Rink, seeker: Seeker, damage: int, attacker: Ship) -> None:
        if event := rink.setup.course.shooting:
            count_toward(rink, event, attacker, damage)

    def settle(self, rink: Rink, seeker: Seeker, cause: str) -> None:
        """Ours: of those that get there in one impulse, the highest total wins, and then the order of movement."""
        if event := rink.setup.course.shooting:
            name, damage = leader(rink, event)
            if name and damage >= event.least:
                remove(rink, seeker, f"is shot down by {name}")
                award(rink, event, rink.ships[name])


class Targets(ShipSystem):
    id, name, rule, templates, rolls = "targets", "Biathlon", "7.7", _TEMPLATES, (TARGET,)
    flights = (Target(),)

    def is_needed(self, setup: Setup) -> bool:
        return setup.course.shooting is not None

    def brings_targets(self, setup: Setup) -> bool:
        return True

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield "storm", _release


SYSTEM = Targets()
