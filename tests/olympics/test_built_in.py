"""A record names ships, weapons and events only by its `rules:` version, so a version's figures may never change.

If this fails, do not update it: new figures need a new version, with these kept in an overlay for stored games.
Wording may change. A new file, or a new event of ours, gets a pin of its own.
"""

import json
import tomllib
from hashlib import sha256
from pathlib import Path

import pytest

import wardroom.olympics
from wardroom.olympics.events.lines import read_event
from wardroom.olympics.versions import overlays
from wardroom.olympics.versions.rulings import VERSIONS

FOLDER = Path(wardroom.olympics.__file__).parent
WORDING = {"name", "blurb", "sourced", "reconstructed", "goal"}
VERSION_1 = {
    "events/standard.toml": "483495f0baca",
    "fleet/ships/andromedan.toml": "62d5a981072d",
    "fleet/ships/craft/shuttle.toml": "d145d31bfe64",
    "fleet/ships/craft/stinger-1.toml": "df7277aba2ea",
    "fleet/ships/craft/stinger-2.toml": "8d03feb8d850",
    "fleet/ships/extra/federation-cc.toml": "d909c6ba169b",
    "fleet/ships/extra/gorn-bc.toml": "66b4b716decf",
    "fleet/ships/extra/hydran-lm.toml": "3bc6b6e3b2f9",
    "fleet/ships/extra/isc-ca.toml": "0cba9846d135",
    "fleet/ships/extra/klingon-d7l.toml": "29ce57dac200",
    "fleet/ships/extra/kzinti-cc.toml": "af64e9063136",
    "fleet/ships/extra/lyran-cc.toml": "28c6bda2f4c1",
    "fleet/ships/extra/romulan-king-eagle-line.toml": "cc459ccdd11c",
    "fleet/ships/extra/romulan-kr-refit.toml": "2d441e68bd5a",
    "fleet/ships/extra/tholian-ca.toml": "0611f23b26c1",
    "fleet/ships/federation.toml": "592fe0178ebd",
    "fleet/ships/gorn.toml": "69182e210afc",
    "fleet/ships/hydran.toml": "f54c84befb2d",
    "fleet/ships/isc.toml": "c1d1a4babeba",
    "fleet/ships/klingon.toml": "22e6b9811e30",
    "fleet/ships/kzinti.toml": "5cda26c72731",
    "fleet/ships/ldr.toml": "0dac43671638",
    "fleet/ships/lyran.toml": "9c6abc78fc4b",
    "fleet/ships/neo-tholian.toml": "cc8656d2e80d",
    "fleet/ships/orion.toml": "e867f6b08971",
    "fleet/ships/romulan-firehawk.toml": "eff4b3bfd032",
    "fleet/ships/romulan-king-eagle.toml": "296763d4fbb7",
    "fleet/ships/romulan-kr.toml": "b86ced8f69f3",
    "fleet/ships/seltorian.toml": "1d0535523807",
    "fleet/ships/tholian.toml": "2bb37a328625",
    "fleet/ships/wyn-aux.toml": "632663e98267",
    "fleet/ships/wyn-shark.toml": "6717cdce1b03",
    "weapons/data/anti-drone.toml": "156870dd83a6",
    "weapons/data/displacement.toml": "eab53c4b52c7",
    "weapons/data/disruptor.toml": "f01c66f5f249",
    "weapons/data/esg.toml": "e87a1886a877",
    "weapons/data/fighter-fusion.toml": "66254fb278a9",
    "weapons/data/fusion.toml": "73839e031eee",
    "weapons/data/hellbore.toml": "c7bfda529603",
    "weapons/data/particle-cannon.toml": "cd76c3af078f",
    "weapons/data/phaser-1.toml": "d52c684f1d41",
    "weapons/data/phaser-2.toml": "e4551cc2186d",
    "weapons/data/phaser-3.toml": "2bbe2fec0455",
    "weapons/data/phaser-g.toml": "56574c087624",
    "weapons/data/photon.toml": "9b81a1d1a82b",
    "weapons/data/plasma-d.toml": "e051a4e53c97",
    "weapons/data/plasma-f.toml": "6bd08c442e45",
    "weapons/data/plasma-g.toml": "4a54c53534a0",
    "weapons/data/plasma-r.toml": "45a616e7a701",
    "weapons/data/plasma-s.toml": "6f95be140253",
    "weapons/data/ppd.toml": "44b6b3256901",
    "weapons/data/rack-a.toml": "4065b0fe5b27",
    "weapons/data/rack-b.toml": "e19116f109fb",
    "weapons/data/rack-c.toml": "7f2fe7156180",
    "weapons/data/snare.toml": "2f175cd02b14",
    "weapons/data/tr-heavy.toml": "8a2cdc27659b",
    "weapons/data/tr-light.toml": "e2e8f24342c8",
    "weapons/data/web-breaker.toml": "966c694bbc0d",
    "weapons/data/web-caster.toml": "f56c47fe1652",
}
VERSION_2 = VERSION_1 | {
    "fleet/ships/orion.toml": "80ab4bf41616",
    "fleet/ships/wyn-aux.toml": "98270bf0b1a6",
    "fleet/ships/wyn-shark.toml": "2cbf3ec19f8e",
    "weapons/data/plasma-d.toml": "b8fe60dcc8e6",
}
PINS = {1: VERSION_1, 2: VERSION_2}
EXTRA_EVENTS = {
    "giant-slalom": "bdf6ff107c7b",
    "speed-skating": "e3d74b2a6a16",
    "ice-dancing": "e37f72b94eec",
}


