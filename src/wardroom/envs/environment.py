"""A game behind PettingZoo's interface for agents that take turns."""

import operator
import random
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from wardroom.core import lookup, referee
from wardroom.core.errors import IllegalOrder, WardroomError
from wardroom.core.game import Game
from wardroom.core.rules import Json
from wardroom.core.shapes import AnyView
from wardroom.core.words import one_of, quoted
from wardroom.envs.encoding import Draft, Encoding
from wardroom.games import definition, new

_REWARDS = ("points", "win")
_RENDER_MODES = ("ansi", "human", "svg")
_LINES_TOLD = 10
Observation = dict[str, NDArray[Any]]


class Environment(AECEnv[str, Any, Any]):
    """Get one from `wardroom.envs.make`."""

    def __init__(self, game: str, options: Json, reward: str | None, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        for name, value, allowed in (
            ("reward", reward, _REWARDS),
            ("render_mode", render_mode, _RENDER_MODES),
        ):
            if value not in (None, *allowed):
                raise WardroomError(f"The {name} must be {one_of(allowed)}, not {quoted(value)}.")
        if "seed" in options:
            raise WardroomError("An environment takes its seed in reset(seed=...).")
        sample = new(game, seed=0, **options)
        self._name, self._options = sample.name, options
        self._reward = reward or ("win" if len(sample.seats) > 1 else "points")
        if self._reward == "win" and len(sample.seats) == 1:
            raise WardroomError('A game with one seat has no win to reward. Use reward="points".')
        self._seats = {f"player_{place}": seat for place, seat in enumerate(sample.seats)}
        self._seeds = random.Random()
        self._game: Game | None = None
        self._draft: Draft = ()
        self._open: dict[int, str | Draft] | None = None

        view = sample.view(sample.seats[0])
        self._encoding = _encoding_for(view)
        self.actions = tuple(self._encoding.actions)
        self.features = tuple(name for name, _ in self._encoding.features(view, ()))
        self._numbers = {name: number for number, name in enumerate(self.actions)}
        self.render_mode = render_mode
        self.metadata = {
            "name": f"wardroom_{sample.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (len(self.features),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """The referee's game, with every secret: for records and pictures, not for an agent."""
        if self._game is None:
            raise WardroomError("There is no game yet. Call reset() first.")
        return self._game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """A seed gives the game of `wardroom.new` with that seed, and fixes the games of later resets."""
        chosen = self._seeds.getrandbits(256) if seed is None else operator.index(seed)
        self._game = new(self._name, seed=chosen, **self._options)
        if seed is not None:
            self._seeds.seed(chosen)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {"seat": seat} for agent, seat in self._seats.items()}
        self._draft = ()
        self._select()

    def observe(self, agent: str) -> Observation:
        view, acting = self.game.view(self._seats[agent]), agent == self.agent_selection
        mask = np.zeros(len(self.actions), np.int8)
        if acting:
            mask[list(self._choices(view))] = 1
        features = self._encoding.features(view, self._draft if acting else ())
        values = np.fromiter((value for _, value in features), np.float32)
        return {"observation": values.clip(-1, 1), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises `IllegalOrder`, and changes nothing."""
        game, agent = self.game, self.agent_selection
        if not self.agents:
            raise IllegalOrder("The game is over. Call reset() for another.")
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        choice, before = self._chosen(action), self._earned()
        if isinstance(choice, str):
            game.apply(self._seats[agent], choice)
        self._draft = () if isinstance(choice, str) else choice
        self._cumulative_rewards[agent] = 0.0
        self.rewards = {earner: float(total - before[earner]) for earner, total in self._earned().items()}
        self._accumulate_rewards()
        self._select()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            return None
        if self.render_mode == "svg":
            return referee.picture(self.game)
        scores = ", ".join(f"{seat} {score:g}" for seat, score in self.game.scores.items())
        told = [entry["text"] for entry in self.game.log()[-_LINES_TOLD:]]
        text = "\n".join([*told, f"{self.game!r} {scores}"])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds no window or process."""

    def _select(self) -> None:
        self._open = None
        if self.game.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.agent_selection = self.agents[0]
        else:
            self.agent_selection = self.possible_agents[self.game.seats.index(self.game.waiting[0])]

    def _choices(self, view: Json | None = None) -> dict[int, str | Draft]:
        if self.game.over:
            return {}
        if self._open is None:
            seat = self._seats[self.agent_selection]
            named = self._encoding.choices(view or self.game.view(seat), self.game.legal(seat), self._draft)
            self._open = {
                self._numbers[name]: action for name, action in named.items() if name in self._numbers
            }
        return self._open

    def _chosen(self, action: Any) -> str | Draft:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.actions):
            raise IllegalOrder(
                f"An action is a number from 0 to {len(self.actions) - 1}, not {quoted(action)}."
            )
        if number not in self._choices():
            raise IllegalOrder(
                f"The mask of {self.agent_selection} forbids action {number}, `{self.actions[number]}`."
            )
        return self._choices()[number]

    def _earned(self) -> dict[str, float]:
        """Each agent's reward for the game so far. Winners share 1 and losers share -1, unless all tie."""
        if self._reward == "points":
            scores = self.game.scores
            return {agent: scores[seat] for agent, seat in self._seats.items()}
        winners = self.game.winners
        losers = len(self._seats) - len(winners)
        if not (winners and losers):
            return dict.fromkeys(self._seats, 0)
        return {
            agent: 1 / len(winners) if seat in winners else -1 / losers for agent, seat in self._seats.items()
        }


def _encoding_for(view: Json) -> Encoding:
    """A game's encoding is the class `ENCODING` in `wardroom.envs.GAME`."""
    make: Callable[[AnyView], Encoding] | None = lookup.optional(f"wardroom.envs.{view['game']}", "ENCODING")
    if make is None:
        raise WardroomError(f"There is no environment for {definition(view['game']).title}.")
    return make(view)
