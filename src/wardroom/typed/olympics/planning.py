"""The turn's planner by typed lines: `reach` and `plan` tell, and `go` gives the route."""

import re
from collections.abc import Iterator

from wardroom.core.errors import IllegalOrder, WardroomError
from wardroom.core.rules import Json
from wardroom.core.words import all_of, counted, one_of
from wardroom.olympics.previews.energy import preview_energy
from wardroom.olympics.previews.plan import preview_plan
from wardroom.olympics.previews.reach import preview_reach
from wardroom.olympics.shapes.plans import Chances, NotedMove, Plan, Score, Stop
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.orders import COAST

_USAGE = (
    "List the stops with commas, as in `plan 1207, grab, 2010 B, shoot B 20, earn slalom`, and give them with `go`. "
    "Before energy is given, begin with a speed: `plan speed 20, 1207`."
)
_NO_ROUTE = "There is no route to plan until your ship is placed and has an order to give."


def tell_plan(view: View, typed: str = "") -> Iterator[str]:
    if not _has_route_to_plan(view):
        yield _NO_ROUTE
    elif not typed:
        yield _USAGE
    else:
        plan = preview_plan(view, _arguments(view, typed))
        yield from _in_words(view, plan)


def tell_reach(view: View, typed: str = "") -> Iterator[str]:
    """`typed` is as for a plan, but a number alone is a speed."""
    if not _has_route_to_plan(view):
        yield _NO_ROUTE
        return
    reach = preview_reach(
        view, _arguments(view, f"speed {typed}" if re.fullmatch("[0-9]{1,2}", typed) else typed)
    )
    yield f"Safe ways reach {counted(len(reach['best']), 'hex', 'hexes')} in this turn."
    for event in view["rink"]["events"]:
        if impulses := reach["gates"].get(event["id"]):
            noun = "net" if event["kind"] == "nets" else "gate"
            parts = [
                f"{noun} {number} {f'on impulse {impulse}' if impulse else 'out of reach'}"
                for number, impulse in enumerate(impulses, 1)
            ]
            yield f"{event['name']}: {all_of(parts)}."


def route_for(view: View, typed: str) -> str:
    """The order for what follows `go`. A way that hurts the ship or loses the puck takes `go anyway`."""
    if not _has_route_to_plan(view) or _is_at_energy(view):
        raise WardroomError(
            "`go` comes after the turn's energy is given. Until then, `plan` tries a route out."
        )
    stops = re.sub(r"(?i)^anyway\b[ ,]*", "", typed)
    if not stops:
        raise WardroomError(_USAGE)
    plan = preview_plan(view, _arguments(view, stops))
    if problem := plan["problem"]:
        raise IllegalOrder(f"Stop {problem['stop'] + 1}: {problem['reason']}", problem["rule"])
    coast = plan["coast"] if _parts(stops)[-1] == COAST else None
    moves = [*plan["steps"], *(coast["moves"] if coast else ())]
    if stops == typed and (first := next(filter(_is_dear, moves), None)):
        raise WardroomError(
            f"On impulse {first['impulse']} that way {all_of(list(_costs(first)))}. `go anyway {stops}` takes it."
        )
    if (order := coast["order"] if coast else plan["order"]) is None:
        raise WardroomError("That takes no step in this turn. `coast` plays the turn out.")
    return order


def _is_dear(move: NotedMove) -> bool:
    notes = move["notes"]
    return "drops" in notes or any(hit["cause"] == "wall" and hit["through"] for hit in notes.get("hits", ()))


def _has_route_to_plan(view: View) -> bool:
    return view["question"] is not None and view["question"]["name"] != "place"


def _is_at_energy(view: View) -> bool:
    return view["question"] is not None and view["question"]["name"] == "energy"


def _parts(typed: str) -> list[str]:
    """Hexes need no commas between them."""
    parted = re.sub(r"(?<=[0-9]{3}) (?=[0-9]{3,4}\b)", ",", typed.lower())
    return [part.strip() for part in re.split("[,;]", parted) if part.strip()] or [COAST]


def _arguments(view: View, typed: str) -> Json:
    stops = _parts(typed)
    if stops[-1] == COAST:
        stops.pop()
    speed = re.fullmatch("speed (-?[0-9]{1,3})", stops[0]) if stops else None
    if not _is_at_energy(view):
        if speed:
            raise WardroomError("This turn's speed is set. Leave it out.")
        return {"stops": stops}
    energy = preview_energy(view, {"speed": int(speed[1])} if speed else {})
    if energy["error"]:
        raise WardroomError(energy["error"], energy["rule"])
    return {"stops": stops[1:] if speed else stops, "energy": energy["order"]}


def _in_words(view: View, plan: Plan) -> Iterator[str]:
    if plan["steps"]:
        last = plan["steps"][-1]
        yield (
            f"{plan['title']}: `{plan['order']}`. It ends in {last['hex']} on impulse {last['impulse']}, "
            f"facing {last['facing']}, with {counted(plan['moves_left'], 'move')} left."
        )
    for step in plan["steps"]:
        if costs := list(_costs(step)):
            yield f"On impulse {step['impulse']} it {all_of(costs)}."
    for score in plan["points"]:
        yield f"It wins {_scored(view, score)}."
    if any(step["order"].startswith(("release", "bump")) for step in plan["steps"]):
        yield f"The puck ends in {plan['puck'][-1]['hex']}."
    if plan["rest"]:
        yield f"That runs on into the next turn, with `go {', '.join(map(_as_typed, plan['rest']))}`."
    elif plan["coast"] and plan["coast"]["warning"]:
        yield plan["coast"]["warning"]
    if problem := plan["problem"]:
        yield f"Stop {problem['stop'] + 1}: {problem['reason']}"
    elif not plan["rest"]:
        yield _next_steps(view, plan["steps"][-1]["next"] if plan["steps"] else plan["start"])


def _costs(step: NotedMove) -> Iterator[str]:
    notes = step["notes"]
    if "roll" in notes:
        yield "takes an ice roll"
    if "breakdown" in notes:
        yield f"has a {notes['breakdown']:.0%} chance of a breakdown"
    for hit in notes.get("hits", ()):
        obstacle = "a pole" if hit["cause"] == "pole" else f"the {hit['cause']}"
        yield f"hits {obstacle} for {hit['damage']}, with {hit['through']} past reinforcement"
    if "drops" in notes:
        yield "loses the puck"


def _scored(view: View, score: Score) -> str:
    name = next(event["name"] for event in view["rink"]["events"] if event["id"] == score["event"])
    when = "" if score["turn"] == view["turn"] else " of the next turn"
    return f"{name.lower()} on impulse {score['impulse']}{when}"


def _next_steps(view: View, chances: Chances) -> str:
    steps = [f"`{move}`" for move in chances["moves"]]
    for offer in chances["offers"]:
        wins = f" (wins {_scored(view, offer['goal'])})" if offer["goal"] else ""
        steps.append(f"`{offer['order']}`{wins}")
    return f"Next could come {one_of(steps)}." if steps else "Nothing more can be done in this turn."


def _as_typed(stop: Stop) -> str:
    if "to" not in stop:
        return f"earn {stop['earn']}" if "earn" in stop else ", ".join(stop["steps"])
    means = {"het": "het ", "risky": "risk "}.get(stop.get("by", ""), "")
    return f"{means}{stop['to']} {stop.get('facing', '')}".strip()
