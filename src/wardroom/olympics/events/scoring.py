"""How each kind of event follows play and gives its point."""

from wardroom.olympics.events.event import Event
from wardroom.olympics.state import Point, Rink, Ship


def worth(rink: Rink, ship: Ship) -> float:
    """Rule 7.8: what an event is worth to it. A craft launched from a ship scores nothing, or by option a half."""
    return 1 if not ship.mother else 0.5 if rink.setup.options.craft_points == "half" else 0


def award(rink: Rink, event: Event, ship: Ship, assist: str | None = None) -> None:
    """Rule 7.1: one point an event a turn, and the record keeps who earned it when."""
    rink.taken[event.id] = ship.seat
    rink.points += (
        Point(rink.turn, rink.impulse, event.id, ship.seat, ship.name, assist, worth(rink, ship)),
    )
    rink.tell("point", unit=ship.name, event=event, hex=ship.hex, assist=assist, worth=worth(rink, ship))


def is_open(rink: Rink, event: Event) -> bool:
    """Rule 9.4: a tie-break has no events."""
    return event.id not in rink.taken and not rink.gloves


def pass_gates(rink: Rink, ship: Ship, origin: int) -> None:
    """Rule 7.3: the first ship through all of an event's gates in one turn. Rule 7.9: some set the order."""
    for event, gate in rink.setup.course.gates_passed(origin, ship.hex, "gates"):
        before = rink.passed.get((event.id, ship.name), 0)
        if event.awaits(before, gate) and is_open(rink, event) and worth(rink, ship):
            passed = before | 1 << gate
            rink.passed.pop((event.id, ship.name), None)
            rink.passed[event.id, ship.name] = passed
            rink.tell("gate", unit=ship.name, event=event, hex=ship.hex, gate=gate, passed=passed.bit_count())
            if passed.bit_count() == len(event.gates):
                award(rink, event, ship)


def pass_nets(rink: Rink, origin: int) -> None:
    """Rule 7.4: the puck through the next net scores for the ship that touched it last."""
    for event, net in rink.setup.course.gates_passed(origin, rink.puck.hex, "nets"):
        scorer = rink.ships.get(rink.puck.touched_by or "")
        if scorer and worth(rink, scorer) and is_open(rink, event) and net in next_nets(rink, event):
            rink.next_net[event.id] = (net + 1) % len(event.gates)
            earlier = (rink.ships[name] for name in rink.puck.touched_before)
            mates = (
                toucher.name for toucher in earlier if toucher.seat == scorer.seat and worth(rink, toucher)
            )
            award(rink, event, scorer, next(mates, None))


def next_nets(rink: Rink, event: Event) -> list[int]:
    """Until the first goal, every net counts."""
    return [rink.next_net[event.id]] if event.id in rink.next_net else list(range(len(event.gates)))


def tally(rink: Rink, ship: Ship, measure: str, amount: int) -> None:
    """Count something that the ship did in its present hex."""
    for event in rink.setup.course.measuring[measure]:
        if amount and event.judges(ship.hex):
            count_toward(rink, event, ship, amount)


def count_toward(rink: Rink, event: Event, ship: Ship, amount: int) -> None:
    if amount and not rink.gloves and worth(rink, ship):
        key = event.id, ship.name
        rink.tallies[key] = rink.tallies.pop(key, 0) + amount


def leader(rink: Rink, event: Event) -> tuple[str | None, int]:
    """The ship with most gates or the highest tally in this turn, and how many. Of equals, the first there."""
    best: tuple[str | None, int] = None, 0
    for (event_id, name), value in (rink.passed if event.gates else rink.tallies).items():
        if event_id == event.id and (count := value.bit_count() if event.gates else value) > best[1]:
            best = name, count
    return best


def judge(rink: Rink) -> None:
    """Rules 7.5, 7.6 and 7.9: most in the turn wins, if it is enough."""
    for event in rink.setup.course.events:
        if rink.tallies and event.measure:
            name, count = leader(rink, event)
            if name and count >= event.least:
                award(rink, event, rink.ships[name])


def start_afresh(rink: Rink) -> None:
    rink.taken.clear()
    rink.passed.clear()
    rink.tallies.clear()
