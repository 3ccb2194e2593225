"""The fleet's systems, each worked from the page."""

import re

import pytest
from playwright.sync_api import expect

from browser.contender import Contender
from browser.player import PHONE

OPEN_ICE = {"puck": "3828", "setup": "free", "storms": False, "ice": False, "seed": 1}


@pytest.fixture
def player(visit):
    return visit(role=Contender)


def face(player, kind, rival="federation 2307 E", **form):
    """Red is at rest, and free to act. Blue sits out the turn."""
    given = [("Blue", each) for each in ("energy speed 0", "orders none", "route coast")]
    given += [] if form else [("Red", "energy speed 0")]
    player.sit(given, ships=[f"Red {kind} 2008 B", f"Blue {rival}"], **OPEN_ICE)
    player.lift_curtain("Red")
    if form:
        player.fill_in(0, **form)


def card(player):
    return player.page.get_by_role("region", name="Your ship")


def test_a_plasma_ship_arms_launches_and_hits(player):
    face(player, "gorn", Arm_Plasma_S=2, Plasma_S_load="Enveloping")
    expect(card(player)).to_contain_text("2 enveloping")
    player.order(re.compile("^Launch plasma-S$"))
    expect(player.page.locator(".warhead")).to_have_text("60")
    player.use("Other attacks", "Launch a pseudo plasma-F")
    expect(player.page.locator(".warhead").last).to_have_text("fake")
    expect(player.target).to_contain_text("Only a big tube in its second turn of arming")
    player.order("Coast")
    expect(player.log).to_contain_text("Red's enveloping plasma-S strikes Blue for 60")
    expect(player.page.locator(".warhead")).to_have_text("20")  # behind the curtain, the bluff looks real


def test_a_delayed_tube_is_finished_from_the_batteries_and_a_smaller_load_is_launched(player):
    face(player, "romulan-king-eagle", Arm_Plasma_R=1, Plasma_R_load="Rolling delay")
    expect(card(player)).to_contain_text("on rolling delay")
    player.order(re.compile("^Launch plasma-S$"))
    expect(player.page.locator(".warhead")).to_have_text("30")

    face(player, "gorn", Arm_Plasma_S=2, Plasma_S_load="Plasma-G")
    expect(card(player)).to_contain_text("armed, as a plasma-G")
    player.order(re.compile("^Launch plasma-G$"))
    expect(player.page.locator(".warhead")).to_have_text("20")


def test_the_form_says_what_the_federations_free_overloads_pay_for(player):
    player.sit([("Blue", "energy speed 0")], ships=["Red federation 2008 B", "Blue orion 2307 E"], **OPEN_ICE)
    player.lift_curtain("Red")
    expect(player.orders).to_contain_text("8 points of photon overload are free. This uses none.")
    player.enter("Arm Photon", 2)
    player.enter("Photon torpedo load", "Overload")
    expect(player.orders).to_contain_text("This uses 8.")
    player.order("Start turn")
    expect(card(player)).to_contain_text("2 overloaded to 16")


def test_a_carrier_launches_steers_and_lands_a_fighter(visit):
    player = visit(role=Contender, motion="no-preference")
    page, fighter = player.page, player.page.locator(".ship.craft")
    player.sit(ships=["Red hydran 2015 B"], craft_points="half", turns=1, **OPEN_ICE)
    player.set_speed(0)
    player.use("Systems", "Launch a fighter", "Facing down (D)")
    expect(player.log).to_contain_text("Red's fighter 1 is launched, facing D at speed 15")
    player.order("Coast")

    expect(player.prompt).to_contain_text("Red's fighter 1: Plot your route")
    expect(player.orders).to_contain_text("Stinger-2 fighter, in 2015")
    expect(page.locator(".name-tag .name")).to_have_text(["Red", "#1"])
    expect(page.locator("main")).not_to_contain_text("Red.s1")
    expect(fighter.locator(".asked")).to_be_attached()
    player.plot("2017", "2015")
    player.order(re.compile("^Go( Enter)?$"))
    expect(player.log).to_contain_text(re.compile("Red's fighter 1 turns"))
    expect(player.prompt).to_contain_text("Red's fighter 1: Land, or fly on")
    player.order("Land aboard Red")
    expect(player.log).to_contain_text("Red's fighter 1 lands aboard Red")
    expect(fighter).to_have_count(0)

    replay = page.get_by_label("Replay position")
    expect(replay).not_to_have_attribute("max", "0")
    replay.fill("8")
    expect(fighter).to_have_count(1)


