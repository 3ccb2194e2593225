"""What a lean view of the Olympics leaves out of its lists, because the page never reads it."""

from wardroom.core.rules import Json


def without_unread(view: Json) -> Json:
    """A table's view, with the same fields."""
    lean = view | {"sheets": {key: sheet | {"mounts": []} for key, sheet in view["sheets"].items()}}
    question = view["question"] and view["question"]["name"]
    if question == "energy":
        lean["legal"] = view["legal"][:1]  # the energy form asks for a preview instead
    elif question == "place":
        lean["legal"] = _one_for_each_hex(view["legal"])
    if not view["crowded"]:
        lean["own"] = {name: secrets | {"guns": []} for name, secrets in view["own"].items()}
    return lean


def _one_for_each_hex(placements: list[str]) -> list[str]:
    """Of orders such as `place 0113 B`. The page shows where a ship may start, and lets it face any way."""
    by_hex: dict[str, str] = {}
    for order in placements:
        _verb, at, *_ = order.split()
        by_hex.setdefault(at, order)
    return list(by_hex.values())
