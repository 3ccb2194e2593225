"""Short Winter Olympics records for the rules tests.

Unless a test says otherwise, Red is an Orion at the foot of column 26, facing up 29 hexes of bare ice,
with no storms and the puck far away. Speed 8 moves on every fourth impulse, 16 on every second, and 31
on all but the first.

A record has the newest rules. `rules=1` plays it under version 1, and `@both_versions` gives a test each in turn.
"""

import re
from fractions import Fraction

import pytest

import wardroom
from wardroom.core.replay import follow
from wardroom.games import watch
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.state import Hit
from wardroom.olympics.versions.rulings import NEWEST, VERSIONS

DEFAULTS = {"rules": NEWEST, "ship": "orion 2630 A", "puck": "0101", "setup": "free", "storms": "off"}
FEDERATION = "federation 2630 A"
CRUISE = "1.00 Red energy speed 16"
FLAT_OUT = "1.00 Red energy speed 31"
GRAB = "1.01 Red tractor puck"
FULL_SHIELDS = [30, 30, 24, 24, 24, 30]

both_versions = pytest.mark.parametrize("rules", VERSIONS)


class Run:
    """A record that has been played. A moment such as "1.05" picks the state after that impulse."""

    def __init__(self, game, frames=()):
        self.game = game
        self.frames = {moment_of(frame): frame for frame in frames}

    def state(self, moment=None):
        return self.frames[moment] if moment else self.game.view("Red")

    def ship(self, moment=None):
        return self.state(moment)["units"]["Red"]

    def unit(self, name, moment=None):
        return self.state(moment)["units"][name]

    def hexes(self, moment=None):
        """Where the ships are."""
        units = self.state(moment)["units"].values()
        return " ".join(each["hex"] for each in units if each["kind"] == "ship")

    def links(self, moment=None):
        return [(each["holder"], each["target"]) for each in self.state(moment)["links"]]

    def secrets(self, name):
        return self.game.view(name)["own"][name]

    def loads(self, system):
        return sorted(gun["load"] for gun in self.own["guns"] if gun["system"] == system)

    def facts(self, kind, *names):
        return [tuple(entry.get(name) for name in names) for entry in self.log(kind)]

    def place(self, moment=None):
        return "{hex} {facing}".format_map(self.ship(moment))

    def puck(self, moment=None):
        return self.state(moment)["units"]["puck"]

    def progress(self, event, moment=None):
        return self.state(moment)["progress"][event]

    @property
    def own(self):
        return self.state()["own"]["Red"]

    @property
    def points(self):
        return [(moment_of(point), point["event"]) for point in self.state()["points"]]

    def log(self, kind):
        return [entry for entry in self.game.log("Red") if entry["kind"] == kind]

    def when(self, kind):
        return [moment_of(entry) for entry in self.log(kind)]

    def moves(self, turn=1):
        """The impulses on which Red moved or turned."""
        return [each["impulse"] for each in self.log("move") if (each["unit"], each["turn"]) == ("Red", turn)]

    def lost_boxes(self):
        sheet = self.state()["sheets"][self.ship()["type"]]
        lost = {
            system["id"]: system["boxes"] - self.ship()["boxes"][system["id"]] for system in sheet["systems"]
        }
        return {system: count for system, count in lost.items() if count}


def moment_of(entry):
    return f"{entry['turn']}.{entry['impulse']:02}"


def record(*lines, **settings):
    """A setting of None is left out."""
    heading = [f"{name}: {value}" for name, value in (DEFAULTS | settings).items() if value is not None]
    return "\n".join(["game: olympics", *heading, *lines])


def play(*lines, worn=None, **settings):
    """`worn` sets the ship's fields and boxes before turn 1. Such a run has only its last state."""
    if worn is None:
        return Run(*watch(record(*lines, **settings)))
    game = wardroom.load(record(**settings))
    wear(game._state.ships["Red"], worn)
    follow(game, "\n".join(lines))
    return Run(game)


def wear(ship, worn):
    for name, value in worn.items():
        if name in ship.boxes:
            ship.boxes[name] = value
        else:
            parts = (ship, ship.helm, ship.motion, ship.tractors, ship.damage, ship.repairs)
            setattr(next(part for part in parts if hasattr(part, name)), name, value)
    ship.battery = ship.boxes["battery"] * POINT


def assert_refused(*lines, rule, saying, worn=None, **settings):
    """The last line is refused, with its number, this rule and these words."""
    with pytest.raises(wardroom.RecordError) as caught:
        play(*lines, worn=worn, **settings)
    number = len(lines if worn else record(*lines, **settings).splitlines())
    assert str(caught.value).startswith(f"line {number}: ")
    assert (caught.value.line, caught.value.rule) == (number, rule)
    for words in [saying] if isinstance(saying, str) else saying:
        assert words in str(caught.value)


def cost(*lines, **settings):
    """What the last line, an energy order, costs: read from the refusal when 100 more is added to it."""
    with pytest.raises(wardroom.RecordError) as caught:
        play(*lines[:-1], f"{lines[-1]}, tractor 100", **settings)
    return energy_in(str(caught.value)) - 100


def energy_in(refused):
    return sum(map(Fraction, re.search(r"needs ([0-9 /]+) energy", refused)[1].split()))


def struck(shield, damage, **worn):
    """A `worn` ship with a hit noted on a shield, which it takes on 1.01."""
    return {"hits": (Hit(shield - 1, damage, 60 * (shield - 1)),), **worn}


def stacked(centre, snowballs):
    """The `snow` setting for a drift of twice this strength."""
    return " ".join([centre] * snowballs)


def spins(first, faces):
    """Facing dice for successive impulses of turn 1."""
    return [f"1.{impulse:02} roll facing Red {face}" for impulse, face in enumerate(faces, first)]


# Several ships


def contact(ships, *lines, worn=None, **settings):
    """`ships` are Red, Blue and Green, as in "federation 2220 A, orion 2218 D". With no energy line one sits still.

    `worn` sets fields and boxes by ship, and such a run has only its last state.
    """
    heading = record(*(f"ship: {each}" for each in ships.split(", ")), **{"ship": None} | settings)
    if worn is None:
        return Run(*watch("\n".join([heading, *lines])))
    game = wardroom.load(heading)
    for name, changes in worn.items():
        wear(game._state.ships[name], changes)
    follow(game, "\n".join(lines))
    return Run(game)


def refusal(ships, *lines, **settings):
    """Why the last line of a contact record is refused."""
    contact(ships, *lines[:-1], **settings)
    with pytest.raises(wardroom.RecordError) as caught:
        contact(ships, *lines, **settings)
    return str(caught.value)


def doomed():
    """A `worn` Orion with no shields, and nothing that a damage roll of 7 can take."""
    boxes = sheet("orion").systems.values()
    return {"shields": (0,) * 6, "guns": (), **{each.id: 0 for each in boxes if each.group != "control"}}
