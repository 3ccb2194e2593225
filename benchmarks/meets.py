"""What a meet of 640 entrants costs against one of 64, on SQLite.

Results are made up and written as a game's last order would write them, since standings read nothing else.
"""

import json
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import sqlalchemy as sa

from benchmarks.timing import cpu_seconds, take_turns
from wardroom.tables.db.engine import open_database, transaction, url_in
from wardroom.tables.db.schema import players
from wardroom.tables.meets import rows
from wardroom.tables.meets.desk import Desk
from wardroom.tables.meets.marshal import Marshal
from wardroom.tables.meets.model import view
from wardroom.tables.meets.model.meet import Format, MeetGame, Result, Seat
from wardroom.tables.meets.schema import meet_entrants
from wardroom.tables.model import utc
from wardroom.tables.store import Store

SIZES = (64, 640)
ROUNDS = 3
ORGANISER = "player 1"
SOLITAIRE = Format(game="olympics", rules=2, kind="solitaire", attempts=ROUNDS)
HEATS = Format(game="olympics", rules=2, kind="heats", rounds=ROUNDS + 1, clock={"days": 1})


def played_meet(engine: sa.Engine, desk: Desk, form: Format, size: int) -> str:
    """The id of an open meet in which every entrant has played `ROUNDS` games."""
    meet, chance = desk.make(ORGANISER, "Cup", form, opens=utc.now()), Random(size)
    seats, numbers = (1 if form.kind == "solitaire" else 4), range(1, size + 1)
    entrants = [{"number": number, "player_id": f"player {number}"} for number in numbers]
    game = 0
    with transaction(engine) as connection:
        connection.execute(meet_entrants.insert().values(meet_id=meet.id, state="entered"), entrants)
        for round_number in range(1, ROUNDS + 1):
            drawn = chance.sample(numbers, size)
            for first in range(0, size, seats):
                game += 1
                seated = [Seat(f"Seat {entrant}", entrant) for entrant in drawn[first : first + seats]]
                results = {}
                for place, seat in enumerate(seated, 1):
                    events = {event: chance.randint(0, 5) for event in meet.format.events}
                    results[seat.name] = Result(place, sum(events.values()), events, "Orion")
                rows.add_game(connection, meet.id, MeetGame(game, round_number, seated))
                rows.finish_game(connection, meet.id, game, results)
    return meet.id


def compared(what: str, took: dict[str, float]) -> str:
    small, large = took.values()
    return f"{what}: {small * 1000:.0f} ms for 64 entrants, {large * 1000:.0f} ms for 640, {large / small:.1f} times"


def once_each(meets: dict[str, str], step: Callable[[str], object]) -> dict[str, float]:
    took = {}
    for size, meet_id in meets.items():
        started = cpu_seconds()
        step(meet_id)
        took[size] = cpu_seconds() - started
    return took


def report() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        engine = open_database(url_in(Path(folder)))
        store = Store(engine)
        desk = Desk(engine, store)
        with transaction(engine) as connection:
            people = [{"id": f"player {n}", "name": f"Player {n}"} for n in range(1, max(SIZES) + 1)]
            connection.execute(players.insert(), people)

        def page_of(meet_id: str) -> Callable[[], str]:
            return lambda: json.dumps(view.shown_to(desk.get(meet_id), ORGANISER, utc.now(), 0, slice(25)))

        for form in (SOLITAIRE, HEATS):
            meets = {str(size): played_meet(engine, desk, form, size) for size in SIZES}
            pages = {size: page_of(meet_id) for size, meet_id in meets.items()}
            yield compared(f"{form.kind}, the page while open", take_turns(pages, 9))
            if form.kind == "heats":
                yield compared("heats, drawing a round", once_each(meets, Marshal(engine, store).look_at))
            yield compared(
                f"{form.kind}, closing", once_each(meets, lambda meet: desk.close(meet, ORGANISER))
            )
            yield compared(f"{form.kind}, the page once closed", take_turns(pages, 9))
        engine.dispose()


if __name__ == "__main__":
    for line in report():
        print(line, flush=True)
