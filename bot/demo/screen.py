"""The bot's messages as a terminal can show them."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

import discord

from bot.demo.server import Server

Control = discord.Button | discord.SelectMenu
# For a letter, a matched letter and a count: bold white on grey, underlined on green, and on blue.
_TILE_COLOURS = {"l": "1;97;100", "m": "1;4;97;42", "n": "1;97;44"}


def show_news(server: Server, shown: dict[int, str]) -> bool:
    """Print what is new since `shown`, and say if anything was. An edit shows what it added."""
    news = False
    for message, viewer in _messages(server):
        labels = dict.fromkeys(f"[{label(c).partition(': ')[0]}]" for c in controls(message))
        text = f"{_plain(server, message)}\n{' '.join(labels)}".strip()
        before, shown[message.id] = shown.get(message.id, ""), text
        old = _passages(before)
        fresh = "\n".join(
            passage for passage in _passages(text) if not before or passage not in old
        )
        if fresh.strip():
            news = True
            notes = []
            if message.flags.ephemeral:
                notes.append(f"private to {viewer}")
            if before:
                notes.append("edited")
            heading = f"Wordspar ({', '.join(notes)}):" if notes else "Wordspar:"
            print(heading, *(f"  {line}".rstrip() for line in fresh.splitlines()), sep="\n")
    return news


def controls(message: discord.Message) -> list[Control]:
    """Return the controls that can be used."""
    every = (part for part in _parts(message.components) if isinstance(part, Control))
    return [control for control in every if control.custom_id and not control.disabled]


def label(control: Control) -> str:
    if isinstance(control, discord.Button):
        return control.label or str(control.emoji)
    return control.placeholder or "Menu"


def _parts(components: Iterable[object]) -> Iterator[object]:
    """Components, and all that is nested in them."""
    for part in components:
        yield part
        yield from _parts(getattr(part, "children", ()))
        if isinstance(part, discord.SectionComponent):
            yield part.accessory


def _messages(server: Server) -> list[tuple[discord.Message, str]]:
    """Return the bot's messages, each with a member who can see it."""
    seen = {
        message.id: (message, name.title())
        for name, member in server.members.items()
        for message in server.channel.history(viewer=member)
        if message.author.bot
    }
    return [seen[key] for key in sorted(seen)]


def _passages(text: str) -> list[str]:
    """Split a text into lines, but keep each code block whole."""
    return re.findall(r"(?m)^```(?s:.*?)```.*$|^.*$", text)


def _plain(server: Server, message: discord.Message) -> str:
    texts = (part for part in _parts(message.components) if isinstance(part, discord.TextDisplay))
    parts = [message.content, *(text.content for text in texts)]
    for embed in message.embeds:
        sections = (f"\n{field.name}\n{field.value}" for field in embed.fields)
        parts += [embed.title or "", embed.description or "", *sections, embed.footer.text or ""]
    parts += [f"({file.filename}: {file.description or 'a file'})" for file in message.attachments]
    text = "\n".join(filter(None, parts))
    for typed, mention in server.mentions.items():
        text = text.replace(mention, typed)
    written = message.edited_at or message.created_at
    text = re.sub(r"<t:(\d+)(?::(\w))?>", lambda at: _moment(int(at[1]), at[2], written), text)
    text = re.sub(r"<:([lmn])_(\w+):\d+>", lambda tile: _tile(tile[1], tile[2]), text)
    text = re.sub(r"(?<!\\)__(.+?)__", r">\1", text)  # The ladder's last word.
    return re.sub(r"(?m)\*\*|\|\||^-# |\\(?=\W|_)", "", text)


def _tile(kind: str, name: str) -> str:
    """Show a tile in colour or, where that is not wanted, with a matched letter in capitals."""
    character = name if len(name) == 1 else chr(int(name, 16))
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return {"l": f"{character} ", "m": f"{character.upper()} ", "n": f"({character})"}[kind]
    capital = character if character == "ß" else character.upper()
    return f"\x1b[{_TILE_COLOURS[kind]}m {capital} \x1b[0m"


def _moment(timestamp: int, style: str | None, written: datetime) -> str:
    if style != "R":
        form = "%H:%M UTC" if style in ("t", "T") else "%Y-%m-%d %H:%M UTC"
        return datetime.fromtimestamp(timestamp, UTC).strftime(form)
    ahead = timestamp - int(written.timestamp())
    seconds = abs(ahead)
    if seconds < 120:
        span = f"{seconds} s"
    elif seconds < 7200:
        span = f"{round(seconds / 60)} min"
    else:
        span = f"{round(seconds / 3600)} hours"
    return f"in {span}" if ahead >= 0 else f"{span} ago"
