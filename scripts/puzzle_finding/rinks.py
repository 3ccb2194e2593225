"""Puzzles of the Olympics. Ship, puck and snow stand as they did in a bot's game, with some of the events.

The speed is the lowest that earns them all. The puzzle is kept if nothing earns them without the idea.
"""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import wardroom
from support.battle_proofs import give
from support.rink_proofs import Skater, Solution, TooWideError
from wardroom import bots, games
from wardroom.core import referee
from wardroom.core.errors import WardroomError
from wardroom.core.words import all_of
from wardroom.lessons.puzzles import Puzzle
from wardroom.olympics.board.hexes import EDGE, distance
from wardroom.olympics.energy.plot import plot_of

# For each puzzle, its highest grade and its events.
# `gate` is one gate of the bobsled or the slalom, and `bank-shot` is a net at the wall.
WANTED = {
    "slip": [
        (1, "gate"), (1, "hockey"), (2, "gate"), (2, "slalom"), (3, "gate skating"), (3, "bobsled hockey"),
        (4, "hockey skating ski"), (4, "gate hockey skating ski"),
    ],
    "shot": [
        (1, "hockey"), (2, "hockey"), (2, "gate hockey"), (2, "bobsled hockey"), (3, "hockey ski"),
        (3, "hockey skating"), (4, "slalom hockey skating"), (4, "gate hockey skating ski"),
    ],
    "rebound": [
        (1, "bank-shot"), (2, "bank-shot"), (2, "gate bank-shot"), (3, "bank-shot ski"), (3, "skating"), (3, "hockey"),
        (4, "gate skating"), (4, "bank-shot skating ski"),
    ],
    "snow": [
        (1, "ski"), (1, "gate"), (2, "skating ski"), (2, "gate skating"), (3, "gate ski"), (3, "hockey ski"),
        (4, "hockey skating ski"), (4, "gate hockey skating ski"),
    ],
    "het": [
        (1, "gate"), (1, "hockey"), (2, "skating"), (2, "bobsled hockey"), (3, "slalom skating"),
        (3, "hockey skating ski"), (4, "slalom hockey skating ski"),
    ],
    "speed-change": [
        (3, "gate skating"), (3, "gate skating"), (4, "gate skating"), (4, "slalom skating"), (4, "gate skating ski"),
    ],
}  # fmt: skip
EVENTS = {"skating": "figure-skating", "ski": "ski-jumping"}
GOALS = {
    "gate": "pass the gate",
    "bobsled": "pass both bobsled gates",
    "slalom": "pass all four slalom gates",
    "hockey": "put the puck through a net",
    "bank-shot": "put the puck through the net",
    "skating": "turn 3 hexsides in the skating area",
    "ski": "lose 6 moves to snow",
}
GATES = ("0614-0616", "3312-3314", "1621-1624", "2017-2019", "3121-3125", "3714-3719")
SHIPS = ("orion", "orion", "orion", "klingon", "federation", "lyran", "gorn")
FRAIL_SHIP = "tholian"
"""A HET could break it down, so that is no way round a change of speed."""
LIKELY_SPEEDS = (15, 21, 28, 31)
"""The fastest of a Tholian's turn modes. To try these first spares most searches."""
CHANGES = (
    *((slow, fast, impulse) for slow, fast in ((10, 20), (15, 30), (21, 31)) for impulse in (14, 10)),
    *((fast, slow, impulse) for slow, fast in ((10, 20), (15, 30), (21, 31)) for impulse in (20, 25, 28)),
)
"""The first speed, the second, and its impulse."""
COACH_GAMES, MOST_SNOWBALLS = 12, 4
MOST_TRIES, MOST_POSITIONS = 1000, 600_000
"""For each puzzle: the positions to try, and the size of the search that proves it."""
FEWEST_STEPS = 5
APART = 5
"""In hexes, between the starts of two puzzles of one idea."""
ROOM_TO_TURN = 3
"""In hexes from the wall. A rebound that cannot be avoided is no idea."""
GRADES = (2, 5, 9)
"""The most effort in each grade but the last. See `grade_of`."""


class Sighting(NamedTuple):
    hex: str
    facing: str
    puck: str
    held: bool
    snowballs: tuple[str, ...]


def coach_record(seed: int) -> str:
    game, coach = wardroom.new("olympics", seed, ships=["orion"]), bots.make("olympics", "coach-easy")
    while not game.over:
        game.apply("Red", coach.choose(game.view("Red"), game.legal("Red")))
    return game.record()


