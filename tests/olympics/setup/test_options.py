"""Section 10: the settings, and events of one's own."""

import json
from pathlib import Path

import pytest

import wardroom
from wardroom.core.settings import Setting, from_options
from wardroom.games import definition
from wardroom.olympics.board.hexes import label
from wardroom.olympics.setup.options import OPTION_READERS, Options
from wardroom.olympics.setup.presets import PRESETS
from wardroom.olympics.setup.settings import read_setup, write_setup

CHANGES = [
    {"start_distance": 3},
    {"reinforcement": 0},
    {"craft_points": "half"},
    {"biathlon": True},
    {"events": []},
    {"events": ["slalom", "hockey"]},
    {"own_events": ["luge gates 1023-1026 1420-1423", "spin most facing-changes 2 below 0110-4230"]},
    {"fighters_only": True, "ships": []},
    {"budget": 150},
    {"empires": ["gorn", "orion"]},
]


def set_up(**options):
    return read_setup(from_options({"ships": ["orion"]} | options, definition("olympics").repeated))


def record(*lines):
    return "\n".join(("game: olympics", "setup: free", "storms: off", *lines))


@pytest.mark.parametrize("options", CHANGES, ids=str)
def test_a_changed_setting_is_kept_and_is_not_standard(options):
    setup = set_up(**options)
    assert not setup.standard
    assert read_setup([Setting(*each) for each in write_setup(setup, secrets=False)]) == setup
    shown = setup.options._asdict()
    assert json.loads(json.dumps(shown)) == shown
    assert shown == Options()._asdict() | {name: options[name] for name in options if name != "ships"}


@pytest.mark.parametrize("preset", PRESETS, ids=lambda each: each.id)
def test_a_preset_sets_up_and_only_the_standard_one_is_standard(preset):
    setup = set_up(**preset.options._asdict(), ships=[] if preset.options.fighters_only else ["orion"])
    assert (setup.options, setup.standard) == (preset.options, preset.id == "standard")


def test_other_spellings_of_the_defaults_are_standard():
    assert set_up(events="ALL", empires="all", budget="none", fighters_only=False).standard
    assert set_up(events="hockey, slalom, bobsled, ski-jumping, figure-skating").standard


def test_the_start_distance_is_kept():
    ships = ["orion 0101 C", "gorn 0104 C"]
    assert wardroom.new("olympics", ships=ships, start_distance=3).waiting == ["Red", "Blue"]
    with pytest.raises(wardroom.WardroomError, match="at least 4 hexes"):
        wardroom.new("olympics", ships=ships, start_distance=4)


def test_only_the_chosen_events_have_poles():
    course = set_up(events=["bobsled"], biathlon=True).course
    assert sorted(map(label, course.poles)) == ["0614", "0616", "3312", "3314"]
    assert [(each.id, each.kind, each.rule, each.least, each.shortest_run) for each in course.events] == [
        ("bobsled", "gates", "7.3", 0, 0),
        ("biathlon", "targets", "7.7", 8, 24),
    ]


def test_a_game_of_craft_is_for_fighters_only():
    assert set_up(ships=["shuttle", "stinger-1"]).options.fighters_only
    assert [each.type for each in set_up(ships=[], fighters_only=True).entrants] == ["stinger-2"]


def test_a_budget_is_for_each_seat():
    setup = set_up(ships=["isc-ca", "tholian-ca seat Red", "hydran-lm"], budget=310)
    assert [setup.sheet_of(each).points for each in setup.entrants] == [185, 125, 195]


@pytest.mark.parametrize(
    ("lines", "event", "moment"),
    [
        (["event: luge gates 1023-1026 1420-1423", "1.00 Red energy speed 31", "1.07"], "luge", 7),
        (
            ["event: Curling NETS 1026 - 1023", "1.00 Red energy speed 31", "1.02 Red bump B 31", "1.05"],
            "curling",
            3,
        ),
        (
            [
                "event: twirl most facing-changes 1",
                "ice: off",
                "1.00 Red energy speed 4",
                "1.08 Red left",
                "1.32",
            ],
            "twirl",
            32,
        ),
        (["event: drift most moves-lost 2", "snow: 1024", "1.00 Red energy speed 4", "1.32"], "drift", 32),
    ],
)
def test_an_event_of_ones_own_is_scored(lines, event, moment):
    game = wardroom.load(record("ship: Red orion 0825 B", "puck: 0925", "events: none", *lines))
    assert [(each["event"], each["impulse"]) for each in game.view()["points"]] == [(event, moment)]
    assert wardroom.load(game.record()).scores == {"Red": 1}


def test_an_own_events_area_is_that_of_figure_skating():
    skating, own = set_up(
        events="figure-skating", own_events=["x most moves-lost 3 below 4230-0110"]
    ).course.events
    assert own.area == skating.area


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["start-distance: 41"], "from 0 to 40"),
        (["reinforcement: 201"], "from 0 to 200"),
        (["craft-points: full"], "none or half"),
        (["events: luge"], "must be bobsled"),
        (["events: biathlon"], "`biathlon: on`"),
        (["empires: borg"], "must be andromedan"),
        (["empires: orion", "ship: gorn"], "allows only orion"),
        (["ship: gorn-bc"], "set `budget` to 150"),
        (["budget: 299", "ship: gorn seat Red"], "Red has spent 300 points"),
        (["ship: shuttle"], "Ships and small craft cannot"),
        (["biathlon: on", "ship: Target gorn"], "no ship may be called target"),
        (["event: luge"], "An event is"),
        (["event: 9 gates 0101-0103"], "starts with a letter"),
        (["event: hockey nets 0101-0103"], "taken"),
        (["event: a laps 3"], "gates, nets, most or targets"),
        (["event: a gates 0101"], "two hexes with a hyphen"),
        (["event: a gates 0101-0203"], "one column"),
        (["event: a gates 0101-0131"], "0131"),
        (["event: a gates 0101-0103 0103-0105"], "overlap"),
        (["event: a gates " + " ".join(f"0{n}01-0{n}03" for n in range(1, 10))], "limit is 8"),
        (["event: a most kills 3"], "facing-changes, moves-lost, hexes-moved or sideslips"),
        (["event: a most moves-lost 0"], "from 1 to 100"),
        (["event: a most moves-lost 1 above 0110-4230"], "An event is"),
        (["event: a most moves-lost 1 below 0110-0130"], "different columns"),
        (["event: a nets 0101-0103", "event: A nets 0201-0203"], "Two events"),
        ([f"event: e{n} most moves-lost 1" for n in range(9)], "limit is 8"),
    ],
)
def test_a_wrong_setting_is_refused_on_its_line(lines, words):
    with pytest.raises(wardroom.RecordError, match=words) as refusal:
        wardroom.load(record("ship: Red orion", *lines))
    assert refusal.value.line == 4 + len(lines)


def test_a_ship_cannot_enter_a_game_for_fighters():
    with pytest.raises(wardroom.WardroomError, match="orion is a ship"):
        set_up(fighters_only=True)


def test_the_manual_has_every_setting_and_preset():
    page = (Path(__file__).parents[3] / "docs/rules/options.md").read_text("utf-8")
    wanted = [f"| `{name}` |" for name in OPTION_READERS] + [f"| {each.name} |" for each in PRESETS]
    assert [each for each in wanted if each not in page] == []
