"""Each way of giving an order."""

import re

import pytest
from playwright.sync_api import expect

import wardroom
from browser.player import CALM, PHONE


def hasty_turn_ends_in(kind, seed):
    game = wardroom.new("olympics", seed=seed, **CALM)
    (seat,) = game.seats
    game.apply(seat, "energy speed 31")
    game.apply(seat, "route right")
    return any(entry["kind"] == kind for entry in game.log(seat))


def test_set_up_by_clicks(player):
    page = player.page
    page.goto(f"{player.url}/#/new/olympics")
    player.press("Federation")
    for label in ("4220", "3818", "4019"):
        player.pick(label)
    page.get_by_text("Options").click()
    page.get_by_label("Turns").fill("2")
    page.get_by_label("Your name").fill("Zoë")
    with page.expect_request("**/api/tables") as made:
        player.press("Start the game")
    settings = made.value.post_data_json
    assert (settings["ships"], settings["puck"]) == (["Zoë federation 4220 F"], "4019")
    expect(player.clock).to_contain_text("Turn 1 of 2")

    with page.expect_request("**/orders?*") as ordered:
        player.order("Start turn 1")
    assert len(ordered.value.post_data_json["contribution"]) == 32
    expect(player.ship).to_have_attribute("data-hex", "4220")


def test_the_energy_form_submits_nothing_illegal_empty_or_unchecked(player):
    page = player.page
    player.sit(**CALM)
    form = player.orders
    start, beam = form.get_by_role("button", name="Start turn"), form.get_by_label("Tractor beam")
    for typed, reason in (("40", "energy"), ("", "whole number")):
        beam.fill(typed)
        expect(form.get_by_role("alert")).to_contain_text(reason)
        expect(start).to_be_disabled()
        beam.press("Enter")
    beam.fill("1")
    expect(start).to_be_enabled()

    held = []
    page.route("**/previews/energy*", lambda route: held.append(route))
    with page.expect_request("**/previews/energy*"):
        form.get_by_role("spinbutton", name=re.compile("^Speed")).fill("12")
    expect(start).to_be_disabled()
    held.pop().continue_()
    start.click()
    expect(player.log).to_contain_text("is at speed 12")


def test_single_steps_by_key_and_undo(player):
    player.start()
    for key, label in (("w", "0212"), ("e", "0313"), ("ArrowUp", "0412"), ("u", "0313")):
        player.key(key)
        expect(player.ship).to_have_attribute("data-hex", label)
    expect(player.button("Ahead")).to_be_enabled()
    player.key("q")
    expect(player.page.get_by_role("alert")).to_contain_text("Slip left is not possible")
    expect(player.page.get_by_role("alert")).to_contain_text("it must first move ahead")


def test_a_mouse_at_rest_gets_its_tip_when_a_dialog_goes_away(player):
    player.start()
    player.key("s")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.point("0909")
    player.key("Escape")
    expect(player.tip).to_contain_text("Hex 0909")


def test_a_double_click_gives_one_order(player):
    player.start()
    player.button("Grab the puck").hover()
    for clicks in (1, 2):
        player.page.mouse.down(click_count=clicks)
        player.page.mouse.up(click_count=clicks)
        expect(player.button("Grab the puck")).to_have_count(0)
        player.settle()
    player.key("w")
    expect(player.clock).to_contain_text("Impulse 2 of")


def test_waypoints_final_facing_and_a_step_back(visit):
    player = visit(motion="no-preference")
    player.start()
    player.order("Grab the puck")
    expect(player.button("Coast to the end")).to_have_attribute("data-why", re.compile("Hits the wall"))
    expect(player.orders).not_to_contain_text("damage")
    player.point("1207")
    expect(player.tip).to_contain_text(re.compile(r"impulse 12.*\+1 Hockey"))
    player.plot("1207", "2005")
    player.press("Step back")
    expect(player.orders).to_contain_text("to 1207")
    player.plot("2212")
    player.press("Arrive facing down (D)")
    player.note_prompts()
    player.press("Go Enter")
    player.page.wait_for_function("() => told.join().includes('Skating')")
    player.settle()
    expect(player.ship).to_have_attribute("data-hex", "2212")
    expect(player.log).to_contain_text("to face D")


