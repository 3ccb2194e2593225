"""Printed sheets, the picture of a replay, and what `--help` and completion say."""

from collections import Counter
from importlib.metadata import version
from xml.etree import ElementTree

import pytest
import typer
from typer.testing import CliRunner

import wardroom
from support.skating import CRUISE, record
from wardroom import bots, games, paper
from wardroom.cli.main import app
from wardroom.core.svg import path
from wardroom.core.words import one_of
from wardroom.olympics.board.hexes import HEXES, label
from wardroom.olympics.drawing.layout import HEIGHT, WIDTH, centre
from wardroom.olympics.fleet.entrants import MAX_SHIPS
from wardroom.squadrons.cards import standard_deck, title
from wardroom.squadrons.fleet import standard_fleet


def run(*words, **options):
    return CliRunner().invoke(app, list(map(str, words)), prog_name="wardroom", **options)


def found(svg, name):
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{name}"))


def words_of(*pages):
    return Counter(each.text for page in pages for each in found(page, "text"))


def test_the_rink_numbers_every_hex_and_shows_the_course():
    (page,) = paper.pages("rink")
    words = words_of(page)
    assert all(words[label(each)] == 1 for each in HEXES)
    assert (words["SLALOM"], words["FIGURE SKATING"], words["6·6"], len(found(page, "circle"))) == (
        4,
        1,
        1,
        16,
    )


def test_the_pieces_of_the_large_rink_cover_it_with_16_mm_hexes():
    windows = [found(page, "svg")[1].attrib for page in paper.pages("large-rink")]
    boxes = [list(map(float, each["viewBox"].split())) for each in windows]
    for x, y in map(centre, HEXES):
        assert any(left <= x < left + width and top <= y < top + height for left, top, width, height in boxes)
    millimetres = float(windows[0]["width"]) / boxes[0][2] * (centre(102)[1] - centre(101)[1])
    assert millimetres == pytest.approx(16, abs=0.01)


def test_every_card_and_ship_is_printed():
    cards = Counter(title(card) for card in standard_deck() for _ in range(card.copies))
    printed = words_of(*paper.pages("cards"))
    assert {name: printed[name] for name in cards} == cards
    assert words_of(*paper.pages("ships")).keys() >= {ship.name for ship in standard_fleet()}


def test_pursuits_cards_come_first_with_its_own_deck_ships_and_rules():
    assert list(paper.PRINTOUTS).index("pursuit-cards") < list(paper.PRINTOUTS).index("cards")
    view = wardroom.new("squadrons", edition="pursuit", auto_reinforcements=True).view()
    cards = Counter(card["title"] for card in view["cards"].values() for _ in range(card["copies"]))
    printed = words_of(*paper.pages("pursuit-cards"))
    assert {name: printed[name] for name in cards} == cards
    assert "you draw 2 cards, or 3 after a move" in " ".join(printed)
    iowa = view["fleet"]["Iowa"]
    assert f"{iowa['hits']} hits · {iowa['points']} points" in words_of(paper.pages("pursuit-ships")[0])


def test_a_rink_file_gets_its_own_score_sheet(tmp_path):
    (tmp_path / "luge.game").write_text("game: olympics\nturns: 7\nevent: luge gates 1023-1026 1420-1423\n")
    result = run("print", "scores", "--rink", tmp_path / "luge.game", "--out", tmp_path / "new")
    pages = [each.read_text("utf-8") for each in sorted((tmp_path / "new").iterdir())]
    assert (result.exit_code, words_of(*pages)["Luge"], words_of(*pages)["Turn 7"]) == (0, 2, 1)


@pytest.mark.parametrize("kit", ["rink", "large-rink"])
def test_lying_snow_is_printed_with_its_depth(kit):
    words = words_of(paper.pages(kit, {"snow": ["1108", "1308"]})[0])
    assert (words["2"], words["4"], words["2·2"], words["3·2"]) == (10, 2, 0, 1)


def test_a_rink_shows_no_dice_that_it_does_not_use():
    assert "6·6" not in words_of(*paper.pages("rink", {"snowballs": "anywhere"}))
    assert "Storm" not in words_of(*paper.pages("scores", {"storms": False}))


@pytest.mark.parametrize("options", [{"fighters_only": True}, {"empires": ["gorn"]}])
def test_a_rink_is_printed_whichever_ships_it_allows(options):
    assert words_of(*paper.pages("scores", options))["Ship"] == MAX_SHIPS


