"""Tractor auctions. Each side names its limit in secret, and pays what bidding up a point at a time would cost."""

from collections.abc import Sequence
from typing import NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.core.words import all_of, counted
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.state import Rink, in_words
from wardroom.olympics.text.orders import BID_ALLOCATED, bid
from wardroom.olympics.tractors import beams
from wardroom.olympics.tractors.links import holders_of


class Bidder(NamedTuple):
    ship: str
    strength: int
    """Effective points, paid for already."""
    price: int
    """The energy for each one more."""


def beam_of(rink: Rink, name: str, target: str) -> Bidder:
    """A ship that holds the target, or has just paid for one point in order to claim it."""
    price = beams.price(rink, rink.ships[name], target)
    return Bidder(name, max(1, beams.grip(rink, name, target) // price), price)


def open_auction(rink: Rink, target: str, claimants: Sequence[str]) -> None:
    """For a ship, between one beam and its negative tractor. For anything else, among the beams on it."""
    bidders = [beam_of(rink, name, target) for name in claimants]
    if rink.is_ship(target):
        bidders.append(Bidder(target, rink.ships[target].tractors.negative, POINT))
    about = target, tuple(map(tuple, bidders))
    rink.ask("auction", *(bidder.ship for bidder in bidders), default=BID_ALLOCATED, about=about)


def contest_links(rink: Rink) -> None:
    """A link to a rival's ship is fought over again in each turn."""
    for link in rink.links:
        if rink.is_ship(link.target) and rink.ships[link.target].seat != rink.ships[link.holder].seat:
            open_auction(rink, link.target, [link.holder])


def _bidders(rink: Rink, decision: Decision) -> dict[str, Bidder]:
    """An auction that waited on the stack starts from the negative tractor that earlier ones left."""
    target, bidders = decision.about
    found = {bidder[0]: Bidder(*bidder) for bidder in bidders}
    if target in found:
        found[target] = found[target]._replace(strength=rink.ships[target].tractors.negative)
    return found


def _most(rink: Rink, bidder: Bidder, *, batteries: bool = True) -> int:
    ship = rink.ships[bidder.ship]
    energy = ship.power.tractor + (ship.battery if batteries else 0)
    return bidder.strength + energy // bidder.price


def bid_without_batteries(rink: Rink, name: str) -> int | None:
    """What `bid allocated` comes to, if the ship is being asked for a bid."""
    if not rink.pending or (asked := rink.pending[-1]).question != "auction" or name not in asked.unanswered:
        return None
    return _most(rink, _bidders(rink, asked)[name], batteries=False)


def _legal(rink: Rink, decision: Decision, name: str) -> list[Order]:
    bidder = _bidders(rink, decision)[name]
    return [BID_ALLOCATED, PASS, *map(bid, range(bidder.strength + 1, _most(rink, bidder) + 1))]


def _check(rink: Rink, decision: Decision, name: str, order: Order) -> None:
    if order.args and order.args[0] > (most := _most(rink, _bidders(rink, decision)[name])):
        raise IllegalOrder(f"{name} can pay for {counted(most, 'effective point')} at most.", "auctions")


def _resolve(rink: Rink, decision: Decision) -> None:
    target, bidders = decision.about[0], _bidders(rink, decision)
    limits = {}
    for name, bidder in bidders.items():
        order = decision.answers[name]
        named = order.args[0] if order.args else 0 if order == PASS else _most(rink, bidder, batteries=False)
        # Nobody pays toward a bid that could not even answer what the others have already.
        standing = max(rival.strength for rival in bidders.values() if rival.ship != name)
        futile = named < standing + (1 if rink.is_ship(target) and name != target else 0)
        limits[name] = bidder.strength if futile else max(named, bidder.strength)

    # A beam must beat every other bid. A ship need only match the beam on it.
    reached, winner = {}, None
    for name, limit in limits.items():
        needed = max(limit for other, limit in limits.items() if other != name) + (0 if name == target else 1)
        reached[name] = max(bidders[name].strength, min(limit, needed))
        winner = name if limit >= needed else winner
        beams.spend(rink.ships[name], (reached[name] - bidders[name].strength) * bidders[name].price)
    rink.tell("auction", target=target, bids=tuple(reached.items()), winner=winner)

    if rink.is_ship(target):
        rink.ships[target].tractors.negative = reached[target]
    for name in bidders:
        if name not in (winner, target):
            beams.lose(rink, rink.ships[name], target, "it lost the auction")
    if winner not in (None, target):
        beams.take_hold(rink, rink.ships[winner], target, reached[winner] * bidders[winner].price)


def _prompt(rink: Rink, decision: Decision, name: str) -> str:
    target, bidders = decision.about[0], _bidders(rink, decision)
    others = all_of(f"{rival.ship} has {rival.strength}" for rival in bidders.values() if rival.ship != name)
    if name == target:
        goal = f"A beam is on {name}. Match its strength to {'break' if holders_of(rink, name) else 'stay'} free."
    else:
        goal = f"{name} must outbid the others to hold {in_words(target)}."
    can_raise = _most(rink, bidders[name]) > bidders[name].strength
    call = "Name the most that you will bid." if can_raise else "It has no energy to raise its bid."
    return f"{goal} So far {name} has {bidders[name].strength}, and {others}. {call}"


AUCTION = Question[Rink](
    name="auction",
    verbs=frozenset({"bid", "pass"}),
    prompt=_prompt,
    legal=_legal,
    check=_check,
    resolve=_resolve,
    secret=True,
)
