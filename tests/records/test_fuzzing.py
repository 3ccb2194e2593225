"""Whatever the text, it is refused with a line number or it loads as a game that saves and loads again."""

from hypothesis import given, settings
from hypothesis import strategies as st

import wardroom
from records.samples import FIXTURES, SKATING, TYPED

quick = settings(max_examples=250, derandomize=True, database=None, deadline=None)
SAMPLES = [TYPED, *(path.read_text("utf-8") for path in sorted(FIXTURES.glob("*.game")))]
ODD_WORDS = [
    "0",
    "-1",
    "32",
    "²",
    "٣",
    "1.5",
    "=",
    ",",
    "#",
    ">",
    ":",
    "none",
    "waiting",
    "planned",
    "seat",
    "reverse",
]
words = st.sampled_from(sorted({*" ".join(SAMPLES).split(), *ODD_WORDS})) | st.text(max_size=3)
phrases = st.lists(words, max_size=5).map(" ".join)
STARTS = "energy speed|energy speed 9,|route|planned route|het|place|bump|release puck|accelerate|reinforce|pass|left|"
orders = st.builds("{} {}".format, st.sampled_from(STARTS.split("|")), phrases)


def check(record):
    try:
        saved = wardroom.load(record).record()
    except wardroom.RecordError as refusal:
        line, message = refusal.line, str(refusal)
    else:
        assert wardroom.load(saved).record() == saved
        return
    assert message.startswith(f"line {line}: ")
    assert message.isprintable()


@quick
@given(st.sampled_from(["", SKATING]), st.binary(max_size=60) | st.text(max_size=60))
def test_any_text_or_bytes(start, rest):
    check(start + rest if isinstance(rest, str) else start.encode() + rest)


@quick
@given(st.sampled_from(SAMPLES), st.data())
def test_a_real_record_with_slips_in_it(sample, data):
    lines = sample.split("\n")
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(lines) - 1))
        parts = lines[at].split(" ")
        parts[data.draw(st.integers(0, len(parts) - 1))] = data.draw(words)
        lines[at] = data.draw(st.sampled_from([" ".join(parts), "", f"{lines[at]}\n{lines[at]}"]))
    check("\n".join(lines))


@quick
@given(st.lists(st.tuples(st.integers(0, 5), orders), max_size=3), st.sampled_from(["", "move", "activity"]))
def test_any_orders(lines, waiting):
    text = "".join(f"1.{impulse} Red {order}\n" for impulse, order in lines)
    check(SKATING + text + (f"1.05 waiting {waiting} Red" if waiting else ""))
