"""Routes and standing orders with a rival on the ice.

Red, a Federation ship, skates up column 26 from 2620 at speed 16, a hex on each even impulse.
Blue, a Kzinti, waits in 2608 and faces it.
"""

from collections import Counter
from dataclasses import replace

import pytest

import wardroom
from conformance.promises import assert_same
from support.skating import record

SETTINGS = {"setup": "free", "storms": "off", "ice": "off", "puck": "0101"}
ROUTE = "route ahead 11, left, coast"
BESIDE_RED = "kzinti 2719 E"


def opening(blue="kzinti 2608 D", red="federation 2620 A", speed=16, energy="tractor 3", **settings):
    return "\n".join(
        [
            f"game: olympics\nship: Red {red}\nship: Blue {blue}",
            *(f"{name}: {value}" for name, value in (SETTINGS | settings).items()),
            f"1.00 Red energy speed {speed}, {energy}\n1.00 Blue energy speed 0, tractor 6\n",
        ]
    )


class Match:
    """A live game, held at every order to one that is saved and loaded again. Blue follows a script."""

    def __init__(self, standing, route=ROUTE, script=(), **settings):
        self.game = wardroom.load(opening(**settings))
        self.script = list(script)
        if standing:
            self.give("Red", f"orders {standing}")
        self.until_red_is_asked()
        if route:
            self.red(route)

    def give(self, seat, order):
        loaded = wardroom.load(self.game.record())
        for game in (self.game, loaded):
            game.apply(seat, order)
        assert self.game.view("Red") == loaded.view("Red")
        assert self.game.record() == loaded.record()

    def red(self, order):
        self.give("Red", order)
        self.until_red_is_asked()
        return self

    def until_red_is_asked(self):
        while "Red" not in self.game.waiting:
            if self.script and self.script[0][0] == self.asked("Blue"):
                self.give("Blue", self.script.pop(0)[1])
            else:
                self.game.apply("Blue", self.game.view("Blue")["question"]["default"])

    def asked(self, seat="Red"):
        view = self.game.view(seat)
        return f"{view['turn']}.{view['impulse']:02} {view['question']['name']}"

    @property
    def route(self):
        return self.game.view("Red")["plans"].get("Red", {}).get("route")

    @property
    def woken(self):
        return self.game.view("Red")["own"]["Red"]["woken"]

    def orders(self, verb):
        return [line for line in self.game.record().splitlines() if line.split()[1:3] == ["Red", verb]]


LAUNCH = [("1.03 activity", "launch drone at Red")]
SEIZE = [("1.02 activity", "tractor Red")]
GRAB = [("1.03 activity", "tractor puck")]
SHOOT = [("1.09 fire", "fire disruptor 4 at Red"), ("1.10 fire", "fire phaser-1 4 at Red")]
DRONE_COMING = "Blue's drone, warhead 12, hits your front shield in 9 impulses if you carry on."
WAKINGS = {
    "wake rival 4": ({}, "1.16 activity", "Blue has come within 4 hexes."),
    "wake rival 9": ({}, "1.06 activity", "Blue has come within 9 hexes."),
    "wake reach": ({"puck": "2613"}, "1.08 activity", "The puck is within reach of a beam."),
    "wake puck": ({"puck": "2607", "script": GRAB}, "1.03 fire", "Blue has the puck."),
    "wake launch": ({"script": LAUNCH}, "1.03 fire", DRONE_COMING),
    "wake seeker 11": ({"script": LAUNCH}, "1.03 fire", DRONE_COMING),
}


@pytest.mark.parametrize("action", ["tractor puck", "fire disruptor 1 at Blue"])
def test_a_route_that_ends_at_an_action_that_cannot_be_done_says_so_until_the_ship_moves_on(action):
    match = Match("none", f"route ahead 2, {action}, ahead 3, coast", puck="4001")
    assert (match.route, match.woken) == (None, [f'Your route has ended early, with "{action}" not done.'])
    assert wardroom.load(match.game.record()).view("Red") == match.game.view("Red")
    assert not match.red("route ahead").woken


