"""What a destroyed ship does to its neighbours."""

from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import shield_facing
from wardroom.olympics.combat.seekers import hurt
from wardroom.olympics.damage.shields import take_noted_damage
from wardroom.olympics.movement.snow import drifts
from wardroom.olympics.state import Hit, Rink, Ship
from wardroom.olympics.systems.catalog import flight

REACHES_NEIGHBOURS = 10


def take_damage_and_explode(rink: Rink) -> None:
    """Wrecks explode once all ships have taken their hits, and that leaves new ones."""
    take_noted_damage(rink)
    while rink.wrecks and not rink.pending:
        wrecks, rink.wrecks = rink.wrecks, ()
        for name in wrecks:
            _explode(rink, rink.ships[name])
        take_noted_damage(rink)


def _explode(rink: Rink, wreck: Ship) -> None:
    """Rule 6.4: snow in the exploding hex or the struck one takes its strength off."""
    strength = wreck.sheet.explosion
    reach = 1 if strength >= REACHES_NEIGHBOURS else 0

    def force_at(at: int) -> int:
        if distance(wreck.hex, at) > reach:
            return 0
        return max(0, strength - sum(drifts(rink, "").get(place, 0) for place in {wreck.hex, at}))

    for ship in rink.lineup:
        if ship.in_play and (damage := force_at(ship.hex)):
            shield, toward = shield_facing(rink, ship, wreck)
            ship.damage.note_hit(rink.now, Hit(shield, damage, toward))
            rink.tell(
                "explosion",
                unit=wreck.name,
                target=ship.name,
                hex=wreck.hex,
                shield=shield + 1,
                amount=damage,
            )
    for seeker in list(rink.seekers.values()):
        if flight(seeker.kind).solid and (damage := force_at(seeker.hex)):
            hurt(rink, seeker, damage, "the explosion")
