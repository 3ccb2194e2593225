"""`wardroom bot`: seat a bot at a server's table, or enter it in a meet."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wardroom.cli.terminal.console import refusing
from wardroom.core.errors import WardroomError

if TYPE_CHECKING:
    from wardroom.bots.bot import Bot
    from wardroom.bots.simulation.players import Player


def bot(
    which: Annotated[
        str, typer.Argument(metavar="BOT", help="FILE:CLASS, or a built-in bot's name.", show_default=False)
    ],
    join: Annotated[
        str,
        typer.Option(metavar="LINK", help="The link to a table or a meet, in quotes.", show_default=False),
    ],
    name: Annotated[
        str | None, typer.Option(help="The name that it plays under. By default, its class's.")
    ] = None,
    choose: Annotated[
        list[str] | None,
        typer.Option(metavar="SHIP", help="Its ship or navy, where players choose. Repeat it for a fleet."),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where its token is kept. By default, with your games.")
    ] = None,
) -> None:
    """Play at a table or in a meet with a bot. If it stops, the same command carries on.

    Example: wardroom bot my_bot.py:MyBot --join 'https://club.example/#/join/ID/INVITATION'
    """
    import httpx2
    import platformdirs

    from wardroom.bots.simulation.players import read_player
    from wardroom.cli.remote import client, joining, keys, links, seats

    with refusing():
        link = links.read_link(join)
        name = name or which.rpartition(":")[2].strip(" \"'")
        key_file = keys.key_file(
            data or platformdirs.user_data_path("wardroom", appauthor=False), link.site, name
        )
        try:
            http = httpx2.Client(base_url=f"{link.site}/api/", timeout=client.TIMEOUT_SECONDS)
        except httpx2.InvalidURL as error:
            raise WardroomError(f"That link's address cannot be used: {error}.") from None
        with http:
            server = client.Client(http, typer.echo)
            server.is_patient = key_file.exists()
            game = server.get(f"{'meets' if link.is_meet else 'tables'}/{link.id}")["game"]
            make_bot = _maker(game, read_player(game, which))
            keys.sign_in(server, key_file, name)
            server.is_patient = True
            play = joining.play_meet if link.is_meet else joining.play_table
            play(seats.Entrant(server, make_bot, choose or (), typer.echo), link)


def _maker(game: str, player: "Player") -> Callable[[], "Bot"]:
    """What makes a new bot for each game, as a batch does."""
    import random

    from wardroom import bots
    from wardroom.bots.simulation.players import make_own, own_traceback

    if player.file is None:
        return lambda: bots.make(game, player.name, random.getrandbits(32))
    kind = player.file.load()

    def make() -> "Bot":
        try:
            return make_own(kind, seed=random.getrandbits(32))
        except Exception as error:
            raise WardroomError(f"The bot's constructor failed.\n{own_traceback(error)}") from None

    return make
