"""The hall of records and the daily challenge."""

revision = "4"
down_revision = "3"


def upgrade() -> None:
    pass
