"""One mount, two weapons: a web breaker against snowballs and web, and a shield cracker against ships."""

from collections.abc import Iterator, Mapping
from typing import Any

from wardroom.core.rules import Templates
from wardroom.core.words import all_of, counted
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import Spot
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.movement import snow
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.weapons import caster
from wardroom.olympics.weapons.base import Aim, Gun, HexShot, Shot, hit_or_miss
from wardroom.olympics.weapons.charged import Charged

BEFORE_OTHER_FIRE = -1

_TEMPLATES: Templates = {
    "break": (
        "breakers",
        lambda f: (
            f"{f['unit']} fires {counted(len(f['rolls']), 'web breaker')} at {f['hex']}, range {f['range']}, "
            f"and rolls {all_of(f['rolls'])}: {counted(f['amount'], 'point')}."
        ),
    ),
    "melt": (
        "6.5",
        lambda f: (
            f"The snowball around {f['hex']} melts {f'to strength {n}' if (n := f['left']) else 'away'}."
        ),
    ),
    "web-broken": ("breakers", lambda f: f"The web in {f['hex']} is left with strength {f['left']}."),
}


class WebBreaker(Charged):
    starts_empty = True

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.title_at_unit = "Shield cracker"

    def hex_shot(self) -> HexShot:
        return HexShot(
            name="Melt snow or web",
            about="Weakens the snowball or web in a hex.",
            forecast="It takes off about {total:g} points.",
            example=f"`fire {self.id} 1 at 1208` melts snow or web",
            prominent=True,
            no_hex=f"no snow or web lies within {self.reach} hexes",
        )

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if isinstance(topped := self.top_up(gun, mode), str):
            return topped
        _, battery = topped
        if aim.effective > self.reach:
            return f"it reaches {self.reach} hexes"
        if aim.mark == "hex":
            return Shot(self.read_table(self.data["melts"], aim.effective), battery=battery)
        cracker = self.data["cracker"]
        return Shot(hit_or_miss(cracker["hits_on"][aim.effective], cracker["damage"], aim), battery=battery)

    def spots(self, rink: Rink, ship: Ship) -> Iterator[tuple[int, str]]:
        """The nearest hex of each strand."""
        for hexes in [*map(snow.covered_by, rink.snowballs), *(web.hexes for web in rink.webs)]:
            nearest = min(hexes, key=lambda at: distance(ship.hex, at))
            if distance(ship.hex, nearest) <= self.reach:
                yield nearest, ""

    def why_not_aim_at_hex(self, rink: Rink, ship: Ship, at: int) -> str | None:
        return (
            None
            if at in rink.snow or any(at in web.hexes for web in rink.webs)
            else "no snow or web lies there"
        )

    def deliver(self, fusillade: Fusillade) -> None:
        if not isinstance(fusillade.target, Spot):
            crack = {"shields_only": True, "order": BEFORE_OTHER_FIRE}
            fusillade.strike([crack] * len(fusillade.firings), noun="shield cracker")
            return
        fusillade.tell("break", amount=sum(fusillade.amounts))
        for points in filter(None, fusillade.amounts):
            _weaken(fusillade.rink, fusillade.target.hex, points)


def _weaken(rink: Rink, at: int, points: int) -> None:
    """Rule 6.5. Ours: of stacked snowballs, each shot takes the one that is most melted."""
    strands = [number for number, centre in enumerate(rink.snowballs) if at in snow.covered_by(centre)]
    if strands:
        number = max(strands, key=rink.melted.__getitem__)
        centre = rink.snowballs[number]
        rink.tell("melt", hex=centre, left=snow.melt(rink, number, points))
    elif web := next((other for other in rink.webs if at in other.hexes), None):
        rink.tell("web-broken", hex=at, left=caster.weaken(rink, web, points))


class Melting(ShipSystem):
    id, name, rule, templates = "web-breaker", "Web breakers", "breakers", _TEMPLATES
    mounted = WebBreaker

    def brings_targets(self, setup: Setup) -> bool:
        return True


RULES, SYSTEM = WebBreaker, Melting()
