import hashlib
import re
from collections import Counter

import pytest

import wardroom
from support.toy import TO_THE_MARCH, give
from wardroom.core.chance import Dice


def documented_die(seed, text, sides):
    """The formula of docs/build/records.md."""
    key = bytes.fromhex(f"{seed:064x}")
    return 1 + int(hashlib.blake2s(text.encode("utf-8"), key=key, digest_size=32).hexdigest(), 16) % sides


def rolls(game, kind, unit):
    return [int(n) for line in re.findall(rf"roll {kind} {unit} (.*)", game.record()) for n in line.split()]


def test_known_answers():
    """From `printf '1|ice|1.5|Red|0' | openssl mac -macopt hexkey:00...07 BLAKE2SMAC`, and so on."""
    dice = Dice(7)
    assert [dice.throw(1, 5, "ice", "Red", 6) for _ in range(8)] == [3, 6, 4, 3, 2, 2, 6, 5]


@pytest.mark.parametrize("seed", [0, 7, 2**256 - 1])
@pytest.mark.parametrize(("unit", "sides"), [("Red", 6), ("Zoë", 42), ("", 30)])
def test_dice_follow_the_documented_formula(seed, unit, sides):
    dice = Dice(seed)
    assert [dice.throw(12, 3, "snow", unit, sides) for _ in range(12)] == [
        documented_die(seed, f"1|snow|12.3|{unit}|{index}", sides) for index in range(12)
    ]


@pytest.mark.parametrize("storm_seed", [None, 5])
def test_a_storm_is_a_count_then_a_column_and_a_row_for_each_snowball(storm_seed):
    game = wardroom.new("olympics", seed=1, ships=["orion 0113 B"], puck="0113", storm_seed=storm_seed)
    game.apply("Red", "energy speed 8")
    count, *dice = (documented_die(storm_seed or 1, f"1|snow|1.0||{index}", 6) for index in range(9))
    assert 1 <= count <= 4
    centres = [f"{6 * column:02}{4 * row:02}" for column, row in zip(dice[::2], dice[1::2], strict=True)]
    assert game.view()["snowballs"] == centres[:count]


def test_the_index_counts_within_one_moment(game):
    for _ in range(2):
        give(game, *TO_THE_MARCH, *["Red pass", "Rook pass", "Blue walk"] * 2)
    texts = [f"1|walk|{turn}.1|Blue|{index}" for turn in (1, 2) for index in (0, 1)]
    assert rolls(game, "walk", "Blue") == [documented_die(1, text, 6) for text in texts]


@pytest.mark.parametrize("seed", range(5))
def test_no_roll_shifts_another(game, seed):
    walks = f"game: toy\nseed: {seed}\n" + "1.1 Blue walk\n2.1 Blue walk\n" * 2
    quiet = wardroom.load(walks + "1.1 Red bid 1\n2.1 Red bid 1")
    busy = wardroom.load(walks + "1.1 Red walk\n1.1 Rook walk\n2.1 Red walk")
    assert (len(rolls(quiet, "tie", "Blue")), len(rolls(busy, "tie", "Blue"))) == (0, 2)
    assert rolls(quiet, "walk", "Blue") == rolls(busy, "walk", "Blue")
    stated = wardroom.load(walks + "1.1 roll walk Blue 6")
    assert rolls(stated, "walk", "Blue") == [6, *rolls(quiet, "walk", "Blue")[1:]]


def test_a_saved_record_does_not_depend_on_its_seed(game):
    give(game, *TO_THE_MARCH, *["Red walk", "Rook walk", "Blue walk"] * 2)
    assert wardroom.load(game.record().replace("seed: 1", "seed: 2")).log() == game.log()


def test_every_face_comes_up_about_as_often():
    dice = Dice(1)
    faces = Counter(dice.throw(1, 1, "ice", "Red", 6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())
