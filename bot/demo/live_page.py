"""simcord's preview, which expects a world that stands still, kept in step with a running clock."""

import asyncio
from collections import deque
from typing import Any

import simcord
from simcord.preview import Preview

from bot.demo import simcord_internals, skipping, slash
from bot.demo.server import Server
from bot.demo.simcord_internals import Json, Tab
from bot.refusal import Refusal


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
        self._replaced: deque[tuple[tuple[str, int], Json]] = deque(maxlen=50)
        """What each tab showed before a refresh, by its id and revision."""
        self._perform = simcord_internals.intercept_actions(preview, self._act)

    async def tick(self) -> None:
        """Move the clock, and show whatever the bot has sent, edited or deleted."""
        async with self._turn:
            await self._server.tick()
            self._preview.capture_time = self._server.env.now()  # Deadlines count from this.
            if len(self._server.env.http_requests) > self._requests_shown:
                await self._refresh()

    async def _act(self, tab_id: str | None, body: Json) -> dict[str, Any]:
        async with self._turn:
            if not isinstance(body, dict):
                return await self._perform(tab_id, body)
            await self._server.tick()  # The bot tells a double tap by the time between presses.
            tab = simcord_internals.tab(self._preview, tab_id)
            action = self._as_meant(tab, body)
            if action.get("kind") == "send_message" and isinstance(action.get("content"), str):
                return await self._send(tab, action)
            return await self._perform(tab_id, action)

    async def _send(self, tab: Tab, action: Json) -> dict[str, Any]:
        """Send what was typed: a message with its file, a slash command or a skip."""
        text, uploads = action["content"], action.get("values", {}).get("attached", [])
        note = ""
        if text.startswith("/"):
            try:
                action = {**action, **slash.as_action(text, tab.commands, uploads)}
            except Refusal as refusal:
                note = str(refusal)
        with simcord_internals.attaching(tab.viewer, uploads):
            receipt = await self._perform(tab.id, action)
        if not receipt["rejected"] and (note or skipping.is_asked(text)):
            await self._guide.send(note or await skipping.skip(self._server, text))
            await self._refresh()
        return receipt

    async def _refresh(self) -> None:
        if tabs := simcord_internals.tabs(self._preview):
            self._replaced.extend(((tab.id, tab.revision), tab.snapshot) for tab in tabs)
            await self._preview.refresh()
            self._requests_shown = len(self._server.env.http_requests)

    def _as_meant(self, tab: Tab, body: Json) -> Json:
        """Fill in typed mentions, and let an action stand that has only crossed with a refresh.

        A control is named by its place, so a press stands only if its card's controls are the same.
        """
        action = dict(body)
        if "content" in body:
            action["content"] = self._mentioning(body["content"])
        if isinstance(options := body.get("options"), dict):
            action["options"] = {name: self._mentioning(value) for name, value in options.items()}
        for revision, snapshot in self._replaced:
            if revision == (tab.id, body.get("published_revision")) and (
                _controls(snapshot, body) == _controls(tab.snapshot, body)
            ):
                action["published_revision"] = tab.revision
        return action

    def _mentioning(self, value: object) -> object:
        return self._server.with_mentions(value) if isinstance(value, str) else value


def _controls(snapshot: Json, action: Json) -> object:
    """Return the controls of the message that an action is aimed at, if it has one."""
    return snapshot["messages"].get(str(action.get("target_id")), {}).get("components")
