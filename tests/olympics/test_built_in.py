"""A record names ships, weapons and events only by its `rules:` version, so version 1's figures may never change.

If this fails, do not update it: new figures need a new version, with these kept for stored games.
Wording may change, and new files may be added.
"""

import json
import tomllib
from hashlib import sha256
from pathlib import Path

import pytest

import wardroom.olympics

FOLDER = Path(wardroom.olympics.__file__).parent
WORDING = {"name", "blurb", "sourced", "reconstructed", "goal"}
VERSION_1 = {
    "events/standard.toml": "97854be3ba63",
    "ships/federation.toml": "5546dc14c5f8",
    "ships/klingon.toml": "1fa415e89d3f",
    "ships/kzinti.toml": "978480e08cdc",
    "ships/orion.toml": "d2e2046675eb",
    "weapons/data/anti-drone.toml": "156870dd83a6",
    "weapons/data/disruptor.toml": "f01c66f5f249",
    "weapons/data/phaser-1.toml": "d52c684f1d41",
    "weapons/data/phaser-2.toml": "e4551cc2186d",
    "weapons/data/phaser-3.toml": "2bbe2fec0455",
    "weapons/data/phaser-g.toml": "56574c087624",
    "weapons/data/photon.toml": "9b81a1d1a82b",
    "weapons/data/rack-b.toml": "e1c57b19345c",
    "weapons/data/rack-c.toml": "7f2fe7156180",
}


def figures(data):
    """In the file's own order, which settles ties such as which of two like boxes is lost."""
    return [
        [key, figures(value) if isinstance(value, dict) else value]
        for key, value in data.items()
        if key not in WORDING
    ]


def digest(name):
    return sha256(
        json.dumps(figures(tomllib.loads((FOLDER / name).read_text("utf-8")))).encode()
    ).hexdigest()[:12]


@pytest.mark.parametrize("name", VERSION_1)
def test_the_figures_are_version_1s(name):
    assert digest(name) == VERSION_1[name]