@pytest.mark.parametrize("mishap", ["slide", "tumble"])
def test_a_failed_roll_stops_the_route_and_says_why(player, mishap):
    player.start(seed=next(seed for seed in range(200) if hasty_turn_ends_in(mishap, seed)))
    player.point("0518")
    expect(player.tip).to_contain_text(re.compile("Hits a pole.*Risky shortcut.*impulse 2: 50% holds"))
    player.plot("0518")
    player.press("Risky shortcut")
    player.order("Go Enter")
    expect(player.prompt).to_contain_text("Route spoiled")
    expect(player.page.locator(".news.risk")).to_contain_text(re.compile(f"no footing.*{mishap}s"))
    expect(player.ship).not_to_have_attribute("data-hex", "0518")


def test_bumping_and_shooting_the_puck(player):
    player.start(puck="0312")
    player.plot("0312")
    player.order("Go Enter")
    player.press("Toward down-right")
    player.page.get_by_role("slider", name="Speed").fill("2")
    player.order("Bump the puck")
    expect(player.log).to_contain_text("bumps the puck toward C at speed 2")
    player.order("Grab the puck")
    player.unfold("Shoot the puck")
    player.order("Shoot the puck up-right")
    expect(player.log).to_contain_text("releases the puck toward B at speed 31")


def test_on_a_phone_a_tap_previews_and_a_second_confirms(visit):
    player = visit(PHONE)
    player.start()
    player.press("Zoom in")
    player.tap("0909")
    expect(player.tip).to_contain_text("Tap again")
    expect(player.button("Step back")).to_have_count(0)
    player.tap("0909")
    player.order(re.compile("^Go$"))
    expect(player.ship).to_have_attribute("data-hex", "0909")
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_on_a_phone_footing_turn_mode_and_score_are_in_view_with_the_orders(visit):
    player = visit(PHONE)
    player.start()
    player.order("Grab the puck")
    glance = player.page.get_by_role("region", name="At a glance")
    expect(glance).to_contain_text(re.compile("Slippery.*Now.*Score0"))
    for _ in range(2):
        player.tap("1507")
    player.press("Arrive facing down-right (C)")
    player.button("Go, then coast").scroll_into_view_if_needed()
    expect(glance).not_to_be_in_viewport()
    player.order(re.compile("^Go$"))
    expect(glance).to_contain_text(re.compile(r"in \d hex.*Score1"))
    for part in (glance, player.rink, player.button("Ahead")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_waypoint_changes_its_facing_to_suit_the_next_unless_the_player_chose_it(player):
    player.start()
    player.order("Grab the puck")
    player.plot("1306")
    expect(player.page.locator(".ghost")).to_have_attribute("transform", re.compile(r"rotate\(0\)"))
    player.point("3007")
    expect(player.tip).to_contain_text(re.compile(r"Safe way.*\+1 Hockey.*another facing"))
    player.plot("3007")
    player.press("Step back")
    expect(player.orders).to_contain_text("to 1306")
    player.press("Arrive facing up (A)")
    player.point("3007")
    expect(player.tip).to_contain_text("Out of reach")


@pytest.mark.parametrize(("settings", "puck"), [({}, "4019"), ({"puck": "2020"}, "2020")])
def test_a_table_made_with_no_start_hex_is_set_up_by_clicks(player, settings, puck):
    player.sit(ships=["orion"], **settings)
    expect(player.prompt).to_contain_text("Place your ship")
    for label in ("4220", "3818", "4019"):
        player.pick(label)
    with player.page.expect_request("**/orders?*") as ordered:
        player.order("Start the game")
    assert ordered.value.post_data_json["order"] == f"place 4220 F puck {puck}"
    expect(player.prompt).to_contain_text("Choose your speed")
    expect(player.ship).to_have_attribute("data-hex", "4220")
