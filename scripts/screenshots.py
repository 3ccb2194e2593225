"""Makes the pictures in docs/images by playing the built page: `.venv/bin/python scripts/screenshots.py [NAME...]`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from browser.captain import Captain  # noqa: E402
from browser.club import Club, call, chat, enrol, seat_both  # noqa: E402
from browser.contender import Contender  # noqa: E402
from browser.player import DESKTOP, PHONE, TOUR_SEED, USUAL_START, Player, launch  # noqa: E402
from browser.test_coach import open_the_worst_decision  # noqa: E402
from support.serving import serve  # noqa: E402


def save(player: Player, name: str) -> None:
    expect(player.page.locator(".incident")).to_have_count(0, timeout=20_000)
    player.page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def mid_game(player: Player) -> None:
    player.sit(**USUAL_START, seed=TOUR_SEED)
    player.tour(turns=2)
    player.order("Start turn 3")
    player.plot("1206", "0714")
    expect(player.prompt).to_contain_text("to spare")


def play(player: Player) -> None:
    mid_game(player)
    player.point("1622")
    expect(player.tip).to_contain_text("there on impulse")
    save(player, "play")


def phone(player: Player) -> None:
    player.page.set_viewport_size(DESKTOP["viewport"])  # where the whole rink stays in reach of the mouse
    mid_game(player)
    player.page.set_viewport_size(PHONE["viewport"])
    player.press("Zoom in")
    save(player, "phone")


def result(player: Player) -> None:
    player.sit(**USUAL_START, seed=TOUR_SEED)
    player.tour()
    player.page.mouse.move(0, 0)
    expect(player.page.get_by_label("Replay position")).not_to_have_attribute("max", "0")
    save(player, "result")


def review(player: Player) -> None:
    player.sit(**USUAL_START, seed=TOUR_SEED)
    player.tour()
    open_the_worst_decision(player)
    expect(player.page.locator(".route.advised")).to_be_attached()
    player.page.mouse.move(0, 0)
    save(player, "review")


def contact(player: Player) -> None:
    player = Contender(player.page, player.url)
    ships = ["federation 0113 C", "orion 1601 D", "klingon 4215 E", "kzinti 1730 A"]
    bots = dict.fromkeys(["Blue", "Green", "Gold"], "greedy")
    player.sit(ships=ships, bots=bots, seed=2)
    player.set_speed(24)
    player.plot("1820")
    player.order("then coast")
    player.go_on_until(lambda: player.asks("Heads up") and player.offered("Target"))
    expect(player.target).to_contain_text("Shield hit")
    expect(player.page.locator(".route.remaining")).to_be_attached()
    player.page.mouse.move(0, 0)
    save(player, "contact")


def fleet(player: Player) -> None:
    player = Contender(player.page, player.url)
    ships = ["Red gorn 1216 B", "Blue lyran 2710 E", "Green neo-tholian 2822 F", "Gold hydran 1809 C"]
    ships.append("Violet romulan-kr 0822 B")
    plans = {
        "Blue": ("speed 8", "esg 2, coast"),
        "Green": ("speed 8, arm web-caster 1", "fire web-caster 1 at 2317 d=4, coast"),
        "Gold": ("speed 8", "launch fighter B 15, coast"),
        "Violet": ("speed 8, cloak", "cloak on, coast"),
        "Red": ("speed 16", "launch plasma-s at Green, ahead 4"),
    }
    given = [
        (seat, order)
        for seat, (energy, route) in plans.items()
        for order in ("orders none", f"energy {energy}", f"route {route}")
    ]
    given += [("Gold", "Gold.s1 orders none"), ("Gold", "Gold.s1 route coast")]
    player.sit(given, ships=ships, puck="3020", setup="free", storms=False, biathlon=True, seed=3)
    player.lift_curtain("Red")
    player.press("Target Blue")
    expect(player.target).to_contain_text("Shield hit")
    player.page.mouse.move(0, 0)
    save(player, "fleet")


def squadrons(player: Player) -> None:
    captain = Captain(player.page, player.url)
    hands = ["Red 16in-3 11in-2 14in-2 fire evade", "Blue 14in-3 11in-2 fire"]
    captain.sit(game="squadrons", edition="pursuit", seed=4, hands=hands, bots={"Blue": "greedy"})
    captain.order("Pass")
    captain.fight(until=lambda: captain.turn() > 2 and captain.attacks.count())
    captain.attacks.last.click()
    captain.page.mouse.move(0, 0)
    save(captain, "squadrons")


def online(player: Player) -> None:
    with tempfile.TemporaryDirectory() as data, (club := Club(data)).server:
        browser = player.page.context.browser
        assert browser
        host, guest = Captain(player.page, club.url), Captain(browser.new_page(), club.url)
        enrol(host, "Ann")
        enrol(guest, "Bart")
        clock = {"seconds": 600, "increment": 5}
        table = seat_both(host, guest, game="squadrons", players=2, online={"clock": clock})
        for speaker, text in (guest, "Good luck!"), (host, "You too. Mind the torpedoes."):
            call(speaker, f"tables/{table}/chat", {"text": text})
        host.page.goto(f"{club.url}/#/table/{table}")
        expect(chat(host)).to_contain_text("torpedoes")
        host.page.mouse.move(0, 0)
        save(host, "online")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        serve(data, hurried=True) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for scene, device, theme in (
            (play, DESKTOP, "light"),
            (phone, PHONE, "dark"),
            (result, DESKTOP, "dark"),
            (review, DESKTOP, "light"),
            (contact, DESKTOP, "light"),
            (fleet, DESKTOP, "dark"),
            (squadrons, DESKTOP, "light"),
            (online, DESKTOP, "light"),
        ):
            if sys.argv[1:] and scene.__name__ not in sys.argv:
                continue
            page = browser.new_page(**device, color_scheme=theme, reduced_motion="reduce")
            scene(Player(page, server.url))


if __name__ == "__main__":
    main()
