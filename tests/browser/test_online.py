import re
import shlex
import subprocess

import pytest
from playwright.sync_api import expect

import wardroom
from browser.captain import SHIPS, Captain
from browser.club import (
    Club,
    accept,
    call,
    chat,
    enrol,
    give_name,
    hide,
    link_for,
    offline,
    players,
    seat_both,
)
from browser.contender import Contender
from browser.player import PHONE
from support.serving import WARDROOM

GONE = "net::ERR_"
MARKUP = "<b>Zoë</b> & <i x='"
SHORT_DECK = "card,count\n6in-2,30\n"
DUEL = {
    "game": "squadrons",
    "ships_csv": SHIPS,
    "deck_csv": SHORT_DECK,
    "squadrons": ["Red North", "Blue South"],
}
RINK = {
    "game": "olympics",
    "ships": ["Red orion 0505 B", "Blue orion 3525 E"],
    "puck": "2015",
    "setup": "free",
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    running = Club(tmp_path_factory.mktemp("club"))
    yield running
    running.server.kill()


def whoever_is_due(*both):
    """The player whose page asks for an order, or None once both show the result."""
    asking = '.orders[aria-busy="false"] button:enabled'
    for _ in range(600):
        if all(player.result.count() for player in both):
            return None
        if due := next((player for player in both if player.page.locator(asking).count()), None):
            return due
        both[0].page.wait_for_timeout(30)
    raise AssertionError(f"the game is stuck at: {[player.prompt.inner_text() for player in both]}")


def download(player, folder, within=None):
    with player.page.expect_download() as saved:
        (within or player.page).get_by_role("button", name="Download the record").click()
    saved.value.save_as(folder / saved.value.suggested_filename)
    return wardroom.load(saved.value.path().read_bytes())


def fire_or_answer(captain):
    if captain.attacks.count():
        captain.attacks.first.click()
        captain.targets.first.click()
    else:
        captain.press(re.compile("^(Take the hit|Hold course|End turn|Pass)$"))


def test_two_browsers_play_squadrons_across_a_restart_check_the_dice_and_play_again(visit, club, tmp_path):
    host = visit(url=club.url, expected=GONE, role=Captain)
    guest = visit(PHONE, club.url, expected=GONE, role=Captain)
    sent = []
    guest.page.on("request", lambda request: sent.append(request.url))
    host.page.goto(club.url)
    host.button("Play a friend").last.click()
    for noun, text in ("ships", SHIPS), ("deck", SHORT_DECK):
        file = {"name": f"{noun}.csv", "mimeType": "text/csv", "buffer": text.encode()}
        host.page.get_by_label(f"Your {noun} file").set_input_files(file)
        expect(host.page.get_by_text(f"Using {noun}.csv")).to_be_visible()
    host.page.get_by_label("Clock").select_option("10 min + 5 s")
    host.press("Open the table")
    give_name(host, "Ann")
    link = link_for(host, "Blue")
    accept(guest, link, MARKUP)
    invitation = link.rsplit("/", 1)[1]
    assert invitation not in guest.page.url + "".join(sent)
    expect(players(host)).to_contain_text(re.compile(rf"Ann.*\d:\d\d{re.escape(MARKUP)}"))

    guest.page.get_by_label("Message").fill(MARKUP)
    guest.press("Send")
    expect(chat(host).get_by_role("listitem")).to_have_text(f"{MARKUP} {MARKUP}")

    fire_or_answer(whoever_is_due(host, guest))
    whoever_is_due(host, guest)
    with club.down():
        expect(offline(host)).to_be_visible()
        expect(offline(guest)).to_be_visible()
    while due := whoever_is_due(host, guest):
        fire_or_answer(due)

    host.press("Check the dice")
    dialog = host.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Your own randomness was mixed in")
    game = download(host, tmp_path, dialog)
    assert game.over
    for seat, score in game.scores.items():
        expect(guest.result).to_contain_text(f"({seat}) {score} point")
    command = shlex.split(dialog.locator("code").inner_text())[1:]
    checked = subprocess.run([*WARDROOM, *command], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stderr + checked.stdout
    host.press("Close")

    host.press("Offer a rematch")
    guest.press("Join the rematch")
    for player in host, guest:
        player.press("I am ready")
    expect(host.cards).to_have_count(5)  # in Pursuit, the first player starts a card short
    expect(guest.cards).to_have_count(6)


def test_two_browsers_play_the_olympics_across_a_restart(visit, club, tmp_path):
    host, guest = (visit(url=club.url, expected=GONE, role=Contender) for _ in range(2))
    host.page.goto(f"{club.url}/#/new/olympics/friend")
    host.page.get_by_label("Player of seat 2").select_option("Open to all")
    host.page.locator("summary", has_text="Options").click()
    host.page.get_by_label("Turns").fill("1")
    host.page.get_by_label("Tie-break").select_option("shared")
    host.press("Open the table")
    give_name(host, "Cy")
    expect(host.page.get_by_text("Waiting for 1 player")).to_be_visible()
    guest.page.goto(club.url)
    guest.page.get_by_role("region", name="Open tables").get_by_role("link", name="Cy").click()
    guest.press("Sit as Blue")
    give_name(guest, "Di")
    guest.press("I am ready")

    for _ in range(2):
        whoever_is_due(host, guest).order("Quick start")
    host.set_speed(4)
    with club.down():
        expect(offline(guest)).to_be_visible()
    guest.set_speed(4)
    while due := whoever_is_due(host, guest):
        due.go_on()
    assert download(guest, tmp_path).over
    assert host.result.inner_text() == guest.result.inner_text()

    host.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expect(host.page.get_by_label("Replay position")).not_to_have_value("0")
    host.page.get_by_label("Replay position").fill("11")
    host.press("Copy a link to this moment")
    link = host.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("/1.12")
    guest.page.goto(link)
    expect(guest.page.get_by_label("Replay position")).to_have_value("11")


@pytest.fixture
def members(visit, club):
    def make(role, **more):
        pair = [visit(url=club.url, role=role, **more) for _ in range(2)]
        for player, name in zip(pair, ("Eve", "Fay"), strict=True):
            enrol(player, name)
        return pair

    return make


def order(player, table, text):
    decision = call(player, f"tables/{table}")["decision"]
    call(player, f"tables/{table}/orders", {"decision": decision, "order": text})


def test_an_order_whose_answer_is_lost_counts_once_and_is_taken_back_by_consent(members):
    eve, fay = members(Contender, expected=GONE)
    table = seat_both(eve, fay, **RINK, storms=False)
    for player in eve, fay:
        player.page.goto(f"{player.url}/#/table/{table}")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    eve.page.route("**/orders?*", lose_the_answer, times=1)
    eve.set_speed(9)
    expect(eve.prompt).to_contain_text("Waiting for Fay (Blue)")
    assert call(eve, f"tables/{table}")["decision"] == 2

    eve.press("Ask to take back")
    expect(players(fay)).to_contain_text("Eve asks to take back a move")
    fay.press("Allow")
    expect(eve.prompt).to_contain_text("Choose your speed")

    for player in eve, fay:
        order(player, table, "energy speed 9")
    fay.press("This game")
    fay.press("Look back")
    expect(fay.prompt).to_contain_text("Unfinished, in turn 1")
    fay.press("Back to the game")

    fay.press("This game")
    fay.press("Resign…")
    fay.press("Resign the game")
    expect(eve.prompt).to_contain_text("Eve (Red) wins")
    expect(players(eve)).to_contain_text("resigned")


def test_a_player_is_called_in_a_hidden_tab_and_shown_what_they_missed(members, visit, club):
    eve, fay = members(Captain, motion="no-preference")
    table = seat_both(eve, fay, **DUEL)
    call(fay, "tables", {"game": "olympics", "ships": ["orion"]})  # keeps nobody waiting
    fay.page.clock.install()
    fay.page.reload()
    expect(fay.button("private link").first).to_contain_text("Fay")
    hide(fay, True)
    expect(fay.page).to_have_title("Wardroom")
    order(eve, table, "salvo 6in-2 from Birch at Maple")
    fay.page.clock.fast_forward(10_000)
    expect(fay.page).to_have_title("(1) Your move · Wardroom")

    hide(fay, False)
    fay.press("Wardroom home")
    fay.page.get_by_role("region", name="In progress").get_by_role("link", name="Your move").click()
    expect(fay.page.get_by_text("Replaying what you missed")).to_be_visible()
    fay.press("Take the hit")
    expect(fay.page).to_have_title("Wardroom")

    watcher = visit(url=club.url, role=Captain)
    watcher.page.goto(f"{club.url}/#/table/{table}")
    expect(players(watcher)).to_contain_text("You are watching")
    expect(watcher.cards.or_(watcher.page.get_by_label("Message"))).to_have_count(0)


def test_a_private_link_works_on_a_second_device_until_it_is_replaced(visit, club):
    first, second = visit(url=club.url), visit(PHONE, club.url, expected="401")
    enrol(first, "Gil")
    first.press("Show my private link")
    field = first.page.get_by_role("textbox", name="Your private link")
    link = field.input_value()
    second.page.goto(link)
    expect(second.page).to_have_url(f"{club.url}/#/key")
    second.press("Play as Gil")
    expect(second.button("private link")).to_contain_text("Gil")

    first.press("Replace the link…")
    first.press("Replace it")
    expect(field).not_to_have_value(link)
    second.page.reload()
    expect(second.page.get_by_text("no longer knows this browser")).to_be_visible()
    second.page.goto(link)
    expect(second.page.get_by_role("alert")).to_contain_text("has been replaced")


def test_a_table_that_nobody_joins_is_cancelled_or_filled_with_bots(visit, club):
    host = visit(url=club.url, role=Captain)
    enrol(host, "Hal")
    for presses, outcome in (
        (["Cancel the table…", "Cancel it"], host.page.get_by_text("called off.")),
        (["Fill with bots"], players(host).get_by_text("Greedy bot")),
    ):
        host.page.goto(f"{club.url}/#/new/squadrons/friend")
        for name in "Open the table", *presses:
            host.press(name)
        expect(outcome).to_be_visible()
