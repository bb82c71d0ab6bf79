"""The next night as one of the server's scheduled events in Discord."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import discord

from bot.delivery.retry import Blocked
from bot.text.language import _
from cogs.events.night.service import EARLY_SECONDS, ComingNight

_LENGTH = timedelta(minutes=30)
_LONGEST_LOCATION = 100


class _Listing(NamedTuple):
    name: str
    start_time: datetime
    location: str


async def update(server: discord.Guild, night: ComingNight | None, now: int) -> None:
    """Leave one future event of the bot's, or none.

    It goes by what Discord lists, so that a crash or a lost answer cannot leave two.
    """
    if not server.me.guild_permissions.create_events:
        if night:
            raise Blocked
        return
    soon = now + EARLY_SECONDS  # That of a night which has opened runs out by itself.
    wanted = _describe(server, night) if night and night.starts > soon else None
    for event in await server.fetch_scheduled_events(with_counts=False):
        ours = event.creator_id == server.me.id
        if ours and (event.name, event.start_time, event.location) == wanted:
            wanted = None
        elif ours and event.start_time.timestamp() > soon:
            with suppress(discord.NotFound):
                await event.delete()
    if wanted:
        await server.create_scheduled_event(
            name=wanted.name,
            description=_("The lobby opens ten minutes early. Press Join on it to play."),
            start_time=wanted.start_time,
            end_time=wanted.start_time + _LENGTH,
            location=wanted.location,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
        )


def _describe(server: discord.Guild, night: ComingNight) -> _Listing:
    channel = server.get_channel_or_thread(night.channel_id)
    place = f"#{channel.name}" if channel else server.name
    name = _("Game night: {event}", event=_(night.kind.name))
    return _Listing(name, datetime.fromtimestamp(night.starts, UTC), place[:_LONGEST_LOCATION])
