"""Moves in a duel or a draft, the bot's answers, and the result."""

from collections.abc import Callable, Sequence
from random import Random
from typing import cast

from bot.db import cards, matches
from bot.db.database import Database
from bot.db.records import Ending, Match, Move
from bot.db.transaction import Transaction
from bot.games.duel.draft import Draft, Game, play_all
from bot.games.duel.opponent import choose
from bot.games.duel.rules import Duel, NotGreater, NotInHand, TooFar
from bot.matches import seating
from bot.matches.service import MatchService
from bot.refusal import Refusal, quoted
from bot.servers.context import BaseContext
from bot.solve.workers import LIVE_JOB_SECONDS, Urgency, Worker
from bot.text.language import _, listed
from bot.text.phrases import spans
from bot.text.reading.words import did_you_mean, on_board, pieces, read_word
from cogs.duel import store, turns
from cogs.duel.modes import DuelMode
from cogs.duel.setup import GAME, DuelSetup, is_against_bot, replay

# Time to wait behind a stuck job, to be stuck in turn, and then to make the move again.
_THINKING_SECONDS = 3 * LIVE_JOB_SECONDS


class DuelService:
    """Plays duels and drafts, once they have begun."""

    def __init__(self, database: Database, matches: MatchService, worker: Worker) -> None:
        self._database = database
        self._matches = matches
        self._worker = worker

    async def move(
        self,
        ctx: BaseContext,
        text: str,
        match_id: int | None,
        *,
        picking: bool,
        before_thinking: Callable[[], object],
    ) -> Match:
        """Store a turn's picks or word together with the bot's answer, so neither stands alone."""
        async with self._database.read() as tx:
            match = await seating.live_match(tx, ctx, match_id)
        game = _ready_for(match, ctx, picking)
        words, after = apply_move(game, text)
        moves = [Move(game.turn, word) for word in words]
        if _bot_to_move(match, after):
            before_thinking()
            moves += await self._answer_in_time(ctx, match, after)
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, ctx, match)
            if game.turn not in (DuelSetup.of(match).veterans or ()):
                match = await store.note_veterans(tx, match)
            return await self.store_moves(tx, match, moves, ctx.now)

    async def _answer_in_time(self, ctx: BaseContext, match: Match, game: Game) -> list[Move]:
        """Return `bot_moves`, with the clock held back so that the player cannot lose meanwhile."""
        until = ctx.now + _THINKING_SECONDS
        if match.deadline >= until:
            return await self.bot_moves(ctx, match, game)
        async with self._database.write() as tx:
            await matches.delay_deadline(tx, match.id, until)
        try:
            return await self.bot_moves(ctx, match, game)
        except Refusal:
            async with self._database.write() as tx:
                await cards.redraw_match(tx, match.id)  # It shows the old deadline.
            raise

    async def bot_moves(self, ctx: BaseContext, match: Match, game: Game) -> list[Move]:
        """Return the moves that the bot makes from here, if it plays and the turn is its own."""
        moves, asker, level = [], ctx.asking(Urgency.MOVE), DuelSetup.of(match).bot
        while level and _bot_to_move(match, game):
            word = await self._worker.run(asker, choose, game, level, Random())
            moves.append(Move(game.turn, word))
            game = game.move(word)
        return moves

    async def store_moves(
        self, tx: Transaction, match: Match, moves: Sequence[Move], now: int
    ) -> Match:
        """Add moves to a match, and then finish it or begin the next turn."""
        for move in moves:
            match = await matches.add_move(tx, match, move, now)
        game, mode = replay(match), cast(DuelMode, self._matches.mode_of(match))
        if not game.options:
            return await mode.settle(tx, match, game.turn, Ending.PLAYED, now)
        if moves and moves[-1].seat != game.turn:
            await mode.begin_turn(tx, match, now)
        else:  # The first of two picks has restarted the clock.
            turns.plan_last_call(tx, match, now)
        return match


def _bot_to_move(match: Match, game: Game) -> bool:
    return is_against_bot(match) and match.seats[game.turn].user_id is None and bool(game.options)


def _ready_for(match: Match, ctx: BaseContext, picking: bool) -> Game:
    """Return the position, or refuse unless it is the member's turn for this sort of move."""
    if match.game != GAME:
        raise seating.OtherGame(match, _("Your game here is not a duel."))
    if match.waiting:
        raise Refusal(_("The duel has not begun. It starts once the challenge is accepted."))
    game = replay(match)
    if seating.live_seat(match, ctx).number != game.turn:
        raise Refusal(_("It is not your turn. Wait for your opponent to move."))
    require_stage(game, picking)
    return game


def require_stage(game: Game, picking: bool) -> None:
    if isinstance(game, Draft) and not picking:
        raise Refusal(_("The hands are still being drafted. Take a word with `!pick word`."))
    if isinstance(game, Duel) and picking:
        raise Refusal(_("There is nothing to pick now. Play from your hand with `!play word`."))


def apply_move(game: Game, text: str) -> tuple[list[str], Game]:
    """Read a word to play, or one or both of a turn's picks, and make them all or none."""
    if isinstance(game, Duel):
        word = on_board(read_word(text), game.options)
        return [word], _play(game, word)
    words = [word for word in pieces(text) if word != _("and") or word in game.options]
    if len(words) < 2:
        words = [read_word(text)]
    words = [on_board(word, game.pool) for word in words]
    if fault := _fault_in_picks(game, words):
        choice = spans(game.options, "or")
        remedy = _("Nothing was picked. You can pick {words}.", words=choice)
        raise Refusal(f"{fault} {remedy}")
    return words, play_all(game, words)


def _fault_in_picks(draft: Draft, words: Sequence[str]) -> str:
    if len(words) > draft.picks_due:
        if draft.picks_due == 1:
            return _("You have only one pick now.")
        return _("You have only two picks now.")
    for word in words:
        if word in draft.picks:
            return _("`{word}` has been picked already.", word=word)
        if word not in draft.pool:
            fault = _("{word} is not in the pool.", word=quoted(word))
            return fault + did_you_mean(word, draft.options)
    return _("You named `{word}` twice.", word=words[0]) if len({*words}) < len(words) else ""


def _play(duel: Duel, word: str) -> Game:
    last = duel.line[-1]
    try:
        return duel.move(word)
    except NotInHand:
        fault = _("{word} is not in your hand.", word=quoted(word))
        fault += did_you_mean(word, duel.options)
    except NotGreater:
        fault = _("`{word}` does not come after `{last}` in the dictionary.", word=word, last=last)
    except TooFar:
        fault = _(
            "`{word}` jumps too far: after `{last}`, a word must start with {letters}.",
            word=word,
            last=last,
            letters=listed(map(str.upper, duel.letters), "or"),
        )
    remedy = _("You can play {words}.", words=spans(duel.options, "or"))
    raise Refusal(f"{fault} {remedy}")
