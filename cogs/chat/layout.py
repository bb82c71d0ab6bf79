"""Turning a reply into the parts of a Discord message."""

import re
from io import BytesIO
from typing import Any

import discord

from cogs.chat.reply import Reply
from cogs.chat.text import lines, small_print

_LONGEST_MESSAGE = 2000
_LONGEST_CARD = 4096
_COMMAND = re.compile(r"(?<![^\s(*])`!(?=[a-z])")


def message_parts(reply: Reply, prefix: str, allowed: discord.Permissions) -> dict[str, Any]:
    """The arguments for `send`, making do without a permission that is missing and naming it."""
    text = _COMMAND.sub(lambda _: f"`{prefix}", reply.text)
    parts: dict[str, Any] = {}
    if attachment := reply.attachment:
        if allowed.attach_files:
            data = BytesIO(attachment.data)
            parts["file"] = discord.File(data, attachment.name, description=attachment.alt_text)
        else:
            text = lines(text, small_print("I need the Attach Files permission for pictures."))
    if reply.title and allowed.embed_links:
        # A picture stays outside the card: inside it, Discord would drop the alt text.
        parts["embed"] = discord.Embed(
            title=reply.title, description=text[:_LONGEST_CARD], colour=reply.tone.value
        )
        text = ""
    elif reply.title:
        note = small_print("With the Embed Links permission, this would look tidier.")
        text = lines(f"**{reply.title}**", text, note)
    if reply.ping:
        text = lines(f"<@{reply.ping}>", text)
        parts["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(reply.ping)])
    if reply.controls:
        parts["view"] = _view(reply)
    return {**parts, "content": text[:_LONGEST_MESSAGE] or None}


def _view(reply: Reply) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for control in reply.controls:
        view.add_item(control)
    # discord.py keeps no state for a stopped view. The buttons cog answers by id instead.
    view.stop()
    return view
