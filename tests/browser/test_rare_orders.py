"""The Olympics orders that lie folded away, or that come up only now and then."""

import re

from playwright.sync_api import expect


def test_swinging_the_puck_as_a_turn_begins(player):
    player.start({"Speed": 4})
    player.order("Grab the puck")
    player.order("Coast to the end")
    player.order("Start turn 2")
    player.unfold("Swing the puck")
    player.press("Toward down (D)")
    player.order("Swing the puck down (D)")
    expect(player.log).to_contain_text("swings the puck one hex toward D")


def test_speeding_up_on_reserve_power(player):
    player.start({"Speed": 8, "Reserve warp": 4})
    player.plot("0312")
    player.order("Go Enter")
    player.unfold("More orders")
    player.unfold("Speed up")
    player.page.get_by_label("New speed").fill("1")
    expect(player.orders).to_contain_text("New speed 10")
    player.order("Speed up")
    expect(player.log).to_contain_text("spends reserve warp for speed 10")


def test_spending_batteries_on_a_hit(player):
    player.start({"Front$": 0}, ships=["orion 0501 A"])
    player.press("Ahead")
    player.order("Ahead")
    expect(player.prompt).to_contain_text("You are hit")
    player.page.get_by_label("Points").fill("2")
    expect(player.orders).to_contain_text("Points 3")
    player.order("Spend batteries")
    expect(player.page.get_by_role("region", name="Your ship")).to_contain_text(re.compile("28.*Batteries1"))


def test_an_emergency_stop(player):
    player.start()
    player.unfold("More orders")
    player.order("Emergency stop, guard the front")
    expect(player.log).to_contain_text("announces an emergency stop")
    player.order("Coast to the end")
    expect(player.clock).to_contain_text("Turn 2 of")
    expect(player.ship).to_have_attribute("data-hex", "0312")


def test_turning_on_the_spot(player):
    player.start({"Speed": 0, "Turns on the spot": 1}, ice=False, puck="2020")
    player.unfold("More orders")
    player.order("Turn right on the spot")
    expect(player.log).to_contain_text("face C")
    expect(player.ship).to_have_attribute("data-hex", "0113")


def test_a_high_energy_turn_on_the_move(player):
    player.start({"Speed": 16, "High-energy turns": 1})
    player.order("Ahead")
    player.unfold("High-energy turn")
    player.order("Spin to face down (D)")
    expect(player.log).to_contain_text(re.compile("high-energy turn.*D"))
    expect(player.ship).to_have_attribute("data-hex", "0213")


def test_a_high_energy_turn_on_the_spot(player):
    player.start({"Speed": 0, "High-energy turns": 1}, ice=False, puck="2020")
    player.unfold("More orders")
    player.unfold("High-energy turn on the spot")
    player.press("Toward down-left (E)")
    player.order("High-energy turn on the spot down-left")
    expect(player.log).to_contain_text(re.compile("high-energy turn.*E"))
    expect(player.ship).to_have_attribute("data-hex", "0113")
