"""Walks that between them show every screen. Each stops at a screen, and yields its name."""

import re
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import expect

from browser.captain import Captain
from browser.club import call, chat, enrol, give_name, link_for, offline, players, seat_both
from browser.contender import FACE_OFF, Contender
from browser.player import CALM, Player
from browser.test_coach import SPARE_TIME, finish, open_the_worst_decision
from browser.test_editor import RINK

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"

Walk = Iterator[str]


def open_page(player: Player, address: str, words: str) -> None:
    player.page.goto(f"{player.url}/#/{address}")
    expect(player.page.get_by_role("main")).to_contain_text(words)


def unfold_all(player: Player) -> None:
    player.page.locator("main details").evaluate_all("all => all.forEach(each => each.open = true)")


def set_up(player: Player) -> Walk:
    open_page(player, "new/olympics", "Quick start")
    yield "solitaire set-up"
    player.press("Compare all")
    yield "gallery"
    player.key("Escape")
    player.press("Two ships")
    yield "two ships set-up"
    player.press("Full contact")
    unfold_all(player)
    yield "full contact set-up, with options"
    player.press("Play three bots")
    expect(player.prompt).to_contain_text("Place your ship")
    yield "placing"
    open_page(player, "new/squadrons", "Muster")
    unfold_all(player)
    yield "Squadrons set-up"


def solitaire(player: Player) -> Walk:
    page = player.page
    player.sit(**CALM, turns=2, seed=1)
    expect(player.orders).to_be_visible()
    yield "energy"
    player.press("Add a change of speed")
    player.press("Defence")
    yield "energy form"
    player.press("Remove this change")
    player.order("Start turn 1")
    player.order("Grab the puck")
    player.plot("0911")
    player.point("1207")
    expect(player.tip).to_contain_text("way")
    yield "route and its tip"
    player.plot("1207")
    player.unfold("Shoot the puck")
    yield "a shot in the plan"
    player.key("/")
    page.keyboard.type("help\n")
    expect(page.get_by_role("log").locator("code").first).to_be_visible()
    yield "typed orders"
    player.press("Stop typing orders")
    player.key("h")
    player.press("Show the hint")
    expect(page.locator(".expected")).to_be_visible(timeout=SPARE_TIME)
    yield "hint"
    player.order("Play it")
    player.give("Red", "energy speed 0")
    finish(player)
    expect(page.get_by_label("Replay position")).not_to_have_attribute("max", "0")
    yield "result and replay"
    open_the_worst_decision(player)
    yield "review"
    player.press("Whole game")
    yield "review of the whole game"
    player.activate(player.button("Try it again").first)
    expect(page.get_by_role("list", name="Goal")).to_be_visible()
    yield "another try"


def contact(player: Player) -> Walk:
    player = Contender(player.page, player.url)
    given = [("Blue", each) for each in ("energy speed 0", "orders none", "route coast")]
    ships = ["Red lyran 2008 B", "Blue klingon 2107 E"]
    player.sit([*given, ("Red", "energy speed 0")], **FACE_OFF | {"ships": ships}, seed=1)
    expect(player.curtain).to_be_visible()
    yield "curtain"
    player.lift_curtain("Red")
    expect(player.target).to_contain_text("Shield hit")
    expect(player.orders).to_contain_text("Systems")
    unfold_all(player)
    yield "target, with every order unfolded"
    player.press("Raise an ESG field")
    expect(player.button("Confirm")).to_be_enabled()
    yield "system form"
    player.press("Cancel")
    player.press("Standing orders")
    yield "standing orders"
    player.key("Escape")
    player.press("Display of Red")
    yield "ship display"
    player.key("Escape")
    player.order("Tractor Blue")
    expect(player.prompt).to_contain_text("Tractor auction")
    yield "auction"
    player.page.goto(player.url)
    player.page.locator("input[type=file]").set_input_files(RECORDS / "contact-1-finished.game")
    expect(player.result).to_be_visible()
    yield "full contact result"


