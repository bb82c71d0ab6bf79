"""The commands that serve whichever game the caller is in."""

from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.catalogues import speaking
from bot.client import Wordspar
from bot.language import N_, _
from bot.refusal import Refusal
from bot.services.config_values import read_switch
from bot.services.matches import UNSENT_HINT
from bot.services.privacy import Privacy
from bot.services.seating import NoGame, live_seat
from bot.store import cards
from bot.store.records import NO_SERVER, Audience
from bot.store.timers import Timer
from cogs.chat.arguments import Member, choices, suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, respond
from cogs.chat.clock import now
from cogs.chat.controls import danger_button, main_button
from cogs.chat.feature import Feature
from cogs.chat.game import as_card, ask, card_of, game_of, games, review_in_private
from cogs.chat.registry import add_feature
from cogs.chat.reply import Place, Reply, Tone
from cogs.chat.text import lines, name
from cogs.delivery.alarms import Alarm
from cogs.delivery.topic import Topic


class AnyGame(commands.Cog, name=N_("In any game")):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._matches = bot.matches
        self._privacy = Privacy(bot.database, bot.matches)
        self.topics = {cards.MATCH: Topic(self._draw, follows=True)}
        self.alarms: dict[str, Alarm] = {UNSENT_HINT: lambda at, now: self._matches.refund_hint(at)}
        self.controls: dict[str, Action] = {
            "board": self._board,
            "hint": self._offer_hint,
            "take-hint": self._take_hint,
            "resign": self._offer_resignation,
            "confirm-resign": self._resign,
            "review": self._review_from_button,
            "share": self._share_review,
            "notify": self._notify,
        }

    @command(usage="[left|solver]")
    @app_commands.describe(kind=N_("`left` lists the words that fit; or name a solver"))
    async def hint(self, ctx: Context, *, kind: str = "") -> None:
        """Get the best move, at a cost

        `!hint left` lists the words that still fit. `!help scoring` gives the cost. `/hint` is
        private, and lists the solvers that you can ask by name.
        """
        await respond(ctx, self._hint, kind)

    @hint.autocomplete("kind")
    async def _hint_kinds(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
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

    @command(usage="[@member]")
    @app_commands.describe(member=N_("Leave empty for your own"))
    async def review(self, ctx: Context, *, member: Member = None) -> None:
        """Learn from your last game, or a member's"""
        await respond(ctx, self._review, member)

    @command(usage="[on|off]", extras={"server_only": True})
    @app_commands.describe(mentions=N_("Whether I mention you when it is your turn"))
    @app_commands.choices(mentions=choices(["on", "off"]))
    async def notify(self, ctx: Context, *, mentions: str = "") -> None:
        """Turn reminders of your turn on or off"""
        await respond(ctx, self._notify, mentions)

    async def _draw(self, key: str) -> Reply | None:
        if not (match := await self._matches.by_id(int(key))):
            return None
        match = replace(match, deadline=match.deadline_if_shown(now()))
        config = self._bot.configs[match.server_id]
        with speaking(match.language if match.server_id in NO_SERVER else config.language):
            return as_card(game_of(self._bot, match).show(match), match)

    async def _board(self, call: Call, match_id: str = "") -> Reply:
        match = await self._matches.live(call.actor, _number(match_id))
        # A private message cannot become a public card, which must come to the bottom instead.
        apart = call.from_private_message and match.audience is not Audience.PLAYER
        place = Place.KEEP if apart else Place.REPLACE
        return await card_of(call, await self._matches.recall(match), place)

    async def _hint(self, call: Call, text: str, match_id: str = "") -> Reply:
        actor = call.actor
        match, seat = await self._matches.hintable(actor, _number(match_id))
        game = game_of(self._bot, match)
        cost = game.hint_cost(match, seat)
        if match.audience is Audience.PLAYER and actor.overheard:
            raise Refusal(_("Your round is private, so that cost nothing. Use `/hint`."))
        if not await call.take_time(private=True):
            raise Refusal(_("I was too slow to answer, so that cost nothing. Ask again."))
        advice = await game.hint(actor, match, seat, text)
        if isinstance(advice, str):
            advice = Reply(f"{name(actor.name)}, {advice}")
        match, pledge = await self._matches.pledge_hint(actor, match)
        if call.typed:
            card = await card_of(call, match)
            controls = [*card.controls, *advice.controls]
            reply = replace(card, advice=lines(advice.text, f"*{cost}*"), controls=controls)
        else:
            about = self._matches.mode_of(match).card_for(match, actor.user_id)
            reply = replace(
                advice, title=_("Hint"), tone=Tone.PLAY, footer=cost, private=True, about=about
            )
        on_sent = pledge and partial(self._settle_hint, pledge)
        return replace(reply, position=match.position, on_sent=on_sent)

    async def _settle_hint(self, pledge: Timer, arrived: bool) -> None:
        await (self._matches.keep_hint if arrived else self._matches.refund_hint)(pledge)

    async def _offer_hint(self, call: Call, match_id: str) -> Reply:
        match, seat = await self._matches.hintable(call.actor, int(match_id))
        if (match.position, seat.number) in match.hints:
            return await self._hint(call, "", match_id)
        question = " ".join([_("Take a hint?"), game_of(self._bot, match).hint_cost(match, seat)])
        return ask(call, match, question, main_button(_("Take the hint"), "take-hint", match_id))

    async def _take_hint(self, call: Call, match_id: str) -> Reply:
        return replace(await self._hint(call, "", match_id), place=Place.REPLACE)

    async def _offer_resignation(self, call: Call, match_id: str) -> Reply:
        match = await self._matches.live(call.actor, int(match_id))
        question = self._matches.mode_of(match).resigning(match, live_seat(match, call.actor))
        yes = danger_button(_("Yes, resign"), "confirm-resign", match_id)
        return ask(call, match, question, yes)

    async def _resign(self, call: Call, match_id: str = "") -> Reply:
        try:
            match = await self._matches.resign(call.actor, _number(match_id))
        except NoGame:
            if event := await self._matches.leave_event(call.actor):
                return await call.card(event)
            raise
        if not match.ending:
            left = _(
                "{player} has left the game. The others play on.", player=name(call.actor.name)
            )
            return Reply(left, place=Place.REMOVE)
        return await card_of(call, match)

    async def _review(self, call: Call, text: str | None) -> Reply:
        call.actor.require_game_channel()
        member = call.only_member(text)
        if member and member.id != call.actor.user_id:
            match = await self._matches.last_of(call.actor, member.id)
        else:
            match = await self._matches.finished(call.actor)
        return await game_of(self._bot, match).review(call, match)

    async def _review_from_button(self, call: Call, match_id: str) -> Reply:
        return await review_in_private(
            call, await self._matches.reviewable(call.actor, int(match_id))
        )

    async def _share_review(self, call: Call, match_id: str) -> Reply:
        call.actor.require_game_channel()
        match = await self._matches.reviewable(call.actor, int(match_id))
        if not await self._matches.reveals(call.actor, match):
            raise Refusal(
                _("That review would spoil the game for others. Share it once it is over.")
            )
        review = await game_of(self._bot, match).review(call, match)
        return replace(review, private=False, stand_in=None, place=Place.REMOVE)

    async def _notify(self, call: Call, text: str) -> Reply:
        if text.strip():
            await self._privacy.set_notify(call.actor, read_switch(text))
        if await self._privacy.notifies(call.actor):
            state = N_(
                "{player}, I mention you when your turn is waiting. `!notify off` stops that."
            )
        else:
            state = N_("{player}, I do not mention you on your turn. `!notify on` starts that.")
        return Reply(_(state, player=name(call.actor.name)), private=True)


def _number(match_id: str) -> int | None:
    """A control names its match. A command does not."""
    return int(match_id) if match_id else None


async def setup(bot: Wordspar) -> None:
    cog = AnyGame(bot)
    await add_feature(
        bot, Feature(cog, controls=cog.controls, topics=cog.topics, alarms=cog.alarms)
    )
