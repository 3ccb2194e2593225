"""Meets, players who are bots, and tables whose maker does not play."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    _add_meets()
    _add_progress()
    _add_bots_and_hosts()


def _add_bots_and_hosts() -> None:
    op.add_column("players", sa.Column("bot", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("host", sa.Text))
    op.create_index("ix_tables_host", "tables", ["host"])


def _add_meets() -> None:
    op.add_column("tables", sa.Column("meet", sa.Text))
    op.create_table(
        "meets",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("organiser_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("format", sa.JSON, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("invitation", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("opens", sa.DateTime(timezone=True)),
        sa.Column("deadline", sa.DateTime(timezone=True)),
        sa.Column("closed", sa.DateTime(timezone=True)),
        sa.Column("ready_by", sa.Double),
        sa.Column("due", sa.DateTime(timezone=True)),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_meets"),
        sa.ForeignKeyConstraint(["organiser_id"], ["players.id"], name="fk_meets_organiser_id"),
    )
    op.create_table(
        "meet_entrants",
        sa.Column("meet_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("meet_id", "number", name="pk_meet_entrants"),
        sa.UniqueConstraint("meet_id", "player_id", name="uq_meet_entrants_meet_id_player_id"),
        _of_a_meet("meet_entrants"),
        _of_a_player("meet_entrants"),
    )
    op.create_table(
        "meet_games",
        sa.Column("meet_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("table_id", sa.Text),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("is_final", sa.Boolean, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("meet_id", "number", name="pk_meet_games"),
        sa.UniqueConstraint("table_id", name="uq_meet_games_table_id"),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="fk_meet_games_table_id", ondelete="SET NULL"
        ),
        _of_a_meet("meet_games"),
    )
    op.create_table(
        "meet_seats",
        sa.Column("meet_id", sa.Text, nullable=False),
        sa.Column("game", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("position", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("entrant", sa.Integer, nullable=False),
        sa.Column("seat", sa.Text, nullable=False),
        sa.Column("result", sa.JSON(none_as_null=True)),
        sa.PrimaryKeyConstraint("meet_id", "game", "position", name="pk_meet_seats"),
        sa.UniqueConstraint("meet_id", "round", "entrant", name="uq_meet_seats_meet_id_round_entrant"),
        _of_a_meet("meet_seats"),
    )
    op.create_table(
        "meet_medals",
        sa.Column("meet_id", sa.Text, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("event_name", sa.Text, nullable=False),
        sa.Column("medal", sa.Text, nullable=False),
        sa.Column("score", sa.Float, nullable=False),
        sa.PrimaryKeyConstraint("meet_id", "event", "player_id", name="pk_meet_medals"),
        _of_a_meet("meet_medals"),
        _of_a_player("meet_medals"),
    )
    op.create_table(
        "meet_notices",
        sa.Column("meet_id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("news", sa.Text, nullable=False),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due", sa.DateTime(timezone=True)),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("meet_id", "player_id", "news", name="pk_meet_notices"),
        _of_a_meet("meet_notices"),
        _of_a_player("meet_notices"),
    )
    for table, column in (
        ("meets", "organiser_id"),
        ("meets", "ready_by"),
        ("meets", "due"),
        ("meet_entrants", "player_id"),
        ("meet_medals", "player_id"),
        ("meet_notices", "due"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _add_progress() -> None:
    op.add_column("players", sa.Column("missed_idea", sa.Text))
    op.create_table(
        "passed_lessons",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("lesson", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "lesson", name="pk_passed_lessons"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_passed_lessons_player_id", ondelete="CASCADE"
        ),
    )


def _of_a_meet(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["meet_id"], ["meets.id"], name=f"fk_{table}_meet_id", ondelete="CASCADE")


def _of_a_player(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=f"fk_{table}_player_id")
