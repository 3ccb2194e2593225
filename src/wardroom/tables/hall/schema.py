"""The hall's rows. No player's name is kept here: names are joined when a page is read."""

import sqlalchemy as sa

from wardroom.tables.db.schema import metadata

# A finished game, written with its last order, so that no page replays anything.
hall_games = sa.Table(
    "hall_games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),  # its table's, or for an upload the start of its fingerprint
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), unique=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False),  # ranked, daily or uploaded
    sa.Column("mode", sa.Text, nullable=False),  # solitaire or contact
    sa.Column("finished", sa.DateTime(timezone=True), nullable=False),  # or when it was uploaded
    sa.Column("points", sa.JSON, nullable=False),
    sa.Column("fingerprint", sa.Text, nullable=False, index=True),
    sa.Column("checksum", sa.Integer, nullable=False),  # a sum of these tells one set of games from another
    sa.Column("uploader_id", sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
    sa.Column("record", sa.Text),  # of an upload
    sa.Column("rules", sa.Integer, nullable=False, server_default="1"),  # their version
    sa.Index(None, "game", "source", "mode", "finished", "id"),
)

hall_seats = sa.Table(
    "hall_seats",
    metadata,
    sa.Column("game_id", sa.ForeignKey("hall_games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Text, nullable=False),
    sa.Column("player_id", sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
    sa.Column("ship", sa.Text, nullable=False),  # in Squadrons, the squadron
    sa.Column("ship_name", sa.Text, nullable=False),
    sa.Column("score", sa.Float, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
)

# A seat's all-around score, and its score in each event in which it has any.
hall_scores = sa.Table(
    "hall_scores",
    metadata,
    sa.Column("game_id", sa.ForeignKey("hall_games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("event", sa.Text, primary_key=True),
    sa.Column("score", sa.Float, nullable=False),
    sa.Index(None, "event", "score"),
)

daily_days = sa.Table(
    "daily_days",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),  # YYYY-MM-DD, in UTC
    sa.Column("ship", sa.Text, nullable=False),
    sa.Column("storm_seed", sa.Text, nullable=False),
    sa.Column("coach_seed", sa.Text, nullable=False),  # the coach's own ice dice
    sa.Column("coach_claimed", sa.DateTime(timezone=True)),  # when a worker began to play it
    sa.Column("coach_record", sa.Text),
    sa.Column("par", sa.Integer),
    sa.Column(
        "rules", sa.Integer, nullable=False, server_default="1"
    ),  # the newest version when it was drawn
)

# The key allows one try. It stays used up if the operator removes its table.
daily_tries = sa.Table(
    "daily_tries",
    metadata,
    sa.Column("day", sa.ForeignKey("daily_days.day"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="SET NULL"), unique=True),
)
