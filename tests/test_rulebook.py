"""Every refusal and log entry cites a rule, and every rule that is cited has its heading in the rulebook."""

import ast
import random
import re
from functools import cache
from pathlib import Path

import pytest

import wardroom
from conformance import fleet_player
from conformance.playout import Playout
from wardroom.olympics.board.chart import TOP_SPEED, TURN_CATEGORIES, turn_modes
from wardroom.olympics.damage.internals import CHART
from wardroom.olympics.events.course import standard_course
from wardroom.olympics.fleet.sheets import fleet
from wardroom.olympics.rules import Olympics
from wardroom.olympics.systems.catalog import every_system
from wardroom.olympics.text.narration import _templates
from wardroom.olympics.text.orders import usage
from wardroom.squadrons.narration import _TEMPLATES
from wardroom.squadrons.orders import _USAGE
from wardroom.squadrons.rules import Squadrons

ROOT = Path(__file__).parents[1]
PAGES = {"olympics": ("olympics", "contact", "weapons", "systems", "versions"), "squadrons": ("squadrons",)}
TEMPLATES = {"olympics": _templates(), "squadrons": _TEMPLATES}
WHY = re.compile(r"\bwhy\(((?:[^()]|\([^()]*\))*)\)")
REFUSALS = {"WardroomError", "IllegalOrder", "MalformedOrder", "RecordError", "_refusal"}


@cache
def headings(game):
    """A rule goes by the first word of its heading, and a chapter by its number."""
    text = "".join(
        (ROOT / "docs" / "rules" / f"{page}.md").read_text("utf-8") for page in PAGES[game]
    ).lower()
    return set(re.findall(r"^### (\S+)", text, re.MULTILINE) + re.findall(r"^## (\d+)\.", text, re.MULTILINE))


