"""Buttons and menus. Each carries all it needs in its id, so it works after any restart."""

from collections.abc import Sequence
from math import ceil

import discord
from discord import ButtonStyle

Control = discord.ui.Button[discord.ui.View] | discord.ui.Select[discord.ui.View]

_NAMESPACE = "wordspar"
_MENU_SIZE = 25


def button(
    label: str, action: str, *arguments: object, style: ButtonStyle = ButtonStyle.secondary
) -> Control:
    return discord.ui.Button(label=label, style=style, custom_id=_id(action, *arguments))


def main_button(label: str, action: str, *arguments: object) -> Control:
    return button(label, action, *arguments, style=ButtonStyle.primary)


def danger_button(label: str, action: str, *arguments: object) -> Control:
    return button(label, action, *arguments, style=ButtonStyle.danger)


def word_menus(label: str, action: str, match_id: int, words: Sequence[str]) -> list[Control]:
    """As few menus as will hold the words, evenly filled."""
    size = ceil(len(words) / ceil(len(words) / _MENU_SIZE))
    parts = [words[start : start + size] for start in range(0, len(words), size)]
    return [
        discord.ui.Select(
            # The number after the # only keeps the ids of one message apart.
            custom_id=f"{_id(action, match_id)}#{number}",
            placeholder=f"{label}: {part[0]} – {part[-1]}" if len(parts) > 1 else label,
            options=[discord.SelectOption(label=word) for word in part],
        )
        for number, part in enumerate(parts)
    ]


def table_buttons(match_id: int, *, hints: bool) -> list[Control]:
    hint = [button("Hint", "hint", match_id)] if hints else []
    return [*hint, button("Resign", "resign", match_id)]


def result_buttons(again: str, action: str, match_id: int) -> list[Control]:
    return [main_button(again, action, match_id), button("Review", "review", match_id)]


def read_id(custom_id: str) -> tuple[str, list[str]]:
    """Split a control's id into its action and that action's arguments."""
    action, *arguments = custom_id.removeprefix(f"{_NAMESPACE}:").partition("#")[0].split(":")
    return action, arguments


def _id(*parts: object) -> str:
    # Ids live on in old messages: an action keeps its name and its arguments for good.
    return ":".join(map(str, (_NAMESPACE, *parts)))
