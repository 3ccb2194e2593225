"""A player's own ship: reading its file, checking it, and keeping it in a record."""
