"""Damage from the wall takes a second, deliberate press."""

import re

from playwright.sync_api import expect

from browser.player import CALM

ASKS = "Into the wall?"


def test_coasting_into_the_wall_asks_first_and_a_double_click_is_no_answer(player):
    player.start()
    player.button("Coast to the end").hover()
    expect(player.button("Coast to the end")).to_have_accessible_description(
        re.compile("20 damage to the front shield, 10 past reinforcement")
    )
    player.button("Coast to the end").dblclick(delay=50)
    expect(player.prompt).to_contain_text(f"{ASKS}10 damage")
    player.key("Escape")
    expect(player.prompt).not_to_contain_text(ASKS)
    player.press("Coast to the end")
    player.order("Coast into the wall anyway")
    expect(player.log).to_contain_text("hits the wall")


def test_a_key_pressed_before_the_map_has_come_waits_for_it_and_keeps_its_place(player):
    held = []
    player.page.route("**/previews/plan*", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/previews/plan*"):
        player.sit([("Red", "energy speed 31")], **CALM)
    for key in "cw":
        player.page.keyboard.press(key)
    held.pop().continue_()
    expect(player.prompt).to_contain_text(ASKS)
    expect(player.clock).to_contain_text("Impulse 1 of")


def test_a_step_asks_only_once_reinforcement_is_spent_and_a_held_key_is_no_answer(player):
    player.start(ships=["orion 0501 A"])
    for impulse in (2, 3):
        player.key("w")
        expect(player.clock).to_contain_text(f"Impulse {impulse} of")
        player.settle()
    for _ in range(3):
        player.page.keyboard.down("ArrowUp")
        expect(player.prompt).to_contain_text(ASKS)
    player.page.keyboard.up("ArrowUp")
    expect(player.clock).to_contain_text("Impulse 3 of")
    player.key("ArrowUp")
    expect(player.prompt).to_contain_text("You are hit")


def test_going_along_a_plotted_route_into_the_wall_asks_first(player):
    player.start()
    player.plot("2501")
    for impulse in range(26, 31):
        player.press("Ahead")
        expect(player.orders).to_contain_text(f"on impulse {impulse}")
    player.key("Enter")
    expect(player.prompt).to_contain_text(ASKS)
    player.order("Go anyway")
    expect(player.log).to_contain_text("hits the wall")


def test_with_shields_off_the_warning_says_that_the_wall_breaks_through(player):
    player.sit([("Red", "energy speed 20, shields off")], ships=["orion 0401 A"], puck="2020", storms=False)
    expect(player.button("Coast to the end")).to_have_accessible_description(re.compile("It breaks through"))
    player.key("w")
    expect(player.prompt).to_contain_text(f"{ASKS}5 damage would land, and 5 of it breaks through")
    player.key("w")
    expect(player.page.get_by_role("region", name="Your ship")).to_contain_text("5 hits inside")


def test_the_drawing_of_the_shields_shows_only_the_boxes_that_have_power(player):
    figures = player.page.get_by_role("group", name="Shields").locator("text")
    for power, shown in (("off", "off"), ("minimum", "5")):
        player.sit([("Red", f"energy speed 20, shields {power}")], ships=["orion 0113 B"], storms=False)
        expect(figures).to_have_text([shown] * 6)
