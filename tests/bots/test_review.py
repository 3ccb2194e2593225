"""What a review blames, and what it does not."""

import pytest

import wardroom
from support.coach_jobs import finish
from support.sitting import BATTLE
from wardroom import bots
from wardroom.bots.olympics import review as olympics
from wardroom.bots.review.exhibition import exhibition
from wardroom.bots.review.moments import positions
from wardroom.bots.review.report import proven_loss
from wardroom.bots.squadrons import explaining
from wardroom.bots.squadrons import review as squadrons

EFFORT = 10_000


def played(game, bot, **more):
    player = bots.make(game.name, bot, 1, **more)
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, player.choose(game.view(seat), game.legal(seat)))
    return game


def check_accounts(review, result):
    assert review["result"] == result
    assert sum(review[name] for name in ("start", "luck", "choices", "rest")) == pytest.approx(result)
    losses = sorted((-step["choice"] for step in review["steps"] if step["choice"]), reverse=True)
    assert [each["loss"] for each in review["costly"]] == losses[:3]


@pytest.mark.parametrize(
    ("differences", "loss"),
    [([1.0], 1), ([0.4, 0.4], 0), ([1, 1.2, 0.8], 1), ([4, -2, 1], 0), ([1, float("nan")], 0)],
)
def test_a_loss_must_be_large_and_stand_clear_of_the_noise(differences, loss):
    assert proven_loss(differences, 0.5) == pytest.approx(loss)


@pytest.mark.usefixtures("compiled")
def test_idling_is_blamed_on_choices_and_the_better_order_is_legal():
    game = wardroom.new("olympics", 1, ships=["orion 0113 B"], puck="0113", turns=2, storms=False)
    while not game.over:
        is_energy = game.view("Red")["question"]["name"] == "energy"
        game.apply("Red", "energy speed 0" if is_energy else "route coast")
    review = finish(olympics.review(game, "Red", EFFORT))
    check_accounts(review, 0)
    assert review["luck"] == 0
    assert review["choices"] < -0.75 * review["start"] < 0
    assert [choice["played"] for choice in review["costly"][:2]] == ["energy speed 0"] * 2
    for each in review["costly"]:
        then = next(found for number, found in enumerate(positions(game, "Red")) if number == each["moment"])
        assert then.view("Red") == each["view"]
        then.apply("Red", each["better"]["order"])


@pytest.mark.usefixtures("compiled")
def test_the_coachs_own_game_meets_the_same_storms_and_is_hardly_blamed():
    first = played(wardroom.new("olympics", 2, ships=["orion 0113 B"], puck="0113", turns=2), "random")
    game = finish(exhibition(first, "Red", {}, EFFORT))
    assert game.view()["snowballs"] == first.view()["snowballs"] != []
    review = finish(olympics.review(game, "Red", EFFORT))
    check_accounts(review, game.scores["Red"])
    assert review["choices"] >= -1


@pytest.mark.usefixtures("compiled")
def test_a_risk_is_blamed_alike_whether_it_held_or_failed():
    found = {}
    for seed in range(30):
        game = wardroom.new("olympics", seed, ships=["orion 0113 B"], puck="0113", turns=1, storms=False)
        game.apply("Red", "energy speed 31")
        game.apply("Red", "route tractor puck, ahead 3, slip left, right, coast")
        while not game.over:
            game.apply("Red", "route coast")
        found[int(game.record().partition("roll ice Red ")[2][0])] = game
    held, tumbled = (
        next(step for step in finish(olympics.review(found[roll], "Red", EFFORT))["steps"] if step["luck"])
        for roll in (1, 6)
    )
    assert (held["impulse"], held["choice"]) == (tumbled["impulse"], tumbled["choice"])
    assert held["luck"] > 0 > tumbled["luck"]


@pytest.mark.usefixtures("compiled")
def test_a_game_among_rivals_is_judged_from_the_seats_own_views():
    game = played(
        wardroom.new("olympics", 1, ships=["orion", "klingon"], turns=1, tiebreak="shared"), "greedy"
    )
    work, answer, views = olympics.review(game, "Blue", 4_000), None, []

    def watched():
        nonlocal answer
        while True:
            try:
                step = work.send(answer)
            except StopIteration as end:
                return end.value
            views.extend(getattr(step, "args", ())[:1])
            answer = yield step

    check_accounts(finish(watched()), game.scores["Blue"])
    assert {(view["seat"], *view["own"]) for view in views} == {("Blue", "Blue")}


def test_the_admiral_blames_random_play_and_hardly_its_own():
    reviews = {}
    for bot in ("admiral", "random"):
        game = played(wardroom.new("squadrons", 1, **BATTLE), bot)
        reviews[bot] = finish(squadrons.review(game, "Red", 240))
        check_accounts(reviews[bot], ("Red" in game.winners) / len(game.winners))
    assert reviews["admiral"]["choices"] > -0.15 > reviews["random"]["choices"]


def test_every_order_of_a_battle_has_words_a_reason_and_cards_from_the_hand():
    verbs = set()
    for seed in range(3):
        game = played(wardroom.new("squadrons", seed), "random")
        for then in positions(game, "Red"):
            view = then.view("Red")
            for order in {each.verb: each for each in then.legal("Red")}.values():
                verbs.add(order.verb)
                assert explaining.in_words(view, order)[0].isupper()
                assert explaining.reason_for(view, order).endswith(".")
                assert set(explaining.cards_in(view, order)) <= {each["card"] for each in view["hand"]}
    assert verbs >= {"salvo", "torpedo", "react", "move", "repair", "reinforce", "discard", "pass"}
