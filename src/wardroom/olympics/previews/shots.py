"""What a ship's fire could do now: at each target, and for an order being put together."""

from statistics import fmean

from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.rules import Json
from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import Unit, bearing, shield_facing
from wardroom.olympics.combat.gunnery import Gunnery, lay_guns, sights_of, targets_of, why_not_fire
from wardroom.olympics.previews.modes import describe_mode
from wardroom.olympics.previews.reasons import for_the_page, reason_for
from wardroom.olympics.previews.salvos import enough_for, in_words
from wardroom.olympics.previews.shot_odds import GUARD, effect_of, outcomes_of
from wardroom.olympics.shapes.previews import Broadside, Readiness, ShotsAtTarget, ShotsPreview
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order
from wardroom.olympics.view.imagine import imagine
from wardroom.olympics.view.threats import tell_each_threat

MOST = 99


def preview_shots(view: View, arguments: Json) -> ShotsPreview:
    if not view["question"] or not view["impulse"]:
        raise WardroomError("Weapons fire during the impulses, when it is your decision.")
    rules, rink = imagine(view, 0)
    ship = rink.ships[view["question"]["unit"]]
    answer: ShotsPreview = {
        "bar": (why_not := why_not_fire(rink, ship)) and for_the_page(why_not),
        "guard": GUARD,
        "targets": {target.name: _at_target(rink, ship, target) for target in targets_of(rink, ship)},
        "threats": tell_each_threat(rink, ship),
    }
    if (text := arguments.get("order")) is None:
        return answer
    if not isinstance(text, str) or len(text) > MAX_ORDER_CHARS or not text.startswith("fire "):
        raise MalformedOrder("`order` is the text of a `fire` order.")
    try:
        gunnery = lay_guns(rink, ship, rules.notation.read_order(text).args)
    except WardroomError as error:
        return answer | {"order": {"legal": False, "error": str(error), "rule": error.rule}}
    effects = {target.name: effect_of(rink, target, gunnery.firings) for target in targets_of(rink, ship)}
    return answer | {
        "order": {
            "legal": True,
            "effects": {name: effect for name, effect in effects.items() if effect["weapons"]},
            "batteries": write_amount(ship.battery - gunnery.battery),
        }
    }


def broadside(rink: Rink, ship: Ship, target: Unit) -> Broadside:
    """The effect of `fire all` on this target, with that order."""
    return _weigh(rink, ship, target, [Salvo(ALL, None, target.name)])


def _weigh(rink: Rink, ship: Ship, target: Unit, salvos: list[Salvo]) -> Broadside:
    gunnery = Gunnery(rink, ship)
    if not why_not_fire(rink, ship):
        for salvo in salvos:
            gunnery.add(salvo)
    return {
        **effect_of(rink, target, gunnery.firings),
        "order": fire_order(salvos),
        "words": in_words(gunnery.firings),
    }


def _at_target(rink: Rink, ship: Ship, target: Unit) -> ShotsAtTarget:
    shield = None if isinstance(target, Seeker) else shield_facing(rink, target, ship)[0]
    kinds = {ship.sheet.weapon_of(gun) for gun in ship.guns if ship.sheet.weapon_of(gun).marks - {"hex"}}
    return {
        "range": distance(ship.hex, target.hex),
        "bearing": bearing(ship, target),
        "shield": None if shield is None else shield + 1,
        "all": broadside(rink, ship, target),
        "enough": _weigh(rink, ship, target, enough_for(rink, ship, target)),
        "weapons": [
            {
                "weapon": kind.id,
                "name": kind.name,
                "title": kind.title_at_unit,
                "harms": kind.harms,
                **describe_mode(kind, mode),
                **_offer(rink, ship, target, Salvo(kind.id, None, target.name, mode)),
            }
            for kind in sorted(kinds, key=lambda kind: (-kind.data["rank"], kind.id))
            for mode in (*kind.firing_modes, *sights_of(ship, kind))
            if "=" not in mode
        ],
    }


def _offer(rink: Rink, ship: Ship, target: Unit, salvo: Salvo) -> Readiness:
    paid, most = Gunnery(rink, ship), Gunnery(rink, ship)
    paid.add(salvo)
    reasons = most.add(salvo._replace(number=MOST))
    return {
        "ready": len(paid.firings),
        "most": len(most.firings),
        "expected": round(fmean(outcomes_of(rink, target, most.firings[0])), 1) if most.firings else 0,
        "why_not": None if most.firings else reason_for(reasons[0]),
    }
