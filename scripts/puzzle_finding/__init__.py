"""The two halves of `find_puzzles.py`, one for each game."""
