"""`!wordlist`, which shows, uploads or removes a server's own list."""

from typing import Annotated

import discord
from discord import app_commands

from bot.client import Wordspar
from bot.db.transaction import Transaction
from bot.framework import Cog, Context, OneOf, command, control
from bot.refusal import Refusal
from bot.text.language import N_, _, number
from bot.ui import Answer, Content, Origin, Reply, bold_name
from cogs.secret.wordlists import cards, store
from cogs.secret.wordlists.service import MOST_BYTES, WordListService


class WordListCog(Cog):
    """Lets a manager give a server its own words for guess the secret."""

    category = N_("For managers")
    server_only = True

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._service = WordListService(bot.database, bot.workers.background)

    @command(usage="[show|upload|remove]", requires=[Context.require_manager])
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(file="A text file of words, to upload", action="What to do")
    async def wordlist(
        self,
        ctx: Context,
        file: discord.Attachment | None = None,
        *,
        action: Annotated[str, OneOf(["show", "upload", "remove"])] = "",
    ) -> Reply:
        """Use your own words

        Attach a UTF-8 text file with one word to a line, or a CSV table, of 1 MiB at most. It
        needs 16 or more words of one length, from 2 to 16 letters of any alphabet.

        Titles and phrases are dropped, and I say which. If the file can be read in several ways,
        you choose one. Undo brings the old list back.
        """
        if action == "remove":
            await self._service.remove(ctx)
            removed = N_("{name} removed the list. `!secret` uses my own words again.")
            return Content(_(removed, name=bold_name(ctx.name)))
        if action == "show" or not (action or file):
            return cards.current(await self._service.read(ctx))
        if not file:
            raise Refusal(_("Attach a text file of words to `!wordlist upload`."))
        if file.size > MOST_BYTES:
            size = number(file.size)
            raise Refusal(_("That file has {size} bytes. Cut it to 1 MiB at most.", size=size))
        await ctx.defer()
        try:
            uploaded = await file.read()
        except discord.HTTPException:
            raise Refusal(_("Discord would not hand me that file. Attach it again.")) from None
        return cards.outcome(await self._service.upload(ctx, uploaded))

    @control(cards.CHOOSE_READING)
    async def choose_reading(self, ctx: Context, upload_id: int, place: int) -> Reply:
        ctx.require_manager()
        await ctx.defer()
        upload = await self._service.choose(ctx, upload_id, place)
        return Answer(cards.outcome(upload), origin=Origin.REPLACE)

    @control(cards.READ_AGAIN)
    async def offer_every_reading(self, ctx: Context, upload_id: int) -> Reply:
        ctx.require_manager()
        await ctx.defer()
        upload = await self._service.every_reading(ctx, upload_id)
        return Answer(cards.readings(upload, every=True), origin=Origin.REPLACE)

    @control(cards.UNDO)
    async def undo(self, ctx: Context, upload_id: int) -> Reply:
        words = await self._service.undo(ctx, upload_id)
        return Answer(cards.undone(words, upload_id), origin=Origin.REPLACE)

    async def delete_expired(self, tx: Transaction, now: int) -> None:
        await store.delete_old_uploads(tx, now)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(WordListCog(bot))
