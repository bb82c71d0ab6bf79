"""Starting a round, guessing in it, and paying for it."""

import asyncio
from dataclasses import replace
from random import SystemRandom

from bot import scoring
from bot.games.secret.deal import LEVELS, deal
from bot.games.secret.rules import AlreadyGuessed, NotOnBoard, Round
from bot.hosts import seating
from bot.hosts.actor import Actor
from bot.hosts.secret import own_words
from bot.hosts.secret.stored import DAILY, GAME, ROUND, Setup, replay, setup_of
from bot.refusal import Refusal, quoted
from bot.store import lookup, matches, results, servers
from bot.store.database import Database, Transaction
from bot.store.records import Ending, Match, Move, Result, Seat
from bot.words import did_you_mean, read_word
from data import secret_words


class Overheard(Refusal):
    """A daily guess was typed where others can read the answer."""


class Rounds:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def start(self, actor: Actor, level: str, *, coop: bool, english: bool) -> Match:
        if coop:
            actor.require_server("Here you can play alone, with `!secret`.")
        async with self._database.read() as tx:
            words = [] if english else await servers.word_list(tx, actor.server_id)
        if words:
            dealt = await asyncio.to_thread(own_words.deal_from, words, LEVELS[level])
            setup = setup_of(dealt, level, own_words=True)
        else:
            setup = await deal_english(level)
        match = seating.new_match(actor, GAME, ROUND, actor.config.round_minutes, setup)
        async with self._database.write() as tx:
            if coop and any(m.shared for m in await lookup.in_channel(tx, actor.channel_id)):
                raise Refusal("This channel has a co-op round already. `!board` shows it.")
            seat = await _next_seat(tx, match, actor)
            return await seating.start(tx, actor, replace(match, shared=coop, seats=(seat,)))

    async def guess(self, actor: Actor, text: str, match_id: int | None = None) -> Match:
        async with self._database.write() as tx:
            match = await seating.live_match(tx, actor, match_id)
            if match.game != GAME:
                raise Refusal("Your game here takes no guesses. `!board` shows what to do next.")
            if match.mode == DAILY and actor.overheard:
                raise Overheard("The daily is played in private, so that was not counted.")
            word = read_word(text)
            after = _apply(replay(match), word)
            if not match.seat_of(actor.user_id):
                match = await seating.sit(tx, actor, match, await _next_seat(tx, match, actor))
            move = Move(seating.live_seat(match, actor).number, word)
            match = await matches.add_move(tx, match, move, actor.now)
            return await _finish(tx, match, Ending.PLAYED, actor.now) if after.over else match

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        if seat is None:
            return await _finish(tx, match, Ending.TIMED_OUT, now)
        if not any(other.live for other in match.seats if other != seat):
            return await _finish(tx, match, Ending.RESIGNED, now)
        # One member cannot give up for the whole channel: the others play on.
        if seat in _players(match):
            match = await results.pay(tx, match, [Result(seat.number, seat.ranked, False, 0)])
        return await matches.put_seat(tx, match, seat._replace(live=False))


async def deal_english(level: str) -> Setup:
    dealt = await asyncio.to_thread(deal, secret_words(), LEVELS[level], SystemRandom())
    return setup_of(dealt, level)


async def _next_seat(tx: Transaction, match: Match, actor: Actor) -> Seat:
    # Decided on sitting down, so that giving up a bad start still uses one of the day's rounds.
    ranked = (
        actor.in_server
        and not match.setup["own_words"]
        and await lookup.count_ranked(tx, match, actor.user_id) < scoring.RANKED_ROUNDS_A_DAY
    )
    return actor.seat(len(match.seats))._replace(ranked=ranked)


def _apply(before: Round, word: str) -> Round:
    try:
        return before.guess(word)
    except NotOnBoard:
        advice = did_you_mean(word, before.position.untried) or " Choose one from `!board`."
        raise Refusal(f"{quoted(word)} is not on the board, so it cost no guess.{advice}") from None
    except AlreadyGuessed:
        raise Refusal(
            f"`{word}` was guessed already and gave {dict(before.position.clues)[word]}/"
            f"{len(word)}, so it cost no guess. Choose another word."
        ) from None


def _players(match: Match) -> list[Seat]:
    """Those who share the outcome. In co-op, that takes a guess."""
    guessed = {move.seat for move in match.moves}
    return [s for s in match.seats if s.live and (s.number in guessed or not match.shared)]


async def _finish(tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
    won, guesses, players = replay(match).won, len(match.moves), _players(match)
    level = match.setup["level"]
    points = scoring.round_points(level, guesses, match.hinted_positions) if won else 0
    paid = [
        Result(
            seat.number,
            seat.ranked,
            won,
            scoring.share(points, len(players)) if seat.ranked else 0,
            None if match.shared else guesses,
        )
        for seat in players
    ]
    return await results.pay(tx, await matches.end(tx, match, ending, now), paid)
