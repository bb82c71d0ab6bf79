"""Starting a round, and guessing in it."""

import asyncio
from dataclasses import replace
from random import Random, SystemRandom
from typing import cast

from bot.db import lookup, marks, matches
from bot.db.database import Database
from bot.db.records import DIRECT, NO_SERVER, Audience, Ending, Match, Move, Seat
from bot.db.transaction import Transaction
from bot.games.secret.deal import LEVELS
from bot.games.secret.rules import AlreadyGuessed, NotOnBoard, Round
from bot.matches import scoring, seating
from bot.matches.service import MatchService
from bot.refusal import Refusal, quoted
from bot.servers.context import BaseContext
from bot.text.language import _
from bot.text.reading.words import did_you_mean, on_board, read_word
from cogs.secret.modes import COOP, SOLO, RoundMode
from cogs.secret.setup import GAME, ROUND, RoundSetup, deal_bundled, replay, setup_of
from cogs.secret.wordlists.dealing import deal_from, sample_to_deal


class GuessedInPublic(Refusal):
    """A guess in a private round was typed where others could read the answer."""

    def __init__(self, match: Match) -> None:
        super().__init__(_("Your round is played in private, so that was not counted."))
        self.match = match


class RoundService:
    """Starts rounds and takes their guesses, in every mode."""

    def __init__(self, database: Database, matches: MatchService) -> None:
        self._database = database
        self._matches = matches

    def mode_of(self, match: Match) -> RoundMode:
        return cast(RoundMode, self._matches.mode_of(match))

    async def start(
        self,
        ctx: BaseContext,
        level: str,
        *,
        coop: bool = False,
        english: bool = False,
        assisted: bool = False,
        private: bool = False,
    ) -> Match:
        """Deal and store a round. With `english`, the server's own word list is passed over."""
        if coop:
            ctx.require_company(_("Here you can play alone, with `!secret`."))
        if coop and private:
            raise Refusal(_("A round cannot be both `coop` and `private`. Choose one."))
        setup = await deal(self._database, ctx, level, english=english)
        match = replace(
            seating.new_match(ctx, GAME, ROUND, ctx.config.round_minutes, setup),
            shared=coop,
            assisted=assisted,
            audience=Audience.PLAYER if private and ctx.server_id != DIRECT else None,
        )
        async with self._database.write() as tx:
            if coop and any(m.shared for m in await lookup.in_channel(tx, ctx.channel_id)):
                raise Refusal(_("This channel has a co-op round already. `!board` shows it."))
            match = replace(match, seats=(await _next_seat(tx, match, ctx),))
            return await seating.start(tx, ctx, match, COOP if coop else SOLO)

    async def retry(self, ctx: BaseContext, last: Match, given: int) -> Match:
        """Start an unranked round from after a finished one's first guesses, with a new secret."""
        position = replay(replace(last, moves=last.moves[:given])).position
        secret = SystemRandom().choice(position.candidates)
        setup = replace(
            RoundSetup.of(last),
            language=last.language,
            secret=secret,
            given=given,
            friendly=None,
            event=None,
        )
        match = replace(
            seating.new_match(ctx, GAME, ROUND, ctx.config.round_minutes, setup),
            seats=(ctx.seat(0),),
            assisted=last.assisted,
            audience=last.audience,
        )
        async with self._database.write() as tx:
            match = await seating.start(tx, ctx, match, SOLO)
            for clue in position.clues:
                match = await matches.add_move(tx, match, Move(0, clue.word), ctx.now)
            return match

    async def guess(self, ctx: BaseContext, text: str, match_id: int | None = None) -> Match:
        """Store a guess, and finish the round if that ends it. A refused guess costs nothing."""
        async with self._database.write(quick=True) as tx:
            match = await _live_round(tx, ctx, match_id)
            if match.audience is Audience.PLAYER and ctx.typed_in_public:
                raise GuessedInPublic(match)
            mode, before = self.mode_of(match), replay(match)
            await mode.before_guess(tx, match, ctx)
            word = on_board(read_word(text), before.position.board)
            after = _apply(before, word)
            if not match.seat_of(ctx.user_id):
                match = await seating.sit(tx, ctx, match, await _next_seat(tx, match, ctx))
            move = Move(seating.live_seat(match, ctx).number, word)
            match = await matches.add_move(tx, match, move, ctx.now)
            if after.over:
                return await mode.settle(tx, match, Ending.PLAYED, ctx.now)
            return match

    async def cross_off(self, ctx: BaseContext, match_id: int) -> Match:
        """Have a round show, from now on, only the words that still fit."""
        async with self._database.write() as tx:
            match = await _live_round(tx, ctx, match_id)
            seating.live_seat(match, ctx)
            mode = self.mode_of(match)
            if not mode.allows_crossing_off:
                raise Refusal(_("Here crossing off is chosen for everyone at the start."))
            return match if match.assisted else await mode.cross_off(tx, match)

    async def before_review(self, match: Match) -> None:
        """Raise `Refusal` unless a finished round may be reviewed now."""
        async with self._database.read() as tx:
            await self.mode_of(match).before_review(tx, match)


async def deal(
    database: Database, ctx: BaseContext, level: str, *, english: bool, rng: Random | None = None
) -> RoundSetup:
    """Deal from the server's own word list or, with `english` or without a list, from the bot's."""
    rng = rng or SystemRandom()
    async with database.read() as tx:
        words = [] if english else await sample_to_deal(tx, ctx.server_id, rng)
    if not words:
        return await deal_bundled(level, ctx.config.language, rng)
    dealt = await asyncio.to_thread(deal_from, words, LEVELS[level], rng)
    return setup_of(dealt, level, own_words=True)


async def _live_round(tx: Transaction, ctx: BaseContext, match_id: int | None) -> Match:
    match = await seating.live_match(tx, ctx, match_id)
    if match.game != GAME:
        raise seating.OtherGame(match, _("Your game here takes no guesses."))
    return match


async def _next_seat(tx: Transaction, match: Match, ctx: BaseContext) -> Seat:
    # Decided on sitting down, so that giving up a bad start still uses one of the day's rounds.
    ranked = (
        match.server_id not in NO_SERVER
        and not RoundSetup.of(match).own_words
        and not await marks.is_unranked(tx, match.server_id, ctx.user_id)
        and await lookup.count_ranked(tx, match, ctx.user_id) < scoring.RANKED_ROUNDS_A_DAY
    )
    return ctx.seat(len(match.seats))._replace(ranked=ranked)


def _apply(before: Round, word: str) -> Round:
    """Make a guess, or refuse it in a player's words."""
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
