"""The commands that serve whichever game the caller is in."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.hosts.seating import live_seat
from bot.refusal import Refusal
from cogs.chat.arguments import suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, respond
from cogs.chat.controls import danger_button, main_button
from cogs.chat.game import game_of, games
from cogs.chat.reply import Place, Reply, Tone
from cogs.chat.text import name


class AnyGame(commands.Cog, name="In any game"):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._table = bot.table
        self.controls: dict[str, Action] = {
            "board": self._board,
            "hint": self._offer_hint,
            "take-hint": self._take_hint,
            "resign": self._offer_resignation,
            "confirm-resign": self._resign,
            "review": self._review,
        }

    @command(usage="[left|solver]")
    @app_commands.describe(kind="`left` lists the words that fit; or name a solver")
    async def hint(self, ctx: Context, *, kind: str = "") -> None:
        """Get the best move, at a cost

        `!hint left` lists the words that still fit. `!help scoring` gives the cost. `/hint` is
        private, and lists the solvers that you can ask by name.
        """
        await respond(ctx, self._hint, kind)

    @hint.autocomplete("kind")
    async def _hint_kinds(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        known = (option for game in games(self._bot).values() for option in game.hint_options)
        return suggestions(known, typed)

    @command()
    async def board(self, ctx: Context) -> None:
        """Show your game again"""
        await respond(ctx, self._board)

    @command()
    async def resign(self, ctx: Context) -> None:
        """End your game as a loss"""
        await respond(ctx, self._resign)

    @command()
    async def review(self, ctx: Context) -> None:
        """Learn from your last game"""
        await respond(ctx, self._review)

    async def _board(self, call: Call, match_id: str = "") -> Reply:
        match = await self._table.live(call.actor, _number(match_id))
        return replace(game_of(self._bot, match).show(match), place=Place.REPLACE)

    async def _hint(self, call: Call, text: str, match_id: str = "") -> Reply:
        match, seat = await self._table.hintable(call.actor, _number(match_id))
        game = game_of(self._bot, match)
        cost = game.hint_cost(match, seat)
        if not await call.take_time(private=True):
            raise Refusal("I was too slow to answer, so that cost nothing. Ask again.")
        advice = await game.hint(call.actor, match, seat, text)
        await self._table.charge_hint(call.actor, match)
        text = f"{name(call.actor.name)}, {advice}"
        return Reply(text, "Hint", Tone.PLAY, footer=cost, private=True)

    async def _offer_hint(self, call: Call, match_id: str) -> Reply:
        match, seat = await self._table.hintable(call.actor, int(match_id))
        if match.hinted(seat.number):
            return await self._hint(call, "", match_id)
        cost = game_of(self._bot, match).hint_cost(match, seat)
        controls = [main_button("Take the hint", "take-hint", match_id)]
        return Reply(f"Take a hint? {cost}", controls=controls, private=True)

    async def _take_hint(self, call: Call, match_id: str) -> Reply:
        return replace(await self._hint(call, "", match_id), place=Place.REPLACE)

    async def _offer_resignation(self, call: Call, match_id: str) -> Reply:
        live_seat(await self._table.live(call.actor, int(match_id)), call.actor)
        controls = [danger_button("Yes, resign", "confirm-resign", match_id)]
        return Reply("Resign this game? It counts as a loss.", controls=controls, private=True)

    async def _resign(self, call: Call, match_id: str = "") -> Reply:
        match = await self._table.resign(call.actor, _number(match_id))
        if not match.ending:
            left = f"{name(call.actor.name)} has left the game. The others play on."
            return Reply(left, place=Place.RETIRE)
        return replace(game_of(self._bot, match).show(match), place=Place.REPLACE)

    async def _review(self, call: Call, match_id: str = "") -> Reply:
        call.actor.require_game_channel()
        match = await self._table.finished(call.actor, _number(match_id))
        return await game_of(self._bot, match).review(call, match)


def _number(match_id: str) -> int | None:
    """A control names its match. A command does not."""
    return int(match_id) if match_id else None


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(AnyGame(bot))
