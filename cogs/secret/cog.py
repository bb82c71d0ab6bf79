"""The commands and controls of guess the secret."""

from collections.abc import Sequence
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.games.secret.deal import LEVELS
from bot.games.secret.review import Review, review
from bot.games.secret.solvers import SOLVERS, advise
from bot.language import N_, _
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.services.seating import OtherGame, live_seat
from bot.store.records import Audience, Match, Seat
from bot.store.results import Entry
from bot.workers import Urgency
from cogs.chat.arguments import choices, read_options, suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, explain, refuse, respond
from cogs.chat.clock import now
from cogs.chat.controls import Control, main_button
from cogs.chat.feature import Feature
from cogs.chat.game import Board, Ladder, Section, ask, card_of, hand_over, moves_offered
from cogs.chat.registry import add_feature
from cogs.chat.reply import Place, Reply
from cogs.chat.text import lines
from cogs.secret import cards, hints, lesson, record, reviews
from cogs.secret.modes import SOLO, mode_of
from cogs.secret.rounds import Overheard, Rounds
from cogs.secret.stored import GAME, replay


class Secret(commands.Cog, name=N_("Guess the secret")):
    game = GAME
    modes = (SOLO,)
    ladders: Sequence[Ladder] = record.LADDERS
    lesson = lesson.LESSON
    hint_options: Sequence[str] = ("left", *SOLVERS)

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self.host = Rounds(bot.database)
        self.controls: dict[str, Action] = {
            "secret": self._start_from_button,
            "guess": self._guess_from_control,
            "again": self._again,
            "round-retry": self._retry,
            "round-details": self._details,
            "squares": self._squares,
            "assist": self._offer_to_assist,
            "confirm-assist": self._assist,
        }

    @command(usage="[easy|normal|hard] [coop] [assist]")
    @app_commands.describe(
        level=N_("16, 40 or 100 words"),
        coop=N_("One round for the whole channel"),
        english=N_("Use the built-in words, though this server has its own"),
        assist=N_("Cross off the words that no longer fit, for easy's points"),
        private=N_("Only you see the round"),
    )
    @app_commands.choices(level=choices(LEVELS))
    async def secret(
        self,
        ctx: Context,
        *,
        level: str = "",
        coop: bool = False,
        english: bool = False,
        assist: bool = False,
        private: bool = False,
    ) -> None:
        """Start a round

        Easy has 16 words, normal 40 and hard 100. With `coop`, the channel shares the ten guesses
        and the points. With `private`, only you see the round.

        `assist` crosses off the words that no longer fit, and pays at easy's rate. If this server
        has its own word list, `english` deals a ranked round from mine.
        """
        flags = {"coop": coop, "english": english, "assist": assist, "private": private}
        await respond(ctx, self._start, " ".join([level, *filter(flags.get, flags)]))

    @command(usage="word")
    @app_commands.describe(word=N_("A word on your board"))
    async def guess(self, ctx: Context, *, word: str) -> None:
        """Guess a word on your board"""
        await respond(ctx, self._guess, word)

    @guess.autocomplete("word")
    async def _untried(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        match = await self._bot.matches.current(Call(interaction).actor)
        if match and match.game == GAME:
            position = replay(match).position
            return suggestions(position.candidates if match.assisted else position.untried, typed)
        return suggestions(moves_offered(self._bot, match, "guess"), typed)

    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        """Some players type the word straight after the prefix."""
        if not isinstance(error, commands.CommandNotFound):
            return
        actor, word = Call(ctx).actor, (ctx.invoked_with or "").lower()
        match = await self._bot.matches.current(actor)
        if match and match.game == GAME and word in replay(match).position.untried:
            if match.audience is Audience.PLAYER:
                await respond(ctx, self._guess, word)  # Which is refused, with the way to play.
            else:
                await respond(ctx, explain, _("To guess that word, put `!guess` before it."))

    async def _start(self, call: Call, text: str) -> Reply:
        level, *flags = read_options(text, LEVELS, ["coop"], ["english"], ["private"], ["assist"])
        coop, english, private, assisted = map(bool, flags)
        if assisted and not (level or coop or english or private):
            match = await self._bot.matches.current(call.actor)
            if match and match.game == GAME and match.seat_of(call.actor.user_id):
                return await self._offer_to_assist(call, str(match.id))
        match = await self.host.start(
            call.actor,
            level or "normal",
            coop=coop,
            english=english,
            assisted=assisted,
            private=private,
        )
        return await card_of(call, match, Place.KEEP)

    async def _start_from_button(self, call: Call, *options: str) -> Reply:
        return await self._start(call, " ".join(options))

    async def _again(self, call: Call, match_id: str) -> Reply:
        """Whoever presses it gets a round like that one."""
        if not (last := await self._bot.matches.by_id(int(match_id))):
            return await self._start(call, "")
        match = await self.host.start(
            call.actor,
            last.setup["level"],
            coop=last.shared,
            english=not last.setup["own_words"],
            assisted=last.assisted and last.setup["level"] == "easy",  # Elsewhere it costs points.
            private=last.audience is Audience.PLAYER,
        )
        return await card_of(
            call, match, Place.REPLACE if call.from_private_message else Place.KEEP
        )

    async def _retry(self, call: Call, match_id: str, position: str) -> Reply:
        last = await self._bot.matches.reviewable(call.actor, int(match_id))
        return await card_of(
            call, await self.host.retry(call.actor, last, int(position)), Place.KEEP
        )

    async def _details(self, call: Call, match_id: str) -> Reply:
        match = await self._bot.matches.reviewable(call.actor, int(match_id))
        found = await self._analyse(call, match)
        reveal = replay(match).won or await self._bot.matches.reveals(call.actor, match)
        return await reviews.details(match, found, reveal)

    async def _squares(self, call: Call, match_id: str) -> Reply:
        """A plain message with nothing else in it, which a phone copies whole."""
        match = await self._bot.matches.finished(call.actor, int(match_id))
        return Reply(cards.squares(match), private=True)

    async def _guess(self, call: Call, text: str) -> Reply:
        try:
            return await card_of(call, await self.host.guess(call.actor, text))
        except OtherGame as other:
            return await hand_over(call, other, "guess", text)
        except Overheard as refusal:
            remedy = _("Press Play, and delete your guess if you can.")
            reply = refuse(call, f"{refusal} {remedy}")
            match = await self._bot.matches.live(call.actor)
            play = main_button(_("Play"), "board", match.id)
            return replace(reply, controls=[play], quotes=False, about=mode_of(match).card(match))

    async def _guess_from_control(self, call: Call, match_id: str, word: str) -> Reply:
        return await card_of(call, await self.host.guess(call.actor, word, int(match_id)))

    async def _offer_to_assist(self, call: Call, match_id: str) -> Reply:
        match = await self._bot.matches.live(call.actor, int(match_id))
        live_seat(match, call.actor)
        if not (cost := hints.cost_of_crossing_off(match)):
            return await self._assist(call, match_id)
        question = _("Cross off the words that no longer fit, for the rest of this round?")
        return ask(
            call,
            match,
            f"{question} {cost}",
            main_button(_("Yes, cross off"), "confirm-assist", match.id),
        )

    async def _assist(self, call: Call, match_id: str) -> Reply:
        return await card_of(call, await self.host.assist(call.actor, int(match_id)))

    def starters(self) -> list[Control]:
        return [main_button(_("Guess the secret"), "secret", "easy", "assist")]

    def show(self, match: Match, *, brief: bool = False) -> Reply:
        config, mode = self._bot.configs[match.server_id], mode_of(match)
        card = cards.card(
            match,
            hints=config.hints and not mode.no_hints,
            brief=brief or match.position > match.setup.get("given", 0),
        )
        if note := mode.outdated(match, config.day(now())):
            onward = [main_button(_("Play today's"), mode.key)] * bool(match.ending)
            card = replace(card, text=lines(note, card.text), controls=[*onward, *card.controls])
        return cards.made_private(card, match) if match.audience is Audience.PLAYER else card

    def hint_cost(self, match: Match, seat: Seat) -> str:
        return hints.cost(match)

    async def hint(self, actor: Actor, match: Match, seat: Seat, text: str) -> Reply:
        (kind,) = read_options(text, self.hint_options)
        position, solver = replay(match).position, kind or "optimal"
        if kind == "left":
            if match.assisted:
                raise Refusal(_("Your board shows only the words that fit, so that cost nothing."))
            return Reply(hints.words_left(position))
        # Seeded by the match, so that asking twice gives the same advice.
        advice = await self._bot.workers.play.run(
            actor.asking(Urgency.HINT), advise, position, solver, seed=match.id
        )
        return hints.card(advice, solver, match, seat)

    async def review(self, call: Call, match: Match) -> Reply:
        actor, private = call.actor, match.audience is Audience.PLAYER
        if private and mode_of(match).repeatable and not match.seat_of(actor.user_id):
            raise Refusal(_("That round was private, so only its player can review it."))
        if private and actor.overheard:
            await self.host.before_review(match)
            return cards.review_offer(match)
        found, told = (
            await self._analyse(call, match),
            await self._bot.matches.reveals(actor, match),
        )
        card = await reviews.card(actor, match, found, told or replay(match).won, retry=told)
        if private:
            return replace(card, private=True, stand_in=cards.review_offer(match))
        return card

    async def _analyse(self, call: Call, match: Match) -> Review:
        await self.host.before_review(match)
        if not match.moves:
            raise Refusal(_("That round had no guesses to review. `!secret` starts another."))
        await call.take_time(private=match.audience is Audience.PLAYER)
        asker = call.actor.asking(Urgency.REVIEW)
        return await self._bot.workers.advice.run(asker, review, replay(match))

    def record(self, actor: Actor, entries: Sequence[Entry]) -> list[Section]:
        return record.sections(entries, actor.today)


async def setup(bot: Wordspar) -> None:
    cog = Secret(bot)
    feature = Feature(
        cog,
        controls=cog.controls,
        game=cog,
        service=cog.host,
        modes=cog.modes,
        lesson=cog.lesson,
        starters=cog.starters,
        boards=list(map(Board, cog.ladders)),
        record=cog.record,
    )
    await add_feature(bot, feature)
