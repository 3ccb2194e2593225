"""Each player's one address: asking for it, confirming it with a code, and stopping it."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from wardroom import WardroomError
from wardroom.tables.db.engine import transaction
from wardroom.tables.model import tokens, utc
from wardroom.tables.model.errors import NotFound
from wardroom.tables.notices.schema import addresses, requests

CODE_MINUTES = 30
CODE_GUESSES = 5
ASKED_BY_A_PLAYER = 5  # codes and tests, in an hour
CODES_TO_AN_ADDRESS = 5  # in a day, whoever asks
CODES_IN_ALL = 100  # in an hour
UNWANTED_DAYS = 30  # no codes go to an address for this long after its owner stops one
STOP_KEY_PATTERN = "^[0-9a-f]{32}$"


class TooOften(Exception):
    """Its text is one plain sentence."""


@dataclass(frozen=True, slots=True)
class Address:
    service: str
    address: str
    stop_key: str
    confirmed: bool


def read(connection: sa.Connection, player: str) -> Address | None:
    row = connection.execute(addresses.select().where(addresses.c.player_id == player)).first()
    return Address(row.service, row.address, row.stop_key, confirmed=row.code_hash is None) if row else None


class Addresses:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def of(self, player: str) -> Address | None:
        with transaction(self._engine) as connection:
            return read(connection, player)

    def allow_code(self, player: str, service: str, address: str) -> tuple[Address, str]:
        """Counts a code against the limits, and makes it. The player's address stays until `propose`."""
        asked = Address(service, address, secrets.token_hex(16), confirmed=False)
        here, code = requests.c.recipient == _recipient(asked), requests.c.state != "test"
        with transaction(self._engine) as connection:
            _note_request(connection, asked.stop_key, player, asked, "code")
            unwanted = _count(connection, timedelta(days=UNWANTED_DAYS), here, requests.c.state == "unwanted")
            if unwanted or _count(connection, timedelta(days=1), here, code) > CODES_TO_AN_ADDRESS:
                raise TooOften("That address has had too many codes lately, or has asked for no more.")
            if _count(connection, timedelta(hours=1), code) > CODES_IN_ALL:
                raise TooOften("This server has sent many codes lately. Try again in an hour.")
        return asked, f"{secrets.randbelow(10**6):06}"

    def propose(self, player: str, asked: Address, code: str) -> None:
        """Replaces the player's address with one whose code has been sent."""
        with transaction(self._engine) as connection:
            _take_turns(connection)
            _forget(connection, player)
            connection.execute(
                addresses.insert().values(
                    player_id=player,
                    service=asked.service,
                    address=asked.address,
                    stop_key=asked.stop_key,
                    code_hash=tokens.hashed(code),
                    guesses=0,
                    created=utc.now(),
                )
            )

    def confirm(self, player: str, code: str) -> None:
        guess = addresses.update().values(guesses=addresses.c.guesses + 1)
        guess = guess.where(
            addresses.c.player_id == player,
            addresses.c.code_hash.is_not(None),
            addresses.c.guesses < CODE_GUESSES,
            addresses.c.created > utc.now() - timedelta(minutes=CODE_MINUTES),
        )
        with transaction(self._engine) as connection:
            counted = connection.execute(guess).rowcount
            own = addresses.select().where(addresses.c.player_id == player)
            row = connection.execute(own).first() if counted else None
            if row and secrets.compare_digest(row.code_hash, tokens.hashed(code)):
                connection.execute(
                    addresses.update().where(addresses.c.player_id == player).values(code_hash=None)
                )
                connection.execute(
                    requests.update().where(requests.c.id == row.stop_key).values(state="confirmed")
                )
            found = read(connection, player)
        if found is None:
            raise NotFound("You have no address to confirm.")
        if not found.confirmed:  # raised after the commit, so that the guess counts
            raise WardroomError(
                "That is not the code."
                if row
                else "That code has run out, or has been guessed at too often. Ask for a new one."
            )

    def allow_test(self, player: str) -> Address:
        with transaction(self._engine) as connection:
            found = read(connection, player)
            if not (found and found.confirmed):
                raise NotFound("You have no confirmed address to test.")
            _note_request(connection, secrets.token_hex(16), player, found, "test")
        return found

    def remove(self, player: str) -> None:
        with transaction(self._engine) as connection:
            _take_turns(connection)
            _forget(connection, player)

    def stop(self, stop_key: str) -> bool:
        """For whoever got the message, however old. False if the key is not known, and so has stopped nothing.

        If the message was a code that nobody confirmed, they get no more codes.
        """
        this = requests.c.id == stop_key
        with transaction(self._engine) as connection:
            _take_turns(connection)
            asked = connection.execute(requests.select().where(this, requests.c.state != "test")).first()
            connection.execute(
                requests.update()
                .where(this, requests.c.state == "code")
                .values(state="unwanted", created=utc.now())
            )
            if player := connection.scalar(
                sa.select(addresses.c.player_id).where(addresses.c.stop_key == stop_key)
            ):
                _forget(connection, player)
            elif asked and (now := read(connection, asked.player_id)) and _recipient(now) == asked.recipient:
                _forget(connection, asked.player_id)  # the address has been added again, with another key
        return bool(player or asked)


def _forget(connection: sa.Connection, player: str) -> None:
    """Removes the player's address. Its key stays on record with the address's hash, since old messages hold it."""
    this = addresses.c.player_id == player
    if (row := connection.execute(addresses.select().where(this)).first()) is None:
        return
    connection.execute(addresses.delete().where(this))
    if row.code_hash is None and not connection.scalar(
        sa.select(sa.exists().where(requests.c.id == row.stop_key))
    ):
        recipient = _recipient(Address(row.service, row.address, row.stop_key, confirmed=True))
        kept = {"id": row.stop_key, "player_id": player, "recipient": recipient, "created": row.created}
        connection.execute(requests.insert(), {**kept, "state": "confirmed"})


def _take_turns(connection: sa.Connection) -> None:
    """So that two workers cannot both take the last of a limit. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"LOCK TABLE {requests.name}, {addresses.name} IN EXCLUSIVE MODE")


def _note_request(connection: sa.Connection, key: str, player: str, to: Address, state: str) -> None:
    _take_turns(connection)
    now = utc.now()
    old = requests.c.created <= now - timedelta(days=UNWANTED_DAYS)
    connection.execute(requests.delete().where(old, requests.c.state != "confirmed"))
    connection.execute(
        requests.insert().values(id=key, player_id=player, recipient=_recipient(to), state=state, created=now)
    )
    if _count(connection, timedelta(hours=1), requests.c.player_id == player) > ASKED_BY_A_PLAYER:
        raise TooOften(f"You can ask for {ASKED_BY_A_PLAYER} codes or tests in an hour. Try again later.")


def _count(connection: sa.Connection, within: timedelta, *where: sa.ColumnElement[bool]) -> int:
    query = sa.select(sa.func.count()).where(requests.c.created > utc.now() - within, *where)
    return connection.scalar(query) or 0


def _recipient(to: Address) -> str:
    """The same for the spellings that reach one mailbox at most hosts: any case, dots and `+label`."""
    name, _, domain = to.address.lower().partition("@")
    return tokens.hashed(f"{name.partition('+')[0].replace('.', '')}@{domain or to.service}")
