"""The bots of a game in the terminal: how `--bots` names them, and how they take their turns."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from time import monotonic, sleep

from wardroom.bots.kit import kit_of
from wardroom.core import referee
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.words import counted
from wardroom.tables.model import bot_seats

NONE = "none"


def listed(flag: str) -> list[str]:
    return [] if flag.strip().lower() == NONE else re.sub(r"\s*=\s*", "=", flag).replace(",", " ").split()


def noted_in(record: str) -> str | None:
    """The `--bots` that a saved game was played with."""
    note = re.match(r"# bots: (.*)", record)
    return note[1] if note else None


class Opponents:
    def __init__(self, game: Game, flag: str | None) -> None:
        """With no flag, the game's stand-in plays every seat but the first."""
        self.game = game
        usual = kit_of(game.name).stand_in
        items = [usual] * (len(game.seats) - 1) if flag is None else listed(flag)
        self.bots = bot_seats.seated(game, _by_seat(game, items))
        self.people = [seat for seat in game.seats if seat not in self.bots]
        self._decisions: Counter[str] = Counter()

    @property
    def waiting(self) -> list[str]:
        return [seat for seat in self.game.waiting if seat in self.bots]

    @property
    def will_pause(self) -> bool:
        return bool(bot_seats.pause_for(self.game.view(self.waiting[0])["question"]))

    def record(self) -> str:
        """The game, under a remark that says who the bots are."""
        flag = ",".join(f"{seat}={bot}" for seat, bot in self.bots.items()) or NONE
        return (f"# bots: {flag}\n" if len(self.game.seats) > 1 else "") + self.game.record()

    def answers(self) -> Iterator[tuple[str, str]]:
        """The seat and order of each bot that is waited for, once its pause is over."""
        opened = monotonic()
        for seat, (order, pause) in [(seat, self._think(seat)) for seat in self.waiting]:
            sleep(max(0.0, opened + pause - monotonic()))
            yield seat, order

    def _think(self, seat: str) -> bot_seats.Answer:
        self._decisions[seat] += 1
        return bot_seats.answer(
            self.game,
            seat,
            self.bots[seat],
            self._decisions[seat],
            lambda order: self.game.copy().apply(seat, order),
        )


def _by_seat(game: Game, items: list[str]) -> Mapping[str, str]:
    """`SEAT=BOT` takes that seat, and bare names take the last of the others."""
    pairs = (item.split("=", 1) for item in items if "=" in item)
    named = [(referee.seat_named(game, seat), bot) for seat, bot in pairs]
    bare = [item for item in items if "=" not in item]
    free = [seat for seat in game.seats if seat not in dict(named)]
    if len(bare) > len(free):
        raise WardroomError(f"There are {len(items)} bots for {counted(len(game.seats), 'seat')}.")
    if len(dict(named)) < len(named):
        raise WardroomError("One seat is given to two bots. Keep one.")
    return dict(named) | dict(zip(free[len(free) - len(bare) :], bare, strict=True))
