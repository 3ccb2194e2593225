"""Sets of options that a set-up page offers by name."""

from typing import NamedTuple

from wardroom.olympics.setup.options import Options


class Preset(NamedTuple):
    id: str
    name: str
    blurb: str
    options: Options


PRESETS = (
    Preset("standard", "Standard", "The scenario as written. Only this counts for records.", Options()),
    Preset(
        "clear-day",
        "Clear day",
        "Three turns with no ice and no snow, to learn the course.",
        Options(turns=3, ice=False, storms=False, events=("bobsled", "slalom", "hockey", "figure-skating")),
    ),
    Preset(
        "full-programme",
        "Full programme",
        "All five events and the biathlon. Shuttles and fighters score a half.",
        Options(biathlon=True, craft_points="half"),
    ),
    Preset(
        "hockey-night",
        "Hockey night",
        "Eight turns of hockey alone, with half the free reinforcement, so that checks come easily.",
        Options(turns=8, storms=False, reinforcement=10, events=("hockey",)),
    ),
    Preset(
        "fighters",
        "Fighters only",
        "Eight turns in small craft, which are too slow for the bobsled and slalom.",
        Options(turns=8, fighters_only=True, events=("hockey", "figure-skating", "ski-jumping")),
    ),
    Preset("open-class", "Open class", "Each seat buys any ships for up to 300 points.", Options(budget=300)),
)
