"""Two games that differ only in one of Red's secrets look the same to Blue and to a spectator."""

import pytest

from support.skating import contact

HEAVY, LIGHT = "Red launch drone-iv at Blue", "Red launch drone at Blue"
PLASMA = "1.01 Red launch plasma-s at Blue"


def armed(*parts):
    return [[f"1.00 Red energy {each}"] for each in parts]


CASES = {
    "pseudo": ("gorn", [PLASMA], [f"{PLASMA} pseudo"]),
    "pseudo from a named tube": (
        "gorn",
        [f"{PLASMA} from right-plasma"],
        [f"{PLASMA} pseudo from right-plasma"],
    ),
    "type IV": ("klingon", [f"1.01 {LIGHT}"], [f"1.01 {HEAVY}"]),
    "a third type IV": (
        "kzinti",
        [f"1.32 {LIGHT}", f"1.32 {LIGHT}", f"2.08 {LIGHT}"],
        [f"1.32 {HEAVY}", f"1.32 {HEAVY}", f"2.08 {HEAVY}"],
    ),
    "ESG radius": ("lyran", ["1.01 Red esg 0"], ["1.01 Red esg 3"]),
    "plasma loads": ("gorn", *armed("hold 0", "arm plasma-s 1 enveloping, arm plasma-s 1 shotgun")),
    "hydran loads": ("hydran", *armed("hold 0", "arm hellbore 2 overload, arm fusion 1 suicide")),
    "PPD load": ("isc", *armed("hold 0", "arm ppd 1 overload")),
    "caster energy": ("tholian", ["2.00 Red energy speed 0"], ["2.00 Red energy arm web-caster 1 energy=3"]),
}


def seen(game, seat):
    return game.view(seat), game.log(seat), game.record(seat) if seat else None, game.waiting


@pytest.mark.parametrize(("ship", "one", "other"), CASES.values(), ids=CASES)
def test_a_secret_is_in_no_rivals_view_log_or_record(ship, one, other):
    turn, impulse = one[-1][:4].split(".")
    later = f"{turn}.{int(impulse) + 2:02}"
    games = [contact(f"{ship} 2230 A, orion 2201 D", *lines, later).game for lines in (one, other)]
    assert games[0].view("Red")["own"] != games[1].view("Red")["own"]
    for seat in ("Blue", None):
        assert seen(games[0], seat) == seen(games[1], seat)
