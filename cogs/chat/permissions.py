"""The permissions that the bot needs, under the names that Discord's app gives them."""

import discord

from bot.access import permissions
from bot.language import N_, _, listed
from cogs.chat.sending import FAILURES

Channel = discord.abc.GuildChannel | discord.Thread

_NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}


def missing_in(channel: Channel) -> str:
    """A warning that names each permission that the bot lacks in a channel, or nothing."""
    allowed = permissions(channel)
    unused = "send_messages" if isinstance(channel, discord.Thread) else ""
    missing = [key for key in _NEEDED if key != unused and not getattr(allowed, key)]
    if not missing:
        return ""
    names = listed(_(_NEEDED[key]) for key in missing)
    return _("⚠️ In {channel} I lack {permissions}.", channel=channel.mention, permissions=names)


async def find_channel(server: discord.Guild, channel_id: int) -> Channel | None:
    """A channel of this server's, or None. An archived thread is not in the cache."""
    try:
        return server.get_channel_or_thread(channel_id) or await server.fetch_channel(channel_id)
    except (*FAILURES, discord.InvalidData):
        return None
