"""Named players, open seats, clocks and chat."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("players", sa.Column("name", sa.Text))
    op.create_index("ix_player_tokens_player_id", "player_tokens", ["player_id"])
    op.add_column("seats", sa.Column("invitation_hash", sa.Text))
    op.add_column("seats", sa.Column("seen", sa.Integer, nullable=False, server_default="0"))
    op.add_column("entries", sa.Column("details", sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("online", sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("sealed_until", sa.DateTime(timezone=True)))
    op.add_column("tables", sa.Column("status", sa.Text, nullable=False, server_default="playing"))
    op.add_column("tables", sa.Column("later_bots", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("tables", sa.Column("listing", sa.Text))
    op.add_column("tables", sa.Column("awaited", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("tables", sa.Column("deadline", sa.Double))
    op.add_column("tables", sa.Column("bots_claimed", sa.Double))
    op.add_column("tables", sa.Column("chat", sa.Integer, nullable=False, server_default="0"))
    for column in ("listing", "deadline", "bots_claimed"):
        op.create_index(f"ix_tables_{column}", "tables", [column])
    op.create_table(
        "messages",
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("seat", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text),
        sa.Column("key", sa.Text),
        sa.Column("text", sa.Text),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_messages"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_messages_table_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_messages_player_id"),
    )
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("beat", sa.Double, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_uptime"),
    )
    op.bulk_insert(uptime, [{"id": 1, "beat": 0.0, "seconds": 0.0}])
    _fill_in_standing()


def _fill_in_standing() -> None:
    """The last line of a table's last entry names the seats that it waits for, unless that was an undo."""
    tables = sa.table("tables", *map(sa.column, ("id", "over", "status")), sa.column("awaited", sa.JSON))
    entries = sa.table("entries", *map(sa.column, ("table_id", "sequence", "kind", "seat", "lines")))
    connection = op.get_bind()
    connection.execute(tables.update().where(tables.c.over).values(status="over"))
    for table_id in connection.scalars(sa.select(tables.c.id).where(tables.c.status == "playing")).all():
        last = connection.execute(
            sa.select(entries.c.seat, entries.c.lines)
            .where(entries.c.table_id == table_id, entries.c.kind != "hint")
            .order_by(entries.c.sequence.desc())
            .limit(1)
        ).one()
        awaited = last.lines.splitlines()[-1].split()[3:] if last.lines else [last.seat]
        connection.execute(tables.update().where(tables.c.id == table_id).values(awaited=awaited))
