"""`!mydata` and `!forgetme`."""

import gzip
import json

from discord.ext import commands

from bot.client import Wordspar
from bot.hosts.privacy import Privacy
from bot.phrases import count
from bot.refusal import Refusal
from cogs.chat.call import Action, Call, Context, command, respond
from cogs.chat.controls import danger_button, main_button
from cogs.chat.game import game_of
from cogs.chat.reply import Attachment, Place, Reply
from cogs.chat.sending import announce
from cogs.chat.text import name

_LARGEST_UPLOAD = 8 * 1024 * 1024


class YourData(commands.Cog, name="Your data"):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._privacy = Privacy(bot.database, bot.table)
        self.controls: dict[str, Action] = {"mydata": self._export, "forgetme": self._forget}

    @command()
    async def mydata(self, ctx: Context) -> None:
        """Get your data, privately"""
        await respond(ctx, self._export)

    @command()
    async def forgetme(self, ctx: Context) -> None:
        """Erase your data"""
        await respond(ctx, self._offer_to_forget)

    async def _export(self, call: Call) -> Reply:
        offer = Reply(
            f"{name(call.actor.name)}, press the button. Only you will see your data.",
            controls=[main_button("Get my data", "mydata")],
        )
        if call.actor.overheard:
            return offer
        await call.take_time(private=True)
        export = await self._privacy.export(call.actor)
        file = Attachment(
            "wordspar.json", json.dumps(export, ensure_ascii=False, indent=1).encode()
        )
        if len(file.data) > _LARGEST_UPLOAD:
            file = Attachment("wordspar.json.gz", gzip.compress(file.data, compresslevel=1))
        text = (
            f"Here is all that I keep about you: {count(len(export['games']), 'game')}. "
            "`!forgetme` erases it."
        )
        return Reply(text, attachment=file, private=True, stand_in=offer)

    async def _offer_to_forget(self, call: Call) -> Reply:
        return Reply(
            f"{name(call.actor.name)}, erase your games, scores, ratings and streaks in every "
            "server? Any live game is resigned. This cannot be undone.",
            controls=[danger_button("Erase my data", "forgetme", call.actor.user_id)],
            private=True,
        )

    async def _forget(self, call: Call, owner: str) -> Reply:
        if int(owner) != call.actor.user_id:
            raise Refusal("That button is someone else's. `!forgetme` gives you your own.")
        await call.take_time()
        for match in await self._privacy.forget(call.actor):
            await announce(self._bot, match, game_of(self._bot, match).show(match))
        text = "Your data is erased. Playing again starts a new record."
        return Reply(text, place=Place.REPLACE, private=call.from_private_message)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(YourData(bot))
