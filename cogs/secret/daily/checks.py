"""Checking the daily's settings against the server: its channels, roles and permissions."""

from collections.abc import Iterator

import discord

from bot.delivery.access import CachedChannel, permissions
from bot.delivery.permissions import permissions_warning
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.text.language import _
from cogs.secret.daily import roles
from cogs.secret.daily.settings import CHAMPION, PINGED, daily_post


def check_champion_role(role_id: int, manager: discord.Member) -> None:
    """Refuse a role that grants anything, or that the manager could not give themselves."""
    role = manager.guild.get_role(role_id)
    if role and (reason := roles.why_unsafe(role) or roles.why_not_theirs_to_give(manager, role)):
        raise Refusal(reason)


def problems(
    server: discord.Guild,
    config: Config,
    channel: CachedChannel | None,
    *,
    paused: bool,
    two_factor: bool,
) -> Iterator[str]:
    """Yield what keeps the daily's settings from working. `channel` is the post's, if found."""
    post = daily_post(config)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if post and not channel:
        yield _("⚠️ The daily post's channel is gone. Choose another.")
    elif channel and (missing := permissions_warning(channel)):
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
        elif not post and not config.of_features.get("night"):  # A game night pings it too.
            yield _(
                "⚠️ Nothing pings that role yet. `!config daily` or `!config night` sets a post."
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
