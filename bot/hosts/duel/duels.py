"""Moves in a duel or a draft, the bot's answers, and the result."""

from collections.abc import Awaitable, Callable, Sequence
from random import Random

from bot import scoring
from bot.games.duel.draft import AlreadyPicked, Draft, Game, NotInPool
from bot.games.duel.opponent import choose
from bot.games.duel.rules import Duel, NotGreater, NotInHand, Side, TooFar
from bot.hosts import seating
from bot.hosts.actor import Actor
from bot.hosts.duel.stored import DRAFT, GAME, replay
from bot.phrases import series, spans
from bot.refusal import Refusal, quoted
from bot.store import matches, results
from bot.store.database import Database, Transaction
from bot.store.records import Ending, Match, Move, Result, Seat
from bot.words import did_you_mean, read_word
from bot.workers import Worker


class Duels:
    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker

    async def move(
        self,
        actor: Actor,
        text: str,
        picking: bool,
        match_id: int | None,
        before_thinking: Callable[[], Awaitable[object]],
    ) -> Match:
        """Store a pick or a word together with the bot's answer, so neither stands alone."""
        async with self._database.read() as tx:
            match = await seating.live_match(tx, actor, match_id)
        game = _ready_for(match, actor, picking)
        word = read_word(text)
        after = _pick(game, word) if isinstance(game, Draft) else _play(game, word)
        if _bot_to_move(match, after):
            await before_thinking()
        moves = [Move(game.turn, word), *await self.bot_moves(actor, match, after)]
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, actor, match)
            return await store_moves(tx, match, moves, actor.now)

    async def bot_moves(self, actor: Actor, match: Match, game: Game) -> list[Move]:
        """The moves that the bot makes from here, if it plays and the turn is its own."""
        moves = []
        while _bot_to_move(match, game):
            word = await self._worker.run(actor.user_id, choose, game, match.setup["bot"], Random())
            moves.append(Move(game.turn, word))
            game = game.move(word)
        return moves

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        if seat is None:
            return await _finish(tx, match, replay(match).turn, Ending.TIMED_OUT, now)
        return await _finish(tx, match, Side(seat.number), Ending.RESIGNED, now)


async def store_moves(tx: Transaction, match: Match, moves: Sequence[Move], now: int) -> Match:
    for move in moves:
        match = await matches.add_move(tx, match, move, now)
    game = replay(match)
    return match if game.options else await _finish(tx, match, game.turn, Ending.PLAYED, now)


def _bot_to_move(match: Match, game: Game) -> bool:
    return "bot" in match.setup and match.seats[game.turn].user_id is None and bool(game.options)


def _ready_for(match: Match, actor: Actor, picking: bool) -> Game:
    if match.game != GAME:
        raise Refusal("Your game here is not a duel. `!board` shows what to do next.")
    if match.waiting:
        raise Refusal("The duel has not begun. It starts once the challenge is accepted.")
    game = replay(match)
    if seating.live_seat(match, actor).number != game.turn:
        raise Refusal("It is not your turn. Wait for your opponent to move.")
    if isinstance(game, Draft) and not picking:
        raise Refusal("The hands are still being drafted. Take a word with `!pick word`.")
    if isinstance(game, Duel) and picking:
        raise Refusal("There is nothing to pick now. Play from your hand with `!play word`.")
    return game


def _pick(draft: Draft, word: str) -> Game:
    try:
        return draft.move(word)
    except AlreadyPicked:
        fault = f"`{word}` has been picked already."
    except NotInPool:
        fault = f"{quoted(word)} is not in the pool.{did_you_mean(word, draft.options)}"
    raise Refusal(f"{fault} You can pick {spans(draft.options, 'or')}.")


def _play(duel: Duel, word: str) -> Game:
    last = duel.line[-1]
    try:
        return duel.move(word)
    except NotInHand:
        fault = f"{quoted(word)} is not in your hand.{did_you_mean(word, duel.options)}"
    except NotGreater:
        fault = f"`{word}` does not come after `{last}` in the dictionary."
    except TooFar:
        letters = series(map(str.upper, duel.letters), "or")
        fault = f"`{word}` jumps too far: after `{last}`, a word must start with {letters}."
    raise Refusal(f"{fault} You can play {spans(duel.options, 'or')}.")


async def _finish(tx: Transaction, match: Match, loser: Side, ending: Ending, now: int) -> Match:
    winner, ranked = loser.other, match.seats[loser].ranked
    if ranked and match.mode == DRAFT:
        paid = await _rate(tx, match, winner)
    else:
        earned = int(ranked and not match.hinted(winner))
        paid = [Result(winner, ranked, True, earned), Result(loser, ranked, False, 0)]
    members = [result for result in paid if match.seats[result.seat].user_id is not None]
    return await results.pay(tx, await matches.end(tx, match, ending, now), members)


async def _rate(tx: Transaction, match: Match, winner: Side) -> list[Result]:
    sides = winner, winner.other
    before = [scoring.Rating(*await results.rating(tx, match, side) or ()) for side in sides]
    after = scoring.rate(
        *before, winner_hinted=match.hinted(winner), loser_hinted=match.hinted(winner.other)
    )
    return [
        Result(side, True, side == winner, new.shown - old.shown, mu=new.mu, sigma=new.sigma)
        for side, old, new in zip(sides, before, after, strict=True)
    ]
