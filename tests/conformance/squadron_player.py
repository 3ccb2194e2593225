"""How the random player sets up and plays Squadrons, and how it changes that game's secrets."""

from collections import Counter

from wardroom.squadrons.cards import NAMED
from wardroom.squadrons.fleet import standard_fleet

SEATS = ["Zoë", "then", "hand", "O'Hara", "at", "Iowa"]
NAVIES = ["Oz", "Côte d'Or", "Mu", "Navy 4", "Нави", "R&D"]
OPTIONS = ["criticals", "dud_confusion", "auto_reinforcements", "tough_ships"]
ATTACKS = ["6in-1", "6in-4", "11in-3", "16in-2", "20in-9", "torpedo-2"]
WEIGHTS = {"salvo": 20, "torpedo": 20, "react": 4, "repair": 8, "extinguish": 8, "reinforce": 20, "break": 20}
PROBES = tuple(f"{start} {card}" for start in ("react", "discard", "move long with") for card in NAMED)


def own_ships(rng):
    rows = [
        f"{navy}{suffix};{navy};{rng.choice([6, 11, 16])};{rng.randint(1, 7)};{role}"
        for navy in NAVIES
        for suffix, role in [("", "line"), (" II (1936)", "line"), (" (new)", "reserve"), (" 3", "reserve")]
    ]
    return "\n".join(["name;navy;calibre;hits;role", *rows])


def own_deck(players, turns):
    """Enough for the deal under any options, and for about that many rounds."""
    copies = max(2, (6 * players + 14 + 2 * turns) // 8)
    return "\n".join(
        ["card,count", *(f"{card},{copies + (card == '6in-1') * 6}" for card in (*ATTACKS, *NAMED))]
    )


def options(rng, turns):
    players = rng.choice([2, 2, 2, 2, 3, 4, 5, 6])
    chosen = {"players": players, **{name: rng.random() < 0.7 for name in OPTIONS if rng.random() < 0.6}}
    if players == 2 and rng.random() < 0.2:
        chosen["movement"] = False
    if turns < 3 or rng.random() < 0.3:
        chosen["deck_csv"] = own_deck(players, turns)
    seats = rng.sample(SEATS, rng.choice([0, 1, players]))
    if rng.random() < 0.4:
        chosen["ships_csv"] = own_ships(rng)
        lines = [rng.choice([navy, f"{navy},", f"{navy} II"]) for navy in NAVIES]
    elif len(seats) == players:
        ships = iter(rng.sample([ship.name for ship in standard_fleet()], 12))
        lines = [", ".join(next(ships) for _ in range(rng.randint(1, 2))) for _ in seats]
    else:
        lines = [rng.choice(["UK", "Germany WWI", "König"])]
    chosen["squadrons"] = [f"{seat} {line}" for seat, line in zip(seats, lines, strict=False)]
    if seats and rng.random() < 0.5:
        largest = ATTACKS[-2] if "deck_csv" in chosen else "16in-4"
        chosen["hands"] = [f"{seats[-1]} evade {largest} reinforcement"]
    if rng.random() < 0.4:
        chosen["edition"] = "pursuit"
    return chosen


def ideas(rng, game, seat):
    """Mostly attacks and answers, with moves that lean toward long range."""
    if legal := game.legal(seat):
        if rng.random() < 0.1:
            yield rng.choice(PROBES)
        verbs = list(dict.fromkeys(order.verb for order in legal))
        [verb] = rng.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
        orders = [order for order in legal if order.verb == verb]
        yield rng.choices(orders, [1 + 4 * ("long" in each) + len(each.args) for each in orders])[0]


def other_secrets(rng, game, seat):
    """Each card that a rival still holds is exchanged, where it was drawn, for any that `seat` has not seen."""
    battle = game._state
    held = {rival: Counter(hand) for rival, hand in battle.hands.items() if rival != seat}
    pool = [*battle.unseen, *(card for hand in held.values() for card in hand.elements())]
    if battle.setup.options.auto_reinforcements:
        pool = [card for card in pool if card != "reinforcement"]
    rng.shuffle(pool)
    lines, dealt = [], {}
    for line in reversed(game.record().splitlines()):
        match line.split():
            case [turn, "draw", rival, *cards] if rival in held:
                for place in reversed(range(len(cards))):
                    if held[rival][cards[place]]:
                        held[rival][cards[place]] -= 1
                        cards[place] = pool.pop()
                dealt[rival] = cards
                line = " ".join([turn, "draw", rival, *cards])
            case ["hand:", rival, *_] if rival in held:
                line = " ".join(["hand:", rival, *dealt[rival][: rng.randint(1, 6)]])
        lines.append(line)
    return "\n".join(reversed(lines))
