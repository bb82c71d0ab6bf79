"""`!mydata` and `!forgetme`."""

import asyncio
import gzip
import json
from io import BytesIO

from bot.client import Wordspar
from bot.framework import Cog, Context, command, control
from bot.refusal import Refusal
from bot.text.language import N_, _, ngettext
from bot.ui import (
    Answer,
    Attachment,
    Content,
    Reply,
    bold_name,
    cancel_button,
    danger_button,
    main_button,
)

# A longer export is sent compressed, as it is built. That bounds its memory, and fits an upload.
_MOST_PLAIN_BYTES = 2 * 1024 * 1024
_EXPORTS_AT_ONCE = 2


class PrivacyCog(Cog):
    """Lets a member download or erase all that the bot keeps about them."""

    category = N_("Your data")

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._exporting: set[int] = set()
        self._exports = asyncio.Semaphore(_EXPORTS_AT_ONCE)

    @command()
    @control("mydata")
    async def mydata(self, ctx: Context) -> Reply:
        """Get your data, privately"""
        offer = N_("{player}, press the button. Only you will see your data.")
        get_it = main_button(_("Get my data"), "mydata")
        fallback = Answer(Content(_(offer, player=bold_name(ctx.name)), controls=[get_it]))
        if ctx.typed_in_public:
            return fallback
        if ctx.user_id in self._exporting:
            raise Refusal(
                _("Your data is on its way. Wait for that copy before asking for another.")
            )
        self._exporting.add(ctx.user_id)
        try:
            await ctx.defer(private=True)
            async with self._exports:
                file, games = await self._write_file(ctx)
        finally:
            self._exporting.remove(ctx.user_id)
        text = ngettext(
            "Here is what I keep about you: {count} game. `!forgetme` erases it.",
            "Here is what I keep about you: {count} games. `!forgetme` erases it.",
            games,
        )
        return Answer(Content(text, attachment=file), private=True, public_fallback=fallback)

    async def _write_file(self, ctx: Context) -> tuple[Attachment, int]:
        """Return the member's data as JSON with a game to a line, and the number of games."""
        head = json.dumps({**await self.bot.privacy.export(ctx), "games": []}, ensure_ascii=False)
        packed, games = BytesIO(), 0
        with gzip.GzipFile("wordspar.json", "wb", compresslevel=4, fileobj=packed) as file:
            file.write(head.removesuffix("]}").encode())
            async for game in self.bot.privacy.export_games(ctx):
                separator = ",\n" if games else "\n"
                file.write((separator + json.dumps(game, ensure_ascii=False)).encode())
                games += 1
            file.write(b"\n]}\n")
            size = file.tell()
        if size > _MOST_PLAIN_BYTES:
            return Attachment("wordspar.json.gz", packed.getvalue()), games
        return Attachment("wordspar.json", gzip.decompress(packed.getvalue())), games

    @command()
    async def forgetme(self, ctx: Context) -> Reply:
        """Erase your data"""
        question = _(
            "{player}, erase your games, scores, ratings and streaks in every "
            "server? Any live game is resigned. This cannot be undone.",
            player=bold_name(ctx.name),
        )
        yes = danger_button(_("Erase my data"), "forgetme", ctx.user_id)
        return Answer(Content(question, controls=[yes, cancel_button(ctx.user_id)]), private=True)

    @control("forgetme")
    async def erase(self, ctx: Context, owner_id: int) -> Reply:
        if owner_id != ctx.user_id:
            raise Refusal(_("That button is someone else's. `!forgetme` gives you your own."))
        ctx.require_recent("forgetme")
        await ctx.defer()
        await self.bot.privacy.erase(ctx.user_id, ctx.now)
        return ctx.in_place(Content(_("Your data is erased. Playing again starts a new record.")))


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(PrivacyCog(bot))
