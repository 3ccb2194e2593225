"""A turn's lines apply as written, and a record keeps the draws."""

from hashlib import blake2s

import pytest

import wardroom
from squadrons.battles import IDLE, KINDS, hand, hits, load, record, refused, state

FIRST, SECOND = "3 Red salvo 6in-3 from Anvil at Bastion", "3 Red salvo 6in-3 from Arrow at Brand"
CRITICALS = f"1 Red move long with smoke; {FIRST} with fire; {{}}; {SECOND} with bridge; {{}}"
HANDS = ("smoke 6in-3 6in-3 fire bridge", "dud smoke damage-control")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (f"{FIRST}; 3 Blue react dud; {SECOND}", {"Brand": 3}),
        (f"{FIRST}; {SECOND}; 3 Blue react dud", {"Bastion": 3}),
    ],
)
def test_a_reaction_belongs_to_the_attack_above(lines, expected):
    assert hits(state(lines, *HANDS)) == expected
    assert hits(wardroom.load(load(lines, *HANDS).record()).view()) == expected


def rolls(game):
    return {entry["ship"]: entry["dice"][0] for entry in game.log() if entry["kind"] == "plunge"}


def test_a_roll_belongs_to_the_attack_above():
    free = rolls(load(CRITICALS.format("", ""), *HANDS))
    assert 7 not in free.values()
    assert rolls(load(CRITICALS.format("3 roll plunge 7", ""), *HANDS)) == free | {"Bastion": 7}
    assert rolls(load(CRITICALS.format("", "3 roll plunge 7"), *HANDS)) == free | {"Brand": 7}


@pytest.mark.parametrize(
    "lines", ["3 roll plunge 7; 3 Blue react smoke", "3 Blue react smoke; 3 roll plunge 7"]
)
def test_a_roll_may_stand_before_or_after_the_reaction(lines):
    assert rolls(load(CRITICALS.format("", lines), *HANDS))["Brand"] == 7


def test_a_roll_that_its_attack_does_not_need_is_not_passed_on():
    text = record(CRITICALS.format("3 Blue react damage-control; 3 roll plunge 99", ""), *HANDS)
    with pytest.raises(wardroom.RecordError, match="Nothing on 3 calls for `roll plunge 99`") as refusal:
        wardroom.load(text)
    assert text.splitlines()[refusal.value.line - 1] == "3 roll plunge 99"


def test_a_sunk_ship_is_no_target_for_the_next_line():
    lines = "1 Red salvo 6in-4 from Anvil at Brand; 1 Red salvo 6in-1 from Arrow at Brand"
    refused("2.3", "not an enemy ship afloat", lines, "6in-4 6in-1")


@pytest.mark.parametrize(
    ("rule", "reason", "lines"),
    [
        ("2.2", "draws 6 cards here, not 1", "0 draw Red smoke"),
        ("2.2", "lacks smoke of Red's `hand:` line", f"0 draw Red {IDLE}"),
        ("2.2", "no dud left", "0 draw Red smoke dud dud dud fire fire"),
        ("2.2", "no 20in-1 left", "1 Red discard smoke; 1 draw Red 20in-1"),
        (None, "Nothing on 1 calls for", "1 draw Red smoke"),
        (None, "from 1 to 100", "1 roll plunge 101"),
        ("1.6", "`roll plunge N`", "1 roll ice Red 4"),
        (None, "from 0 to 200", "201 Red pass"),
    ],
)
def test_chance_that_cannot_be(rule, reason, lines):
    refused(rule, reason, lines, "smoke", "dud " * 6)


def test_the_deal_follows_the_dice_as_the_manual_gives_them():
    unseen, game = [card for card in KINDS.split() for _ in range(8)], load(seed=7)
    for seat in ("Red", "Blue"):
        digests = [
            blake2s(f"1|draw|0.0|{seat}|{n}".encode(), key=(7).to_bytes(32)).digest() for n in range(6)
        ]
        assert hand(game, seat) == sorted(unseen.pop(int.from_bytes(each) % len(unseen)) for each in digests)


def test_a_seats_record_hides_fixed_hands_and_plays_on():
    text = load("1 Red discard smoke", "smoke fire", "dud").record("Blue")
    assert ("hand: ?\n" in text, "hand: Red" in text, "seed" in text) == (True, False, False)
    assert "0 draw Red ? ? ? ? ? ?\n" in text
    game = wardroom.load(text)
    game.apply("Blue", "pass")
    game.apply("Red", "salvo 16in-4 from Anvil at Brand")
    assert (hand(game, "Red"), game.view()["hand_sizes"]["Red"], game.standard) == ([], 5, False)


def test_typed_lines_read_the_same():
    plain = "1 Red move close with damage-control; 3 Red torpedo 3 from Anvil at Brand; 3 Blue react dud"
    typed = "> 1. RED  Move Close with Damage Control # ok; 03\tred torpedo-3 FROM anvil at BRAND; 3: blue react DUD"
    hands = ("damage-control torpedo-3", "dud")
    assert load(typed, "Damage Control, Torpedo 3", "DUD").record() == load(plain, *hands).record()
