"""A tournament in chat: its command, its controls, its cards, its timers and its leaderboard."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.language import N_, _, ngettext
from bot.refusal import Refusal, quoted
from bot.services.actor import Actor
from bot.services.config_values import read_minutes
from bot.services.scores import days_of
from bot.store import lookup
from bot.store.cards import Subject
from bot.store.results import Standing
from cogs.chat.call import Action, Call, Context, command, respond
from cogs.chat.clock import now
from cogs.chat.game import Section
from cogs.chat.reply import Place, Reply
from cogs.delivery.alarms import Alarm
from cogs.delivery.topic import Topic
from cogs.duel.tournament import cards, stages, store
from cogs.duel.tournament.service import LEAST_MINUTES, MINUTES, MOST_MINUTES, Entries
from cogs.events.cards import billed


class TournamentChat(commands.Cog, name=N_("Tournaments")):
    def __init__(self, bot: Wordspar) -> None:
        self._database = bot.database
        entries = self.entries = Entries(bot.database, bot.matches)
        clock = stages.Stages(bot.database, entries.report)
        self.controls: dict[str, Action] = {
            "tournament": self._make,
            "tournament-join": partial(_own_card, entries.play),
            "tournament-play": partial(_own_card, entries.play),
            "tournament-pause": partial(_own_card, entries.pause),
            "tournament-card": partial(_own_card, entries.refresh),
            "tournament-start": partial(_own_card, entries.start),
            "tournament-leave": self._leave,
            "tournament-again": self._again,
            "tournament-games": self._games,
        }
        self.topics = {store.TOURNAMENT: Topic(self._draw), store.ENTRANT: Topic(self._draw_own)}
        self.alarms: dict[str, Alarm] = {
            store.TOURNAMENT: clock.advance,
            stages.ROUND: clock.play_round,
        }

    @command(usage="[minutes]")
    @app_commands.describe(minutes="From 5 to 120; 20 if left out")
    async def tournament(self, ctx: Context, *, minutes: str = "") -> None:
        """Hold a tournament of drafts

        Whoever is free is paired at once, for a quick draft in private. A win scores a point.
        Members can join late, pause and come back.
        """
        await respond(ctx, self._make, minutes)

    async def standings(self, actor: Actor, period: str) -> list[Standing]:
        async with self._database.report() as tx:
            return await store.standings(tx, actor.server_id, *days_of(period, actor.today))

    async def record(self, actor: Actor, user_id: int) -> Section | None:
        async with self._database.report() as tx:
            wins, losses = await store.record(tx, actor.server_id, user_id)
        games = wins + losses
        text = ngettext(
            "Won {won} of {count} draft", "Won {won} of {count} drafts", games, won=wins
        )
        return Section(cards.LADDER, text) if games else None

    async def _make(self, call: Call, text: str = "") -> Reply:
        call.require_channel()
        return await call.card(await self.entries.make(call.actor, _read_length(text)), Place.KEEP)

    async def _leave(self, call: Call, tournament_id: str) -> Reply:
        return await call.card(await self.entries.leave_lobby(call.actor, int(tournament_id)))

    async def _again(self, call: Call, tournament_id: str) -> Reply:
        call.require_channel()
        card = await self.entries.make_another(call.actor, int(tournament_id))
        return await call.card(card, Place.KEEP)

    async def _games(self, call: Call, tournament_id: str) -> Reply:
        return cards.game_list(await self.entries.games(call.actor, int(tournament_id)))

    async def _draw(self, key: str) -> Reply | None:
        async with self._database.read() as tx:
            if not (tournament := await store.by_id(tx, int(key))):
                return None
            entrants = await store.entrants(tx, tournament.id)
            billing = await self.entries.billing(tx, tournament)
        return billed(cards.public(tournament, entrants), tournament, billing)

    async def _draw_own(self, key: str) -> Reply | None:
        tournament_id, entrant_id = map(int, key.split("."))
        async with self._database.read() as tx:
            tournament = await store.by_id(tx, tournament_id)
            if not tournament or not (entrant := await store.entrant_by_id(tx, entrant_id)):
                return None
            match = await lookup.by_id(tx, entrant.match_id or 0)
            rival, wins, place = None, 0, 0
            if match and entrant.playing:
                match = replace(match, deadline=match.deadline_if_shown(now()))
                rival = await store.entrant_by_id(tx, entrant.last_rival or 0)
            else:
                wins = await store.wins_over_last_rival(tx, entrant)
                place = 0 if tournament.live else await store.place(tx, entrant)
        missing = bool(rival and not rival.has_card)
        return cards.private(cards.View(tournament, entrant, match, missing, wins, place), now())


async def _own_card(
    act: Callable[[Actor, int], Awaitable[Subject]], call: Call, tournament_id: str
) -> Reply:
    place = Place.REPLACE if call.from_private_message else Place.KEEP
    return await call.card(await act(call.actor, int(tournament_id)), place)


def _read_length(text: str) -> int:
    """As in `30`, `45 min`, `minutes:30` or `1h30`."""
    if not text.strip():
        return MINUTES
    with suppress(Refusal):
        minutes = read_minutes(re.sub(r"(?i)^\s*(minutes ?[:=]?|for)", "", text).strip())
        if LEAST_MINUTES <= minutes <= MOST_MINUTES:
            return minutes
    raise Refusal(
        _(
            "{text} is no length for a tournament. Give {least} to {most} whole minutes, as in "
            "`!tournament 30`.",
            text=quoted(text.strip()),
            least=LEAST_MINUTES,
            most=MOST_MINUTES,
        )
    )
