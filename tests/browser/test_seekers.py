"""Steering a seeker, switching fire control and arming several suicide shuttles, from the page."""

import re

from playwright.sync_api import expect

from browser.contender import Contender
from browser.test_systems import card, face


def test_a_drone_is_aimed_and_sent_through_a_hex(visit):
    player = visit(role=Contender)
    face(player, "klingon", rival="federation 2616 F")
    player.pick("2616")
    player.use("Other attacks", "Aim and launch a drone", "Facing down (D)")
    player.unfold("Systems")
    player.order("Steer Red's drone 1")
    player.pick("1808")
    expect(player.orders).to_contain_text("It must keep closing on Blue")
    player.pick("2113")
    expect(player.orders).to_contain_text("It gets there in 5 moves")
    player.order("Confirm")
    expect(card(player)).to_contain_text("Red's drone 1 via 2113")
    expect(player.page.locator(".seeker-course circle")).to_have_attribute(
        "transform", re.compile(r"\(30 20.78\)")
    )
    player.order("Coast")
    expect(player.log).to_contain_text("Red's drone strikes Blue")


def test_fire_control_is_switched_off_and_on(visit):
    player = visit(role=Contender)
    face(player, "federation")
    player.use("Systems", "Switch fire control off")
    expect(card(player)).to_contain_text("Fire controlOff")
    player.order(re.compile("^Switch fire control on"))
    expect(card(player)).to_contain_text("Works in")


def test_two_suicide_shuttles_are_armed(visit):
    player = visit(role=Contender)
    face(player, "federation", Suicide_shuttle=3, Suicide_shuttle_2=1)
    expect(card(player)).to_contain_text("a suicide shuttle of 18 and a suicide shuttle of 6")
    player.use("Other attacks", "Launch a suicide shuttle")
    expect(card(player)).not_to_contain_text("of 18")
