"""Turning content into the arguments of discord.py's `send`."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord

from bot.text.language import N_, _
from bot.ui.content import Content
from bot.ui.controls import Control
from bot.ui.markdown import lines, small_print

_LONGEST_MESSAGE = 2000
# Discord withdraws the second permission with the first.
_NO_EMBEDS = N_("To show cards, I need both Send Messages and Embed Links here.")
_COMMAND = re.compile(r"(?<![^\s(*])`!(?=[a-z])")


def message_parts(content: Content, prefix: str, allowed: discord.Permissions) -> dict[str, Any]:
    """Return the arguments for `send`. A missing permission is worked around, and named."""
    parts: dict[str, Any] = {}
    if not content.title:
        text = _with_prefix(content.text, prefix)
    elif allowed.embed_links:
        text, parts["embed"] = "", _embed(content, prefix)
    else:
        sections = (f"**{heading}**\n{body}" for heading, body in content.sections)
        text = lines(
            _with_prefix(lines(f"**{content.title}**", content.text, *sections), prefix),
            small_print(content.footer, _(_NO_EMBEDS)),
        )
    if content.attachment and allowed.attach_files:
        # A picture stays outside the embed: inside it, Discord would drop the alt text.
        name, data, alt_text = content.attachment
        parts["file"] = discord.File(BytesIO(data), name, description=alt_text)
    elif content.attachment:
        text = lines(text, small_print(_("I need the Attach Files permission for the rest.")))
    mentions = None
    if content.ping:
        text = lines(f"<@{content.ping}>", text)
        mentions = discord.AllowedMentions(users=[discord.Object(content.ping)])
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


def _embed(content: Content, prefix: str) -> discord.Embed:
    description = _with_prefix(content.text, prefix)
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
