"""Buttons and menus. Each carries all that it needs in its id, so it works after any restart.

An id reads `wordspar:action:argument…#anything^digest~card kind~card key~position`. The action
names a `@control` handler. What follows the # keeps ids apart in a message, and holds the `Stamp`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import discord
from discord import ButtonStyle
from discord.ui import Button, ChannelSelect, RoleSelect, Select, View

from bot.db.cards import CardId
from bot.db.keys import format_value
from bot.db.records import Match
from bot.text.language import _

Control = Button[View] | Select[View] | ChannelSelect[View] | RoleSelect[View]

_NAMESPACE = "wordspar"
_MENU_SIZE = 25
_LAST_ROW = 4
# Three words fit across a phone.
_WORDS_ACROSS = 3
MOST_WORD_BUTTONS = _WORDS_ACROSS * _LAST_ROW


class Stamp(NamedTuple):
    """The card and position that a control's message showed. Ids of early releases have none."""

    card: CardId | None = None
    position: int | None = None
    digest: str = ""
    """The match's, in that position."""


def button(
    label: str, action: str, *arguments: object, style: ButtonStyle = ButtonStyle.secondary
) -> Control:
    """Make a button that calls the `@control` handler of an action, with these arguments."""
    return discord.ui.Button(label=label, style=style, custom_id=control_id(action, *arguments))


def main_button(label: str, action: str, *arguments: object) -> Control:
    return button(label, action, *arguments, style=ButtonStyle.primary)


def danger_button(label: str, action: str, *arguments: object) -> Control:
    return button(label, action, *arguments, style=ButtonStyle.danger)


def menu(label: str, options: Mapping[str, str], action: str, *arguments: object) -> Control:
    """Make a menu of values and their labels. The chosen value is the handler's last argument."""
    listed = [discord.SelectOption(label=text, value=value) for value, text in options.items()]
    return discord.ui.Select(
        custom_id=control_id(action, *arguments), placeholder=label, options=listed
    )


def word_controls(label: str, action: str, match_id: int, words: Sequence[str]) -> list[Control]:
    """Make a button for each word if they are few, so that one tap is a move, or else menus."""
    if len(words) > MOST_WORD_BUTTONS:
        return word_menus(label, action, match_id, words)
    buttons = [main_button(word, action, match_id, word) for word in words]
    for place, control in enumerate(buttons):
        control.row = place // _WORDS_ACROSS
    return buttons


def word_menus(
    label: str, action: str, match_id: int, words: Sequence[str], most: int = 1
) -> list[Control]:
    """Make as few menus as will hold the words, evenly filled."""
    size = ceil(len(words) / ceil(len(words) / _MENU_SIZE))
    parts = [words[start : start + size] for start in range(0, len(words), size)]
    return [
        discord.ui.Select(
            # The number after the # only keeps the ids of one message apart.
            custom_id=f"{control_id(action, match_id)}#{number}",
            placeholder=f"{label}: {part[0]} – {part[-1]}" if len(parts) > 1 else label,
            options=list(map(_word_option, part)),
            max_values=most,
        )
        for number, part in enumerate(parts)
    ]


@lru_cache(maxsize=4096)
def _word_option(word: str) -> discord.SelectOption:
    return discord.SelectOption(label=word)


def game_buttons(match_id: int, *, hints: bool, more: Sequence[Control] = ()) -> list[Control]:
    """Make Hint and Resign, on a row where they cannot slide under a thumb aimed at a move."""
    hint = [button(_("Hint"), "hint", match_id)] if hints else []
    buttons = [*hint, button(_("Resign"), "resign", match_id), *more]
    for control in buttons:
        control.row = _LAST_ROW
    return buttons


def advised_button(label: str, action: str, match_id: int, words: Sequence[str]) -> Control:
    """Make a button for the move that a hint names, which the card may not offer in one tap."""
    control = main_button(label, action, match_id, *words)
    # Under a typed hint it shares a message with the word's own button, and ids must differ.
    control.custom_id, control.row = f"{control.custom_id}#hint", _LAST_ROW
    return control


def cancel_button(user_id: int) -> Control:
    return button(_("Cancel"), "cancel", user_id)


def busy_buttons(match: Match) -> list[Control]:
    """Make the buttons for a member who must first be done with this match."""
    show = main_button(_("Show that game"), "board", match.id)
    return [show] if match.waiting else [show, button(_("Resign it"), "resign", match.id)]


def read_id(custom_id: str) -> tuple[str, list[str]]:
    """Split a control's id into its action and that action's arguments."""
    action, *arguments = custom_id.removeprefix(f"{_NAMESPACE}:").partition("#")[0].split(":")
    return action, arguments


def stamp(controls: Iterable[Control], shown: Stamp) -> None:
    """Write into each control's id which card and position its message shows."""
    kind, key = shown.card or ("", "")
    position = "" if shown.position is None else shown.position
    for control in controls:
        unstamped = re.split("[~^]", control.custom_id or "")[0]
        if "#" not in unstamped:
            unstamped += "#"
        control.custom_id = f"{unstamped}^{shown.digest}~{kind}~{key}~{position}"


def read_stamp(custom_id: str) -> Stamp:
    if found := re.search(r"(?:\^(\w*))?~([^~]*)~([^~]*)~([0-9]{0,9})$", custom_id):
        digest, kind, key, position = found.groups("")
        card = CardId(kind, key) if kind else None
        return Stamp(card, int(position) if position else None, digest)
    return Stamp()


def control_id(*parts: object) -> str:
    # Ids live on in old messages: an action keeps its name and its arguments for good.
    return ":".join(map(format_value, (_NAMESPACE, *parts)))
