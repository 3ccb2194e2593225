"""How the random player sets up and plays each game. A new game adds one entry to PLAYERS.
An entry GAME-WAY is another way to play GAME, whose own entry deals with the secrets.

`options` picks a set-up. `ideas` yields orders to try, legal or not, until one is taken: uniform play
tumbles or stops within a few impulses, so these are weighted to get far and to reach the rare rules.
`other_secrets` gives the referee's record, rewritten so that only what one seat may not know is different.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from conformance import contact_player, contact_secrets, fleet_player, skater, squadron_player
from support import toy


class Player(NamedTuple):
    options: Callable
    ideas: Callable
    other_secrets: Callable = lambda rng, game, seat: game.record()
    """The seeds are changed afterwards, which is enough for a game of one seat."""
    probes: tuple = ()
    """Orders whose refusal might tell a secret."""
    own_records_load: bool = True


def toy_ideas(rng, game, seat):
    """Units out of turn, and plans for any unit of the seat."""
    units = [unit for unit, owner in toy.SEATS.items() if owner == seat]
    if rng.random() < 0.25:
        yield f"{rng.choice(units)} auto {rng.randint(1, 6)}"
    if legal := game.legal(seat):
        yield f"{rng.choice(units)} {rng.choice(legal)}"


def toy_secrets(rng, game, seat):
    """Rivals hide more coins, which leaves every bid legal."""
    rivals = "|".join(unit for unit, owner in toy.SEATS.items() if owner != seat)
    record = re.sub(rf"({rivals}) hide \d", r"\1 hide 2", game.record())
    return record if seat == "Blue" else "vault: 9\n" + re.sub(r"vault: \d\n", "", record)


PLAYERS = {
    "olympics": Player(skater.options, skater.ideas, contact_secrets.other_secrets, contact_secrets.PROBES),
    "olympics-contact": Player(contact_player.options, contact_player.ideas),
    "olympics-fleet": Player(fleet_player.options, fleet_player.ideas),
    "squadrons": Player(
        squadron_player.options, squadron_player.ideas, squadron_player.other_secrets, squadron_player.PROBES
    ),
    "toy": Player(
        lambda rng, turns: {"turns": min(turns, 9), "vault": rng.randint(0, 2)},
        toy_ideas,
        toy_secrets,
        ("bid 3", "bid 99", "hide 9"),
        own_records_load=False,  # its vault is a secret setting, which the view depends on
    ),
}
