"""Each finished table's outcome, and the names that the operator has removed."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("tables", sa.Column("outcome", sa.JSON(none_as_null=True)))
    op.create_table(
        "removed_names",
        sa.Column("name_hash", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name_hash", name="pk_removed_names"),
    )
