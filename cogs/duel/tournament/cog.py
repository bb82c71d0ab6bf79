"""A tournament in chat: its command, its controls, its cards and its timers."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from discord import app_commands

from bot.client import Wordspar
from bot.clock import now
from bot.db import lookup
from bot.db.timers import Timer
from bot.db.transaction import Transaction
from bot.framework import Context, Converter, HelpPage, command, control, live_card, on_timer
from bot.refusal import Refusal, quoted
from bot.servers.settings import read_minutes
from bot.text.language import N_, _
from bot.ui import Answer, Control, LiveCard, Origin, Reply, main_button
from cogs.duel.setup import DRAFT
from cogs.duel.tournament import cards
from cogs.duel.tournament.leaderboard import TournamentLeaderboard
from cogs.duel.tournament.mode import PAIRED
from cogs.duel.tournament.pairing import ROUND_TIMER, PairingService
from cogs.duel.tournament.service import TournamentService
from cogs.duel.tournament.store import (
    CALL_CARD,
    CALL_TIMER,
    ENTRANT_CARD,
    STAGE_TIMER,
    TOURNAMENT_CARD,
    USUAL_MINUTES,
    Tournament,
    tournaments,
)
from cogs.events.calls import CallService
from cogs.events.cards import public_card
from cogs.events.cog import EventCog
from cogs.events.model import PlayerKey

LEAST_MINUTES, MOST_MINUTES = 5, 120
_HELP_PAGE = HelpPage(
    N_("Tournaments"),
    N_("In a `!tournament` the channel plays quick drafts, and whoever is free is paired at once."),
    N_("`!tournament` pays a point for a win, but only a few from any one opponent."),
)


class _Length(Converter):
    """A tournament's length in minutes, as in `30`, `45 min`, `minutes:30` or `1h30`."""

    def take(self, ctx: Context, text: str) -> tuple[int | None, str]:
        if not text:
            return None, ""
        with suppress(Refusal):
            minutes = read_minutes(re.sub(r"(?i)^\s*(minutes ?[:=]?|for)", "", text).strip())
            if LEAST_MINUTES <= minutes <= MOST_MINUTES:
                return minutes, ""
        reason = N_(
            "{text} is no length for a tournament. Give {least} to {most} whole minutes, as in "
            "`!tournament 30`."
        )
        raise Refusal(_(reason, text=quoted(text), least=LEAST_MINUTES, most=MOST_MINUTES))


class TournamentCog(EventCog):
    """Whoever is free is paired for a quick draft. `DuelCog` takes their moves."""

    category = N_("Tournaments")
    help_page = _HELP_PAGE
    modes = (PAIRED,)
    leaderboards = (TournamentLeaderboard(),)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self.service: TournamentService = TournamentService(bot.database, bot.registry.cogs)
        self._pairing = PairingService(bot.database, self.service)
        self._calls = CallService(bot, tournaments, CALL_CARD)

    @command(usage="[minutes]", requires=[Context.require_usable_channel])
    @control("tournament")
    @app_commands.describe(minutes="From 5 to 120; 20 if left out")
    async def tournament(
        self, ctx: Context, *, minutes: Annotated[int, _Length()] = USUAL_MINUTES
    ) -> Reply:
        """Hold a tournament of drafts

        Whoever is free is paired at once, for a quick draft in private. A win scores a point.
        Members can join late, pause and come back.
        """
        ctx.require_server(_("Here you can play me, with `!{mode} bot`.", mode=DRAFT))
        return await ctx.card(
            await self.service.open(ctx, Tournament(minutes=minutes)), Origin.KEEP
        )

    @control("tournament-again")
    async def again(self, ctx: Context, tournament_id: int) -> Reply:
        ctx.require_usable_channel()
        return await ctx.card(await self.service.open_another(ctx, tournament_id), Origin.KEEP)

    @control("tournament-join", "tournament-play")
    async def play(self, ctx: Context, tournament_id: int) -> Reply:
        return await self.own_card(ctx, await self.service.play(ctx, tournament_id))

    @control("tournament-leave")
    async def leave(self, ctx: Context, tournament_id: int) -> Reply:
        """Take the member out of the lobby."""
        return await ctx.card(await self.service.leave_lobby(ctx, tournament_id))

    @control("tournament-start")
    async def start(self, ctx: Context, tournament_id: int) -> Reply:
        return await self.own_card(ctx, await self.service.start(ctx, tournament_id))

    @control("tournament-pause")
    async def pause(self, ctx: Context, tournament_id: int) -> Reply:
        return await self.own_card(ctx, await self.service.pause(ctx, tournament_id))

    @control("tournament-card")
    async def refresh(self, ctx: Context, tournament_id: int) -> Reply:
        return await self.own_card(ctx, await self.service.refresh(ctx, tournament_id))

    @control("tournament-games")
    async def list_games(self, ctx: Context, tournament_id: int) -> Reply:
        return Answer(cards.game_list(await self.service.games(ctx, tournament_id)), private=True)

    @live_card(TOURNAMENT_CARD)
    async def draw_tournament(self, tournament_id: int) -> LiveCard | None:
        async with self.bot.database.read() as tx:
            if not (tournament := await tournaments.by_id(tx, tournament_id)):
                return None
            entrants = await tournaments.players(tx, tournament.id)
            title = await self.service.title(tx, tournament)
        return public_card(cards.public(tournament, entrants), tournament, title)

    @live_card(ENTRANT_CARD)
    async def draw_entrant(self, key: PlayerKey) -> LiveCard | None:
        async with self.bot.database.read() as tx:
            tournament = await tournaments.by_id(tx, key.event_id)
            entrant = await tournaments.player_by_id(tx, key.player_id)
            if not tournament or not entrant:
                return None
            match = await lookup.by_id(tx, entrant.match_id or 0)
            rival, wins, place = None, 0, await tournaments.place(tx, entrant)
            last_game = next(reversed(await tournaments.games(tx, entrant)), None)
            if match and entrant.playing:
                match = replace(match, deadline=match.deadline_if_shown(now()))
                rival = await tournaments.player_by_id(tx, entrant.last_rival)
            else:
                wins = await tournaments.wins_over_last_rival(tx, entrant)
        rival_is_missing = bool(rival and not rival.has_card)
        state = cards.EntrantState(
            tournament, entrant, match, rival_is_missing, wins, place, last_game
        )
        return cards.private(state, now())

    @on_timer(STAGE_TIMER)
    async def end_stage(self, timer: Timer, tournament_id: int) -> None:
        await self._pairing.end_stage(timer, tournament_id, now())

    @on_timer(ROUND_TIMER)
    async def play_round(self, timer: Timer, tournament_id: int) -> None:
        await self._pairing.play_round(timer, tournament_id, now())

    @on_timer(CALL_TIMER)
    async def call_players(self, timer: Timer, tournament_id: int) -> None:
        await self._calls.check(timer, tournament_id, now())

    @live_card(CALL_CARD)
    async def draw_call(self, tournament_id: int) -> LiveCard | None:
        return await self._calls.draw(tournament_id)

    def start_buttons(self) -> list[Control]:
        return [main_button(_("Start a tournament"), "tournament")]

    async def export_member(self, tx: Transaction, user_id: int) -> dict[str, object]:
        return {"tournaments": await tournaments.export(tx, user_id)}


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(TournamentCog(bot))
