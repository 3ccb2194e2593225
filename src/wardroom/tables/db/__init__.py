"""The database: its schema and migrations, and reading and writing one table's rows."""
