"""Requests that take several steps, which tests of more than one feature make."""

import json

from bot.demo.simcord_internals import guild_create_payload


async def export(w, member):
    return json.loads(await (await w.slash(member, "mydata")).message.attachments[0].read())


async def forget(w, member):
    return await w.click(member, await w.say(member, "!forgetme"), "Erase my data")


async def pick(w, member, panel, setting, choice, menu=0):
    """Choose a value, a channel or a role in one of a setting's menus."""
    custom_id = f"wordspar:setting-menu:{setting}:{menu}"
    return w.outcome(await member.select(panel.message, [choice], custom_id=custom_id), panel)


async def arrive(w):
    """The gateway tells of the bot's arrival in a server that has channels."""
    whole = guild_create_payload(w.env.backend, w.env.backend.get_guild(w.guild.id))
    w.env.backend.emit("GUILD_CREATE", {k: v for k, v in whole.items() if k != "unavailable"})
    await w.env.settle()
