"""The commands and controls of the wording duel and its draft."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from discord import app_commands

from bot.client import Wordspar
from bot.clock import now
from bot.db.records import Match, Seat
from bot.db.timers import Timer
from bot.db.transaction import Transaction
from bot.delivery.sending import Interaction
from bot.framework import (
    Context,
    GameCog,
    Member,
    OneOf,
    Person,
    command,
    control,
    live_card,
    on_timer,
)
from bot.framework.choosing import ask_which, route_move, suggested_moves
from bot.framework.options import Mention, suggestions
from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft
from bot.games.duel.draft_solver import favourite
from bot.games.duel.opponent import LEVELS
from bot.games.duel.review import Review, review
from bot.games.duel.solvers import SOLVERS
from bot.matches.seating import OtherGame, SeveralGames
from bot.refusal import Refusal, quoted
from bot.servers.context import BaseContext
from bot.solve.workers import Urgency
from bot.text.language import N_, _
from bot.text.reading.options import read_options
from bot.ui import Answer, Content, Control, LiveCard, Origin, Reply, button, lines, main_button
from cogs.duel import cards, challenge_cards, hints, reviews, turns
from cogs.duel.bot_games import USUAL_LEVEL, BotGameService
from cogs.duel.challenges import ChallengeService, Rival
from cogs.duel.dealing import Terms
from cogs.duel.friendlies import follow_unranking
from cogs.duel.help import HELP_PAGE
from cogs.duel.leaderboards import DraftLeaderboard, DuelLeaderboard
from cogs.duel.modes import DRAFT_MODE, DUEL_MODE
from cogs.duel.service import DuelService
from cogs.duel.setup import DRAFT, DUEL, GAME, as_dealt, replay

N_("slow")  # So that it can be typed in the server's language.
_OPPONENT = {
    "opponent": "Leave empty to challenge anyone",
    "bot": "Play the bot, at this level",
    "slow": "Three days to accept, and two for each turn",
}


class _BotLevel(OneOf):
    """The level of a game against the bot, as in `bot`, `bot easy` or just `easy`."""

    def __init__(self, mode: str) -> None:
        super().__init__(LEVELS)
        self._mode = mode

    def take(self, ctx: Context, text: str) -> tuple[str | None, str]:
        try:
            bot, level = read_options(text, ["bot"], LEVELS)
        except Refusal:
            reason = N_(
                "I cannot tell whom {text} means. Type @ and pick a member, or say "
                "`!{mode} bot` with `easy`, `medium` or `perfect`."
            )
            raise Refusal(_(reason, text=quoted(text), mode=self._mode)) from None
        if bot and not level:
            level = USUAL_LEVEL
        return level, ""


class DuelCog(GameCog):
    """The wording duel and its draft. It also takes the moves of a tournament's games."""

    game = GAME
    category = N_("The wording duel")
    help_page = HELP_PAGE
    modes = (DUEL_MODE, DRAFT_MODE)
    leaderboards = (DuelLeaderboard(), DraftLeaderboard())
    hint_options = tuple(SOLVERS)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._service = DuelService(bot.database, bot.matches, bot.workers.live)
        self._bot_games = BotGameService(bot.database, self._service, bot.workers.live)
        self._challenges = ChallengeService(bot.database, self._bot_games)

    @command(usage="[@member|bot [level]] [slow]")
    @app_commands.describe(**_OPPONENT)
    async def duel(
        self,
        ctx: Context,
        *,
        opponent: Annotated[Person | None, Mention()] = None,
        bot: Annotated[str, _BotLevel(DUEL)] = "",
        slow: bool = False,
    ) -> Reply:
        """Challenge someone, or me

        With no name, anyone may accept. I play at `easy`, `medium` or `perfect`.

        With `slow`, a challenge stands for three days, and each turn lasts two.
        """
        return await self._challenge(ctx, Terms(DUEL, slow=slow), opponent, bot)

    @command(usage="[@member|bot [level]] [slow]")
    @app_commands.describe(**_OPPONENT)
    async def draft(
        self,
        ctx: Context,
        *,
        opponent: Annotated[Person | None, Mention()] = None,
        bot: Annotated[str, _BotLevel(DRAFT)] = "",
        slow: bool = False,
    ) -> Reply:
        """Pick hands, then duel

        Take words from an open pool with `!pick`, two at a time after the first. Then the duel
        begins: the challenger's earliest word is played for them. Drafts between members are rated.

        With `slow`, a challenge stands for three days, and each turn lasts two.
        """
        return await self._challenge(ctx, Terms(DRAFT, slow=slow), opponent, bot)

    @control("challenge")
    async def challenge_by_button(self, ctx: Context, mode: str, level: str) -> Reply:
        """Play the bot at a level or, given none, challenge anyone."""
        return await self._challenge(ctx, Terms(mode), None, level)

    async def _challenge(
        self, ctx: Context, terms: Terms, opponent: Person | None, level: str
    ) -> Reply:
        mode = terms.mode
        if opponent == self.bot.user or (level and not opponent):
            ctx.defer_if_slow()
            match = await self._bot_games.start(ctx, terms, level or USUAL_LEVEL)
            return await ctx.match_card(match, Origin.KEEP)
        if opponent and opponent.bot:
            raise Refusal(
                _("Other bots cannot play. Challenge a member, or try `!{mode} bot`.", mode=mode)
            )
        if level:
            raise Refusal(
                _("Levels are only for games against me. Say `!{mode} @member` alone.", mode=mode)
            )
        rival = Rival(opponent.id, opponent.display_name) if opponent else None
        # Not deferred: the answer would arrive as an edit, which notifies nobody.
        match = await self._challenges.challenge(ctx, terms, rival)
        return await ctx.match_card(match, Origin.KEEP)

    @command(usage="[@member]")
    @app_commands.describe(challenger="Needed only if several are waiting")
    async def accept(self, ctx: Context, *, challenger: Member = None) -> Reply:
        """Accept a challenge"""
        by = challenger.id if challenger else None
        try:
            return await ctx.match_card(await self._challenges.accept(ctx, by=by))
        except SeveralGames as several:
            return ask_which(ctx, str(several), several.matches, "accept")

    @control("accept")
    async def accept_by_button(self, ctx: Context, match_id: int) -> Reply:
        return await ctx.match_card(await self._challenges.accept(ctx, match_id=match_id))

    @command(usage="[@member]")
    @app_commands.describe(challenger="Needed only if several are waiting")
    async def decline(self, ctx: Context, *, challenger: Member = None) -> Reply:
        """Turn down a challenge"""
        by = challenger.id if challenger else None
        try:
            return await ctx.match_card(await self._challenges.decline(ctx, by=by))
        except SeveralGames as several:
            return ask_which(ctx, str(several), several.matches, "decline")

    @control("decline")
    async def decline_by_button(self, ctx: Context, match_id: int) -> Reply:
        return await ctx.match_card(await self._challenges.decline(ctx, match_id=match_id))

    @control("withdraw")
    async def withdraw(self, ctx: Context, match_id: int) -> Reply:
        return await ctx.match_card(await self._challenges.withdraw(ctx, match_id))

    @control("make-slow")
    async def make_slow(self, ctx: Context, match_id: int) -> Reply:
        return await ctx.match_card(await self._challenges.make_slow(ctx, match_id))

    @control("reopen")
    async def reopen(self, ctx: Context, match_id: int) -> Reply:
        """Put a slow challenge in the place of a quick one that has lapsed."""
        answer = await ctx.match_card(await self._challenges.reopen(ctx, match_id))
        return replace(answer, previous_card=ctx.stamp.card)

    @control("rematch")
    async def rematch(self, ctx: Context, match_id: int) -> Reply:
        last = await self.bot.matches.finished(ctx, match_id)
        return await ctx.match_card(await self._challenges.rematch(ctx, last), Origin.KEEP)

    @command(usage="word [word]")
    @app_commands.describe(word="A word in the pool, or both of your picks")
    async def pick(self, ctx: Context, *, word: str) -> Reply:
        """Take words in a draft"""
        return await self._move(ctx, "pick", word)

    @control("pick")
    async def pick_by_control(self, ctx: Context, match_id: int, *words: str) -> Reply:
        return await self._move(ctx, "pick", " ".join(words), match_id)

    @command(usage="word")
    @app_commands.describe(word="A word in your hand")
    async def play(self, ctx: Context, *, word: str) -> Reply:
        """Play a word in a duel"""
        return await self._move(ctx, "play", word)

    @control("play")
    async def play_by_control(self, ctx: Context, match_id: int, word: str) -> Reply:
        return await self._move(ctx, "play", word, match_id)

    @pick.autocomplete("word")
    @play.autocomplete("word")
    async def suggest_words(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        verb = interaction.command.name if interaction.command else "play"
        return suggestions(await suggested_moves(Context(self.bot, interaction), verb), typed)

    async def _move(self, ctx: Context, verb: str, text: str, match_id: int | None = None) -> Reply:
        try:
            match = await self._service.move(
                ctx, text, match_id, picking=verb == "pick", before_thinking=ctx.defer_if_slow
            )
        except (OtherGame, SeveralGames) as refusal:
            return await route_move(ctx, refusal, verb, text)
        return await ctx.match_card(match)

    @control("duel-retry")
    async def retry(self, ctx: Context, match_id: int, position: int) -> Reply:
        """Give the member the side that wins from a position of a finished game."""
        last = await self.bot.matches.reviewable(ctx, match_id)
        game = replay(replace(last, moves=last.moves[:position]))
        side = await self.bot.workers.live.run(ctx.asking(Urgency.PLAY), favourite, game)
        match = await self._bot_games.retry(ctx, last, position, side)
        return await ctx.match_card(match, Origin.KEEP)

    @control("duel-details")
    async def review_details(self, ctx: Context, match_id: int) -> Reply:
        match = await self.bot.matches.reviewable(ctx, match_id)
        return Answer(reviews.details(match, await self._analyse(ctx, match)), private=True)

    @control("duel-rules")
    async def show_rules(self, ctx: Context, drafting: bool) -> Reply:
        key = _(
            "Each line has one first letter's words, in order. The last word played is underlined, "
            "and those that can follow it are bold."
        )
        return Answer(Content(lines(cards.rules(drafting=drafting), key), _("Rules")), private=True)

    @on_timer(turns.REMINDER_TIMER)
    async def remind(self, timer: Timer, match_id: int) -> None:
        await turns.remind(self.bot.database, timer, match_id, now())

    @on_timer(turns.LAST_CALL_TIMER)
    async def give_last_call(self, timer: Timer, match_id: int) -> None:
        await self.bot.traffic.wait_for_room()
        await turns.give_last_call(self.bot.database, timer, match_id, now())

    @live_card(turns.TURN_CARD)
    async def draw_turn_notice(self, turn: turns.Turn) -> LiveCard | None:
        match = await self.bot.matches.by_id(turn.match_id)
        if not match or match.ending or turns.present_turn(match) != turn:
            return None
        return LiveCard(challenge_cards.turn_notice(match))

    async def standing_changed(self, tx: Transaction, ctx: BaseContext, user_id: int) -> None:
        await follow_unranking(tx, ctx.server_id, user_id)

    def more_buttons(self) -> list[Control]:
        return [
            main_button(_("Learn the duel"), "learn"),
            button(_("Duel the bot"), "challenge", DUEL, "easy"),
            button(_("Try a draft"), "challenge", DRAFT, "easy"),
            button(_("Challenge anyone"), "challenge", DRAFT, ""),
        ]

    def show(self, match: Match) -> Content:
        if match.waiting:
            return challenge_cards.card(match)
        return cards.card(match, hints=self.bot.configs[match.server_id].hints, brief=False)

    def label(self, match: Match) -> str:
        return cards.label(match)

    def awaits(self, match: Match, user_id: int) -> bool:
        if match.waiting:
            return not match.is_played_by(user_id)
        return match.seats[replay(match).turn].user_id == user_id

    def verbs(self, match: Match) -> Sequence[str]:
        return [] if match.waiting else ["pick", "play"]

    def legal_moves(self, match: Match, verb: str) -> Sequence[str]:
        game = replay(match)
        return game.options if isinstance(game, Draft) == (verb == "pick") else ()

    async def take_move(self, ctx: Context, match: Match, verb: str, text: str) -> Reply:
        return await self._move(ctx, verb, text, match.id)

    def hint_cost(self, match: Match, seat: Seat) -> str:
        return hints.cost(match, seat)

    async def hint(self, ctx: Context, match: Match, seat: Seat, kind: str) -> Content:
        (solver,) = read_options(kind, SOLVERS)
        game = replay(match)
        advice = await self.bot.workers.live.run(
            ctx.asking(Urgency.HINT), advise, game, solver or "greedy"
        )
        return hints.card(advice, game, match, seat)

    async def review(self, ctx: Context, match: Match) -> Answer:
        return Answer(reviews.card(match, await self._analyse(ctx, match)))

    async def _analyse(self, ctx: Context, match: Match) -> Review:
        if match.waiting:
            raise Refusal(_("That challenge never became a game. `!duel` makes another."))
        await ctx.defer()
        words = [move.word for move in match.moves]
        return await self.bot.workers.background.run(
            ctx.asking(Urgency.REVIEW), review, as_dealt(match), words
        )


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(DuelCog(bot))
