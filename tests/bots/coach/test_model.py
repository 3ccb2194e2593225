"""The compiled model and the engine play the same random orders, and must agree after every impulse."""

import random
from collections import Counter

import pytest

import wardroom
from support.skating import record
from wardroom.bots.olympics.coach import world
from wardroom.bots.olympics.coach.kernel import layout, model
from wardroom.bots.olympics.coach.planning import MANEUVERS, deed_order
from wardroom.bots.olympics.coach.positions import position_of
from wardroom.bots.olympics.coach.world import build
from wardroom.core.chance import Dice
from wardroom.olympics.board.hexes import HEXES, LETTERS, distance, label
from wardroom.olympics.energy.allocation import energy_order
from wardroom.olympics.versions.rulings import NEWEST, VERSIONS

SHIPS = ("orion", "orion", "federation", "klingon", "romulan-king-eagle", "wyn-aux", "ldr", "tholian")
SIGHTS = (615, 1207, 1622, 2018, 3123, 3313, 3406, 3716)
OWN_EVENTS = [
    "luge gates 1414-1419 1715-1720",
    "loop most facing-changes 5",
    "drift most moves-lost 3 below 0115-4215",
]
NEWER_KINDS = [
    "down gates 1501-1530 1701-1730 1901-1930 2101-2130 in order",
    "back gates 3301-3330 3101-3130 1001-1030 in order",
    "lap most hexes-moved 12 within 0505-3420",
    "dance most sideslips 2 within 1010-3825",
    "polo nets 0801-0830 3201-3230",
]
COMPARED = (
    *("hex", "facing", "aim", "count", "can_slip", "footing", "debt", "bonuses"),
    *("puck", "puck_debt", "held", "ours", "glide", "energy", "progress", "taken"),
)
HAPPENINGS = {"wall", "pole", "impact", "snow", "lost-move", "gate", "point", "strain", "ice", "link-broken"}
HAPPENINGS |= {"bump", "release", "rotate", "puck-wall", "puck-still"}


@pytest.fixture(autouse=True)
def rolls_hold(monkeypatch):
    monkeypatch.setattr(Dice, "throw", lambda *_: 1)
    monkeypatch.setattr(world, "_needs", lambda _: None)  # only the search reads that table


class Twins:
    """The model's position is made once, and then moves only by the model's own rules."""

    def __init__(self, seed, rules):
        self.rng = rng = random.Random(seed)
        sight = rng.choice(SIGHTS)
        near = [at for at in HEXES if distance(at, sight) <= 5]
        start = rng.choice(near)
        snow = rng.sample([at for at in HEXES if distance(at, start) > 3], 9)
        drift = (
            [start] * rng.choice([9, 12, 17]) if seed % 7 == 0 else []
        )  # deep enough for lost moves to lapse
        self.game = wardroom.new(
            "olympics",
            ships=[f"{rng.choice(SHIPS)} {label(start)} {rng.choice(LETTERS)}"],
            puck=label(rng.choice([at for at in HEXES if distance(at, start) <= 3])),
            snow=" ".join(map(label, [*snow, *snow[:3] * 12 * (seed % 3 == 0), *drift])),
            own_events=(OWN_EVENTS, NEWER_KINDS, [], NEWER_KINDS[:3])[seed % 4],
            events=["hockey"] if seed % 4 == 1 else "all",
            setup="free",
            storms=False,
            turns=3,
            ice=seed % 5 > 0,
            seed=seed,
            rules=rules,
        )
        self.rink, self.ship = self.game._state, self.game._state.ships["Red"]
        self.survey()
        self.p, self.impulses = position_of(self.world, self.rink, self.ship)[0], 0

    def survey(self):
        self.world = build(self.rink, self.ship, self.rink.setup.course.events, storm_known=False)
        self.w = self.world.record

    def legal(self, question, impulse):
        rink = self.rink
        is_open = rink.pending and (rink.pending[-1].question, rink.impulse) == (question, impulse)
        return self.game.legal("Red") if is_open and rink.turn == self.turn else []

    def answer(self, question, impulse, deeds, eagerness):
        """`deeds` are all that the model allows, so the engine must offer them and no others of their kinds."""
        legal = self.legal(question, impulse)
        offered = {each for each in legal if each.verb in ("tractor", "release", "bump", "rotate")}
        if not self.counts_every_beam and not self.p["beams"]:  # it forgoes one that comes ready in mid-turn
            offered.discard("tractor puck")
        assert offered == set(map(deed_order, deeds))
        deed = self.rng.choice(deeds) if deeds and self.rng.random() < eagerness else layout.KEEP
        if legal:
            self.game.apply("Red", deed_order(deed) if deed else "pass")
        model.handle(self.w, self.p, impulse, deed)
        return deed

    def shots(self, verb, impulse):
        speeds = range(self.w["speed"][self.p["plot"]][impulse] + 1)
        return [verb + 32 * ((int(self.p["aim"]) + side) % 6) + each for side in (5, 0, 1) for each in speeds]

    def move(self, impulse):
        w, p, legal = self.w, self.p, self.legal("move", impulse)
        allowed = [each for each in range(layout.MANEUVERS) if model.can_make(w, p, impulse, each)]
        if model.is_due(w, p, impulse):
            plain = [each for each in allowed if each < layout.HET or p["hets"]]
            assert {MANEUVERS[each] for each in plain} == {
                each for each in legal if each in MANEUVERS and (each.verb != "het" or p["hets"])
            }
        maneuver = self.rng.choices(allowed, [(9, 6, 6, 1, 1, 0, *[0.1] * 6)[each] for each in allowed])[0]
        if legal:
            self.game.apply("Red", MANEUVERS[maneuver] if model.is_due(w, p, impulse) else "pass")
        model.skate(w, p, impulse, maneuver)

    def compare(self):
        truth = position_of(self.world, self.rink, self.ship)[0]
        log = [{"kind": kind, **facts} for _, _, kind, facts, _ in self.rink.log]
        assert {name: self.p[name] for name in COMPARED} == {name: truth[name] for name in COMPARED}
        odds = 0.5 ** sum(each["kind"] == "ice" for each in log)
        for each in log:
            odds *= min(6, each["fails_on"] - 1) / 6 if each["kind"] == "strain" else 1
        assert self.p["odds"] == pytest.approx(odds, rel=1e-4)
        assert self.p["damage"] == sum(
            each["amount"] for each in log if each["kind"] in ("wall", "pole", "impact")
        )
        self.impulses += 1

    def play(self):
        """To the end, or until the ship is damaged inside, which the model leaves out."""
        p = self.p
        for turn in (1, 2, 3):
            self.survey()
            w, p["plot"], self.turn, held, resting = self.w, 0, turn, p["held"], p["resting"]
            plot = self.rng.choice([each for each in range(w["plots"]) if w["follows"][0][each]])
            self.game.apply("Red", energy_order(self.world.allocations[plot]))
            model.start_turn(w, p, plot)
            self.counts_every_beam = not resting and held == p["held"]
            rotations = [layout.ROTATE + each for each in range(6) if model.can_rotate(w, p, each)]
            self.answer("rotation", 0, rotations, 0.7)
            for impulse in range(1, 33):
                self.move(impulse)
                if not self.answer(
                    "bump", impulse, self.shots(layout.BUMP, impulse) * model.can_bump(p), 0.7
                ):
                    model.glide(w, p, impulse)
                while self.legal("reserve", impulse):
                    self.game.apply("Red", "pass")
                if self.ship.damage.internals or not self.legal("activity", impulse):
                    return
                self.compare()
                self.use_beams(impulse)

    def use_beams(self, impulse):
        p = self.p
        deeds = (
            self.shots(layout.RELEASE, impulse) if p["held"] else [layout.GRAB] * model.can_grab(self.w, p)
        )
        self.answer("activity", impulse, deeds, 0.05 if p["held"] else 0.3)
        if self.legal("activity", impulse):
            self.game.apply("Red", "pass")


