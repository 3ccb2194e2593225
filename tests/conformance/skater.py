"""How the random player sets up and plays the Olympics with one ship."""

from wardroom.olympics.board.hexes import label, neighbour


def some(rng, **chances):
    """Each value with its chance, from pairs of the two."""
    return {name: value for name, (chance, value) in chances.items() if rng.random() < chance}


def any_hex(rng):
    return f"{rng.randint(1, 42):02}{rng.randint(1, 30):02}"


def options(rng, turns):
    free = rng.random() < 0.4
    column, row = (
        (rng.randint(3, 40), rng.randint(3, 28)) if free else (rng.choice([1, 42]), rng.randint(3, 28))
    )
    start = f"{column:02}{row:02}"
    facing = rng.choice("ABCDEF" if free else "BC" if column == 1 else "EF")
    place = f" {start} {facing}" if rng.random() < 0.9 else ""
    drifts = [any_hex(rng) for _ in range(16)]
    return {
        "ships": [f"{rng.choice(['Red', 'Zoë'])} {rng.choice(['orion', 'federation'])}{place}"],
        "turns": turns,
        "setup": "free" if free else "standard",
        **some(
            rng,
            puck=(0.8, rng.choice([start, label(neighbour(int(start), "ABCDEF".index(facing)))])),
            ice=(0.25, False),
            storms=(0.25, False),
            spins=(0.25, False),
            snowballs=(0.3, "anywhere"),
            glide=(0.3, rng.choice([0, 1, 40, 320])),
            snow=(0.3, [at for at in drifts for _ in range(rng.choice([1, 7, 12]))]),
            storm_seed=(0.1, rng.getrandbits(256)),
        ),
    }


def energy_line(rng, view):
    """Any of the parts, in amounts that are often within the ship's means."""
    ship = view["units"][view["question"]["unit"]]
    speed = max(-31, min(31, rng.choice([1, 1, 1, -1]) * (ship["speed"] + rng.randint(-6, 14))))
    changes = [
        f"speed {max(-31, min(31, speed + rng.randint(-14, 9)))} from {rng.randint(4, 28)}" for _ in "12"
    ]
    boxes = view["sheets"][ship["sheet"]]["systems"]
    lost = [each["id"] for each in boxes if ship["boxes"][each["id"]] < each["boxes"]]
    parts = some(
        rng,
        change=(0.3, changes[0]),
        second_change=(0.1, changes[1]),
        brake=(0.15, f"brake {rng.randint(0, 6)}"),
        double=(0.4, rng.choice(["double", "double left", "double right impulse"])),
        het=(0.3, f"het {rng.randint(1, 2)}"),
        het_part=(0.1, f"het part {rng.randint(1, 4)}"),
        tac=(0.15, rng.choice(["tac 2", "tac 4", "tac impulse"])),
        tractor=(0.6, f"tractor {rng.randint(1, 4)}"),
        reinforce=(0.3, f"reinforce {rng.randint(1, 6)}={rng.randint(1, 12)} general={rng.randint(0, 8)}"),
        reserve=(0.3, f"reserve {rng.randint(1, 4)}"),
        recharge=(0.15, f"recharge {rng.randint(1, 3)}"),
        shields=(0.3, f"shields {rng.choice(['minimum', 'off'])}"),
        fire_control=(0.1, "fire control off"),
        hold=(0.2, f"hold {rng.randint(0, 4)}"),
        shield_repair=(0.2, f"repair {rng.randint(1, 6)}={rng.randint(1, 2)}"),
        repair=(0.6 if lost else 0, f"repair {rng.choice(lost or ['lab'])}"),
    )
    return ", ".join([f"energy speed {0 if rng.random() < 0.08 else speed}", *parts.values()])


def route(rng):
    rare = [
        "het " + rng.choice("ABCDEF"),
        "tac left",
        "tractor puck",
        "release puck B 5",
        "decelerate",
        f"decelerate aft 3={rng.randint(0, 4)} 5={rng.randint(0, 4)}",
        "tumble",
    ]
    items = []
    for _ in range(rng.randint(1, 5)):
        items += [f"ahead {rng.choice([1, 2, 5, 6, 20])}"] * (rng.random() < 0.8)
        items.append(
            rng.choice(rare if rng.random() < 0.15 else ["left", "right", "slip left", "slip right"])
        )
    return "route " + ", ".join(items + rng.choices([[], ["coast"], ["coast", "tac right"]], [70, 27, 3])[0])


WEIGHTS = {"ahead": 20, "pass": 20, "tractor": 60, "bump": 40, "reinforce": 20, "rotate": 20, "accelerate": 3}
WEIGHTS |= {"tumble": 0.05, "decelerate": 0.05, "het": 0.5, "release": 0.7}


def ideas(rng, game, seat):
    legal = game.legal(seat)
    if legal[0].verb == "energy":
        view = game.view(seat)
        if rng.random() < 0.1:
            yield "energy repeat"
        if rng.random() < 0.7:
            yield from (energy_line(rng, view) for _ in range(30))
        yield rng.choice(legal[-8:])
    if rng.random() < 0.15:
        yield route(rng)
    yield weighted_choice(rng, legal, WEIGHTS)


def weighted_choice(rng, legal, weights):
    verbs = list(dict.fromkeys(order.verb for order in legal))
    [verb] = rng.choices(verbs, [weights.get(verb, 2) for verb in verbs])
    return rng.choice([order for order in legal if order.verb == verb])
