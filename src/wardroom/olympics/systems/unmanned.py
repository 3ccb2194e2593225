"""Shuttles that fly by themselves: after a target in a secret role, or straight on as a wild weasel."""

from bisect import bisect_left

from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat import chase, fire_control
from wardroom.olympics.combat.bearings import Unit, shield_facing
from wardroom.olympics.combat.cover import apparent_speed
from wardroom.olympics.combat.seekers import remove
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.state import Hit, Rink, Seeker
from wardroom.olympics.weapons import rack

SUICIDE, SCATTER_PACK, WEASEL = "suicide", "scatter-pack", "weasel"
PACK_DRONES, PACK_DELAY, PACK_RANGE = 6, 8, 8
WEASEL_SPEED_LIMIT, WRECK_LASTS = 4, 4
_GIVEN_AWAY = "fools nobody once its ship maneuvers so hard"
_COLLATERAL = (2, 4, 6, 10, 18, 28, 40, 55, 75, 95)
"""The most damage to a weasel that does 0, 1, 2... to the ships in its hex."""


def top_speed() -> int:
    craft = sheet("shuttle").craft
    assert craft
    return craft.top_speed


def collateral(damage: int) -> int:
    return bisect_left(_COLLATERAL, damage)


class Shuttle(chase.Flight):
    """Its `role` is nothing, a scatter-pack, or a suicide shuttle and its warhead."""

    kind = name = mark = "shuttle"
    rule = "shuttles"
    can_het = False

    def warhead(self, seeker: Seeker) -> int:
        return int(seeker.role[1]) if seeker.role[:1] == (SUICIDE,) else 0

    def toughness(self, seeker: Seeker) -> int:
        return sheet("shuttle").boxes["centre-hull"]

    def title(self, seeker: Seeker) -> str:
        return {(): self.name, (SUICIDE,): "suicide shuttle", (SCATTER_PACK,): SCATTER_PACK}[seeker.role[:1]]

    def _limit(self, seeker: Seeker) -> int:
        craft = sheet("shuttle").craft
        assert craft
        return -(-craft.top_speed // 2) if seeker.wounds >= craft.crippled_at else craft.top_speed

    def towing_limit(self, seeker: Seeker) -> int | None:
        return 2 * self._limit(seeker)

    def settle(self, rink: Rink, seeker: Seeker, cause: str) -> None:
        seeker.speed = min(seeker.speed, self._limit(seeker))
        super().settle(rink, seeker, cause)

    def arrive(self, rink: Rink, seeker: Seeker, quarry: Unit) -> None:
        if self.warhead(seeker):
            super().arrive(rink, seeker, quarry)


def open_packs(rink: Rink) -> None:
    """Ours: six type I drones, once it has flown for 8 impulses and is within 8 hexes of its target."""
    for pack in [seeker for seeker in rink.seekers.values() if seeker.role == (SCATTER_PACK,)]:
        target = rink.on_rink(pack.target)
        is_due = rink.now >= pack.launched + PACK_DELAY and not pack.motion.tumble_end
        if target and is_due and distance(pack.hex, target.hex) <= PACK_RANGE:
            remove(rink, pack, "is a scatter-pack, and bursts open")
            for _ in range(PACK_DRONES):
                chase.launch(
                    rink, rink.ships[pack.owner], rack.Drone.kind, pack.target, rack.SPEED, source=pack
                )


def void_weasels(rink: Rink) -> None:
    """A HET or a TAC can give the ship away. This comes after TACs, and before seekers strike."""
    if not rink.seekers:
        return
    for weasel in [seeker for seeker in rink.seekers.values() if seeker.kind == WEASEL]:
        ship = rink.ships[weasel.owner]
        if ship.helm.swerves and apparent_speed(rink, ship) > WEASEL_SPEED_LIMIT:
            remove(rink, weasel, _GIVEN_AWAY)


class Weasel(Shuttle):
    """Once it is destroyed, its `make` is the last impulse in which its wreck still draws seekers."""

    kind, name, rule = WEASEL, "wild weasel", "weasels"
    guided = False

    def title(self, seeker: Seeker) -> str:
        return "wreck of a wild weasel" if seeker.make else self.name

    def end(self, rink: Rink, seeker: Seeker) -> str | None:
        ship = rink.ships[seeker.owner]
        if seeker.make and rink.now > seeker.make[0]:
            return "has burnt out"
        if not ship.in_play or distance(ship.hex, seeker.hex) > chase.GUIDANCE_RANGE:
            return "has lost its ship"
        if abs(ship.speed) > WEASEL_SPEED_LIMIT:
            return f"fools nobody once its ship is faster than {WEASEL_SPEED_LIMIT}"
        return _GIVEN_AWAY if apparent_speed(rink, ship) > WEASEL_SPEED_LIMIT else None

    def gone(self, rink: Rink, seeker: Seeker) -> None:
        ship = rink.ships[seeker.owner]
        if rink.setup.rulings.fire_control_switches and ship.in_play:
            fire_control.lose_weasel(rink, ship)

    def settle(self, rink: Rink, seeker: Seeker, cause: str) -> None:
        seeker.speed = min(seeker.speed, self._limit(seeker))
        if seeker.wounds >= self.toughness(seeker) and not seeker.make:
            seeker.speed, seeker.make = 0, (rink.now + WRECK_LASTS,)
            rink.tell("weasel-hit", unit=seeker.name, hex=seeker.hex, cause=cause)

    def struck(self, rink: Rink, seeker: Seeker, damage: int, by: Seeker) -> None:
        blast = collateral(damage)
        for ship in rink.lineup:
            if blast and ship.hex == seeker.hex and ship.in_play:
                shield, toward = shield_facing(rink, ship, by)
                ship.damage.note_hit(rink.now, Hit(shield, blast, toward))
                rink.tell("collateral", unit=ship.name, hex=ship.hex, shield=shield + 1, amount=blast)
        super().struck(rink, seeker, damage, by)
