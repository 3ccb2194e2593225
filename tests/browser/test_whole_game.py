"""From the home page to the result, and records out and in again."""

import re

import pytest
from playwright.sync_api import expect

import wardroom
from browser.player import USUAL_START, with_seed
from support.serving import serve

RECORD = "game: olympics\nstorms: off\nship: Zoë orion 0113 B\npuck: 0113\n"
RECORD += "1.00 Zoë energy speed 31, tractor 1\n1.01 Zoë tractor puck\n1.14\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since a standard game that another test finished would count as a best."""
    with serve(tmp_path_factory.mktemp("bests"), hurried=True) as running:
        yield running


def figures(player, event):
    return player.page.get_by_role("table", name="Result").get_by_role("row", name=event).get_by_role("cell")


def test_a_whole_game_by_mouse_earns_points_in_few_clicks(player):
    page = player.page
    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.goto(player.url)
    player.press("New game")
    page.route("**/api/tables", with_seed, times=1)
    player.press("Quick start")
    player.tour()

    expect(player.prompt).to_contain_text("Final score")
    assert player.clicks <= 40
    assert hosts == {player.url.split("/")[2]}
    with page.expect_download() as download:
        player.press("Download the record")
    game = wardroom.load(download.value.path().read_bytes())
    (score,) = game.scores.values()
    assert game.over
    assert score >= 2
    expect(figures(player, "All-around")).to_have_text([str(score), "–", "11"])

    slider = page.get_by_label("Replay position")
    expect(slider).not_to_have_attribute("max", "0")
    slider.fill("0")
    expect(player.clock).to_contain_text("Turn 1 of 5")
    expect(player.ship).to_have_attribute("data-hex", "0113")
    player.press("Play the replay")
    expect(player.log).to_contain_text("earns the Hockey point")


def test_the_home_page_lists_games_and_a_standard_one_sets_a_best(visit, tmp_path):
    with serve(tmp_path) as server:
        player = visit(url=server.url)
        player.sit(**USUAL_START)
        player.press("Wardroom home")
        player.page.get_by_role("region", name="In progress").get_by_role("link").click()
        for turn in range(1, 6):
            player.page.get_by_role("slider", name="Speed").fill("0")
            player.order(f"Start turn {turn}")
            if player.button("Coast to the end").count():
                player.order("Coast to the end")
        expect(figures(player, "Slalom")).to_have_text(["0", "0", "4"])
        player.press("Wardroom home")
        expect(player.page.get_by_role("region", name="Finished").get_by_role("link")).to_have_count(1)


def test_a_bad_record_names_its_line_and_a_good_one_plays(visit):
    player = visit(expected="status of 4")
    page = player.page
    page.goto(player.url)
    with page.expect_file_chooser() as chooser:
        player.press("Open a record")
    bad = RECORD.replace("tractor puck", "<b>dance</b>").encode()
    chooser.value.set_files({"name": "<i>.game", "mimeType": "text/plain", "buffer": bad})
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"<i>\.game: line 6: "))

    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "good.game"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, RECORD)
    expect(player.prompt).to_contain_text("1 point so far")
    expect(player.log).to_contain_text("Zoë earns the Hockey point")
    page.get_by_label("Replay position").fill("3")
    expect(player.log).not_to_contain_text("Hockey point")


@pytest.mark.parametrize("game", ["olympics", "squadrons"])
def test_an_opened_record_outlasts_a_reload_and_says_who_had_hints(player, game):
    record = {"olympics": RECORD, "squadrons": wardroom.new("squadrons", seed=1).record()}[game]
    seat = wardroom.load(record).seats[0]
    page = player.page
    page.goto(f"{player.url}/#/record")
    expect(page.get_by_role("alert")).to_contain_text("No record is open")
    page.goto(player.url)
    text = record.replace("\n", f"\nhints: {seat}\n", 1)
    file = {"name": "run.game", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text(f"{seat} had hints.")).to_be_visible()
    page.reload()
    expect(page.get_by_text(f"{seat} had hints.")).to_be_visible()


def test_a_game_goes_on_after_a_reload_and_after_a_restart(visit, tmp_path):
    with serve(tmp_path) as server:
        player = visit(url=server.url, expected="net::ERR_")
        player.start()
        player.key("w")
        player.page.reload()
        expect(player.ship).to_have_attribute("data-hex", "0212")
    expect(player.page.get_by_role("alert").filter(has_text="Offline")).to_be_visible()
    with serve(tmp_path, port=server.port):
        expect(player.page.get_by_role("alert")).to_have_count(0)
        player.order("Ahead")
        expect(player.ship).to_have_attribute("data-hex", "0312")
