"""What a caller may be told of a table's game: its view and its record. `roster_view` tells of its people."""

from typing import Any

from wardroom import games, lessons
from wardroom.core import journal, provenance
from wardroom.tables.model import outcome, outcome_words, ranking, seeds, undo
from wardroom.tables.model.errors import Forbidden
from wardroom.tables.model.shapes import GameFields
from wardroom.tables.model.table import Table


def shown_to(table: Table, seat: str | None, since: int = 0) -> dict[str, Any]:
    """The allow-list: all that a seat, or with None a spectator, is told of this table's game."""
    game, terms, history = table.game, table.terms, table.history
    exits = outcome.exits_from(table)
    legal = game.legal(seat) if seat else []
    faces_only_bots = all(other == seat or other in table.bots for other in game.seats)
    only_answer = games.only_answer(game, legal) if faces_only_bots else None
    fields: GameFields = {
        "id": terms.id,
        "legal": list(map(str, legal)),
        "only_answer": str(only_answer) if only_answer else None,
        "decision": history.decision(seat) if seat else None,
        "can_undo": undo.can_undo(table, seat) if seat else False,
        "log": outcome_words.log_for(game, exits, seat, since),
        "epoch": history.epoch,
        "practice": terms.practice,
        "ranked": ranking.is_ranked(table),
        "hinted": list(history.hinted),
        "bots": dict(table.bots),
        "seed_hash": seeds.promise(terms.seed),
        "seed": str(terms.seed) if game.over and not table.sealed else None,
        "contributions": list(history.contributions) if game.over else None,
    }
    if terms.lesson and seat and (lesson := lessons.shown(terms.lesson, game)):
        fields["lesson"] = lesson
    in_meet = {"meet": terms.meet, "sealed": table.sealed} if terms.meet else {}
    return {**outcome_words.view_with_winners(game, exits, seat), **fields, **in_meet}


def record_for(table: Table, seat: str | None) -> str:
    """The whole record once the game is over; until then, only a seat's own."""
    table.require_unsealed()
    if table.game.over:
        heading, gap, moments = table.game.record().partition("\n\n")
        return f"{heading}\n{provenance.write(_provenance(table))}{gap[1:]}{moments}"
    if seat is None:
        raise Forbidden("The whole record holds secrets until the game is over.")
    return journal.write(table.game, seat)


def _provenance(table: Table) -> provenance.Provenance:
    terms, history = table.terms, table.history
    return provenance.Provenance(
        seed_hash=seeds.promise(terms.seed),
        server_seed=terms.seed,
        seed_chosen=terms.seed_chosen,
        contributions=history.stirs,
        hinted=history.hinted,
        carried_on=history.carried_on,
        left=outcome_words.record_lines(outcome.exits_from(table)),
    )
