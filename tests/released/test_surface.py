"""A program written against a release keeps working: nothing that a release offered is taken away."""

from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from released.surface import surface
from wardroom.server.app import make_app

RELEASED = Path(__file__).parents[1] / "fixtures" / "released" / "surface.txt"


@pytest.mark.sqlite_only
def test_every_released_route_field_flag_and_name_is_still_there(engine):
    with TestClient(make_app(engine, local=True), base_url="http://localhost") as client:
        offered = surface(client)
    assert [line for line in RELEASED.read_text("utf-8").splitlines() if line not in offered] == []
