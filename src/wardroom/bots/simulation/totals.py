"""What a batch's games add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from wardroom.bots.estimates import Estimate, mean, rate, share_of_win
from wardroom.bots.simulation.batch import Batch
from wardroom.core.rules import Json


class Best(NamedTuple):
    seed: int
    points: float
    """For the goal, if there is one."""
    score: float


class Standing(NamedTuple):
    """The totals of one bot, or of one seat, over a batch."""

    name: str
    wins: Estimate
    score: Estimate
    events: dict[str, Estimate]
    best: Best
    forfeits: int
    points: list[float]
    """In each game, for the goal if there is one."""

    def as_json(self) -> Json:
        return {
            "name": self.name,
            "wins": self.wins._asdict(),
            "score": self.score._asdict(),
            "events": {event: estimate._asdict() for event, estimate in self.events.items()},
            "best": self.best._asdict(),
            "forfeits": self.forfeits,
        }


def points_in(row: Json, seat: str, event: str | None) -> float:
    """The seat's points in an event of one game, or with no event its whole score."""
    if event is None:
        score: float = row["scores"][seat]
        return score
    return sum(point["worth"] for point in row["points"] if point["event"] == event and point["seat"] == seat)


def forfeited(row: Json, seat: str) -> bool:
    return bool(row["forfeit"]) and row["forfeit"]["seat"] == seat


def by_bot(batch: Batch, rows: Sequence[Json]) -> list[Standing]:
    return [
        _standing(batch, player.name, [(row, batch.seats_taken(row["seed"])[place]) for row in rows])
        for place, player in enumerate(batch.players)
    ]


def by_seat(batch: Batch, rows: Sequence[Json]) -> list[Standing]:
    return [_standing(batch, seat, [(row, seat) for row in rows]) for seat in batch.seats]


def _standing(batch: Batch, name: str, games: Sequence[tuple[Json, str]]) -> Standing:
    results = [
        Best(row["seed"], points_in(row, seat, batch.goal), row["scores"][seat]) for row, seat in games
    ]
    return Standing(
        name=name,
        wins=rate([share_of_win(seat, row["winners"]) for row, seat in games]),
        score=mean([result.score for result in results], least=0.0),
        events={
            event: mean([points_in(*game, event) for game in games], least=0.0) for event in batch.events
        },
        best=max(results, key=lambda result: (result.points, result.score)),
        forfeits=sum(forfeited(*game) for game in games),
        points=[result.points for result in results],
    )