def test_the_seltorian_melts_a_snowball(player):
    puddles = player.page.locator(".snow .puddle")
    player.sit(ships=["Red seltorian 2015 A"], snow="2006 2212", **OPEN_ICE)
    player.set_speed(0)
    player.press("Melt snow or web")
    player.pick("2010")
    expect(player.orders).to_contain_text("No snow or web lies there")
    expect(player.button("Confirm")).to_be_disabled()
    player.pick("2006")
    player.press("Weapons 2")
    expect(player.orders).to_contain_text(re.compile(r"It takes off about \d"))
    player.order("Confirm")
    expect(player.log).to_contain_text("The snowball around 2006 melts to strength 1")
    expect(puddles).to_have_count(7)


def test_cloak_shuttles_and_guards(player):
    form = {"Power_the_cloak": True, "Wild_weasels": 1, "Suicide_shuttle": 3, "Guard_against": "Bridge"}
    face(player, "romulan-king-eagle", **form)
    expect(card(player)).to_contain_text(re.compile("Armor.*1 weasel ready and a suicide shuttle of 18"))
    player.use("Systems", "Launch a weasel")
    expect(player.page.locator('[data-kind="weasel"]')).to_be_attached()
    player.order("Abandon the weasel")
    player.order(re.compile("^Cloak$"))
    expect(player.page.locator(".ship.cloaked")).to_be_attached()
    player.order("Uncloak")
    expect(card(player)).to_contain_text("Fading in")


def test_drones_a_raid_and_the_uim(player):
    face(player, "klingon", "andromedan 2307 E")
    expect(player.target).to_contain_text(re.compile(r"Panels0 of \d+ forward"))
    player.use("Other attacks", "Launch a type IV drone")
    player.use("Other attacks", "Launch a shuttle as a bluff")
    player.use("Systems", "Pilot Red's shuttle 2")
    player.use("Systems", "Drop a shield")
    expect(player.page.locator(".ship .gap")).to_be_attached()
    player.press("Raid Blue")
    player.page.get_by_role("combobox", name="Box").select_option(label="Bridge")
    player.order("Confirm")
    player.unfold("Pick weapons")
    player.press("One more: Disruptor: With the UIM")
    player.order("Fire these")
    for words in ("is a type IV drone", "takes the controls", "tries to beam a party", "for its UIM"):
        expect(player.log).to_contain_text(words)


def test_an_esg_is_previewed_and_raised(player):
    face(player, "lyran")
    player.unfold("Systems")
    player.press("Raise an ESG field")
    player.press("Radius 2")
    expect(player.page.locator(".action-marks .covered")).to_have_attribute("d", re.compile("^(M[^M]+){12}$"))
    player.order("Confirm")
    expect(player.page.locator(".esg-name.planned")).to_have_text("ESG 17")
    player.use("Systems", "Drop the ESG field")
    expect(player.log).to_contain_text("ESG field is down")


def test_a_phone_brings_a_systems_form_into_sight(visit):
    player = visit(PHONE, role=Contender)
    face(player, "lyran")
    for fold in "Other attacks", "Pick weapons", "Systems":
        player.unfold(fold)
    player.press("Raise an ESG field")
    expect(player.button("Confirm")).to_be_in_viewport()


def test_a_line_of_web_is_laid(player):
    face(player, "neo-tholian", Arm_Web_caster=1)
    player.unfold("Systems")
    player.press("Lay web with the web caster")
    player.pick("2404")
    player.press("The line runs toward down (D)")
    player.press("Length 2")
    player.order("Confirm")
    expect(player.log).to_contain_text("casts web of strength 25 in 2404 and 2405")
    expect(player.page.locator(".web:not(.hard) .strands")).to_have_count(2)


def test_the_andromedan_has_panels_and_jumps(player):
    player.sit(ships=["Red andromedan 2015 B"], biathlon=True, **OPEN_ICE)
    player.press("Defence")
    expect(player.orders).to_contain_text("can use no reinforcement")
    player.fill_in(0, Reinforce_panels=True)
    expect(card(player).locator(".bank")).to_have_count(2)
    expect(player.scores).to_contain_text(re.compile(r"0 of \d+ damage to the target"))
    player.unfold("Systems")
    player.press("Jump to a hex")
    player.pick("2611")
    player.order("Confirm")
    expect(player.ship).to_have_attribute("data-hex", "2611")
