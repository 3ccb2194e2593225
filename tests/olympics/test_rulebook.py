"""Every rule that a refusal or a log entry can cite has its heading in the rulebook."""

import ast
import re
from pathlib import Path

import pytest

import wardroom.olympics
from wardroom.olympics.events.course import standard_course
from wardroom.olympics.systems.catalog import every_system

DOCS = Path(__file__).parents[2] / "docs"
RULEBOOK = "".join(
    (DOCS / page).read_text(encoding="utf-8")
    for page in ("rules.md", "contact.md", "weapons.md", "systems.md")
)
REFUSALS = {"WardroomError", "IllegalOrder", "MalformedOrder", "RecordError", "_refusal"}


def cited_in(node):
    """A refusal ends with its rule, and the tables of sentences pair each with one."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) in REFUSALS:
        return node.args[1:][-1:] + [each.value for each in node.keywords if each.arg == "rule"]
    if isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Dict):
        name = ast.unparse(node.target if isinstance(node, ast.AnnAssign) else node.targets[0])
        if name.endswith("_TELLINGS") or name in ("_WHEN", "_FIRST"):
            pairs = [each for each in node.value.values if isinstance(each, ast.Tuple)]
            return [pair.elts[0 if name.endswith("_TELLINGS") else 1] for pair in pairs]
    return []


def cited_rules():
    files = Path(wardroom.olympics.__file__).parent.rglob("*.py")
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    rules = {each.value for node in nodes for each in cited_in(node) if isinstance(each, ast.Constant)}
    rules |= {each.rule for system in every_system() for each in (system, *system.flights)}
    return sorted((rules | {event.rule for event in standard_course().events}) - {None})


def test_the_search_finds_refusals_log_entries_and_events():
    assert {"6.3", "reverse", "2.2", "9.2", "breakdown", "7.6", "explosions"} <= set(cited_rules())


@pytest.mark.parametrize("rule", cited_rules())
def test_a_cited_rule_has_a_heading(rule):
    assert rule in re.findall(r"^### (\S+)", RULEBOOK.lower(), re.MULTILINE)
