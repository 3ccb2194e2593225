"""TOML as people send it: in a message's code fence, or after a word processor has had it."""

import re

from wardroom.core.text import clean, split_lines, with_plain_dashes

_AFTER_A_STRING = r"(?=[ ]?(?:$|[,.=#\]}]))"
_PIECE = re.compile(
    rf"""(?P<sound>"(?:\\.|[^"\\])*"|'[^']*')
        | ["“”„«](?P<double>.*?)["“”»]{_AFTER_A_STRING}
        | ['‘’](?P<single>.*?)['‘’]{_AFTER_A_STRING}
        | [^"“”„«'‘’]+""",
    re.VERBOSE,
)


def pasted_lines(text: str) -> list[str]:
    """Clean lines, in which a code fence has become an empty one."""
    return ["" if line.startswith("```") else line for line in map(clean, split_lines(text))]


def with_plain_marks(line: str) -> str:
    """With straight quotes round each string, and hyphens outside them. What a string holds is kept."""
    return line if line.isascii() else _PIECE.sub(_plain, line)


def _plain(piece: re.Match[str]) -> str:
    if piece["double"] is not None:
        return f'"{piece["double"]}"'
    if piece["single"] is not None:
        return f"'{piece['single']}'"
    return piece["sound"] or with_plain_dashes(piece[0])
