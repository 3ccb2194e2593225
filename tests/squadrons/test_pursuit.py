"""Part 3 of the rules: the Pursuit edition and its named battles. Also what the view tells of moves and cards."""

import random
import re

import pytest

import wardroom
from squadrons.battles import hand, load, record
from wardroom.games import definition

FIVE = "6in-1 6in-2 6in-3 evade smoke"
SIX = "6in-1 6in-1 6in-1 dud dud evade"
CATALOG = definition("squadrons").catalog({})


def pursuit(lines="", red=FIVE, blue=SIX, **settings):
    return load(lines, red, blue, edition="pursuit", **settings)


def sizes(game):
    return list(game.view()["hand_sizes"].values())


def play_at_random(game, seed):
    dice = random.Random(seed)
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, dice.choice(game.legal(seat)))
    return game


def test_classic_is_the_default_and_its_record_names_no_edition():
    game = wardroom.new("squadrons", seed=1)
    assert game.view()["edition"]["name"] == "classic"
    assert game.record() == wardroom.new("squadrons", seed=1, edition="Classic").record()
    assert "edition" not in game.record()


def test_an_unknown_edition_is_refused():
    with pytest.raises(wardroom.WardroomError, match="edition must be pursuit or classic"):
        wardroom.new("squadrons", edition="deluxe")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("1 Red pass", [7, 6]),
        ("1 Red salvo 6in-1 from Adder at Bastion; 1 Red salvo 6in-2 from Arrow at Bastion", [5, 6]),
        ("1 Red discard 6in-1 6in-2 6in-3 evade", [3, 6]),
        ("5", [8, 8]),
    ],
)
def test_3_1_two_cards_are_drawn_but_never_to_more_than_eight(lines, expected):
    assert sizes(pursuit(lines)) == expected


def test_3_2_a_moves_card_is_replaced_and_a_counter_moves_is_not():
    assert sizes(pursuit("1 Red move close with evade; 1 Blue move long with dud")) == [7, 5]
    assert sizes(pursuit("3 Red move close with evade"))[0] == 8


def test_3_3_the_first_player_is_dealt_one_card_fewer():
    assert sizes(wardroom.new("squadrons", edition="pursuit", players=4)) == [5, 6, 6, 6]
    with pytest.raises(wardroom.RecordError, match="Red's opening hand holds 5 cards"):
        pursuit(red=SIX)


def test_3_4_automatic_reinforcements_add_cards_to_pursuits_own_deck_alone():
    def copies(**options):
        return wardroom.new("squadrons", **options).view()["cards"]["reinforcement"]["copies"]

    assert copies(edition="pursuit", auto_reinforcements=True) == copies(edition="pursuit") + 5
    assert copies(auto_reinforcements=True) == copies()
    own = "card,count\n6in-1,40\nreinforcement,1"
    assert copies(edition="pursuit", auto_reinforcements=True, deck_csv=own) == 1


@pytest.mark.parametrize("players", range(2, 7))
def test_a_game_of_any_size_is_standard_and_loads_from_every_record(players):
    game = wardroom.new("squadrons", seed=players, edition="pursuit", players=players)
    assert game.standard
    assert sizes(wardroom.load(game.record("Blue"))) == sizes(game)
    play_at_random(game, players)
    assert "\nedition: pursuit\n" in game.record()
    assert wardroom.load(game.record()).view("Red") == game.view("Red")


def test_the_hall_keeps_the_editions_squadrons_apart():
    def sailed(edition):
        view = wardroom.new("squadrons", edition=edition).view()
        return definition("squadrons").programme.sailed(view)["Red"].id

    assert (sailed("classic"), sailed("pursuit")) == ("US WWII", "US WWII, Pursuit")


@pytest.mark.parametrize("edition", CATALOG["editions"], ids=lambda edition: edition["name"])
def test_an_editions_files_given_back_make_the_same_game(edition):
    built_in = wardroom.new("squadrons", seed=1, edition=edition["name"]).view("Red")
    own = wardroom.new("squadrons", seed=1, edition=edition["name"], **edition["files"]).view("Red")
    assert own == built_in | {"standard": False}


@pytest.mark.parametrize("battle", CATALOG["battles"], ids=lambda battle: battle["id"])
def test_3_5_a_named_battle_is_pursuit_with_a_head_start_that_follows_its_navy(battle):
    first, second = (navy["name"] for navy in battle["squadrons"])
    game = wardroom.new("squadrons", seed=1, battle=battle["id"], squadrons=[f"Ann {second}", f"Bob {first}"])
    starts = battle["head_starts"]
    assert game.scores == {"Ann": starts.get(second, 0), "Bob": starts.get(first, 0)}
    assert (game.view()["edition"]["name"], game.standard) == ("pursuit", False)
    assert wardroom.imagine(game.view("Ann")).scores == game.scores
    assert len(re.findall(r"[a-zü]\.( |$)", battle["story"])) == 2
    play_at_random(game, 1)
    assert wardroom.load(game.record()).scores == game.scores


