"""Unscramble: tap the word that a jumble of letters spells. docs/tutorial.md explains this file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import SystemRandom

from bot.client import Wordspar
from bot.db import cards, lookup, matches, timers
from bot.db.records import Ending, Match, Move, Result, Seat
from bot.db.results import PastResult
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from bot.framework import (
    Context,
    GameCog,
    HelpPage,
    Leaderboard,
    StatsSection,
    command,
    control,
    on_timer,
)
from bot.matches import seating
from bot.matches.modes import Mode
from bot.matches.setup import Setup
from bot.ui import Content, Origin, Reply, Tone, game_buttons, lines, main_button
from data import secret_words

KEY = "unscramble"
CLUE_SECONDS = 20
CLUE_TIMER = TimerKind("unscramble clue", int)
"""The countdown to a match's clue. Its key is the match's id."""


@dataclass(frozen=True, kw_only=True)
class UnscrambleSetup(Setup):
    word: str
    jumble: str
    choices: Sequence[str]
    clue_shown: bool = False


def deal(words: Sequence[str]) -> UnscrambleSetup:
    """Choose four words, no two with the same letters, and jumble one of them."""
    rng = SystemRandom()
    by_letters = {"".join(sorted(word)): word for word in rng.sample(words, 20)}
    choices = rng.sample(list(by_letters.values()), 4)
    word = rng.choice(choices)
    return UnscrambleSetup(word=word, jumble="".join(sorted(word)), choices=choices)


class UnscrambleMode(Mode):
    """One try. The right word scores 2, or 1 once the clue has been shown."""

    key = KEY

    async def settle(self, tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
        setup, seat = UnscrambleSetup.of(match), match.seats[0]
        won = match.moves == (Move(seat.number, setup.word),)
        points = 1 if setup.clue_shown else 2
        result = Result(seat.number, seat.ranked, won, points if won else 0)
        return await self.finish(tx, match, ending, now, [result])

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        return await self.settle(tx, match, Ending.RESIGNED if seat else Ending.TIMED_OUT, now)


MODE = UnscrambleMode()


class UnscrambleLeaderboard(Leaderboard):
    key = KEY
    title = "Unscramble"

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        wins = sum(result.won for result in played)
        return StatsSection(f"Unscrambled {wins} of {len(played)}") if played else None


class UnscrambleCog(GameCog):
    """The game's command, button, timer and card."""

    game = KEY
    category = "Unscramble"
    help_page = HelpPage(
        "Unscramble",
        rules="`!unscramble` jumbles a word. Tap the one that it spells.",
        scoring="The right word scores 2, or 1 after the clue.",
    )
    modes = (MODE,)
    leaderboards = (UnscrambleLeaderboard(),)

    @command()
    async def unscramble(self, ctx: Context) -> Reply:
        """Unscramble a word"""
        setup = deal(secret_words(ctx.config.language))
        match = seating.new_match(ctx, game=KEY, mode=KEY, minutes=1, setup=setup)
        match = replace(match, seats=(ctx.seat(0)._replace(ranked=ctx.can_rank),))
        async with self.bot.database.write() as tx:
            match = await seating.start(tx, ctx, match, MODE)
            timers.put(tx, CLUE_TIMER.countdown(match.id, match.server_id, CLUE_SECONDS, ctx.now))
        return await ctx.match_card(match, Origin.KEEP)

    @control("unscramble-choose")
    async def choose(self, ctx: Context, match_id: int, word: str) -> Reply:
        async with self.bot.database.write() as tx:
            match = await seating.live_match(tx, ctx, match_id)
            match = await matches.add_move(tx, match, Move(0, word), ctx.now)
            match = await MODE.settle(tx, match, Ending.PLAYED, ctx.now)
        return await ctx.match_card(match)

    @on_timer(CLUE_TIMER)
    async def show_clue(self, timer: Timer, match_id: int) -> None:
        async with self.bot.database.write() as tx:
            match = await lookup.by_id(tx, match_id)
            if match and not match.ending:
                setup = replace(UnscrambleSetup.of(match), clue_shown=True)
                await matches.save_setup(tx, match, setup.to_stored())
                await cards.redraw_match(tx, match.id)

    def show(self, match: Match) -> Content:
        setup = UnscrambleSetup.of(match)
        if match.ending:
            points = sum(result.points for result in match.results)
            tone = Tone.WON if points else Tone.LOST
            return Content(f"It was `{setup.word}`. Points: **{points}**", "Unscramble", tone)
        clue = f"It starts with **{setup.word[0]}**." if setup.clue_shown else ""
        words = [main_button(word, "unscramble-choose", match.id, word) for word in setup.choices]
        controls = [*words, *game_buttons(match.id, hints=False)]
        text = lines(f"What does `{setup.jumble}` spell?", clue)
        return Content(text, "Unscramble", Tone.PLAY, controls)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(UnscrambleCog(bot))
