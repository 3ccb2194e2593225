"""A bot's token for each server, kept on disk so that it is the same player after a restart."""

import hashlib
from http import HTTPStatus
from pathlib import Path
from tempfile import NamedTemporaryFile

from wardroom.cli.remote.client import Client, Refused


def key_file(folder: Path, site: str, name: str) -> Path:
    return folder / "bots" / f"{hashlib.sha256(ascii((site, name)).encode()).hexdigest()[:16]}.token"


def sign_in(client: Client, path: Path, name: str) -> None:
    """As the player whose token is in the file, or as a new one if the server knows no such player."""
    if path.exists():
        client.play_as(path.read_text().strip())
        try:
            client.get("me")
        except Refused as refusal:
            if refusal.status != HTTPStatus.UNAUTHORIZED:
                raise
        else:
            return
    token = client.post("players", {"name": name, "bot": True})["token"]
    _keep(path, token)
    client.play_as(token)


def _keep(path: Path, token: str) -> None:
    """Whole or not at all, and for its owner's eyes only."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(token)
    Path(draft.name).replace(path)
