"""An order as the page offers it: a name, what it does, and the choices that complete it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from wardroom.olympics.board.hexes import LETTERS

Values = Mapping[str, str]


class Field(NamedTuple):
    name: str
    label: str
    kind: str
    """`choice`, `number`, `facing`, or `hex`, which is picked on the rink and lists no options."""
    default: str
    options: Sequence[tuple[str, str]] = ()
    """Each value, with its label."""


class Offer(NamedTuple):
    name: str
    about: str
    text: str | Callable[[Values], str]
    """The order, with `{field}` for each choice."""
    fields: Sequence[Field] = ()
    target: str | None = None
    prominent: bool = False
    """Whether it is shown unfolded while it is legal."""
    marks: Callable[[Values], Iterable[int]] = lambda _: ()
    """The hexes that it would cover."""
    hexes: Callable[[Values], Iterable[int]] = lambda _: ()
    """Those that its `hex` field may take."""
    forecast: Callable[[Values], str] = lambda _: ""
    """What it would do, if it is legal."""
    why_not: str | None = None
    """Why no choice can be made, which says more than the refusal of the default one."""

    @property
    def defaults(self) -> dict[str, str]:
        return {field.name: field.default for field in self.fields}

    def written(self, values: Values) -> str:
        return self.text(values) if callable(self.text) else self.text.format(**values)


def number_field(name: str, label: str, numbers: range, default: int) -> Field:
    return Field(name, label, "number", str(default), [(str(number), str(number)) for number in numbers])


def facing_field(name: str, label: str, default: int) -> Field:
    return Field(name, label, "facing", LETTERS[default], [(letter, letter) for letter in LETTERS])


def choice_field(name: str, label: str, options: Sequence[tuple[str, str]], place: int = 0) -> Field:
    return Field(name, label, "choice", options[place][0], options)


def launch_offer(
    target: str, what: str, name: str, about: str, *, mode: str = "", prominent: bool = False
) -> Offer:
    return Offer(name, about, f"launch {what} at {target} {mode}".strip(), (), target, prominent)


def with_facing(launch: Offer, facing: int) -> Offer:
    """The same launch, with a choice of the seeker's facing."""
    fields = *launch.fields, facing_field("facing", "Facing", facing)
    return launch._replace(text=f"{launch.text} facing {{facing}}", fields=fields)


def aimed_offer(target: str, title: str, text: str, kinds: Sequence[tuple[str, str]], facing: int) -> Offer:
    """A launch with every choice open, to go beside those that take one click. `text` has a place for {kind}."""
    about = "Choose the way that it leaves. Its first move is straight, with the target in its forward arc."
    fields = [choice_field("kind", "Kind", kinds)] if len(kinds) > 1 else []
    text = text if fields else text.format(kind=kinds[0][0])
    return with_facing(Offer(f"Aim and launch a {title}", about, text, fields, target), facing)
