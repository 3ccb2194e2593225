"""Hits, sinking, and what is left when a squadron is gone."""

from wardroom.squadrons.scoring import end_game
from wardroom.squadrons.state import Battle


def hit(battle: Battle, name: str, hits: int, by: str, kind: str = "hit") -> None:
    """Hits beyond those that sink the ship earn no share of it."""
    hull = battle.ships[name]
    credit = list(hull.credit)
    credit[battle.setup.seats.index(by)] += min(hits, hull.hit_points - hull.hits)
    hull = battle.ships[name] = hull._replace(hits=hull.hits + hits, credit=tuple(credit))
    battle.tell(kind, ship=name, amount=hits, left=max(0, hull.hit_points - hull.hits))
    if hull.hits >= hull.hit_points:
        sink(battle, name)


def sink(battle: Battle, name: str) -> None:
    hull = battle.ships[name] = battle.ships[name]._replace(sunk=True, fires=(), bridge=False)
    battle.tell("sunk", ship=name, seat=hull.seat)
    if not battle.afloat(hull.seat):
        battle.tell("out", seat=hull.seat)
        if len(battle.survivors()) == 1:
            end_game(battle, "last squadron")


def burn(battle: Battle) -> None:
    """Rule 2.6: each fire does one hit at the start of its ship's turn, whatever the range."""
    for name in battle.afloat(battle.player):
        for setter in battle.ships[name].fires:
            if not battle.ships[name].sunk:
                hit(battle, name, 1, setter, "burn")
