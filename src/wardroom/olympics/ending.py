"""Rules 1.5 and 9.4: how a game ends, and how a tie is broken."""

from collections.abc import Mapping, Sequence

from wardroom.olympics.movement.lineup import by_dice
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.links import cut_loose

PERIOD = 8


def scores(rink: Rink) -> dict[str, float]:
    totals: dict[str, float] = dict.fromkeys((ship.seat for ship in rink.ships.values()), 0)
    for point in rink.points:
        totals[point.seat] += point.worth
    return {seat: int(total) if total == int(total) else total for seat, total in totals.items()}


def _leaders(totals: Mapping[str, float]) -> list[str]:
    return [seat for seat, total in totals.items() if total == max(totals.values())]


def _contenders(rink: Rink) -> dict[str, float]:
    return {seat: total for seat, total in scores(rink).items() if seat not in rink.resigned}


def resign(rink: Rink, seat: str) -> None:
    """If play goes on, the seat's ships leave the rink at the end of this impulse."""
    rink.tell("resign", seat=seat)
    left = [seat for seat in rink.gloves or scores(rink) if seat not in rink.resigned]
    if len(left) < 2:
        _finish(rink, left)


def withdraw_resigned(rink: Rink) -> None:
    if rink.resigned:
        for ship in rink.lineup:
            if ship.seat in rink.resigned and ship.in_play:
                _leave_rink(rink, ship)
        rink.lineup = tuple(ship for ship in rink.lineup if ship.seat not in rink.resigned)


def _leave_rink(rink: Rink, ship: Ship) -> None:
    cut_loose(rink, ship, "the ship has left the rink")
    ship.in_play = False
    rink.set_plans(ship.name, {})


def end_turn(rink: Rink) -> None:
    """Close the turn, and drop every route, since a route lasts one turn."""
    for name in rink.ships:
        rink.wake(name, "route")
    if rink.turn != rink.setup.options.turns:
        return
    leaders, tiebreak = _leaders(_contenders(rink)), rink.setup.options.tiebreak
    if len(leaders) > 1 and tiebreak == "gloves":
        rink.tell("gloves", seats=tuple(leaders))
        _fight_on(rink, leaders, leaders)
        return
    if len(leaders) > 1 and tiebreak == "events":
        leaders = _leaders(
            {seat: len({point.event for point in rink.points if point.seat == seat}) for seat in leaders}
        )
    elif len(leaders) > 1 and tiebreak == "die":
        ships = {
            next(ship.name for ship in rink.ships.values() if ship.seat == seat): seat for seat in leaders
        }
        leaders = [ships[by_dice(rink, list(ships))[-1]]]
    _finish(rink, leaders)


def judge_gloves(rink: Rink) -> None:
    """After each period whoever took most damage is out, unless all tie. A destroyed ship is out at once."""
    if not rink.gloves or rink.turn <= rink.setup.options.turns:
        return
    seats = list(rink.gloves)
    if rink.now % PERIOD == 0:
        taken = {seat: sum(ship.damage.bruises for ship in _entered(rink, seat)) for seat in seats}
        alive = {seat: damage for seat, damage in taken.items() if _has_ship(rink, seat)}
        rink.tell("period", taken=tuple(taken.items()))
        if len(worst := _leaders(alive)) < len(alive):
            seats = [seat for seat in alive if seat not in worst]
        rink.quiet_periods += 1
        for ship in rink.lineup:
            ship.damage.bruises = 0
    _fight_on(rink, rink.gloves, seats)
    if not rink.over and rink.quiet_periods >= rink.setup.options.periods:
        _finish(rink, rink.gloves)


def _entered(rink: Rink, seat: str) -> list[Ship]:
    """What the seat began with. The craft that those launch neither win nor lose a tie-break."""
    return [ship for ship in rink.ships.values() if ship.seat == seat and not ship.mother]


def _has_ship(rink: Rink, seat: str) -> bool:
    return any(ship.in_play for ship in _entered(rink, seat))


def _fight_on(rink: Rink, before: Sequence[str], seats: Sequence[str]) -> None:
    """Play goes on among those of `seats` that have a ship left. If none has, those from before share the win."""
    left = tuple(seat for seat in seats if _has_ship(rink, seat))
    if left and left == rink.gloves:
        return
    for seat in before:
        if seat not in left:
            rink.tell("out", seat=seat)
    if len(left) < 2:
        _finish(rink, left or before)
        return
    for ship in rink.lineup:
        if not rink.gloves:
            ship.damage.bruises = 0
        if ship.seat not in left and ship.in_play:
            _leave_rink(rink, ship)
    rink.lineup = tuple(ship for ship in rink.lineup if ship.in_play)
    # A period in which a ship has been destroyed will not count as a quiet one.
    rink.gloves, rink.quiet_periods = left, -1 if rink.now % PERIOD else 0


def _finish(rink: Rink, winners: Sequence[str]) -> None:
    rink.winners = tuple(seat for seat in winners if seat not in rink.resigned)
    rink.tell("end", points=sum(scores(rink).values()), winners=rink.winners if rink.setup.contested else ())
    rink.finish()
