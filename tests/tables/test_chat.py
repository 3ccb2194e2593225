import pytest
import sqlalchemy as sa

from support.online_tables import Time, started
from wardroom import WardroomError
from wardroom.tables import chat
from wardroom.tables.admin import moderation
from wardroom.tables.db import schema
from wardroom.tables.model.errors import Conflict, NotFound, TooMany
from wardroom.tables.model.plain_text import one_line
from wardroom.tables.queries import lists


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" Zoe\u0308\t\n<b>&\ufeff ", "Zo\u00eb <b>&"),
        ("a\u202eb\x1b\0c", "abc"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_text_is_kept_as_one_plain_line(typed, kept):
    assert one_line(typed, "A name", 30) == kept


@pytest.mark.parametrize("typed", ["", " \u200b\u200d", "\u3164", "x" * 31])
def test_blank_and_long_text_is_refused(typed):
    with pytest.raises(WardroomError, match=r"blank|at most 30"):
        one_line(typed, "A name", 30)


def test_each_seat_has_limits_and_a_repeat_is_dropped(engine, store, monkeypatch):
    time, table_id = Time(monkeypatch, engine), started(store).terms.id
    monkeypatch.setattr(chat, "EACH_MINUTE", 2)
    monkeypatch.setattr(chat, "EACH_GAME", 3)
    for seat, text in [("Red", "a"), ("Red", "b"), ("Red", "a"), ("Blue", "a")]:
        chat.say(engine, table_id, seat, None, text, key=text)
    with pytest.raises(TooMany):
        chat.say(engine, table_id, "Red", None, "c", None)
    time.lapse(61)
    chat.say(engine, table_id, "Red", None, "c", None)
    with pytest.raises(Conflict):
        chat.say(engine, table_id, "Red", None, "d", None)
    said = chat.messages_of(engine, table_id)
    assert [each["text"] for each in said] == ["a", "b", "a", "c"]
    assert chat.messages_of(engine, table_id, after=said[1]["number"]) == said[2:]


def test_the_operator_removes_a_message_a_name_and_a_table(engine, store):
    table = started(store)
    table_id, red = table.terms.id, table.roster.owners["Red"]
    for text in ("rude", "kind"):
        chat.say(engine, table_id, "Red", red, text, None)
    moderation.remove_message(engine, table_id, 1)
    assert moderation.remove_name(engine, "Player 0").players == 1
    assert [(each["name"], each["text"]) for each in chat.messages_of(engine, table_id)] == [(None, "kind")]
    assert lists.tables_of(engine, red)[0]["players"]["Red"]["name"] is None
    moderation.remove_table(engine, table_id)
    with engine.connect() as connection:
        assert not [
            each for each in (schema.messages, schema.entries) if connection.execute(sa.select(each)).all()
        ]
    for attempt in (
        lambda: store.get(table_id),
        lambda: store.visit(table_id, None),
        lambda: store.order(table_id, "Red", 1, "pass", known=table),
        lambda: moderation.remove_table(engine, table_id),
    ):
        with pytest.raises(NotFound):
            attempt()
