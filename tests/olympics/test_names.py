"""Sentences name what a ship launches by its owner and kind. An id is shown only to be typed."""

import wardroom
from wardroom.typed.replies import reply_to

START = """game: olympics
ship: Red hydran 2620 A
ship: Gold kzinti 2614 D
setup: free
storms: off
ice: off
puck: 0101
1.00 Red energy speed 0
1.00 Gold energy speed 0
1.01 Red launch fighter B 8
1.01 Gold launch drone at Red
1.01 Gold launch shuttle at Red
"""


def texts(entries):
    return [entry["text"] for entry in entries]


def test_the_log_names_seekers_and_craft_wherever_its_reading_begins():
    game = wardroom.load(f"{START}1.03 Gold pilot Gold.s2\n1.20 waiting fire Red Gold\n")
    log = game.log("Red")
    assert {
        "Gold launches a drone at Red.",
        "Red's fighter 1 is launched, facing B at speed 8.",
        "Gold's shuttle 2 has a crew after all, and its pilot takes the controls.",
        "Gold's drone strikes Red for 12.",
    } <= set(texts(log))
    assert [text for text in texts(log) if ".s" in text] == []
    hit = next(entry for entry in log if entry["kind"] == "seeker-hit")
    assert (hit["unit"], game.log("Red", since=hit["id"])[0]) == ("Gold.s1", hit)


def test_typed_play_tells_a_threat_as_the_page_does_with_the_id_to_fire_at():
    game = wardroom.load(f"{START}1.01 waiting fire Red Gold\n")
    threat = "Gold's drone, warhead 12, hits your front shield in 9 impulses if you carry on."
    assert f"{threat} It is `Gold.s1`, in 2614 facing D, range 6." in reply_to("where", game, "Red").lines
    watched = reply_to("where", game, None).lines
    assert "Gold's drone (`Gold.s1`, warhead 12) in 2614 facing D, chasing Red." in watched


def test_a_prompt_names_the_craft_that_is_asked():
    game = wardroom.load(f"{START}1.01 waiting fire Red Gold\n")
    while (game.view("Red")["question"] or {}).get("unit") != "Red.s1":
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    assert game.view("Red")["question"]["prompt"].startswith("Red's fighter 1 ")


def test_a_player_is_shown_the_id_of_their_own_craft():
    game = wardroom.load(f"{START}1.01 waiting fire Red Gold\n")
    lines = reply_to("where", game, "Red").lines
    assert any(line.startswith("Red's fighter 1 (`Red.s1`) in 2620 ") for line in lines)
