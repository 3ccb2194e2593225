"""The displacement device: it throws another ship a few hexes at random, or jumps its own to a chosen hex."""

from collections.abc import Iterator
from typing import NamedTuple

from wardroom.core.rules import Step, Templates
from wardroom.olympics.board.hexes import NOWHERE, ON_MAP, neighbour
from wardroom.olympics.combat.bearings import Spot
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.combat.gunnery import targets_of
from wardroom.olympics.movement.snow import sink_in
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import Notes, ShipSystem
from wardroom.olympics.systems.offers import Offer
from wardroom.olympics.text.fire_orders import Salvo, fire_order
from wardroom.olympics.tractors.links import cut_loose
from wardroom.olympics.weapons.base import Aim, Gun, HexShot, Shot, hit_or_miss
from wardroom.olympics.weapons.charged import Charged


class Jumps(NamedTuple):
    due: tuple[tuple[str, int], ...] = ()
    """Each ship to be moved once this impulse's damage is taken, and where to, or NOWHERE for the dice to say."""


JUMPS = Notes("displacement", Jumps)

_TEMPLATES: Templates = {
    "displace": (
        "displacement",
        lambda f: (
            f"{f['unit']} turns its displacement device on {f.get('target', 'itself')} and rolls {f['rolls'][0]}: "
            f"{'it works' if f['works'] else 'it fails' if 'target' in f else 'the jump goes astray'}."
        ),
    ),
    "displaced": ("displacement", "{unit} vanishes, and reappears in {hex}."),
}


class Displacer(Charged):
    in_broadside = harms = False

    def hex_shot(self) -> HexShot:
        return HexShot(
            name="Jump to a hex",
            about="The ship jumps to a hex, keeping its speed and facing. A failed jump goes astray.",
            forecast="It works {chance:.0%} of the time.",
            example=f"`fire {self.id} 1 at 1208` jumps there",
        )

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        about = "If it works, the ship is thrown up to 6 hexes in a random direction, and its beams break."
        for unit in targets_of(rink, ship):
            if rink.is_ship(unit.name):
                order = fire_order([Salvo(self.id, 1, unit.name)])
                yield Offer(f"Displace {unit.name}", about, str(order), target=unit.name, prominent=True)

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if isinstance(topped := self.top_up(gun, mode), str):
            return topped
        jump = self.data["jump"]
        if aim.mark == "hex":
            if not 0 < aim.true <= jump["hexes"]:
                return f"it jumps from 1 to {jump['hexes']} hexes"
            return Shot(hit_or_miss(jump["works_on"], 1, aim))
        if not aim.true or not (works_on := self.look_up(self.data["works_on"], aim.effective, 0)):
            return f"it works at ranges 1 to {self.reach}"
        return Shot(hit_or_miss(works_on, 1, aim))

    def spots(self, rink: Rink, ship: Ship) -> Iterator[tuple[int, str]]:
        """The longest jump in each direction."""
        for direction in range(6):
            if (at := _slide(ship.hex, direction, self.data["jump"]["hexes"])) != ship.hex:
                yield at, ""

    def deliver(self, fusillade: Fusillade) -> None:
        ship, target = fusillade.ship, fusillade.target
        for roll, works in zip(fusillade.rolls, fusillade.amounts, strict=True):
            fusillade.tell("displace", rolls=(roll,), works=bool(works))
            if isinstance(target, Spot):
                jump = ship.name, target.hex if works else NOWHERE
            elif works:
                jump = target.name, NOWHERE
            else:
                continue
            JUMPS.put(ship, Jumps((*JUMPS.of(ship).due, jump)))


def _slide(at: int, direction: int, hexes: int) -> int:
    """That far in a straight line, or as far as the wall."""
    for _ in range(hexes):
        at = neighbour(at, direction) if neighbour(at, direction) in ON_MAP else at
    return at


def _jump(rink: Rink) -> None:
    """Ours: a die for the direction and a die for the hexes. It is no move, so it meets no gate, pole or puck."""
    for source in rink.lineup:
        if not source.shown or not (due := JUMPS.of(source).due):
            continue
        JUMPS.put(source, Jumps())
        for name, at in due:
            ship = rink.ships[name]
            if not ship.in_play:
                continue
            rolls = tuple(rink.roll("displace", name) for _ in range(0 if at else 2))
            cut_loose(rink, ship, "the ship was displaced")
            ship.hex, ship.motion.arrived = at or _slide(ship.hex, rolls[0] - 1, rolls[1]), rink.now
            sink_in(rink, ship)
            rink.tell("displaced", unit=name, hex=ship.hex, facing=ship.facing, rolls=rolls)
            rink.wake(name, "route")


class Displacement(ShipSystem):
    id, name, rule, templates = "displacement", "Displacement device", "displacement", _TEMPLATES
    rolls = ("displace",)
    mounted = Displacer

    def brings_targets(self, setup: Setup) -> bool:
        return True

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield "aftermath", _jump


RULES, SYSTEM = Displacer, Displacement()