@pytest.mark.parametrize("line", ["gates {} in order", "nets {}"])
def test_the_longest_event_is_printed_whole_and_numbered(line):
    gates = [f"{column:02}28-{column:02}30" for column in (1, 6, 12, 18, 24, 30, 36, 42)]
    options = {"events": [], "own_events": [f"luge {line.format(' '.join(gates))}"]}
    goal = [words for words in words_of(*paper.pages("scores", options)) if "28-" in words]
    assert len(goal) <= 3
    assert all(gate in " ".join(goal) for gate in gates)
    names = [each for each in found(paper.pages("rink", options)[0], "text") if "LUGE" in each.text]
    assert [each.text for each in names] == [f"LUGE {number}" for number in range(1, 9)]
    assert all(15 < float(each.get("x")) < WIDTH - 15 and float(each.get("y")) < HEIGHT for each in names)


def test_a_ship_in_reserve_says_when_it_joins():
    game = wardroom.new("squadrons", 1)
    printed = [each.text for page in paper.pages("ships") for each in found(page, "text")]
    reserve = game.view()["squadrons"]["Red"]["reserve"]
    roles = [printed[printed.index(name) + 4] for name in reserve]
    assert len(roles) > 1
    assert roles == [f"In reserve: number {number + 1} to join" for number in range(len(roles))]


def test_the_picture_of_a_replay_numbers_the_gates_that_have_an_order(tmp_path):
    text = record("1.00", events="bobsled giant-slalom")
    assert run("replay", "-", "--svg", tmp_path / "run.svg", input=text).exit_code == 0
    words = words_of((tmp_path / "run.svg").read_text("utf-8"))
    assert [words[f"GIANT SLALOM {number}"] for number in (1, 2, 3)] == [1, 1, 1]
    assert (words["GIANT SLALOM"], words["BOBSLED"]) == (0, 2)


def test_an_unknown_kit_is_refused():
    result = run("print", "dice")
    assert result.exit_code == 2
    assert "large-rink" in result.output


def test_a_replay_draws_the_route_and_replaces_only_a_drawing(tmp_path):
    game, picture = tmp_path / "run.game", tmp_path / "run.svg"
    game.write_text(text := record(CRUISE, "1.08 Red slip left", "1.08"))
    assert [run("replay", game, "--svg", picture).exit_code for _ in range(2)] == [0, 0]
    route = path(map(centre, (2630, 2629, 2628, 2627, 2527)))
    assert route in {each.get("d") for each in found(picture.read_text("utf-8"), "path")}
    assert (run("replay", game, "--svg", game).exit_code, game.read_text()) == (2, text)


def commands(command, *names):
    subcommands = getattr(command, "list_commands", lambda _: ())(None)
    for name in subcommands:
        yield from commands(command.get_command(None, name), *names, name)
    if not subcommands:
        yield " ".join(names), command


def test_every_command_gives_an_example_of_itself():
    listed = dict(commands(typer.main.get_command(app)))
    assert {"serve", "print", "simulate olympics"} <= listed.keys()
    assert [
        name
        for name, each in listed.items()
        if f"Example: wardroom {name}" not in " ".join(each.help.split())
    ] == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("wardroom sim", "simulate"),
        ("wardroom replay --sv", "--svg"),
        ("wardroom print la", "large-rink"),
        ("wardroom ships wyn-s", "wyn-shark"),
        ("wardroom play olympics --ship wyn-s", "wyn-shark"),
        ("wardroom play olympics --bots greedy,coach-e", "greedy,coach-easy"),
        ("wardroom simulate squadrons --bots a", "admiral"),
    ],
)
def test_the_shell_can_complete_commands_flags_and_values(typed, offered):
    asking = {"_WARDROOM_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert run(env=asking).output.split() == [offered]


def test_the_version_and_the_short_flag_for_help():
    assert run("--version").output == f"wardroom {version('wardroom')}\n"
    assert "Example: wardroom play olympics" in " ".join(run("play", "olympics", "-h").output.split())


@pytest.mark.parametrize("game", games.NAMES)
def test_the_help_for_play_names_every_bot(game):
    command = dict(commands(typer.main.get_command(app)))[f"play {game}"]
    (flag,) = (each for each in command.params if each.name == "bots")
    assert flag.help.startswith(one_of(bots.names(game)))


def test_replay_says_what_takes_a_rink(tmp_path):
    file = tmp_path / "luge.game"
    file.write_text("game: olympics\nevent: luge gates 1023-1026\n")
    refusal = run("replay", file)
    assert refusal.exit_code == 2
    assert f"`wardroom judge {file}` or `wardroom play olympics --rink {file}`" in refusal.output
    file.write_text("game: olympics\n\n1.00 Red energy speed 6\n")
    assert "needs a ship" in run("replay", file).output


def test_the_picture_of_a_battle_names_headings_as_the_page_does(tmp_path):
    game, picture = tmp_path / "battle.game", tmp_path / "battle.svg"
    game.write_text(wardroom.new("squadrons", seed=1).record())
    run("replay", game, "--svg", picture)
    assert "broadside" in picture.read_text("utf-8")
