import random
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import wardroom
from support.sitting import DECK_CSV, SALVO, SHIPS_CSV, Clock, ScriptedBot
from wardroom import bots
from wardroom.cli.main import app
from wardroom.cli.terminal import keyboard, opponents
from wardroom.typed.menus import Menu
from wardroom.typed.squadrons.hand_menu import hand_menu

FILES = ("--ships-file", "ships.csv", "--deck-file", "deck.csv")
PACE = wardroom.new("squadrons").view("Red")["question"]["pace"]


@pytest.fixture(autouse=True)
def clock(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    Path("ships.csv").write_text(SHIPS_CSV)
    Path("deck.csv").write_text(DECK_CSV)
    clock = Clock()
    monkeypatch.setattr(opponents, "monotonic", clock)
    monkeypatch.setattr(opponents, "sleep", clock.sleep)
    return clock


def play(lines, *flags, **environment):
    typed = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(app, ["play", "squadrons", *flags], typed, environment, catch_exceptions=False)


def dealt(*flags, blue="dud dud dud damage-control damage-control 6in-2"):
    """Flags that go on with a battle of known hands. Red's is numbered in this order."""
    hands = ["Red 6in-2 6in-2 14in-3 fire evade smoke", f"Blue {blue}"]
    game = wardroom.new("squadrons", seed=1, ships_csv=SHIPS_CSV, deck_csv=DECK_CSV, hands=hands)
    Path("run.game").write_text(game.record())
    return "--load", "run.game", "--save", "run.game", *flags


def saved():
    return Path("run.game").read_text("utf-8")


def test_empty_lines_play_a_whole_game_against_the_strongest_bot():
    result = play([""] * 300, *FILES, "--seed", "1", "--save", "run.game")
    assert result.output.startswith(f"Blue is the bot {bots.names('squadrons')[-1]}.")
    assert wardroom.load(saved()).winners == ["Blue"]
    assert "Blue won." in result.output
    assert "Blue drew" not in result.output


def test_the_screen_shows_ships_range_and_what_each_card_does():
    shown = " ".join(play([], *dealt()).output.split())
    assert "Medium range." in shown
    assert 'Ajax 16" 12p ██████ 9/9 Castor 16" 12p' in shown
    assert "3 14in-3 3 hits. Any ship with 14-inch guns or larger can fire it." in shown


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ([SALVO.upper()], SALVO),
        (["3", "1", "1"], SALVO),
        (["3 1 2"], f"{SALVO} with fire"),
        (["1", "9", "x", "2 2 1"], "salvo 6in-2 from Boreas at Dido"),
        (["4 2 1"], f"{SALVO} with fire"),
        (["3", "", "5 2"], "move long with evade"),
        (["3 3"], "discard 14in-3"),
        (["discard 1, 2 2 smoke"], "discard 6in-2 6in-2 smoke"),
        (["7", "0", "²", "3 1 1 1", "discard 9", "discard 4"], "discard fire"),
    ],
)
def test_orders_are_typed_or_picked_by_number(typed, written):
    play(typed, *dealt("--bots", "random"))
    assert re.findall("^1 Red (.*)", saved(), re.MULTILINE)[0] == written


@pytest.mark.parametrize("seed", range(4))
def test_the_menus_reach_exactly_the_legal_orders_of_one_card(seed):
    def reached(menu):
        for _, then in menu.choices:
            yield from reached(then) if isinstance(then, Menu) else [then]

    game, chooser = wardroom.new("squadrons", players=2 + seed % 2, seed=seed), random.Random(seed)
    while not game.over:
        seat = game.waiting[0]
        legal = game.legal(seat)
        typed = {order for order in legal if re.fullmatch(r"pass|break off|discard \S+ .+", order)}
        assert set(reached(hand_menu(game.view(seat), legal))) == set(legal) - typed
        game.apply(seat, chooser.choice([order for order in legal if order not in typed] or legal))


@pytest.mark.parametrize("thinking", [0, PACE * 0.9])
def test_a_bot_takes_the_same_pause_however_long_it_thinks(monkeypatch, clock, thinking):
    monkeypatch.setattr(bots, "make", ScriptedBot(lambda *_: clock.sleep(thinking) or "pass"))
    play([SALVO], *dealt())
    assert clock.now == pytest.approx(PACE) != 0


def test_a_failing_bot_passes(monkeypatch):
    monkeypatch.setattr(bots, "make", ScriptedBot(lambda *_: "dance"))
    assert "Castor takes 3 hits" in play([SALVO], *dealt()).output


