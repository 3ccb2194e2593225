"""Hints, reviews and the coach's own games, as short jobs. Only running a job imports the compiled search."""
