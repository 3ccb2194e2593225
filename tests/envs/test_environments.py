"""The PettingZoo environments."""

import random
import runpy
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import wardroom
from wardroom import envs

CONTACT = {"ships": ["hydran 2101 D", "kzinti 2104 A"], "setup": "free", "turns": 1, "tiebreak": "shared"}
SET_UPS = [
    ("squadrons", {}),
    ("squadrons", {"players": 3, "reward": "points"}),
    ("olympics", {"ships": ["orion"], "turns": 2}),
    ("olympics", CONTACT),
]


def started(game, seed=1, **options):
    env = envs.make(game, **options)
    env.reset(seed=seed)
    return env


def act(env, *names):
    for name in names:
        env.step(env.actions.index(name))


def open_actions(env):
    return [env.actions[number] for number in np.flatnonzero(env.last()[0]["action_mask"])]


def seen(env, agent):
    return dict(zip(env.features, env.observe(agent)["observation"], strict=True))


@pytest.mark.parametrize(("game", "options"), SET_UPS)
def test_pettingzoos_own_tests_pass(game, options):
    api_test(envs.make(game, **options), num_cycles=300)
    seed_test(lambda: envs.make(game, **options), num_cycles=30)


@pytest.mark.parametrize(("options", "version"), [({}, 2), ({"rules": 1}, 1), ({"rules": 2}, 2)])
def test_every_game_of_an_environment_has_the_rules_that_it_was_made_with(options, version):
    env = started("olympics", ships=["orion"], **options)
    first = env.game.rules
    env.reset()
    assert (first, env.game.rules) == (version, version)


@pytest.mark.parametrize(("game", "options"), SET_UPS)
def test_rewards_add_up_to_the_result_of_a_game_that_replays(game, options):
    env, dice, earned = started(game, **options), random.Random(1), {}
    for _ in env.agent_iter():
        observation, reward, terminated, _, info = env.last()
        earned[info["seat"]] = earned.get(info["seat"], 0) + reward
        env.step(None if terminated else dice.choice(np.flatnonzero(observation["action_mask"])))
    end = wardroom.load(env.game.record())
    assert end.over
    if len(end.seats) != 2:
        assert earned == pytest.approx(end.scores)
    else:
        assert earned == {seat: 2 * (seat in end.winners) / len(end.winners) - 1 for seat in end.seats}


def test_a_goal_is_seen_and_rewarded():
    env = started("olympics", ships=["orion"], storms=False)
    act(env, "place 0113 B with puck", "energy speed 20, tractor", "tractor puck")
    features = seen(env, "player_0")
    assert (features["unit has puck"], features["unit facing B"], features["unit facing A"]) == (1, 1, 0)
    while not env.rewards["player_0"]:
        act(env, "ahead" if "ahead" in open_actions(env) else "pass")
    assert (env.last()[1], env.game.view()["units"]["Red"]["hex"]) == (1, "1207")


def test_rivals_are_named_by_place_and_their_secrets_are_not_seen():
    observations = []
    for energy in ("energy speed 0", "energy speed 0, het, tractor, arm"):
        env = started("olympics", **CONTACT)
        act(env, energy, "energy speed 0")
        observations.append([seen(env, agent) for agent in env.agents])
    (red, blue), (other_red, other_blue) = observations
    assert red != other_red
    assert blue == other_blue
    while env.agent_selection != "player_1" or "fire all at ship 1" not in open_actions(env):
        act(env, "pass")
    act(env, "fire all at ship 1")
    assert "Blue fire all at Red" in env.game.record()


def test_a_discard_is_marked_card_by_card():
    env = started("squadrons", hands=["Red smoke smoke dud 6in-1 6in-2 6in-3"])
    act(env, "mark smoke", "mark dud", "mark smoke")
    assert open_actions(env) == ["mark 6in-1", "mark 6in-2", "mark 6in-3", "discard marked"]
    assert (seen(env, "player_0")["marked smoke"] > 0, seen(env, "player_1")["marked smoke"]) == (True, 0)
    act(env, "discard marked")
    assert "1 Red discard dud smoke smoke" in env.game.record()


def test_every_order_of_squadrons_but_a_discard_has_one_action():
    env, dice = started("squadrons", seed=2), random.Random(2)
    while not env.game.over:
        names = [name for name in open_actions(env) if not name.startswith("mark")]
        assert len(names) == sum(order.verb != "discard" for order in env.game.legal(env.game.waiting[0]))
        act(env, dice.choice(names))


@pytest.mark.parametrize("action", [1, -1, 10**6, None, "pass", 0.0])
def test_a_forbidden_action_changes_nothing(action):
    env = started("squadrons")
    before = env.game.record()
    with pytest.raises(wardroom.IllegalOrder):
        env.step(action)
    assert env.game.record() == before


def test_a_seed_fixes_later_games_too():
    one, other = started("squadrons", seed=7), started("squadrons", seed=7)
    first = one.game.record()
    assert first == wardroom.new("squadrons", seed=7).record()
    one.reset()
    other.reset()
    assert one.game.record() == other.game.record() != first


@pytest.mark.parametrize(("game", "digest"), [("squadrons", "fc919f64d429"), ("olympics", "46b589ca901a")])
def test_numbers_keep_their_meaning(game, digest):
    """A trained policy depends on them. If this must change, raise the version in the environment's name."""
    env = envs.make(game, **(CONTACT if game == "olympics" else {}))
    assert len(set(env.actions)) == len(env.actions)
    assert sha256("\n".join([*env.actions, *env.features]).encode()).hexdigest()[:12] == digest


def test_it_renders(capsys):
    assert started("olympics", ships=["orion"], render_mode="svg").render().startswith("<svg")
    assert started("squadrons", render_mode="ansi").render().endswith("Red 0, Blue 0")
    act(started("squadrons", render_mode="human"), "pass")
    assert "waiting for Blue" in capsys.readouterr().out


def test_the_example_runs(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "environment.py"))
    assert "player_1 played Blue, and its reward is" in capsys.readouterr().out
