"""How a duel or a draft is kept in a match. A seat's number is its side."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.db.records import Match
from bot.games.duel.draft import Draft, Game, play_all
from bot.games.duel.rules import Duel, Side
from bot.matches.setup import Setup

GAME = "duel"
DUEL = "duel"
DRAFT = "draft"


@dataclass(frozen=True, kw_only=True)
class DuelSetup(Setup):
    challenger: int
    """The side of the member who began it."""
    hands: Sequence[Sequence[str]] | None = None
    """For a duel: Alice's and Bob's."""
    pool: Sequence[str] | None = None
    """For a draft: the words to pick from."""
    first: int | None = None
    """For a draft: the side that picks first."""
    bot: str | None = None
    """The level at which the bot plays, from the seat that has no member."""
    favoured: bool | None = None
    """The member was given the side that wins with best play."""
    given: Sequence[str] | None = None
    """For another try at a game: the moves that led to the position where it starts."""
    veterans: Sequence[int] | None = None
    """The sides whose members had finished such a game before, and are not shown the rules."""
    slow_in: str | None = None
    """For a slow game: the server's time zone, by which its result is dated."""
    wins: Sequence[int] | None = None
    """Once it is over: how many of the two members' games together each side has won."""


def setup_of(dealt: Game, challenger: Side) -> DuelSetup:
    if isinstance(dealt, Draft):
        return DuelSetup(challenger=challenger, pool=dealt.pool, first=dealt.first)
    return DuelSetup(challenger=challenger, hands=dealt.hands)


def is_draft(match: Match) -> bool:
    return DuelSetup.of(match).pool is not None


def is_against_bot(match: Match) -> bool:
    return DuelSetup.of(match).bot is not None


def is_slow(match: Match) -> bool:
    return DuelSetup.of(match).slow_in is not None


def as_dealt(match: Match) -> Game:
    """Return the position before a match's first move."""
    setup = DuelSetup.of(match)
    if setup.hands:
        return play_all(Duel.opened(*map(tuple, setup.hands)), setup.given or ())
    assert setup.pool and setup.first is not None  # noqa: PT018
    return play_all(Draft(tuple(setup.pool), Side(setup.first)), setup.given or ())


def replay(match: Match) -> Game:
    """Return a match's position, with its moves made."""
    return play_all(as_dealt(match), (move.word for move in match.moves))


def words_so_far(match: Match) -> list[str]:
    """Return every pick and play since the deal."""
    return [*(DuelSetup.of(match).given or ()), *(move.word for move in match.moves)]


def has_moved(match: Match, side: int) -> bool:
    """Say whether a side has moved. With dealt hands, the forced opening is Alice's move."""
    opened = side == Side.ALICE and not is_draft(match)
    return opened or any(move.seat == side for move in match.moves)


def would_call_off(match: Match, side: int) -> bool:
    """Say whether resigning gives no result, lest a second account hand out ratings at a tap."""
    return match.mode == DRAFT and not is_against_bot(match) and not has_moved(match, side)
