"""Sends on threads of its own, so that a service that hangs holds up nothing else, not even Ctrl-C."""

import logging
from collections.abc import Mapping
from concurrent.futures import Future, wait
from threading import BoundedSemaphore, Thread

from wardroom.server.notices.messages import Message
from wardroom.server.notices.services import Service

logger = logging.getLogger(__name__)

SEND_SECONDS = 20.0  # a send that takes longer counts as failed, though it cannot be called back
SENDS_TO_A_SERVICE = 8  # at once, counting those that hang; any more fail without a try


class Sender:
    def __init__(self, services: Mapping[str, Service]) -> None:
        self._services = services
        self._room = {name: BoundedSemaphore(SENDS_TO_A_SERVICE) for name in services}

    def send(self, *messages: Message) -> list[bool]:
        """Sends them side by side, and says which were taken in time."""
        sends = [self._start(message) for message in messages]
        wait(sends, SEND_SECONDS)
        problems = [send.result() if send.done() else "did not answer in time" for send in sends]
        for message, problem in zip(messages, problems, strict=True):
            if problem:
                logger.warning("The notice service %s %s.", message.to.service, problem)
        return [not problem for problem in problems]

    def _start(self, message: Message) -> Future[str]:
        problem = Future[str]()
        if self._room[message.to.service].acquire(blocking=False):
            Thread(target=self._send_one, args=(message, problem), name="notice", daemon=True).start()
        else:
            problem.set_result("has too many messages under way")
        return problem

    def _send_one(self, message: Message, problem: Future[str]) -> None:
        to = message.to
        try:
            taken = self._services[to.service].send(to.address, message.title, message.body)
            outcome = "" if taken else "could not be reached, or refused a message"
        except Exception as error:  # its text may hold credentials
            outcome = f"failed with {type(error).__name__}"
        self._room[to.service].release()
        problem.set_result(outcome)
