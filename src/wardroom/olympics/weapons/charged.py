"""The two usual ways to arm a heavy weapon: a set price on each of some turns, or a store that is topped up."""

from collections.abc import Mapping
from typing import Any

from wardroom.core.words import counted
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.weapons.base import Bill, Gun, Weapon


class Charged(Weapon):
    """Its data has `arming`, a price for each turn; `hold`, if it can be held; and `last_turn`, a price by mode.

    A load that cannot be held, or that was armed in a mode, is lost at the next allocation. So is a half-armed one
    that is left alone. With no `arming` it is always loaded.
    """

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.steps = [POINT * points for points in data["arming"]]
        self.last_turn = {mode: POINT * points for mode, points in data.get("last_turn", {}).items()}
        self.hold: int | None = POINT * data["hold"] if "hold" in data else None
        self.arming_modes = ("", *self.last_turn) if self.steps else ()

    def loaded(self, gun: Gun) -> Gun:
        return gun._replace(rounds=self.rounds, stage=len(self.steps), energy=sum(self.steps))

    def is_armed(self, gun: Gun) -> bool:
        return gun.stage == len(self.steps) or not self.steps

    def is_charged(self, gun: Gun, capacitor: int) -> bool:
        return self.is_armed(gun)

    def holding_price(self, gun: Gun) -> int | None:
        """None if its load cannot be held."""
        return self.hold

    def is_loaded(self, gun: Gun) -> bool:
        return self.is_armed(gun) and self.holding_price(gun) is not None and not gun.load

    def lapses(self, gun: Gun) -> bool:
        return self.is_armed(gun) and not self.is_loaded(gun)

    def is_held(self, gun: Gun) -> bool:
        return self.is_loaded(gun) and bool(self.holding_price(gun))

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        """Ours: a first load lasts through turn 1, and a held one takes a mode by paying its last turn again."""
        if self.is_loaded(gun) or (first_turn and self.is_armed(gun)):
            if mode:
                return gun._replace(load=mode), Bill(arming=self.last_turn[mode])
            if mode is None and self.is_held(gun) and not keep:
                return gun.emptied(), Bill()
            return gun, Bill(holding=self.holding_price(gun) or 0)
        if mode is None or self.is_armed(gun):
            gun = gun.emptied()
        if mode is None:
            return gun, Bill()
        load = mode if gun.stage + 1 == len(self.steps) else ""
        price = self.last_turn[load] if load else self.steps[gun.stage]
        return gun._replace(stage=gun.stage + 1, energy=gun.energy + price, load=load), Bill(arming=price)

    def top_up(self, gun: Gun, mode: str) -> tuple[str, int] | str:
        """The load with which it would fire in this mode, and what the batteries must add. Or why it cannot."""
        if not self.steps:
            return "", 0
        if not self.is_armed(gun) and len(self.steps) > 1:
            return mended_by(
                f"arm {self.id}",
                f"it is not armed, which takes {counted(len(self.steps), 'turn')} of {{order}}",
            )
        paid = self.last_turn.get(gun.load, self.steps[-1]) if self.is_armed(gun) else 0
        price = self.last_turn.get(mode, self.steps[-1])
        return (gun.load, 0) if paid >= price else (mode if mode in self.last_turn else "", price - paid)

    def state(self, gun: Gun) -> str:
        if self.is_armed(gun):
            return {"": "armed", "overload": "overloaded"}.get(gun.load, gun.load)
        return f"arming, turn {gun.stage} of {len(self.steps)}" if gun.stage > 0 else "empty"


class Stored(Weapon):
    """Its data has `stores`. `arm` fills the store, or with `energy=N` adds that much. The charge keeps for free."""

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.room: int = POINT * data["stores"]
        self.arming_modes = ("", *(f"energy={points}" for points in range(1, data["stores"] + 1)))

    def loaded(self, gun: Gun) -> Gun:
        return gun._replace(energy=self.room)

    def is_loaded(self, gun: Gun) -> bool:
        return gun.energy == self.room

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        added = 0 if mode is None else min(self.room - gun.energy, energy_named(mode) or self.room)
        return gun._replace(energy=gun.energy + added), Bill(arming=added)

    def state(self, gun: Gun) -> str:
        return f"{gun.energy // POINT} of {self.room // POINT} stored" if gun.energy else "empty"


def energy_named(mode: str) -> int:
    """In a mode such as `energy=3`, or 0."""
    return POINT * int(mode.removeprefix("energy=") or 0)
