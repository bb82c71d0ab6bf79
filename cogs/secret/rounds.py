"""Starting a round, and guessing in it."""

import asyncio
from dataclasses import replace
from random import SystemRandom

from bot import scoring
from bot.games.secret.deal import LEVELS, deal_alike
from bot.games.secret.rules import AlreadyGuessed, NotOnBoard, Round
from bot.language import _
from bot.refusal import Refusal, quoted
from bot.services import seating
from bot.services.actor import Actor
from bot.store import lookup, marks, matches, results
from bot.store.database import Database, Transaction
from bot.store.records import DIRECT, NO_SERVER, Audience, Ending, Match, Move, Result, Seat
from bot.words import did_you_mean, on_board, read_word
from cogs.secret import own_words
from cogs.secret.modes import COOP, SOLO, mode_of
from cogs.secret.stored import GAME, ROUND, Setup, replay, setup_of
from data import secret_words


class Overheard(Refusal):
    """A guess in a private round was typed where others can read the answer."""


class Rounds:
    """The service that starts rounds, and takes their guesses."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def start(
        self,
        actor: Actor,
        level: str,
        *,
        coop: bool,
        english: bool,
        assisted: bool = False,
        private: bool = False,
    ) -> Match:
        if coop:
            actor.require_company(_("Here you can play alone, with `!secret`."))
        if coop and private:
            raise Refusal(_("A round cannot be both `coop` and `private`. Choose one."))
        async with self._database.read() as tx:
            words = [] if english else await own_words.pool(tx, actor.server_id)
        if words:
            dealt = await asyncio.to_thread(own_words.deal_from, words, LEVELS[level])
            setup = setup_of(dealt, level, own_words=True)
        else:
            setup = await deal_bundled(level, actor.config.language)
        match = replace(
            seating.new_match(actor, GAME, ROUND, actor.config.round_minutes, setup),
            shared=coop,
            assisted=assisted,
            audience=Audience.PLAYER if private and actor.server_id != DIRECT else None,
        )
        async with self._database.write() as tx:
            if coop and any(m.shared for m in await lookup.in_channel(tx, actor.channel_id)):
                raise Refusal(_("This channel has a co-op round already. `!board` shows it."))
            match = replace(match, seats=(await _next_seat(tx, match, actor),))
            return await seating.start(tx, actor, match, COOP if coop else SOLO)

    async def retry(self, actor: Actor, last: Match, given: int) -> Match:
        """An unranked round from after a finished one's first guesses, with a fresh secret."""
        position = replay(replace(last, moves=last.moves[:given])).position
        dealt = Round(position, SystemRandom().choice(position.candidates))
        setup = setup_of(dealt, last.setup["level"], last.setup["own_words"])
        setup["language"] = last.language
        match = replace(
            seating.new_match(
                actor, GAME, ROUND, actor.config.round_minutes, setup | {"given": given}
            ),
            seats=(actor.seat(0),),
            assisted=last.assisted,
            audience=Audience.PLAYER if last.audience is Audience.PLAYER else None,
        )
        async with self._database.write() as tx:
            match = await seating.start(tx, actor, match, SOLO)
            for clue in position.clues:
                match = await matches.add_move(tx, match, Move(0, clue.word), actor.now)
            return match

    async def guess(self, actor: Actor, text: str, match_id: int | None = None) -> Match:
        async with self._database.write() as tx:
            match = await _live_round(tx, actor, match_id)
            if match.audience is Audience.PLAYER and actor.overheard:
                raise Overheard(_("Your round is played in private, so that was not counted."))
            mode, before = mode_of(match), replay(match)
            await mode.admit(tx, match, actor)
            word = on_board(read_word(text), before.position.board)
            after = _apply(before, word)
            if not match.seat_of(actor.user_id):
                match = await seating.sit(tx, actor, match, await _next_seat(tx, match, actor))
            move = Move(seating.live_seat(match, actor).number, word)
            match = await matches.add_move(tx, match, move, actor.now)
            return await mode.settle(tx, match, Ending.PLAYED, actor.now) if after.over else match

    async def assist(self, actor: Actor, match_id: int) -> Match:
        """Cross off, from now on, the words that no longer fit."""
        async with self._database.write() as tx:
            match = await _live_round(tx, actor, match_id)
            seating.live_seat(match, actor)
            if not mode_of(match).assistable:
                raise Refusal(_("Here crossing off is chosen for everyone at the start."))
            return match if match.assisted else await mode_of(match).assist(tx, match)

    async def before_review(self, match: Match) -> None:
        async with self._database.read() as tx:
            await mode_of(match).before_review(tx, match)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        mode = mode_of(match)
        if seat is None:
            return await mode.settle(tx, match, Ending.TIMED_OUT, now)
        if not any(other.live for other in match.seats if other != seat):
            return await mode.settle(tx, match, Ending.RESIGNED, now)
        # One member cannot give up for the whole channel: the others play on.
        if seat in mode.players(match):
            match = await results.pay(tx, match, [Result(seat.number, seat.ranked, False, 0)])
        return await matches.put_seat(tx, match, seat._replace(live=False))


async def deal_bundled(level: str, language: str = "en") -> Setup:
    words = secret_words(language)
    dealt = await asyncio.to_thread(deal_alike, words, LEVELS[level], SystemRandom())
    return setup_of(dealt, level) | {"language": language}


async def _live_round(tx: Transaction, actor: Actor, match_id: int | None) -> Match:
    match = await seating.live_match(tx, actor, match_id)
    if match.game != GAME:
        raise seating.OtherGame(match, _("Your game here takes no guesses."))
    return match


async def _next_seat(tx: Transaction, match: Match, actor: Actor) -> Seat:
    # Decided on sitting down, so that giving up a bad start still uses one of the day's rounds.
    ranked = (
        match.server_id not in NO_SERVER
        and not match.setup["own_words"]
        and not await marks.is_unranked(tx, match.server_id, actor.user_id)
        and await lookup.count_ranked(tx, match, actor.user_id) < scoring.RANKED_ROUNDS_A_DAY
    )
    return actor.seat(len(match.seats))._replace(ranked=ranked)


def _apply(before: Round, word: str) -> Round:
    try:
        return before.guess(word)
    except NotOnBoard:
        fault = _("{word} is not on the board, so it cost no guess.", word=quoted(word))
        advice = did_you_mean(word, before.position.untried) or " " + _("Choose one from `!board`.")
        raise Refusal(fault + advice) from None
    except AlreadyGuessed:
        raise Refusal(
            _(
                "`{word}` was guessed already and gave {score}, so it cost no guess. "
                "Choose another word.",
                word=word,
                score=f"{dict(before.position.clues)[word]}/{len(word)}",
            )
        ) from None