@pytest.mark.parametrize(
    "options", [{"edition": "classic"}, {"players": 3}, {"ships_csv": CATALOG["files"]["ships_csv"]}]
)
def test_3_5_a_named_battle_refuses_what_would_make_it_another(options):
    with pytest.raises(wardroom.WardroomError, match="A named battle is for two players, in Pursuit"):
        wardroom.new("squadrons", battle="River Plate", **options)


@pytest.mark.parametrize("squadrons", [["Red Exeter", "Blue Ajax"], ["Red Germany", "Blue Exeter, Ajax"]])
def test_3_5_a_named_battle_refuses_picked_ships(squadrons):
    with pytest.raises(wardroom.WardroomError, match=r"fixed squadrons\. Name Germany and UK"):
        wardroom.new("squadrons", battle="River Plate", squadrons=squadrons)


@pytest.mark.parametrize(("edition", "winners"), [("classic", ["Red", "Blue"]), ("pursuit", ["Blue"])])
def test_3_6_whoever_breaks_off_loses_a_tie_in_pursuit(edition, winners):
    game = load("1 Red move long with evade; 7 Red break off", FIVE, edition=edition)
    assert game.winners == winners
    assert ("Blue wins for staying" in game.log()[-1]["text"]) == (edition == "pursuit")


def test_3_6_whoever_breaks_off_ahead_wins():
    lines = "1 Red salvo 16in-4 from Anvil at Brand; 3 Red move long with evade; 9 Red break off"
    assert pursuit(lines, "16in-4 evade").winners == ["Red"]


def test_the_forecast_gives_each_moves_range_with_every_counter_move_and_the_hands_broadsides():
    game = pursuit("1 waiting turn Red", "16in-4 14in-3 torpedo-3 fire evade")
    assert game.view("Red")["forecast"] == {
        "moves": {
            "close": {"range": "close", "counters": {"close": "close", "long": "medium"}},
            "long": {"range": "long", "counters": {"close": "medium", "long": "long"}},
        },
        # Only Anvil can fire either salvo, and no torpedo reaches long range.
        "broadsides": {
            "close": {"attacks": 2, "hits": 14, "plunges": 0},
            "medium": {"attacks": 2, "hits": 7, "plunges": 0},
            "long": {"attacks": 1, "hits": 2, "plunges": 1},
        },
    }
    assert game.view("Blue")["forecast"] is game.view()["forecast"] is None
    game.apply("Red", "move close with evade")
    assert game.view("Blue")["forecast"]["moves"] == {
        "close": {"range": "close", "counters": {}},
        "long": {"range": "medium", "counters": {}},
    }


def test_the_unseen_cards_are_all_but_ones_own_hand_and_those_played():
    game = pursuit("1 Red salvo 6in-1 from Adder at Bastion; 1 Blue react dud; 1 draw Red dud fire")
    assert hand(game, "Red").count("dud") == 1
    assert [game.view(seat)["unseen"]["dud"] for seat in ("Red", "Blue", None)] == [6, 6, 7]
    view = game.view("Red")
    assert sum(view["unseen"].values()) == view["deck"] + 12 + view["hand_sizes"]["Blue"]


def test_a_torpedo_shows_no_hits_at_long_range():
    game = pursuit("1 Red move long with evade; 2", "torpedo-3 evade")
    assert {held["hits"] for held in game.view("Red")["hand"] if held["card"] == "torpedo-3"} == {0}


def test_the_log_counts_copies_of_a_card():
    told = [entry["text"] for entry in pursuit("2 Blue discard dud dud evade").log()]
    assert "Blue discards a dud (×2) and an evade." in told


def test_the_log_names_no_card_by_its_id():
    game = play_at_random(wardroom.load(record(edition="pursuit")), 3)
    told = " ".join(entry["text"] for entry in game.log("Red"))
    assert "drew a" in told
    assert not re.search(r"\din-\d|torpedo-\d|damage-control", told)


def test_an_attack_card_names_what_it_would_sink_and_the_criticals_that_it_can_take():
    game = pursuit("1 waiting turn Red", "16in-4 torpedo-3 fire 6in-1 6in-1")
    advice = {held["card"]: (held["sinks"], held["criticals"]) for held in game.view("Red")["hand"]}
    assert (advice["16in-4"], advice["torpedo-3"]) == ((["Brand"], ["fire"]), ([], []))
    assert not game.view("Blue")["attack_sinks"]
    game.apply("Red", "salvo 16in-4 from Anvil at Brand")
    assert game.view("Blue")["attack_sinks"]
