"""The commands and controls of the wording duel and its draft."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.games.duel.advice import advise
from bot.games.duel.opponent import LEVELS
from bot.games.duel.review import review
from bot.games.duel.solvers import SOLVERS
from bot.hosts.actor import Actor
from bot.hosts.duel.challenges import Challenges, Rival, Terms
from bot.hosts.duel.duels import Duels
from bot.hosts.duel.stored import DRAFT, DUEL, GAME, as_dealt, replay
from bot.refusal import Refusal, quoted
from bot.store.records import Match, Seat
from bot.store.results import Entry
from cogs.chat.arguments import Member, choices, read_options, suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, respond
from cogs.chat.controls import Control, main_button
from cogs.chat.game import Ladder, Section
from cogs.chat.reply import Place, Reply
from cogs.duel import cards, challenge_cards, hints, lesson, record, reviews

_OPPONENT = {"opponent": "Leave empty to challenge anyone", "bot": "Play the bot, at this level"}


class WordingDuel(commands.Cog, name="The wording duel"):
    game = GAME
    ladders: Sequence[Ladder] = record.LADDERS
    lesson = lesson.LESSON
    hint_options: Sequence[str] = tuple(SOLVERS)

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._duels = bot.table.hosts[GAME] = Duels(bot.database, bot.workers.play)
        self._challenges = Challenges(bot.database, self._duels)
        self.controls: dict[str, Action] = {
            "challenge": self._challenge,
            "accept": partial(self._answer_by_button, accept=True),
            "decline": partial(self._answer_by_button, accept=False),
            "play": partial(self._move_from_menu, picking=False),
            "pick": partial(self._move_from_menu, picking=True),
            "rematch": self._rematch,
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
    @app_commands.describe(challenger="Needed only if several are waiting")
    async def accept(self, ctx: Context, *, challenger: Member = None) -> None:
        """Accept a challenge"""
        await respond(ctx, self._answer, challenger, accept=True)

    @command(usage="[@member]")
    @app_commands.describe(challenger="Needed only if several are waiting")
    async def decline(self, ctx: Context, *, challenger: Member = None) -> None:
        """Turn down a challenge"""
        await respond(ctx, self._answer, challenger, accept=False)

    @command(usage="word")
    @app_commands.describe(word="A word in the pool")
    async def pick(self, ctx: Context, *, word: str) -> None:
        """Take a word in a draft"""
        await respond(ctx, self._move, word, picking=True)

    @command(usage="word")
    @app_commands.describe(word="A word in your hand")
    async def play(self, ctx: Context, *, word: str) -> None:
        """Play a word in a duel"""
        await respond(ctx, self._move, word, picking=False)

    @pick.autocomplete("word")
    @play.autocomplete("word")
    async def _legal(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        actor = Call(interaction).actor
        match = await self._bot.table.current(actor)
        if match and match.game == GAME and not match.waiting:
            game = replay(match)
            if match.seats[game.turn].user_id == actor.user_id:
                return suggestions(game.options, typed)
        return []

    async def _challenge(self, call: Call, mode: str, text: str) -> Reply:
        member, rest = call.member(text)
        try:
            bot, level = read_options(rest, ["bot"], LEVELS)
        except Refusal:
            raise Refusal(
                f"I cannot tell whom {quoted(rest)} means. Type @ and pick a member, or say "
                f"`!{mode} bot` with `easy`, `medium` or `perfect`."
            ) from None
        if member == self._bot.user or (not member and (bot or level)):
            await call.take_time()
            return self._news(
                await self._challenges.against_bot(call.actor, Terms(mode), level or "medium")
            )
        if member and member.bot:
            raise Refusal(f"Other bots cannot play. Challenge a member, or try `!{mode} bot`.")
        if bot or level:
            raise Refusal(f"Levels are only for games against me. Say `!{mode} @member` alone.")
        rival = Rival(member.id, member.display_name) if member else None
        # Not deferred: the answer would arrive as an edit, which notifies nobody.
        return self._news(await self._challenges.challenge(call.actor, Terms(mode), rival))

    async def _rematch(self, call: Call, match_id: str) -> Reply:
        last = await self._bot.table.finished(call.actor, int(match_id))
        await call.take_time()
        return self._news(await self._challenges.rematch(call.actor, last))

    async def _answer(
        self, call: Call, text: str | None, *, accept: bool, match_id: int | None = None
    ) -> Reply:
        challenger = call.only_member(text)
        answer = self._challenges.accept if accept else self._challenges.decline
        by = challenger.id if challenger else None
        return self._news(await answer(call.actor, by=by, match_id=match_id))

    async def _answer_by_button(self, call: Call, match_id: str, *, accept: bool) -> Reply:
        reply = await self._answer(call, None, accept=accept, match_id=int(match_id))
        return replace(reply, place=Place.RETIRE if accept else Place.REPLACE)

    async def _move(
        self, call: Call, text: str, *, picking: bool, match_id: int | None = None
    ) -> Reply:
        match = await self._duels.move(call.actor, text, picking, match_id, call.take_time)
        # A new message tells a member that it is their turn. Against the bot, one card will do.
        place = Place.REPLACE if "bot" in match.setup else Place.RETIRE
        return replace(self._news(match), place=place)

    async def _move_from_menu(self, call: Call, match_id: str, word: str, picking: bool) -> Reply:
        return await self._move(call, word, picking=picking, match_id=int(match_id))

    def _news(self, match: Match) -> Reply:
        if match.waiting:
            return challenge_cards.card(match, ping=True)
        return self.show(match, brief=True)

    def starters(self) -> list[Control]:
        return [main_button("Duel the bot", "challenge", DUEL, "easy")]

    def show(self, match: Match, *, brief: bool = False) -> Reply:
        if match.waiting:
            return challenge_cards.card(match, ping=False)
        return cards.card(match, hints=self._bot.configs[match.server_id].hints, brief=brief)

    def hint_cost(self, match: Match, seat: Seat) -> str:
        return hints.cost(seat)

    async def hint(self, actor: Actor, match: Match, seat: Seat, text: str) -> str:
        (solver,) = read_options(text, SOLVERS)
        game = replay(match)
        advice = await self._bot.workers.advice.run(actor.user_id, advise, game, solver or "greedy")
        return hints.explain(advice, game, match, seat)

    async def review(self, call: Call, match: Match) -> Reply:
        if match.waiting:
            raise Refusal("That challenge never became a game. `!duel` makes another.")
        await call.take_time()
        words = [move.word for move in match.moves]
        found = await self._bot.workers.advice.run(
            call.actor.user_id, review, as_dealt(match), words
        )
        return reviews.card(call.actor, match, found)

    def record(self, actor: Actor, entries: Sequence[Entry]) -> list[Section]:
        return record.sections(entries)
