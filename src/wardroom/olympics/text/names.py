"""What sentences call the things that ships launch. Orders need an id, `Gold.s1`, but a reader needs "Gold's drone"."""

import re
from collections.abc import Mapping

from wardroom.core.state import Happening
from wardroom.olympics.state import Rink, disguised
from wardroom.olympics.systems.catalog import flight

NAMING_KINDS = frozenset({"launch", "craft-launch", "pilot"})
_ID = re.compile(r"\S+\.s\d+")


def seeker_name(owner: str, title: str) -> str:
    return f"{owner}'s {title}"


def craft_name(unit: str, sheet_id: str) -> str:
    """One with a pilot keeps its number, since it is steered and scores by itself."""
    mother, _, number = unit.partition(".s")
    return f"{mother}'s {'shuttle' if sheet_id == 'shuttle' else 'fighter'} {number}"


def names_on(rink: Rink) -> dict[str, str]:
    """By id, each craft, and each seeker as it seems."""
    names = {ship.name: craft_name(ship.name, ship.sheet.id) for ship in rink.ships.values() if ship.mother}
    for seeker in map(disguised, rink.seekers.values()):
        names[seeker.name] = seeker_name(seeker.owner, flight(seeker.kind).title(seeker))
    return names


def names_given_in(happening: Happening) -> dict[str, str]:
    """By id, what the log calls a unit from an entry of the NAMING_KINDS on."""
    facts = happening.facts
    match happening.kind:
        case "launch":
            return {facts["seeker"]: seeker_name(facts["seeker"].partition(".")[0], facts["what"])}
        case "craft-launch":
            return {facts["seeker"]: craft_name(facts["seeker"], facts["what"])}
    return {facts["unit"]: craft_name(facts["unit"], "shuttle")}


def with_names(text: str, names: Mapping[str, str]) -> str:
    return _ID.sub(lambda found: names.get(found[0], found[0]), text) if names else text