def squadrons(player: Player) -> Walk:
    captain = Captain(player.page, player.url)
    captain.deal(hands=["Red 6in-2 14in-3 fire evade reinforcement", "Blue confusion smoke damage-control"])
    expect(captain.curtain).to_be_visible()
    yield "Squadrons curtain"
    captain.lift("Red")
    captain.card("6-inch").click()
    yield "choosing a target"
    captain.press("Maple: 2 hits")
    captain.lift("Blue")
    yield "answering"
    captain.order(re.compile("^Smoke$"))
    expect(captain.page.locator(".smoked")).to_be_visible()
    captain.sit(game="squadrons", battle="river-plate", seed=1, hands=["Red evade"], bots={"Blue": "greedy"})
    captain.press("Move…")
    yield "choosing a move"
    captain.press("Cards")
    yield "the card count"
    captain.page.keyboard.press("Escape")
    captain.sit(game="squadrons", players=6, seed=1, bots=dict.fromkeys(["Blue", "Green"], "greedy"))
    captain.lift("Red")
    captain.attacks.first.click()
    yield "six squadrons"
    captain.deal(bots={"Blue": "greedy"})
    finish(captain)
    expect(captain.result).to_be_visible()
    yield "Squadrons result"
    captain.press("Check the dice")
    yield "dice check"
    captain.key("Escape")
    open_the_worst_decision(captain)
    yield "Squadrons review"


def learning(player: Player) -> Walk:
    page = player.page
    page.goto(f"{player.url}/#/lesson/moving")
    expect(page.locator(".lesson-ring")).to_have_count(1)
    yield "lesson"
    player.plot("3313")
    player.press(re.compile("^Go( Enter)?$"))
    expect(player.prompt).to_contain_text("Well done!")
    yield "lesson's ending"
    player.log.get_by_role("link").first.click()
    expect(page.locator(".book .current")).to_be_visible()
    yield "rulebook drawer"
    open_page(player, "rules/squadrons/1.2", "Postures")
    yield "rulebook"
    open_page(player, "lesson/squadrons", "Move…")
    yield "Squadrons lesson"
    open_page(player, "puzzles", "The slip")
    yield "puzzles"
    open_page(player, "puzzle/het-7", "The perfect turn")
    yield "puzzle"


def side_rooms(player: Player) -> Walk:
    page = player.page
    open_page(player, "editor", "Draw")
    page.get_by_label("The rink's lines").fill(RINK)
    player.press("Is it any good?")
    expect(page.locator(".findings")).to_be_visible(timeout=SPARE_TIME)
    yield "editor, with a verdict"
    open_page(player, "print/rink", "save as PDF")
    yield "print"
    open_page(player, "print/ship-display", "Total power")
    yield "a ship to print"
    open_page(player, "hall/olympics", "The record of 1998")
    yield "hall"
    page.get_by_label("Record to enter").set_input_files(RECORDS / "format-1-finished.game")
    expect(page.get_by_role("link", name="Replay")).to_be_visible()
    unfold_all(player)
    yield "hall, with an entry"
    for room in (
        "olympics/contact",
        "olympics/ratings",
        "olympics/bot-ratings",
        "olympics/daily",
        "squadrons/contact",
    ):
        with page.expect_response("**/api/hall/**"):
            open_page(player, f"hall/{room}", "Hall of records")
        yield f"hall: {room}"
    open_page(player, "player/me/olympics", "Medals")
    yield "a player's page"
    open_page(player, "", "Open a record")
    unfinished = {
        "name": "half.game",
        "mimeType": "text/plain",
        "buffer": b"game: squadrons\nplayers: 3\n\n2\n",
    }
    page.locator("input[type=file]").set_input_files(unfinished)
    player.press("Play on")
    expect(player.button("Start playing")).to_be_visible()
    yield "playing on from a record"
    player.key("Escape")
    open_page(player, "daily", "Start my try")
    yield "daily"
    open_page(player, "notices", "In this browser")
    yield "notices"
    open_page(player, "stop/cut", "cut short")
    yield "stopping notices"
    open_page(player, "new/chess", "No such game")
    yield "error"
    # A real refusal would put an error in the console, which these walks forbid.
    page.evaluate("() => { window.fetch = async () => new Response('{}', { status: 410 }) }")
    open_page(player, "table/0123456789abcdef", "This game is damaged")
    yield "damaged game"
    page.goto(player.url)


def _choosing(player: Player, guest: Player) -> Walk:
    rinks = {"game": "olympics", "ships": ["orion", "gorn", "isc"]}
    for stop, settings in [
        ("a ship", rinks),
        ("a fleet", {**rinks, "budget": 300}),
        ("a navy", {"game": "squadrons", "players": 3}),
    ]:
        made = call(player, "tables", {**settings, "online": {"choices": "hidden"}})
        call(guest, f"tables/{made['id']}/join", {"invitation": made["invitation"], "contribution": "guest"})
        open_page(player, f"table/{made['id']}", "Hidden until all are ready")
        expect(player.page.get_by_role("heading", name=f"Your {stop.removeprefix('a ')}")).to_be_visible()
        yield f"choosing {stop}"
        call(player, f"tables/{made['id']}/cancel", {})


