"""The commands and controls of guess the secret."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.clock import now
from bot.db.records import Audience, Match, Seat
from bot.delivery.sending import Interaction
from bot.framework import Context, GameCog, OneOf, command, control
from bot.framework.choosing import ask_which, route_move, suggested_moves
from bot.framework.options import suggestions
from bot.framework.respond import explain_mistake, respond
from bot.games.secret.deal import LEVELS
from bot.games.secret.review import Review, review
from bot.games.secret.solvers import SOLVERS, advise
from bot.matches.seating import OtherGame, SeveralGames, live_seat
from bot.refusal import Refusal
from bot.solve.workers import Urgency
from bot.text.language import N_, _
from bot.text.reading.options import read_options
from bot.ui import Answer, Content, Control, Origin, Reply, button, lines, main_button
from cogs.secret import cards, hints, reviews
from cogs.secret.boards import words_on_offer
from cogs.secret.help import HELP_PAGE
from cogs.secret.leaderboard import RoundLeaderboard
from cogs.secret.modes import COOP, SOLO
from cogs.secret.service import GuessedInPublic, RoundService
from cogs.secret.setup import GAME, RoundSetup, replay


class SecretCog(GameCog):
    """Guess the secret. It also draws, hints and reviews the rounds of the daily and of races."""

    game = GAME
    category = N_("Guess the secret")
    help_page = HELP_PAGE
    modes = (SOLO, COOP)
    leaderboards = (RoundLeaderboard(),)
    hint_options = ("left", *SOLVERS)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._service = RoundService(bot.database, bot.matches)

    @command(usage="[easy|normal|hard] [coop|friends] [assist]")
    @control("secret")
    @app_commands.describe(
        level="16, 40 or 100 words",
        coop="One round for the whole channel",
        english="Use the built-in words, though this server has its own",
        assist="Cross off the words that no longer fit, for easy's points",
        private="Only you see the round",
        friends="One board that everyone here may play once, in private",
        choose="With friends: you choose the secret, and do not play",
    )
    async def secret(
        self,
        ctx: Context,
        *,
        level: Annotated[str, OneOf(LEVELS)] = "",
        coop: bool = False,
        english: bool = False,
        assist: bool = False,
        private: bool = False,
        friends: bool = False,
        choose: bool = False,
    ) -> Reply:
        """Start a round

        Easy has 16 words, normal 40 and hard 100. With `coop`, the channel shares the ten guesses
        and the points. With `private`, only you see the round.

        `assist` crosses off the words that no longer fit, and pays at easy's rate. If this server
        has its own word list, `english` deals a ranked round from mine.

        With `friends`, everyone here has a day to play one board, in private. Add `choose` to pick
        its secret yourself.
        """
        if friends or choose:
            if coop or private or assist:
                raise Refusal(_("A board for `friends` takes only a level, and `choose`."))
            return await self.bot.registry.controls["friends"](
                ctx, level or "normal", choose, english
            )
        if assist and not (level or coop or english or private):
            # During a round, `!secret assist` can only mean that round.
            here = await self.bot.matches.here(ctx)
            rounds = [each for each in here if each.game == GAME and each.seat_of(ctx.user_id)]
            if len(rounds) > 1:
                return ask_which(ctx, _("In which game should I cross off?"), rounds, "assist")
            if rounds:
                return await self.offer_crossing_off(ctx, rounds[0].id)
        match = await self._service.start(
            ctx, level or "normal", coop=coop, english=english, assisted=assist, private=private
        )
        return await ctx.match_card(match, Origin.KEEP)

    @control("again")
    async def again(self, ctx: Context, match_id: int) -> Reply:
        """Start a round like a finished one, for whoever presses."""
        last = await self.bot.matches.existing(match_id)
        setup = RoundSetup.of(last)
        match = await self._service.start(
            ctx,
            setup.level,
            coop=last.shared,
            english=not setup.own_words,
            assisted=last.assisted and setup.level == "easy",  # Elsewhere it costs points.
            private=last.audience is Audience.PLAYER,
        )
        origin = Origin.REPLACE if ctx.from_private_message else Origin.KEEP
        return await ctx.match_card(match, origin)

    @command(usage="word")
    @app_commands.describe(word="A word on your board")
    async def guess(self, ctx: Context, *, word: str) -> Reply:
        """Guess a word on your board"""
        return await self._guess(ctx, word)

    @guess.autocomplete("word")
    async def suggest_words(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return suggestions(await suggested_moves(Context(self.bot, interaction), "guess"), typed)

    @control("guess")
    async def guess_by_control(self, ctx: Context, match_id: int, word: str) -> Reply:
        return await ctx.match_card(await self._service.guess(ctx, word, match_id))

    @commands.Cog.listener()
    async def on_command_error(
        self, invoked: commands.Context[Wordspar], error: commands.CommandError
    ) -> None:
        """Answer a player who has typed a board word straight after the prefix."""
        if not isinstance(error, commands.CommandNotFound):
            return
        ctx, word = Context(self.bot, invoked.message), (invoked.invoked_with or "").lower()
        rounds = [match for match in await self.bot.matches.here(ctx) if match.game == GAME]
        rounds = [match for match in rounds if word in replay(match).position.untried]
        if any(match.audience is not Audience.PLAYER for match in rounds):
            await explain_mistake(ctx, _("To guess that word, put `!guess` before it."))
        elif rounds:  # It is refused, with the way to play.
            await respond(ctx, partial(self.take_move, match=rounds[0], verb="guess", text=word))

    async def _guess(self, ctx: Context, text: str, match_id: int | None = None) -> Reply:
        try:
            return await ctx.match_card(await self._service.guess(ctx, text, match_id))
        except (OtherGame, SeveralGames) as refusal:
            return await route_move(ctx, refusal, "guess", text)
        except GuessedInPublic as refusal:
            match = refusal.match
            remedy = _("Press Play, and delete your guess if you can.")
            content = ctx.refusal(f"{refusal} {remedy}").content
            content = replace(content, controls=[main_button(_("Play"), "board", match.id)])
            return Answer(content, quotes=False, about=self._service.mode_of(match).card(match))

    @control("assist")
    async def offer_crossing_off(self, ctx: Context, match_id: int) -> Reply:
        """Turn Cross off on, asking first if that costs anything."""
        match = await self.bot.matches.live(ctx, match_id)
        live_seat(match, ctx)
        cost = hints.cost_of_crossing_off(match, self._service.mode_of(match))
        if not cost:
            return await self.cross_off(ctx, match_id)
        question = _("Cross off the words that no longer fit, for the rest of this round?")
        yes = main_button(_("Yes, cross off"), "confirm-assist", match.id)
        return ctx.question(match, f"{question} {cost}", yes)

    @control("confirm-assist")
    async def cross_off(self, ctx: Context, match_id: int) -> Reply:
        return await ctx.match_card(await self._service.cross_off(ctx, match_id))

    @control("squares")
    async def share_squares(self, ctx: Context, match_id: int) -> Reply:
        """Send a result as a plain message with nothing else in it, which a phone copies whole."""
        match = await self.bot.matches.finished(ctx, match_id)
        return Answer(Content(cards.squares(match, self._service.mode_of(match))), private=True)

    @control("round-retry")
    async def retry(self, ctx: Context, match_id: int, position: int) -> Reply:
        last = await self.bot.matches.reviewable(ctx, match_id)
        return await ctx.match_card(await self._service.retry(ctx, last, position), Origin.KEEP)

    @control("round-details")
    async def review_details(self, ctx: Context, match_id: int) -> Reply:
        match = await self.bot.matches.reviewable(ctx, match_id)
        found = await self._analyse(ctx, match)
        reveal = replay(match).won or await self.bot.matches.may_reveal(ctx, match)
        details = await reviews.details(match, self._service.mode_of(match), found, reveal=reveal)
        return Answer(details, private=True)

    def start_buttons(self) -> list[Control]:
        return [main_button(_("Guess the secret"), "secret", "easy", "assist")]

    def more_buttons(self) -> list[Control]:
        levels = [
            button(_(cards.LEVEL_NAMES[level]), "secret", level) for level in ("normal", "hard")
        ]
        return [
            *levels,
            button(_("Co-op"), "secret", "coop"),
            button(_("Board for friends"), "secret", "friends"),
        ]

    def show(self, match: Match) -> Content:
        config, mode = self.bot.configs[match.server_id], self._service.mode_of(match)
        card = cards.card(match, mode, hints=config.hints and not mode.why_no_hints)
        if note := mode.note_if_outdated(match, config.day(now())):
            card = replace(card, text=lines(note, card.text))
            if match.ending:
                todays = main_button(_("Play today's"), mode.key)
                card = replace(card, controls=[todays, *card.controls])
        return card

    def public_fallback(self, match: Match) -> Answer:
        return cards.public_fallback(match)

    def label(self, match: Match) -> str:
        return cards.label(match, self._service.mode_of(match))

    def verbs(self, match: Match) -> Sequence[str]:
        return ["guess"]

    def legal_moves(self, match: Match, verb: str) -> Sequence[str]:
        return replay(match).position.untried

    def suggested_moves(self, match: Match, verb: str) -> Sequence[str]:
        return words_on_offer(match, replay(match).position)

    async def take_move(self, ctx: Context, match: Match, verb: str, text: str) -> Reply:
        return await self._guess(ctx, text, match.id)

    def hint_cost(self, match: Match, seat: Seat) -> str:
        return hints.cost(match)

    async def hint(self, ctx: Context, match: Match, seat: Seat, kind: str) -> Content:
        (option,) = read_options(kind, self.hint_options)
        position = replay(match).position
        if option == "left":
            if match.assisted:
                raise Refusal(_("Your board shows only the words that fit, so that cost nothing."))
            return Content(hints.words_left(position))
        solver = option or "optimal"
        # Seeded by the match, so that asking twice gives the same advice.
        advice = await self.bot.workers.live.run(
            ctx.asking(Urgency.HINT), advise, position, solver, seed=match.id
        )
        return hints.card(advice, solver, match, seat)

    async def review(self, ctx: Context, match: Match) -> Answer:
        mode, private = self._service.mode_of(match), match.audience is Audience.PLAYER
        if private and mode.repeatable and not match.seat_of(ctx.user_id):
            raise Refusal(_("That round was private, so only its player can review it."))
        if private and ctx.typed_in_public:
            await self._service.before_review(match)
            return cards.review_offer(match)
        found = await self._analyse(ctx, match)
        over_for_all = await self.bot.matches.may_reveal(ctx, match)
        reveal = over_for_all or replay(match).won
        content = reviews.card(match, mode, found, reveal=reveal, retry=over_for_all)
        if private:
            return Answer(content, private=True, public_fallback=cards.review_offer(match))
        return Answer(content)

    async def private_review(self, ctx: Context, match: Match) -> Answer:
        if match.moves or not match.seat_of(ctx.user_id):
            return await super().private_review(ctx, match)
        return Answer(self.show(match), private=True)  # Its result is all that there is to see.

    async def _analyse(self, ctx: Context, match: Match) -> Review:
        await self._service.before_review(match)
        if not match.moves:
            raise Refusal(_("That round had no guesses to review. `!secret` starts another."))
        await ctx.defer(private=match.audience is Audience.PLAYER)
        return await self.bot.workers.background.run(
            ctx.asking(Urgency.REVIEW), review, replay(match)
        )


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(SecretCog(bot))
