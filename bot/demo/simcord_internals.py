"""Every use of simcord's private parts, which fit a tool made for tests to play.

They are why its version is pinned. A test checks that each is still
there, and that no other file has one.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib.resources import files
from typing import Any, NamedTuple

import simcord
from aiohttp import web
from discord.ext import commands
from simcord.backend.cdn import CDN_BASE
from simcord.backend.serializers import guild_create_payload
from simcord.preview import Preview, _markdown

Json = Mapping[str, Any]
Act = Callable[[str | None, Json], Awaitable[dict[str, Any]]]

_STEP_SECONDS = 15
_STEPPED_SECONDS = 65 * 60

# The page's scripts have no hooks. Each is served with these replacements, which call page.js.
SCRIPT_EDITS = {
    "/timeline.js": {
        "ui.timeline.scrollHeight - ui.timeline.scrollTop - ui.timeline.clientHeight <= 1": (
            "demo.isFollowing()"
        ),
        "= snapshot.targetId && ": "= !demo.isFollowing() && snapshot.targetId && ",
    },
    "/transport.js": {
        "(body, files = {}) {": "(body, files = {}) { [body, files] = demo.sending(body, files);",
    },
    # Discord empties a menu when its message is edited. Else no choice could be made twice.
    "/select-drafts.js": {
        'changed) dispatch("select", { control_key: key, values });': (
            'changed) { dispatch("select", { control_key: key, values }); '
            "for (const kept of [state.drafts, state.selectDrafts]) kept.set(key, []); }"
        ),
    },
    "/commands.js": {
        'if (mode === "browsing") {\n      if ([': (
            'if (mode === "browsing" && event.key === "Enter" '
            "&& demo.isWhole(query, matches.find((entry) => entry.key === activeKey))) "
            'closeBrowse();\nif (mode === "browsing") { if (['
        ),
        "if (!draft || composer.report().editTargetId) return;": (
            "if (!draft || composer.report().editTargetId) return closeBrowse();"
        ),
    },
}


class Simulation(simcord.Env):
    """A Discord whose clock moves only by `let_pass`."""

    async def let_pass(self, seconds: float) -> None:
        """Fire each timer at its time. All but the last of a long span is downtime for the bot."""
        stepped = min(seconds, _STEPPED_SECONDS)
        self.backend.advance_clock(seconds - stepped)
        while stepped > 0:
            await self.advance_time(min(stepped, _STEP_SECONDS))
            stepped -= _STEP_SECONDS

    @contextmanager
    def joining(self, name: str) -> Iterator[simcord.GuildHandle]:
        """Yield a new server to set up, which the bot first hears of when the block ends."""
        listeners, self.backend.subscribers = self.backend.subscribers, []
        guild = self.create_guild(name)
        yield guild
        self.backend.subscribers = listeners
        whole = guild_create_payload(self.backend, self.backend.get_guild(guild.id))
        # Discord sends `unavailable` only for a server that the bot was already in.
        self.backend.emit("GUILD_CREATE", {k: v for k, v in whole.items() if k != "unavailable"})

    def as_the_bot(self) -> AbstractContextManager[None]:
        """Tasks and timers made in this block are the bot's, so `settle` waits for them."""
        return self._bot_scope()

    async def _settle_internal(self, **options: Any) -> None:
        """simcord would take 50 ms to see that the bot's clock has gone back to sleep."""
        options["idle"] = 0.002
        await super()._settle_internal(**options)

    def _schedule_timer(self, *_: object, **__: object) -> None:
        """simcord would also run it by the real clock, and hold up each move until it had fired."""

    def _record_error(self, error: BaseException) -> None:
        """Record an error, unless it is a mistyped command, which the bot answers."""
        if not isinstance(error, commands.UserInputError | commands.CheckFailure):
            super()._record_error(error)


class Tab(NamedTuple):
    """What one browser tab shows now."""

    id: str
    viewer: simcord.MemberActor
    generation: int
    revision: int
    snapshot: Json
    commands: Sequence[Json]
    """The slash commands that its viewer may use."""


def tab(preview: Preview, tab_id: str | None) -> Tab:
    page = preview._get_page(tab_id)
    entries = page.command_catalog["entries"]
    return Tab(page.id, page.viewer, page.generation, page.revision, page.snapshot, entries)


def tabs(preview: Preview) -> list[Tab]:
    """Return the open tabs. There are none once the preview has begun to close."""
    pages = () if preview._closed else preview._pages.values()
    # Not through `tab`, as asking for a page renews its lease.
    return [Tab(p.id, p.viewer, p.generation, p.revision, p.snapshot, ()) for p in pages]


def intercept_actions(preview: Preview, act: Act) -> Act:
    """Send the browsers' actions to `act`, and return what performs one."""
    perform = preview._action
    preview._action = act  # type: ignore[method-assign, assignment]
    return perform


@contextmanager
def attaching(member: simcord.MemberActor, uploads: Sequence[tuple[str, bytes]]) -> Iterator[None]:
    """Add files to the message that the page sends for a member, which has no way to take any."""
    vars(member)["send"] = partial(member.send, attachments=uploads)
    try:
        yield
    finally:
        del vars(member)["send"]


def emoji_url(emoji_id: int) -> str:
    return f"{CDN_BASE}/emojis/{emoji_id}.png"


def fit_page(preview: Preview) -> None:
    """Make a preview that has not yet started look and act more like Discord."""
    for field in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[field]["mentions"] = True
    serve = preview._server._static

    async def serve_edited(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        for old, new in SCRIPT_EDITS.get(request.path, {}).items():
            response.text = str(response.text).replace(old, new)
        if request.path == "/transport.js":
            response.text = (
                f"{response.text}\n{(files(__package__) / 'page.js').read_text('utf-8')}"
            )
        return response

    preview._server._static = serve_edited  # type: ignore[method-assign]