@cache
def nodes_in(package):
    files = (Path(wardroom.__file__).parent / package).rglob("*.py")
    return [node for path in files for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def cited_in(node):
    """A refusal ends with its rule. Elsewhere a rule is so named, or paired with a sentence in a table."""
    if isinstance(node, ast.Call):
        last = node.args[1:][-1:] if getattr(node.func, "id", None) in REFUSALS else []
        last += node.args if getattr(node.func, "id", None) == "citing" else []
        return last + [each.value for each in node.keywords if each.arg == "rule"]
    if isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        return [value for key, value in pairs if getattr(key, "value", None) == "rule"]
    if isinstance(node, ast.Assign):
        name = getattr(node.targets[0], "id", None)
        if name in ("_WHEN", "_FIRST") and isinstance(node.value, ast.Dict):
            return [pair.elts[1] for pair in node.value.values]
        if name == "_RULE_OF":
            return node.value.values
        return [node.value] if name == "rule" else []
    return []


def constants(node):
    if isinstance(node, ast.IfExp):
        return constants(node.body) | constants(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def cited_by_python(game):
    rules = {rule for node in nodes_in(game) for each in cited_in(node) for rule in constants(each)}
    rules |= {rule for rule, _ in TEMPLATES[game].values()}
    whole = {"olympics": Olympics, "squadrons": Squadrons}[game]
    rules |= {whole.sequence_rule, whole.ending_rule}
    if game == "olympics":
        rules |= {each.rule for system in every_system() for each in (system, *system.flights)}
        rules |= {event.rule for event in standard_course().events}
    return rules - {None}


def cited_by_page(game):
    """A citation is "GAME/RULE". In a game's own folder, `rule="RULE"` is one too."""
    files = [path for path in (ROOT / "web" / "src").rglob("*.ts*") if ".test." not in path.name]
    rules = set()
    for path in [*files, ROOT / "docs" / "rules/diagrams.json"]:
        text = path.read_text("utf-8")
        rules.update(re.findall(rf'"{game}/([^"/]+)"', text))
        if game in path.relative_to(ROOT).parts:
            rules.update(re.findall(r' rule="([^"]+)"', text))
    return rules


def test_the_search_finds_refusals_log_entries_events_and_tooltips():
    assert {"6.3", "reverse", "2.2", "9.2", "breakdown", "7.6", "explosions"} <= cited_by_python("olympics")
    assert {"1.2", "1.6", "2.6"} <= cited_by_python("squadrons")
    assert {"turning", "5.2", "11"} <= cited_by_page("olympics")
    assert {"1.7", "2.5"} <= cited_by_page("squadrons")


@pytest.mark.parametrize("cited_by", [cited_by_python, cited_by_page])
@pytest.mark.parametrize("game", PAGES)
def test_a_cited_rule_has_a_heading(game, cited_by):
    assert cited_by(game) - headings(game) == set()


@pytest.mark.parametrize("game", PAGES)
def test_every_log_line_cites_a_rule(game):
    assert [kind for kind, (rule, telling) in TEMPLATES[game].items() if telling and not rule] == []


@pytest.mark.parametrize("package", ["core", *PAGES])
def test_every_illegal_order_cites_a_rule(package):
    calls = [node for node in nodes_in(package) if isinstance(node, ast.Call)]
    refusals = [call for call in calls if getattr(call.func, "id", None) == "IllegalOrder"]
    assert refusals
    assert [ast.unparse(call) for call in refusals if not cited_in(call)] == []


@pytest.mark.parametrize(
    ("order", "rule"),
    [
        ("energy speed 32", "speed"),
        ("energy speed 9, het x", "energy"),
        ("bump A 99", "8.2"),
        ("launch drone-iv at Nobody", "drones"),
        ("launch plasma-s", "plasma"),
        ("launch fighter at once please", "shuttles"),
        ("route ahead, esg 9", "esg"),
        ("dance", None),
    ],
)
def test_an_order_that_cannot_be_read_cites_the_rule_that_it_seems_to_be_about(order, rule):
    with pytest.raises(wardroom.MalformedOrder) as caught:
        wardroom.new("olympics", ships=["orion"]).apply("Red", order)
    assert caught.value.rule == rule


def test_so_does_an_order_in_squadrons():
    game = wardroom.new("squadrons")
    with pytest.raises(wardroom.MalformedOrder) as caught:
        game.apply(game.waiting[0], "move sideways")
    assert caught.value.rule == "1.3"


@pytest.mark.parametrize(("name", "verbs"), [("olympics", usage()), ("squadrons", _USAGE)], ids=PAGES)
def test_every_verb_has_a_rule_for_that(name, verbs):
    game = wardroom.new(name, **{"ships": ["orion"]} if name == "olympics" else {})
    for verb in verbs:
        with pytest.raises(wardroom.MalformedOrder) as caught:
            game.apply("Red", f"{verb} some old nonsense")
        assert caught.value.rule in headings(name), verb


def playouts(game):
    """Every tournament ship flies, and a few games have other options."""
    if game == "squadrons":
        return [Playout(game, seed, turns=3) for seed in range(4)]
    scrums = [fleet_player.scrum(random.Random(0), fleet()[first::6]) for first in range(6)]
    return [
        *(
            Playout("olympics-fleet", seed, turns=1, **each | {"budget": 400})
            for seed, each in enumerate(scrums)
        ),
        *(Playout(game, seed, turns=3) for seed in range(3)),
    ]


@pytest.mark.parametrize("name", PAGES)
def test_in_random_play_every_illegal_order_and_log_line_cites_a_rule_of_the_book(name):
    rng, seen, cited = random.Random(0), {}, {}
    for playout in playouts(name):
        for game in playout:
            seat = rng.choice(game.waiting * 3 + [*game.seats])
            for order in game.legal(seat):
                seen.setdefault(order.verb, {})[str(order)] = None
            for verb in rng.sample(sorted(seen), min(2, len(seen))):
                try:
                    game.copy().apply(seat, rng.choice([*seen[verb]]))
                except wardroom.IllegalOrder as error:
                    cited[error.rule] = str(error)
                except wardroom.MalformedOrder:
                    pass  # it names a unit of another game
        lines = [each for seat in game.seats for each in game.log(seat) if each["text"]]
        assert lines
        assert [each for each in lines if each["rule"] not in headings(name)] == []
    assert {rule: text for rule, text in cited.items() if rule not in headings(name)} == {}
    wanted = {
        "olympics": {"cloak", "drones", "esg", "plasma", "shuttles", "transporters"},
        "squadrons": {"1.3", "2.5"},
    }
    assert cited.keys() >= wanted[name]


@pytest.mark.parametrize("game", PAGES)
def test_every_tooltip_of_a_game_cites_a_rule(game):
    texts = [path.read_text("utf-8") for path in (ROOT / "web" / "src" / game).rglob("*.tsx")]
    tips = [tip for text in texts for tip in WHY.findall(text)]
    assert tips
    assert [tip for tip in tips if not re.search(rf'["`]{game}/|\brule\b|RULES', tip)] == []


@pytest.mark.parametrize("category", sorted(TURN_CATEGORIES.keys() - {"shuttle"}))
def test_the_table_of_turn_modes_is_the_engines(category):
    row = re.search(rf"category {category} \|(.*)", (ROOT / "docs" / "rules/olympics.md").read_text("utf-8"))[
        1
    ]
    spans = [list(map(int, cell.split("-"))) for cell in row.replace("|", " ").split()]
    modes = [mode for mode, span in enumerate(spans) for _ in range(span[0], span[-1] + 1)]
    assert modes == list(turn_modes(category)[1 : TOP_SPEED + 1])


CHART_WORDS = {
    "BRIDGE": "bridge",
    "FLAG": "flag bridge",
    "SENSOR": "sensor",
    "SCANNER": "scanner",
    "DAMCON": "damage control",
    "A_HULL": "aft hull",
    "F_HULL": "forward hull",
    "L_WARP": "left warp",
    "R_WARP": "right warp",
    "C_WARP": "centre warp",
    "ANY_WARP": "any warp",
    "TRANS": "transporter",
    "TRAC": "tractor",
    "SHUTTLE": "shuttle bay",
    "LAB": "lab",
    "DRONE": "drone",
    "PHASER": "phaser",
    "TORP": "torpedo",
    "ANY_WEAPON": "any weapon",
    "IMPULSE": "impulse",
    "BATT": "battery",
    "APR": "reactor",
    "PROBE": "probe",
    "CARGO": "cargo",
    "AUX": "auxiliary control",
    "EMER": "emergency bridge",
    "EXCESS": "excess damage",
}


def test_the_damage_allocation_chart_is_the_engines():
    page = (ROOT / "docs" / "rules" / "olympics.md").read_text("utf-8")
    section = page.partition("### Internals")[2].partition("\n#")[0]
    printed = {
        int(roll): [(cell.strip("*"), cell.startswith("**")) for cell in cells.split(", ")]
        for roll, cells in re.findall(r"^\| (\d+) \| (.*) \|$", section, re.MULTILINE)
    }
    assert printed == {roll: [(CHART_WORDS[hit], once) for hit, once in row] for roll, row in CHART.items()}