def figures(data):
    """In the file's own order, which settles ties such as which of two like boxes is lost."""
    return [
        [key, figures(value) if isinstance(value, dict) else value]
        for key, value in data.items()
        if key not in WORDING
    ]


def spelled_out(entry):
    """What the reader makes of an event's line, in the fields under which it was pinned."""
    event = read_event(entry["line"])
    fields = {
        "rule": event.rule,
        "kind": event.kind,
        "gates": [f"{top:04}-{bottom:04}" for top, bottom in event.gates],
        "ordered": event.ordered,
        "measure": event.measure,
        "least": event.least,
        **({event.bounds.shape: f"{event.bounds.left:04}-{event.bounds.right:04}"} if event.bounds else {}),
        "shortest_run": event.shortest_run,
        "record_1998": entry.get("record_1998"),
    }
    return event.id, {key: value for key, value in fields.items() if value}


def digest(name, version):
    data = overlays.figures_in(FOLDER / name, version)
    if "events" in data:
        data["events"] = dict(map(spelled_out, data["events"]))
    if "biathlon" in data:
        data["optional"] = dict([spelled_out(data.pop("biathlon"))])
    return hashed(data)


def hashed(data):
    return sha256(json.dumps(figures(data)).encode()).hexdigest()[:12]


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*.toml")}


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_keeps_its_figures(version):
    assert {name: digest(name, version) for name in PINS[version]} == PINS[version]


def test_there_is_an_overlay_for_each_change_of_a_ship_or_weapon_and_no_other():
    changed = {
        f"{version}/{name}"
        for version in VERSIONS[:-1]
        for name, pin in PINS[version].items()
        if pin != PINS[version + 1][name]
    }
    assert files_in(overlays.SUPERSEDED) == changed
    assert not [name for name in changed if "events/" in name], "events are read with no overlay"


def test_every_ship_and_weapon_is_pinned():
    files = {name for name in files_in(FOLDER) if not name.startswith("versions/")}
    unpinned = files - {*VERSION_1, "fleet/ships/systems.toml", "events/extra.toml"}
    assert {name: digest(name, 1) for name in unpinned} == {}, "add these to VERSION_1"


def test_each_event_of_ours_is_pinned():
    entries = tomllib.loads((FOLDER / "events/extra.toml").read_text("utf-8"))["events"]
    pins = [(name, hashed(fields)) for name, fields in map(spelled_out, entries)]
    assert pins == list(EXTRA_EVENTS.items())
