"""Standing orders: when to wake the player, and what to do without asking."""

from typing import NamedTuple

from wardroom.core.errors import MalformedOrder
from wardroom.core.orders import Order
from wardroom.core.words import choice, one_of, quoted, whole
from wardroom.olympics.text.fire_orders import ALL, Names, read_weapon
from wardroom.olympics.weapons.catalog import kinds, weapon

FARTHEST_WATCH = 15
MOST_FIRE_RULES = 20
NEWS = ("reach", "puck", "launch", "tractor", "hit", "always")
SEEKERS = "seekers"


class FireRule(NamedTuple):
    weapon: str
    within: int
    target: str
    """A ship, SEEKERS, or "" for the nearest rival."""


class Standing(NamedTuple):
    rival: int | None = None
    """Wake when a rival comes this near for the first time in a turn."""
    seeker: int | None = None
    """Likewise for a seeker that chases this ship."""
    wake: tuple[str, ...] = ()
    fire: tuple[FireRule, ...] = ()
    defend: bool = False
    bid: int | None = None
    grab: bool = False
    bump: bool = False
    reinforce: bool = False


DEFAULT = Standing(rival=4, seeker=3, wake=("reach", "launch", "tractor"), defend=True)
"""What a ship follows along a route until its player says otherwise."""
_SWITCHES = ("defend", "grab", "bump", "reinforce")
_USAGE = (
    f"`wake rival HEXES`, `wake seeker HEXES`, {', '.join(f'`wake {kind}`' for kind in NEWS)}, "
    f"`fire WEAPON within HEXES [at TARGET]`, `bid POINTS`, {one_of(f'`{switch}`' for switch in _SWITCHES)}"
)


def standing_order(standing: Standing) -> Order:
    parts = [
        f"wake {name} {hexes}"
        for name in ("rival", "seeker")
        if (hexes := getattr(standing, name)) is not None
    ]
    parts += [f"wake {kind}" for kind in standing.wake]
    parts += [
        f"fire {kind} within {within}{f' at {target}' if target else ''}"
        for kind, within, target in standing.fire
    ]
    parts += [] if standing.bid is None else [f"bid {standing.bid}"]
    parts += [switch for switch in _SWITCHES if getattr(standing, switch)]
    return Order(f"orders {', '.join(parts) or 'none'}", standing)


def _read_kind(word: str) -> str:
    """A misspelt weapon would never fire, and nobody would be told."""
    return choice(read_weapon(word), "The weapon", (ALL, *(kind for kind in kinds() if weapon(kind).targets)))


def read_standing(text: str, names: Names) -> Order:
    """Read what follows the word `orders`. It replaces all earlier standing orders; `default` brings in the usual."""
    parts = [part.strip() for part in text.replace(";", ",").split(",")]
    standing = DEFAULT if "default" in parts else Standing()
    for part in parts:
        match part.split():
            case [] | ["none" | "default"]:
                pass
            case ["wake", "rival" | "seeker" as whom, hexes]:
                distance = whole(hexes, "The distance", 0, FARTHEST_WATCH)
                standing = (
                    standing._replace(rival=distance)
                    if whom == "rival"
                    else standing._replace(seeker=distance)
                )
            case ["wake", news] if news in NEWS:
                standing = standing._replace(
                    wake=tuple(kind for kind in NEWS if kind in (*standing.wake, news))
                )
            case ["fire", kind, "within", hexes, *rest] if not rest or (len(rest) == 2 and rest[0] == "at"):
                target = "" if not rest else SEEKERS if rest[1] == SEEKERS else names(rest[1])
                rule = FireRule(_read_kind(kind), whole(hexes, "The range", 0, 75), target)
                standing = standing._replace(fire=(*standing.fire, rule))
            case ["bid", points]:
                standing = standing._replace(bid=whole(points, "A bid", 0, 99))
            case [switch] if switch in _SWITCHES:
                standing = standing._replace(**{switch: True})  # type: ignore[arg-type]
            case _:
                raise MalformedOrder(
                    f"{quoted(part)} is not a standing order. They are {_USAGE}, with commas between.",
                    "standing",
                )
    if len(standing.fire) > MOST_FIRE_RULES:
        raise MalformedOrder(f"Standing orders have room for {MOST_FIRE_RULES} `fire` parts.", "standing")
    return standing_order(standing)
