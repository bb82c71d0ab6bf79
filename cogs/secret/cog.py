"""The commands and controls of guess the secret."""

from collections.abc import Sequence
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.games.secret.deal import LEVELS
from bot.games.secret.review import review
from bot.games.secret.solvers import SOLVERS, advise
from bot.hosts.actor import Actor
from bot.hosts.secret.daily import Daily
from bot.hosts.secret.rounds import Overheard, Rounds
from bot.hosts.secret.stored import DAILY, GAME, replay
from bot.refusal import Refusal
from bot.store.records import Match, Seat
from bot.store.results import Entry
from cogs.chat.arguments import choices, read_options, suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, explain, refuse, respond
from cogs.chat.controls import Control, main_button
from cogs.chat.game import Ladder, Section
from cogs.chat.reply import Place, Reply
from cogs.secret import cards, daily_cards, hints, lesson, record, reviews


class Secret(commands.Cog, name="Guess the secret"):
    game = GAME
    ladders: Sequence[Ladder] = record.LADDERS
    lesson = lesson.LESSON
    hint_options: Sequence[str] = ("left", *SOLVERS)

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._rounds = bot.table.hosts[GAME] = Rounds(bot.database)
        self._daily = Daily(bot.database)
        self.controls: dict[str, Action] = {
            "secret": self._start,
            "guess": self._guess_from_menu,
            "again": self._again,
            "daily": self._play_daily,
        }

    @command(usage="[easy|normal|hard] [coop]")
    @app_commands.describe(
        level="16, 40 or 100 words",
        coop="One round for the whole channel",
        english="Use the built-in words, though this server has its own",
    )
    @app_commands.choices(level=choices(LEVELS))
    async def secret(
        self, ctx: Context, *, level: str = "", coop: bool = False, english: bool = False
    ) -> None:
        """Start a round

        Easy has 16 words, normal 40 and hard 100. With `coop`, everyone in the channel shares
        the ten guesses and the points. If this server has its own word list, `english` deals a
        ranked round from mine.
        """
        await respond(ctx, self._start, level + " coop" * coop + " english" * english)

    @command(usage="word")
    @app_commands.describe(word="A word on your board")
    async def guess(self, ctx: Context, *, word: str) -> None:
        """Guess a word on your board"""
        await respond(ctx, self._guess, word)

    @guess.autocomplete("word")
    async def _untried(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return suggestions(await self._words_to_try(interaction), typed)

    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        """Some players type the word straight after the prefix."""
        word = (ctx.invoked_with or "").lower()
        if isinstance(error, commands.CommandNotFound) and word in await self._words_to_try(ctx):
            await respond(ctx, explain, "To guess that word, put `!guess` before it.")

    @command()
    async def daily(self, ctx: Context) -> None:
        """Play today's puzzle

        Everyone in the server gets the same board and secret, with one try and no hints. Only you
        see your guesses. Solve it each day to build a streak.
        """
        await respond(ctx, self._offer_daily)

    async def _words_to_try(self, origin: Context | Interaction) -> Sequence[str]:
        match = await self._bot.table.current(Call(origin).actor)
        return replay(match).position.untried if match and match.game == GAME else ()

    async def _start(self, call: Call, text: str) -> Reply:
        level, coop, english = read_options(text, LEVELS, ["coop"], ["english"])
        return self.show(
            await self._rounds.start(
                call.actor, level or "normal", coop=bool(coop), english=bool(english)
            )
        )

    async def _again(self, call: Call, match_id: str) -> Reply:
        last = await self._bot.table.finished(call.actor, int(match_id))
        level, english = last.setup["level"], not last.setup["own_words"]
        return self.show(
            await self._rounds.start(call.actor, level, coop=last.shared, english=english)
        )

    async def _guess(self, call: Call, text: str) -> Reply:
        try:
            return self.show(await self._rounds.guess(call.actor, text), brief=True)
        except Overheard as refusal:
            reply = refuse(call, f"{refusal} Press Play, and delete your guess if you can.")
            return replace(reply, controls=[daily_cards.play_button()], quotes=False)

    async def _guess_from_menu(self, call: Call, match_id: str, word: str) -> Reply:
        match = await self._rounds.guess(call.actor, word, int(match_id))
        return replace(self.show(match), place=Place.RETIRE if match.shared else Place.REPLACE)

    async def _offer_daily(self, call: Call) -> Reply:
        call.actor.require_server("Here you can play `!secret` as often as you like.")
        call.actor.require_game_channel()
        return daily_cards.invitation(call.actor, await self._daily.streak(call.actor))

    async def _play_daily(self, call: Call) -> Reply:
        match = await self._daily.play(call.actor)
        # A try that is already over has been announced once.
        card = replace(self.show(match), announce=False)
        if match.ending or match.channel_id == call.actor.channel_id:
            return card
        return replace(card, text=f"{card.text}\n`/guess` works only in <#{match.channel_id}>.")

    def starters(self) -> list[Control]:
        return [main_button("Guess the secret", "secret", "easy")]

    def show(self, match: Match, *, brief: bool = False) -> Reply:
        hints_on = self._bot.configs[match.server_id].hints and match.mode != DAILY
        card = cards.card(match, hints=hints_on, brief=brief)
        return daily_cards.made_private(card, match) if match.mode == DAILY else card

    def hint_cost(self, match: Match, seat: Seat) -> str:
        if match.mode == DAILY:
            raise Refusal("The daily has no hints. `!review` shows the best play once you finish.")
        return hints.cost(match)

    async def hint(self, actor: Actor, match: Match, seat: Seat, text: str) -> str:
        (kind,) = read_options(text, self.hint_options)
        position, solver = replay(match).position, kind or "optimal"
        if kind == "left":
            return hints.words_left(position)
        # Seeded by the match, so that asking twice gives the same advice.
        advice = await self._bot.workers.advice.run(
            actor.user_id, advise, position, solver, seed=match.id
        )
        return hints.explain(advice, solver)

    async def review(self, call: Call, match: Match) -> Reply:
        if match.mode == DAILY and call.actor.overheard:
            return daily_cards.review_offer(match)
        if not match.moves:
            raise Refusal("That round had no guesses to review. `!secret` starts another.")
        await call.take_time(private=match.mode == DAILY)
        found = await self._bot.workers.advice.run(call.actor.user_id, review, replay(match))
        card = await reviews.card(call.actor, match, found)
        if match.mode == DAILY:
            return replace(card, private=True, stand_in=daily_cards.review_offer(match))
        return card

    def record(self, actor: Actor, entries: Sequence[Entry]) -> list[Section]:
        return record.sections(entries, actor.today)
