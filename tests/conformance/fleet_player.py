"""How the random player uses the whole fleet: close together, at low speeds, and with every system that it has."""

from collections import Counter

from conformance import contact_player
from conformance.skater import some, weighted_choice
from wardroom.core.state import Given
from wardroom.olympics.board.hexes import around, label
from wardroom.olympics.fleet.sheets import extra_ships, fleet, sheet, small_craft
from wardroom.olympics.systems.catalog import energy_parts, every_system, system_verbs
from wardroom.olympics.weapons import esg
from wardroom.olympics.weapons.catalog import kinds, weapon

WEIGHTS = contact_player.WEIGHTS | {"pass": 30, "launch": 6, "fire": 10, "tractor": 3, "left": 8, "right": 8}
WEIGHTS |= {"raid": 20, "land": 10, "abandon": 0.5, "cloak": 4, "esg": 3, "fire-control": 20}


def fitted(rng, ship_type):
    """A fit that every version allows, so a large weapon is named twice."""
    mounts, kinds_chosen = list(sheet(ship_type).mounts if rng.random() < 0.7 else ()), []
    while mounts:
        room = sum(mount.place == mounts[0].place for mount in mounts)
        fitting = rng.choice([fitting for fitting in mounts[0].choices.values() if fitting.mounts <= room])
        kinds_chosen += [fitting.kind] * fitting.mounts
        del mounts[: fitting.mounts]
    return " with " + " ".join(kinds_chosen) if kinds_chosen else ""


def scrum(rng, types):
    """Options for these ships, a few hexes apart and near some snow."""
    column, row = rng.choice([(8, 14), (20, 15), (36, 24)])

    def near(spread):
        return f"{column + rng.randint(-spread, spread):02}{row + rng.randint(-spread, spread):02}"

    ships = [f"{each} {near(3)} {rng.choice('ABCDEF')}{fitted(rng, each)}" for each in types]
    return {"ships": ships, "setup": "free", "puck": near(3), "snow": [near(5)], "periods": 1}


def options(rng, turns):
    pool, extra = rng.choices(
        [(fleet(), {}), (extra_ships(), {"budget": 400}), (small_craft(), {})], [8, 1, 1]
    )[0]
    return {
        **scrum(rng, rng.choices(pool, k=rng.choice([1, 2, 2, 2, 2, 3]))),
        "turns": min(turns, 4),
        **extra,
        **some(
            rng,
            biathlon=(0.3, True),
            craft_points=(0.4, "half"),
            reinforcement=(0.6, rng.choice([0, 0, 7, 40])),
            start_distance=(0.1, 3),
            events=(0.15, rng.choice([[], ["hockey"], ["slalom", "figure-skating"]])),
            own_events=(0.1, ["luge gates 1913-1917", "spin most facing-changes 2"]),
            ice=(0.4, False),
        ),
    }


def energy_line(rng, ship):
    parts = [f"energy speed {rng.choice([0, 2, 4, 4, 8, 14])}", f"capacitor {rng.randint(0, 6)}"]
    for kind, count in Counter(ship.sheet.weapon_of(gun) for gun in ship.guns).items():
        if kind.arming_modes and rng.random() < 0.85:
            parts.append(f"arm {kind.id} {count} {rng.choice(['', rng.choice(kind.arming_modes)])}")
    for name, (system, part) in energy_parts().items():
        if system.fits(ship.sheet) and rng.random() < 0.4:
            value = {"switch": "", "number": rng.randint(0, min(3, part.most)), "boxes": "tractor impulse"}
            parts += [f"{name} {value[part.takes]}"] * rng.randint(1, min(2, part.times))
    extras = some(
        rng, double=(0.5 * ship.sheet.doubles, "double"), tractor=(0.4, "tractor 3"), hold=(0.1, "hold 0")
    )
    return ", ".join([*parts, *extras.values()])


def in_a_mode(rng, order):
    salvo = order.args[0]
    if salvo.weapon == "all":
        return order
    return f"fire {salvo._replace(number=1, mode=rng.choice(weapon(salvo.weapon).firing_modes))}"


