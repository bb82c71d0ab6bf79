"""The bot's messages as a terminal can show them."""

import re

import discord

from bot.demo.server import Server

Control = discord.Button | discord.SelectMenu


def show_news(server: Server, shown: dict[int, str]) -> bool:
    """Print the messages that are new or reworded since `shown`, and say if there were any."""
    news = False
    for message in _messages(server):
        text = _plain(server, message)
        if shown.get(message.id) != text:
            shown[message.id], news = text, True
            labels = dict.fromkeys(f"[{label(c).partition(':')[0]}]" for c in controls(message))
            heading = "Wordspar (private)" if message.flags.ephemeral else "Wordspar"
            body = "\n".join(filter(None, [text, " ".join(labels)]))
            print(f"{heading}:", *(f"  {line}".rstrip() for line in body.splitlines()), sep="\n")
    return news


def controls(message: discord.Message) -> list[Control]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [child for row in rows for child in row.children if isinstance(child, Control)]


def label(control: Control) -> str:
    return (control.label if isinstance(control, discord.Button) else control.placeholder) or ""


def _messages(server: Server) -> list[discord.Message]:
    seen = {
        message.id: message
        for member in server.members.values()
        for message in server.channel.history(viewer=member)
        if message.author.bot
    }
    return [seen[key] for key in sorted(seen)]


def _plain(server: Server, message: discord.Message) -> str:
    parts = [message.content]
    for embed in message.embeds:
        sections = (f"\n{field.name}\n{field.value}" for field in embed.fields)
        parts += [embed.title or "", embed.description or "", *sections, embed.footer.text or ""]
    parts += [f"({file.filename}: {file.description or 'a file'})" for file in message.attachments]
    text = "\n".join(filter(None, parts))
    for member in server.members.values():
        text = text.replace(member.mention, f"@{member.name}")
    written = (message.edited_at or message.created_at).timestamp()
    text = text.replace(server.channel.mention, f"#{server.channel.name}")
    text = re.sub(r"<t:(\d+):R>", lambda at: _due(int(at[1]) - written), text)
    return re.sub(r"(?m)\*\*|^-# |\\(?=\W|_)", "", text)


def _due(seconds: float) -> str:
    minutes = round(seconds / 60)
    return f"in {minutes} min" if minutes < 120 else f"in {round(minutes / 60)} hours"
