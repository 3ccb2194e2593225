"""What differs on other people's computers: the registry, the console, the networks and SQLite."""

import mimetypes
import os
import socket
import sqlite3
import subprocess
from types import SimpleNamespace

import psutil
import pytest
from fastapi.testclient import TestClient

from support.serving import WARDROOM
from wardroom.server import app
from wardroom.server.hosting.addresses import urls_of
from wardroom.tables.db.engine import open_database, url_in
from wardroom.tables.model.errors import StorageError
from wardroom.tables.players import Players

pytestmark = pytest.mark.sqlite_only


def test_the_pages_files_have_their_types_whatever_the_registry_says(engine, tmp_path, monkeypatch):
    expected = {"a.js": "text/javascript", "a.css": "text/css", "a.svg": "image/svg+xml"}
    mimetypes.init()
    monkeypatch.setattr(app, "PAGE", tmp_path)
    for name in expected:
        (tmp_path / name).touch()
        monkeypatch.setitem(mimetypes.types_map, name[1:], "text/plain")
        assert mimetypes.guess_type(name)[0] == "text/plain"
    with TestClient(app.make_app(engine, local=True), base_url="http://localhost") as client:
        served = {name: client.get(f"/{name}").headers["content-type"].partition(";")[0] for name in expected}
    assert served == expected


def test_a_name_that_the_pipe_cannot_spell_is_listed_with_an_escape(engine):
    Players(engine, local=False).issue_token("Łukasz Zoë")
    command = [*WARDROOM, "list", "names", "--database", str(engine.url)]
    listed = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert "\\u0141ukasz Zoë" in listed.decode("cp1252")


NETWORKS = {
    "lo": ["127.0.0.1", "::1"],
    "unplugged": ["192.168.9.9"],
    "containers": ["172.17.0.1", "169.254.3.3"],
    "wifi": ["fe80::1%wifi", "192.168.1.5", "fd00::5"],
}


@pytest.mark.parametrize(
    ("host", "networks", "shown"),
    [
        ("0.0.0.0", NETWORKS, ["192.168.1.5", "172.17.0.1"]),
        ("::", NETWORKS, ["[fd00::5]"]),
        ("0.0.0.0", {"lo": NETWORKS["lo"]}, ["127.0.0.1"]),
        ("172.17.0.1", NETWORKS, ["172.17.0.1"]),
    ],
)
def test_a_wildcard_is_shown_as_the_addresses_that_friends_can_use(monkeypatch, host, networks, shown):
    def entry(address):
        return SimpleNamespace(address=address, family=socket.AF_INET6 if ":" in address else socket.AF_INET)

    entries = {name: list(map(entry, addresses)) for name, addresses in networks.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in networks}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert urls_of(host, 8000) == [f"http://{name}:8000" for name in shown]


def test_too_old_a_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    with pytest.raises(StorageError, match=r"has SQLite 3\.22\.0, and Wardroom needs 3\.25"):
        open_database(url_in(tmp_path))
