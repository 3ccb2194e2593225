"""What a batch is, and what one of its games leaves behind."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wardroom.bots.simulation.players import Player, read_player
from wardroom.core import journal
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.programme import ALL_AROUND
from wardroom.core.referee import written_moment
from wardroom.core.rules import Json
from wardroom.core.words import counted, one_of, quoted
from wardroom.games import new


class Forfeit(NamedTuple):
    seat: str
    cause: str
    """`crash`, `stall` or `illegal`."""
    reason: str
    """What the bot did, as the rest of a sentence."""
    traceback: str = ""


class Result(NamedTuple):
    row: Json
    """The game as `--json` prints it."""
    record: str | None


@dataclass(frozen=True)
class Batch:
    game: str
    options: Json
    players: tuple[Player, ...]
    """One for each seat."""
    seats: tuple[str, ...]
    events: tuple[str, ...]
    """The ids of those in play."""
    first_seed: int
    swap: bool
    goal: str | None
    effort: int | None
    move_seconds: float
    keep_records: bool

    @classmethod
    def checked(
        cls,
        game: str,
        options: Json,
        names: Sequence[str],
        *,
        first_seed: int,
        swap: bool,
        goal: str | None,
        effort: int | None,
        move_seconds: float,
        keep_records: bool,
    ) -> "Batch":
        """Refuses bad options and names before any game is played. One name alone plays every seat."""
        view = new(game, seed=0, **options).view()
        seats, events = tuple(view["seats"]), tuple(view.get("progress", ()))
        players = tuple(read_player(game, name) for name in names)
        if len(names) not in (1, len(seats)):
            raise WardroomError(
                f"There are {len(names)} bots for {counted(len(seats), 'seat')}. Name one for each, or one for all."
            )
        players *= len(seats) // len(names)
        goal = _read_goal(goal, events)
        return cls(
            game, options, players, seats, events, first_seed, swap, goal, effort, move_seconds, keep_records
        )

    def start(self, seed: int) -> Game:
        return new(self.game, seed=seed, **self.options)

    def seats_taken(self, seed: int) -> tuple[str, ...]:
        """The seat of each player. With `swap`, they move one seat round from each game to the next."""
        shift = (seed - self.first_seed) % len(self.seats) if self.swap else 0
        return self.seats[shift:] + self.seats[:shift]

    def seating(self, seed: int) -> dict[str, Player]:
        taken = dict(zip(self.seats_taken(seed), self.players, strict=True))
        return {seat: taken[seat] for seat in self.seats}

    def identity(self) -> Json:
        """All that the game of a given seed depends on, under names that a message can use."""
        files = [player.file.digest for player in self.players if player.file]
        return {
            "game": self.game,
            "settings": journal.heading(self.start(0)).splitlines(),
            "--bots": [player.name for player in self.players],
            "bots' source": files,
            "--swap": self.swap,
            "first seats under --swap": list(self.seats_taken(0)),
            "--goal": self.goal,
            "--effort": self.effort,
            "--move-seconds": self.move_seconds if files else None,
        }

    def result(self, seed: int, game: Game, forfeit: Forfeit | None = None) -> Result:
        """A forfeit ends the game with the scores as they stand, and the best of the other seats wins."""
        end, seating = game.view(), self.seating(seed)
        row = {
            "seed": seed,
            "scores": game.scores,
            "winners": game.winners,
            "points": end.get("points", []),
            "bots": {seat: player.name for seat, player in seating.items()},
            "turns": end["turn"],
            "forfeit": None,
        }
        if forfeit is None:
            return Result(row, game.record() if self.keep_records else None)
        others = {seat: score for seat, score in game.scores.items() if seat != forfeit.seat}
        row["winners"] = [seat for seat, score in others.items() if score == max(others.values())]
        row["forfeit"] = {**forfeit._asdict(), "moment": written_moment(game), "record": game.record()}
        return Result(row, row["forfeit"]["record"])


def _read_goal(text: str | None, events: Sequence[str]) -> str | None:
    goal = ALL_AROUND if text is None else "-".join(text.lower().replace("_", " ").split())
    if goal not in (ALL_AROUND, *events):
        raise WardroomError(f"--goal takes {one_of((ALL_AROUND, *events))} in this game, not {quoted(text)}.")
    return None if goal == ALL_AROUND else goal
