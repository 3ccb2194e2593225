"""How the random player sets up and plays the Olympics with several ships."""

from conformance.skater import any_hex, energy_line, route, some, weighted_choice

TYPES = ["orion", "federation", "klingon", "kzinti"]
NAMES = ["Red", "Zoë", "at", "within", "O'Hara", "wake", "photon", "s1"]
WEAPONS = ["all", "photon", "disruptor", "phaser-1", "phaser-2", "phaser-3", "phaser-g", "anti-drone"]
WEIGHTS = {
    "ahead": 20,
    "pass": 12,
    "tractor": 20,
    "bump": 30,
    "rotate": 20,
    "bid": 20,
    "launch": 8,
    "fire": 8,
}
WEIGHTS |= {"reinforce": 10, "resist": 3, "tumble": 0.03, "decelerate": 0.03, "het": 0.4, "release": 0.5}


def options(rng, turns):
    """Most games start as a scrum round the puck, since ships that start 12 hexes apart seldom meet by chance."""
    names = rng.sample(NAMES, rng.choice([2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8]))
    scrum = rng.random() < 0.8
    column, row = rng.choice([(4, 4), (6, 14), (20, 15), (38, 26)])

    def near():
        return f"{column + rng.randint(-2, 2):02}{row + rng.randint(-2, 2):02}"

    ships = [f"{name} {rng.choice(TYPES)}" + f" {near()} {rng.choice('ABCDEF')}" * scrum for name in names]
    if rng.random() < 0.3:
        ships[1] += f" seat {names[0]}"
    return {
        "ships": ships,
        "turns": min(turns, 1 + 8 // len(ships)),
        "periods": rng.randint(1, 3),
        **({"setup": "free", "puck": near()} if scrum else {}),
        **some(
            rng,
            tiebreak=(0.5, rng.choice(["shared", "events", "die"])),
            ice=(0.3, False),
            storms=(0.3, False),
            spins=(0.2, False),
            snowballs=(0.2, "anywhere"),
            glide=(0.2, rng.choice([0, 1, 40])),
            snow=(0.2, [near(), any_hex(rng)]),
            storm_seed=(0.1, rng.getrandbits(256)),
        ),
    }


def weapon_parts(rng, view):
    systems = view["sheets"][view["units"][view["question"]["unit"]]["sheet"]]["systems"]
    heavy = [each["kind"] for each in systems if each.get("kind") in ("photon", "disruptor")]
    mode = rng.choice(["", "", "overload", "overload=1.5", "proximity"])
    return some(
        rng,
        capacitor=(0.6, f"capacitor {rng.randint(1, 6)}"),
        arm=(0.6 * bool(heavy), f"arm {rng.choice(heavy or [''])} {rng.randint(1, 4)} {mode}"),
        lose=(0.3, "lose " + " ".join(each["id"] for each in rng.sample(systems, 4))),
    ).values()


def wake_parts(rng):
    news = ["reach", "puck", "launch", "tractor", "hit"] + ["always"] * (rng.random() < 0.3)
    news += [f"rival {rng.randint(0, 15)}", f"seeker {rng.randint(0, 15)}"]
    return [f"wake {each}" for each in news if rng.random() < 0.3]


def standing_orders(rng, ships):
    targets = ["", "", "at seekers", f"at {rng.choice(ships)}"]
    parts = [
        *(each for each in ("default", "defend", "grab", "bump", "reinforce") if rng.random() < 0.4),
        *(f"fire {rng.choice(WEAPONS)} within {rng.randint(0, 9)} {rng.choice(targets)}" for _ in "12"),
        f"bid {rng.randint(0, 6)}",
    ]
    return "orders " + ", ".join(["none", *wake_parts(rng), *rng.sample(parts, rng.randint(0, len(parts)))])


def salvos(rng, ships):
    return "fire " + ", ".join(
        f"{rng.choice(WEAPONS[1:])} {rng.choice([1, 2, 'all'])} at {rng.choice(ships)} "
        + rng.choice(["", "", "", "overload", "low"])
        for _ in range(rng.randint(1, 2))
    )


def ideas(rng, game, seat):
    """Plans come at any time, and for any ship of the seat."""
    seats, legal = game._rules.seats, game.legal(seat)
    ships, unit = list(seats), rng.choice([each for each in seats if seats[each] == seat])
    if rng.random() < 0.03:
        yield f"{unit} {standing_orders(rng, ships)}"
    if rng.random() < 0.1:
        other = rng.choice(ships)
        first = rng.choice(["", "", "", f"fire all at {other}, ", f"tractor {other}, ", "bid 2, "])
        yield f"{unit} " + route(rng).replace("route ", f"route {first}")
    if not legal:
        return
    if legal[0].verb == "energy" and rng.random() < 0.8:
        view = game.view(seat)
        yield from (", ".join([energy_line(rng, view), *weapon_parts(rng, view)]) for _ in range(30))
    if legal[-1].verb == "fire" and rng.random() < 0.3:
        yield from (salvos(rng, ships) for _ in range(5))
    yield weighted_choice(rng, legal, WEIGHTS)
