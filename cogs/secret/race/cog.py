"""A race in chat: its command, its controls, its cards, and its timers."""

import re
from dataclasses import replace
from datetime import date
from typing import Annotated

from discord import app_commands

from bot.client import Wordspar
from bot.clock import now
from bot.db.timers import Timer
from bot.db.transaction import Transaction
from bot.framework import Context, Converter, HelpPage, OneOf, command, control, live_card, on_timer
from bot.refusal import Refusal
from bot.text.language import N_, _
from bot.text.reading.words import pieces
from bot.ui import Control, LiveCard, Origin, Reply, main_button
from cogs.events.calls import CallService
from cogs.events.cards import public_card
from cogs.events.cog import EventCog
from cogs.events.model import PlayerKey, Stage
from cogs.secret.race import cards
from cogs.secret.race.heats import ROUNDS_TIMER, HeatService, StageKey
from cogs.secret.race.leaderboard import RaceLeaderboard
from cogs.secret.race.mode import HEAT, HEAT_SECONDS
from cogs.secret.race.service import RaceService
from cogs.secret.race.store import (
    CALL_CARD,
    CALL_TIMER,
    RACE_CARD,
    RACER_CARD,
    STAGE_TIMER,
    USUAL_HEATS,
    Race,
    races,
)

MOST_HEATS = 10
_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_HEATS = re.compile(rf"(?:heats?[:=]?)?(\d{{1,99}}|{'|'.join(_NUMBERS)})?(?:-?heats?)?")
_HELP_PAGE = HelpPage(
    N_("Races"),
    N_("In a `!race` the whole channel plays the same boards, in private, against the clock."),
    N_("`!race` pays 50 × (11 − guesses), and 1 for each second to spare."),
)


class _Heats(Converter):
    """The number of heats, as in `3`, `three heats` or `heats:3`."""

    def take(self, ctx: Context, text: str) -> tuple[int | None, str]:
        numbers, other_words = set(), []
        for word in pieces(text):
            if not (found := _HEATS.fullmatch(word)):
                other_words.append(word)
            elif found[1] in _NUMBERS:
                numbers.add(_NUMBERS.index(found[1]) + 1)
            elif found[1]:
                numbers.add(int(found[1]))
        rest = " ".join(other_words)
        if len(numbers) > 1 or any(map(str.isdigit, rest)):
            reason = N_("Give one whole number of heats, up to {most}, as in `!race 3`.")
            raise Refusal(_(reason, most=MOST_HEATS))
        return next(iter(numbers), None), rest


class RaceCog(EventCog):
    """Everyone plays the same boards against the clock. `SecretCog` takes their guesses."""

    category = N_("Races")
    help_page = _HELP_PAGE
    modes = (HEAT,)
    leaderboards = (RaceLeaderboard(),)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self.service: RaceService = RaceService(bot.database, bot.registry.cogs)
        self._heats = HeatService(bot.database, self.service)
        self._calls = CallService(bot, races, CALL_CARD)

    @command(usage="[heats] [easy|normal] [assist]", requires=[Context.require_usable_channel])
    @control("race")
    @app_commands.describe(
        heats="From 1 to 10; 5 if left out",
        level="16 or 40 words",
        assist="Cross off the words that no longer fit, for everyone",
    )
    async def race(
        self,
        ctx: Context,
        *,
        heats: Annotated[int, _Heats()] = USUAL_HEATS,
        level: Annotated[str, OneOf(HEAT_SECONDS)] = "easy",
        assist: bool = False,
    ) -> Reply:
        """Race the whole channel

        In each heat, everyone gets the same board and plays it in private, against the clock. Few
        guesses score most, and then speed.
        """
        ctx.require_server(_("Here you can play `!secret`."))
        if not 1 <= heats <= MOST_HEATS:
            raise Refusal(_("A race has 1 to {most} heats.", most=MOST_HEATS))
        race = Race(heats=heats, level=level, assisted=assist)
        return await ctx.card(await self.service.open(ctx, race), Origin.KEEP)

    @control("race-again")
    async def again(self, ctx: Context, race_id: int) -> Reply:
        ctx.require_usable_channel()
        return await ctx.card(await self.service.open_another(ctx, race_id), Origin.KEEP)

    @control("race-join", "race-play")
    async def play(self, ctx: Context, race_id: int) -> Reply:
        return await self.own_card(ctx, await self.service.play(ctx, race_id))

    @control("race-leave")
    async def leave(self, ctx: Context, race_id: int) -> Reply:
        """Take the member out of the lobby."""
        return await ctx.card(await self.service.leave_lobby(ctx, race_id))

    @control("race-start")
    async def start(self, ctx: Context, race_id: int) -> Reply:
        """Start the race, and answer with the member's own board, as the clock is running."""
        await self.service.start(ctx, race_id)
        return await self.play(ctx, race_id)

    @control("race-review")
    async def review(self, ctx: Context, race_id: int, heat: int) -> Reply:
        match = await self.service.finished_round(ctx, race_id, heat)
        return await self.bot.registry.game_of(match).private_review(ctx, match)

    @live_card(RACE_CARD)
    async def draw_race(self, race_id: int) -> LiveCard | None:
        async with self.bot.database.read() as tx:
            if not (race := await races.by_id(tx, race_id)):
                return None
            racers, gained = await races.players(tx, race.id), await races.heat_points(tx, race)
            title = await self.service.title(tx, race)
        return public_card(cards.public(race, racers, gained), race, title)

    @live_card(RACER_CARD)
    async def draw_racer(self, key: PlayerKey) -> LiveCard | None:
        async with self.bot.database.read() as tx:
            race = await races.by_id(tx, key.event_id)
            racer = await races.player_by_id(tx, key.player_id)
            if not race or not racer:
                return None
            match = await races.round_of(tx, racer.id, race.heat)
            place = 0 if race.stage is Stage.HEAT else await races.place(tx, racer)
        if match and not match.ending:
            race = replace(race, deadline=match.deadline_if_shown(now()))
        return cards.private(race, racer, match, place)

    @on_timer(STAGE_TIMER)
    async def end_stage(self, timer: Timer, race_id: int) -> None:
        await self._heats.end_stage(timer, race_id, now())

    @on_timer(ROUNDS_TIMER)
    async def update_rounds(self, timer: Timer, key: StageKey) -> None:
        await self._heats.update_rounds(key.race_id, now())

    @on_timer(CALL_TIMER)
    async def call_players(self, timer: Timer, race_id: int) -> None:
        await self._calls.check(timer, race_id, now())

    @live_card(CALL_CARD)
    async def draw_call(self, race_id: int) -> LiveCard | None:
        return await self._calls.draw(race_id)

    def start_buttons(self) -> list[Control]:
        return [main_button(_("Start a race"), "race")]

    async def setups_in_play(self, tx: Transaction, server_id: int, today: date) -> list[str]:
        return await races.setups_in_play(tx, server_id)

    async def export_member(self, tx: Transaction, user_id: int) -> dict[str, object]:
        return {"races": await races.export(tx, user_id)}


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(RaceCog(bot))
