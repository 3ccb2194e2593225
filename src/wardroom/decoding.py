"""From a file's bytes to text. The games themselves take only text, so that they need no library."""

from codecs import BOM_UTF8
from typing import NamedTuple

UNICODE = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
CODE_PAGES = {"cp1252": "Western European (Windows-1252)", "cp1251": "Cyrillic (Windows-1251)"}
"""No more than these: our files have too few accented letters to tell one Latin code page from another."""


class Decoded(NamedTuple):
    text: str
    warnings: list[str]


def decode(data: bytes) -> Decoded:
    import chardet  # slow to import, and a game that is given text never needs it

    data = data.removeprefix(BOM_UTF8)
    # chardet takes DOS's end-of-file mark for binary data, and an accent in the last byte for cut-off UTF-8.
    sample = data.replace(b"\x1a", b" ") * 2
    found = chardet.detect(
        sample, include_encodings=(*UNICODE, *CODE_PAGES), max_bytes=len(sample) + 1, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"  # none for what looks binary, which its reader will refuse
    text = data.decode(encoding, errors="replace")
    if encoding not in CODE_PAGES:
        return Decoded(text, [])
    advice = "If any letters look wrong, save it as UTF-8."
    return Decoded(text, [f"The file is not Unicode, and was read as {CODE_PAGES[encoding]}. {advice}"])
