"""Which orders a seat may take back by itself, and how a table goes back. `takebacks` asks for consent."""

from collections.abc import Collection
from dataclasses import replace

from wardroom.core import journal, referee
from wardroom.core.game import Game
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.errors import CannotUndo
from wardroom.tables.model.table import Change, Table


def can_undo(table: Table, seat: str) -> bool:
    try:
        _undoable_order(table, seat)
    except CannotUndo:
        return False
    return True


def undo_last(table: Table, seat: str) -> Change:
    return back_before(table, _undoable_order(table, seat))


def back_before(table: Table, order: Entry) -> Change:
    """The entry that takes back an order and all since, and the table after it."""
    seat, history = order.seat or "", table.history
    entry = Entry(
        sequence=history.length,
        kind="undo",
        seat=seat,
        decision=history.decision(seat),
        public=order.public or history.public_since(order),
        undoes=order.sequence,
    )
    earlier = table.caught_up([entry])
    if table.roster.taken_over_at:
        entry = replace(entry, details={"log_end": referee.end_of_log(earlier.game)})
        entry, earlier = table.after(entry, earlier.game)
    if table.terms.practice:
        return entry, earlier
    # A seat that has answered since loses its plans, since what is left of them would not fit the earlier game.
    rewound = {seat, *(later.seat for later in history.orders_since(order) if later.public)}
    if lines := _plans_laid_again(table.game, earlier.game, but_for=rewound):
        entry = replace(entry, lines=lines)
        earlier = table.caught_up([entry])
    return entry, earlier


def _plans_laid_again(current: Game, earlier: Game, *, but_for: Collection[str | None]) -> str:
    """The record lines that lay, in the earlier game, the plans that other seats have laid since."""
    game = earlier.copy()
    referee.copy_plans(current, game, except_seats=but_for)
    mark = journal.mark(earlier)
    return journal.lines_since(game, mark) if journal.mark(game) > mark else ""


def _undoable_order(table: Table, seat: str) -> Entry:
    last = next((entry for entry in table.history.orders() if entry.seat == seat), None)
    if last is None:
        raise CannotUndo(f"{seat} has no order to take back.")
    if table.terms.practice:
        return last
    if table.game.over:
        raise CannotUndo("The game is over. Only a practice game can be rewound.")
    # A rival's plan that has answered nothing is a secret, so it must not stand in the way.
    if table.history.public_since(last):
        raise CannotUndo(f"Another seat has given an order since {seat}'s last.")
    if last.revealed:
        raise CannotUndo("That order met a roll or a reveal. Only a practice game can go back past one.")
    return last