@cache
def sightings() -> list[Sighting]:
    """The coach's ship at every impulse of its best games and some quick ones, but for those spent in snow."""
    best = sorted((Path(__file__).parents[2] / "examples/games").glob("*.game"))
    found = []
    for record in [*(path.read_text("utf-8") for path in best), *map(coach_record, range(COACH_GAMES))]:
        storms = re.findall(r"^(\d)\.00 snow ([\d ]+)$", record, re.MULTILINE)
        for frame in games.watch(record)[1]:
            ship, puck = frame["units"]["Red"], frame["units"]["puck"]
            if ship["hex"] and ship["hex"] not in frame["snow"]:
                fallen = [
                    at for turn, centres in storms if int(turn) <= frame["turn"] for at in centres.split()
                ]
                fallen = sorted(dict.fromkeys(fallen), key=lambda at: distance(int(at), int(ship["hex"])))
                held = puck["held_by"] == "Red"
                found.append(
                    Sighting(ship["hex"], ship["facing"], puck["hex"], held, (*fallen[:MOST_SNOWBALLS],))
                )
    return list(dict.fromkeys(found))


@cache
def with_nothing_left(ship: str, energy: str) -> str:
    """The order with all that remains, batteries too, put into reinforcement."""
    game = wardroom.load(f"game: olympics\nrules: 2\nship: Red {ship} 0113 B\n\n1.00 waiting energy Red\n")
    general = 20
    with suppress(WardroomError):
        while True:
            game.copy().apply("Red", f"{energy}, reinforce general={general + 1}")
            general += 1
    return f"{energy}, reinforce general={general}"


class Draft(NamedTuple):
    idea: str
    events: Sequence[str]
    ship: str
    seen: Sighting
    gate: str
    net: str

    @property
    def has_puck(self) -> bool:
        return "hockey" in self.events or "bank-shot" in self.events

    def heading(self) -> str:
        seen = self.seen
        own = {"gate": f"gate gates {self.gate}", "bank-shot": f"bank-shot nets {self.net}"}
        standard = [EVENTS.get(event, event) for event in self.events if event not in own]
        lines = [
            "game: olympics",
            "rules: 2",
            f"ship: Red {self.ship} {seen.hex} {seen.facing}",
            f"puck: {seen.puck if self.has_puck else '0130'}",
            "setup: free",
            "storms: off",
            f"events: {' '.join(standard) or 'none'}",
            *(f"event: {own[event]}" for event in self.events if event in own),
            *([f"snow: {' '.join(seen.snowballs)}"] if seen.snowballs else []),
        ]
        return "\n".join(lines) + "\n\n"

    def scene(self, speed: int) -> str:
        """With the batteries run down, so that the ship has no more than its energy order says."""
        reach = max(1, distance(int(self.seen.hex), int(self.seen.puck)))
        energy = f"energy speed {speed}"
        if self.idea == "het":
            energy += ", het 1, double" if self.ship == "orion" and speed > 28 else ", het 1"
        if self.has_puck:
            energy += f", tractor {reach if self.seen.held else 1}"
        game = wardroom.load(f"{self.heading()}1.00 waiting energy Red\n")
        energy = with_nothing_left(self.ship, energy)
        game.apply("Red", energy)
        lines = [f"1.00 Red {energy}"]
        if self.has_puck and self.seen.held:
            game.apply("Red", "tractor puck")
            lines.append("1.01 Red tractor puck")
        while not self.has_puck and game.view("Red")["question"]["default"] != "ahead":
            game.apply("Red", "pass")
        lines.append(f"{referee.written_moment(game)} waiting {game.view('Red')['question']['name']} Red")
        return self.heading() + "\n".join(lines) + "\n"


def drafts(idea: str, events: Sequence[str], chance: random.Random) -> Iterator[Draft]:
    while True:
        seen = chance.choice(sightings())
        column = min(40, max(3, int(seen.puck[:2]) + chance.choice((-12, -9, 9, 12))))
        net = f"{column:02}01-{column:02}02" if int(seen.puck[2:]) < 15 else f"{column:02}29-{column:02}30"
        ship = FRAIL_SHIP if idea == "speed-change" else chance.choice(SHIPS)
        draft = Draft(idea, events, ship, seen, chance.choice(GATES), net)
        if draft.has_puck and distance(int(seen.hex), int(seen.puck)) > 6:
            continue
        if idea == "rebound" and min(distance(int(seen.hex), at) for at in EDGE) < ROOM_TO_TURN:
            continue
        if "ski" not in events or seen.snowballs:
            yield draft


