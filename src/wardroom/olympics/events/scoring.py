"""How each kind of event follows play and gives its point."""

from wardroom.olympics.events.course import Event
from wardroom.olympics.state import Point, Rink, Ship


def award(rink: Rink, event: Event, ship: Ship) -> None:
    """Rule 7.1: one point an event a turn, and the record keeps who earned it when."""
    rink.taken[event.id] = ship.seat
    rink.points += (Point(rink.turn, rink.impulse, event.id, ship.seat),)
    rink.tell("point", unit=ship.name, event=event, hex=ship.hex)


def pass_gates(rink: Rink, ship: Ship, origin: int) -> None:
    """Rule 7.3: the first ship through all of an event's gates in one turn, in any order."""
    for event, gate in rink.setup.course.gates_passed(origin, ship.hex, "gates"):
        before = rink.passed.get((event.id, ship.name), 0)
        passed = rink.passed[event.id, ship.name] = before | 1 << gate
        if passed != before and event.id not in rink.taken:
            rink.tell("gate", unit=ship.name, event=event, hex=ship.hex, passed=passed.bit_count())
            if passed.bit_count() == len(event.gates):
                award(rink, event, ship)


def pass_nets(rink: Rink, origin: int) -> None:
    """Rule 7.4: the puck through the next net scores for the ship that touched it last."""
    for event, net in rink.setup.course.gates_passed(origin, rink.puck.hex, "nets"):
        if rink.puck.touched_by and event.id not in rink.taken and net in next_nets(rink, event):
            rink.next_net[event.id] = (net + 1) % len(event.gates)
            award(rink, event, rink.ships[rink.puck.touched_by])


def next_nets(rink: Rink, event: Event) -> list[int]:
    """Until the first goal, every net counts."""
    return [rink.next_net[event.id]] if event.id in rink.next_net else list(range(len(event.gates)))


def tally(rink: Rink, ship: Ship, measure: str, amount: int) -> None:
    """Count something that the ship did in its present hex."""
    for event in rink.setup.course.measuring[measure]:
        if amount and event.judges(ship.hex):
            key = event.id, ship.name
            rink.tallies[key] = rink.tallies.pop(key, 0) + amount


def judge(rink: Rink) -> None:
    """Rules 7.5 and 7.6: most in the turn wins, and of equals, the one that got there first."""
    best: dict[str, tuple[int, str]] = {}
    for (event_id, name), count in rink.tallies.items():
        if count > best.get(event_id, (0, ""))[0]:
            best[event_id] = count, name
    for event in rink.setup.course.events:
        if event.id in best and best[event.id][0] >= event.least:
            award(rink, event, rink.ships[best[event.id][1]])


def start_afresh(rink: Rink) -> None:
    rink.taken.clear()
    rink.passed.clear()
    rink.tallies.clear()