def test_a_bots_hand_changes_nothing_on_the_screen(monkeypatch):
    monkeypatch.setattr(bots, "make", ScriptedBot(lambda *_: "pass"))
    typed = [SALVO, "log", "legal", "react dud", "Blue pass", "show"]
    assert play(typed, *dealt()).output == play(typed, *dealt(blue="6in-2 " * 6)).output


def test_the_curtain_wipes_each_hand_before_the_next_is_shown():
    typed = ["", SALVO, "", "log", "", "", "quit"]
    output = play(typed, *dealt("--bots", "none"), FORCE_COLOR="1", TERM="xterm").output
    assert output.count(f"\x1b[2J\x1b[H{keyboard.ERASE_SCROLLBACK}") == 3
    screens = output.split(keyboard.ERASE_SCROLLBACK)
    assert [("smoke" in each, "dud" in each) for each in screens] == [
        (True, False),
        (False, True),
        (True, False),
        (False, False),
    ]
    assert not any(re.search("smoke|dud", each.partition("only you can see")[0]) for each in screens)


@pytest.mark.parametrize(
    ("flags", "note", "seats"),
    [
        (["--bots", "none", "--players", "3"], "none", 3),
        (["--bots", "greedy, random"], "Blue=greedy,Green=random", 3),
        (["--bots", "greedy", "--players", "4"], "Gold=greedy", 4),
        (["--bots", "red=random"], "Red=random", 2),
        (["--bots", "random", *FILES, "--squadrons", "east,North"], "Blue=random", 2),
        (
            ["--bots", "random", *FILES, "--squadrons", "Ann East", "--squadrons", "Bo Dido, Ajax"],
            "Bo=random",
            2,
        ),
    ],
)
def test_who_plays_is_saved_with_the_game(flags, note, seats):
    play([], *flags, "--seed", "1", "--save", "run.game")
    play([], "--load", "run.game", "--save", "again.game")
    assert saved().startswith(f"# bots: {note}\n")
    assert Path("again.game").read_text("utf-8") == saved()
    assert len(wardroom.load(saved()).seats) == seats


def test_each_option_has_a_flag():
    flags = "--no-movement --no-criticals --dud-confusion --auto-reinforcements --tough-ships"
    play([], *flags.split(), "--save", "run.game")
    assert list(wardroom.load(saved()).view()["options"].values()) == [False, False, True, True, True]


def test_the_templates_are_the_built_in_game_even_saved_as_utf_16():
    for name in ("ships", "deck"):
        Path(f"{name}.csv").write_text(play([], "--template", name).stdout, "utf-16")
    assert play([], *FILES, "--seed", "1").output == play([], "--seed", "1").output


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--deck-file", "bad.csv"], "bad.csv: In the deck file, line 9: "),
        (["--ships-file", "deck.csv"], "deck.csv: In the ships file, line 1: "),
        (["--ships-file", "missing.csv"], "missing.csv: No such file"),
        (["--players", "7"], "from 2 to 6"),
        (["--players", "3", "--movement"], "two players only"),
        (["--bots", "nelson"], "no bot called"),
        (["--bots", "Green=random"], "no seat"),
        (["--players", "2", "--bots", "random,random"], "must be a person's"),
        (["--players", "2", "--bots", "random,random,random"], "3 bots for 2 seats"),
        (["--bots", "Red=random,red=greedy"], "two bots"),
        (["--squadrons", "Atlantis"], "come its ships"),
    ],
)
def test_a_bad_start_exits_2(flags, words):
    Path("bad.csv").write_text(DECK_CSV + "kraken,1")
    result = play([], *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_the_edition_and_a_named_battle_are_flags():
    assert "Red (you): 0 points, 5 cards" in play(["quit"], "--edition", "pursuit").output
    told = play(["where", "cards", "ranges", "quit"], "--battle", "river-plate").output
    for words in ("The River Plate, 1939", "Played: none", "Turning away gives long range; medium if"):
        assert words in told
    assert (
        play([], "--template", "deck", "--edition", "pursuit").output != play([], "--template", "deck").output
    )


@pytest.mark.parametrize(("rival", "asked"), [("greedy", False), ("none", True)])
def test_a_question_with_one_answer_is_asked_only_among_people(rival, asked):
    hands = [f"{seat} {'6in-2 ' * 6}" for seat in ("Red", "Blue")]
    game = wardroom.new("squadrons", seed=1, deck_csv="card,count\n6in-2,60", hands=hands)
    game.apply("Red", "pass")
    game.apply("Blue", game.legal("Blue")[1])
    Path("run.game").write_text(game.record())
    told = play(["", "quit"], "--load", "run.game", "--bots", rival).output
    assert ("You have no card for this" in told) == asked
