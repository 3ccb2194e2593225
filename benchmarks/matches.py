"""Two Olympics bots in the same ship: `python -m benchmarks.matches BOT OTHER GAMES [RULES [SEED]]`."""

import sys
from collections.abc import Iterator

import wardroom
from wardroom import bots
from wardroom.bots.estimates import mean, rate, share_of_win
from wardroom.olympics.versions.rulings import NEWEST

SHIPS = (
    "orion",
    "federation",
    "klingon",
    "gorn",
    "hydran",
    "lyran",
    "kzinti",
    "romulan-kr",
    "isc",
    "tholian",
)
SEATS = ("Red", "Blue")


def play(name: str, other: str, number: int, rules: int, first_seed: int) -> tuple[float, float]:
    """The first bot's share of the win, and its lead. Each ship and seed is played twice, with the seats swapped."""
    pair, own, rival = number // 2, SEATS[number % 2], SEATS[1 - number % 2]
    game = wardroom.new("olympics", ships=[SHIPS[pair % len(SHIPS)]] * 2, seed=first_seed + pair, rules=rules)
    players = {own: bots.make("olympics", name), rival: bots.make("olympics", other)}
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, players[seat].choose(game.view(seat), game.legal(seat)))
    return share_of_win(own, game.winners), game.scores[own] - game.scores[rival]


def report(name: str, other: str, games: int, rules: int = NEWEST, first_seed: int = 1) -> Iterator[str]:
    """The totals so far, after each pair of games."""
    results = []
    for number in range(games):
        results.append(play(name, other, number, rules, first_seed))
        if number % 2:
            wins, leads = zip(*results, strict=True)
            yield f"{name} beats {other} in {rate(wins):.0%} of {len(wins)} games, by {mean(leads):.1f} points"


if __name__ == "__main__":
    for line in report(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:6])):
        print(line, flush=True)
