"""What the hall of records and meets keep of Squadrons."""

from wardroom.core.programme import MeetPlan, Programme, Sailed
from wardroom.squadrons.editions import CLASSIC
from wardroom.squadrons.shapes.view import View


def _sailed(view: View) -> dict[str, Sailed]:
    """A squadron goes by its flagship's navy and era, and in Pursuit by that too, since its ships differ."""
    flagships = {seat: view["fleet"][squadron["line"][0]] for seat, squadron in view["squadrons"].items()}
    edition = "" if view["edition"]["name"] == CLASSIC else f", {view['edition']['title']}"
    names = {seat: f"{ship['navy']} {ship['era']}{edition}" for seat, ship in flagships.items()}
    return {seat: Sailed(id=name, name=name) for seat, name in names.items()}


PROGRAMME = Programme(
    sailed=_sailed,
    meets=MeetPlan(
        heat_size=2,
        line_up=lambda _options, players: {"players": players},
        not_for_organisers=frozenset(
            {"squadron", "players", "hand", "battle", "ship", "card", "ships-csv", "deck-csv"}
        ),
    ),
)
