"""Holding the daily's settings up against the server: its channels, roles and permissions."""

from collections.abc import Iterator

import discord

from bot.access import permissions
from bot.config import Config
from bot.language import _
from bot.refusal import Refusal
from cogs.chat.permissions import Channel, missing_in
from cogs.secret.daily import roles
from cogs.secret.daily.settings import CHAMPION, PINGED, SCHEDULE


def vet_champion(role_id: int, manager: discord.Member) -> None:
    role = manager.guild.get_role(role_id)
    if role and (reason := roles.why_unsafe(role) or roles.why_not_theirs_to_give(manager, role)):
        raise Refusal(reason)


def faults(
    server: discord.Guild,
    config: Config,
    channel: Channel | None,
    *,
    paused: bool,
    two_factor: bool,
) -> Iterator[str]:
    """`channel` is the daily post's, if that can be found."""
    post = SCHEDULE.of(config)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if post and not channel:
        yield _("⚠️ The daily post's channel is gone. Choose another.")
    elif channel and (missing := missing_in(channel)):
        yield missing
    elif channel and paused:
        yield _("⚠️ The daily post has paused, as nobody was playing. `!daily` starts it again.")
    if channel and config.channels and not {channel.id, parent_id} & {*config.channels}:
        yield _(
            "⚠️ {channel} is not a game channel, so nobody can play the daily there.",
            channel=channel.mention,
        )
    if role_id := PINGED.of(config):
        if not (role := server.get_role(role_id)):
            yield _("⚠️ The role that the daily post pings no longer exists.")
        elif not post:
            yield _(
                "⚠️ Only the daily post pings that role, and it is off. `!config daily` sets it."
            )
        elif not role.mentionable and not permissions(channel).mention_everyone:
            yield _("⚠️ To ping that role, I need it to be one that anyone can mention.")
    if role_id := CHAMPION.of(config):
        yield roles.why_not_given(server, role_id)
        if two_factor:
            yield _(
                "⚠️ This server requires two-factor sign-in to manage roles, and the account that "
                "owns me has none, so I cannot move the champion's role."
            )
        if not all(permissions(each).view_channel for each in server.channels):
            yield _(
                "⚠️ Some channels are hidden from me, so I could not check that the champion's "
                "role opens none of them."
            )
