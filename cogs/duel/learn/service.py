"""Beginning a lesson, and taking its moves."""

import asyncio
from dataclasses import replace
from random import Random

from bot.db import lookup, matches
from bot.db.database import Database
from bot.db.records import Ending, Match, Move, Seat
from bot.games.duel import lessons
from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Game
from bot.games.duel.rules import Side
from bot.matches import seating
from bot.servers.context import BaseContext
from cogs.duel.bot_games import BOT_NAME
from cogs.duel.learn.mode import LEARN, LESSON, LessonSetup
from cogs.duel.learn.store import lessons_passed
from cogs.duel.service import apply_move, require_stage
from cogs.duel.setup import replay, setup_of
from data import duel_words


class LessonService:
    """Runs lessons. Their positions have so few words that they are solved on the spot."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, ctx: BaseContext, number: int | None) -> Match:
        """Begin a lesson, or else the first that the member has not passed. Any other is left."""
        if number is None:
            async with self._database.read() as tx:
                passed = await lessons_passed(tx, ctx.user_id)
            number = min(set(range(1, len(lessons.LESSONS) + 1)) - passed, default=1)
        words = duel_words(ctx.config.language)
        game = await asyncio.to_thread(lessons.position, number, words, Random())
        given = game.picks if isinstance(game, Draft) else ()
        setup = LessonSetup(**setup_of(game, game.turn).to_stored(), given=given, lesson=number)
        seats = sorted([ctx.seat(game.turn), Seat(game.turn.other, None, BOT_NAME)])
        match = seating.new_match(ctx, LEARN, LEARN, ctx.config.round_minutes, setup)
        async with self._database.write() as tx:
            for earlier in await lookup.here(tx, ctx.channel_id, ctx.user_id):
                if earlier.mode == LEARN:
                    await LESSON.finish(tx, earlier, Ending.RESIGNED, ctx.now)
            return await seating.start(tx, ctx, replace(match, seats=tuple(seats)), LESSON)

    async def move(self, ctx: BaseContext, match_id: int, text: str, *, picking: bool) -> Match:
        """Store a move with the bot's best answer, and end the lesson once it is won or lost."""
        async with self._database.write() as tx:
            match = await seating.live_match(tx, ctx, match_id)
            before = replay(match)
            require_stage(before, picking)
            words, game = apply_move(before, text)
            moves = [Move(before.turn, word) for word in words]
            is_lost = _winner(game) is not before.turn
            while not is_lost and game.options and game.turn is not before.turn:
                moves.append(Move(game.turn, advise(game).word))
                game = game.move(moves[-1].word)
            for move in moves:
                match = await matches.add_move(tx, match, move, ctx.now)
            if is_lost or not game.options:
                return await LESSON.settle(tx, match, Ending.PLAYED, ctx.now, passed=not is_lost)
            return match


def _winner(game: Game) -> Side:
    return advise(game).winner if game.options else game.turn.other