@pytest.mark.parametrize("route", ["route ahead 2", "route ahead 2, fire photon 1 at Blue", "route coast"])
def test_a_route_that_runs_its_course_leaves_nothing_to_explain(route):
    assert not Match("none", route).woken


@pytest.mark.parametrize("standing", WAKINGS)
def test_each_condition_wakes_the_player_says_why_and_keeps_the_route(standing):
    settings, asked, why = WAKINGS[standing]
    match = Match(standing, **settings)
    assert (match.asked(), match.woken) == (asked, [why])
    assert match.route == f"route ahead {11 - int(asked[2:4]) // 2}, left, coast"
    assert_same(match.game, wardroom.load(match.game.record()))
    assert not Match("none", **settings).woken


def test_the_usual_orders_wake_a_player_for_a_launch_at_them():
    match = Match(None, script=LAUNCH)
    assert (match.asked(), match.woken) == ("1.03 fire", [DRONE_COMING])


@pytest.mark.parametrize("blue", ["kzinti 2608 D", "kzinti 2618 D"])
def test_a_launch_wakes_in_its_own_step_so_that_the_release_waits_there_too(blue):
    salvo = [("1.01 activity", "launch drone at Red")] * 3
    match = Match("wake launch", f"route launch shuttle, {ROUTE[6:]}", script=salvo, blue=blue)
    assert match.asked() == "1.01 activity"
    assert match.woken[0].startswith("Blue's drone,")


def test_a_hit_wakes_the_player():
    match = Match("wake hit", script=SHOOT)
    assert match.asked().split()[0] in ("1.09", "1.10")
    assert match.woken[0].startswith("You have been hit for")
    assert match.route


@pytest.mark.parametrize(
    ("standing", "asked"), [("wake tractor, bid 0", "1.02 activity"), ("none", "1.02 auction")]
)
def test_an_auction_asks_unless_a_bid_stands_and_a_beam_wakes_its_target(standing, asked):
    match = Match(standing, script=SEIZE, blue=BESIDE_RED)
    assert (match.asked(), match.route) == (asked, "route ahead 10, left, coast")
    assert match.woken == ["Blue has you in a tractor beam."] * ("bid" in standing)


@pytest.mark.parametrize("answer", ["pass", "route ahead 3, left, coast"])
def test_the_route_goes_on_after_waking_and_one_approach_wakes_once(answer):
    match = Match(None).red(answer)
    assert (match.asked(), match.orders("left")) == ("2.00 energy", ["1.24 Red left"])


def test_doing_by_hand_what_the_route_would_do_keeps_the_route():
    match = Match(None, "route ahead 4, tractor puck, ahead 2, left", puck="2613")
    assert match.asked() == "1.08 activity"
    assert match.red("tractor puck").orders("left") == ["1.14 Red left"]


def test_wake_always_stops_on_every_impulse_and_the_route_still_steers():
    match, stops = Match("wake always"), set()
    while not match.asked().startswith("2."):
        stops.add(int(match.asked()[2:4]))
        match.red(match.route)
    assert stops == set(range(1, 33))
    assert match.orders("left") == ["1.24 Red left"]


def test_a_route_that_fails_asks():
    match = Match("none", "route ahead 2, tractor puck, coast")
    assert (match.asked(), match.route) == ("1.04 activity", None)


@pytest.mark.parametrize("standing", [None, "default, grab", "wake puck"])
def test_losing_the_puck_to_the_wall_wakes_the_carrier(standing):
    match = Match(standing, "route tractor puck, coast", red="federation 1006 A", puck="1003")
    assert match.game.log()[-1]["kind"] in ("link-broken", "grab")
    assert (match.asked(), match.route) == ("1.06 activity", "route coast")


def test_the_puck_is_not_in_reach_through_snow():
    assert Match("wake reach", puck="2413", snow="2413").asked() == "2.00 energy"


