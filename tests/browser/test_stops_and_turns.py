"""Ordering what version 2 adds to movement: reserve and free turns, a part-paid HET, and a divided stop."""

import re

from playwright.sync_api import expect

DRY = {"ice": False, "puck": "2020"}


def test_dividing_an_emergency_stop(player):
    player.start({"Speed": 16}, ships=["federation 0113 B"], **DRY)
    player.unfold("More orders")
    player.unfold("Emergency stop, share out the guard")
    player.page.get_by_label("Side to guard").select_option("Rear")
    player.page.get_by_label("Rear left shield").fill("9")
    expect(player.orders).to_contain_text("That is 2 too many")
    expect(player.button("Stop with these shares")).to_be_disabled()
    player.page.get_by_label("Rear left shield").fill("3")
    expect(player.orders).to_contain_text("The rear shield gets 4")
    player.order("Stop with these shares")
    player.order("Coast to the end")
    expect(player.log).to_contain_text("yields 4 on its rear shield and 3 on its rear left shield")


def test_a_turn_from_reserve_warp_and_a_part_paid_high_energy_turn(player):
    player.start(
        {"Speed": 0, "Part of a high-energy turn": 2, "Reserve warp": 2, "Turns on the spot": 0}, **DRY
    )
    expect(player.prompt).to_contain_text("Turn on the spot?")
    player.order("Turn right on the spot")
    expect(player.log).to_contain_text("on the spot to face C")
    player.unfold("More orders")
    player.unfold("High-energy turn on the spot")
    player.press("Toward down-left (E)")
    player.order("High-energy turn on the spot down-left")
    expect(player.log).to_contain_text(re.compile("high-energy turn to face E"))


def test_waiting_for_the_free_turn(player):
    player.start({"Speed": 0, "Turns on the spot": 0}, ice=False)
    player.unfold("More orders")
    player.order("Wait, then turn left for free")
    expect(player.log).to_contain_text("on the spot to face A")
    expect(player.clock).to_contain_text("Turn 2 of")


def test_taking_up_a_plotted_speed_early(player):
    plot = "energy speed 4, speed 12 from 12, reserve 4"
    player.sit([("Red", plot), ("Red", "route ahead")], ships=["orion 0113 B"], storms=False, **DRY)
    player.unfold("More orders")
    player.unfold("Speed up")
    expect(player.orders).to_contain_text("New speed 12")
    player.order("Speed up")
    expect(player.log).to_contain_text("spends reserve warp for speed 12")


def test_seeing_a_rival_move_before_turning(player):
    given = [
        ("Red", "energy speed 0, tac 1"),
        ("Blue", "energy speed 16"),
        ("Red", "pass"),
        ("Blue", "route coast"),
    ]
    player.sit(
        [*given, ("Red", "pass")],
        ships=["Red federation 0113 B", "Blue orion 4213 E"],
        storms=False,
        setup="free",
        **DRY,
    )
    player.order("I am Red")
    player.order("See the others move, then turn")
    expect(player.prompt).to_contain_text("The other units have moved")
    player.order("Turn left on the spot")
    expect(player.log).to_contain_text("on the spot to face A")
