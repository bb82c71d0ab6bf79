"""What `!wordlist` does: show, upload or remove a server's own list."""

import discord

from bot.client import Wordspar
from bot.hosts.secret.own_words import MOST_BYTES, OwnWords
from bot.refusal import Refusal
from cogs.admin import word_list_cards
from cogs.chat.arguments import read_options
from cogs.chat.call import Action, Call
from cogs.chat.reply import Reply
from cogs.chat.text import name

LIST_ACTIONS = ("show", "upload", "remove")


class WordLists:
    def __init__(self, bot: Wordspar) -> None:
        self._words = OwnWords(bot.database)
        self.controls: dict[str, Action] = {}

    async def answer(self, call: Call, text: str, file: discord.Attachment | None) -> Reply:
        actor = call.actor
        actor.require_manager()
        (action,) = read_options(text, LIST_ACTIONS)
        if action == "remove":
            await self._words.remove(actor)
            return Reply(f"{name(actor.name)} removed the list. `!secret` uses my own words again.")
        if action == "show" or not (action or file):
            return word_list_cards.current(await self._words.read(actor))
        if not file:
            raise Refusal("Attach a text file of words to `!wordlist upload`.")
        if file.size > MOST_BYTES:
            raise Refusal(f"That file has {file.size:,} bytes. Cut it to 1 MiB at most.")
        await call.take_time()
        try:
            data = await file.read()
        except discord.HTTPException:
            raise Refusal("Discord would not hand me that file. Attach it again.") from None
        return word_list_cards.uploaded(await self._words.upload(actor, data))