def at_the_lowest_speed(draft: Draft) -> tuple[str, list[str], Solution] | None:
    """The scene, the orders that come before the route, and the route."""
    skater = Skater(wardroom.load(draft.scene(8)))
    ways = ((speed, skater.solve(plot=plot_of(speed))) for speed in range(8, 32))
    speed, solution = next((way for way in ways if way[1]), (0, None))
    if solution is None or draft.idea not in solution.ideas:
        return None
    if "rebound" in solution.ideas and draft.idea != "rebound":  # too odd a trick to spring on anyone
        return None
    skater.looked_at = 0
    if skater.solve([draft.idea], plot=plot_of(speed)) or skater.looked_at > MOST_POSITIONS:
        return None
    return draft.scene(speed), [], solution


def with_a_change_of_speed(draft: Draft) -> tuple[str, list[str], Solution] | None:
    skater = Skater(wardroom.load(draft.scene(8)))
    if any(skater.solve(plot=plot_of(speed)) for speed in LIKELY_SPEEDS):
        return None
    for first, then, impulse in CHANGES:
        if solution := skater.solve(plot=plot_of(first, ((impulse, then),))):
            if skater.solve_at_a_steady_speed():
                return None
            energy = f"energy speed {first}, speed {then} from {impulse}"
            return f"{draft.heading()}1.00 waiting energy Red\n", [energy], solution
    return None


def grade_of(points: int, before: Sequence[str], steps: Sequence[str]) -> int:
    """Effort is 1 for each order but `ahead` in the plainest solution, 2 for each further point, and 3 for energy."""
    effort = sum(step != "ahead" for step in steps) + 2 * (points - 1) + 3 * len(before)
    return 1 + sum(effort > most for most in GRADES)


def step_in_words(step: str) -> str:
    match step.split():
        case ["ahead", *_] | ["slip", _]:
            return step
        case ["het", facing]:
            return f"spin to face {facing}"
        case ["tractor", _]:
            return "grab the puck"
        case ["release", _, _, "0"]:
            return "drop the puck"
        case ["release", _, direction, _]:
            return f"shoot toward {direction}"
        case ["bump", direction, _]:
            return f"bump the puck toward {direction}"
    return f"turn {step}"


def puzzle_of(draft: Draft, scene: str, before: list[str], solution: Solution) -> dict[str, Any]:
    steps = []
    for step, run in groupby(solution.steps):
        times = len(list(run))
        steps += [f"ahead {times}"] if step == "ahead" and times > 1 else [step] * times
    points, tasks = len(draft.events), all_of([GOALS[event] for event in draft.events])
    in_words = ", ".join(map(step_in_words, steps))
    plots = [
        re.sub(
            r"energy speed (\d+), speed (\d+) from (\d+)",
            r"Set speed \1, and change to \2 from impulse \3.",
            order,
        )
        for order in before
    ]
    return {
        "title": f"From {draft.seen.hex}",
        "grade": grade_of(points, before, solution.steps),
        "text": f"In this one turn, {tasks}.",
        "hint": f"It takes: {', '.join(sorted(solution.ideas))}.",
        "scene": scene,
        "goal": [
            {"text": f"Score {points} points", "when": {"kind": "point"}, "times": points}
            if points > 1
            else {"text": tasks.capitalize(), "when": {"kind": "point"}}
        ],
        "solution": [
            *({"text": text, "order": order} for text, order in zip(plots, before, strict=True)),
            {"text": f"{in_words[0].upper()}{in_words[1:]}.", "order": f"route {', '.join(steps)}, coast"},
        ],
    }


def is_won_on_the_engine(idea: str, table: dict[str, Any]) -> bool:
    lesson = Puzzle.from_table(idea, {"id": idea, **table}).lesson
    game = lesson.start()
    *_, verdict = [give(lesson, game, move.order) for move in lesson.solution]
    return bool(verdict and verdict["won"])


def find(idea: str, chance: random.Random) -> Iterator[dict[str, Any]]:
    attempt = with_a_change_of_speed if idea == "speed-change" else at_the_lowest_speed
    starts: list[int] = []
    for grade, events in WANTED[idea]:
        for _, draft in zip(range(MOST_TRIES), drafts(idea, events.split(), chance), strict=False):
            if any(distance(int(draft.seen.hex), start) < APART for start in starts):
                continue
            try:
                found = attempt(draft)
                table = found and puzzle_of(draft, *found)
                if (
                    table
                    and table["grade"] <= grade
                    and len(found[2].steps) >= FEWEST_STEPS
                    and is_won_on_the_engine(idea, table)
                ):
                    starts.append(int(draft.seen.hex))
                    print(f"{idea}: found one for {events}", flush=True)
                    yield table
                    break
            except (TooWideError, WardroomError):  # or the ship lacks the energy
                continue
        else:
            print(f"{idea}: none found for {events}", flush=True)
