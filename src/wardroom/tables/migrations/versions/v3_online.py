"""Named players, open seats, clocks and chat."""

revision = "3"
down_revision = "2"


def upgrade() -> None:
    pass
