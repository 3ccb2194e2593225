"""What is kept of a released record: a short digest of every state that it passes through."""

import hashlib
import json

ADDED_FIELDS = frozenset({"can_turn_in", "enough", "uncontrolled", "snowbound", "next_shots"})
"""Fields that states have gained since the release. A release may add fields, but not change or drop one."""


def without_added_fields(value):
    if isinstance(value, dict):
        return {key: without_added_fields(item) for key, item in value.items() if key not in ADDED_FIELDS}
    if isinstance(value, list | tuple):
        return [without_added_fields(item) for item in value]
    return value


def digest(state):
    text = json.dumps(without_added_fields(state), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def digests(game, states):
    """One for each state of a replay, and a last one for the orders that are open at its end."""
    open_orders = [[seat, sorted(game.legal(seat))] for seat in game.waiting]
    return [*map(digest, states), digest(open_orders)]
