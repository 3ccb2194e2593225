"""The notices' tables. A change here needs a migration in `migrations/versions/`."""

import sqlalchemy as sa

from wardroom.tables.db.schema import metadata

addresses = sa.Table(
    "notice_addresses",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("service", sa.Text, nullable=False),  # its name in the operator's file
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("stop_key", sa.Text, nullable=False, unique=True),  # in the clear, since each message holds it
    sa.Column("code_hash", sa.Text),  # None once the address is confirmed
    sa.Column("guesses", sa.Integer, nullable=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
)

# The codes and tests that players have lately asked for, to limit them. Removing an address keeps these.
# A confirmed one is kept for good, so that the stop link in an old message works if the address is added again.
requests = sa.Table(
    "notice_requests",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),  # of a code, the stop key that went with it
    sa.Column("player_id", sa.Text, nullable=False),
    sa.Column("recipient", sa.Text, nullable=False),  # a hash
    sa.Column("state", sa.Text, nullable=False),  # test, code, confirmed or unwanted
    sa.Column("created", sa.DateTime(timezone=True), nullable=False, index=True),
)

# A row for each seat that is being waited for.
waits = sa.Table(
    "notice_waits",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Text, primary_key=True),
    sa.Column("decision", sa.Integer, nullable=False),
    sa.Column("since", sa.DateTime(timezone=True), nullable=False),
    sa.Column("due", sa.DateTime(timezone=True), index=True),  # None once it is sent, dropped or given up
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("claim", sa.Text),  # of the latest try
)
