"""Linked ships: each moves the whole group, at its pseudo-speed, along its own heading."""

from wardroom.olympics.board.hexes import direction_to, hexsides
from wardroom.olympics.movement.travel import is_stuck, lose_move, travel
from wardroom.olympics.state import Pull, Rink, Ship
from wardroom.olympics.tractors.links import break_strained_links, group_of, holders_of

SUPPLIERS = 2


def speed_in_force(rink: Rink, ship: Ship) -> int:
    """The plotted speed, or when linked, the ship's own warp energy over the whole group's move cost."""
    plotted = ship.power.plot[rink.impulse]
    if not rink.links or len(group := group_of(rink, ship)) == 1:
        return plotted
    cost = sum(member.sheet.move_cost for member in group)

    adds_a_hex = _impulse_tower(group) if rink.setup.rulings.impulse_power_tows else None

    def pseudo_speed(member: Ship) -> int:
        speed = abs(member.power.plot[rink.impulse])
        by_warp = max(0, speed - member.power.impulse_hexes) * member.sheet.move_cost // cost
        return by_warp + 1 if speed and member is adds_a_hex else by_warp

    if ship not in sorted(group, key=lambda member: (-pseudo_speed(member), member.lot))[:SUPPLIERS]:
        return 0
    return pseudo_speed(ship) if plotted > 0 else -pseudo_speed(ship)


def _impulse_tower(group: list[Ship]) -> Ship | None:
    """Of those that bought a hex with impulse power, the one of highest move cost, if it has no equal (G7.36-B)."""
    buyers = [ship for ship in group if ship.power.impulse_hexes]
    highest = max((ship.sheet.move_cost for ship in buyers), default=0)
    heaviest = [ship for ship in buyers if ship.sheet.move_cost == highest]
    return heaviest[0] if len(heaviest) == 1 else None


def move_groups(rink: Rink) -> None:
    """One hex a group. Opposite pulls cancel, those 120 degrees apart merge, and otherwise one waits."""
    if not rink.pulls and not rink.links:
        return
    waiting = sorted(rink.pulls, key=lambda pull: (pull.when, -rink.ships[pull.ship].sheet.move_cost))
    rink.pulls = ()
    while waiting:
        puller = rink.ships[waiting[0].ship]
        group = group_of(rink, puller)
        names = [member.name for member in group] or [puller.name]
        first, *others = [pull for pull in waiting if pull.ship in names]
        waiting = [pull for pull in waiting if pull.ship not in names]
        if len(group) > 1:
            direction, others = _combine(first, others)
            rink.pulls += tuple(others)
            if direction is None:
                rink.tell(
                    "deadlock", unit=puller.name, target=next(name for name in names if name != puller.name)
                )
            else:
                _pull(rink, puller, group, direction)
        elif (
            puller.in_play
            and not puller.motion.tumble_end
            and (last := (first, *others)[-1]).when == rink.now
        ):
            travel(rink, puller, last.direction)  # its link broke earlier in this impulse
    break_strained_links(rink)


def _combine(first: Pull, others: list[Pull]) -> tuple[int | None, list[Pull]]:
    if (
        not others
        or others[0].ship == first.ship
        or (apart := hexsides(first.direction, others[0].direction)) < 2
    ):
        return first.direction, others
    between = (first.direction + (1 if (first.direction + 2) % 6 == others[0].direction else -1)) % 6
    return between if apart == 2 else None, others[1:]


def _pull(rink: Rink, puller: Ship, group: list[Ship], direction: int) -> None:
    """Rule 5.3: holders step first, and what they hold follows the step that they really made."""
    if is_stuck(rink, puller):
        lose_move(rink, puller)
        return
    holders = {ship.name: holders_of(rink, ship.name) for ship in group}
    made: dict[str, int | None] = {}
    for ship in sorted(group, key=lambda member: bool(holders[member.name])):
        way = made[holders[ship.name][0]] if holders[ship.name] else direction
        origin = ship.hex
        if way is not None and ship.in_play:
            travel(rink, ship, way)
        made[ship.name] = None if ship.hex == origin else direction_to(origin, ship.hex)
