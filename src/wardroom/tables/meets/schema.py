"""A meet's rows, besides its own in `db/schema.py`. Names are joined when a page is read."""

import sqlalchemy as sa

from wardroom.tables.db.schema import metadata

meet_entrants = sa.Table(
    "meet_entrants",
    metadata,
    sa.Column("meet_id", sa.ForeignKey("meets.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),  # from 1, in order of entry
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("state", sa.Text, nullable=False),  # entered, withdrawn or removed
    sa.UniqueConstraint("meet_id", "player_id"),
)

# An attempt or a heat. The row outlives a table that the operator removes, so that the attempt stays used.
meet_games = sa.Table(
    "meet_games",
    metadata,
    sa.Column("meet_id", sa.ForeignKey("meets.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="SET NULL"), unique=True),
    sa.Column("round", sa.Integer, nullable=False),  # of an attempt, which of its entrant's it is
    sa.Column("is_final", sa.Boolean, nullable=False),
    sa.Column("state", sa.Text, nullable=False),  # playing, finished or void
)

# The result is written with the game's last order, so that standings replay nothing.
meet_seats = sa.Table(
    "meet_seats",
    metadata,
    sa.Column("meet_id", sa.ForeignKey("meets.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("entrant", sa.Integer, nullable=False),
    sa.Column("seat", sa.Text, nullable=False),
    sa.Column("result", sa.JSON(none_as_null=True)),  # `Result` or `GONE` in `model/meet.py`
    sa.UniqueConstraint("meet_id", "round", "entrant"),  # so no round or attempt can start twice
)

meet_medals = sa.Table(
    "meet_medals",
    metadata,
    sa.Column("meet_id", sa.ForeignKey("meets.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("event", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, index=True),
    sa.Column("event_name", sa.Text, nullable=False),
    sa.Column("medal", sa.Text, nullable=False),  # gold, silver or bronze
    sa.Column("score", sa.Float, nullable=False),
)

# The latest news that an entrant has yet to be sent, or the last that was.
meet_notices = sa.Table(
    "meet_notices",
    metadata,
    sa.Column("meet_id", sa.ForeignKey("meets.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("news", sa.Text, primary_key=True),  # round, deadline or result
    sa.Column("since", sa.DateTime(timezone=True), nullable=False),
    sa.Column("due", sa.DateTime(timezone=True), index=True),  # None once it is sent or given up
    sa.Column("tries", sa.Integer, nullable=False),
)
