"""The commands and controls of the wording duel and its draft."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.games.duel.advice import advise
from bot.games.duel.draft_solver import favourite
from bot.games.duel.opponent import LEVELS
from bot.games.duel.review import Review, review
from bot.games.duel.solvers import SOLVERS
from bot.language import N_, _
from bot.refusal import Refusal, quoted
from bot.services.actor import Actor
from bot.services.seating import OtherGame
from bot.store.records import Match, Seat
from bot.store.results import Entry
from bot.workers import Urgency
from cogs.chat.arguments import Member, choices, read_options, suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, respond
from cogs.chat.controls import Control, main_button
from cogs.chat.feature import Feature
from cogs.chat.game import Ladder, Section, card_of, hand_over, moves_offered
from cogs.chat.registry import add_feature
from cogs.chat.reply import Place, Reply
from cogs.delivery.alarms import Alarm
from cogs.delivery.topic import Topic
from cogs.duel import cards, challenge_cards, hints, lesson, record, reviews, turns
from cogs.duel.challenges import Challenges, Rival, Terms
from cogs.duel.duels import Duels
from cogs.duel.modes import MODES
from cogs.duel.stored import DRAFT, DUEL, GAME, as_dealt, replay

_OPPONENT = {
    "opponent": N_("Leave empty to challenge anyone"),
    "bot": N_("Play the bot, at this level"),
}


class WordingDuel(commands.Cog, name=N_("The wording duel")):
    game = GAME
    modes = (MODES[DUEL], MODES[DRAFT])
    ladders: Sequence[Ladder] = record.LADDERS
    lesson = lesson.LESSON
    hint_options: Sequence[str] = tuple(SOLVERS)

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self.host = Duels(bot.database, bot.workers.play)
        self._challenges = Challenges(bot.database, self.host)
        self.topics = {turns.TURN: Topic(self._draw_turn, edits=False)}
        self.alarms: dict[str, Alarm] = {turns.TURN: partial(turns.remind, bot.database)}
        self.controls: dict[str, Action] = {
            "challenge": self._challenge,
            "accept": partial(self._answer_by_button, accept=True),
            "decline": partial(self._answer_by_button, accept=False),
            "withdraw": self._withdraw,
            "play": partial(self._move_from_control, picking=False),
            "pick": partial(self._move_from_control, picking=True),
            "rematch": self._rematch,
            "duel-retry": self._retry,
            "duel-details": self._details,
        }

    @command(usage="[@member|bot [level]]")
    @app_commands.describe(**_OPPONENT)
    @app_commands.choices(bot=choices(LEVELS))
    async def duel(self, ctx: Context, *, opponent: Member = None, bot: str = "") -> None:
        """Challenge someone, or me

        With no name, anyone may accept. I play at `easy`, `medium` or `perfect`.
        """
        await respond(ctx, self._challenge, DUEL, f"{opponent or ''} {bot}")

    @command(usage="[@member|bot [level]]")
    @app_commands.describe(**_OPPONENT)
    @app_commands.choices(bot=choices(LEVELS))
    async def draft(self, ctx: Context, *, opponent: Member = None, bot: str = "") -> None:
        """Pick hands, then duel

        Take words from an open pool with `!pick`, two at a time after the first. Then the duel
        begins: the challenger's earliest word is played for them. Drafts between members are rated.
        """
        await respond(ctx, self._challenge, DRAFT, f"{opponent or ''} {bot}")

    @command(usage="[@member]")
    @app_commands.describe(challenger=N_("Needed only if several are waiting"))
    async def accept(self, ctx: Context, *, challenger: Member = None) -> None:
        """Accept a challenge"""
        await respond(ctx, self._answer, challenger, accept=True)

    @command(usage="[@member]")
    @app_commands.describe(challenger=N_("Needed only if several are waiting"))
    async def decline(self, ctx: Context, *, challenger: Member = None) -> None:
        """Turn down a challenge"""
        await respond(ctx, self._answer, challenger, accept=False)

    @command(usage="word [word]")
    @app_commands.describe(word=N_("A word in the pool, or both of your picks"))
    async def pick(self, ctx: Context, *, word: str) -> None:
        """Take words in a draft"""
        await respond(ctx, self._move, word, picking=True)

    @command(usage="word")
    @app_commands.describe(word=N_("A word in your hand"))
    async def play(self, ctx: Context, *, word: str) -> None:
        """Play a word in a duel"""
        await respond(ctx, self._move, word, picking=False)

    @pick.autocomplete("word")
    @play.autocomplete("word")
    async def _legal(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        actor = Call(interaction).actor
        match = await self._bot.matches.current(actor)
        if match and match.game == GAME and not match.waiting:
            game = replay(match)
            if match.seats[game.turn].user_id == actor.user_id:
                return suggestions(game.options, typed)
        return suggestions(moves_offered(self._bot, match, "play"), typed)

    async def _challenge(self, call: Call, mode: str, text: str) -> Reply:
        member, rest = call.member(text)
        try:
            bot, level = read_options(rest, ["bot"], LEVELS)
        except Refusal:
            raise Refusal(
                _(
                    "I cannot tell whom {text} means. Type @ and pick a member, or say "
                    "`!{mode} bot` with `easy`, `medium` or `perfect`.",
                    text=quoted(rest),
                    mode=mode,
                )
            ) from None
        if member == self._bot.user or (not member and (bot or level)):
            await call.warn_if_slow()
            match = await self._challenges.against_bot(call.actor, Terms(mode), level or "medium")
            return await card_of(call, match, Place.KEEP)
        if member and member.bot:
            raise Refusal(
                _("Other bots cannot play. Challenge a member, or try `!{mode} bot`.", mode=mode)
            )
        if bot or level:
            raise Refusal(
                _("Levels are only for games against me. Say `!{mode} @member` alone.", mode=mode)
            )
        rival = Rival(member.id, member.display_name) if member else None
        # Not deferred: the answer would arrive as an edit, which notifies nobody.
        match = await self._challenges.challenge(call.actor, Terms(mode), rival)
        return await card_of(call, match, Place.KEEP)

    async def _rematch(self, call: Call, match_id: str) -> Reply:
        last = await self._bot.matches.finished(call.actor, int(match_id))
        return await card_of(call, await self._challenges.rematch(call.actor, last), Place.KEEP)

    async def _retry(self, call: Call, match_id: str, position: str) -> Reply:
        actor, last = call.actor, await self._bot.matches.reviewable(call.actor, int(match_id))
        game = replay(replace(last, moves=last.moves[: int(position)]))
        side = await self._bot.workers.play.run(actor.asking(Urgency.PLAY), favourite, game)
        match = await self._challenges.retry(actor, last, int(position), side)
        return await card_of(call, match, Place.KEEP)

    async def _details(self, call: Call, match_id: str) -> Reply:
        match = await self._bot.matches.reviewable(call.actor, int(match_id))
        return reviews.details(match, await self._analyse(call, match))

    async def _answer(
        self, call: Call, text: str | None, *, accept: bool, match_id: int | None = None
    ) -> Reply:
        challenger = call.only_member(text)
        answer = self._challenges.accept if accept else self._challenges.decline
        by = challenger.id if challenger else None
        return await card_of(call, await answer(call.actor, by=by, match_id=match_id))

    async def _answer_by_button(self, call: Call, match_id: str, *, accept: bool) -> Reply:
        return await self._answer(call, None, accept=accept, match_id=int(match_id))

    async def _withdraw(self, call: Call, match_id: str) -> Reply:
        return await card_of(call, await self._challenges.withdraw(call.actor, int(match_id)))

    async def _move(
        self, call: Call, text: str, *, picking: bool, match_id: int | None = None
    ) -> Reply:
        try:
            match = await self.host.move(call.actor, text, picking, match_id, call.warn_if_slow)
        except OtherGame as other:
            return await hand_over(call, other, "pick" if picking else "play", text)
        return await card_of(call, match)

    async def _move_from_control(
        self, call: Call, match_id: str, *words: str, picking: bool
    ) -> Reply:
        return await self._move(call, " ".join(words), picking=picking, match_id=int(match_id))

    async def _draw_turn(self, key: str) -> Reply | None:
        match = await self._bot.matches.by_id(int(key.partition(".")[0]))
        waits = match and not match.ending and turns.turn_key(match) == key
        return challenge_cards.turn_notice(match) if match and waits else None

    def starters(self) -> list[Control]:
        return [main_button(_("Duel the bot"), "challenge", DUEL, "easy")]

    def show(self, match: Match, *, brief: bool = False) -> Reply:
        if match.waiting:
            return challenge_cards.card(match, ping=True)
        return cards.card(match, hints=self._bot.configs[match.server_id].hints, brief=brief)

    def hint_cost(self, match: Match, seat: Seat) -> str:
        return hints.cost(seat)

    async def hint(self, actor: Actor, match: Match, seat: Seat, text: str) -> Reply:
        (solver,) = read_options(text, SOLVERS)
        game = replay(match)
        advice = await self._bot.workers.play.run(
            actor.asking(Urgency.HINT), advise, game, solver or "greedy"
        )
        return hints.card(advice, game, match, seat)

    async def review(self, call: Call, match: Match) -> Reply:
        return reviews.card(call.actor, match, await self._analyse(call, match))

    async def _analyse(self, call: Call, match: Match) -> Review:
        if match.waiting:
            raise Refusal(_("That challenge never became a game. `!duel` makes another."))
        await call.take_time()
        words = [move.word for move in match.moves]
        return await self._bot.workers.advice.run(
            call.actor.asking(Urgency.REVIEW), review, as_dealt(match), words
        )

    def record(self, actor: Actor, entries: Sequence[Entry]) -> list[Section]:
        return record.sections(entries)


async def setup(bot: Wordspar) -> None:
    cog = WordingDuel(bot)
    feature = Feature(
        cog,
        controls=cog.controls,
        topics=cog.topics,
        alarms=cog.alarms,
        game=cog,
        service=cog.host,
        modes=cog.modes,
        lesson=cog.lesson,
        starters=cog.starters,
        boards=record.boards(bot.database),
    )
    await add_feature(bot, feature)
