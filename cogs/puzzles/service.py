"""Serving a puzzle, and taking its moves."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any

from bot.db import matches, results
from bot.db.database import Database
from bot.db.records import Ending, Match, Move, Seat
from bot.games.puzzle import HOUSE, PLAYER, Kind, NoPuzzle, Puzzle, Verdict
from bot.games.rating import choose
from bot.matches import scoring, seating
from bot.matches.setup import Setup
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.solve.workers import Urgency, Worker
from bot.text.language import _
from cogs.puzzles.mode import PUZZLE, RATED, PuzzleSetup

if TYPE_CHECKING:  # A kind also draws its puzzles, and so imports discord.py.
    from cogs.puzzles.kind import PuzzleKind


class PuzzleService:
    """Runs every kind of puzzle as a match, in which the bot has a seat for its replies."""

    def __init__(
        self, database: Database, worker: Worker, kinds: Sequence["PuzzleKind[Any]"]
    ) -> None:
        self._database = database
        self._worker = worker
        self._kinds = {kind.rules.name: kind for kind in kinds}

    def kind_of(self, match: Match) -> "PuzzleKind[Any]":
        return self._kinds[PuzzleSetup.of(match).kind]

    def load(self, match: Match) -> Puzzle:
        """Return a match's puzzle, with its moves made."""
        rules: Kind[Puzzle] = self.kind_of(match).rules
        return rules.load(PuzzleSetup.of(match).puzzle, [move.word for move in match.moves])

    async def serve(self, ctx: BaseContext, game: str | None) -> Match:
        """Start a puzzle near the member's rating, from one game or from any."""
        seats = ctx.seat(PLAYER)._replace(ranked=ctx.can_rank), Seat(HOUSE, None, "Wordspar")
        match = seating.new_match(ctx, PUZZLE, PUZZLE, ctx.config.round_minutes, Setup())
        match = replace(match, seats=seats)
        async with self._database.read() as tx:
            rating = scoring.Rating(**await results.rating(tx, match, PLAYER))
        rng, language = Random(), ctx.config.language
        on_offer = [kind.rules for kind in self._kinds.values() if game in (None, kind.game)]
        rules, target = choose(on_offer, rating.shown, rng)
        words = self._kinds[rules.name].words(language)
        try:
            puzzle = await self._worker.run(
                ctx.asking(Urgency.PLAY), rules.make, words, target, rng
            )
        except NoPuzzle:
            raise Refusal(_("I found no puzzle that time. Ask again.")) from None
        setup = PuzzleSetup(language=language, kind=rules.name, asked=game, puzzle=puzzle.setup)
        async with self._database.write() as tx:
            return await seating.start(tx, ctx, replace(match, setup=setup.to_stored()), RATED)

    async def move(self, ctx: BaseContext, match: Match, text: str) -> Match:
        """Store a member's move with the bot's reply, and finish the puzzle if it is over."""
        after = await asyncio.to_thread(self.kind_of(match).play, self.load(match), text)
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, ctx, match)
            for step in after.steps[match.position :]:
                match = await matches.add_move(tx, match, Move(step.seat, step.word), ctx.now)
            if after.verdict is Verdict.OPEN:
                return match
            solved = after.verdict is Verdict.SOLVED
            return await RATED.settle(tx, match, Ending.PLAYED, ctx.now, solved=solved)
