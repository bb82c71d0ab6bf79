"""Moves in a duel or a draft, the bot's answers, and the result."""

from collections.abc import Awaitable, Callable, Sequence
from random import Random

from bot.games.duel.draft import Draft, Game, play_all
from bot.games.duel.opponent import choose
from bot.games.duel.rules import Duel, NotGreater, NotInHand, Side, TooFar
from bot.language import _, listed
from bot.phrases import spans
from bot.refusal import Refusal, quoted
from bot.services import seating
from bot.services.actor import Actor
from bot.store import cards, matches
from bot.store.database import Database, Transaction
from bot.store.records import Ending, Match, Move, Seat
from bot.words import did_you_mean, on_board, pieces, read_word
from bot.workers import LIVE_JOB_SECONDS, Urgency, Worker
from cogs.duel.modes import mode_of
from cogs.duel.stored import GAME, has_moved, replay, would_call_off

# Time to wait behind a stuck job, to be stuck in turn, and then to make the move again.
_THINKING_SECONDS = 3 * LIVE_JOB_SECONDS


class Duels:
    """The service that plays duels and drafts, once they have begun."""

    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self.worker = worker

    async def move(
        self,
        actor: Actor,
        text: str,
        picking: bool,
        match_id: int | None,
        before_thinking: Callable[[], Awaitable[object]],
    ) -> Match:
        """Store a turn's picks or word together with the bot's answer, so neither stands alone."""
        async with self._database.read() as tx:
            match = await seating.live_match(tx, actor, match_id)
        game = _ready_for(match, actor, picking)
        words, after = apply_move(game, text)
        moves = [Move(game.turn, word) for word in words]
        if _bot_to_move(match, after):
            await before_thinking()
            moves += await self._answer_in_time(actor, match, after)
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, actor, match)
            return await store_moves(tx, match, moves, actor.now)

    async def _answer_in_time(self, actor: Actor, match: Match, game: Game) -> list[Move]:
        """As `bot_moves`. The player has moved in time, so must not lose while the bot thinks."""
        until = actor.now + _THINKING_SECONDS
        if match.deadline >= until:
            return await self.bot_moves(actor, match, game)
        async with self._database.write() as tx:
            await matches.delay_deadline(tx, match.id, until)
        try:
            return await self.bot_moves(actor, match, game)
        except Refusal:
            async with self._database.write() as tx:
                await cards.touch_match(tx, match.id)  # It shows the old deadline.
            raise

    async def bot_moves(self, actor: Actor, match: Match, game: Game) -> list[Move]:
        """The moves that the bot makes from here, if it plays and the turn is its own."""
        moves, asker = [], actor.asking(Urgency.MOVE)
        while _bot_to_move(match, game):
            word = await self.worker.run(asker, choose, game, match.setup["bot"], Random())
            moves.append(Move(game.turn, word))
            game = game.move(word)
        return moves

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        mode, loser = mode_of(match), Side(seat.number) if seat else replay(match).turn
        if seat and not would_call_off(match, loser):
            return await mode.settle(tx, match, loser, Ending.RESIGNED, now)
        if "bot" in match.setup or has_moved(match, loser):
            return await mode.settle(tx, match, loser, Ending.TIMED_OUT, now)
        # They may never have known that the game had begun. It is noted, so that nobody can
        # keep walking away from the deals that they dislike.
        await matches.mark_absent(tx, match, loser)
        return await mode.finish(tx, match, Ending.WITHDRAWN if seat else Ending.NO_SHOW, now)


async def store_moves(tx: Transaction, match: Match, moves: Sequence[Move], now: int) -> Match:
    for move in moves:
        match = await matches.add_move(tx, match, move, now)
    game = replay(match)
    if not game.options:
        return await mode_of(match).settle(tx, match, game.turn, Ending.PLAYED, now)
    if moves and moves[-1].seat != game.turn:
        await mode_of(match).begin_turn(tx, match, now)
    return match


def _bot_to_move(match: Match, game: Game) -> bool:
    return "bot" in match.setup and match.seats[game.turn].user_id is None and bool(game.options)


def _ready_for(match: Match, actor: Actor, picking: bool) -> Game:
    if match.game != GAME:
        raise seating.OtherGame(match, _("Your game here is not a duel."))
    if match.waiting:
        raise Refusal(_("The duel has not begun. It starts once the challenge is accepted."))
    game = replay(match)
    if seating.live_seat(match, actor).number != game.turn:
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
    words = [on_board(word, game.pool) for word in (words if words[1:] else [read_word(text)])]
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
