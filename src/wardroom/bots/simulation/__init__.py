"""Batches of games between bots that may crash, stall or cheat the rules.

Every game is played in a child process (`child`), which a `Worker` watches. `local` and `cluster` only
choose where the workers run, so they give the same results.
"""