def test_the_model_plays_as_the_engine_does():
    """The seeds take the versions of the rules in turn, four at a time, since four choose the events."""
    seen, impulses, won = Counter(), 0, set()
    for seed in range(64):
        twins = Twins(seed, rules=VERSIONS[seed // 4 % len(VERSIONS)])
        twins.play()
        seen.update(each["kind"] for each in twins.game.log())
        impulses += twins.impulses
        won |= {point.event for point in twins.rink.points}
    assert won >= {"down", "lap", "dance", "polo"}
    assert impulses > 2500
    assert seen.keys() >= HAPPENINGS


@pytest.mark.parametrize("field", [*layout.RULINGS, "gates_along"])
def test_a_model_that_lacks_a_ruling_is_found_out(field):
    class Outdated(Twins):
        def survey(self):
            super().survey()
            self.w[field] = 0

    def play_many():
        for seed in range(150):
            Outdated(seed, NEWEST).play()

    with pytest.raises(AssertionError):
        play_many()


def test_a_closing_tumble_goes_where_the_engines_does():
    """Rolls of 1 spin it to face A, which must not change its way. Every spin in the judges' sight is counted."""
    lines = ("1.00 Red energy speed 31", "1.20 waiting move Red")
    game = wardroom.load(record(*lines, ship="Red orion 0130 B", snow="2219", turns=1, storms="off"))
    rink, ship = game._state, game._state.ships["Red"]
    found = build(rink, ship, rink.setup.course.events, storm_known=True)
    w, p = found.record, position_of(found, rink, ship)[0]
    for impulse in range(20, 33):
        model.skate(w, p, impulse, layout.TUMBLE if impulse == 20 else layout.AHEAD)
    game.apply("Red", "tumble")
    skating, ski_jumping = (
        next(number for number, event in enumerate(found.events) if event.id == name)
        for name in ("figure-skating", "ski-jumping")
    )
    seen = [
        facts
        for _, _, kind, facts, _ in rink.log
        if kind == "spin" and found.events[skating].judges(facts["hex"])
    ]
    assert game.over
    assert (layout.HEX_AT[int(p["hex"])], p["spins"]) == (ship.hex, len(seen))
    assert 0 < len(seen) < 13
    assert model.progress_in(p, ski_jumping) == min(6, rink.tallies["ski-jumping", "Red"])


def test_a_wrong_model_is_found_out():
    class Nimbler(Twins):
        def survey(self):
            super().survey()
            self.w["turn_mode"] -= 1

    with pytest.raises(AssertionError):
        Nimbler(1, NEWEST).play()
