"""Choosing ships in the waiting room, one link for a table, and playing on from a file."""

import pytest
from playwright.sync_api import expect

import wardroom
from browser.captain import Captain
from browser.club import Club, call, enrol, link_for, players, sit_by
from browser.player import PHONE


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("club"))
    yield club
    club.server.kill()


def seats(player):
    return player.page.get_by_role("list", name="Seats")


def ships_at(player):
    view = call(player, f"tables/{player.page.url.rsplit('/', 1)[1]}")
    return {name: unit["type"] for name, unit in view["units"].items() if name != "puck"}


def test_one_link_seats_two_who_choose_in_secret_while_its_maker_watches(visit, club):
    host, bob, cat = visit(url=club.url), visit(url=club.url), visit(PHONE, club.url)
    enrol(host, "Ann")
    host.page.goto(f"{club.url}/#/new/olympics/friend")
    host.page.get_by_label("Ship of seat 1").select_option("isc")
    drawn, to_choose = host.page.locator(".seated .ship"), host.page.locator(".seated .to-choose")
    expect(drawn).to_have_count(1)
    expect(to_choose).to_have_count(1)
    host.page.get_by_label("Player of seat 1").select_option("Friend by link")
    expect(drawn).to_have_count(0)
    host.page.get_by_label("Who chooses ships").select_option("Each, in secret")
    host.press("Open the table")
    link = link_for(host, "Red and Blue")
    assert ships_at(host)["Red"] == "orion"  # what was clicked before is not given away as a default
    sit_by(bob, link, "Bob")
    sit_by(cat, link, "Cat")

    for name in "Kzinti cruiser", "I am ready", "WYN Shark":
        bob.press(name)
    bob.page.get_by_text("Option mounts", exact=True).click()
    bob.page.locator(".mounts select").first.select_option("fusion")
    bob.press("Change my choice")
    expect(seats(bob)).to_contain_text("WYN Shark (fusion")
    bob.page.reload()
    expect(bob.button("WYN Shark")).to_have_attribute("aria-pressed", "true")
    for other in host, cat:
        expect(seats(other)).to_contain_text("Red · Hidden until all are ready")

    cat.press("Lyran cruiser")
    cat.press("I am ready")
    expect(players(host)).to_contain_text("Cat")
    assert ships_at(host) == {"Red": "wyn-shark", "Blue": "lyran"}
    host.page.goto(club.url)
    expect(host.page.get_by_role("link", name="with Bob and Cat")).to_contain_text("you watch")


def test_a_guest_buys_a_fleet_or_sees_the_ship_that_the_maker_fixed(visit, club):
    host, guest = visit(url=club.url), visit(url=club.url, expected="status of 422")
    enrol(host, "Ann")
    enrol(guest, "Bob")

    def invite(choices):
        made = call(
            host,
            "tables",
            {"game": "olympics", "ships": ["orion", "gorn"], "budget": 300, "online": {"choices": choices}},
        )
        call(host, f"tables/{made['id']}/ready", {"contribution": "host"})
        guest.page.goto(f"{club.url}/#/join/{made['id']}/{made['invitation']}")

    invite("fixed")
    expect(seats(guest)).to_contain_text("Blue · Gorn cruiser")
    invite("open")
    expect(seats(guest)).not_to_contain_text("Gorn cruiser")
    guest.press("Take your seat")
    guest.press("Add a ship")
    guest.page.get_by_label("Ship 2").select_option("hydran-lm")
    guest.press("I am ready")
    expect(guest.page.get_by_role("alert")).to_contain_text("the budget is 300")
    guest.page.get_by_label("Ship 2").select_option("kzinti")
    guest.press("I am ready")
    expect(players(guest)).to_contain_text("Ann")
    assert ships_at(guest) == {"Red": "orion", "Blue": "gorn", "Blue-2": "kzinti"}


def test_a_table_does_not_open_without_its_makers_own_ship(visit, club, tmp_path):
    host = visit(url=club.url)
    enrol(host, "Ann")
    (file := tmp_path / "ship.toml").write_text(call(host, "games/olympics")["files"]["ship_file"])
    host.page.goto(f"{club.url}/#/new/olympics/friend")
    host.page.get_by_label("Your ship file").set_input_files(file)
    expect(host.page.get_by_text("has joined the fleet")).to_be_visible()
    own = host.page.get_by_label("Ship of seat 1").input_value()
    for choices, seat in (("Each, in secret", "Me"), ("Each player", "Friend by link")):
        host.page.get_by_label("Who chooses ships").select_option(choices)
        host.page.get_by_label("Player of seat 1").select_option(seat)
        host.press("Open the table")
        expect(host.page.get_by_role("alert")).to_contain_text("would be left out")
    host.page.get_by_label("Player of seat 1").select_option("Me")
    host.press("Open the table")
    expect(seats(host)).to_be_visible()
    assert ships_at(host)["Red"] == own != "orion"


@pytest.mark.parametrize("game", ["olympics", "squadrons"])
def test_a_seats_menu_shows_its_words_whole_on_a_phone(visit, club, game):
    host = visit(PHONE, club.url)
    host.page.goto(f"{club.url}/#/new/{game}/friend")
    host.press("Add a seat")  # so that each seat has a button to remove it too
    menu = host.page.get_by_label("Player of seat 2")
    given = host.box(menu)
    menu.evaluate("menu => { menu.style.cssText = 'flex: none; width: max-content; max-width: none' }")
    assert given["width"] >= host.box(menu)["width"]
    assert given["x"] + given["width"] <= host.page.viewport_size["width"]
    assert host.box(host.page.get_by_label("Name of seat 2"))["width"] >= 60


def test_an_unfinished_record_is_played_on_in_another_seat(visit, tmp_path):
    game = wardroom.new("squadrons", seed=2, players=2)
    game.apply("Red", "pass")
    (file := tmp_path / "half.game").write_text(game.record())
    player = visit(role=Captain, expected="status of 422")
    player.page.goto(player.url)
    player.page.locator("input[type=file]").set_input_files(file)
    expect(player.button("Play on")).to_be_visible()
    player.page.reload()
    player.press("Play on")
    player.page.get_by_role("combobox", name="Red").select_option("random")
    player.press("Start playing")
    expect(player.page.get_by_role("alert")).to_contain_text("At least one seat must be a person's")
    player.page.get_by_role("combobox", name="Blue").select_option("A person")
    player.press("Start playing")
    expect(player.cards).to_have_count(6)
    view = call(player, f"tables/{player.page.url.rsplit('/', 1)[1]}")
    assert (view["hand"], view["bots"], view["ranked"]) == (
        game.view("Blue")["hand"],
        {"Red": "random"},
        False,
    )
