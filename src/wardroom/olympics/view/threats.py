"""When and where the seekers that chase a ship will hit it, if it carries on.

The forecast moves that ship and the seekers on a copy of the rink, by the engine's own rules. It uses nothing
that the ship's owner cannot see: each seeker is taken for what it seems, and no ice roll fails.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import NamedTuple

from wardroom.core.chance import LuckyDice
from wardroom.core.orders import Order
from wardroom.core.words import counted
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.board.hexes import SIDES, distance
from wardroom.olympics.combat import chase
from wardroom.olympics.movement.step import LATE_TAC, attempt, next_moving_impulse, tumble_on
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.plans.routes import steering_of
from wardroom.olympics.state import Rink, Seeker, Ship, disguised
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.text.names import seeker_name
from wardroom.olympics.text.orders import AHEAD, COAST
from wardroom.olympics.tractors.links import group_of


class Impact(NamedTuple):
    impulses: int
    """From now. 0 is this impulse."""
    shield: int | None = None
    """From 0. None if the seeker shows no warhead, and is only seen to reach the ship."""
    damage: int = 0


def forecast(rink: Rink, ship: Ship) -> dict[str, Impact]:
    """The seekers that would hit within a turn's time, by name. The ship follows its route, then goes straight."""
    future = rink.copy()
    future.dice, future.log = LuckyDice(0), []
    future.seekers = {name: disguised(seeker) for name, seeker in future.seekers.items()}
    quarry = future.ships[ship.name]
    impacts: dict[str, Impact] = {}
    for impulses in _play_on(future, quarry):
        for happening in future.log:
            facts = happening.facts
            if happening.kind == "seeker-hit" and facts["target"] == ship.name:
                impacts[facts["unit"]] = Impact(impulses, facts["shield"] - 1, facts["amount"])
        future.log.clear()
        chasers = [seeker for seeker in threats_to(future, quarry) if seeker.name not in impacts]
        if not chasers:
            break
        for seeker in chasers:
            if seeker.hex == quarry.hex and not flight(seeker.kind).warhead(seeker):
                impacts[seeker.name] = Impact(impulses)
    return impacts


def _is_foreseeable(rink: Rink, ship: Ship, seeker: Seeker) -> bool:
    """Dice say how a tumbling unit will face, and a rival has a say in where linked ships go."""
    is_tumbling = ship.motion.tumble_end or seeker.motion.tumble_end
    return not is_tumbling and len(group_of(rink, ship)) <= 1


def _play_on(rink: Rink, ship: Ship) -> Iterator[int]:
    """Plays what is left of this impulse, and then one more at a time. Gives how many have passed."""
    route = rink.plans.get(ship.name, {}).get("route")
    moves = chain((move for move in steering_of(route) if move != COAST) if route else (), repeat(AHEAD))
    asked, this_turn = rink.pending[0] if rink.pending else None, rink.turn
    if asked and asked.question in ("move", "bump"):
        if next_moving_impulse(rink, ship) == rink.impulse:
            _move(rink, ship, moves)
        if asked.about != LATE_TAC:
            chase.move_seekers(rink)
        chase.arrive(rink)
        yield 0
    for impulses in range(1, IMPULSES + 1):
        if rink.impulse == IMPULSES:
            rink.turn, rink.impulse = rink.turn + 1, 0
        rink.impulse, rink.now = rink.impulse + 1, rink.now + 1
        if rink.turn == this_turn and not ship.motion.tumble_end:
            ship.speed = ship.power.plot[rink.impulse]
        _move(rink, ship, moves)
        chase.move_seekers(rink)
        chase.arrive(rink)
        yield impulses


def _move(rink: Rink, ship: Ship, moves: Iterator[Order]) -> None:
    if ship.motion.tumble_end:
        tumble_on(rink, ship)
    elif MOVES_ON[abs(ship.speed)][rink.impulse]:
        attempt(rink, ship, next(moves))


def tell_threats(rink: Rink, ship: Ship, names: Iterable[str]) -> list[str]:
    """A sentence for each of these seekers, the most pressing first. Those that are alike share one."""
    seekers = [rink.seekers[name] for name in dict.fromkeys(names) if name in rink.seekers]
    alike = Counter(_threats(rink, ship, seekers).values())
    return [_in_words(threat, alike[threat], ship) for threat in sorted(alike, key=_urgency)]


def tell_each_threat(rink: Rink, ship: Ship) -> dict[str, str]:
    """The same for every seeker that chases the ship, by its name."""
    threats = _threats(rink, ship, threats_to(rink, ship))
    return {name: _in_words(threat, 1, ship) for name, threat in threats.items()}


class _Threat(NamedTuple):
    owner: str
    title: str
    warhead: int
    envelops: bool
    hexes: int
    is_foreseen: bool
    impact: Impact | None


def _urgency(threat: _Threat) -> tuple[int, int, int]:
    """The soonest to hit, then the nearest, then the heaviest."""
    return threat.impact.impulses if threat.impact else IMPULSES + 1, threat.hexes, -threat.warhead


def _threats(rink: Rink, ship: Ship, seekers: list[Seeker]) -> dict[str, _Threat]:
    foreseen = {seeker.name for seeker in seekers if _is_foreseeable(rink, ship, seeker)}
    impacts = forecast(rink, ship) if foreseen else {}
    return {
        seeker.name: _Threat(
            owner=seeker.owner,
            title=flight(seeker.kind).title(seeker),
            warhead=flight(seeker.kind).warhead(seeker),
            envelops=flight(seeker.kind).envelops(seeker),
            hexes=distance(ship.hex, seeker.hex),
            is_foreseen=seeker.name in foreseen,
            impact=impacts.get(seeker.name) if seeker.name in foreseen else None,
        )
        for seeker in map(disguised, seekers)
    }


def _in_words(threat: _Threat, number: int, ship: Ship) -> str:
    impact, is_one = threat.impact, number == 1
    subject = seeker_name(threat.owner, threat.title if is_one else counted(number, threat.title))
    if threat.warhead:
        weakened = f" ({impact.damage} by then)" if impact and impact.damage != threat.warhead else ""
        subject += f", warhead {threat.warhead}{'' if is_one else ' each'}{weakened},"
    if not impact:
        away = f"{subject} {'is' if is_one else 'are'} {counted(threat.hexes, 'hex', 'hexes')} away"
        return (
            f"{away}, and will not catch you within a turn if you carry on."
            if threat.is_foreseen
            else f"{away}."
        )
    when = f"in {counted(impact.impulses, 'impulse')}" if impact.impulses else "on this impulse"
    if impact.shield is None:
        return f"{subject} {'reaches' if is_one else 'reach'} you {when} if you carry on."
    shields = "every shield" if threat.envelops else f"your {SIDES[impact.shield]} shield"
    where = shields if any(ship.sheet.shields) else "you"
    return f"{subject} {'hits' if is_one else 'hit'} {where} {when} if you carry on."
