"""Rule 2.8: points, and the ways in which a game ends."""

from fractions import Fraction

from wardroom.squadrons.state import Battle

LAST_TURN = 200


def exact_scores(battle: Battle) -> list[Fraction | int]:
    """A sunk ship gives up its points, and one half gone half of them, shared by the hits that each rival did."""
    totals: list[Fraction | int] = [Fraction(points) if points else 0 for points in battle.setup.head_starts]
    for name, hull in battle.ships.items():
        if hull.sunk or 2 * hull.hits >= hull.hit_points:
            whole = sum(hull.credit) * (1 if hull.sunk else 2)
            for number, hits in enumerate(hull.credit):
                if hits:
                    share = battle.setup.ships[name].points * hits
                    totals[number] += Fraction(share, whole) if share % whole else share // whole
    return totals


def scores(battle: Battle) -> dict[str, float]:
    return {
        seat: int(total) if total == int(total) else round(float(total), 2)
        for seat, total in zip(battle.setup.seats, exact_scores(battle), strict=True)
    }


def winners(battle: Battle) -> list[str]:
    if not battle.over:
        return []
    pairs = zip(battle.setup.seats, exact_scores(battle), strict=True)
    totals = {seat: total for seat, total in pairs if seat not in battle.resigned}
    leaders = [seat for seat, total in totals.items() if total == max(totals.values())]
    if len(leaders) > 1 and battle.ending == "break-off" and battle.setup.edition.break_off_loses_ties:
        leaders.remove(battle.player)  # rule 3.6
    return leaders


def resign(battle: Battle, seat: str) -> None:
    """If play goes on, the squadron is scuttled at the end of this turn."""
    battle.tell("resign", seat=seat)
    if len(set(battle.survivors()) - set(battle.resigned)) < 2:
        end_game(battle, "resignation")


def end_game(battle: Battle, ending: str) -> None:
    battle.ending = ending
    battle.finish()
    level = len(set(exact_scores(battle))) == 1
    battle.tell("end", ending=ending, winners=tuple(winners(battle)), level=level)
