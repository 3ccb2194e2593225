"""New tables, not yet stored. Each function gives the set-up entry and the table after it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

import wardroom
from wardroom import games
from wardroom.bots.kit import kit_of
from wardroom.bots.review.moments import position
from wardroom.core import journal, referee
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.lessons.lesson import Lesson
from wardroom.tables.model import bot_seats, choices, seeds, tokens
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.history import History
from wardroom.tables.model.table import Change, Table, heading_of
from wardroom.tables.model.terms import Online, Terms, new_id

RETRY = "retry"
"""In place of a lesson's id, for a second try at a decision. Such a table is unlisted and pruned as a lesson's is."""


def new(
    name: str,
    options: Mapping[str, Any],
    *,
    seed: int | None,
    practice: bool,
    bots: Mapping[str, str] | None,
    storm_seed: int | None = None,
    sealed_until: datetime | None = None,
    online: Online | None = None,
    owners: Mapping[str, str] | None = None,
    invitation: str | None = None,
) -> Change:
    """At an online table, `owners` seats players besides its maker, and `invitation` is good for any empty seat."""
    chosen = seed is not None
    seed = seeds.draw() if seed is None else seed
    game = wardroom.new(name, seed, **options)
    bots = bot_seats.seated(game, bots or {})
    one_holder = online is None and len(game.seats) > 1  # whoever makes such a table gets every token
    ranked = _even(game) and not (chosen or practice or bots or one_holder)
    if storm_seed is not None:
        game = wardroom.new(name, seed, **options, storm_seed=storm_seed)
    terms = Terms(
        heading=journal.heading(game),
        seed=seed,
        seed_chosen=chosen,
        practice=practice,
        ranked=ranked,
        bots=bots,
        sealed_until=sealed_until,
    )
    if online is None:
        return _dealt(terms, game)
    kinds = _seat_kinds(game, bots, online.seats)
    own = [seat for seat, kind in kinds.items() if kind == "me"]
    if len(own) < len(kinds) and (
        chosen or practice or terms.heading != journal.heading(game, secrets=False)
    ):
        raise WardroomError(
            "A table with guests cannot be for practice, or have a chosen seed, storm seed or hand: "
            "its maker would know more than they do."
        )
    terms = replace(terms, ranked=ranked and len(own) <= 1, online=replace(online, seats=kinds))
    setup, table = _undealt(terms, {**dict.fromkeys(own, online.maker), **(owners or {})}, invitation)
    if choices.are_open(table):
        choices.heading(table)  # refuses a game in which the players could not all choose
    return setup, table


def branch(source: Table, seat: str, moment: int, *, retry: bool = False) -> Change:
    """A practice table that stands just before one of the seat's answers in a finished game."""
    source.require_unsealed()
    game = position(source.game, seat, moment)
    seed = seeds.mixed(source.terms.seed, source.history.contributions)
    terms = Terms.for_practice(heading=journal.heading(game), seed=seed, bots=source.first_bots)
    if retry:
        stand_ins = {other: kit_of(game.name).stand_in for other in game.seats if other != seat}
        terms = replace(terms, bots={**stand_ins, **terms.bots}, lesson=RETRY)
    return _dealt(terms, game)


def for_lesson(lesson: Lesson) -> Change:
    """A practice table that stands at the lesson's scene, with its bot in any other seats."""
    game = lesson.start()
    rivals = {seat: lesson.rival for seat in game.seats if seat != lesson.seat}
    terms = Terms.for_practice(
        heading=journal.heading(game), seed=referee.seed_of(game), bots=rivals, lesson=lesson.id
    )
    return _dealt(terms, game)


def rematch(source: Table, online: Online, maker: str) -> Change:
    """The same players in the same seats, none of them ready."""
    owners, old = source.roster.owners, source.terms
    kinds = {seat: "me" if player == maker else "invite" for seat, player in owners.items()}
    terms = replace(
        old,
        id=new_id(),
        heading=_under_newest_rules(source),
        seed=old.seed if old.seed_chosen else seeds.draw(),
        ranked=_even(source.game) and not (old.seed_chosen or old.practice or source.first_bots),
        bots=source.first_bots,
        online=replace(online, maker=maker, seats=kinds, rematch_of=old.id),
        meet=None,
    )
    return _undealt(terms, owners)


def _under_newest_rules(table: Table) -> str:
    """The table's heading with the newest version of the rules, unless that forbids its ships."""
    game, heading = table.game, heading_of(table.terms, table.history)
    newest = games.definition(game.name).newest_rules
    renewed = heading.replace(f"\nrules: {game.rules}\n", f"\nrules: {newest}\n", 1)
    try:
        games.resume(renewed, seed=0, chunks=[])
    except WardroomError:
        return heading
    return renewed


def _even(game: Game) -> bool:
    return game.standard and games.definition(game.name).is_fair(referee.rules_of(game))


def _seat_kinds(game: Game, bots: Mapping[str, str], wanted: Mapping[str, str]) -> dict[str, str]:
    kinds = {referee.seat_named(game, name): kind for name, kind in wanted.items()}
    if len(kinds) < len(wanted) or not kinds.keys().isdisjoint(bots):
        raise WardroomError("A seat is named twice, among `seats` and `bots`. Name each once.")
    people = [seat for seat in game.seats if seat not in bots]
    unnamed = [seat for seat in people if seat not in kinds]
    if unnamed and "me" not in kinds.values():
        kinds[unnamed[0]] = "me"
    return {seat: kinds.get(seat, "invite") for seat in people}


def _dealt(terms: Terms, game: Game) -> Change:
    setup = Entry(sequence=0, kind="setup", lines=journal.lines_since(game, 0), revealed=game.reveals > 0)
    return Table(terms, History(), game).after(setup)


def _undealt(terms: Terms, owners: Mapping[str, str], invitation: str | None = None) -> Change:
    inviting = {"invitation": tokens.hashed(invitation)} if invitation else {}
    return Table.rebuilt(terms, History()).after_new("setup", details={"owners": dict(owners), **inviting})
