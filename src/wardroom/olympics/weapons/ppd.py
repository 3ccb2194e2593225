"""The plasmatic pulsar device: a pulse on each of several impulses, each splashing over three shields."""

from collections.abc import Iterator
from typing import NamedTuple

from wardroom.core.rules import Facts, Json, Step, Templates
from wardroom.core.words import counted
from wardroom.olympics.board.arcs import bears
from wardroom.olympics.combat.bearings import Unit, bearing, shield_facing, shields_toward
from wardroom.olympics.combat.cover import blur, divided
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.combat.gunnery import aim_at, is_behind_web, why_not_fire
from wardroom.olympics.combat.seekers import hurt
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Hit, Rink, Seeker, Ship
from wardroom.olympics.systems.base import Notes, ShipSystem
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.weapons.base import OVERLOAD_RANGE, TWO_DICE, Aim, Gun, Shot, hit_or_miss
from wardroom.olympics.weapons.catalog import weapon
from wardroom.olympics.weapons.charged import Charged

BEFORE_HELLBORES = -3


class Run(NamedTuple):
    mount: str
    target: str
    pulses: int
    """Those still to come."""
    locked: bool
    overloaded: bool
    last: int


class Runs(NamedTuple):
    runs: tuple[Run, ...] = ()


RUNS = Notes("ppd", Runs)


def _pulse_in_words(f: Facts) -> str:
    roll = f" and rolls {f['roll']}" if "roll" in f else ""
    result = f"{f['amount']} damage" if f["locked"] else "no lock"
    return f"{f['unit']}'s PPD pulses at {f['target']}, range {f['range']}{roll}: {result}."


_TEMPLATES: Templates = {
    "pulse": ("ppd", _pulse_in_words),
    "pulses-end": ("ppd", "{unit}'s PPD loses {target}, and its last pulses are wasted."),
}


class Pulsar(Charged):
    firing_modes = ("", "overload")
    standing_range = 10

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        """Its damage is that of the whole run, if the first pulse locks and the range holds."""
        if isinstance(topped := self.top_up(gun, mode), str):
            return topped
        load, battery = topped
        if not (hits_on := self.locks_on(aim, overloaded=bool(load))):
            return f"with that load it fires at ranges 4 to {OVERLOAD_RANGE if load else self.reach}"
        damage = self.data["pulses"][load or "standard"] * sum(
            self.look_up(self.data["splash"], aim.true, ())
        )
        return Shot(hit_or_miss(hits_on, damage, aim, TWO_DICE), battery=battery, load=load)

    def locks_on(self, aim: Aim, *, overloaded: bool) -> int:
        """0 if it is out of range."""
        if not self.column(aim.true) or (overloaded and aim.true > OVERLOAD_RANGE):
            return 0
        return int(self.look_up(self.data["hits_on"], aim.effective, 0))

    def deliver(self, fusillade: Fusillade) -> None:
        rink, ship, target = fusillade.rink, fusillade.ship, fusillade.unit
        for firing, roll, amount in zip(fusillade.firings, fusillade.rolls, fusillade.amounts, strict=True):
            pulses = self.data["pulses"][firing.shot.load or "standard"]
            run = Run(firing.mount, target.name, pulses, bool(amount), bool(firing.shot.load), rink.now)
            _keep(ship, self.pulse(rink, ship, target, run, {"roll": roll}))

    def pulse(self, rink: Rink, ship: Ship, target: Unit, run: Run, facts: Json) -> Run:
        aim = aim_at(rink, ship, target)
        divisor = blur(rink, target) if run.locked else 1
        total = 0
        if run.locked and isinstance(target, Seeker):
            total = sum(self.look_up(self.data["splash"], aim.true, ()))
            flight(target.kind).wound(rink, target, total, ship)
        elif run.locked and isinstance(target, Ship):
            facing, toward = shield_facing(rink, target, ship)
            volley = f"ppd {len(target.damage.hits)}"  # no other pulse of this impulse has this name
            for shield, damage in self._splash(target, facing, toward, aim.true):
                if damage := divided(damage, divisor):
                    target.damage.note_hit(
                        rink.now, Hit(shield, damage, toward, volley, BEFORE_HELLBORES), ship.as_source
                    )
                    total += damage
            facts = facts | {"shield": facing + 1}
        rink.tell(
            "pulse",
            unit=ship.name,
            target=target.name,
            weapon=self.id,
            range=aim.true,
            locked=run.locked,
            amount=total,
            **facts,
        )
        return run._replace(pulses=run.pulses - 1, last=rink.now)

    def _splash(self, target: Ship, facing: int, toward: float, hexes: int) -> Iterator[tuple[int, int]]:
        """On a boundary, the shield that other fire would hit takes the larger part."""
        others = [shield for shield in shields_toward(target, toward) if shield != facing]
        shields = [facing, *others] if others else [(facing + side) % 6 for side in (-1, 0, 1)]
        return zip(
            shields, self.look_up(self.data["boundary" if others else "splash"], hexes, ()), strict=True
        )


def _keep(ship: Ship, run: Run) -> None:
    if run.pulses:
        RUNS.put(ship, Runs((*RUNS.of(ship).runs, run)))


def _runs(ship: Ship) -> list[Run]:
    return [Run(*run) for run in RUNS.of(ship).runs]


def _pulse_again(rink: Rink) -> None:
    """Leaving its arc or its range ends a run. It rolls until it locks, and then hits without a roll."""
    struck = []
    for ship in rink.lineup:
        if not ship.shown or not (runs := _runs(ship)):
            continue
        RUNS.put(ship, Runs())
        for run in runs:
            if run.last == rink.now:
                _keep(ship, run)
                continue
            mount, target = ship.sheet.systems[run.mount], rink.on_rink(run.target)
            pulsar = weapon(mount.kind, ship.sheet.version)
            assert isinstance(pulsar, Pulsar)
            if not (
                target
                and ship.boxes[mount.id]
                and not why_not_fire(rink, ship)
                and not is_behind_web(rink, ship, target)
                and bears(mount.arc, bearing(ship, target))
                and (aim := aim_at(rink, ship, target)).own_web is None
                and (hits_on := pulsar.locks_on(aim, overloaded=run.overloaded))
            ):
                rink.tell("pulses-end", unit=ship.name, target=run.target)
                continue
            facts = {} if run.locked else {"roll": rink.roll("fire", ship.name, dice=2)}
            locked = run.locked or facts["roll"] + aim.heavy_shift <= hits_on
            _keep(ship, pulsar.pulse(rink, ship, target, run._replace(locked=locked), facts))
            struck.append(run.target)
    for name in struck:
        if name in rink.seekers:
            hurt(rink, rink.seekers[name], 0, "fire")


class Pulses(ShipSystem):
    id, name, rule, templates = "ppd", "PPD", "ppd", _TEMPLATES
    mounted = Pulsar

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield "pulses", _pulse_again

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        runs = _runs(ship)
        if not runs:
            return None
        return {
            "text": ", ".join(f"{counted(run.pulses, 'pulse')} to come at {run.target}" for run in runs),
            "targets": [run.target for run in runs],
        }


RULES, SYSTEM = Pulsar, Pulses()
