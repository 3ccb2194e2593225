"""What a game is worth to a seat when a rollout ends: its lead in points, and in the means to earn more."""

from wardroom.bots.olympics.coach.claims import threats
from wardroom.olympics import ending
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import TOP_SPEED
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.energy.plot import speed_limit
from wardroom.olympics.fleet.sheets import WARP_ENGINES
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.catalog import flight

# All in points.
_TURN_AT_TOP_SPEED = 2.2
"""What a ship earns and denies in one. It falls with the square of the speed."""
_SHIELD_BOX, _INTERNAL, _STORED_ENERGY, _ROUND, _WARHEAD = 0.005, 0.01, 0.012, 0.015, 0.008
_PUCK = 0.45
"""For each of the next two turns."""
_CRAFT = 0.1
_FOR_A_TIE = 0.2
"""The share of a ship's harm and stores that still counts when no turn is left."""
_TIE_BREAK_WIN = 10.0
_HEX_APART = 0.02
"""While a tie-break is undecided, since nobody wins one from afar."""
_CHASED_WITHIN = 6
_TURNS_THAT_MATTER = 4


def appraise(rink: Rink, start: Rink, seat: str) -> float:
    """`start` is where the rollout began."""
    costs = threats(start, seat)
    turns_left = 0 if start.gloves else min(_TURNS_THAT_MATTER, rink.setup.options.turns - start.turn)
    totals = ending.scores(rink)
    for ship in rink.ships.values():
        if ship.in_play:
            totals[ship.seat] += _CRAFT if ship.mother else _condition(rink, ship, turns_left)
    lead = totals[seat] - sum(cost * totals[other] for other, cost in costs.items())
    if not start.gloves:
        return lead
    left = rink.winners if rink.over else rink.gloves
    if seat not in left:
        return lead
    return lead + _TIE_BREAK_WIN / len(left) - (_HEX_APART * _range(rink, seat) if len(left) > 1 else 0.0)


def _range(rink: Rink, seat: str) -> int:
    """Between the seat's ships and the nearest of any other."""
    ships = [ship for ship in rink.lineup if ship.in_play and not ship.mother]
    pairs = ((own, other) for own in ships for other in ships if own.seat == seat != other.seat)
    return min((distance(own.hex, other.hex) for own, other in pairs), default=0)


def _condition(rink: Rink, ship: Ship, turns_left: int) -> float:
    has_nets = any(event.kind == "nets" for event in rink.setup.course.events)
    puck = _PUCK * min(2, turns_left) if has_nets and rink.puck.held_by == ship.name else 0.0
    chasing = sum(
        flight(seeker.kind).warhead(seeker)
        for seeker in threats_to(rink, ship)
        if distance(seeker.hex, ship.hex) <= _CHASED_WITHIN
    )
    hull = _SHIELD_BOX * sum(ship.shields) + _INTERNAL * sum(ship.boxes.values()) - _WARHEAD * chasing
    share = min(1.0, _FOR_A_TIE + turns_left / 2)
    return _skating(ship, turns_left) + puck + share * (hull + _stores(ship))


def _skating(ship: Ship, turns_left: int) -> float:
    """Lost warp holds a ship back for good, and a stop for as long as it takes to gather speed."""
    warp = sum(ship.boxes[engine] for engine in WARP_ENGINES) * (2 if ship.sheet.doubles else 1)
    top = TOP_SPEED if ship.sheet.craft else min(TOP_SPEED, warp * POINT // ship.sheet.move_cost + 1)
    speed, total = 0 if ship.motion.tumble_end else abs(ship.speed), 0.0
    for _ in range(turns_left):
        speed = min(top, speed_limit((speed,)))
        total += _TURN_AT_TOP_SPEED * (speed / TOP_SPEED) ** 2
    return total


def _stores(ship: Ship) -> float:
    kept = [gun for gun in ship.guns if not ship.sheet.weapon_of(gun).lapses(gun)]
    energy = sum(max(gun.energy, 2 * POINT * gun.stage) for gun in kept) + ship.capacitor + ship.battery
    return _STORED_ENERGY * energy / POINT + _ROUND * sum(gun.rounds for gun in kept)
