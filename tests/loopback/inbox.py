"""What the bot has said, and which request each message answers."""

import asyncio
import re
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass

from tests.loopback.payloads import Json


@dataclass(frozen=True)
class Answer:
    message: Json
    to: Hashable
    """The id of a typed command, the token of an interaction, or None."""

    @property
    def channel_id(self) -> int:
        return int(self.message["channel_id"])

    @property
    def title(self) -> str:
        return "".join(embed.get("title", "") for embed in self.message["embeds"])

    @property
    def text(self) -> str:
        cards = (embed.get("description", "") for embed in self.message["embeds"])
        return "\n".join([self.message["content"], *cards])

    @property
    def refused(self) -> bool:
        return self.message["content"].startswith("⚠️")

    def gives_clue_for(self, word: str) -> bool:
        return bool(re.search(rf"\d/6 · {word}\b", self.title))

    def control(self, action: str) -> Json:
        controls = (control for row in self.message["components"] for control in row["components"])
        return next(control for control in controls if f":{action}:" in control["custom_id"])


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
        return [answer for answer in self.answers if answer.to is None]
