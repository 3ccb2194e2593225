"""Notices by mail and chat."""

revision = "5"
down_revision = "4"


def upgrade() -> None:
    pass
