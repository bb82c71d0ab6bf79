"""Every channel's messages, as they now stand."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tests.support.messages import Json, Readable


@dataclass(frozen=True, slots=True)
class Shown(Readable):
    """A message at one moment. An edit makes a new one with the same id."""

    encoded: bytes
    """As bytes, a benchmark's 100,000 messages give the garbage collector no work."""
    viewer: int | None = None
    """The one member who can see it, if it is ephemeral."""
    edits: int = 0

    @property
    def payload(self) -> Json:
        return json.loads(self.encoded)


class Ping(NamedTuple):
    """Those whom a new message notified. @everyone is the role with the server's id."""

    message_id: int
    channel_id: int
    users: set[int]
    roles: set[int]


class Screen:
    def __init__(self) -> None:
        self._channels: dict[int, dict[int, Shown]] = defaultdict(dict)
        self.pings: list[Ping] = []
        """A ping stays here when its message is deleted, as it stays on a phone."""
        self.watchers: list[Callable[[Shown], None]] = []
        """Each is told of every new message and every edit."""

    def messages(self, channel_id: int, viewer: int | None = None) -> list[Shown]:
        """Everyone's public messages and the viewer's ephemeral ones, oldest first."""
        return [shown for shown in self.everything(channel_id) if shown.viewer in (None, viewer)]

    def everything(self, channel_id: int | None = None) -> list[Shown]:
        """All of a channel's messages, or of every channel's, whoever can see them."""
        channels = [self._channels[channel_id]] if channel_id else self._channels.values()
        return [shown for channel in channels for shown in channel.values()]

    def find(self, channel_id: int, message_id: int) -> Shown | None:
        return self._channels[channel_id].get(message_id)

    def show(self, message: Json, viewer: int | None = None) -> Shown:
        """Add a message, or replace the one with its id."""
        channel, message_id = self._channels[int(message["channel_id"])], int(message["id"])
        edits = channel[message_id].edits + 1 if message_id in channel else 0
        shown = channel[message_id] = Shown(json.dumps(message).encode(), viewer, edits)
        for watch in self.watchers:
            watch(shown)
        return shown

    def remove(self, channel_id: int, message_id: int) -> None:
        del self._channels[channel_id][message_id]

    def clear(self, channel_id: int) -> None:
        self._channels.pop(channel_id, None)
