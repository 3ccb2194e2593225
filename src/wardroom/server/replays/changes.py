"""A frame as its change from the one before. `web/src/net/replays.ts` is the reverse.

`[VALUE]` puts a value in place, `[]` removes a field, and an object holds the changes to some fields or items.
"""

from typing import Any

Change = list[Any] | dict[str, "Change"]


def change_from(old: Any, new: Any) -> Change:
    if isinstance(old, dict) and isinstance(new, dict):
        # The order of fields can matter to the page, and new ones go at the end.
        kept = [name for name in old if name in new]
        if kept == list(new)[: len(kept)]:
            return {name: [] for name in old if name not in new} | _changed_fields(old, new)
    elif isinstance(old, list) and isinstance(new, list) and len(new) >= len(old):
        return _changed_fields(_by_place(old), _by_place(new))
    return [new]


def _changed_fields(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Change]:
    return {
        name: change_from(old[name], value) if name in old else [value]
        for name, value in new.items()
        if name not in old or old[name] != value
    }


def _by_place(items: list[Any]) -> dict[str, Any]:
    return {str(place): item for place, item in enumerate(items)}
