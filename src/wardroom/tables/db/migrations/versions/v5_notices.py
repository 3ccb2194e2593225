"""Notices by mail and chat."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "notice_addresses",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("stop_key", sa.Text, nullable=False),
        sa.Column("code_hash", sa.Text),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_notice_addresses"),
        sa.UniqueConstraint("stop_key", name="uq_notice_addresses_stop_key"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_notice_addresses_player_id", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "notice_requests",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("recipient", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_notice_requests"),
    )
    op.create_index("ix_notice_requests_created", "notice_requests", ["created"])
    op.create_table(
        "notice_waits",
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("seat", sa.Text, nullable=False),
        sa.Column("decision", sa.Integer, nullable=False),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due", sa.DateTime(timezone=True)),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("claim", sa.Text),
        sa.PrimaryKeyConstraint("table_id", "seat", name="pk_notice_waits"),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="fk_notice_waits_table_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_notice_waits_due", "notice_waits", ["due"])