ACTIONS = {
    "grab": ({"puck": "2613"}, ["1.08 Red tractor puck"]),
    "default, grab": ({"puck": "2613", "blue": "kzinti 0505 A"}, ["1.08 Red tractor puck"]),
    "bump": ({"puck": "2617"}, ["1.06 Red bump A 16"]),
    "fire photon within 8": ({}, ["1.08 Red fire photon all at Blue"]),
    "fire photon within 9 at Blue, fire ph1 within 9": (
        {},
        ["1.06 Red fire photon all at Blue, phaser-1 all at Blue"],
    ),
}


@pytest.mark.parametrize("standing", ACTIONS)
def test_each_action_is_taken_unasked_live_and_in_a_typed_record(standing):
    settings, lines = ACTIONS[standing]
    match = Match(standing, **settings)
    typed = wardroom.load(opening(**settings) + f"1.00 Red orders {standing}\n1.01 Red {ROUTE}\n1.32")
    assert match.orders(lines[0].split()[2])[:1] == lines
    assert lines[0] in typed.record()
    assert match.game.view()["impulse"] not in range(1, int(lines[0][2:4]) + 1)


@pytest.mark.parametrize("standing", ["defend", "fire phaser-1 within 2 at seekers"])
def test_seekers_are_shot_down(standing):
    match = Match(standing, script=LAUNCH)
    assert "at Blue.s1" in match.orders("fire")[0]
    assert "seeker-hit" not in [entry["kind"] for entry in match.game.log()]


def test_a_standing_bid_goes_no_higher_than_the_ship_can_pay():
    for limit, bid in ((2, "bid 2"), (99, "bid 7")):
        assert Match(f"bid {limit}", script=SEIZE, blue=BESIDE_RED).orders("bid")[0] == f"1.02 Red {bid}"


def test_batteries_reinforce_unasked():
    assert Match("reinforce", script=SHOOT).orders("reinforce")
    assert not Match("none", script=SHOOT).orders("reinforce")


def test_grab_leaves_alone_its_own_shot_and_without_a_bid_a_rivals_puck():
    match = Match("grab", "route tractor puck, ahead, release puck A 16, ahead 5", puck="2619")
    assert match.orders("tractor") == ["1.01 Red tractor puck"]
    assert not Match("grab", puck="2607", script=GRAB).orders("tractor")
    assert Match("grab, bid 1", puck="2607", script=GRAB).orders("tractor")[0] == "1.20 Red tractor puck"


def test_standing_fire_with_too_little_energy_fires_what_it_can_and_keeps_the_route():
    launches = [("1.01 activity", "launch drone at Red")] * 4
    match = Match("defend", None, launches, red="kzinti 2620 A", blue=BESIDE_RED)
    ship = match.game._state.ships["Red"]
    ship.capacitor_room, ship.battery = ship.capacitor_room + ship.capacitor * 3 // 4 + ship.capacitor // 8, 0
    match.game.apply("Red", ROUTE)
    for _, order in launches:
        match.game.apply("Blue", order)
    while match.asked("Blue") == "1.01 activity":
        match.game.apply("Blue", "pass")
    assert match.orders("fire")
    assert (match.game.waiting, match.route) == (["Blue"], ROUTE)


def test_a_typed_record_wakes_nobody():
    lines = "1.00 Red orders wake always, wake reach\n1.01 Red route ahead 4, tractor puck, left, ahead\n1.12"
    record = wardroom.load(opening(puck="2613") + lines).record()
    assert "1.08 Red tractor puck\n1.10 Red left\n" in record


