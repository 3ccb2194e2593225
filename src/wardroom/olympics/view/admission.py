"""Which options let a ship enter, found by trying the rules' own checks, so that the set-up page needs none."""

from wardroom.olympics.fleet.entrants import may_enter, usual_ships
from wardroom.olympics.fleet.sheets import Sheet, empires
from wardroom.olympics.setup.options import Options
from wardroom.olympics.shapes.view import SheetView
from wardroom.olympics.view.descriptions import describe_sheet


def describe_with_admission(ship: Sheet) -> SheetView:
    fighters_only = may_enter(ship, Options(fighters_only=True, budget=ship.points))
    free = Options(fighters_only=fighters_only)
    bought = free._replace(budget=ship.points)
    usual = usual_ships(free)
    described = describe_sheet(ship).copy()
    described["admission"] = {
        "fighters_only": fighters_only,
        "needs_budget": not may_enter(ship, free),
        "empires": [empire for empire in empires() if may_enter(ship, bought._replace(empires=(empire,)))],
        "usual": usual.index(ship.id) if ship.id in usual else None,
    }
    return described
