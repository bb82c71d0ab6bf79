"""Serving a puzzle, taking its moves, and rating its player."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from bot import scoring
from bot.games.puzzle import HOUSE, PLAYER, Kind, NoPuzzle, Puzzle, Verdict
from bot.games.rating import choose
from bot.language import _
from bot.refusal import Refusal
from bot.services import seating
from bot.services.actor import Actor
from bot.services.modes import Mode
from bot.store import matches, results
from bot.store.database import Database, Transaction
from bot.store.records import Audience, Ending, Match, Move, Result, Seat
from bot.workers import Urgency, Worker
from cogs.puzzles.rating import rate_puzzle

PUZZLE = "puzzle"


@dataclass(frozen=True)
class Source:
    """A kind of puzzle, as its game supplies it."""

    game: str
    kind: Kind[Any]
    words: Callable[[str], Sequence[str]]
    """Given a language."""
    verbs: Sequence[str]
    """The game's commands that make a move in it."""
    play: Callable[[Any, str], Puzzle]
    """Make the move that a member's text names, or raise Refusal."""


class Rated(Mode):
    """One member against one puzzle. Any end but a solve, or a manager's stop, is a miss."""

    key = PUZZLE
    audience = Audience.CHANNEL

    async def settle(
        self, tx: Transaction, match: Match, ending: Ending, now: int, *, solved: bool
    ) -> Match:
        result = Result(PLAYER, False, solved, 0)
        if match.seats[PLAYER].ranked:
            old = scoring.Rating(*await results.rating(tx, match, PLAYER) or ())
            difficulty = match.setup["puzzle"]["difficulty"]
            new = rate_puzzle(old, difficulty, solved=solved, hinted=match.hinted(PLAYER))
            result = Result(PLAYER, True, solved, new.shown - old.shown, None, *new)
        return await self.finish(tx, match, ending, now, [result])


RATED = Rated()


class Puzzles:
    """The service for every game's puzzles. The keeper or the bot has a seat, for its replies."""

    def __init__(
        self, database: Database, worker: Worker, sources: Callable[[], Mapping[str, Source]]
    ) -> None:
        self._database = database
        self._worker = worker
        self._sources = sources

    def load(self, match: Match) -> Puzzle:
        kind: Kind[Puzzle] = self._sources()[match.setup["kind"]].kind
        return kind.load(match.setup["puzzle"], [move.word for move in match.moves])

    async def serve(self, actor: Actor, game: str | None) -> Match:
        """Make a puzzle near the actor's rating, of one game or of any."""
        seats = actor.seat(PLAYER)._replace(ranked=actor.can_rank), Seat(HOUSE, None, "Wordspar")
        match = seating.new_match(actor, PUZZLE, PUZZLE, actor.config.round_minutes, {})
        match = replace(match, seats=seats)
        async with self._database.read() as tx:
            rating = scoring.Rating(*await results.rating(tx, match, PLAYER) or ())
        sources, rng = self._sources(), Random()
        kinds = [source.kind for source in sources.values() if game in (None, source.game)]
        kind, target = choose(kinds, rating.shown, rng)
        words = sources[kind.name].words(actor.config.language)
        try:
            puzzle = await self._worker.run(
                actor.asking(Urgency.PLAY), kind.make, words, target, rng
            )
        except NoPuzzle:
            raise Refusal(_("I found no puzzle that time. Ask again.")) from None
        setup = {**match.setup, "kind": kind.name, "asked": game, "puzzle": puzzle.setup}
        async with self._database.write() as tx:
            return await seating.start(tx, actor, replace(match, setup=setup), RATED)

    async def move(self, actor: Actor, match: Match, text: str) -> Match:
        source, before = self._sources()[match.setup["kind"]], self.load(match)
        after = await asyncio.to_thread(source.play, before, text)
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, actor, match)
            for step in after.steps[match.position :]:
                match = await matches.add_move(tx, match, Move(*step), actor.now)
            if after.verdict is Verdict.OPEN:
                return match
            solved = after.verdict is Verdict.SOLVED
            return await RATED.settle(tx, match, Ending.PLAYED, actor.now, solved=solved)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        ending = Ending.RESIGNED if seat else Ending.TIMED_OUT
        return await RATED.settle(tx, match, ending, now, solved=False)