def is_a_rare_chance(rink, order):
    """A shotgun at several targets, an ESG against hellbores, a hellbore at its field, or a breaker at web."""
    if order.verb == "esg":
        mounted = {each.sheet.weapon_of(gun).id for each in rink.lineup for gun in each.guns}
        return order == "esg 0" and "hellbore" in mounted
    if order.verb != "fire":
        return order.verb == "launch" and "and" in order.split()
    weapon_id, target = order.args[0].weapon, order.args[0].target
    if weapon_id == "hellbore" and target in rink.ships:
        return any(field.strength for field in esg.FIELDS.of(rink.ships[target]).fields)
    return weapon_id == "web-breaker" and any(target in map(label, web.hexes) for web in rink.webs)


def courses(rng, rink, ship):
    """For each of the ship's seekers. Many are refused, and more cannot be flown to their end."""
    for seeker in rink.seekers.values():
        if seeker.owner == ship.name:
            moves = rng.choices(["ahead", "left", "right", "slip left", "slip right", "het D"], k=3)
            near = label(rng.choice(sorted(around(seeker.hex, 2))))
            yield f"steer {seeker.name} {rng.choice([' '.join(['ahead', *moves]), f'via {near}', 'auto'])}"


def ideas(rng, game, seat):
    if not (legal := game.legal(seat)):
        return
    decision = game._state.pending[-1]
    ship = game._state.ships[game._asked(seat)]
    if decision.question == "energy" and not ship.sheet.craft:
        yield from (energy_line(rng, ship) for _ in range(20))
    if decision.question == "activity" and rng.random() < 0.02:
        yield f"drop shield {rng.randint(1, 6)}"
    if decision.question == "activity" and rng.random() < 0.01:
        yield "fire-control off"
    if decision.question == "activity" and rng.random() < 0.2:
        yield from courses(rng, game._state, ship)
    if decision.question == "move" and rng.random() < 0.02:
        yield "route ahead 2, left, ahead 2, left"
    if len(game.seats) > 2 and (chances := [each for each in legal if is_a_rare_chance(game._state, each)]):
        yield rng.choice(chances)
    order = weighted_choice(rng, legal, WEIGHTS)
    if order.verb == "fire" and rng.random() < 0.5:
        yield in_a_mode(rng, order)
    if order.verb == "launch" and " at " in order and rng.random() < 0.5:
        yield f"{order} facing {rng.choice('ABCDEF')}"
    yield order


def uses(game):
    """A count of what really happened: each weapon that fired, each order of a system, and each kind of news."""
    count = Counter()
    for _, _, kind, facts, _ in game._state.log:
        count[kind] += 1
        if "weapon" in facts:
            count[facts["weapon"]] += 1
        if kind in ("launch", "role", "craft-launch") or (kind == "fire" and " " in facts["what"]):
            count[facts["what"]] += 1
        count.update(name for name, _ in facts.get("stopped", ()))
    for each in game._state.journal:
        if isinstance(each, Given) and each.question == "activity" and each.order.verb in system_verbs():
            count[f"`{each.order.verb}`"] += 1
            count.update(word for word in each.order.split() if word in ("quick", "and"))
    return count


def everything_there_is():
    """What `uses` must have counted before every system has been seen at work."""
    wanted = {kind for kind in kinds() if weapon(kind).marks} | {f"`{verb}`" for verb in system_verbs()}
    wanted |= {kind for system in every_system() for kind in system.templates}
    wanted |= {f"plasma-{size}" for size in "RSGFD"} | {
        "pseudo plasma-S",
        "enveloping plasma-S",
        "quick",
        "and",
    }
    wanted |= {
        "drone",
        "type IV drone",
        "shuttle",
        "suicide shuttle",
        "scatter-pack",
        "wild weasel",
        "fighter",
    }
    wanted |= {
        "web fist",
        "shield cracker",
        "armor",
        "panel bank",
        "enveloped",
        "webbed",
        "crippled",
        "dragged",
    }
    return wanted