def online(player: Player, guest: Player) -> Walk:
    page = player.page
    open_page(player, "new/squadrons/friend", "Muster")
    page.get_by_label("Clock").select_option("10 min + 5 s")
    player.press("Open the table")
    expect(page.get_by_role("dialog")).to_be_visible()
    yield "name prompt"
    give_name(player, "Ann")
    link = link_for(player, "Blue")
    yield "waiting room"
    table = page.url.rsplit("/", 1)[1]
    enrol(guest, "Bartholomew")
    call(guest, f"tables/{table}/join", {"invitation": link.rsplit("/", 1)[1], "contribution": "guest"})
    call(guest, f"tables/{table}/chat", {"text": "Good luck!"})
    expect(players(player)).to_contain_text("Bartholomew")
    expect(chat(player)).to_contain_text("Good luck!")
    yield "online table"
    player.press("This game")
    yield "table menu"
    player.key("Escape")
    page.context.set_offline(True)
    expect(offline(player)).to_be_visible()
    yield "offline"
    page.context.set_offline(False)
    call(guest, f"tables/{table}/leave", {})
    rematch = call(guest, f"tables/{table}/rematch", {})["id"]
    expect(player.button("Decline")).to_be_visible()
    yield "called off, with a rematch on offer"
    call(guest, f"tables/{rematch}/leave", {})
    open_page(player, f"table/{rematch}", "withdrew the offer")
    yield "withdrawn rematch"
    yield from _choosing(player, guest)
    slow = seat_both(player, guest, game="squadrons", players=2)
    page.goto(f"{player.url}/#/table/{slow}")
    expect(players(player)).to_contain_text("This game may take days")
    yield "slow table"
    player.press("Private link")
    yield "private link on offer"
    player.key("Escape")
    call(player, "tables", {"game": "olympics", "ships": ["orion"]})
    open_page(player, "", "Bartholomew")
    yield "home"
    open_page(player, "me", "Your private link")
    player.press("Show my private link")
    yield "account"
    page.goto(page.get_by_role("textbox", name="Your private link").input_value())
    expect(player.button("Play as Ann")).to_be_visible()
    yield "arrival by private link"


def meets(player: Player, guest: Player) -> Walk:
    page = player.page
    enrol(guest, "Bartholomew the Unready of Ely")
    open_page(player, "meets", "Hold a meet")
    page.get_by_label("The meet's name").fill("The Twirling Aces' Midwinter Invitational")
    page.get_by_label("Deadline").fill(f"{page.evaluate('new Date().getFullYear() + 1')}-07-02T09:00")
    yield "a new meet"
    player.press("Open the meet")
    give_name(player, "Olga")
    *_, meet, invitation = link_for(player, "entrants").split("/")
    call(guest, f"meets/{meet}/join", {"invitation": invitation})
    attempt = call(guest, f"meets/{meet}/attempts", {"ship": "gorn"})["id"]
    call(guest, f"tables/{attempt}/resign", {})
    player.press("Enter the meet")
    player.press("Choose a ship")
    expect(player.button("Start attempt 1")).to_be_visible()
    player.press("Void…")
    yield "an open meet"
    player.press("Close the meet…")
    player.press("Close it")
    expect(player.button("Save as a picture")).to_be_visible()
    yield "a meet's podium"
    heats = call(player, "meets", {"name": "Cup", "game": "olympics", "rounds": 2, "final": True})
    for entrant in (player, guest):
        call(entrant, f"meets/{heats['id']}/join", {"invitation": heats["invitation"]})
    open_page(player, f"meet/{heats['id']}", "Taking entries")
    player.press("Draw the first round")
    expect(player.button("Go to your table")).to_be_visible()
    yield "a round of heats"
    player.press("Go to your table")
    expect(page.get_by_role("main")).to_contain_text("Whoever is not ready by")
    yield "a heat's waiting room"
    call(guest, f"meets/{heats['id']}/withdraw", {})
    expect(page.get_by_role("main")).to_contain_text("This heat is not played")
    player.press("Back to the meet")
    expect(page.get_by_role("main")).to_contain_text("walkover")
    yield "heats that have closed"
    open_page(player, "", "Your meets")
    yield "home, with meets"


ALONE = [set_up, solitaire, contact, squadrons, learning, side_rooms]
"""The walks that need no club."""
