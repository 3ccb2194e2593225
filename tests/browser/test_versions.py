"""The older rules, a ship that is stuck in snow, and a game that does not replay."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from support.serving import serve
from wardroom.tables.db.engine import url_in

RECORD = Path(__file__).parents[1] / "fixtures" / "records" / "format-1-finished.game"


def test_version_1_can_be_chosen_and_its_game_says_so(player):
    page = player.page
    page.goto(f"{player.url}/#/new/olympics")
    page.get_by_text("Options", exact=True).click()
    page.get_by_role("combobox", name="Rules").select_option("Version 1")
    player.press("Quick start")
    page.get_by_role("link", name="version 1 of the rules").click()
    expect(page.get_by_text("They never lapse")).to_be_visible()


def test_a_ship_that_is_too_slow_for_its_snow_says_why(player):
    player.sit(
        [("Red", "energy speed 3")], ships=["orion 0113 B"], snow=["0113", "0113"], storms=False, puck="3020"
    )
    expect(player.prompt).to_contain_text(re.compile("Stuck in snow.*which takes speed 4"))


def test_a_ship_in_snow_is_warned_of_the_speed_that_it_is_choosing(player):
    player.sit([], ships=["orion 0113 B"], snow=["0113", "0113"], storms=False, puck="3020")
    expect(player.prompt).to_contain_text(re.compile("Choose your speed.*which takes speed 4"))
    orders = player.page.get_by_role("group", name="Orders", exact=True)
    orders.get_by_role("slider", name="Speed").fill("1")
    expect(orders).to_contain_text(re.compile("1 move,.*At speed 1 it cannot get out"))
    orders.get_by_role("slider", name="Speed").fill("4")
    expect(orders).to_contain_text("4 moves, with")
    expect(orders).not_to_contain_text("cannot get out")


def test_the_hall_keeps_version_1_apart_and_a_damaged_game_gives_up_its_record(visit, tmp_path):
    with serve(tmp_path, hurried=True) as server:
        player = visit(url=server.url, expected="Failed to load")
        page = player.page
        page.goto(f"{player.url}/#/hall/olympics")
        page.get_by_label("Record to enter").set_input_files(RECORD)
        scores = page.get_by_role("region", name="Scores")
        expect(scores.get_by_role("heading")).to_have_text("All-around · rules version 1")
        player.press("Rules version 2")
        expect(scores).to_contain_text("No score here yet")
        player.sit([("Red", "energy speed 9")], ships=["orion 0113 B"], puck="3020")
        expect(player.clock).to_be_visible()
        page.goto("about:blank")
    with closing(sqlite3.connect(url_in(tmp_path).database)) as database, database:
        database.execute("UPDATE entries SET lines = '1.00 Red dance' WHERE sequence = 1")
    with serve(tmp_path, port=server.port, hurried=True):
        page.goto(player.url)
        page.get_by_role("link", name=re.compile("Orion raider")).click()
        expect(page.get_by_role("alert")).to_contain_text("This game is damaged")
        with page.expect_download() as saved:
            player.press("Download the record")
        assert "1.00 Red dance" in saved.value.path().read_text("utf-8")
        page.get_by_role("link", name="Home", exact=True).click()
        expect(page.get_by_role("link", name=re.compile("Orion raider"))).to_contain_text("damaged")
        page.goto("about:blank")
