"""An allocation as the JSON of the page's energy form."""

import re
from collections.abc import Sized
from typing import Any, cast

from wardroom.core.errors import MalformedOrder
from wardroom.core.words import all_of, quoted
from wardroom.olympics.energy.allocation import Allocation, Arming
from wardroom.olympics.shapes.previews import EnergyForm
from wardroom.olympics.systems.catalog import energy_parts


def write_form(wanted: Allocation) -> EnergyForm:
    form = {
        name: list(value) if isinstance(value, tuple) else value for name, value in wanted._asdict().items()
    }
    changes = [{"impulse": impulse, "speed": speed} for impulse, speed in wanted.changes]
    arm = [arming._asdict() for arming in wanted.arm]
    return cast(EnergyForm, form | {"changes": changes, "arm": arm, "systems": dict(wanted.systems)})


def read_form(form: object) -> Allocation:
    """Only the shapes are checked here. The values go through the order's own text, like a typed one."""
    fields = {}
    for name, value in typed(form, dict, "form").items():
        if name not in Allocation._fields:
            raise MalformedOrder(f"The energy form has only these fields: {all_of(Allocation._fields)}.")
        default = Allocation._field_defaults[name]
        if name == "changes":
            changes = [typed(item, dict, name) for item in typed(value, list, name)]
            value = tuple(
                (typed(change.get("impulse"), int, name), typed(change.get("speed"), int, name))
                for change in changes
            )
        elif name == "arm":
            parts = [typed(item, dict, name) for item in typed(value, list, name)]
            kinds = {"weapon": str, "number": int, "mode": str}
            value = tuple(
                Arming(*(typed(part.get(key), kind, name) for key, kind in kinds.items())) for part in parts
            )
        elif name == "systems":
            parts_named = typed(value, dict, name)
            if unknown := [part_name for part_name in parts_named if part_name not in energy_parts()]:
                raise MalformedOrder(f"{quoted(unknown[0])} is not one of {all_of(energy_parts())}.")
            value = tuple(sorted((part, _words(text)) for part, text in parts_named.items()))
        elif isinstance(default, tuple):
            value = tuple(
                typed(item, str if name in ("double", "lose") else int, name)
                for item in typed(value, list, name)
            )
        elif value is not None or default is not None:
            value = typed(value, str if name == "repair" else int if default is None else type(default), name)
        fields[name] = value
    return Allocation(**fields)


def _words(text: object) -> str:
    """What follows a system's part. It may be a long list of names, but never a second part."""
    if not isinstance(text, str) or not re.fullmatch("[a-z0-9 -]{0,900}", text):
        raise MalformedOrder("Each of the energy form's `systems` holds a number or names, as text.")
    return text


def typed(value: Any, kind: type, name: str) -> Any:
    size = abs(value) // 1000 if isinstance(value, int) else len(value) if isinstance(value, Sized) else 0
    if type(value) is not kind or size > 40:
        raise MalformedOrder(f"The energy form's `{name}` does not hold a value of the right kind and size.")
    return value
