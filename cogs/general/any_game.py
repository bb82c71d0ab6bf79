"""The commands that serve whichever game the member is in."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from discord import app_commands

from bot.client import Wordspar
from bot.clock import now
from bot.db.cards import MATCH_CARD
from bot.db.records import NO_SERVER, Audience, Hint, Match
from bot.db.timers import Timer
from bot.delivery.sending import Interaction
from bot.framework import Cog, Context, Converter, Member, command, control, live_card, on_timer
from bot.framework.choosing import MOVE_IN, ask_which
from bot.framework.options import choices, suggestions
from bot.matches import listing
from bot.matches.hints import REFUND_TIMER, ChargedHint
from bot.matches.seating import NoGame, SeveralGames, live_seat
from bot.refusal import Refusal
from bot.servers.settings import read_switch
from bot.text.catalogues import speaking
from bot.text.language import N_, _, ngettext
from bot.text.reading.options import read_options
from bot.ui import (
    Answer,
    CardAnswer,
    Content,
    LiveCard,
    Origin,
    Reply,
    Tone,
    bold_name,
    danger_button,
    lines,
    main_button,
)


class _Switch(Converter):
    """An option that is on or off."""

    @property
    def choices(self) -> list[app_commands.Choice[Any]]:
        return choices(["on", "off"])

    def take(self, ctx: Context, text: str) -> tuple[bool | None, str]:
        return (read_switch(text) if text else None), ""


class AnyGameCog(Cog):
    """Finds the member's match, and leaves what is particular to its `GameCog` and `Mode`."""

    category = N_("In any game")

    @live_card(MATCH_CARD)
    async def draw_match(self, match_id: int) -> LiveCard | None:
        if not (match := await self.bot.matches.by_id(match_id)):
            return None
        match = replace(match, deadline=match.deadline_if_shown(now()))
        language = self.bot.configs[match.server_id].language
        with speaking(match.language if match.server_id in NO_SERVER else language):
            return self.bot.registry.game_of(match).card(match)

    @command(usage="[left|solver]")
    @app_commands.describe(kind="`left` lists the words that fit; or name a solver")
    async def hint(self, ctx: Context, *, kind: str = "") -> Reply:
        """Get the best move, at a cost

        `!hint left` lists the words that still fit. `!help scoring` gives the cost. `/hint` is
        private, and lists the solvers that you can ask by name.
        """
        own = [each for each in await self.bot.matches.here(ctx) if each.is_played_by(ctx.user_id)]
        games = [match for match in own if not match.waiting] or own[:1]  # A challenge is no game.
        if not games:
            return await self._give_hint(ctx, None, kind)
        if len(games) == 1 and not await self._may_mean_event(ctx, games[0]):
            return await self._give_hint(ctx, games[0].id, kind)
        options = {each for game in self.bot.registry.games.values() for each in game.hint_options}
        (option,) = read_options(kind, sorted(options))
        return ask_which(ctx, _("Which game is the hint for?"), games, "hint", option or "")

    async def _may_mean_event(self, ctx: Context, only_game: Match) -> bool:
        """Say whether the member is also in the channel's event, between its games."""
        return not only_game.in_event and bool(await self.bot.matches.why_no_match(ctx))

    @hint.autocomplete("kind")
    async def suggest_hints(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        games = self.bot.registry.games.values()
        return suggestions((option for game in games for option in game.hint_options), typed)

    @control("hint")
    async def offer_hint(self, ctx: Context, match_id: int, kind: str = "") -> Reply:
        """Ask whether the member wants a hint, unless they have paid for this one already."""
        match, seat = await self.bot.hints.find_match(ctx, match_id)
        if Hint(match.position, seat.number) in match.hints:
            return await self._give_hint(ctx, match_id, kind)
        cost = self.bot.registry.game_of(match).hint_cost(match, seat)
        yes = main_button(_("Take the hint"), "take-hint", match_id, kind)
        return ctx.question(match, f"{_('Take a hint?')} {cost}", yes)

    @control("take-hint")
    async def take_hint(self, ctx: Context, match_id: int, kind: str = "") -> Reply:
        return replace(await self._give_hint(ctx, match_id, kind), origin=Origin.REPLACE)

    async def _give_hint(
        self, ctx: Context, match_id: int | None, kind: str = ""
    ) -> Answer | CardAnswer:
        match, seat = await self.bot.hints.find_match(ctx, match_id)
        game = self.bot.registry.game_of(match)
        cost = game.hint_cost(match, seat)
        if match.audience is Audience.PLAYER and ctx.typed_in_public:
            raise Refusal(_("Your round is private, so that cost nothing. Use `/hint`."))
        if not await ctx.defer(private=True):
            raise Refusal(_("I was too slow to answer, so that cost nothing. Ask again."))
        advice = await game.hint(ctx, match, seat, kind)
        match, refund_timer = await self.bot.hints.charge(ctx, match)
        on_sent = partial(self.bot.hints.settle, refund_timer) if refund_timer else None
        if ctx.typed:  # It cannot be private, so it goes on the card.
            advice = replace(advice, text=lines(advice.text, f"*{cost}*"))
            return replace(await ctx.match_card(match), advice=advice, on_sent=on_sent)
        return Answer(
            replace(advice, title=_("Hint"), tone=Tone.PLAY, footer=cost),
            private=True,
            about=self.bot.matches.mode_of(match).card_for(match, ctx.user_id),
            position=match.position,
            digest=match.digest,
            on_sent=on_sent,
        )

    @on_timer(REFUND_TIMER)
    async def refund_hint(self, timer: Timer, hint: ChargedHint) -> None:
        await self.bot.hints.settle(timer, arrived=False)

    @command()
    async def board(self, ctx: Context) -> Reply:
        """Show your game again"""
        async with self.bot.database.read() as tx:
            games = await listing.live_games(tx, ctx, only_here=True)
        if len(games) <= 1:
            return await self.show_again(ctx, games[0].id if games else None)
        match = min(games, key=partial(self._order_for_board, ctx))
        more = ngettext(
            "You have {count} more game here. `!games` lists them all.",
            "You have {count} more games here. `!games` lists them all.",
            len(games) - 1,
        )
        return replace(await self.show_again(ctx, match.id), advice=Content(more))

    def _order_for_board(self, ctx: Context, match: Match) -> tuple[bool, bool, int]:
        """Put first the games that await the member and can be shown here, by their deadlines."""
        awaits = self.bot.registry.game_of(match).awaits(match, ctx.user_id)
        hidden = ctx.typed_in_public and match.audience is Audience.PLAYER
        return not awaits, hidden, match.deadline

    @control("board")
    async def show_again(self, ctx: Context, match_id: int | None) -> CardAnswer:
        match = await self.bot.matches.redraw(await self.bot.matches.live(ctx, match_id))
        if ctx.from_private_message and match.audience is not Audience.PLAYER:
            # A private message cannot become a public card, which must come to the bottom instead.
            return await ctx.match_card(match, Origin.KEEP)
        return await ctx.match_card(match)

    @control(MOVE_IN)
    async def move_in(
        self, ctx: Context, match_id: int, position: int, verb: str, text: str
    ) -> Reply:
        """Make a move that the member has said is for this game, if that has not moved on."""
        ctx.seen_position = position
        match = await self.bot.matches.live(ctx, match_id)
        return await self.bot.registry.game_of(match).take_move(ctx, match, verb, text)

    @command()
    async def resign(self, ctx: Context) -> Reply:
        """End your game as a loss"""
        question = _("Which game do you want to resign?")
        try:
            match = await self.bot.matches.live(ctx)
        except SeveralGames as several:
            return ask_which(ctx, question, several.matches, "resign")
        except NoGame:
            if event_card := await self.bot.matches.leave_event(ctx):
                return await ctx.card(event_card)
            raise
        if await self._may_mean_event(ctx, match):
            return ask_which(ctx, question, [match], "resign")
        if self.bot.matches.mode_of(match).confirms_resignation:
            return await self.offer_resignation(ctx, match.id)
        return await self.confirm_resignation(ctx, match.id)

    @control("resign")
    async def offer_resignation(self, ctx: Context, match_id: int) -> Reply:
        match = await self.bot.matches.live(ctx, match_id)
        text = self.bot.matches.mode_of(match).resignation_question(match, live_seat(match, ctx))
        yes = danger_button(_("Yes, resign"), "confirm-resign", match_id)
        return ctx.question(match, text, yes)

    @control("confirm-resign")
    async def confirm_resignation(self, ctx: Context, match_id: int) -> Reply:
        match = await self.bot.matches.resign(ctx, match_id)
        if match.ending:
            return await ctx.match_card(match)
        left = _("{player} has left the game. The others play on.", player=bold_name(ctx.name))
        return Answer(Content(left), origin=Origin.REMOVE)

    @command(usage="[@member]", requires=[Context.require_game_channel])
    @app_commands.describe(member="Leave empty for your own")
    async def review(self, ctx: Context, *, member: Member = None) -> Reply:
        """Learn from your last game, or a member's"""
        if member and member.id != ctx.user_id:
            match = await self.bot.matches.last_of(ctx, member.id)
        else:
            match = await self.bot.matches.finished(ctx)
        return await self.bot.registry.game_of(match).review(ctx, match)

    @control("review")
    async def review_in_private(self, ctx: Context, match_id: int) -> Reply:
        match = await self.bot.matches.reviewable(ctx, match_id)
        return await self.bot.registry.game_of(match).private_review(ctx, match)

    @control("share")
    async def share_review(self, ctx: Context, match_id: int) -> Reply:
        ctx.require_game_channel()
        match = await self.bot.matches.reviewable(ctx, match_id)
        if not await self.bot.matches.may_reveal(ctx, match):
            raise Refusal(
                _("That review would spoil the game for others. Share it once it is over.")
            )
        review = await self.bot.registry.game_of(match).review(ctx, match)
        return Answer(review.content, origin=Origin.REMOVE)

    @command(usage="[on|off]", server_only=True)
    @control("notify")
    @app_commands.describe(mentions="Whether I mention you when it is your turn")
    async def notify(
        self, ctx: Context, *, mentions: Annotated[bool | None, _Switch()] = None
    ) -> Reply:
        """Turn reminders of your turn on or off"""
        if mentions is not None:
            await self.bot.privacy.set_notify(ctx, mentions)
        if await self.bot.privacy.notifies(ctx):
            state = N_(
                "{player}, I mention you when your turn is waiting. `!notify off` stops that."
            )
        else:
            state = N_("{player}, I do not mention you on your turn. `!notify on` starts that.")
        return Answer(Content(_(state, player=bold_name(ctx.name))), private=True)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(AnyGameCog(bot))
