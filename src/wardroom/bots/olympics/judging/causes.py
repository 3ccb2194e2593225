"""Why an event is never won."""

from wardroom.bots.olympics.goals import PACES, shortest_tour
from wardroom.core.words import counted
from wardroom.olympics.board.chart import TOP_SPEED
from wardroom.olympics.board.hexes import HEXES, SNOW_GRID, distance
from wardroom.olympics.events.event import MOVES_LOST, Event
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.tractors.links import REACH


def impossibility(event: Event, setup: Setup) -> str | None:
    """What reasons the point to any player of the first ship, if that can be told without play."""
    if event.kind == "gates":
        _, hexes = shortest_tour(event.gates, ordered=event.ordered)
        if hexes >= TOP_SPEED:
            return (
                f"Its gates are too far apart. Passing them all takes at least {hexes + 1} moves, "
                f"and a turn has at most {TOP_SPEED}."
            )
    if event.measure == MOVES_LOST and not _can_have_snow(event, setup):
        where = " in its area" if event.area else ""
        return f"No snow lies or can fall{where}, so no move is lost. Lay a snowball{where}."
    if event.measure in PACES and event.least > (most := -(-TOP_SPEED // PACES[event.measure])):
        return f"It asks for {event.least} {event.measure}, and a turn has room for at most {most}."
    return None


def _can_have_snow(event: Event, setup: Setup) -> bool:
    """A towed puck in snow costs its carrier moves too, so snow beside the area is left to play to judge."""
    options = setup.options
    falls = () if not options.storms else SNOW_GRID if options.snowballs == "grid" else HEXES
    return any(
        distance(centre, at) <= 1 + REACH
        for centre in (*setup.snow, *falls)
        for at in event.area or (centre,)
    )


def shortfall(event: Event, setup: Setup, best: int) -> str:
    """How near the coach came."""
    if event.kind == "gates":
        return f"Its best turn passed {best} of {counted(len(event.gates), 'gate')}."
    if event.kind == "targets":
        return f"Its best turn did {best} of the {event.least} damage."
    if event.kind == "most":
        return f"Its best turn had {best} of the {event.least} {event.measure}."
    if not setup.sheet_of(setup.entrants[0]).boxes["tractor"]:
        return "This ship has no tractor, so it can only bump the puck."
    return "The puck never reached a net."
