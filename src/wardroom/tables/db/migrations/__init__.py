"""Alembic's scripts. `database.open_database` runs them."""
