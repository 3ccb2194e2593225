"""Which seats have had a hint."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("hinted", sa.JSON, nullable=False, server_default="[]"))
