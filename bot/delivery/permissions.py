"""The permissions that the bot needs, under the names that Discord's app gives them."""

import discord

from bot.delivery.access import CachedChannel, ChannelAccess, permissions
from bot.delivery.failures import FAILURES
from bot.text.language import N_, _, listed

_NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}


def permissions_warning(channel: CachedChannel) -> str:
    """Name each permission that the bot lacks in a channel, or return nothing if it has all."""
    allowed = permissions(channel)
    unused = "send_messages" if isinstance(channel, discord.Thread) else ""
    missing = [key for key in _NEEDED if key != unused and not getattr(allowed, key)]
    if not missing:
        return ""
    names = listed(_(_NEEDED[key]) for key in missing)
    return _("⚠️ In {channel} I lack {permissions}.", channel=channel.mention, permissions=names)


async def find_channel(server: discord.Guild, channel_id: int) -> CachedChannel | None:
    """Return a channel of this server, or None. An archived thread has to be fetched."""
    try:
        return server.get_channel_or_thread(channel_id) or await server.fetch_channel(channel_id)
    except (*FAILURES, discord.InvalidData):
        return None


def missing_to_send(channel: object) -> str | None:
    """Return the permission that the bot lacks to post in a channel, if any.

    Asking first spares a 403, of which Discord tolerates only so many.
    """
    allowed = permissions(channel)
    if not allowed.view_channel:
        return N_("View Channel")
    if isinstance(channel, discord.Thread):
        return None if allowed.send_messages_in_threads else N_("Send Messages in Threads")
    return None if allowed.send_messages else N_("Send Messages")


def can_post(access: ChannelAccess, server_id: int, channel_id: int) -> bool:
    """Say whether the bot can post in a channel without an interaction's token."""
    missing = missing_to_send(access.channel(server_id, channel_id))
    return access.can_use(server_id, channel_id) and not missing
