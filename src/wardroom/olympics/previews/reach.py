"""The map of the ways to one more waypoint. It comes in parts, so that the first is quick."""

from collections.abc import Callable, Collection, Iterator

from wardroom.core.errors import MalformedOrder
from wardroom.core.rules import Json
from wardroom.core.words import one_of
from wardroom.olympics.board.hexes import HEXES, ON_MAP, label
from wardroom.olympics.previews.harm import allow_for_defences
from wardroom.olympics.previews.plotting.kinds import TITLES, kind_after
from wardroom.olympics.previews.plotting.plotter import Plot
from wardroom.olympics.previews.plotting.waypoints import Onward, means_after
from wardroom.olympics.previews.search import (
    Grafts,
    Means,
    Node,
    Search,
    can_keep_off_wall,
    no_garbage_collection,
)
from wardroom.olympics.shapes.plans import Reach
from wardroom.olympics.shapes.view import View


class _Mapper:
    def __init__(self, plot: Plot) -> None:
        self.tree, self._way = plot.firm.tree(), plot.open_way
        self._track, self._start = self.tree.track, self.tree.places[0]
        self._plain = means_after(self._way.waypoints)
        self._holding = self._way.end.situation.holding if self._way.end else self._start.holding

    def _firsts(self, means: Means, wanted: Collection[int] = HEXES) -> list[Node]:
        if self._holding and not means.drops:  # or the search would go on hunting for them to its end
            wanted = list(filter(self._track.can_tow_to, wanted))
        passed_by = self._way.end.moves if self._way.end else 0
        survey = Onward(self._track, self._way.waypoints, passed_by, means, wanted)
        return list(survey.firsts(Search(self._track, self._start, survey)))

    def plain(self) -> list[Node]:
        return self._firsts(self._plain)

    def by_het(self) -> list[Node]:
        if self._plain.hets >= self._track.hets_paid or not any(
            map(self._track.allows_het, self._track.moves)
        ):
            return []
        firsts = self._firsts(means_after(self._way.waypoints, "het"))
        return [node for node in firsts if node.situation.hets > self._plain.hets]

    def risky(self) -> list[Node]:
        risked = self._way.end is not None and self._way.end.situation.risks_breakdown
        return [
            node
            for node in self._firsts(means_after(self._way.waypoints, "risky"))
            if node.situation.ice_rolls > self._plain.ice_rolls or node.situation.risks_breakdown > risked
        ]

    def costly(self) -> list[Node]:
        """It hits the wall only if the ship must."""
        end, holding = self._way.end, self._holding
        must_hit_wall = not can_keep_off_wall(self._track, end or self._start, holding=holding)
        if not (holding or must_hit_wall):
            return []
        wanted, found = ON_MAP - {node.hex for node in self.plain()}, []
        if holding:
            found += self._firsts(self._plain._replace(drops=True), wanted)
        if must_hit_wall:
            wanted -= {node.hex for node in found}
            found += self._firsts(self._plain._replace(drops=True, walls=True), wanted)
        return found


_PARTS: dict[str, Callable[[_Mapper], list[Node]]] = {
    "plain": _Mapper.plain,
    "het": _Mapper.by_het,
    "costly": _Mapper.costly,
    "risky": _Mapper.risky,
}


def preview_reach(view: View, arguments: Json) -> Reach:
    part = arguments.get("part", "plain")
    if not isinstance(part, str) or part not in _PARTS:
        raise MalformedOrder(f"`part` is {one_of(f'`{name}`' for name in _PARTS)}.")
    plot = Plot(view, arguments)
    mapper = _Mapper(plot)
    tree, grafts = mapper.tree, Grafts(mapper.tree)
    with no_garbage_collection():
        best = {label(node.hex): grafts.add(node) for node in ([] if plot.ghost else _PARTS[part](mapper))}
    allow_for_defences(plot.firm.rink, plot.firm.ship, tree.rows)
    kinds = [plot.firm.kind]
    for parent, order, _, _, _, notes in tree.rows[1:]:
        kinds.append(kind_after(kinds[parent], order, notes or {}) if notes or order.args else kinds[parent])

    def impulses_in(top: int, bottom: int) -> Iterator[int]:
        for at in map(label, range(top, bottom + 1)):
            if at in best:
                _, _, _, _, impulse, _ = tree.rows[best[at]]
                yield impulse

    return {
        "kept": len(plot.firm.steps),
        "nodes": tree.rows,
        "best": best,
        "kinds": {at: kinds[number] for at, number in best.items()},
        "titles": {str(kind): title for kind, title in TITLES.items()},
        "gates": {
            event.id: [min(impulses_in(*gate), default=None) for gate in event.gates]
            for event in tree.course.events
            if event.gates
        },
    }
