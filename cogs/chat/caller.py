"""Who made a request, where, and on which card."""

from dataclasses import replace
from typing import Any, cast

import discord

from bot import catalogues
from bot.client import Wordspar
from bot.language import LANGUAGE
from bot.services.actor import Actor
from bot.store.records import DIRECT, ELSEWHERE, NO_SERVER
from cogs.chat import sending
from cogs.chat.clock import now
from cogs.chat.controls import Stamp, read_stamp

Source = discord.Message | discord.Interaction[Wordspar]


def stamp_of(source: Source) -> Stamp:
    data = {} if isinstance(source, discord.Message) else cast(dict[str, Any], source.data or {})
    return read_stamp(data.get("custom_id", ""))


def actor_of(bot: Wordspar, source: Source, stamp: Stamp) -> Actor:
    server_id, in_private = sending.server_of(source), False
    if isinstance(source, discord.Message):
        user, channel_id = source.author, source.channel.id
        manager = isinstance(user, discord.Member) and user.guild_permissions.manage_guild
    else:
        user, channel_id = source.user, cast(int, source.channel_id)
        bot.access.note_request_in(source.channel)
        own_install = server_id == ELSEWHERE and bool(source.guild_id)
        in_private = own_install and not source.permissions.use_external_apps
        manager = source.permissions.manage_guild or source.permissions.administrator
    config = bot.configs[server_id]
    if server_id in NO_SERVER:
        typed = isinstance(source, discord.Message)
        locale = LANGUAGE.get().code if typed else cast(discord.Interaction, source).locale.value
        config = replace(config, language=catalogues.nearest(locale))
    return Actor(
        user_id=user.id,
        name=user.display_name,
        server_id=server_id,
        channel_id=channel_id,
        parent_id=source.channel.parent_id if isinstance(source.channel, discord.Thread) else None,
        manager=manager,
        moderator=isinstance(user, discord.Member) and bool(user.get_role(config.moderators or 0)),
        overheard=isinstance(source, discord.Message) and server_id != DIRECT,
        config=config,
        now=now(),
        request_id=source.id,
        saw=stamp.position,
        answered_in_private=in_private,
        channel_usable=bot.access.can_use(server_id, channel_id),
    )
