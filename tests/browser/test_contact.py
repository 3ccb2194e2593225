"""Games of several ships, played through the page."""

import re

import pytest
from playwright.sync_api import expect

from browser.contender import FACE_OFF, Contender
from browser.player import PHONE

FIRE_ALL = re.compile(r"^Fire \d.* at Blue")


@pytest.fixture
def player(visit):
    return visit(role=Contender)


def stand_still(player, *seats):
    for seat in seats:
        player.lift_curtain(seat)
        player.set_speed(0)


def test_two_people_play_through_an_auction_a_check_and_a_tie_break(player):
    page = player.page
    player.sit(**FACE_OFF, turns=1, seed=1)
    stand_still(player, "Red", "Blue")
    expect(player.log).to_contain_text("Blue pays for")
    expect(player.log).not_to_contain_text("Red pays for")
    player.order("Coast")

    # Behind the curtain there is nobody's energy.
    expect(player.curtain).to_contain_text("Pass the screen to Red")
    expect(page.locator("main")).not_to_contain_text(re.compile("pays for|Batteries|Phaser capacitor"))
    player.lift_curtain("Red")

    player.pick("2107")
    expect(player.target).to_contain_text(
        re.compile(r"range 2.*Front: 30 boxes.*Expected damage\d.*Chance of a check100%")
    )
    expect(page.locator(".fan")).to_have_count(3)
    expect(page.get_by_role("region", name="Blue's ship")).not_to_contain_text("Batteries")

    player.order("Tractor Blue")
    expect(player.prompt).to_contain_text("Tractor auction")
    player.order("Bid up to")
    player.lift_curtain("Blue")
    player.order("Spend nothing")
    expect(player.log).to_contain_text("Red takes hold of Blue")
    expect(page.locator(".beam.link")).to_be_attached()

    player.go_on_until(lambda: player.asks("Red"))
    player.order(FIRE_ALL)
    player.go_on_until(lambda: player.asks("Gloves off"))
    expect(player.log).to_contain_text(re.compile(r"Blue lost \d+ boxes at once and is checked"))
    expect(player.clock).to_contain_text("Tie-break")
    expect(player.scores).to_contain_text("0 damage taken")

    player.set_speed(0)
    player.go_on_until(lambda: player.asks("Gloves off"))
    player.set_speed(0)
    player.go_on_until(lambda: player.asks("Red: No moves left"))
    player.unfold("Pick weapons")
    for _ in range(3):
        player.button(re.compile("^One more: Phaser-1$")).click()
    player.order("Fire these")
    player.go_on_until(player.result.count)
    expect(player.log).to_contain_text("Red fires 3 phaser-1")
    expect(player.prompt).to_contain_text("Red wins")
    expect(page.locator("main")).to_contain_text("the tie-break decided it")

    replay = page.get_by_label("Replay position")
    expect(replay).not_to_have_attribute("max", "0")
    replay.fill("0")
    expect(player.clock).to_contain_text("Turn 1 of 1")
    expect(page.locator(".name-tag .name")).to_have_text(["Red", "Blue"])


def test_a_game_against_a_bot_starts_from_the_set_up_page(player):
    page = player.page
    page.goto(f"{player.url}/#/new/olympics")
    player.press("Full contact")
    expect(player.button("Play three bots")).to_be_visible()
    player.press("Remove seat 4")
    player.press("Remove seat 3")
    page.get_by_label("Name of seat 1").fill("Zoë")
    page.get_by_label("Ship of seat 1").select_option("kzinti")
    page.get_by_text("Options").click()
    page.get_by_label("Turns").fill("1")
    page.get_by_label("Tie-break").select_option("die")
    player.press("Take to the ice")

    expect(player.prompt).to_contain_text("Zoë: Place your ship")
    player.pick("2101")
    player.pick("2115")
    player.order("Start the game")
    expect(player.scores).to_contain_text("medium bot")
    expect(page.get_by_role("region", name="Your ship")).to_contain_text("Kzinti")
    player.set_speed(8)
    player.go_on_until(player.result.count)
    expect(player.prompt).to_contain_text(re.compile("(Zoë|Blue) wins"))
    expect(player.result.get_by_role("rowheader")).to_have_count(2)


