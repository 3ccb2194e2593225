"""What a hint among rivals says of them."""

from collections.abc import Iterator

from wardroom.bots.olympics.coach.contact.contest import Choice
from wardroom.core.words import all_of
from wardroom.olympics.state import Rink
from wardroom.olympics.text.orders import GRAB

_LIKELY = 0.6
_DEEDS = {
    "fire": "fires",
    "launch": "launches",
    "tractor": "uses a beam",
    "release": "lets go",
    "raid": "raids",
}


def on_rivals(choice: Choice, rink: Rink) -> Iterator[str]:
    """The races that a rival is likely to finish, and what the ship does to it in this impulse."""
    for forecast in choice.forecasts:
        races = [
            event.name.lower()
            for number, event in enumerate(choice.found.world.events)
            if event.id not in rink.taken and forecast.claims.finished[0, number, -1] >= _LIKELY
        ]
        if races:
            yield f"{forecast.rival.name} is likely to go for {all_of(races)}."
            break
    if choice.outcome and rink.pending[-1].question in ("activity", "fire"):
        deeds = [
            "bids for the puck" if order == GRAB else _DEEDS.get(order.verb, "uses its systems")
            for order in choice.outcome.pilot.given
        ]
        if deeds:
            yield f"It {all_of(list(dict.fromkeys(deeds)))} now, which did better in trial games than waiting."
