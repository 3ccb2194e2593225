"""A player's address for "your move" notices."""

from collections.abc import Callable
from typing import Annotated

import anyio
import anyio.to_thread
from fastapi import APIRouter, Depends
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException

from wardroom.server.context import Services, Site, Token
from wardroom.server.http import answers
from wardroom.server.http.responses import Answer
from wardroom.server.notices import messages
from wardroom.server.notices.config import SERVICE_NAME
from wardroom.server.notices.services import Service
from wardroom.server.notices.slots import MAX_ADDRESS_CHARS
from wardroom.tables.model.errors import NotFound
from wardroom.tables.notices.addresses import STOP_KEY_PATTERN, Addresses, TooOften

router = APIRouter(prefix="/api/notices", tags=["page"])


class NewAddress(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    service: str = Field(pattern=f"^{SERVICE_NAME}$")
    address: str = Field(max_length=2 * MAX_ADDRESS_CHARS)


class AddressCode(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    code: str = Field(pattern="^[0-9]{6}$")


class StopKey(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    key: str = Field(pattern=STOP_KEY_PATTERN)


def _player(site: Site, token: Token) -> str:
    return site.players.identify(token)


Player = Annotated[str, Depends(_player)]


@router.get("")
def notice_settings(site: Site, player: Player) -> Answer[answers.NoticeSettings]:
    """The services that this server allows, and the player's address."""
    config, mine = site.settings.notices, Addresses(site.engine).of(player)
    allowed = config.services if config else {}
    services: list[answers.NoticeService] = [
        {
            "name": name,
            "label": service.label,
            "help": service.help,
            "kind": service.slot.name,
            "asks": service.slot.title,
        }
        for name, service in allowed.items()
    ]
    return Answer(
        {
            "services": services,
            "delay_minutes": config.delay_minutes if config else None,
            "mine": {"service": mine.service, "address": mine.address, "confirmed": mine.confirmed}
            if mine
            else None,
        }
    )


@router.post("/address")
async def set_notice_address(site: Site, player: Player, body: NewAddress) -> Answer[answers.NoticeSettings]:
    """Sends a code to the address, which then replaces the player's last. 424 if the service fails."""

    def send_code() -> Answer[answers.NoticeSettings]:
        book, address = Addresses(site.engine), _service(site, body.service).checked(body.address)
        asked, code = book.allow_code(player, body.service, address)
        _send(site, messages.code(site.settings.address, asked, code))
        book.propose(player, asked, code)
        return notice_settings(site, player)

    return await _apart(site, send_code)


@router.post("/confirm")
def confirm_notice_address(site: Site, player: Player, body: AddressCode) -> Answer[answers.NoticeSettings]:
    """With the right code, notices begin."""
    Addresses(site.engine).confirm(player, body.code)
    return notice_settings(site, player)


@router.post("/test")
async def test_notice_address(site: Site, player: Player) -> Answer[answers.NoticeSettings]:
    """Sends a test to the confirmed address. 424 if the service fails."""

    def send_test() -> Answer[answers.NoticeSettings]:
        _send(site, messages.trial(site.settings.address, Addresses(site.engine).allow_test(player)))
        return notice_settings(site, player)

    return await _apart(site, send_test)


@router.post("/remove")
def remove_notice_address(site: Site, player: Player) -> Answer[answers.NoticeSettings]:
    """Forgets the player's address, if there is one."""
    Addresses(site.engine).remove(player)
    return notice_settings(site, player)


@router.post("/stop")
def stop_notices(site: Site, body: StopKey) -> Answer[answers.Stopped]:
    """The same for whoever got a message, by the key in its last link. It needs no token."""
    return Answer({"stopped": Addresses(site.engine).stop(body.key)})


def _service(site: Services, name: str) -> Service:
    config = site.settings.notices
    if config is None or name not in config.services:
        raise NotFound("This server does not send notices by that service.")
    return config.services[name]


def _send(site: Services, message: messages.Message) -> None:
    label = _service(site, message.to.service).label
    if not (site.notices and all(site.notices.sender.send(message))):
        raise HTTPException(424, f"{label} did not take the message. Check the address, or try again later.")


async def _apart(
    site: Services, job: Callable[[], Answer[answers.NoticeSettings]]
) -> Answer[answers.NoticeSettings]:
    """Off the threads that orders use, since a service may hang."""
    if site.notices is None:
        raise NotFound("This server sends no notices by mail or chat.")
    if not site.notices.askers.available_tokens:
        raise HTTPException(429, "The server is busy sending. Try again in a minute.")
    try:
        return await anyio.to_thread.run_sync(job, abandon_on_cancel=True, limiter=site.notices.askers)
    except TooOften as error:
        raise HTTPException(429, str(error)) from error
