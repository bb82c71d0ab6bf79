"""simcord's preview, which expects a world that stands still, kept in step with a running clock.

It has no hook for a browser's actions, so this goes by private names of the pinned version.
"""

import asyncio
from collections import deque
from collections.abc import Mapping
from typing import Any

import simcord
from simcord.preview import Preview

from bot.demo import skipping
from bot.demo.server import Server

_Json = Mapping[str, Any]


class LivePage:
    """A go-between for a preview and its browsers, in which actions and ticks take turns.

    simcord refuses an action that overlaps a tick, and gives no receipt for it. The browser then
    cannot know what became of the action, and takes no other.
    """

    def __init__(self, server: Server, preview: Preview, guide: simcord.WebhookHandle) -> None:
        self._server = server
        self._preview = preview
        self._guide = guide
        self._turn = asyncio.Lock()
        self._requests_shown = len(server.env.http_requests)
        self._replaced: deque[tuple[tuple[str, int], _Json]] = deque(maxlen=50)
        """What each tab showed before a refresh, by its id and revision."""
        self._perform = preview._action
        preview._action = self._act  # type: ignore[method-assign]

    async def tick(self) -> None:
        """Move the clock, and show whatever the bot has sent, edited or deleted."""
        async with self._turn:
            await self._server.tick()
            self._preview.capture_time = self._server.env.now()  # Deadlines count from this.
            if len(self._server.env.http_requests) > self._requests_shown:
                await self._refresh()

    async def _act(self, context_id: str | None, body: _Json) -> dict[str, Any]:
        async with self._turn:
            if not isinstance(body, dict):
                return await self._perform(context_id, body)
            receipt = await self._perform(context_id, self._as_meant(context_id, body))
            sent = body.get("kind") == "send_message" and not receipt["rejected"]
            if sent and skipping.is_asked(body["content"]):
                await self._guide.send(await skipping.skip(self._server, body["content"]))
                await self._refresh()
            return receipt

    async def _refresh(self) -> None:
        if self._preview._closed:
            return
        for tab in self._preview._pages.values():
            self._replaced.append(((tab.id, tab.revision), tab.snapshot))
        await self._preview.refresh()
        self._requests_shown = len(self._server.env.http_requests)

    def _as_meant(self, context_id: str | None, body: _Json) -> _Json:
        """Fill in typed mentions, and let an action stand that has only crossed with a refresh.

        A control is named by its place, so a press stands only if its card's controls are the same.
        """
        action = dict(body)
        if "content" in body:
            action["content"] = self._mentioning(body["content"])
        if isinstance(options := body.get("options"), dict):
            action["options"] = {name: self._mentioning(value) for name, value in options.items()}
        tab = self._preview._get_page(context_id)
        for revision, snapshot in self._replaced:
            if revision == (tab.id, body.get("published_revision")) and (
                _controls(snapshot, body) == _controls(tab.snapshot, body)
            ):
                action["published_revision"] = tab.revision
        return action

    def _mentioning(self, value: object) -> object:
        return self._server.with_mentions(value) if isinstance(value, str) else value


def _controls(snapshot: _Json, action: _Json) -> object:
    """Those of the message that an action is aimed at, if it has one."""
    return snapshot["messages"].get(str(action.get("target_id")), {}).get("components")
