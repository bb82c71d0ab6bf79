"""What `wordspar doctor --online` asks Discord."""

from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot.db import files
from bot.ops import application
from bot.ops.connecting import logged_in
from bot.ops.doctor import Caution, Finding
from bot.ops.environment import Settings
from bot.ops.offline import offline_bot
from bot.refusal import Refusal
from bot.ui import Content, lines, tile_images, tiles
from bot.ui.layout import message_parts


async def examine(channel_id: int | None) -> list[Finding]:
    findings = []
    try:
        async with logged_in(Settings.load().require_token()) as client:
            found = await client.application_info()
            findings.append(Finding("Discord", True, f"the token is that of {found.name}"))
            findings += [_intent(found), _install(found), await _commands(client)]
            ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
            findings.append(_tiles(ids))
            if channel_id:
                findings.append(await _card(client.get_partial_messageable(channel_id), ids))
    except Refusal as fault:
        findings.append(Finding("Discord", False, str(fault)))
    return findings


def _intent(found: discord.AppInfo) -> Finding:
    if application.reads_messages(found):
        return Finding("Message Content", True, "it is on")
    return Finding("Message Content", False, "It is off, so ! commands fail. Run `wordspar setup`.")


def _install(found: discord.AppInfo) -> Finding:
    if application.has_install_settings(found):
        return Finding("Install", True, application.invite_link(found))
    return Finding("Install", False, "It lacks a scope or a permission. Run `wordspar setup`.")


async def _commands(client: discord.Client) -> Finding:
    there = {each.name for each in await discord.app_commands.CommandTree(client).fetch_commands()}
    if missing := await _command_names() - there:
        remedy = "Run `wordspar setup`, and then start the bot, which sends them."
        return Finding("Slash commands", False, f"Discord lacks {len(missing)}. {remedy}")
    return Finding("Slash commands", True, f"Discord has all {len(there)}")


async def _command_names() -> set[str]:
    with TemporaryDirectory() as folder:
        files.prepare(path := Path(folder, "empty.db"))
        async with offline_bot(path) as bot:
            return {command.name for command in bot.tree.get_commands()}


def _tiles(ids: tiles.TileIds) -> Finding:
    needed = tile_images.painters().keys()
    if missing := needed - ids.keys():
        text = f"{len(missing)} of {len(needed)} are missing. The bot uploads them as it runs"
        return Caution("Tiles", True, text)
    return Finding("Tiles", True, f"all {len(needed)} are uploaded")


async def _card(channel: discord.PartialMessageable, ids: tiles.TileIds) -> Finding:
    """Post, edit and delete one card, and name the step that Discord refuses."""
    text = lines(tiles.either(tiles.word("check"), "`check`"), "This card will delete itself.")
    content = Content(text, "Wordspar")
    parts = message_parts(content, "!", discord.Permissions.all(), ids)
    step = "posted"
    try:
        message = await channel.send(**parts)
        try:
            step = "edited"
            await message.edit(content="The check has passed.")
            step = "deleted"
        finally:
            await message.delete()
    except (discord.Forbidden, discord.NotFound) as error:
        remedy = "Check the id, and that the bot may view it, send messages and embed links there."
        return Finding("Channel", False, f"A card could not be {step}: {error.text}. {remedy}")
    return Finding("Channel", True, "a card was posted, edited and deleted")
