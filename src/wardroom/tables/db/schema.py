"""The database's tables. A change here needs a migration in `migrations/versions/`.

Any other table with rows that belong to a game must refer to `tables.id` with ON DELETE CASCADE, so that
`rows.delete_tables` takes them too. Names are read from `players` and never copied, so that one can be removed.
"""

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text),  # null until chosen, or once removed; not unique
    sa.Column("missed_idea", sa.Text),  # see `progress.py`
    sa.Column("bot", sa.Boolean, nullable=False, server_default=sa.false()),  # fixed: a program plays as it
)

passed_lessons = sa.Table(
    "passed_lessons",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("lesson", sa.Text, primary_key=True),  # or a puzzle's id
)

# See `removed_names.py`.
removed_names = sa.Table("removed_names", metadata, sa.Column("name_hash", sa.Text, primary_key=True))

player_tokens = sa.Table(
    "player_tokens",
    metadata,
    sa.Column("token_hash", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("heading", sa.Text, nullable=False),  # the record's settings, without the seed
    sa.Column("seed", sa.Text, nullable=False),  # in decimal, before any contribution
    sa.Column("seed_chosen", sa.Boolean, nullable=False),
    sa.Column("practice", sa.Boolean, nullable=False),
    sa.Column("ranked", sa.Boolean, nullable=False),
    sa.Column("bots", sa.JSON, nullable=False),  # each bot's name, by its seat
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    # Written with each public entry, so that a list of tables replays nothing.
    sa.Column("updated", sa.DateTime(timezone=True), nullable=False),
    sa.Column("over", sa.Boolean, nullable=False),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("scores", sa.JSON, nullable=False),
    sa.Column("waits_for_bot", sa.Boolean, nullable=False),
    sa.Column("hinted", sa.JSON, nullable=False, server_default="[]"),  # seats; a hint also clears `ranked`
    sa.Column("online", sa.JSON(none_as_null=True)),  # fixed: `terms.Online`
    sa.Column("sealed_until", sa.DateTime(timezone=True)),  # fixed: see `Terms`
    sa.Column("host", sa.Text, index=True),  # fixed: the maker of an online table who took no seat
    sa.Column("lesson", sa.Text),  # fixed: see `Terms`
    sa.Column(
        "status", sa.Text, nullable=False, server_default="playing"
    ),  # or gathering, over, cancelled, damaged
    sa.Column("later_bots", sa.JSON, nullable=False, server_default="{}"),  # seated since the table was made
    sa.Column("listing", sa.Text, index=True),  # the public list that it is in: open, watch or none
    sa.Column("awaited", sa.JSON, nullable=False, server_default="[]"),  # the seats whose move it is
    sa.Column("deadline", sa.Double, index=True),  # the uptime at which the first running clock runs out
    sa.Column("bots_claimed", sa.Double, index=True),  # Unix time until which a worker has the bots' move
    sa.Column("chat", sa.Integer, nullable=False, server_default="0"),  # grows with each change to the chat
    sa.Column("outcome", sa.JSON(none_as_null=True)),  # once it is over: `outcome.for_lists`
    sa.Column("damaged_at", sa.Double),  # the uptime at which it was found not to replay: see `damage.py`
    sa.Column("rules", sa.Integer, nullable=False, server_default="1"),  # fixed: the version in `heading`
    sa.Column("meet", sa.Text),  # fixed: see `Terms`
)

# People's seats. A bot's has no row, so no token or player can reach it.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("token_hash", sa.Text, nullable=False, unique=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), index=True),
    sa.Column("summary", sa.JSON, nullable=False),  # from this seat's view, written when a score changes
    sa.Column("invitation_hash", sa.Text),  # until somebody takes the seat
    sa.Column("seen", sa.Integer, nullable=False, server_default="0"),  # the first log id not yet looked at
)

# Append only. The columns after `table_id` are the fields of `entry.Entry`, and `created`.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("seat", sa.Text),
    sa.Column("decision", sa.Integer),
    sa.Column("given", sa.Text),
    sa.Column("public", sa.Boolean, nullable=False),
    sa.Column("lines", sa.Text, nullable=False),
    sa.Column("revealed", sa.Boolean, nullable=False),
    sa.Column("contribution", sa.Text),
    sa.Column("undoes", sa.Integer),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    sa.Column("details", sa.JSON(none_as_null=True)),
    sa.UniqueConstraint("table_id", "seat", "decision"),
)

messages = sa.Table(
    "messages",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Text, nullable=False),
    sa.Column("player_id", sa.ForeignKey("players.id")),
    sa.Column("key", sa.Text),  # chosen by the sender, to recognise a repeat
    sa.Column("text", sa.Text),  # null once removed
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
)

# A meet's close unseals its tables, so this row is here. Its others are in `meets/schema.py`.
meets = sa.Table(
    "meets",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("organiser_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("format", sa.JSON, nullable=False),  # fixed: `Format` in `meets/model/meet.py`
    sa.Column("seed", sa.Text, nullable=False),  # in decimal. The storms and the draws come from it
    sa.Column("invitation", sa.Text, nullable=False),  # in the clear, so that the organiser can send it again
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    sa.Column("opens", sa.DateTime(timezone=True)),  # null for heats that wait for the organiser's word
    sa.Column("deadline", sa.DateTime(timezone=True)),
    sa.Column("closed", sa.DateTime(timezone=True)),
    sa.Column("ready_by", sa.Double, index=True),  # the uptime at which the round's heats start, ready or not
    sa.Column("due", sa.DateTime(timezone=True), index=True),  # when a worker must next look at it
    sa.Column("changes", sa.Integer, nullable=False),  # every writer adds one first, so writers take turns
)

# One row, which the migration makes. See `uptime.py`.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("beat", sa.Double, nullable=False),  # Unix time
    sa.Column("seconds", sa.Double, nullable=False),  # the uptime at that beat
)
