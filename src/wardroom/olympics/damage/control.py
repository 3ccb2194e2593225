"""Ships that have lost every control box (G2.20). Each thing that they cannot do checks `Helm.uncontrolled`."""

from wardroom.olympics.state import Rink
from wardroom.olympics.tractors.links import drop_beams


def judge_control(rink: Rink) -> None:
    """At the end of the turn, after its repairs."""
    for ship in rink.lineup:
        if ship.in_play and ship.helm.uncontrolled != ship.has_lost_control:
            ship.helm.uncontrolled = ship.has_lost_control
            rink.tell("uncontrolled" if ship.helm.uncontrolled else "controlled", unit=ship.name)
            if ship.helm.uncontrolled:
                drop_beams(rink, ship, "the ship is uncontrolled")
