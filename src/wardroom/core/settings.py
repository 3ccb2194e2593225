"""Settings: the `name: value` lines of a record, and the options of `wardroom.new` in the same form."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from numbers import Integral
from typing import Any, NamedTuple

from wardroom.core.chance import SEED_LIMIT
from wardroom.core.errors import WardroomError, on_line
from wardroom.core.text import with_plain_dashes
from wardroom.core.words import one_of, quoted

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_SEED_RANGE = "A seed is a whole number from 0 to 2^256 - 1"


class Setting(NamedTuple):
    name: str
    value: str
    line: int | None = None


def from_options(options: Mapping[str, Any], repeated: Mapping[str, str]) -> list[Setting]:
    """Keyword options as settings, so that both are checked by the same code."""
    settings = []
    for name, value in options.items():
        if value is None:
            continue
        items = value if isinstance(value, list | tuple) else [value]
        words = [_as_text(name, item) for item in items]
        if name in repeated:
            settings += [Setting(repeated[name], word) for word in words]
        else:
            settings.append(Setting(name.replace("_", "-"), " ".join(words)))
    return settings


def _as_text(name: str, value: object) -> str:
    if isinstance(value, bool):
        return write_switch(value)
    if isinstance(value, str) or (isinstance(value, Integral) and abs(int(value)) < SEED_LIMIT):
        return str(value).strip(" ")
    raise WardroomError(f"The option {quoted(name)} takes text, a whole number, or true or false.")


def on_line_of(setting: Setting) -> AbstractContextManager[None]:
    return on_line(setting.line)


def read_settings(
    settings: Sequence[Setting], readers: Mapping[str, Callable[[str], Any]], repeated: Collection[str] = ()
) -> dict[str, Any]:
    """Each setting's value, read by its reader. The `repeated` ones give a list."""
    values: dict[str, Any] = {}
    for setting in settings:
        name = setting.name
        with on_line_of(setting):
            if name not in readers:
                raise WardroomError(
                    f"There is no setting {quoted(name)}. This game has {one_of(readers, 'and')}."
                )
            value = readers[name](with_plain_dashes(setting.value))
            if name in repeated:
                values.setdefault(name, []).append(value)
            elif values.setdefault(name, value) != value:
                raise WardroomError(f"The setting `{name}` is given twice, with different values. Keep one.")
    return values


def read_switch(text: str) -> bool:
    if text.lower() not in _SWITCHES:
        raise WardroomError(f"This setting is `on` or `off`, not {quoted(text)}.")
    return _SWITCHES[text.lower()]


def write_switch(on: bool) -> str:
    return "on" if on else "off"


def check_rules(version: object, newest: int) -> int:
    """The version of the rules for a new game. Like any option, it may be given as text."""
    if version is None:
        return newest
    text, known = _as_text("rules", version), [str(number) for number in range(1, newest + 1)]
    if text not in known:
        raise WardroomError(f"This game's rules have no version {quoted(text)}. Choose {one_of(known)}.")
    return int(text)


def read_seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 100):
        raise WardroomError(f"{_SEED_RANGE}, not {quoted(text)}.")
    return check_seed(int(text))


def check_seed(seed: object) -> int:
    """As a plain `int`, from any kind of integer, such as NumPy's."""
    if isinstance(seed, bool) or not isinstance(seed, Integral) or not 0 <= int(seed) < SEED_LIMIT:
        raise WardroomError(f"{_SEED_RANGE}.")
    return int(seed)
