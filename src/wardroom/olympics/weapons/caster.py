"""Web casters and snares lay a line of web that hardens and then dissolves. At a unit, a caster is a web fist."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wardroom.core.rules import Step, Templates
from wardroom.core.words import all_of
from wardroom.olympics.board import wall
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import LETTERS, ON_MAP, label, neighbour
from wardroom.olympics.combat.bearings import Spot, facing_toward
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.combat.gunnery import targets_of
from wardroom.olympics.movement import snow
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.state import Rink, Ship, Web
from wardroom.olympics.systems.base import Notes, ShipSystem
from wardroom.olympics.tractors.links import break_strained_links
from wardroom.olympics.tractors.puck import break_link_in_snow
from wardroom.olympics.weapons.base import Aim, Bill, Gun, HexShot, Shot, Weapon, hit_or_miss
from wardroom.olympics.weapons.charged import energy_named


class Frayed(NamedTuple):
    odd_points: tuple[tuple[tuple[int, ...], int], ...] = ()
    """For each of a ship's strands that a breaker has hit, what is left of its total beyond a whole strength."""


FRAYED = Notes("web", Frayed)

_TEMPLATES: Templates = {
    "cast": (
        "webs",
        lambda f: f"{f['unit']} casts web of strength {f['strength']} in {all_of(map(label, f['hexes']))}.",
    ),
    "web-hard": ("webs", "{unit}'s web in {hex} hardens."),
    "web-gone": ("webs", "{unit}'s web in {hex} dissolves."),
}


class WebCaster(Weapon):
    """A mode such as `c=3` lays three hexes, from the one named and on toward C."""

    lays_web = used_from_afar = starts_empty = True

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.full: int = POINT * data["most_energy"]
        self.arming_modes = ("", *(f"energy={points}" for points in range(1, data["most_energy"] + 1)))
        lengths = range(1, len(data["strength"][0]) + 1)
        self.firing_modes = ("", *(f"{way}={length}" for way in LETTERS.lower() for length in lengths))
        self.noun, self.title_at_unit = "web fist", "Web fist"

    def hex_shot(self) -> HexShot:
        return HexShot(
            name=f"Lay web with the {self.name.lower()}",
            about="Once hard, it holds rivals as snow does, and stops fire. A longer line is weaker.",
            forecast="Each hex has strength {total:g}.",
            example=(
                f"`fire {self.id} 1 at 1208 c=3` lays 3 hexes of web toward C"
                if self.reach > 1
                else f"`fire {self.id} 1 at 1208` lays web next to the ship"
            ),
        )

    def loaded(self, gun: Gun) -> Gun:
        return gun._replace(energy=self.full)

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        """Ours: it cannot be held, but a load with which it begins the game lasts through turn 1."""
        left = gun.energy if first_turn else 0
        energy = left if mode is None else max(left, energy_named(mode) or self.full)
        return gun._replace(energy=energy), Bill(arming=energy - left)

    def state(self, gun: Gun) -> str:
        return f"armed with {gun.energy // POINT}" if gun.energy else "empty"

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        hexes = aim.true if aim.mark == "hex" else aim.effective
        if not gun.energy:
            return mended_by(
                f"arm {self.id} 1", "it is not armed, which takes {order} in this turn's {energy}"
            )
        if not 0 < aim.true <= hexes <= self.reach:
            return (
                f"it fires at ranges 1 to {self.reach}" if self.reach > 1 else "it reaches the next hex only"
            )
        arrives = gun.energy // POINT - self.column(hexes)
        if arrives < 1:
            return "it has too little energy for that range"
        if aim.mark == "hex":
            return Shot((self.data["strength"][arrives - 1][_line(mode)[1] - 1],))
        if mode:
            return "a line of web is cast at a hex, not at a unit"
        return Shot(hit_or_miss(self.look_up(self.data["fist_hits_on"], hexes, 0), 2 * arrives, aim))

    def spots(self, rink: Rink, ship: Ship) -> Iterator[tuple[int, str]]:
        """Across the way of each unit that is coming: just ahead of it once the web is hard, or by the ship."""
        length = min(3, len(self.data["strength"][0]))
        for unit in targets_of(rink, ship):
            if self.reach == 1:
                at = neighbour(ship.hex, facing_toward(ship.hex, unit.hex))
            else:
                at = unit.hex
                for _ in range(abs(unit.speed) * self.data["hardens"] // IMPULSES + 2):
                    at = wall.step(at, unit.facing)[0]
                at = neighbour(at, (unit.facing + 5) % 6)
            if at in ON_MAP:
                yield at, f"{LETTERS[(unit.facing + 2) % 6].lower()}={length}" if self.reach > 1 else ""

    def why_not_aim_at_hex(self, rink: Rink, ship: Ship, at: int) -> str | None:
        return "web does not take on snow" if at in rink.snow else None

    def deliver(self, fusillade: Fusillade) -> None:
        rink, target = fusillade.rink, fusillade.target
        if not isinstance(target, Spot):
            fusillade.strike()
            return
        for firing, strength in zip(fusillade.firings, fusillade.amounts, strict=True):
            direction, length = _line(firing.mode)
            line = [target.hex]
            while len(line) < length and neighbour(line[-1], direction) in ON_MAP:
                line.append(neighbour(line[-1], direction))
            hexes = tuple(at for at in line if at not in rink.snow)
            hardens = rink.now + self.data["hardens"]
            rink.webs += (Web(fusillade.ship.name, hexes, strength, hardens, hardens + self.data["lasts"]),)
            fusillade.tell("cast", hexes=hexes, strength=strength)


def _line(mode: str) -> tuple[int, int]:
    way, _, length = (mode or "a=1").partition("=")
    return LETTERS.index(way.upper()), int(length)


def weaken(rink: Rink, web: Web, points: int) -> int:
    """Take points off a strand's total, and give the strength that each of its hexes has left."""
    owner, strand = rink.ships[web.owner], (web.hardens, *web.hexes)
    odd = dict(FRAYED.of(owner).odd_points)
    total = web.strength * len(web.hexes) + odd.pop(strand, 0)
    left, over = divmod(max(0, total - points), len(web.hexes))
    FRAYED.put(owner, Frayed((*odd.items(), *([(strand, over)] if left and over else []))))
    snow.weaken_web(rink, web, left)
    return left


def _age_webs(rink: Rink) -> None:
    """Web that hardens on a unit holds it at once."""
    for web in rink.webs:
        if rink.now >= web.ends:
            weaken(rink, web, web.strength * len(web.hexes))
            rink.tell("web-gone", unit=web.owner, hex=web.hexes[0])
        elif rink.now >= web.hardens and not web.hard:
            place = rink.webs.index(web)
            rink.webs = (*rink.webs[:place], web._replace(hard=True), *rink.webs[place + 1 :])
            rink.tell("web-hard", unit=web.owner, hex=web.hexes[0])
            for unit in snow.held_in(rink, web):
                snow.deepen(rink, unit, web.strength)
            break_link_in_snow(rink)
            break_strained_links(rink)


class Webs(ShipSystem):
    id, name, rule, templates = "web", "Web", "webs", _TEMPLATES
    mounted = WebCaster

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield "aftermath", _age_webs


RULES, SYSTEM = WebCaster, Webs()
