"""Turning content into the arguments of discord.py's `send`."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord

from bot.text.language import N_, _
from bot.ui import tiles
from bot.ui.content import Content
from bot.ui.controls import Control
from bot.ui.markdown import lines, small_print, with_capitals
from bot.ui.tiles import TileIds

_LONGEST_MESSAGE, _LONGEST_DESCRIPTION = 2000, 4096
_ROOM_FOR_NOTES = 200
# Discord withdraws the second permission with the first.
_NO_EMBEDS = N_("To show cards, I need both Send Messages and Embed Links here.")
_COMMAND = re.compile(r"(?<![^\s(*])`!(?=[a-z])")


def message_parts(
    content: Content, prefix: str, allowed: discord.Permissions, tile_ids: TileIds
) -> dict[str, Any]:
    """Return the arguments for `send`. A missing permission is worked around, and named."""
    parts: dict[str, Any] = {}
    in_embed = content.title and allowed.embed_links
    room = (_LONGEST_DESCRIPTION if in_embed else _LONGEST_MESSAGE) - _ROOM_FOR_NOTES
    body = with_capitals(_with_prefix(content.text, prefix))
    body = tiles.render(body, tile_ids, room - len(content.title) - len(content.footer))
    if not content.title:
        text = body
    elif allowed.embed_links:
        text, parts["embed"] = "", _embed(content, body, prefix)
    else:
        sections = (f"**{heading}**\n{section}" for heading, section in content.sections)
        text = lines(
            f"**{content.title}**",
            body,
            _with_prefix(lines(*sections), prefix),
            small_print(content.footer, _(_NO_EMBEDS)),
        )
    if content.attachment and allowed.attach_files:
        # A picture stays outside the embed: inside it, Discord would drop the alt text.
        name, data, alt_text = content.attachment
        parts["file"] = discord.File(BytesIO(data), name, description=alt_text)
    elif content.attachment:
        text = lines(text, small_print(_("I need the Attach Files permission for the rest.")))
    mentions = None
    if user_ids := [each for each in (content.ping, *content.more_pings) if each]:
        text = lines(" ".join(f"<@{user_id}>" for user_id in user_ids), text)
        mentions = discord.AllowedMentions(users=list(map(discord.Object, user_ids)))
    if content.ping_role:
        text = lines(f"<@&{content.ping_role}>", text)
        mentions = discord.AllowedMentions(roles=[discord.Object(content.ping_role)])
    if mentions and not content.silent:
        parts["allowed_mentions"] = mentions
    if content.controls:
        parts["view"] = _view(content.controls)
    return {**parts, "content": text[:_LONGEST_MESSAGE] or None}


def _with_prefix(text: str, prefix: str) -> str:
    """Show each command in a text with the server's prefix. Texts are written with `!`."""
    return text if prefix == "!" else _COMMAND.sub(lambda _: f"`{prefix}", text)


def _embed(content: Content, description: str, prefix: str) -> discord.Embed:
    embed = discord.Embed(title=content.title, description=description, colour=content.tone.value)
    for heading, body in content.sections:
        embed.add_field(name=heading, value=_with_prefix(body, prefix), inline=False)
    return embed.set_footer(text=content.footer) if content.footer else embed


def _view(controls: Sequence[Control]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for control in controls:
        view.add_item(control)
    # discord.py keeps no state for a stopped view. `ComponentsCog` answers presses by id instead.
    view.stop()
    return view
