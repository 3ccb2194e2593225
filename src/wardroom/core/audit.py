"""Checks a served game's record: the seed against its hash, and every outcome of chance against the seed."""

from itertools import count
from typing import Any, NamedTuple

from wardroom.core import provenance, replay
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.provenance import Provenance
from wardroom.core.record import Record
from wardroom.core.settings import read_seed, read_settings
from wardroom.core.state import Drawn
from wardroom.core.words import all_of, counted

_PADDED = (
    "the contributions are not one at most from each seat, in the order of the seats, "
    "so the server could have steered the dice."
)


class Differs(Exception):
    """The first thing in a record that its seed does not bear out."""


class Findings(NamedTuple):
    facts: Provenance
    outcomes: int
    fixed: bool
    """Whether the set-up chose hands or a seed for the storms."""
    padded: bool
    """Whether the contributions are not one at most from each seat, in order. A server could try out others."""


def check(
    record: Record, find: replay.Finder, *, seed_hash: str | None, contribution: str | None
) -> Findings:
    """`seed_hash` and `contribution` are what a player noted before the start."""
    facts = provenance.read(record.settings)
    texts = [text for _, text in facts.contributions]
    if seed_hash not in (None, facts.seed_hash):
        raise Differs(f"its hash is {facts.seed_hash}, which is not the one that you saw.")
    if provenance.promise(facts.server_seed) != facts.seed_hash:
        raise Differs("the server's seed does not have the hash that was shown.")
    if contribution is not None and contribution not in texts:
        raise Differs("your contribution is not among those mixed into the seed.")
    stated = read_settings(
        [setting for setting in record.settings if setting.name == "seed"], {"seed": read_seed}
    )
    if stated.get("seed") != provenance.mixed(facts.server_seed, texts):
        raise Differs("the `seed:` line is not the server's seed mixed with the contributions.")
    if facts.carried_on and texts:
        raise Differs("it says that its first dice came from a file, but no such game takes a contribution.")
    stated_so_far = count()

    def compare(game: Game, line: int, kind: str, unit: str, stated: Any, due: Any) -> None:
        if next(stated_so_far) >= facts.carried_on:
            _compare(game, line, kind, unit, stated, due)

    game = replay.audit(record, find, compare)
    if not game.over:
        raise WardroomError(
            f"The record stops at {game._moment()}, before the end. It may have been cut short."
        )
    givers = [seat.casefold() for seat, _ in facts.contributions]
    padded = givers != [seat for seat in map(str.casefold, game.seats) if seat in givers]
    if padded and contribution is not None:
        raise Differs(_PADDED)
    settings = game._rules.notation.settings
    outcomes = sum(isinstance(entry, Drawn) for entry in game._state.journal)
    outcomes = max(0, outcomes - facts.carried_on)
    return Findings(facts, outcomes, settings(secrets=True) != settings(secrets=False), padded)


def _compare(game: Game, line: int, kind: str, unit: str, stated: Any, due: Any) -> None:
    if stated != due:
        was, should = (game._rules.notation.write_chance(kind, unit, [outcome]) for outcome in (stated, due))
        raise Differs(f"line {line}, at {game._moment()}, has `{was}`, but the seed gives `{should}`.")


def report(found: Findings, *, hash_noted: bool, contribution_noted: bool) -> list[str]:
    facts = found.facts
    seats = list(dict.fromkeys(seat for seat, _ in facts.contributions))
    lines = [
        f"The dice agree with the seed: {counted(found.outcomes, 'roll or draw', 'rolls and draws')} recomputed.",
        f"The seed has the hash {facts.seed_hash}.",
        "That is the one that you saw." if hash_noted else "Check that it is the one you saw at the start.",
    ]
    if facts.seed_chosen:
        lines.append("The table's maker chose the seed, and so could know the dice.")
    elif seats:
        lines.append(
            f"Randomness was added by {all_of(seats)}{', and yours is there' if contribution_noted else ''}."
        )
    else:
        lines.append("No player added randomness, so the server alone picked the seed.")
    if facts.carried_on:
        from_file = counted(facts.carried_on, "roll or draw", "rolls and draws")
        lines.append(f"But the game was carried on from a file, whose {from_file} cannot be checked.")
    if found.padded:
        lines.append(f"But {_PADDED}")
    if found.fixed:
        lines.append("The set-up fixed hands or the storms' seed, which the hash does not cover.")
    return [
        *lines,
        f"Hints were taken by {all_of(facts.hinted)}." if facts.hinted else "No hints were taken.",
    ]
