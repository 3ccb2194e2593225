"""What a way may truly be called."""

from wardroom.core.orders import Order
from wardroom.olympics.shapes.plans import WayKind
from wardroom.olympics.shapes.previews import MoveNotes

TITLES: dict[WayKind, str] = {
    "safe": "Safe way",
    "het": "Safe way, with a HET",
    "pole": "Hits a pole",
    "snow": "Hits deep snow",
    "drop": "Drops the puck",
    "wall": "Hits the wall",
    "risky": "Risky way",
}
"""From the best to the worst."""
SAFE = ("safe", "het")
_RANKS = {kind: rank for rank, kind in enumerate(TITLES)}


def kind_after(so_far: WayKind, order: Order, notes: MoveNotes) -> WayKind:
    """Of a way, after one more step."""
    return max(so_far, _kind_of(order, notes), key=_RANKS.__getitem__)


def _kind_of(order: Order, notes: MoveNotes) -> WayKind:
    if "roll" in notes or "breakdown" in notes or order.verb == "tumble":
        return "risky"
    obstacles = {hit["cause"] for hit in notes.get("hits", ())}
    if "wall" in obstacles:
        return "wall"
    if "drops" in notes:
        return "drop"
    if obstacles:
        return "snow" if "snow" in obstacles else "pole"
    return "het" if order.verb == "het" else "safe"
