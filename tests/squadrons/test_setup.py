"""Rule 2.1: who sails what, and the settings that say so."""

import pytest

import wardroom
from wardroom.games import definition

SHIPS = """\
name,navy,era,calibre,hits,role
Nelson,UK,WWII,16,9,line
Ajax (1934),UK,WWII,6,2,reserve
Exeter,UK,WWII,8,3,reserve
Rodney,UK,WWII,16,9,spare
Lion,UK,WWI,13.5,6,line
Scharnhorst (1906),Germany,WWI,8,3,line
Scharnhorst (1936),Germany,WWII,11,8,line
König,Germany,WWI,12,7,spare
France,France,WWI,12,6,spare
Paris,France,WWI,12,6,line
"""


def squadrons(*lines, **options):
    game = wardroom.new("squadrons", squadrons=list(lines), ships_csv=SHIPS, **options)
    assert wardroom.load(game.record()).view() == game.view()
    return {seat: [*each["line"], "|", *each["reserve"]] for seat, each in game.view()["squadrons"].items()}


@pytest.mark.parametrize(
    ("lines", "blue"),
    [
        ([], ["Scharnhorst (1936)", "|"]),
        (["Red Germany WWI"], ["Lion", "|"]),
        (["Red Germany WWI", "Blue UK"], ["Lion", "|"]),
        (["Red Germany WWI", "Blue: uk wwii"], ["Nelson", "|", "Ajax", "Exeter"]),
        (["Red Lion", "Blue konig; scharnhorst (1906)"], ["König", "Scharnhorst (1906)", "|"]),
        (["Red Nelson", "Blue Rodney"], ["Rodney", "|", "Exeter"]),
        (["Red Lion", "Blue Ajax"], ["Ajax", "|", "Exeter"]),
        (["Red Lion", "Blue France"], ["Paris", "|"]),
        (["Red Lion", "Blue France,"], ["France", "|"]),
    ],
)
def test_a_squadron_and_its_reserve(lines, blue):
    assert squadrons(*lines)["Blue"] == blue


@pytest.mark.parametrize("name", ["Ajax", "ajax (1934)"])
def test_an_order_may_have_a_bracket_that_the_game_dropped(name):
    game = wardroom.new(
        "squadrons",
        squadrons=["Red Lion", "Blue Ajax"],
        hands=["Red 6in-1"],
        ships_csv=SHIPS,
        deck_csv="card,count\n6in-1,30",
    )
    game.apply("Red", f"salvo 6in-1 from Lion at {name}")
    assert game.view()["attack"]["target"] == "Ajax"


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("squadron: Red Scharnhorst", r"could be Scharnhorst \(19..\) or"),
        ("squadron: Red Nelsen", "Did you mean"),
        ("squadron: Nelson, Rodney", "begins with its player's name"),
        ("squadron: Red", "come its ships"),
        ("squadron: Red Lion, Lion", "only once"),
        ("squadron: Red UK WWII\nsquadron: Blue Nelson", "only once"),
        ("squadron: Red Lion\nsquadron: red Nelson", "Two squadrons are called"),
        *(
            (f"squadron: {word} Lion", "word of the record format")
            for word in ("Roll", "draw", "react", "waiting")
        ),
        ("players: 7", "from 2 to 6"),
        ("players: 3\nmovement: on", "two players only"),
        ("hand: Gold smoke", "begins with its owner"),
        ("hand: Red" + " evade" * 7, "holds 6 cards"),
        ("criticals: off\nhand: Red fire", "no fire left"),
        ("card: 6in-1, 24", "needs at least 25"),
        ("card: evade, many", "`count` must be a whole number"),
        ("ship: Tiny, Oz, , BB, 8, 16, 0", "`hits` must be a whole number"),
    ],
)
def test_a_wrong_setting_is_named_by_its_line(lines, reason):
    text = f"game: squadrons\n{lines}"
    with pytest.raises(wardroom.RecordError, match=reason) as refusal:
        wardroom.load(text)
    assert refusal.value.line == len(text.splitlines())


def test_lines_and_a_file_are_not_mixed():
    with pytest.raises(wardroom.WardroomError, match="not both"):
        wardroom.new("squadrons", ships_csv=SHIPS, ship="Tiny, Oz, , BB, 8, 16, 1")


@pytest.mark.parametrize("players", range(2, 7))
def test_standard_squadrons_are_each_of_one_navy_and_all_of_one_era(players):
    view = wardroom.new("squadrons", players=players).view()
    flags = [
        {(view["fleet"][name]["navy"], view["fleet"][name]["era"]) for name in each["line"] + each["reserve"]}
        for each in view["squadrons"].values()
    ]
    assert ([len(each) for each in flags], view["standard"]) == ([1] * players, True)
    assert len({era for each in flags for _, era in each}) == 1


@pytest.mark.parametrize(
    "options",
    [
        {"tough_ships": True},
        {"movement": False},
        {"hands": ["Red evade"]},
        {"squadrons": ["Red Iowa"]},
        {"ships_csv": SHIPS},
    ],
)
def test_anything_else_is_not_standard(options):
    assert not wardroom.new("squadrons", **options).standard


def test_the_built_in_files_can_be_given_back_as_a_players_own():
    catalog = definition("squadrons").catalog
    assert catalog(catalog({})["files"]) == catalog({})
