"""Ratings, as a pure function of the ranked games in the order in which they ended.

So they do not depend on which worker stored a game, and a removed table leaves no trace. A process
remembers how far it has got, and starts again if the games up to there are no longer the same.

A game in which a bot had a seat counts only on the bots' ladder. Its people are rated there too, as the bots'
rivals, but are not listed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from threading import Lock
from typing import NamedTuple

import sqlalchemy as sa
from openskill.models import BradleyTerryFull

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import players
from wardroom.tables.hall.schema import hall_games, hall_seats
from wardroom.tables.hall.shapes import LadderName, Rating, RatingsPage

SETTLED_AFTER = 5  # games; until then a rating is provisional
NAMES_AT_ONCE = 500

_MODEL = BradleyTerryFull()


class Standing(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate of skill, which starts at 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


@dataclass(slots=True)
class _Ladder:
    standings: dict[str, Standing] = field(default_factory=dict)
    bots: set[str] = field(default_factory=set)
    last: tuple[datetime, str] | None = None
    checksum: int = 0

    def rate(self, places: Sequence[tuple[str, int]]) -> None:
        """One game: each player, with their place."""
        before = [self.standings.get(player, Standing()) for player, _ in places]
        teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in before]
        rated = _MODEL.rate(teams, ranks=[place for _, place in places])
        for (player, place), old, (new,) in zip(places, before, rated, strict=True):
            wins = old.wins + 1 if place == 1 else old.wins
            self.standings[player] = Standing(mu=new.mu, sigma=new.sigma, games=old.games + 1, wins=wins)


def _best_first(rung: tuple[str, Standing]) -> tuple[int, int, str]:
    player, standing = rung
    return -standing.rating, -standing.games, player


class Ratings:
    """Safe to share between threads."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._ladders: dict[tuple[str, LadderName], _Ladder] = {}
        self._lock = Lock()

    def page(
        self,
        game: str,
        viewer: str | None,
        offset: int = 0,
        limit: int | None = None,
        *,
        of: LadderName = "people",
    ) -> RatingsPage:
        """Best first. With no limit, everyone."""
        rungs = self._rungs(game, of)
        shown = rungs[offset:][:limit]
        return {"ratings": self._rows(shown, offset + 1, viewer), "more": offset + len(shown) < len(rungs)}

    def of_player(self, game: str, player: str, viewer: str | None, of: LadderName) -> Rating | None:
        for rank, (rated, standing) in enumerate(self._rungs(game, of), 1):
            if rated == player:
                return self._rows([(player, standing)], rank, viewer)[0]
        return None

    def _rungs(self, game: str, of: LadderName) -> list[tuple[str, Standing]]:
        with self._lock:
            ladder = self._caught_up(game, of)
            listed = ladder.bots if of == "bots" else ladder.standings
            return sorted(((player, ladder.standings[player]) for player in listed), key=_best_first)

    def _rows(self, rungs: list[tuple[str, Standing]], first_rank: int, viewer: str | None) -> list[Rating]:
        names = self._names([player for player, _ in rungs])
        return [
            {
                "rank": rank,
                "player": player,
                "name": names.get(player),
                "mine": player == viewer,
                "rating": standing.rating,
                "provisional": standing.games < SETTLED_AFTER,
                "mu": standing.mu,
                "sigma": standing.sigma,
                "games": standing.games,
                "wins": standing.wins,
            }
            for rank, (player, standing) in enumerate(rungs, first_rank)
        ]

    def _caught_up(self, game: str, of: LadderName) -> _Ladder:
        ladder = self._ladders.get((game, of), _Ladder())
        games, seats = hall_games.c, hall_seats.c
        order = sa.tuple_(games.finished, games.id)
        rated = (
            sa.select(games.finished, games.id, games.checksum, seats.player_id, seats.place, players.c.bot)
            .select_from(hall_games.join(hall_seats).join(players, players.c.id == seats.player_id))
            .where(games.game == game, games.source == "ranked", games.mode == "contact")
        )
        with transaction(self._engine) as connection:
            if ladder.last:
                so_far = rated.with_only_columns(sa.func.sum(games.checksum)).where(order <= ladder.last)
                if connection.scalar(so_far) != ladder.checksum:
                    ladder = _Ladder()
            newer = rated.where(order > ladder.last) if ladder.last else rated
            rows = connection.execute(newer.order_by(games.finished, games.id, seats.position)).all()
        for key, group in groupby(rows, lambda row: (row.finished, row.id)):
            found, ladder.last = list(group), key
            ladder.checksum += sum(row.checksum for row in found)
            bots = {row.player_id for row in found if row.bot}
            counts_on = "bots" if bots else "people"
            if counts_on == of and len({row.player_id for row in found}) == len(found) > 1:
                ladder.bots |= bots
                ladder.rate([(row.player_id, row.place) for row in found])
        self._ladders[game, of] = ladder
        return ladder

    def _names(self, wanted: Sequence[str]) -> dict[str, str | None]:
        names: dict[str, str | None] = {}
        with transaction(self._engine) as connection:
            for start in range(0, len(wanted), NAMES_AT_ONCE):
                some = players.c.id.in_(wanted[start : start + NAMES_AT_ONCE])
                names |= {row.id: row.name for row in connection.execute(players.select().where(some))}
        return names
