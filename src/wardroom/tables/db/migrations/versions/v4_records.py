"""The hall of records and the daily challenge."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "hall_games",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("finished", sa.DateTime(timezone=True), nullable=False),
        sa.Column("points", sa.JSON, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sa.Column("uploader_id", sa.Text),
        sa.Column("record", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_hall_games"),
        _link("hall_games", "table_id", "tables.id", "CASCADE"),
        _link("hall_games", "uploader_id", "players.id", "SET NULL"),
        sa.UniqueConstraint("table_id", name="uq_hall_games_table_id"),
    )
    _index("hall_games", "fingerprint")
    _index("hall_games", "uploader_id")
    _index("hall_games", "game", "source", "mode", "finished", "id")
    op.create_table(
        "hall_seats",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("seat", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text),
        sa.Column("ship", sa.Text, nullable=False),
        sa.Column("ship_name", sa.Text, nullable=False),
        sa.Column("score", sa.Float, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "position", name="pk_hall_seats"),
        _link("hall_seats", "game_id", "hall_games.id", "CASCADE"),
        _link("hall_seats", "player_id", "players.id", "SET NULL"),
    )
    _index("hall_seats", "player_id")
    op.create_table(
        "hall_scores",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("event", sa.Text, nullable=False),
        sa.Column("score", sa.Float, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "position", "event", name="pk_hall_scores"),
        _link("hall_scores", "game_id", "hall_games.id", "CASCADE"),
    )
    _index("hall_scores", "event", "score")
    op.create_table(
        "daily_days",
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("ship", sa.Text, nullable=False),
        sa.Column("storm_seed", sa.Text, nullable=False),
        sa.Column("coach_seed", sa.Text, nullable=False),
        sa.Column("coach_claimed", sa.DateTime(timezone=True)),
        sa.Column("coach_record", sa.Text),
        sa.Column("par", sa.Integer),
        sa.PrimaryKeyConstraint("day", name="pk_daily_days"),
    )
    op.create_table(
        "daily_tries",
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.PrimaryKeyConstraint("day", "player_id", name="pk_daily_tries"),
        _link("daily_tries", "day", "daily_days.day", None),
        _link("daily_tries", "player_id", "players.id", "CASCADE"),
        _link("daily_tries", "table_id", "tables.id", "SET NULL"),
        sa.UniqueConstraint("table_id", name="uq_daily_tries_table_id"),
    )


def _link(table: str, column: str, target: str, on_delete: str | None) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [target], name=f"fk_{table}_{column}", ondelete=on_delete)


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))
