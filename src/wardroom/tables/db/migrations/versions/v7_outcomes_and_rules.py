"""Tables' outcomes, versions of the rules, damaged tables, and the names that the operator has removed."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("tables", sa.Column("outcome", sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("damaged_at", sa.Double))
    for table in ("tables", "hall_games", "daily_days"):  # all that is stored so far has version 1
        op.add_column(table, sa.Column("rules", sa.Integer, nullable=False, server_default="1"))
    op.create_table(
        "removed_names",
        sa.Column("name_hash", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name_hash", name="pk_removed_names"),
    )