def test_standing_orders_last_from_turn_to_turn_and_only_their_owner_sees_them():
    game = Match("wake hit, bid 3").game
    assert game.view("Red")["plans"] == {"Red": {"orders": "orders wake hit, bid 3"}}
    assert "1.01 Red planned orders wake hit, bid 3\n" in game.record("Red")
    assert "2.00 Red orders wake hit, bid 3\n" in game.record()
    assert game.view("Blue")["plans"] == game.view()["plans"] == {}
    assert "Red planned" not in game.record("Blue")
    assert "bid 3" not in game.record("Blue")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("GRAB; default", "wake rival 4, wake seeker 3, wake reach, wake launch, wake tractor, defend, grab"),
        ("bump, fire photons within 4 at blue, wake hit", "wake hit, fire photon within 4 at Blue, bump"),
        ("none", "none"),
    ],
)
def test_standing_orders_read_back(typed, kept):
    assert Match(typed, None).game.view("Red")["plans"]["Red"]["orders"] == f"orders {kept}"


@pytest.mark.parametrize(
    ("typed", "saying"),
    [
        ("fire foton within 4", "must be all, anti-drone, displacement"),
        ("fire photon within 4 at Green", "Nobody is called"),
        ("wake rival 16", "from 0 to 15"),
        ("wake me", "`wake rival HEXES`"),
        ("fire photon within 4, " * 21, "room for 20"),
    ],
)
def test_a_mistake_in_standing_orders_is_refused(typed, saying):
    with pytest.raises(wardroom.MalformedOrder, match=saying):
        Match(typed)


def test_a_ship_that_is_caught_is_woken_where_it_can_resist():
    ships = ["Red federation 2015 A", "Blue klingon 2014 A"]
    game = wardroom.new("olympics", ships=ships, puck="0101", setup="free", storms=False)
    game.apply("Red", "energy speed 0, tractor 3")
    game.apply("Blue", "energy speed 0")
    game.apply("Blue", "route coast")
    game.apply("Red", "tractor Blue")
    game.apply("Red", "bid allocated")
    game.apply("Blue", "pass")
    assert game.view("Blue")["own"]["Blue"]["woken"] == ["Red has you in a tractor beam."]
    assert "resist" in game.legal("Blue")


def test_a_suggested_start_is_written_out_in_the_record():
    game = wardroom.load("game: olympics\nship: Red orion\n1.01")
    assert "0.00 Red place 0113 B" in game.record()


def test_defend_stops_a_drone_before_it_spends_phasers_on_plasma():
    game = wardroom.load(opening(red="romulan-king-eagle 2620 A", speed=0))
    while (question := game.view(seat := game.waiting[0])["question"])["name"] != "fire":
        launch = "launch drone at Red"
        is_first = launch in game.legal(seat) and not game._state.seekers
        game.apply(seat, launch if is_first else question["default"])
    seekers = game._state.seekers
    seekers["Blue.s1"].hex = 2618
    seekers["Blue.s2"] = replace(
        seekers["Blue.s1"], name="Blue.s2", kind="plasma", hex=2619, make=("plasma-s", False)
    )
    game.apply("Red", "orders defend")
    game.apply("Blue", "pass")
    shots = Counter()
    for each in game.log():
        if each["kind"] == "fire":
            shots[each["target"]] += int(each["text"].split()[2])
    assert shots == {"Blue.s1": 2, "Blue.s2": 2}


@pytest.mark.parametrize(
    ("standing", "stops", "points"),
    [("default", 1, 1), ("default, fire all within 3 at target", 0, 1), ("defend", 0, 0)],
)
def test_the_biathlons_target_wakes_a_player_who_has_not_said_when_to_shoot(standing, stops, points):
    game = wardroom.load(
        record("1.00 Red energy speed 16", ship="Red federation 2628 A", biathlon="on", turns=1)
    )
    target = game._state.seekers["target"]
    target.hex, target.facing = 2701, 3
    game.apply("Red", f"orders {standing}")
    game.apply("Red", "route coast")
    asked = 0
    while not game.over:
        with pytest.raises(wardroom.IllegalOrder, match="must first fire, or pass"):
            game.apply("Red", "route coast")
        game.apply("Red", "fire all at target")
        asked += 1
    assert (asked, game.scores["Red"]) == (stops, points)
