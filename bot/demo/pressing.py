"""Buttons and menus, used by name from a terminal."""

import discord
import simcord

from bot.demo import screen
from bot.demo.server import Server
from bot.refusal import Refusal


async def use_control(server: Server, member: simcord.MemberActor, name: str, words: str) -> None:
    """Use the newest control of that name which the member can see. Words are for a menu."""
    offered: list[str] = []
    for message in reversed(server.channel.history(viewer=member)):
        for control in _named(message, name.strip().lower()):
            if isinstance(control, discord.Button):
                if not words and not offered:
                    await member.click(message, custom_id=control.custom_id)
                    return
            elif values := _choices(control, words.lower()):
                await member.select(message, values, custom_id=control.custom_id)
                return
            else:
                offered += [option.label for option in control.options]
        if offered:
            raise Refusal(f"Add your choice after [{name}], from: {', '.join(offered)}.")
    raise Refusal(f"There is no such {'menu' if words else 'button'} that this member can see.")


def _named(message: discord.Message, name: str) -> list[screen.Control]:
    """A whole label comes before a beginning, so that [plan] does not press [planet]."""
    labelled = [(screen.label(control).lower(), control) for control in screen.controls(message)]
    return (
        [control for label, control in labelled if label == name]
        or [control for label, control in labelled if label.startswith(name)]
        or [control for label, control in labelled if name in label.split()]
    )


def _choices(menu: discord.SelectMenu, words: str) -> list[str]:
    """The values that the words name, if the menu has them all."""
    values = {key.lower(): each.value for each in menu.options for key in (each.value, each.label)}
    named = [words] if words in values else words.replace(",", " ").split()
    return [values[word] for word in named] if values.keys() >= set(named) else []
