"""A meet of each kind, from its link to its podium, with an organiser, three entrants and a restart."""

import csv
import re

import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.club import Club, call, give_name, hide, link_for
from browser.player import DESKTOP, PHONE
from support.sitting import idle

GONE = "net::ERR_"
NAMES = ("Ann", "=Bob", "<i>Cy</i>")
RINK = "game: olympics\nturns: 1\npuck: 0113\nice: off\nstorms: off\nevents: hockey slalom\n"
SHORT_RINK = "game: olympics\nturns: 1\ntiebreak: shared\n"
GOAL = ("energy speed 20, tractor 1", "tractor puck", "route ahead 11")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    running = Club(tmp_path_factory.mktemp("meets"))
    yield running
    running.server.kill()


@pytest.fixture
def people(visit, club):
    """The organiser is in Tokyo, and the last entrant in New York, on a phone."""
    devices = [
        {**DESKTOP, "timezone_id": "Asia/Tokyo"},
        DESKTOP,
        DESKTOP,
        {**PHONE, "timezone_id": "America/New_York", "locale": "en-GB"},
    ]
    return [visit(device, url=club.url, expected=GONE, role=Captain) for device in devices]


def region(player, name):
    return player.page.get_by_role("region", name=name)


def refresh(*players):
    """Spares the wait for the page's next poll."""
    for player in players:
        hide(player, False)


def begin_form(organiser, way, rink=None):
    organiser.page.goto(organiser.url)
    organiser.press("Meets")
    organiser.page.get_by_label("The meet's name").fill("Winter <b>Cup")
    organiser.press(re.compile(f"^{way}"))
    if rink:
        file = {"name": "club.rink", "mimeType": "text/plain", "buffer": rink.encode()}
        organiser.page.get_by_label("Rink file").set_input_files(file)
        expect(organiser.page.get_by_role("form")).to_contain_text("Medals for")


def open_and_enter(organiser, entrants):
    """The address of the meet, which everyone has entered by its link."""
    organiser.press("Open the meet")
    give_name(organiser, "Olga")
    link = link_for(organiser, "entrants")
    for entrant, name in zip(entrants, NAMES, strict=True):
        entrant.page.goto(link)
        entrant.press("Enter the meet")
        give_name(entrant, name)
        expect(entrant.button("Withdraw…")).to_be_visible()
        assert entrant.page.url == organiser.page.url  # with no invitation left in it
    refresh(organiser)
    expect(region(organiser, "Entrants")).to_contain_text("3 entrants")
    return organiser.page.url


def table_of(player):
    expect(player.page).to_have_url(re.compile("#/table/"))
    return f"tables/{player.page.url.rsplit('/', 1)[1]}"


def give(player, table, order):
    return call(player, f"{table}/orders", {"decision": call(player, table)["decision"], "order": order})


def resign(player):
    player.press("This game")
    player.press("Resign…")
    player.press("Resign the game")


def take_seats(players):
    for player in players:
        refresh(player)
        player.press("Go to your table")
        expect(region(player, "The meet")).to_contain_text("Whoever is not ready by")
        player.press("I am ready")
    for player in players:
        expect(region(player, "Players")).to_be_visible()


def until(player, condition):
    """For what the server's timers do within a second or so."""
    for _ in range(300):
        if condition():
            return
        player.page.wait_for_timeout(100)
    raise AssertionError("The meet has not moved on.")


def await_round(player, address, number):
    until(player, lambda: call(player, f"meets/{address.rsplit('/', 1)[1]}")["round"] == number)


def await_close(player, address):
    until(player, lambda: call(player, f"meets/{address.rsplit('/', 1)[1]}")["status"] == "closed")
    refresh(player)


def podium(player):
    return region(player, "Standings").get_by_role("img", name="Winter <b>Cup")


def saved(player, name, ending):
    with player.page.expect_download() as download:
        player.press(name)
    assert re.fullmatch(f"Winter .b.Cup - {ending}", download.value.suggested_filename)
    return download.value.path().read_bytes()


