"""What the bot has said, and which request each message answers."""

import asyncio
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass

from tests.support.messages import Json, Readable


@dataclass(frozen=True)
class Answer(Readable):
    """A message as the bot sent it, or as an edit left it."""

    payload: Json
    to: Hashable
    """The id of a typed command, the token of an interaction, or None."""
    edit: bool = False
    """Filling in a loading message is no edit."""


class Inbox:
    def __init__(self) -> None:
        self.answers: deque[Answer] = deque(maxlen=1000)
        self._awaited: dict[Hashable, asyncio.Future[Answer]] = {}

    def expect(self, request: Hashable) -> asyncio.Future[Answer]:
        future = self._awaited[request] = asyncio.get_running_loop().create_future()
        return future

    def deliver(self, answer: Answer) -> None:
        self.answers.append(answer)
        future = self._awaited.pop(answer.to, None)
        if future and not future.done():
            future.set_result(answer)

    @property
    def announcements(self) -> list[Answer]:
        """The new messages that answer nobody."""
        return [answer for answer in self.answers if answer.to is None and not answer.edit]