def test_a_woken_ship_fires_and_carries_on_in_one_step(visit):
    player = visit(role=Contender, expected="422")
    ships = ["Red federation 1010 D", "Blue klingon 1117 A"]
    player.sit(**FACE_OFF | {"ships": ships}, seed=1)
    stand_still(player, "Red")
    player.lift_curtain("Blue")
    player.set_speed(10)
    player.go_on_until(lambda: player.asks("Blue"))
    player.plot("1112")

    player.give_standing_orders("wake rival 3, wake up")
    expect(player.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not a standing order")
    player.page.get_by_label("Rival within").fill("5")
    player.order("Give these orders")
    player.order(re.compile("^Go Enter"))

    player.go_on_until(lambda: player.asks("Blue"))
    expect(player.prompt).to_contain_text("Red has come within 5 hexes")
    expect(player.orders).to_contain_text("on to 1112")
    expect(player.page.locator(".route.remaining")).to_be_attached()
    expect(player.button(re.compile(r"^Fire \d"))).to_be_visible()
    player.key("f")
    player.go_on_until(lambda: player.asks("Blue: Plot your route"))
    expect(player.log).to_contain_text("Blue fires")
    expect(player.ship.last).to_have_attribute("data-hex", "1112")


def test_drones_in_one_hex_are_counted_and_named(player):
    page = player.page
    player.sit(**FACE_OFF | {"ships": ["Red federation 2008 B", "Blue klingon 2014 A"]}, seed=1)
    stand_still(player, "Red", "Blue")
    player.order("Launch a drone")
    expect(page.locator(".seeker-count")).to_have_count(0)
    player.go_on_until(lambda: player.asks("Blue"))
    player.order("Launch a drone")
    player.go_on_until(lambda: player.asks("Blue"))
    expect(page.locator(".seeker-count")).to_have_text("×2")
    player.pick("2014")
    expect(player.target).to_contain_text("Blue's drone, chasing Red")


def test_a_ship_with_no_beam_energy_is_not_offered_a_bid_of_it(player):
    player.sit(**FACE_OFF, seed=1)
    player.lift_curtain("Red")
    player.enter("Tractor beam", 0)
    player.order("Start turn")
    stand_still(player, "Blue")
    player.go_on_until(lambda: player.asks("Red"))
    player.order("Tractor Blue")
    expect(player.button("Bid up to")).to_be_visible()
    expect(player.button("Spend nothing")).to_be_visible()
    expect(player.button("Bid my beam energy")).to_have_count(0)


def test_enter_on_the_slider_bids_what_it_shows(player):
    player.sit(**FACE_OFF, seed=1)
    stand_still(player, "Red", "Blue")
    player.go_on_until(lambda: player.asks("Red"))
    player.order("Tractor Blue")
    slider = player.page.get_by_label("Highest bid")
    slider.fill("0")
    expect(player.button("Bid up to 2")).to_be_visible()
    with player.page.expect_request("**/orders*") as sent:
        slider.press("Enter")
    assert sent.value.post_data_json["order"].endswith("bid 2")


def test_a_phone_has_the_bid_for_a_contested_puck_in_sight_and_then_the_tie_break(visit):
    player = visit(PHONE, role=Contender)
    given = [(seat, "energy speed 0, tractor 4") for seat in ("Red", "Blue")]
    given += [(seat, "route tractor puck") for seat in ("Red", "Blue")]
    ships = ["Red federation 2008 B", "Blue klingon 2207 E"]
    player.sit(given, **FACE_OFF | {"ships": ships, "puck": "2108"}, turns=1, seed=1)
    for _ in range(2):
        player.order("I am")
        expect(player.button("Bid up to")).to_be_in_viewport(ratio=1)
        place, bid = ("4", 6) if player.asks("Red") else ("1", 3)
        player.page.get_by_label("Highest bid").fill(place)
        player.order(f"Bid up to {bid}")
    expect(player.log).to_contain_text("ends at Red 4 and Blue 3. Red wins")

    player.go_on_until(lambda: player.asks("Gloves off"))
    glance = player.page.get_by_role("region", name="At a glance")
    expect(glance).to_contain_text(re.compile("Red0 damageBlue0 damage.*after impulse 8"))
    expect(player.page.locator(".out-of-reach")).to_be_attached()
    expect(player.page.locator(".gate-time")).to_have_count(0)
    expect(player.rink).not_to_contain_text("Next net")


def test_a_phone_shows_every_score_above_the_rink(visit):
    player = visit(PHONE, role=Contender)
    player.sit(**FACE_OFF)
    scores = player.page.get_by_role("list", name="Scores")
    expect(scores).to_be_in_viewport()
    expect(scores.get_by_role("listitem")).to_have_text(["Red0", "Blue0"])


def test_one_player_places_two_ships(player):
    player.page.goto(f"{player.url}/#/new/olympics")
    player.press("Two ships")
    player.press("Take to the ice")
    for name in ("Red", "Blue"):
        expect(player.prompt).to_contain_text(f"{name}: Place your ship")
        player.order("Quick start")
    for name in ("Red", "Blue"):
        expect(player.prompt).to_contain_text(f"{name}: Choose your speed")
        player.order("Start turn 1")
    expect(player.page.locator(".name-tag .name")).to_have_text(["Red", "Blue"])
    expect(player.curtain).to_have_count(0)