def test_a_solitaire_meet(club, people):
    organiser, ann, bob, cy = people
    begin_form(organiser, "Solitaire", RINK)
    organiser.page.get_by_label("Attempts").fill("1")
    year = organiser.page.evaluate("new Date().getFullYear() + 1")
    organiser.page.get_by_label("Deadline").fill(f"{year}-07-02T09:00")
    address = open_and_enter(organiser, [ann, bob, cy])
    expect(cy.page.get_by_role("main").locator("time")).to_have_text(re.compile(r"1 Jul.* 20:00 (GMT-4|EDT)"))

    bob.press("See its designed rink")
    expect(bob.page.get_by_label("The rink's lines")).to_have_value(re.compile("events: .*slalom"))
    bob.page.go_back()

    tables = []
    for player in (ann, bob, cy):
        player.press("Choose a ship")
        player.press("Start attempt 1")
        tables.append(table_of(player))
        expect(region(player, "The meet")).to_contain_text("Attempt 1 of Winter <b>Cup. Finish it by")
    with club.down():
        pass
    for order in ("place 0113 B", *GOAL):
        view = give(ann, tables[0], order)
    while not view["over"]:
        view = give(ann, tables[0], idle(view))
    ann.page.reload()
    expect(ann.prompt).to_contain_text("when the meet closes")
    expect(ann.button("Download the record")).to_have_count(0)
    ann.press("Back to the meet")
    expect(region(ann, "Your entry")).to_contain_text("You have made all your attempts")
    bob.page.reload()
    resign(bob)
    bob.press("Back to the meet")

    refresh(organiser)
    expect(region(organiser, "Entrants")).to_contain_text("1 still to play")
    expect(region(organiser, "Games").get_by_role("link")).to_have_count(0)
    organiser.press("Close the meet…")
    expect(region(organiser, "Organising")).to_contain_text("1 entrant has still to play")
    organiser.press("Close it")
    cy.page.goto(cy.url)
    cy.press(re.compile("attempt in a meet"))
    expect(region(cy, "The meet")).to_contain_text("The meet has closed, so it does not count.")
    region(cy, "The meet").get_by_role("link").click()
    expect(cy.page).to_have_url(address)
    expect(podium(cy)).to_have_accessible_name("Winter <b>Cup: gold for Ann; silver for =Bob")
    cy.press("Slalom")
    expect(region(cy, "Standings")).to_contain_text("Nobody won a medal here")
    organiser.press("Hockey")
    expect(podium(organiser)).to_have_accessible_name("Winter <b>Cup: gold for Ann")
    assert organiser.box(podium(organiser))["height"] > 200
    picture = saved(organiser, "Save as a picture", "Hockey.png")
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 20_000  # a blank one is far smaller
    sheet = saved(organiser, "Standings as CSV", "standings.csv")
    rows = list(csv.reader(sheet.decode("utf-8-sig").splitlines()))
    assert [row[2:5] for row in rows[1:3]] == [["Ann", "1", "gold"], ["'=Bob", "0", "silver"]]
    organiser.press("Replay: Attempt 1, Ann")
    expect(organiser.page.get_by_label("Replay position")).not_to_have_attribute("max", "0")


def test_olympic_heats_with_a_final(club, people):
    organiser, ann, bob, cy = people
    begin_form(organiser, "Heats", SHORT_RINK)
    organiser.page.get_by_label("Rounds").fill("1")
    organiser.page.get_by_label("Clock").select_option("10 min + 5 s")
    organiser.page.get_by_label("End with a final").check()
    address = open_and_enter(organiser, [ann, bob, cy])
    organiser.press("Draw the first round")
    expect(region(organiser, "Games")).to_contain_text("waiting to start")
    take_seats([ann, bob, cy])
    resign(cy)
    resign(bob)
    for player in (ann, bob):
        player.press("Back to the meet")
    await_round(cy, address, 2)
    cy.page.goto(address)
    expect(cy.button("Go to your table")).to_be_visible()
    cy.press("Withdraw…")
    cy.press(re.compile("^Withdraw$"))
    expect(cy.button("Enter again")).to_be_visible()
    expect(region(cy, "Games").locator(".who li", has_text="Cy").first).to_contain_text("left")
    refresh(ann)
    ann.press("Go to your table")
    seats = ann.page.get_by_role("list", name="Seats").get_by_role("listitem")
    expect(seats.filter(has_text="Withdrawn")).to_contain_text("Cy")
    expect(ann.page.get_by_role("main")).to_contain_text("chooses what to play with, in secret")
    ann.press("Back to the meet")
    with club.down():
        pass
    take_seats([ann, bob])
    until(ann, lambda: call(ann, table_of(ann))["resigned"])  # Cy forfeits
    resign(ann)
    bob.press("Back to the meet")
    await_close(bob, address)
    expect(podium(bob)).to_have_accessible_name(
        "Winter <b>Cup: gold for =Bob; silver for Ann; bronze for <i>Cy</i>"
    )


def test_a_seat_added_after_a_friends_is_for_another_friend(visit, club):
    host = visit(url=club.url)
    host.page.goto(f"{club.url}/#/new/olympics/friend")
    host.press("Add a seat")
    expect(host.page.get_by_label("Player of seat 3")).to_have_value("invite")


def test_squadrons_all_against_all(club, people):
    organiser, *entrants = people
    begin_form(organiser, "Squadrons")
    address = open_and_enter(organiser, entrants)
    path = f"meets/{address.rsplit('/', 1)[1]}"
    organiser.press("Draw the first round")
    for number in (1, 2, 3):
        await_round(organiser, address, number)
        winner, loser = (player for player in entrants if call(player, path)["me"]["tables"])
        if number == 2:
            with club.down():
                pass
        take_seats([winner, loser])
        resign(loser)
        for player in (winner, loser):
            player.press("Back to the meet")
    await_close(organiser, address)
    expect(podium(organiser)).to_have_accessible_name(
        "Winter <b>Cup: gold for Ann; silver for =Bob; bronze for <i>Cy</i>"
    )
    expect(region(organiser, "Games").get_by_role("link", name="Replay")).to_have_count(3)
